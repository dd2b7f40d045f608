"""What pyglet's clipboard lacks: copied files, and on X11 a right count of bytes."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit


class CountedInBytes(str):
    """On X11 pyglet hands over `len(text)` bytes, which would cut Chinese short."""

    def __len__(self) -> int:
        return len(self.encode())


def copied_files(window: Any) -> list[Path]:
    """The files that were copied in a file manager, if that is what the clipboard holds."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "win32":
            names = _names_on_windows()
        elif sys.platform == "darwin":
            names = _names_on_macos()
        else:
            names = _names_on_x11(window)
        return [Path(name) for name in names]
    return []


def _names_on_windows() -> list[str]:
    from PIL import Image, ImageGrab

    with suppress(SyntaxError, Image.DecompressionBombError):
        if isinstance(copied := ImageGrab.grabclipboard(), list):
            return copied
    return []


def _names_on_macos() -> list[str]:
    # Without the test, AppleScript would make a path of any copied text.
    script = (
        "if (clipboard info for «class furl») is not {} then "
        "return POSIX path of (the clipboard as «class furl»)"
    )
    done = subprocess.run(["osascript", "-e", script], capture_output=True, timeout=3)
    return [name for name in done.stdout.decode().splitlines() if name]


def _names_on_x11(window: Any) -> list[str]:
    from pyglet.libs.x11 import xlib

    if window._clipboard_str is not None:  # The game itself copied last.
        return []
    # pyglet asks the clipboard's owner for whichever type this atom names.
    text_atom = window._utf8_atom
    window._utf8_atom = xlib.XInternAtom(window._x_display, b"text/uri-list", False)
    try:
        lines = window.get_clipboard_text().splitlines()
    finally:
        window._utf8_atom = text_atom
    addresses = [urlsplit(line) for line in lines if line.startswith("file:")]
    return [unquote(address.path, errors="surrogateescape") for address in addresses]
