"""Proofs on boards of real size, which brute force cannot check and small boards never reach.

A dealt board comes with a line that clears it, so it is never impossible. Every line is replayed.
"""

from functools import cache

import pytest

from game.ai import Verdict, backtracking, solve
from game.ai.coach import goal_search
from game.ai.coach.advisor import Advisor
from game.ai.coach.explanation import explaining
from game.ai.coach.goal_search import WinCondition, searching_towards
from game.ai.coach.move_verdicts import MoveVerdicts
from game.ai.lookahead import diving, exhaustive_bfs
from game.ai.lookahead.diving import DivingSearch
from game.engine import Recipe, Rules, deal, format_board
from game.engine.work import finish
from tests.ai.boards import played


@cache
def dealt(rows, columns, seed, *specials, **rules):
    size = {"rows": rows, "columns": columns, "kinds": rows * columns // 4}
    return deal(Recipe(**size, seed=seed, specials=specials, rules=Rules(**rules))).board


def tight():
    """Winnable, though no search here finds that out within a few thousand nodes."""
    return dealt(12, 14, 5, turns=1, shift="down")


def assert_sound(board, verdict, line):
    assert verdict is not Verdict.IMPOSSIBLE
    assert played(board, line).is_cleared == (verdict is Verdict.SOLVED)


@pytest.mark.parametrize("special", ["crate", "ice", "lock", "bomb", "stack", "hidden"])
def test_a_deal_with_special_tiles_is_never_impossible_and_its_lines_are_true(special):
    verdicts = []
    for seed in range(12):
        board = dealt(8, 12, seed, special, turns=1)
        answer = solve(board, nodes=400)
        assert_sound(board, answer.verdict, answer.line)
        verdicts.append(answer.verdict)
    assert verdicts.count(Verdict.SOLVED) >= 6


@pytest.mark.parametrize("memory", [diving._MEMORY_BYTES, 200_000])
def test_long_dives_never_give_up(memory, monkeypatch):
    monkeypatch.setattr(diving, "_MEMORY_BYTES", memory)
    search = DivingSearch(tight().position())
    finish(search.run_for(5_000 if memory > 200_000 else 500))
    assert search.verdict is Verdict.UNKNOWN
    assert len(search._seen) > 2_500 or memory == 200_000


def test_a_level_too_large_to_list_proves_nothing(monkeypatch):
    monkeypatch.setattr(exhaustive_bfs, "_MEMORY_BYTES", 20_000)
    assert solve(tight(), nodes=1_500).verdict is Verdict.UNKNOWN


def test_backtracking_that_forgets_never_gives_up(monkeypatch):
    monkeypatch.setattr(backtracking, "_MOST_CELLS_REMEMBERED", 20_000)
    assert solve(tight(), "backtracking", nodes=500).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("budget", ["--nodes 50", "--solver greedy", "--solver random"])
def test_a_hint_that_is_not_proven_is_not_safe(run, folder, budget):
    (folder / "tight.txt").write_text(format_board(tight()))
    [hint] = run(f"hint tight.txt {budget} --json").objects
    assert hint["move"] and hint["safe"] is False
    assert "nothing is proven" in run(f"hint tight.txt {budget}").out


@pytest.mark.parametrize(("nodes", "memory"), [(200, 50_000), (1_000, 50)])
def test_a_goal_search_that_is_cut_short_proves_nothing(nodes, memory, monkeypatch):
    monkeypatch.setattr(goal_search, "_MOST_POSITIONS", memory)
    answer = finish(searching_towards(tight(), WinCondition(caged_kinds=40), nodes))
    assert answer.verdict is Verdict.UNKNOWN


def test_a_long_goal_search_never_gives_up():
    search = goal_search._GoalSearch(tight().position(), WinCondition(caged_kinds=40))
    for _ in search.run():
        if search.nodes > 4_000:
            break
    assert search.verdict is Verdict.UNKNOWN


def test_the_coach_claims_nothing_when_its_budget_ends():
    board, advisor, verdicts = tight(), Advisor(), MoveVerdicts(tight())
    finish(advisor.study(board, nodes=100))
    assert advisor.outlook(board) is Verdict.UNKNOWN
    assert {hint.safe for hint in advisor.hints(board)} == {False}
    assert finish(explaining(board, nodes=100)).verdict is Verdict.UNKNOWN
    finish(verdicts.run_for(100))
    assert (verdicts.whole.verdict, verdicts.after) == (Verdict.UNKNOWN, {})
