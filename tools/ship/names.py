"""What the shipped files are called, and how large they may be."""

from pathlib import Path

import game

VERSION = game.__version__
ROOT = Path(__file__).resolve().parents[2]
ICON = ROOT / "assets" / "ui" / "icon.ico"

PROGRAM = "Lianliankan"
FOLDER = f"{PROGRAM}-{VERSION}"
OWN_LICENCE = "LICENSE"
LICENCES = "THIRD-PARTY-LICENCES.txt"
BUNDLED_ASSETS = "game/assets"

LARGEST_PROGRAM_MB = 55
LARGEST_WHEEL_MB = 20
