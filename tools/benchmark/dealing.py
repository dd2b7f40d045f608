"""How the three difficulties differ, and how long deals and shuffles take."""

from dataclasses import replace
from statistics import median

from game.ai import Verdict, solve
from game.ai.greedy.solver import RandomPlay
from game.engine import deal, shuffle
from game.engine.dealing.frozen.generator_1.dealer import unmixed_board
from game.engine.dealing.recipe import DIFFICULTIES
from tools.benchmark.measure import Table, four_each, ms, timed


def difficulties(seeds: range) -> Table:
    """8x18 with 36 kinds. Random play here shares neither code nor chance with the dealer's."""
    table = []
    for name in (*DIFFICULTIES, "shuffle"):
        seconds, wins = [], {"random": 0, "greedy": 0, "lookahead": 0}
        for seed in seeds:
            recipe = four_each(8, 18, seed)
            if name == "shuffle":
                dealt, took = timed(shuffle, unmixed_board(recipe), seed + len(seeds))
            else:
                dealt, took = timed(deal, replace(recipe, difficulty=name))
            seconds.append(took)
            for solver in wins:
                player = RandomPlay(seeds.stop + seed) if solver == "random" else solver
                wins[solver] += solve(dealt.board, player).verdict is Verdict.SOLVED
        table.append(
            {"Deal": name}
            | {f"{solver} clears": f"{won / len(seeds):.1%}" for solver, won in wins.items()}
            | {"Median time": ms(median(seconds)), "Longest": ms(max(seconds))}
        )
    return table
