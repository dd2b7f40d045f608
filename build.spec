"""PyInstaller's recipe for the game. See docs/building.md.

pyinstaller build.spec                 one file: dist/Lianliankan.exe
pyinstaller build.spec -- --folder     a folder, which starts faster
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from tools.ship import contents, licences, names

parser = argparse.ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--folder", action="store_true", help="build a folder instead of one file")
as_folder = parser.parse_args().folder

analysis = Analysis(
    [str(names.ROOT / "game" / "__main__.py")],
    pathex=[str(names.ROOT)],
    datas=[
        (str(names.ROOT / "assets"), names.BUNDLED_ASSETS),
        (str(names.ROOT / names.OWN_LICENCE), "."),
        *contents.own_data(),
    ],
    hiddenimports=[*contents.FOR_BOTS, *contents.IMPORTED_LATE, *contents.own_modules()],
    excludes=contents.UNUSED_MODULES,
)
datas = contents.trimmed(analysis.datas)
binaries = contents.trimmed(analysis.binaries)

# The copy beside the program is the one to publish: nobody can read a file inside an exe.
notices = Path(DISTPATH) / names.LICENCES
notices.parent.mkdir(parents=True, exist_ok=True)
notices.write_text(licences.gathered([*analysis.pure, *analysis.scripts], binaries), "utf-8")
datas.append((names.LICENCES, str(notices), "DATA"))
binaries = contents.without_symbols(binaries, Path(workpath))

icon = str(names.ICON)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    *([] if as_folder else [binaries, datas]),
    exclude_binaries=as_folder,
    name=names.PROGRAM,
    console=False,
    upx=False,
    **({"icon": icon, "version": contents.version_resource()} if sys.platform == "win32" else {}),
)

if as_folder:
    folder = COLLECT(program, binaries, datas, name=names.FOLDER, upx=False)
    if sys.platform == "darwin":
        BUNDLE(folder, name=f"{names.PROGRAM}.app", icon=icon, version=names.VERSION)
