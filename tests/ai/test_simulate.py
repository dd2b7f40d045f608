import multiprocessing
import sys
from dataclasses import replace

import pytest

from game.ai.bots import BotError
from game.ai.simulate import Tally, simulate
from game.engine import InputError, Recipe, Rules

RECIPE = Recipe(rows=4, columns=8, kinds=8, rules=Rules(shift="down"), difficulty="hard")
SOLVERS = ["random", "greedy", "lookahead"]


def test_results_do_not_depend_on_the_number_of_jobs():
    def results(jobs):
        tallies = simulate(RECIPE, SOLVERS, 40, winnable=False, nodes=500, jobs=jobs)
        return [replace(tally, seconds=0) for tally in tallies]

    assert results(1) == results(2)


def test_lookahead_clears_hard_deals_where_random_play_needs_shuffles():
    reports = []
    by_chance, _, lookahead = simulate(
        RECIPE, SOLVERS, 6, nodes=10**6, progress=lambda *report: reports.append(report)
    )
    assert (lookahead.solver, lookahead.cleared, lookahead.mean_shuffles) == ("lookahead", 6, 0)
    assert by_chance.cleared < 6
    assert by_chance.mean_shuffles >= 1 - by_chance.rate
    assert reports == [(done, 6) for done in range(1, 7)]


def test_the_smallest_budget_still_finishes_every_game():
    assert [tally.games for tally in simulate(RECIPE, SOLVERS, 2, seconds=0)] == [2, 2, 2]


@pytest.mark.parametrize(
    ("cleared", "interval"), [(0, (0, 0.2775)), (5, (0.2366, 0.7634)), (10, (0.7225, 1))]
)
def test_the_wilson_interval(cleared, interval):
    assert Tally("any", 10, cleared, 0, 0).interval == pytest.approx(interval, abs=1e-4)


def test_an_interrupt_leaves_no_process_behind():
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(RECIPE, SOLVERS, 10**9, jobs=2, progress=interrupt)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("body", "report"), [("print('noise'); 1 / 0", "ZeroDivisionError"), ("os._exit(1)", "ended")]
)
def test_a_bot_that_fails_in_a_worker_is_reported(body, report, tmp_path, monkeypatch, capfd):
    source = f"import os, game.ai\nclass Bot(game.ai.Solver):\n def choose(self, board): {body}"
    (tmp_path / "failing.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BotError, match=report):
        simulate(RECIPE, ["failing:Bot"], 2, jobs=2)
    del sys.modules["failing"]
    assert capfd.readouterr().out == ""


def test_no_games_is_refused():
    with pytest.raises(InputError, match="at least one game"):
        simulate(RECIPE, SOLVERS, 0)
