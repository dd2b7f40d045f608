"""The log of errors that nobody foresaw."""

import datetime
import platform
import traceback
from pathlib import Path

from game import __version__
from game.storage.home import data_folder

_LARGEST_LOG = 1_000_000


def log_crash(error: BaseException) -> Path | None:
    """Add an error to the log. Gives the log's path, or None if it could not be written."""
    path = data_folder() / "errors.log"
    heading = (
        f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S}  Lianliankan {__version__}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(heading + "".join(traceback.format_exception(error)) + "\n")
    except OSError:
        return None
    return path
