import random
from collections import Counter
from functools import cache

import pytest

from game.ai import Verdict
from game.ai.coach import advisor as advisor_module
from game.ai.coach.advisor import Advisor
from game.ai.coach.hints import Reason
from game.engine import Board, Recipe, Rules, deal
from game.engine.work import finish
from tests.ai.boards import (
    GAME_RULES,
    four_each,
    is_winnable,
    played,
    random_game,
    small_boards,
    truth,
)


@cache
def removable_cells(board):
    """Every cell that some line of play empties. For boards without a shift."""
    return frozenset().union(*({*m} | removable_cells(board.play(m)) for m in board.moves()))


def kind_can_go(board, kind):
    moves = [move for move in board.moves() if board[move[0]] == kind]
    return kind not in board.tiles.values() or any(kind_can_go(board.play(m), kind) for m in moves)


def check_hint(board, shown):
    after, kind = board.play(shown.move), board[shown.move[0]]
    twins = tuple(cell for cell, other in board.tiles.items() if other == kind)
    assert is_winnable(after) or not shown.safe
    match shown.reason:
        case Reason.ONLY_MOVE:
            assert board.moves() == [shown.move]
        case Reason.LAST_PAIR | Reason.WHOLE_KIND:
            assert board.rules.shift == "none"
            assert twins == (shown.cells or shown.move)
            assert kind_can_go(after, kind)
            assert is_winnable(after) == is_winnable(board)
        case Reason.AVOIDS_JAM:
            assert shown.safe
            assert board[shown.losing_move[0]] == kind
            assert shown.cells
            assert set(shown.cells) <= set(board.play(shown.losing_move).tiles)
            assert removable_cells(board.play(shown.losing_move)).isdisjoint(shown.cells)
        case Reason.WINNING_LINE:
            assert shown.safe
        case Reason.BEST_GUESS:
            assert not shown.safe
        case Reason.LOST:
            assert not is_winnable(board)


def test_outlook_hints_and_reasons_agree_with_brute_force():
    """Through games with shuffles, props and undo, studied fully, briefly or not at all."""
    rng, reasons = random.Random(1), Counter()
    for start in (b for r in GAME_RULES for b in small_boards(r, 45, ((4, 4), (3, 6), (4, 5)))):
        advisor = Advisor()
        boards = [start, *(step.after for step in random_game(start, rng))]
        for board in boards + rng.choices(boards, k=3):
            nodes = rng.choice((0, 0, 3, 10**6, 10**6))
            if nodes:
                finish(advisor.study(board, nodes))
            outlook, hints = advisor.outlook(board), advisor.hints(board)
            assert outlook is truth(board) or (outlook is Verdict.UNKNOWN and nodes < 10**6)
            assert bool(hints) == bool(board.moves())
            assert len({shown.move for shown in hints}) == len(hints)
            for shown in hints:
                check_hint(board, shown)
                assert shown.safe == (outlook is Verdict.SOLVED)
                reasons[shown.reason] += 1
    of_special_tiles = {Reason.DEFUSES, Reason.BEATS_FUSE, Reason.TAKES_KEY, Reason.FREES}
    of_goals = {Reason.REACHES_GOAL, Reason.OPENS_CAGES, Reason.BREAKS_CRATE}
    assert min(reasons[r] for r in set(Reason) - of_special_tiles - of_goals) >= 5, reasons


@pytest.mark.parametrize("rules", GAME_RULES, ids=str)
def test_study_finds_every_safe_move_of_a_small_board(rules):
    for board in small_boards(rules, 40, ((4, 4),)):
        if is_winnable(board) and len(board.moves()) <= 12:
            advisor = Advisor()
            finish(advisor.study(board))
            safe = {move for move in board.moves() if is_winnable(board.play(move))}
            assert {shown.move for shown in advisor.hints(board)} == safe


@pytest.mark.parametrize("shift", ["none", "down", "outward"])
def test_following_hints_from_the_dealers_line_wins_with_no_search(shift):
    dealt = deal(Recipe(rows=8, columns=18, kinds=36, rules=Rules(shift=shift)))
    advisor, board = Advisor(), dealt.board
    advisor.learn(board, dealt.line)
    while hints := advisor.hints(board):
        assert hints[-1].safe
        board = board.play(hints[-1].move)
    assert board.is_cleared


def test_a_proof_survives_a_prop_without_a_shift():
    dealt = deal(Recipe(rows=8, columns=18, kinds=36))
    advisor = Advisor()
    advisor.learn(dealt.board, dealt.line)
    left = {cell: kind for cell, kind in dealt.board.tiles.items() if cell not in dealt.line[40]}
    board = dealt.board.with_tiles(left)
    assert played(board, advisor.winning_line(board)).is_cleared


@pytest.mark.parametrize("shift", ["none", "down"])
def test_a_lost_board_stays_lost_without_search(shift):
    rules = Rules(shift=shift, outside=False)
    lost = [b for b in small_boards(rules, 100, ((4, 5),)) if b.moves() and not is_winnable(b)]
    assert len(lost) >= 5
    for board in lost:
        advisor = Advisor()
        finish(advisor.decide(board))
        while moves := board.moves():
            board = board.play(moves[-1])
            assert advisor.outlook(board) is Verdict.IMPOSSIBLE


def test_nothing_is_carried_to_other_rules():
    lost = Board([[3, 3, 1, 2, 1, 2]], Rules(outside=False))
    advisor = Advisor()
    assert finish(advisor.decide(lost)) is Verdict.IMPOSSIBLE
    assert advisor.outlook(Board([[0, 0, 1, 2, 1, 2]])) is not Verdict.IMPOSSIBLE


def test_a_line_for_another_board_is_ignored():
    advisor, board = Advisor(), four_each(8, 18, 1)
    advisor.learn(board, deal(Recipe(rows=8, columns=18, kinds=36)).line)
    assert advisor.outlook(board) is Verdict.UNKNOWN


def test_old_boards_are_forgotten(monkeypatch):
    monkeypatch.setattr(advisor_module, "_CELLS_REMEMBERED", 5 * 24)
    advisor = Advisor()
    deals = [deal(Recipe(rows=4, columns=6, kinds=6, seed=seed)) for seed in range(6)]
    for dealt in deals:
        advisor.learn(dealt.board, dealt.line)
    assert advisor.outlook(deals[1].board) is Verdict.SOLVED
    assert advisor.outlook(deals[0].board) is Verdict.UNKNOWN
