"""Jams, dead ends and the verdict of every move, against brute force."""

from itertools import combinations

import pytest

from game.ai import Verdict, solve
from game.ai.coach.explanation import explaining
from game.ai.coach.move_verdicts import MoveVerdicts
from game.engine import Board, Recipe, deal, parse_board
from game.engine.work import finish
from tests.ai.boards import CROSSED, GAME_RULES, is_winnable, played, small_boards, truth


def only(board, kinds):
    return board.with_tiles({cell: kind for cell, kind in board.tiles.items() if kind in kinds})


def check_jam(loss, can_be_won=is_winnable):
    board, kinds = loss.board, {loss.board[cell] for cell in loss.jam}
    assert loss.jam == tuple(only(board, kinds).tiles)
    assert not can_be_won(only(board, kinds))
    assert all(can_be_won(only(board, rest)) for rest in combinations(kinds, len(kinds) - 1))


def check(found):
    assert found.verdict is truth(found.board)
    end = played(found.board, found.line)
    assert not end.moves() and end.is_cleared == (found.verdict is Verdict.SOLVED)
    if found.verdict is Verdict.IMPOSSIBLE and found.board.rules.shift == "none":
        check_jam(found)
    else:
        assert not found.jam


@pytest.mark.parametrize("rules", GAME_RULES, ids=str)
def test_every_move_is_judged_as_brute_force_judges_it(rules):
    losses = 0
    for board in [*small_boards(rules, 40), Board([[1, 2, 0], [2, 1, 0], [3, 3, 0]], rules)]:
        verdicts = MoveVerdicts(board)
        finish(verdicts.run())
        assert verdicts.whole.verdict is truth(board)
        assert verdicts.moves == board.moves()
        for move in verdicts.moves:
            assert verdicts.after[move].board == board.play(move)
            check(verdicts.after[move])
            is_trap = is_winnable(board) and not is_winnable(board.play(move))
            assert (move in verdicts.traps) == is_trap
        check(whole := finish(explaining(board)))
        losses += whole.verdict is Verdict.IMPOSSIBLE
    assert losses


@pytest.mark.parametrize(("many", "two"), [(1, 2), (2, 1)])
def test_the_smaller_of_two_jams_is_shown(many, two):
    board = parse_board("turns: 1\n" + " X ".join(map(str, [many] * 6 + [two] * 2)))
    assert finish(explaining(board)).jam == ((1, 13), (1, 15))
    assert finish(explaining(CROSSED)).jam == tuple(CROSSED.tiles)


def test_an_odd_kind_is_a_jam_by_itself():
    found = finish(explaining(Board([[1, 1, 2, 2, 2]])))
    assert found.jam == ((1, 3), (1, 4), (1, 5)) and len(found.line) == 2


def test_a_bomb_gives_an_example_and_no_jam():
    board = parse_board("turns: 1\n1b1 2 2 1")
    found = finish(explaining(board))
    assert found.verdict is Verdict.IMPOSSIBLE and not found.jam
    assert played(board, found.line).is_lost


def test_the_jams_of_full_boards_are_proven_and_have_no_kind_to_spare():
    def can_be_won(board):
        verdict = solve(board, nodes=100_000).verdict
        assert verdict is not Verdict.UNKNOWN
        return verdict is Verdict.SOLVED

    for seed in (0, 2):
        board = deal(Recipe(rows=8, columns=14, kinds=28, difficulty="hard", seed=seed)).board
        verdicts = MoveVerdicts(board)
        finish(verdicts.run())
        if verdicts.traps:
            return check_jam(verdicts.after[verdicts.traps[0]], can_be_won)
    raise AssertionError("no trap")


@pytest.mark.parametrize("nodes", [1, 5, 20, 60])
def test_a_small_budget_claims_less_but_nothing_false(nodes):
    for board in small_boards(GAME_RULES[2], 25):
        verdicts = MoveVerdicts(board)
        finish(verdicts.run_for(nodes))
        assert verdicts.whole.verdict in (truth(board), Verdict.UNKNOWN)
        for found in verdicts.after.values():
            check(found)
