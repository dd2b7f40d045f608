import random
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from game.drawing.grid import Grid
from game.drawing.marks import next_paths
from game.engine import Board, Rules
from game.extras.screenshots.drawing import as_it_stands
from game.extras.screenshots.reader import read_grid, read_picture
from game.extras.screenshots.reading import numbered
from game.extras.screenshots.shift_finder import shifts_between
from game.resources import ASSETS
from game.storage.pictures import PictureError
from tools.benchmark.other_games import (
    STYLES,
    degraded,
    on_a_desktop,
    page_of_print,
    random_board,
    screenshot,
)
from tools.benchmark.pictures import scores

pytestmark = pytest.mark.usefixtures("shared_readings")

PLAIN = STYLES["plain"]


@pytest.mark.parametrize("name", STYLES)
def test_a_part_cleared_board_in_each_style(name):
    shot = screenshot(STYLES[name], random_board(STYLES[name], 1, cleared=0.3), seed=1)
    reading = read_picture(shot.picture)
    assert reading.board == numbered(shot.board)
    assert reading.grid.box == pytest.approx(shot.box, abs=min(STYLES[name].tile) / 7)


@pytest.mark.parametrize(("name", "scale"), [("mahjong", 1.25), ("round", 1.5), ("plain", 0.5)])
def test_scaled_and_saved_as_jpeg(name, scale):
    shot = screenshot(STYLES[name], random_board(STYLES[name], 2, cleared=0.1))
    reading = read_picture(degraded(shot.picture, scale))
    assert reading.board == numbered(shot.board)


@pytest.mark.parametrize(("selected", "cursor"), [(1, False), (2, False), (1, True)])
def test_highlights_are_seen_through_and_doubted(selected, cursor):
    shot = screenshot(PLAIN, random_board(PLAIN, 3), 3, selected, cursor)
    reading = read_picture(shot.picture)
    assert reading.board == numbered(shot.board)
    assert selected <= len(reading.doubts) <= 4
    assert not reading.is_sure


def test_a_clean_board_is_sure():
    assert read_picture(screenshot(PLAIN, random_board(PLAIN, 4)).picture).is_sure


@pytest.mark.parametrize("seed", range(5))
def test_a_board_that_is_partly_covered_is_never_wrong_and_sure(seed):
    shot, rng = screenshot(PLAIN, random_board(PLAIN, seed, 0.2), seed), random.Random(seed)
    x, y = rng.randrange(100, 400), rng.randrange(150, 400)
    ImageDraw.Draw(shot.picture).rectangle((x, y, x + 30 * (seed + 1), y + 60), "silver", "black")
    reading = read_picture(shot.picture)
    assert reading.board == numbered(shot.board) or not reading.is_sure


def test_of_two_boards_the_bolder_is_read_but_not_for_sure():
    style = replace(PLAIN, size=(6, 6), kinds=9)
    own, rival = (screenshot(style, random_board(style, seed)) for seed in (1, 2))
    both = Image.new("RGB", (1_400, own.picture.height), "white")
    both.paste(rival.picture.point(lambda level: 150 + level * 0.4))
    both.paste(own.picture, (18 * style.tile[0], 0))
    reading = read_picture(both)
    assert reading.board == numbered(own.board)
    assert not reading.is_sure


def test_a_small_board_is_found_on_a_busy_desktop():
    style = replace(PLAIN, size=(5, 6), kinds=8, tile=(34, 38))
    shot = screenshot(style, random_board(style, 1, cleared=0.3))
    assert read_picture(on_a_desktop(shot.picture)).board == numbered(shot.board)


@pytest.mark.parametrize("name", ["blank tile", "blank among full faces"])
def test_blank_tiles_are_read_but_doubted(name):
    style = STYLES[name]
    reading = read_picture(screenshot(style, random_board(style, 3)).picture)
    assert reading.board == numbered(random_board(style, 3))
    assert not reading.is_sure


def test_a_faded_pair_of_sprites_is_never_wrong_and_sure():
    style = STYLES["no frames"]
    shot = screenshot(style, random_board(style, 2))
    grid = Grid(*shot.box, *style.size)
    ground = Image.new("RGB", style.tile, shot.picture.getpixel((2, 60)))
    for cell in [cell for cell, kind in Board(shot.board).tiles.items() if kind == 1][:2]:
        box = tuple(map(round, grid.edges_of(cell)))
        shot.picture.paste(Image.blend(shot.picture.crop(box), ground, 0.45), box)
    reading = read_picture(shot.picture)
    assert reading.board == numbered(shot.board) or not reading.is_sure


