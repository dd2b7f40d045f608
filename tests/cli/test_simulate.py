import sys

from game.cli import simulation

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
    def interrupted(*args, progress, **kwargs):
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
