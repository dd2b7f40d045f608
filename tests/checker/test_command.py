"""`check` as a student and a teacher run it."""

import csv
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
STARTERS = ROOT / "examples" / "starters"


@pytest.fixture(autouse=True)
def matchers(folder):
    shutil.copy(Path(__file__).with_name("matchers.py"), folder / "m.py")


def table(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_prints_and_a_changed_grid_do_no_harm(run):
    result = run("check m.py:untidy --size 2x2 --json")
    assert result.objects == [
        {"matcher": "m.py:untidy", "passed": True, "cases": 51, "wrong": 0}
        | {"failure": None, "fits": None, "mistake": None}
    ]
    assert "cases" in result.err


def test_the_failure_is_drawn_with_its_true_path(run):
    out = run("check m.py:no_outside --size 1x3 --draw out.png").out
    assert "    0     +  -  +\n    1     A  #  B\n" in out
    assert "--no-outside" in out and Image.open("out.png").width > 300
    (found,) = run("check m.py:no_outside --size 1x3 --turns 2 --json").objects
    assert found["failure"] == {
        **{"board": [[1, 2, 1]], "a": [1, 1], "b": [1, 3], "cause": "false-no", "answer": "None"},
        "path": [[1, 1], [0, 1], [0, 3], [1, 3]],
    }


def test_in_a_class_each_failure_costs_only_its_author(run, folder):
    for name, helper in {
        "=甲": "def join(*_): return True",
        "b": "def join(*_): return 1 / 0",
        "c": "def join(*_): __import__('os')._exit(7)",
        "d": "def join(:",
        "e": "input()",
    }.items():
        (folder / name).mkdir()
        (folder / name / "game.py").write_text(helper)
        (folder / name / "main.py").write_text("from game import join")
    command = "check */main.py:join absent.py:f m.py:right --size 1x2 --csv a.csv --report b.csv"
    lines = run(command, "--json").objects
    assert [line["passed"] for line in lines] == [True, *[False] * 5, True]
    reports = [line["failure"]["answer"] for line in lines[1:-1]]
    for report, words in zip(
        reports, ("in join", "status 7", "SyntaxError", "EOFError", "absent.py"), strict=True
    ):
        assert words in report and "hosts.py" not in report
    assert lines[4]["mistake"] == "runs-on-import"
    first = f"'={Path('甲/main.py')}:join"
    assert table("a.csv")[1][:4] == [first, "passed", "3", "0"] and len(table("a.csv")) == 8
    row = [first, "side by side", "[AB]", "[1, 1]", "[1, 2]", "[1, 1] [1, 2]", "joined", "passed"]
    assert table("b.csv")[1] == row


def assert_all_end(pids):
    """One that has ended may stay listed until the system has collected it."""
    command = ["ps", "-o", "stat=", "-p", ",".join(pids.read_text().split())]
    for _ in range(500):
        states = subprocess.run(command, capture_output=True, text=True).stdout.split()
        if all(state.startswith("Z") for state in states):
            return
        time.sleep(0.02)
    pytest.fail("a process was left behind")


@pytest.mark.skipif(os.name == "nt", reason="it asks ps")
def test_an_endless_loop_leaves_no_process(run, folder):
    (found,) = run("check m.py:hangs --size 1x2 --seconds 1 --json").objects
    assert found["failure"]["cause"] == "timeout"
    assert_all_end(folder / "pids")


@pytest.mark.skipif(os.name == "nt", reason="it asks ps")
def test_nor_does_a_check_that_is_killed(folder):
    command = [sys.executable, "-m", "game", "check", "m.py:hangs", "--size=1x2", "--seconds=60"]
    with subprocess.Popen(command, env={**os.environ, "PYTHONPATH": str(ROOT)}) as check:
        while check.poll() is None and not (folder / "pids").exists():
            time.sleep(0.02)
        check.kill()
    assert_all_end(folder / "pids")


@pytest.mark.parametrize(
    ("script", "cause", "mistake"),
    [
        (
            "for _ in sys.stdin: print('@ 1 ?\\n@@', flush=True); print('@ 1', flush=True)",
            None,
            None,
        ),
        ("input(); print('@ 1')", "crash", "left-over-state"),
        ("for _ in sys.stdin: print('yes', flush=True)", "timeout", "no-answer"),
        ("for _ in sys.stdin: print('@ 1 1 1 1', flush=True)", "bad-path", "unreadable-answer"),
    ],
)
def test_a_program(run, folder, script, cause, mistake):
    (folder / "p.py").write_text(f"import sys\n{script}")
    seconds = 0.4 if cause == "timeout" else 30
    command = f"check --size 1x2 --seconds {seconds} --json --run"
    (found,) = run(command, f'"{sys.executable}" -S p.py').objects
    assert (found["failure"] and found["failure"]["cause"], found["mistake"]) == (cause, mistake)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "name a matcher"),
        ("absent.py:f", "absent.py: there is no such file"),
        ("absent.cpp", "absent.cpp: there is no such file"),
        ("m.py:absent", "m.py defines no absent"),
        ("m.py:STEPS", "not a function"),
        ("m.py", "m.py:can_join"),
        ("--run no-such-java", "no program called no-such-java"),
        ("--csv m.py m.py:right", "has to end in .csv"),
        ("m.py:right --size 1x1", "no room for a pair"),
    ],
)
def test_bad_input(run, flags, words):
    status, out, err = run(f"check --size 1x2 {flags}")
    assert (status, out) == (2, "") and words in err


