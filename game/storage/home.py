"""The one folder that the game writes to."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    if chosen := os.environ.get("LIANLIANKAN_HOME"):
        return Path(chosen).expanduser().absolute()
    return user_data_path("Lianliankan", appauthor=False)