def test_a_box_and_a_size_keep_empty_edges():
    board = [[0] * 12, *random_board(PLAIN, 5)]
    shot = screenshot(PLAIN, board)
    assert read_picture(shot.picture, shot.box).board == numbered(board[1:])
    assert read_picture(shot.picture, size=(9, 12)).board == numbered(board[1:])
    assert read_picture(shot.picture, shot.box, (9, 12)).board == numbered(board)


@pytest.mark.parametrize("scene", ["garden", "lanterns", "snow"])
def test_scenery_is_no_board(scene):
    with Image.open(ASSETS / "backgrounds" / f"{scene}.jpg") as picture:
        small = picture.convert("RGB").resize((800, 500))
    with pytest.raises(PictureError, match="no board"):
        read_picture(small)


@pytest.mark.parametrize("letter", [14, 24])
def test_print_is_no_board(letter):
    with pytest.raises(PictureError, match="no board"):
        read_picture(page_of_print((900, 700), letter))


def test_a_repeating_pattern_is_no_board():
    pattern = [[(row + column) % 3 + 1 for column in range(12)] for row in range(8)]
    with pytest.raises(PictureError, match="no board"):
        read_picture(screenshot(PLAIN, pattern).picture)


@pytest.mark.parametrize("size", [(1, 1), (3, 4_000), (60, 60), (300, 200)])
def test_noise_and_blanks_are_no_board(size):
    noise = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    for picture in (noise, Image.new("RGB", size)):
        with pytest.raises(PictureError, match="no board"):
            read_picture(picture)


@pytest.mark.parametrize("size", [(1, 1), (1, 2), (3, 3), (17, 31)])
def test_a_grid_that_fits_nothing_is_not_sure(size):
    shot = screenshot(PLAIN, random_board(PLAIN, 6))
    assert not read_grid(shot.picture, Grid(13, 40, 500, 470, *size)).is_sure


@pytest.mark.parametrize("shift", ["none", "down", "left", "inward", "shear-vertical"])
def test_two_pictures_give_the_shift(shift):
    board = Board(random_board(PLAIN, 7, cleared=0.2), Rules(shift=shift))
    before, after = (
        screenshot(PLAIN, [list(row) for row in one.grid]).picture
        for one in (board, board.play(board.moves()[3]))
    )
    reading = read_picture(before)
    assert shifts_between(before, reading, after) == [shift]
    with pytest.raises(PictureError, match="one pair"):
        shifts_between(before, reading, before)


def test_the_picture_follows_the_tiles_as_they_slide():
    board = Board(random_board(PLAIN, 8), Rules(shift="down"))
    shot = screenshot(PLAIN, [list(row) for row in board.grid])
    grid, later = Grid(*shot.box, *PLAIN.size), board
    for _ in range(5):
        later = later.play(later.moves()[-1])
    shown = as_it_stands(shot.picture, grid, board, later)
    assert read_grid(shown, grid).board == numbered(later.grid)


def test_moves_are_drawn_only_while_their_tiles_have_not_moved():
    rows, line = [[2, 2], [1, 1]], [((2, 1), (2, 2)), ((1, 1), (1, 2))]
    assert len(next_paths(Board(rows), line)) == 2
    assert len(next_paths(Board(rows, Rules(shift="down")), [line[0], line[0]])) == 1


def test_the_benchmark_counts_a_wrong_and_sure_reading():
    shot = screenshot(PLAIN, random_board(PLAIN, 4))
    row = scores([("a", shot.picture, shot.board), ("b", shot.picture, shot.board[::-1])], None)
    assert (row["Exact"], row["Wrong and sure"], row["Missed"]) == ("1 of 2", "1", "b")


def test_the_benchmark_counts_a_refusal_as_right_only_without_a_board():
    blank = Image.new("RGB", (60, 60))
    row = scores([("a", blank, None), ("b", blank, [[1, 1]])], None)
    assert (row["Exact"], row["Missed"]) == ("1 of 2", "b")
