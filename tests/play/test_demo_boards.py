"""The boards that the demo and the duel pick, and those that they must leave as given."""

from dataclasses import replace

import pytest

from game.ai import Greedy, Verdict, solve
from game.ai.coach.traps import finding_trap, with_opening_of
from game.engine import Recipe, deal, decode
from game.engine.dealing.dealer import random_deal
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import finish
from game.modes.demo import DEMO_RECIPE, DemoPlan, boards
from game.modes.demo.boards import picking_for_a_duel, picking_for_a_trap
from game.modes.demo.rounds import four_of_each, preparing_round
from game.modes.starting import Request
from tests.ai.boards import CROSSED, is_winnable, played
from tests.ai.test_explanation import check_jam
from tests.play.games import TRAP

SMALL = Recipe(rows=4, columns=6, kinds=6, seed=2)


def check_trap(start, trap):
    assert played(start, trap.opening) == trap.board
    assert played(trap.board, trap.winning_line).is_cleared
    assert trap.board.play(trap.move) == trap.loss.board
    end = played(trap.loss.board, trap.loss.line)
    assert not end.moves() and not end.is_cleared
    if trap.loss.jam:
        check_jam(trap.loss)
    else:
        assert solve(trap.loss.board, "backtracking", nodes=10**6).verdict is Verdict.IMPOSSIBLE


@pytest.mark.parametrize("index", range(5))
def test_a_picked_board_has_an_early_trap_with_a_small_jam(index):
    dealt = finish(preparing_round(DemoPlan(games=5), index, seed=index))
    assert dealt.is_picked and deal(decode(dealt.setup.code)).board == dealt.setup.board
    check_trap(dealt.setup.board, dealt.trap)
    assert 0 < len(dealt.trap.loss.jam) <= 16 and len(dealt.trap.opening) <= 10


def test_under_a_shift_a_trap_has_an_example_and_no_jam():
    picked = finish(picking_for_a_trap(four_of_each(4, 6, "down"), StableRandom(1)))
    check_trap(picked.board, picked.trap)
    assert not picked.trap.loss.jam and not is_winnable(picked.trap.loss.board)


def test_where_no_deal_has_a_trap_a_plain_board_is_given(monkeypatch):
    monkeypatch.setattr(boards, "_WORK_FOR_ANY_TRAP", 10_000)
    picked = finish(picking_for_a_trap(Recipe(rows=2, columns=4, kinds=1), StableRandom(1)))
    assert picked.trap is None and picked.wins == picked.tries > 1


def test_a_trap_is_brought_forward_with_the_same_jam():
    picked = finish(picking_for_a_trap(four_of_each(6, 8), StableRandom(2)))
    found = finish(finding_trap(picked.board, picked.line, 2_000))
    early, late = (finish(with_opening_of(length, picked.board, found)) for length in (0, 9))
    assert len(early.opening) < len(late.opening) == 9
    for trap in early, late:
        check_trap(picked.board, trap)
        assert (trap.move, trap.loss.jam) == (found.move, found.loss.jam)


def test_no_move_is_blamed_in_a_game_that_was_won_or_never_could_be():
    assert finish(finding_trap(TRAP, solve(TRAP).line, 100)) is None
    assert finish(finding_trap(CROSSED, (), 100)) is None


@pytest.mark.parametrize("shift", ["none", "down"])
def test_a_duel_is_dealt_a_board_on_which_greedy_really_gets_stuck(shift):
    picked = finish(picking_for_a_duel(four_of_each(4, 6, shift), StableRandom(3)))
    assert picked.line == solve(picked.board, "greedy", nodes=1_000).line
    assert len(picked.line) < picked.board.pairs_left and picked.wins < picked.tries
    check_trap(picked.board, picked.trap)


@pytest.mark.parametrize(
    ("plan", "board"),
    [
        (DemoPlan(Request(board=TRAP)), TRAP),
        (DemoPlan(Request(recipe=SMALL)), deal(replace(SMALL, seed=3)).board),
        (DemoPlan(solver=Greedy()), deal(replace(DEMO_RECIPE, seed=500)).board),
        (
            DemoPlan(Request(recipe=SMALL), deals_at_random=True),
            random_deal(replace(SMALL, seed=3)),
        ),
    ],
)
def test_what_the_viewer_names_is_played_as_given(plan, board):
    dealt = finish(preparing_round(plan, index=1, seed=500))
    assert (dealt.setup.board, dealt.is_picked, dealt.trap) == (board, False, None)
