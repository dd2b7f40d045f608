"""Follow the tutorial as a student would: save its files, run its commands, read their output."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from game.checker.named_cases import case_from_picture, named_cases
from game.engine import Rules

ROOT = Path(__file__).parents[2]
ENGLISH, CHINESE = (
    (ROOT / "docs" / name).read_text("utf-8") for name in ("tutorial.md", "tutorial.zh.md")
)


def blocks(text, *languages):
    return re.findall(rf"^```(?:{'|'.join(languages)})\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def commands(text):
    """Each with the lines that are expected of it."""
    steps = "".join(blocks(text, "console")).split("$ ")[1:]
    return [(command, expected) for command, *expected in map(str.splitlines, steps)]


def test_every_command_prints_what_the_tutorial_says(run, folder):
    for block in blocks(ENGLISH, "python", "text"):
        with (folder / block.split()[1]).open("a", encoding="utf-8") as file:
            file.write(block)
    assert len(commands(ENGLISH)) > 10
    for command, expected in commands(ENGLISH):
        program, *words = shlex.split(command.replace("--games 1000", "--games 10"))
        if program == "python":
            status, out = 0, subprocess.check_output([sys.executable, *words], text=True)
        else:
            status, out, _ = run(*words)
        assert status == 0, command
        for line in expected:
            assert " ".join(line.split()) in " ".join(out.split()), out
        assert all((folder / word).is_file() for word in words if word.endswith((".png", ".csv")))


def test_the_chinese_has_the_same_code_commands_and_figures():
    def figures(text):
        return [(command, re.findall(r"\d+", " ".join(lines))) for command, lines in commands(text)]

    assert blocks(CHINESE, "python", "text", "sh") == blocks(ENGLISH, "python", "text", "sh")
    assert figures(CHINESE) == figures(ENGLISH)


def test_the_table_of_mistakes_is_true():
    rows = re.findall(r"\| `([AB#./]+)`(, no outside)? \| (yes|no) \|", ENGLISH)
    assert len(rows) == 7
    for picture, is_inside, answer in rows:
        assert case_from_picture(picture).is_joined(Rules(outside=not is_inside)) == (
            answer == "yes"
        )
    assert f"all {len(named_cases(Rules()))}." in ENGLISH
