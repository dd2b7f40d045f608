"""`path`, and `--draw` for board files."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import game
from game.drawing.board_picture import draw_board
from game.drawing.marks import PATH_COLOUR, TURN_COLOURS
from game.engine import Board, parse_board

BOARD = "1 2 . . 3\n. 3 . 2 .\n. . . . 1"


@pytest.fixture(autouse=True)
def board_file(folder):
    (folder / "b.txt").write_text(BOARD)


@pytest.mark.parametrize("matcher", ["breadth-first", "dfs"])
def test_path_is_the_one_that_moves_gives(run, matcher):
    (found,) = run(f"path b.txt 1,1 3,5 --matcher {matcher} --json").objects
    assert found["path"] == run("moves b.txt --json").objects[0]["moves"][0]["path"]
    assert found["visited"][0] == [1, 1, 0, "up"]
    assert [3, 5, 1, "right"] in found["visited"]
    assert found["states"] == len(found["visited"]) > found["cells"]
    lines = run(f"path b.txt [1,1] ３，５ --matcher {matcher}").out.splitlines()
    assert len(lines) == found["states"] + 2
    assert lines[-1] == "[1, 1] - [3, 5]: turning at [3, 1]"


def test_path_may_be_null(run):
    (blocked,) = run("path crossed.txt 1,1 2,2 --json").objects
    assert blocked["path"] is None and blocked["visited"]
    assert run("path crossed.txt 1,1 2,2 --turns 3 --json").objects[0]["path"]
    strangers = run("path b.txt 1,1 1,2 --json")
    assert strangers.objects[0]["path"] is None and "not a pair" in strangers.err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("path b.txt 1,1 4,1", "[4, 1] is not on the board"),
        ("path b.txt 1,1 1,3", "no tile at [1, 3]"),
        ("path b.txt 1,1 1,1", "twice"),
        ("path b.txt 1,1 3", "ROW,COLUMN"),
        ("path b.txt 1,1 3,5 --matcher bit-masks", "depth-first"),
        ("moves b.txt b.txt --draw out.png", "just one board"),
        ("moves b.txt --draw odd.txt", "left as it is"),
    ],
)
def test_bad_input(run, command, words):
    status, out, err = run(command)
    assert (status, out) == (2, "") and words in err


def test_the_picture_shows_the_path_and_the_states(run):
    assert run("path b.txt 1,1 3,5 --draw out.png").status == 0
    _, grid = draw_board(parse_board(BOARD))
    with Image.open("out.png") as picture:
        assert picture.getpixel(grid.centre_of((3, 3))) == PATH_COLOUR
        for cell, turns in ((0, 1), 0), ((0, 3), 1):
            colours = {colour for _, colour in picture.crop(grid.edges_of(cell)).getcolors(9_999)}
            assert TURN_COLOURS[turns] in colours


def test_every_sort_of_cell_has_a_look_of_its_own():
    words = ["1", "2", ".", "X", "%", "1i", "1k", "1l", "1h", "1b3", "1b4", "1>2", "1>3", "1>2>3"]
    for row in words, ["1q", "1a"], [str(kind) for kind in range(1, 46)]:
        picture, grid = draw_board(Board.from_cells([row]))
        cells = [picture.crop(grid.edges_of((1, at + 1))).tobytes() for at in range(len(row))]
        assert len(set(cells)) == len(row)


def test_drawing_needs_no_window(folder):
    script = (
        "import sys; from game.cli import main\n"
        "for name in 'solve', 'moves': assert not main([name, 'b.txt', '--draw', name + '.png'])\n"
        "assert not {'arcade', 'pyglet'} & set(sys.modules)"
    )
    setup = f"import sys; sys.path.append({str(Path(game.__file__).parent.parent)!r})\n"
    subprocess.run([sys.executable, "-c", setup + script], check=True, capture_output=True)
    plain = draw_board(parse_board(BOARD))[0].tobytes()
    drawn = {Image.open(folder / f"{name}.png").tobytes() for name in ("solve", "moves")}
    assert len(drawn - {plain}) == 2
