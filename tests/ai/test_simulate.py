import multiprocessing
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.bots.loading import BotError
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


def test_a_bot_gets_one_budget_for_a_board_and_not_one_for_each_move(tmp_path, monkeypatch):
    source = (
        "import game.ai\nasked = []\nclass Bot(game.ai.Solver):\n"
        " def choose(self, board): asked.append(board); return board.moves()[0]"
    )
    (tmp_path / "counting.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    (tally,) = simulate(Recipe(rows=4, columns=8, kinds=2), ["counting:Bot"], 1, nodes=3)
    assert len(sys.modules.pop("counting").asked) == 3
    assert (tally.cleared, tally.out_of_time) == (0, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_killing_a_simulation_ends_its_workers(name, tmp_path):
    (tmp_path / "stuck.py").write_text(
        "import os, time, game.ai\nclass Bot(game.ai.Solver):\n def choose(self, board):\n"
        "  os.write(1, b'%d\\n' % os.getpid()); time.sleep(600)"
    )
    command = "-m game simulate --jobs 2 --seconds 600 --solver stuck:Bot"
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen(
        [sys.executable, *command.split()], cwd=tmp_path, env=environment, stdout=subprocess.PIPE
    ) as parent:
        workers = {int(parent.stdout.readline()) for _ in range(2)}
        parent.send_signal(getattr(signal, name))
        try:
            # The pipe ends only when every process that holds it has gone.
            assert parent.communicate(timeout=60) == (b"", None)
        except subprocess.TimeoutExpired:
            for worker in workers:
                os.kill(worker, signal.SIGKILL)
            raise
    assert len(workers) == 2


def test_no_games_is_refused():
    with pytest.raises(InputError, match="at least one game"):
        simulate(RECIPE, SOLVERS, 0)
