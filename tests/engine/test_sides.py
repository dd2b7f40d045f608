"""Sides, against a search that knows only plain boards and the one extra rule."""

import random
from functools import cache

import pytest

from game.ai import Verdict, solve
from game.ai.coach.advisor import Advisor
from game.engine import Board, BoardError, InputError, Rules, format_board, parse_board, shuffle
from game.engine.board import check_even
from game.engine.work import finish

SHIFTS = "none", "down", "left"


def random_board(seed, shift):
    rng = random.Random(seed)
    words = [f"{pair % 3 + 1}{side}" for pair in range(7) for side in "qa"] + ["X", "%"]
    rng.shuffle(words)
    rules = Rules(shift=shift, outside=seed % 2 == 0)
    return Board.from_cells([words[row * 4 : row * 4 + 4] for row in range(4)], rules)


def plain_moves(board):
    cells = board.cells
    bare = Board(board.grid, board.rules)
    return [
        (a, b) for a, b in bare.moves() if cells[a[0] - 1][a[1] - 1] != cells[b[0] - 1][b[1] - 1]
    ]


@cache
def can_be_won(board):
    return board.is_cleared or any(can_be_won(board.play(move)) for move in plain_moves(board))


def clears(board, line):
    for move in line:
        assert tuple(sorted(move)) in plain_moves(board)
        board = board.play(move)
    return board.is_cleared


@pytest.mark.parametrize("shift", SHIFTS)
def test_moves_verdicts_and_hints_agree_with_brute_force(shift):
    verdicts = set()
    for seed in range(60):
        board = random_board(seed, shift)
        assert board.moves() == plain_moves(board)
        assert board.position().has_move() == bool(board.moves())
        answer = solve(board, nodes=10**6)
        verdicts.add(answer.verdict)
        assert answer.verdict is (Verdict.SOLVED if can_be_won(board) else Verdict.IMPOSSIBLE)
        assert answer.verdict is Verdict.IMPOSSIBLE or clears(board, answer.line)
        advisor = Advisor()
        finish(advisor.study(board))
        for hint in advisor.hints(board):
            assert hint.safe == can_be_won(board.play(hint.move))
    assert verdicts == {Verdict.SOLVED, Verdict.IMPOSSIBLE}


@pytest.mark.parametrize("shift", SHIFTS)
def test_a_shuffle_keeps_every_word_and_can_be_won(shift):
    for seed in range(40):
        board = random_board(seed, shift)
        dealt = shuffle(board, seed)
        assert clears(dealt.board, dealt.line)
        before, after = (sorted(map(one.word_at, one.tiles)) for one in (board, dealt.board))
        assert before == after


def test_a_word_never_matches_its_copy_even_by_wand():
    board = parse_board("1q 1q2 1a 1a")
    assert ((1, 1), (1, 2)) not in board.moves() and len(board.moves()) == 4
    with pytest.raises(InputError, match="same side"):
        board.position().play(((1, 3), (1, 4)), by_wand=True)


def test_sides_are_spelled_in_files_and_cells():
    board = parse_board("12Q 3a2\n3q1 12a")
    assert board.cells == (("12q", "3a2"), ("3q", "12a"))
    assert parse_board(format_board(board)) == board


def test_every_tile_needs_a_side_and_every_question_an_answer():
    with pytest.raises(BoardError, match="no side"):
        parse_board("1q 1a\n2 2i")
    with pytest.raises(BoardError, match="no side"):
        Board.from_cells([["1q", "1"]])
    lopsided = parse_board("1q 1q 1q 1a")
    assert solve(lopsided).verdict is Verdict.IMPOSSIBLE
    with pytest.raises(BoardError, match="as many answers"):
        check_even(lopsided)
