import json
import sys
from typing import NamedTuple

import pytest

from game.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test works in its own folder, and keeps a player's data there too."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LIANLIANKAN_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(sys, "path", sys.path[:])  # Loading a bot adds the folder.
    boards = {
        "around.txt": "1 2 1\nX 2 X",
        "crossed.txt": "1 2\n2 1",
        "odd.txt": "1 1 2",
        "empty.txt": ". .",
        # Taking the middle two 1s leaves the outer two apart for good.
        "trap.txt": "outside: no\nturns: 1\n1 1 X X 2\nX 1 1 X 2",
    }
    for name, text in boards.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.fixture
def run(capsys):
    def run(command, *more):
        return Result(main([*command.split(), *more]), *capsys.readouterr())

    return run
