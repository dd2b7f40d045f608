"""run.py, in a folder of its own, with pip and venv stood in for. `.ci/run` uses the real ones."""

import importlib.util
import os
import shutil
import subprocess
import sys
import venv

import pytest

from tools.ship.names import PROGRAM, ROOT

PROJECT = """
[project]
name = "ours"
dependencies = ["arcade"]
optional-dependencies = { test = ["pytest"], dev = ["ours[test]", "ruff"], exe = ["pyinstaller"] }
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    spec = importlib.util.spec_from_file_location("run", shutil.copy(ROOT / "run.py", tmp_path))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.steps, module.commands, module.pip_status = [], [], 0
    module.pip_says = "pip's own words"
    module.NEWEST_PYTHON_OF_ARCADE = sys.version_info[:2]

    def pretend(command, **_):
        if "-c" in command:
            return subprocess.CompletedProcess(command, 0 if module.PYTHON.exists() else 1)
        if "venv" in command:
            module.PYTHON.parent.mkdir(parents=True)
            module.PYTHON.touch()
            venv.EnvBuilder().ensure_directories(module.VENV)
        module.steps.append("venv" if "venv" in command else command[-1])
        module.commands.append(command)
        status = module.pip_status if "pip" in command else 0
        return subprocess.CompletedProcess(command, status, module.pip_says)

    monkeypatch.setattr(subprocess, "run", pretend)
    module.hand_over = lambda arguments, folder: arguments
    return module


def test_it_installs_only_when_it_must(run, capsys):
    assert run.main(["deal", "--json"])[-4:] == ["-m", "game", "deal", "--json"]
    run.main([])
    assert run.steps == ["venv", "arcade"]
    assert run.main(["test", "-q"]) == ["-m", "pytest", "-q"]
    run.main(["test"])
    run.main([])
    assert run.steps == ["venv", "arcade", "pytest"]
    (run.ROOT / "pyproject.toml").write_text(PROJECT + "# changed")
    run.main([])
    assert run.steps == ["venv", "arcade", "pytest", "arcade"]
    assert capsys.readouterr().out == ""


def test_only_dependencies_are_installed(run, capsys):
    assert run.main(["setup", "dev"]) == 0
    assert run.commands[-1][-4:] == ["-q", "arcade", "pytest", "ruff"]
    assert run.main(["setup", "docs"]) == 1
    assert "test, dev" in capsys.readouterr().err


def test_the_game_and_its_workers_find_the_clone_and_not_a_folder_called_game(tmp_path):
    clone, elsewhere = tmp_path / "连连看", tmp_path / "elsewhere"
    worker = "import subprocess, sys; sys.exit(subprocess.call([sys.executable, '-Pm', 'game.go']))"
    for folder, main in ((clone, worker), (elsewhere, "raise SystemExit(1)")):
        (folder / "game").mkdir(parents=True)
        (folder / "game" / "__init__.py").touch()
        (folder / "game" / "__main__.py").write_text(main)
    (clone / "game" / "go.py").write_text("raise SystemExit(7)")
    start = (
        "import runpy, sys; main = runpy.run_path(sys.argv[1])['main']; "
        "main.__globals__.update(install=id, environment_works=lambda: True); sys.exit(main([]))"
    )
    venv.create(clone / ".venv", symlinks=os.name != "nt")
    (clone / "pyproject.toml").write_text(PROJECT)
    command = [sys.executable, "-c", start, shutil.copy(ROOT / "run.py", clone)]
    done = subprocess.run(command, cwd=elsewhere, env={**os.environ, "PYTHONPATH": ""})
    assert done.returncode == 7
    [python] = clone.glob(".venv/Scripts/python.exe" if os.name == "nt" else ".venv/bin/python")
    assert subprocess.run([python, "-c", "import game.go"], cwd=tmp_path).returncode == 7
    assert next(clone.glob(".venv/**/*.pth")).read_bytes().isascii()


def test_a_python_too_new_for_arcade_s_pins_goes_without_them(run):
    shutil.copy(ROOT / "pyproject.toml", run.ROOT)
    run.NEWEST_PYTHON_OF_ARCADE = (3, 0)
    run.main(["test"])
    _, libraries, game = map(" ".join, run.commands)
    assert all(f" {name}" in libraries for name in ("pyglet", "pymunk", "pytest"))
    assert " arcade" not in libraries
    assert "--no-deps arcade" in game


NO_WHEEL = "ERROR: No matching distribution found for pymunk"


@pytest.mark.parametrize(
    ("pip_says", "blamed"),
    [
        (f"WARNING: Retrying after NewConnectionError\n{NO_WHEEL}", {"network"}),
        (NO_WHEEL, {"ready-made"}),
        ("ERROR: Failed building wheel for miniaudio", {"ready-made"}),
        ("[Errno 28] No space left on device", set()),
    ],
)
def test_a_failed_install_is_explained_and_tried_again(run, capsys, pip_says, blamed):
    run.pip_status, run.pip_says = 1, pip_says
    assert run.main([]) == 1
    err = capsys.readouterr().err
    assert pip_says in err
    assert {cause for cause in ("network", "ready-made") if cause in err} == blamed
    run.pip_status = 0
    run.main([])
    assert run.steps == ["venv", "arcade", "arcade"]


def test_an_old_python_is_told_so(run, capsys):
    run.OLDEST_PYTHON = (4, 0)
    assert (run.main([]), run.steps) == (1, [])
    assert "needs Python 4.0 or later, and this is 3." in capsys.readouterr().err


def test_a_missing_venv_module_names_the_package(run, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert run.main([]) == 1
    assert "python3-venv" in capsys.readouterr().err


def test_one_command_builds_the_program_and_ends_with_its_path(run, capsys):
    assert run.main(["exe"]) == 0
    assert run.steps == ["venv", "pyinstaller", "build.spec"]
    [path] = capsys.readouterr().out.splitlines()
    assert path.removesuffix(".exe") == str(run.ROOT / "dist" / PROGRAM)
