"""The `simulate` command beside greedy play written the plain way, and the ladder's par."""

import os
import subprocess
import sys
import time

from game.ai.measuring.ladder import STAGES
from game.ai.measuring.simulate import simulate
from game.ai.solve import BUILT_IN
from game.engine import Board, Recipe, deal, shuffle
from tools.benchmark.measure import Table, ms, timed
from tools.benchmark.plain_search import bfs_first_move

_GAMES_FOR_EACH_SEED = 5
_MOST_PLAIN_GAMES = 20


def against_plain_play(seeds: range) -> Table:
    """Games of 10x16 with 16 kinds. The command pays for starting and dealing; plain play not."""
    games = _GAMES_FOR_EACH_SEED * len(seeds)
    ours = _command_seconds(f"simulate --games {games} --seed {seeds[0]} --solver greedy") / games
    boards = [deal(Recipe(seed=seed)).board for seed in seeds[:_MOST_PLAIN_GAMES]]
    plain = sum(timed(_play_plainly, board)[1] for board in boards) / len(boards)
    return [
        {
            "Games": f"{games:,}",
            "`simulate`, a game": ms(ours),
            "Plain play, a game": ms(plain),
            "Faster": f"{plain / ours:.0f}x",
        }
    ]


def ladder_par(seeds: range) -> Table:
    """The ladder has boards of its own. Stops if a par that the game shows is out of date."""
    table = []
    for stage in STAGES:
        tallies = simulate([stage.series(0)], list(BUILT_IN)).values()
        if (par := tuple(tally.cleared for tally in tallies)) != stage.par:
            raise SystemExit(f"the par of stage {stage.name} is now {par}: mend ladder.py")
        table.append({"Stage": stage.name} | {one.solver: str(one.cleared) for one in tallies})
    seconds = _command_seconds("ladder --jobs 1 --solver greedy")
    return [*table, dict.fromkeys(table[0], "") | {"Stage": "Time", "greedy": f"{seconds:.0f} s"}]


def _command_seconds(command: str) -> float:
    """Processor time of a whole process, or time by the clock where the system does not tell."""
    before, began = os.times(), time.perf_counter()
    program = [sys.executable, "-m", "game"]
    subprocess.run([*program, *command.split()], check=True, capture_output=True)
    after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return (user + system) or time.perf_counter() - began


def _play_plainly(board: Board) -> None:
    while not board.is_cleared:
        move = bfs_first_move(board)
        board = board.play(move) if move else shuffle(board).board
