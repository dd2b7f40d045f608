import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from game.engine import Board, Rules, parse_board
from game.resources import ASSETS
from tools.benchmark.other_games import STYLES, random_board, renumbered, screenshot

pytestmark = pytest.mark.usefixtures("shared_readings")

STYLE = replace(STYLES["plain"], size=(4, 6), kinds=6)
BOARD = renumbered(random_board(STYLE, 1))
SHOT = screenshot(STYLE, BOARD)


@pytest.fixture(autouse=True)
def picture(folder):
    SHOT.picture.save(folder / "截图.png")


def test_scan_prints_json_or_a_board_file(run):
    (read,) = run("scan 截图.png --json").objects
    assert read == {
        "board": BOARD,
        "cells": [list(map(str, row)) for row in BOARD],
        "box": pytest.approx(SHOT.box, abs=4),
        "doubts": [],
        "sure": True,
    }
    result = run("scan 截图.png --shift down")
    assert parse_board(result.out) == Board(BOARD, Rules(shift="down"))
    assert "empty edges matter" in result.err
    box = ",".join(map(str, SHOT.box))
    assert not run(f"scan 截图.png --shift down --box {box} --size 4x6").err


def test_a_picture_goes_wherever_a_board_file_does(run, folder):
    (folder / "typed.txt").write_text(run("scan 截图.png").out, "utf-8")
    for command in ("moves", "hint --nodes 999", "shuffle --seed 1"):
        [typed] = run(f"{command} typed.txt --json").objects
        assert run(f"{command} 截图.png --json").objects == [{**typed, "sure": True, "doubts": []}]
    assert "solved in 12 moves (" in run("solve 截图.png").out


@pytest.mark.parametrize("command", ["solve", "moves"])
def test_draw_draws_on_a_copy(run, folder, command):
    assert run(f"{command} 截图.png --draw out.png --json").objects[0]["sure"]
    with Image.open(folder / "out.png") as copy:
        assert copy.size == SHOT.picture.size
        assert ImageChops.difference(copy, SHOT.picture).getbbox()


def test_a_second_picture_gives_the_shift(run, folder):
    board = Board(BOARD, Rules(shift="left"))
    after = board.play(board.moves()[0])
    screenshot(STYLE, [list(row) for row in after.grid]).picture.save(folder / "after.png")
    assert "left" in run("scan 截图.png --after after.png --json").objects[0]["shifts"]


def turned(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    SHOT.picture.rotate(90, expand=True).save(path, "JPEG", exif=exif, quality=90)


def with_holes(path):
    picture = SHOT.picture.copy()
    picture.putalpha(0)
    picture.paste(SHOT.picture.crop(SHOT.box), SHOT.box)
    picture.save(path, "PNG")


def deep_grey(path):
    SHOT.picture.convert("L").convert("I").point(lambda v: v * 256).convert("I;16").save(
        path, "PNG"
    )


@pytest.mark.parametrize(
    "save",
    [
        turned,
        with_holes,
        deep_grey,
        lambda path: SHOT.picture.convert("CMYK").save(path, "JPEG", quality=90),
        lambda path: SHOT.picture.quantize().save(path, "GIF"),
        lambda path: SHOT.picture.save(path, "BMP"),
        lambda path: SHOT.picture.save(path, "WEBP"),
    ],
)
def test_any_usual_file_will_do_whatever_its_name(run, folder, save):
    save(folder / "picture.txt")
    assert run("scan picture.txt --json").objects[0]["board"] == BOARD


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("scan cut.png", "cut.png: the picture is damaged"),
        ("solve cut.png", "cut.png: the picture is damaged"),
        ("scan 截图.png white.png", "white.png: no board"),
        ("scan odd.txt", "not a PNG"),
        ("scan absent.png", "no such file"),
        ("scan 截图.png --box 1,2,3", "LEFT,TOP,RIGHT,BOTTOM"),
        ("scan 截图.png --box 0,0,9000,90", "within the picture"),
        ("scan 截图.png --box 0,0,90,90 --size 30x30", "at least 6 pixels"),
        ("scan 截图.png --size 0x99", "1 to 40 rows"),
        ("scan 截图.png --size 2x2", "seems to be 4x6"),
        ("solve odd.txt --box 0,0,9,9", "makes no sense"),
        ("solve 截图.png 截图.png --draw out.png", "just one board"),
        ("solve 截图.png --draw 截图.png", "the file that is being read"),
        ("solve 截图.png --draw nowhere/out.png", "no such folder"),
        ("play --box 0,0,9,9", "--box needs --board"),
    ],
)
def test_bad_input(run, folder, command, words):
    (folder / "cut.png").write_bytes((folder / "截图.png").read_bytes()[:2_000])
    Image.new("RGB", (99, 99), "white").save(folder / "white.png")
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert words in err


def test_too_many_pixels(run, folder):
    Image.new("1", (8_000, 5_001)).save(folder / "huge.png")
    status, _, err = run("scan huge.png")
    assert status == 2
    assert "40 million pixels" in err


def test_numpy_is_loaded_only_to_read_a_picture(folder):
    code = (
        "import sys, game.cli, game.extras.screenshots.reader;"
        "import game.extras.screenshots.shift_finder;"
        "game.cli.main(['solve', sys.argv[1]]); print('numpy' in sys.modules)"
    )
    for name, is_loaded in (("odd.txt", "False"), ("截图.png", "True")):
        command = [sys.executable, "-c", code, str(folder / name)]
        out = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, check=True).stdout
        assert out.split()[-1].decode() == is_loaded


def test_nothing_is_called_proven_of_a_doubted_picture(run, folder):
    style = replace(STYLE, has_blank=True)
    screenshot(style, BOARD).picture.save(folder / "blank.png")
    (hint,) = run("hint blank.png --json").objects
    assert hint["move"] and hint["doubts"] and not (hint["safe"] or hint["sure"])
    assert "only if the picture was read right" in run("solve blank.png").out
    assert "may be misread" in run("scan blank.png").out.splitlines()[1]


def test_trimmed_edges_leave_no_verdict_of_impossible(run, folder):
    """Without its empty edge, this board has no move."""
    board = [[1 + (row + 2 * column) % 6 for column in range(6)] for row in range(4)]
    shot = screenshot(STYLE, board)
    shot.picture.save(folder / "locked.png")
    whole = f"--box {','.join(map(str, shot.box))} --size 4x6"
    answers = [run(f"solve locked.png --no-outside --json {how}").objects[0] for how in ("", whole)]
    told = [(answer["verdict"], answer["sure"]) for answer in answers]
    assert told == [("unknown", False), ("impossible", True)]


def test_draw_overwrites_only_a_picture_and_copies_no_comment(run, folder):
    SHOT.picture.save(folder / "noted.jpg", quality=90, comment="Secret place")
    for name in "notes.txt", "notes.png":
        (folder / name).write_text("my notes")
        assert run(f"solve noted.jpg --draw {name}").status == 2
        assert (folder / name).read_text() == "my notes"
    for _ in range(2):
        assert run("solve noted.jpg --draw out.jpg").status == 0
    assert b"Secret" not in (folder / "out.jpg").read_bytes()


def test_the_example_of_the_readme_can_be_solved(run):
    example = str(ASSETS.parent / "examples" / "screenshot.png")
    (answer,) = run("solve --draw solution.png --nodes 9999 --json", example).objects
    assert (answer["verdict"], answer["sure"], len(answer["line"])) == ("solved", True, 30)
