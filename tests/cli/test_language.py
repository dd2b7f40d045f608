import io
import re
import sys

import pytest

from game.cli import main
from game.cli.parser import COMMANDS

HAN = re.compile("[\u4e00-\u9fff]")
ENGLISH = re.compile(r"\b(the|default|usage|options|argument|invalid|required|show)\b")


@pytest.fixture(autouse=True)
def in_chinese(in_english, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")


@pytest.mark.parametrize("command", ["", *(command.name for command in COMMANDS)])
def test_help_is_in_the_user_s_language(run, command):
    text = run(f"{command} --help").out
    assert HAN.search(text) and not ENGLISH.search(text)


@pytest.mark.parametrize(
    "command",
    [
        *("solve trap.txt", "solve odd.txt", "hint trap.txt", "moves trap.txt", "solve", "fly"),
        *("simulate --games 1 --size 2x2", "deal --size big", "deal --turns 9", "deal --wings"),
    ],
)
def test_so_are_results_and_errors(run, command):
    text = "".join(run(command)[1:])
    assert HAN.search(text) and not ENGLISH.search(text)


def test_json_and_board_files_are_the_same_in_every_language(run, monkeypatch):
    commands = "deal --seed 1", "deal --seed 1 --json", "hint trap.txt --json"
    chinese = [run(command) for command in commands]
    monkeypatch.setenv("LANGUAGE", "en")
    assert chinese == [run(command) for command in commands]


@pytest.mark.parametrize(
    ("encoding", "is_chinese"), [("gbk", True), ("cp950", False), ("cp1252", False)]
)
def test_a_console_that_lacks_some_of_the_characters_gets_english(
    monkeypatch, encoding, is_chinese
):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(console := io.BytesIO(), encoding))
    assert main(["solve", "trap.txt"]) == 0
    text = console.getvalue().decode(encoding)
    assert bool(HAN.search(text)) == is_chinese and "\\u" not in text
