import random

import pytest

from game.engine import SHIFTS, Board, Rules, parse_board
from tests.engine import plain
from tests.engine.samples import scattered


@pytest.mark.parametrize("shift", SHIFTS)
def test_whole_games_agree_with_a_plain_shift(shift):
    rng, rules = random.Random(shift), Rules(shift=shift)
    for _ in range(25):
        size = rng.randint(1, 7), rng.randint(1, 8)
        board = scattered(rng, *size, rules, walls=rng.choice((0, 0.15)), empty=0.2, kinds=2)
        # One position lives through the game, as in a search, and keeps its short cuts.
        position = board.position()
        while moves := board.moves():
            assert sorted(position.moves()) == moves
            move, before = rng.choice(moves), board
            board = board.play(move)
            assert board.grid == plain.after(before.grid, rules, move)
            position = position.copy() if rng.random() < 0.3 else position
            came_from = position.remove(*move)
            assert position.tiles == board.tiles
            origins = {came_from.get(cell, cell): kind for cell, kind in board.tiles.items()}
            assert origins == {c: kind for c, kind in before.tiles.items() if c not in move}


@pytest.mark.parametrize(
    ("shift", "expected"),
    [
        ("down", ". . . / 1 . . / 4 2 3"),
        ("out-horizontal", "1 . . / . . 2 / 4 . 3"),
        ("in-vertical", "1 . . / 4 2 3 / . . ."),
        ("shear-horizontal", "1 . . / . . 2 / . 4 3"),
        ("shear-vertical", ". 2 3 / 1 . . / 4 . ."),
    ],
)
def test_the_first_half_of_three_is_one(shift, expected):
    board = parse_board(f"shift: {shift}\n1 9 9\n. 2 .\n4 . 3").play(((1, 2), (1, 3)))
    assert board.grid == parse_board(expected.replace("/", "\n")).grid


def test_tiles_hang_until_a_removal_and_then_stack_on_walls():
    board = Board([[1, 2, 2], [0, 0, 0], [-1, 0, 0], [0, 0, 0]], Rules(shift="down"))
    assert board[1, 1] == 1
    assert board.play(((1, 2), (1, 3))).tiles == {(2, 1): 1}
