"""How strong the solvers are, and how well they keep to their budgets."""

import time
import tracemalloc
from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from statistics import median, quantiles

from game.ai import Lookahead, Verdict, solve
from game.ai.solve import load_solver, solving
from game.engine import Board, Recipe, Rules, deal
from game.engine.dealing.dealer import random_deal
from game.engine.work import finish
from tools.benchmark.measure import Table, clock, four_each, ms, timed

_SORTS = {"8x18": (8, 18, "none"), "10x14": (10, 14, "none"), "8x18, down": (8, 18, "down")}
_HARD_SORTS = {
    "Random 12x14, 42 kinds, down": four_each(12, 14, 0, "down"),
    "Random 12x14, 42 kinds, inward": four_each(12, 14, 0, "inward"),
    "Dealt 10x16, 24 kinds, one turn": Recipe(kinds=24, rules=Rules(turns=1)),
    "Dealt 16x30, 80 kinds": Recipe(rows=16, columns=30, kinds=80),
    "Dealt 16x30, 42 kinds, one turn": Recipe(rows=16, columns=30, kinds=42, rules=Rules(turns=1)),
}
_BUDGET = 0.2
_NODES_FOR_MEMORY = 8_000


def strength(seeds: range) -> Table:
    return [_verdict_row(sort, _results(sort, "lookahead", seeds)) for sort in _SORTS]


def hard_boards(seeds: range) -> Table:
    """A tenth as many boards, since many take the whole second. The solver sees only the board."""
    table = []
    for sort, recipe in _HARD_SORTS.items():
        recipes = [replace(recipe, seed=seed) for seed in seeds[: max(len(seeds) // 10, 1)]]
        boards = [deal(r).board if sort.startswith("Dealt") else random_deal(r) for r in recipes]
        table.append(_verdict_row(sort, [_checked_result(b, "lookahead") for b in boards]))
    return table


def _verdict_row(sort: str, results: list[tuple[Verdict, float]]) -> dict[str, str]:
    verdicts = Counter(verdict for verdict, _ in results)
    return (
        {"Boards": sort}
        | {verdict.title(): str(verdicts[verdict]) for verdict in Verdict}
        | {"Median time": ms(median(seconds for _, seconds in results))}
    )


def clear_rates(seeds: range) -> Table:
    def rate(sort: str, solver: str) -> str:
        won = sum(verdict is Verdict.SOLVED for verdict, _ in _results(sort, solver, seeds))
        return f"{won / len(seeds):.1%}"

    solvers = ("random", "greedy", "lookahead")
    return [{"Boards": sort} | {name: rate(sort, name) for name in solvers} for sort in _SORTS]


def limits(seeds: range) -> Table:
    """On 16x30 boards too hard to decide: overrun, time between answers, and memory."""
    table = []
    for rules, kinds in ((Rules(turns=1), 42), (Rules(shift="down"), 120)):
        recipe = Recipe(rows=16, columns=30, kinds=kinds, rules=rules)
        boards = (random_deal(replace(recipe, seed=seed)) for seed in seeds)
        undecided = (
            b for b in boards if solve(b, nodes=_NODES_FOR_MEMORY).verdict is Verdict.UNKNOWN
        )
        if (board := next(undecided, None)) is None:
            continue
        longest = max(_wall_seconds(board) for _ in range(5))
        steps = _steps(board)
        tracemalloc.start()
        nodes = solve(board, nodes=_NODES_FOR_MEMORY).nodes
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        table.append(
            {
                "16x30": f"{kinds} kinds, turns {rules.turns}, shift {rules.shift}",
                f"Overrun of {_BUDGET} s": f"{longest / _BUDGET - 1:.1%}",
                "Step, 99th percentile": ms(quantiles(steps, n=100)[-1]),
                "Longest step": ms(max(steps)),
                "Peak memory": f"{peak / 1e6:.0f} MB in {nodes:,} nodes",
            }
        )
    return table or [{"16x30": "Every board was decided at once: try more of them."}]


@cache
def _results(sort: str, solver: str, seeds: range) -> list[tuple[Verdict, float]]:
    rows, columns, shift = _SORTS[sort]
    boards = (random_deal(four_each(rows, columns, seed, shift)) for seed in seeds)
    return [_checked_result(board, solver) for board in boards]


def _checked_result(board: Board, solver: str) -> tuple[Verdict, float]:
    answer, seconds = timed(finish, solving(board, load_solver(solver), 1.0, None, clock))
    if reduce(Board.play, answer.line, board).is_cleared != (answer.verdict is Verdict.SOLVED):
        raise SystemExit(f"{solver} gave a wrong verdict on {board}")
    return answer.verdict, seconds


def _wall_seconds(board: Board) -> float:
    began = time.perf_counter()
    solve(board, seconds=_BUDGET)
    return time.perf_counter() - began


def _steps(board: Board) -> list[float]:
    """The time from each answer to the next, over a second of thought."""
    steps = []
    began = last = clock()
    for _ in Lookahead().think(board):
        steps.append(clock() - last)
        if (last := clock()) - began > 1:
            break
    return steps
