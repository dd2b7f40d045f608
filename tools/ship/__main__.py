"""Build one form of the game into dist/, and check it: `python -m tools.ship windows`."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.ship import frozen, installed, names
from tools.ship.machines import ShipError, require, this_system
from tools.ship.wine import wine

_TARGETS = {
    "windows": frozen.ship,
    "linux": frozen.ship,
    "wheel": installed.ship_wheel,
    "git": installed.check_git,
}


def ship(target: str) -> None:
    require(target != "linux" or sys.platform == "linux", "the Linux build is made on Linux")
    dist = names.ROOT / "dist"
    (dist / "screenshots").mkdir(parents=True, exist_ok=True)
    start = wine if target == "windows" and sys.platform != "win32" else this_system
    began = time.perf_counter()
    with tempfile.TemporaryDirectory(prefix="ship-") as scratch, start(Path(scratch)) as machine:
        for passed in _TARGETS[target](machine, Path(scratch), dist):
            print(f"{target} {time.perf_counter() - began:4.0f} s  {passed}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ship", description=__doc__)
    parser.add_argument("target", choices=_TARGETS, help="off Windows, `windows` uses Wine")
    target = parser.parse_args().target
    try:
        ship(target)
    except (ShipError, subprocess.SubprocessError) as error:
        sys.exit(f"{target} FAILED: {error}")


if __name__ == "__main__":
    main()
