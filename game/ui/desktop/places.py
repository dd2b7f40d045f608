"""The folders and drives that a file dialog lists at its side."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from game.i18n import tr
from game.storage.files_in import is_folder


def usual_folders() -> dict[str, Path]:
    """By the names that the player sees. A system may have moved them, or call them otherwise."""
    with suppress(OSError, RuntimeError, ValueError):  # An account may have no home.
        folders = {
            tr("Home folder"): Path.home(),
            tr("Desktop"): platformdirs.user_desktop_path(),
            tr("Downloads"): platformdirs.user_downloads_path(),
            tr("Documents"): platformdirs.user_documents_path(),
            tr("Pictures"): platformdirs.user_pictures_path(),
        }
        return {name: folder for name, folder in folders.items() if is_folder(folder)}
    return {}


def drives() -> list[Path]:
    if sys.platform == "win32":
        present = ctypes.WinDLL("kernel32").GetLogicalDrives()
        return [Path(f"{name}:/") for bit, name in enumerate(ascii_uppercase) if present >> bit & 1]
    root, mounts = Path("/"), ("Volumes/*", "media/*/*", "run/media/*/*", "mnt/*")
    with suppress(OSError):
        return [root, *(path for mount in mounts for path in root.glob(mount) if path.is_mount())]
    return [root]
