"""A screen to open the window on."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

PACKAGES = "xvfb libgl1 libgl1-mesa-dri libx11-6 libxrender1 libfreetype6 libfontconfig1"


def has_display() -> bool:
    return sys.platform != "linux" or bool(shutil.which("Xvfb") or os.environ.get("DISPLAY"))


@contextmanager
def private_display(size: str = "1920x1200") -> Iterator[None]:
    """An Xvfb of our own where there is one to be had, and otherwise the desktop."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        try:
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            yield
        finally:
            server.terminate()
