import multiprocessing
import os
import re
import signal
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from game.ai import Verdict, solve
from game.ai.measuring import ladder, workers
from game.ai.measuring.games import line_from_text, line_to_text, measured_line
from game.ai.measuring.simulate import GameSeries, simulate, wilson_interval
from game.ai.solve import BUILT_IN
from game.engine import InputError, Recipe, Rules, encode
from game.engine.work import finish
from tests.ai.boards import four_each, played

RECIPE = Recipe(rows=4, columns=8, kinds=8, rules=Rules(shift="down"), difficulty="hard")
SOLVERS = ["random", "greedy", "lookahead"]
IMPORT = "from helper import pick"
CODES = {
    "small": "1DRF-NDPG-JV",
    "hard": "11B3-TAZM-7JX",
    "gravity": "1121-DEHV-EAR",
    "one-turn": "11AW-SAZ9-AK0",
    "inward": "1227-DKK9-DJJ",
    "expert": "118F-0BKJ-NHS",
}


def tallies(solvers, games, recipe=RECIPE, *, jobs=1, progress=lambda *report: None, **settings):
    return list(simulate([GameSeries(recipe, games, **settings)], solvers, jobs, progress).values())


def write_bot(path, body, preamble=""):
    path.parent.mkdir(exist_ok=True)
    head = f"import os, random, game.ai\n{preamble}\nclass Bot(game.ai.Solver):"
    path.write_text(f"{head}\n def choose(self, board):\n  {body}", "utf-8")
    return f"{path}:Bot"


def test_results_do_not_depend_on_the_number_of_jobs(tmp_path):
    solvers = [*SOLVERS, write_bot(tmp_path / "dice.py", "return random.choice(board.moves())")]

    def results(jobs):
        found = tallies(solvers, 24, winnable=False, nodes=500, jobs=jobs)
        return [[outcome._replace(seconds=0) for outcome in tally.outcomes] for tally in found]

    assert results(1) == results(2)


def test_lookahead_clears_hard_deals_where_random_play_needs_shuffles():
    reports = []
    by_chance, _, lookahead = tallies(
        SOLVERS, 6, nodes=10**6, progress=lambda *report: reports.append(report)
    )
    assert (lookahead.solver, lookahead.cleared, lookahead.mean_shuffles) == ("lookahead", 6, 0)
    assert len(by_chance.lost) == 6 - by_chance.cleared > 0
    assert by_chance.mean_shuffles >= len(by_chance.lost) / 6
    assert reports == [(done, 6) for done in range(1, 7)]


def test_the_smallest_budget_still_finishes_every_game():
    assert [len(tally.outcomes) for tally in tallies(SOLVERS, 2, seconds=0)] == [2, 2, 2]


@pytest.mark.parametrize("shift", ["none", "down"])
def test_a_lost_game_can_be_played_again_move_for_move(shift):
    recipe = Recipe(rows=6, columns=8, kinds=12, rules=Rules(turns=1, shift=shift))
    for tally in tallies(list(BUILT_IN), 12, recipe, winnable=False, nodes=200):
        assert tally.lost
        for game in tally.lost:
            board, outcome = tally.series.board(game), tally.outcomes[game]
            line = line_from_text(board, outcome.moves)
            assert line == finish(measured_line(board, tally.solver, 1, 200))
            end = played(board, line)
            assert not end.is_cleared
            if solve(board, tally.solver, nodes=200).verdict is Verdict.IMPOSSIBLE:
                assert not end.moves()


def test_mistyped_moves_are_refused():
    board = four_each(6, 8, 1)
    line = solve(board, "greedy", nodes=99).line
    text = line_to_text(board, [move[::-1] for move in line])
    assert line_from_text(board, text.lower()) == line
    for wrong in (text[:-1], text[1:], "", "什么"):
        with pytest.raises(InputError, match="mistyped"):
            line_from_text(board, wrong)
    with pytest.raises(InputError, match="another board"):
        line_from_text(four_each(2, 2, 0), text)


@pytest.mark.parametrize(
    ("cleared", "interval"), [(0, (0, 0.2775)), (5, (0.2366, 0.7634)), (10, (0.7225, 1))]
)
def test_the_wilson_interval(cleared, interval):
    assert wilson_interval(cleared, 10) == pytest.approx(interval, abs=1e-4)


