"""The one folder that the game writes to."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    if chosen := os.environ.get("LIANLIANKAN_HOME"):
        return Path(chosen).expanduser().absolute()
    folder = user_data_path("Lianliankan", appauthor=False)
    if sys.platform == "win32":
        # Windows keeps the AppData of the Microsoft Store's Python elsewhere. The real path is
        # the one that Explorer can find, and it is known only once the folder exists.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder
