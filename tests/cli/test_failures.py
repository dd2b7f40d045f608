import errno
import io
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.cli import main, message_box, moves
from game.cli.parser import COMMANDS, parse
from game.extra_table import load
from game.ui import launch
from tools.fuzz import SAMPLES

ROOT = Path(game.__file__).parent.parent


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("fly", "invalid choice"),
        ("deal --siz 2x2", "unrecognized arguments"),
        ("deal --size 3x3", "the number is odd"),
        ("deal --size 0x4", "1 to 40 rows"),
        ("deal --size 8", "not ROWSxCOLUMNS"),
        ("deal --size 2x2 --kinds 3", "more than the 2 pairs"),
        ("deal --kinds 0", "at least one kind"),
        ("deal --seed -1", "a seed is from 0"),
        ("deal --count 0", "at least 1"),
        ("deal --turns two", "not a whole number"),
        ("deal --shift sideways", "invalid choice"),
        ("deal --code 115F-6DBJ-3DD", "mistyped"),
        ("deal --code=", "mistyped"),
        ("moves", "FILE"),
        ("moves around.txt missing.txt --json", "missing.txt: there is no such file"),
        ("moves .", "a folder, not a file"),
        ("shuffle around.txt odd.txt", "odd.txt: kind 2 has an odd number"),
        ("shuffle around.txt --seed -1", "a seed is from 0"),
        ("solve around.txt --seconds -1", "above 0"),
        ("solve around.txt --seconds nan", "above 0"),
        ("solve around.txt --seconds 1 --nodes 5", "not allowed with"),
        ("hint around.txt --solver oracle", "no solver called oracle"),
        ("simulate --solver no_such_module:Bot", "could not be loaded"),
        ("simulate --jobs 0", "at least 1"),
        ("simulate --deal random --difficulty hard", "--difficulty makes no sense"),
        ("play --board odd.txt", "odd.txt: kind 2 has an odd number"),
        ("play --board around.txt --size 2x2", "--size makes no sense with --board"),
        ("play --kinds 43", "42 faces"),
        ("play --mode daily --shift down", "its own board"),
        ("play --level 2", "no level 2"),
        ("demo --speed 0", "above 0"),
        ("demo --solver oracle", "no solver called oracle"),
        ("replay around.txt --json", "around.txt: "),
        ("review missing.json", "no such file"),
    ],
)
def test_an_impossible_request_names_the_cause(run, monkeypatch, command, cause):
    monkeypatch.setattr(launch, "open_app", lambda profile: pytest.fail("a window was opened"))
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_bad_file_is_refused_with_its_name_line_and_cause(run, folder):
    (folder / "bad.txt").write_text("1 1\n2 z")
    (folder / "huge.txt").write_bytes(b"1 1" + b" " * 2**20)
    assert run("solve bad.txt").err.startswith("lianliankan: bad.txt: line 2: 'z' in column 2")
    assert "huge.txt: it is larger than the limit of 1 MB" in run("solve huge.txt").err


def test_a_file_name_cannot_steer_the_terminal(run):
    err = run("moves", "\x1b[2J{x}\nnew\u202e.txt").err
    assert err.removesuffix("\n").isprintable()
    assert r"\x1b[2J{x}\nnew\u202e.txt" in err


def test_an_unforeseen_error_is_logged_and_not_shown(run, folder, monkeypatch):
    monkeypatch.setitem(moves.MATCHERS, "bit-masks", lambda *_: 1 / 0)
    status, _, err = run("moves around.txt")
    [log] = (folder / "home").iterdir()
    assert status == 1
    assert str(log) in err
    assert "Traceback" not in err
    assert "Traceback" in log.read_text(encoding="utf-8")


def test_a_console_that_cannot_print_chinese(folder, monkeypatch):
    (folder / "棋盘.txt").write_text("1 1")
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setattr(sys, "stderr", console)
    assert (main(["moves", "棋盘.txt"]), main(["moves", "没有.txt"])) == (0, 2)
    assert b"1 legal pair" in console.buffer.getvalue()
    assert b"no such file" in console.buffer.getvalue()


@pytest.mark.parametrize(
    ("command", "status"),
    [("--help", 0), ("fly", 2), ("hint trap.txt", 0), ("simulate --games 1 --size 2x2", 0)],
)
def test_a_windowed_program_has_no_console_at_all(monkeypatch, command, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    boxes = []
    monkeypatch.setattr(message_box, "show", boxes.append)
    assert main(command.split()) == status
    assert len(boxes) == (status != 0)


def test_a_full_disk_is_a_failure(run, monkeypatch):
    class FullDisk(io.StringIO):
        def write(self, text):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys, "stdout", FullDisk())
    status, _, err = run("deal")
    assert status == 1
    assert "No space left" in err


def python(*arguments, **options):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, stderr=subprocess.PIPE, timeout=60, **options)


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = python("-m", "game", "deal", "--count", "1000000", stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")


def test_commands_without_a_window_do_not_load_arcade():
    script = """
import sys
from pathlib import Path
from game.cli import main
from game.engine import Board
from game.play import game
from game.modes.custom import free_play
from game.storage import save_format

start = free_play(Board([[1, 1]]))
Path("save").write_bytes(save_format.game_to_bytes(game.Game(start)))
commands = [f"{name} trap.txt" for name in ("moves", "solve", "hint", "shuffle")]
commands += ["deal", "simulate --games 1", "replay save --json", "review save --json", "--help"]
assert not any(main(command.split()) for command in commands)
assert not {"arcade", "pyglet"} & sys.modules.keys()
"""
    done = python("-c", script, stdout=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr


def test_version_loads_only_the_parser():
    script = """
import sys
from game.cli import main

main(["--version"])
loaded = {name.split(".")[1] for name in sys.modules if name.startswith("game.")}
parser = {"cli", "errors", "extra_table", "garbage", "i18n", "plain_text", "resources"}
assert loaded <= parser, loaded
"""
    done = python("-c", script, stdout=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr


def test_version(run):
    assert run("--version") == (0, f"lianliankan {game.__version__}\n", "")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_help_shows_an_example_that_parses(run, command):
    name = command.name
    example = f"{name} {command.example}"
    assert example in run("--help").out
    assert example in run(name, "--help").out
    assert parse(shlex.split(example.partition(">")[0])).run is load(command.run)


@pytest.mark.parametrize(
    ("command", "sample", "cause"),
    [
        ("solve", "pack.llkpack", "holds levels, not a board"),
        ("moves", "pack.txt", "holds levels, not a board"),
        ("replay --json", "record.json", "this is a record"),
    ],
)
def test_another_of_the_games_files_is_named_for_what_it_is(run, command, sample, cause):
    result = run(command, str(SAMPLES / sample))
    assert result.status == 2 and cause in result.err
