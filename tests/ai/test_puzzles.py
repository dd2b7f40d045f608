import json
from collections import Counter

import pytest

from game.ai import Verdict, solve
from game.engine import Board, Rules
from game.engine.board import special_types_on
from game.engine.specials import SPECIALS
from game.resources import ASSETS
from tests.engine import plain, plain_specials
from tools.find_puzzles import random_win_rate, turns_on_its_specials

ALL_PUZZLES = json.loads((ASSETS / "puzzles.json").read_text("utf-8"))["puzzles"]
PUZZLES, SPECIAL_PUZZLES = ALL_PUZZLES[:36], ALL_PUZZLES[36:]


def board_of(puzzle):
    return Board(puzzle["grid"], Rules(shift=puzzle["shift"]))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["id"])
def test_a_puzzle_can_be_won_but_not_by_the_obvious_move(puzzle):
    board = board_of(puzzle)
    plain.assert_clears(board.grid, board.rules, solve(board, nodes=10_000).line)
    assert solve(board, "greedy", nodes=10_000).verdict is Verdict.UNKNOWN
    touching = [(a, b) for a, b in board.moves() if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    verdicts = [solve(board.play(move), nodes=10_000).verdict for move in touching]
    assert Verdict.IMPOSSIBLE in verdicts


def test_puzzles_are_distinct_and_rise_through_three_grades():
    grades = [puzzle["grade"] for puzzle in PUZZLES]
    assert grades == sorted(grades)
    assert Counter(grades) == {1: 12, 2: 12, 3: 12}
    assert len({puzzle["id"] for puzzle in PUZZLES}) == len(PUZZLES)
    rates = [random_win_rate(board_of(puzzle)) for puzzle in PUZZLES[::5]]
    assert rates == sorted(rates, reverse=True)


def test_two_puzzles_turn_on_each_special_tile():
    boards = [
        Board.from_cells(map(str.split, puzzle["cells"]), Rules(shift=puzzle["shift"]))
        for puzzle in SPECIAL_PUZZLES
    ]
    assert Counter(map(special_types_on, boards)) == {(name,): 2 for name in SPECIALS}
    for board in boards:
        assert plain_specials.can_be_won(board.cells, board.rules)
        assert turns_on_its_specials(board)
