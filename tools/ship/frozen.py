"""Build the program with PyInstaller, as one file and as a folder, and check both."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from tools.ship import inspection, licences, names
from tools.ship.machines import AWKWARD_NAME, Machine, require
from tools.ship.trials import Trials

# PyInstaller only warns of these, and goes on to make a broken program.
_FATAL_WARNINGS = ("Library not found", licences.UNTRACED)


def ship(machine: Machine, scratch: Path, dist: Path) -> Iterator[str]:
    """Gives a line for each check passed. Only then does a build reach `dist`."""
    system, suffix = ("windows", ".exe") if machine.is_windows else ("linux", "")
    built = scratch / f"{AWKWARD_NAME} 的游戏"
    program = built / f"{names.PROGRAM}{suffix}"

    _build(machine, scratch, built)
    yield inspection.check_size(program, names.LARGEST_PROGRAM_MB)
    yield from _inspect(machine, program, _unpacked(program))
    trials = Trials(machine, program, scratch, dist / "screenshots" / f"{system}-file")
    yield trials.version()
    yield trials.demo()
    yield trials.workers_and_bot()
    yield trials.check()
    yield trials.serve()
    yield trials.scan()
    yield trials.word_lists()
    yield trials.failures()
    yield trials.usual_data_folder()
    if machine.is_windows:
        yield trials.no_streams()

    _build(machine, scratch, built, "--", "--folder")
    folder = built / names.FOLDER
    inside = folder / "_internal"
    bundle = inspection.files_in(inside)
    size = sum(path.lstat().st_size for path in folder.rglob("*") if path.is_file())
    yield f"the folder is {size / 1e6:.1f} MB"
    yield from _inspect(machine, folder / program.name, bundle)
    trials = Trials(
        machine, folder / program.name, scratch, dist / "screenshots" / f"{system}-folder"
    )
    yield trials.version()
    yield trials.demo()
    yield trials.workers_and_bot()
    yield trials.check()
    yield trials.serve()
    yield trials.scan()
    yield trials.lost_font(next((inside / names.BUNDLED_ASSETS / "fonts").glob("*.otf")))

    (dist / system).mkdir(exist_ok=True)
    shutil.copy(program, dist / system)
    for notice in (built / names.LICENCES, names.ROOT / names.OWN_LICENCE):
        shutil.copy(notice, folder)
        shutil.copy(notice, dist / system)
    archive = str(dist / system / f"{names.FOLDER}-{system}")
    shutil.make_archive(archive, "zip" if machine.is_windows else "gztar", built, folder.name)
    yield f"both builds are in {dist / system}"


def _build(machine: Machine, scratch: Path, built: Path, *options: str) -> None:
    # Relative paths mean the same to Wine as to this system.
    places = ["--distpath", built.name, "--workpath", "work"]
    command = ["-m", "PyInstaller", "--noconfirm", *places, str(names.ROOT / "build.spec")]
    log = machine.run_python([*command, *options], scratch).stderr
    fatal = [line for line in log.splitlines() if any(sign in line for sign in _FATAL_WARNINGS)]
    require(not fatal, "\n".join(fatal))


def _inspect(machine: Machine, program: Path, bundle: inspection.Files) -> Iterator[str]:
    yield inspection.check_assets(bundle)
    yield inspection.check_own_licence(bundle)
    yield inspection.check_licences(bundle)
    if machine.is_windows:
        yield inspection.check_resources(program)
        yield inspection.check_libraries(bundle)


def _unpacked(program: Path) -> inspection.Files:
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(program))
    return {name.replace("\\", "/"): archive.extract(name) for name in archive.toc}