def test_a_missing_compiler_is_named(run, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "no program called g++" in run("check --size 1x2", str(STARTERS / "matcher.cpp")).err


# A right matcher for one turn, in what C++, Java and C# have in common.
ONE_TURN = """
    for (int way = 0; way < 2; way++) {
        int r = way == 0 ? r1 : r2, c = way == 0 ? c2 : c1, at = r1, to = c1;
        while (at != r2 || to != c2) {
            if (way == 0 ? to != c2 : at == r2) to += to < c2 ? 1 : -1; else at += at < r2 ? 1 : -1;
            if (CELL != BLANK) break;
        }
        if (at == r2 && to == c2) { ADD(r1, c1); ADD(r, c); ADD(r2, c2); return true; }
    }
    return false;"""
LANGUAGES = {
    "matcher.cpp": ("g++", "grid[{}][{}]", r"path.push_back({\1})"),
    "Main.java": ("javac", "grid[{}][{}]", r"path.add(new int[] {\1})"),
    "Matcher.cs": ("mcs", "grid[{}, {}]", r"path.Add(new[] {\1})"),
}


@pytest.mark.parametrize("name", LANGUAGES)
@pytest.mark.parametrize("switched", [False, True])
def test_a_starter_file_needs_only_its_function(run, folder, name, switched):
    compiler, cell, add = LANGUAGES[name]
    if not shutil.which(compiler):
        is_required = os.environ.get("NEEDS_COMPILERS")
        (pytest.fail if is_required else pytest.skip)(f"{compiler} is not installed")
    body = ONE_TURN.replace("CELL", cell.format(*(("to", "at") if switched else ("at", "to"))))
    text = (STARTERS / name).read_text("utf-8")
    text = re.sub("return false;.*", lambda _: re.sub(r"ADD\((.*?)\)", add, body), text, count=1)
    if switched:
        for old, new in (
            ("BLANK = 0", "BLANK = -1"),
            ("RING = true", "RING = false"),
            ("X_FIRST = false", "X_FIRST = true"),
            ("ROWS = 0, COLUMNS = 0", "ROWS = 2, COLUMNS = 3"),
            ("QUIET = false", "QUIET = true"),
        ):
            assert old in text
            text = text.replace(old, new)
    (folder / f"张三{Path(name).suffix}").write_text(text, "utf-8")
    flags = "--turns 1 --size 2x3 --seconds 30 --json"
    (found,) = run(f"check 张三{Path(name).suffix} {flags}").objects
    assert found["passed"] and found["cases"] > 480, found


def test_the_python_starter_and_its_switches(run, folder):
    text = (STARTERS / "matcher.py").read_text("utf-8")
    body = "from m import right; way = right(grid, a[::-1], b[::-1], blank=None); "
    text = text.replace("return False", body + "return way and [cell[::-1] for cell in way]")
    text += "BLANK, RING, X_FIRST = None, False, True"
    (folder / "mine.py").write_text(text, "utf-8")
    untouched = f"{STARTERS / 'matcher.py'}:can_join"
    mine, blank = run("check --size 2x3 --no-outside --json mine.py:adapted", untouched).objects
    assert mine["passed"] and blank["mistake"] == "always-no"
