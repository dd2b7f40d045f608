import re
import shlex
import sys

from game.ai import solve
from game.ai.measuring import ladder
from game.ai.measuring.games import line_from_text
from game.cli import simulation
from game.engine import Recipe, deal, decode, format_board
from game.engine.dealing.dealer import random_deal

GAMES = "simulate --games 12 --size 6x8 --deal random --seed 1 --nodes 2000"


def without_times(result):
    return [{**tally, "seconds": None} for tally in result.objects]


def test_json_has_a_line_for_each_solver_whatever_the_number_of_jobs(run):
    alone = run(f"{GAMES} --json")
    greedy, lookahead = alone.objects
    assert (greedy["solver"], lookahead["solver"]) == ("greedy", "lookahead")
    for tally in (greedy, lookahead):
        assert {"games", "cleared", "mean_shuffles", "seconds"} < tally.keys()
        low, high = tally["interval"]
        assert low <= tally["cleared"] / 12 <= high
    assert "12/12 games" in alone.err
    assert without_times(run(f"{GAMES} --json --jobs 2")) == without_times(alone)


def test_the_table_shows_the_solvers_asked_for(run):
    caption, _, header, row = run(
        "simulate --games 3 --size 4x4 --solver lookahead"
    ).out.splitlines()
    assert "3 winnable deals" in caption
    assert "95% interval" in header
    assert row.split()[:3] == ["lookahead", "3/3", "100.0%"]


def test_ctrl_c_wipes_the_bar_and_ends_without_a_traceback(run, monkeypatch):
    def interrupted(series, solvers, jobs, progress):
        progress(1, 12)
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "simulate", interrupted)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = run(GAMES)
    assert (status, out) == (130, "")
    _, bar, wipe, message = err.split("\r")
    assert bar.endswith("1/12 games")
    assert wipe.isspace()
    assert message == "lianliankan: interrupted\n"


def test_every_lost_game_has_a_command_that_names_its_board_and_moves(run):
    tight = f"{GAMES} --turns 1 --solver greedy"
    [tally] = run(f"{tight} --json").objects
    assert (tally["seed"], tally["error"]) == (1, None)
    assert 3 < len(tally["lost"]) == 12 - tally["cleared"]
    for seed, command in zip(tally["lost"], tally["commands"], strict=True):
        program, name, *words = command.split()
        given = dict(zip(words[::2], words[1::2], strict=True))
        assert (program, name, given["--deal"]) == ("lianliankan", "demo", "random")
        recipe = decode(given["--code"])
        assert recipe.seed == seed
        board = random_deal(recipe)
        assert line_from_text(board, given["--moves"]) == solve(board, "greedy", nodes=999).line
    assert run(tight).out.count("lianliankan demo") == 3
    assert all(command in run(f"{tight} --lost").out for command in tally["commands"][-1:])


def test_a_crash_gives_the_seed_the_board_and_the_bots_own_frames(run, folder):
    (folder / "my bot.py").write_text(
        "from game.ai import Solver\n"
        "class Bot(Solver):\n"
        "    def choose(self, board):\n"
        "        return board.moves()[99]\n"
    )
    command = "simulate --games 2 --size 4x4 --seed 5 --json --solver"
    result = run(command, "my*.py:Bot", "greedy")
    crashed, greedy = result.objects
    assert re.fullmatch(r"on seed 5, .*IndexError.*\(my bot.py:4\)", crashed["error"])
    assert (crashed["lost"], greedy["error"]) == ([5, 6], None)
    assert "return board.moves()[99]" in result.err
    assert "solver.py" not in result.err
    assert format_board(deal(Recipe(rows=4, columns=4, kinds=4, seed=5)).board) in result.err
    assert "my bot.py:Bot" in shlex.split(crashed["commands"][0])
    assert run(command, "my bot.py:Bot").status == 2
    assert "return board.moves()[99]" in run("solve around.txt --solver", "my bot.py:Bot").err


def test_the_ladder_gives_par_lost_codes_and_the_paired_count(run, monkeypatch):
    monkeypatch.setattr(ladder, "NODES", 100)
    command = "ladder --stage small --jobs 1 --solver random --solver greedy --seed 3"
    first, second = run(f"{command} --json").objects
    assert (first["solver"], second["stage"], second["games"]) == ("random", "small", 40)
    assert list(first["par"]) == ["random", "greedy", "backtracking", "lookahead"]
    for tally in (first, second):
        assert tally["par"][tally["solver"]] == tally["cleared"] == 40 - len(tally["lost"])
        assert all(120 <= decode(code).seed < 160 for code in tally["lost"])
    before, after = set(first["lost"]), set(second["lost"])
    assert (second["fixed"], second["broke"]) == (len(before - after), len(after - before))
    assert second["fixed"] > 0
    assert f"fixed {second['fixed']}, broke {second['broke']}" in run(command).out
