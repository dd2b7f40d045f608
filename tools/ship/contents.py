"""What goes into the frozen program and what stays out. `build.spec` reads this."""

import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from tools.ship import names

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: its name in the bundle, its source and its kind."""

# A player's bot can import only what is in the bundle, and the game itself needs few of these.
FOR_BOTS = [
    *("array", "bisect", "cmath", "collections", "copy", "csv", "dataclasses", "decimal"),
    *("enum", "fractions", "functools", "graphlib", "heapq", "itertools", "json", "math"),
    *("operator", "pickle", "pprint", "queue", "random", "re", "statistics", "time", "typing"),
]

# The game may import these only when it needs them, so the build is told rather than left to see.
IMPORTED_LATE = [
    "polib",
    "msgspec",
    "miniaudio",
    "_cffi_backend",
    "numpy",
    "websockets.asyncio.server",
    "segno",
    "psutil",
    "wakepy",
    "chardet",
    "openpyxl",
    "filelock",
]


def own_modules() -> list[str]:
    """All of the game. Its commands, screens and extras are named in tables, and loaded late."""
    files = sorted((names.ROOT / "game").rglob("*.py"))
    dotted = (".".join(file.relative_to(names.ROOT).with_suffix("").parts) for file in files)
    return [name.removesuffix(".__init__") for name in dotted if not name.endswith("__main__")]


def own_data() -> list[tuple[str, str]]:
    """Each folder of files that lies among the modules, such as the guests' page, and its place."""
    folders = sorted((names.ROOT / "game").rglob("static"))
    return [(str(folder), folder.relative_to(names.ROOT).as_posix()) for folder in folders]


UNUSED_MODULES = [
    # Libraries import these only where they happen to be installed.
    *("tkinter", "setuptools", "distutils", "pkg_resources", "pytest", "yaml", "gi"),
    # A room speaks plain HTTP, and Python has its own hashes to fall back on.
    *("ssl", "_ssl", "_hashlib", "readline", "sqlite3", "curses"),
    # Reading a picture needs none of NumPy's tools, and only the common formats.
    *("numpy.testing", "numpy.f2py", "numpy.distutils"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt"),
]

_UNUSED_FILES = (
    "arcade/resources/system/fonts/*",
    "arcade/resources/system/gui_basic_assets/*",
    "arcade/lib/*",
    # Arcade's hook adds a second copy of this library.
    "_chipmunk.*",
    # Part of Windows since version 10.
    "api-ms-win-*.dll",
    "ucrtbase.dll",
    # A Linux system's graphics driver needs that system's own, which may be newer.
    "libstdc++.so*",
    "libgcc_s.so*",
    # Part of glibc, and has to match the system's.
    "libmvec.so*",
)


def trimmed(entries: Iterable[Entry]) -> list[Entry]:
    kept = []
    for name, source, kind in entries:
        path = PurePath(name).as_posix()
        # Arcade's hook makes a folder of this file, and Arcade then complains at every start.
        if path == "arcade/VERSION/VERSION":
            kept.append(("arcade/VERSION", source, kind))
        elif not any(fnmatch(path, pattern) for pattern in _UNUSED_FILES):
            kept.append((name, source, kind))
    return kept


def without_symbols(binaries: Iterable[Entry], scratch: Path) -> list[Entry]:
    """On Linux, debugging symbols can be a fifth of the program.

    PyInstaller's own `strip` would also take on the libraries in `*.libs`, which their wheels have
    patched in a way that stripping can break.
    """
    kept = []
    for name, source, kind in binaries:
        if sys.platform != "linux" or kind == "SYMLINK" or ".libs/" in name:
            kept.append((name, source, kind))
            continue
        copy = scratch / "stripped" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
        kept.append((name, str(copy), kind))
    return kept


def version_strings() -> dict[str, str]:
    return {
        "FileDescription": "Lianliankan 欢乐连连看",
        "FileVersion": names.VERSION,
        "InternalName": names.PROGRAM,
        "LegalCopyright": "Copyright (c) 2026 The Lianliankan authors. MIT License.",
        "OriginalFilename": f"{names.PROGRAM}.exe",
        "ProductName": names.PROGRAM,
        "ProductVersion": names.VERSION,
    }


def version_resource() -> object:
    """What Explorer shows under Properties. It can be made only on Windows."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = [int(part) for part in names.VERSION.split(".") if part.isdecimal()]
    four = tuple([*numbers, 0, 0, 0][:4])
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(*pair) for pair in version_strings().items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=four, prodvers=four),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