def test_an_interrupt_leaves_no_process_behind():
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tallies(SOLVERS, 10**9, jobs=2, progress=interrupt)
    assert not multiprocessing.active_children()


def test_a_bot_that_fails_costs_the_others_nothing(tmp_path, capfd):
    """Both files called bot.py import a helper.py of their own."""
    bots = [
        write_bot(tmp_path / "ann" / "bot.py", "print('noise'); return pick(board)", IMPORT),
        write_bot(tmp_path / "exits.py", "os.write(1, b'noise'); os._exit(1)"),
        f"{tmp_path / 'missing.py'}:Bot",
        write_bot(tmp_path / "bob" / "bot.py", "return pick(board)", IMPORT),
    ]
    (tmp_path / "ann" / "helper.py").write_text("def pick(board): return 1 / 0")
    (tmp_path / "bob" / "helper.py").write_text("from game.ai import *\npick = Greedy().choose")
    ann, exits, missing, bob, greedy = tallies([*bots, "greedy"], 4, nodes=100)
    assert "ZeroDivisionError" in str(ann.error)
    assert re.findall(r'(\w+\.py)"', ann.error.traceback) == ["bot.py", "helper.py"]
    assert "ended" in str(exits.error)
    assert "no such file" in str(missing.error)
    assert ann.lost == exits.lost == missing.lost == [0, 1, 2, 3]
    assert (bob.error, bob.lost, bob.built_ins_used) == (None, greedy.lost, ["greedy"])
    assert greedy.built_ins_used == ann.built_ins_used == []
    assert capfd.readouterr().out == ""


def test_a_process_that_freezes_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_UNTIL_FROZEN", 1)
    (frozen,) = tallies([write_bot(tmp_path / "bot.py", "return sum(range(10**15))")], 1, nodes=9)
    assert "froze" in str(frozen.error)
    assert not multiprocessing.active_children()


def test_a_bot_gets_one_budget_for_a_board_and_not_one_for_each_move(tmp_path, capfd):
    bot = write_bot(tmp_path / "bot.py", "os.write(2, b'asked'); return board.moves()[0]")
    (tally,) = tallies([bot], 1, Recipe(rows=4, columns=8, kinds=2), nodes=3)
    assert capfd.readouterr().err.count("asked") == 3
    assert (tally.cleared, tally.out_of_time) == (0, 1)


def test_the_stages_never_change_and_tell_the_solvers_apart():
    codes = {stage.name: encode(stage.series(0).first) for stage in ladder.STAGES}
    assert (codes, ladder.GAMES, ladder.NODES) == (CODES, 40, 5_000)
    totals = [sum(pars) for pars in zip(*(stage.par for stage in ladder.STAGES), strict=True)]
    assert all(better >= worse + 30 for worse, better in pairwise(totals))
    assert ladder.STAGES[-1].par[-1] <= 0.8 * ladder.GAMES


def test_the_par_is_what_the_solvers_clear():
    """The benchmark checks all of it, which takes a minute."""
    small, _, gravity, *_ = ladder.STAGES
    for stage, solvers in ((small, [*BUILT_IN]), (gravity, ["random", "greedy"])):
        found = simulate([stage.series(0)], solvers).values()
        assert tuple(tally.cleared for tally in found) == stage.par[: len(solvers)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_killing_a_simulation_ends_its_workers(name, tmp_path):
    (tmp_path / "stuck.py").write_text(
        "import os, time, game.ai\nclass Bot(game.ai.Solver):\n def choose(self, board):\n"
        "  os.write(2, b'%d\\n' % os.getpid()); time.sleep(600)"
    )
    command = "-m game simulate --jobs 2 --seconds 600 --solver stuck:Bot"
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen(
        [sys.executable, *command.split()], cwd=tmp_path, env=environment, stderr=subprocess.PIPE
    ) as parent:
        workers = {int(parent.stderr.readline()) for _ in range(2)}
        parent.send_signal(getattr(signal, name))
        try:
            # The pipe ends only when every process that holds it has gone.
            assert parent.communicate(timeout=60) == (None, b"")
        except subprocess.TimeoutExpired:
            for worker in workers:
                os.kill(worker, signal.SIGKILL)
            raise
    assert len(workers) == 2


def test_no_games_is_refused():
    with pytest.raises(InputError, match="at least one game"):
        tallies(SOLVERS, 0)
