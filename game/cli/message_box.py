"""A message to a player who started the game by its icon, and so has no console to read."""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import suppress

TITLE = "Lianliankan 欢乐连连看"
_ERROR_ICON, _INFORMATION_ICON, _IN_FRONT = 0x10, 0x40, 0x10000
_APPLE_SCRIPT = "on run {title, words_}\ndisplay alert title message words_ as critical\nend run"


def is_needed() -> bool:
    """False wherever a script is in charge, for nobody would be there to close the box."""
    if sys.stderr is None:
        return True
    # Outside Windows a desktop does hand over streams, but they lead to a log that no one reads.
    by_its_icon = getattr(sys, "frozen", False) and len(sys.argv) == 1 and not sys.stderr.isatty()
    return bool(by_its_icon) and sys.platform != "win32"


def show(text: str, is_error: bool = True) -> None:
    """Only Windows waits for the box. Elsewhere it is another program, if the desktop has one."""
    if sys.platform == "win32":
        icon = _ERROR_ICON if is_error else _INFORMATION_ICON
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, icon | _IN_FRONT)
    else:
        _start_a_dialog_program(text)


def _start_a_dialog_program(text: str) -> None:
    commands = (
        ["osascript", "-e", _APPLE_SCRIPT, TITLE, text],
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={text}"],
        ["kdialog", f"--title={TITLE}", f"--error={text}"],
    )
    # The frozen program's own libraries are not for others to load, and are about to vanish.
    environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    if command := next((command for command in commands if shutil.which(command[0])), None):
        nowhere = subprocess.DEVNULL
        with suppress(OSError):
            subprocess.Popen(
                command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere
            )
