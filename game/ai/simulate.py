"""Play many games with each solver, on the same boards, and count how they do."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ai.bots.loading import BotError, load_solver
from game.ai.solve import answer_within
from game.ai.solver import Solver
from game.ai.workers import in_processes
from game.engine.board import Board
from game.engine.dealing.dealer import deal, random_deal
from game.engine.dealing.recipe import SEED_LIMIT, Recipe
from game.engine.dealing.shuffler import shuffle
from game.engine.errors import DealError
from game.errors import InputError

_Z_95 = 1.959964


@dataclass(frozen=True)
class Tally:
    """How one solver did."""

    solver: str
    games: int
    cleared: int
    """Games won with no shuffle."""
    mean_shuffles: float
    seconds: float
    """Time spent playing, summed over the games."""
    out_of_time: int = 0
    """Games in which the budget ended with moves still to make. None of them is cleared."""

    @property
    def rate(self) -> float:
        return self.cleared / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the clear rate."""
        weight = _Z_95**2 / self.games
        centre = self.rate + weight / 2
        margin = math.sqrt(weight * self.rate * (1 - self.rate) + weight**2 / 4)
        low, high = (centre - margin) / (1 + weight), (centre + margin) / (1 + weight)
        return max(0.0, low), min(1.0, high)


class _Game(NamedTuple):
    recipe: Recipe
    winnable: bool
    solvers: tuple[str, ...]
    seconds: float
    nodes: int | None


class _Outcome(NamedTuple):
    shuffles: int
    seconds: float
    out_of_time: bool
    blown_up: bool

    @property
    def is_clear(self) -> bool:
        return not (self.shuffles or self.out_of_time or self.blown_up)


def simulate(
    recipe: Recipe,
    solvers: Sequence[str],
    games: int,
    *,
    winnable: bool = True,
    seconds: float = 1.0,
    nodes: int | None = None,
    jobs: int = 1,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Tally]:
    """A tally for each solver named, over deals seeded `recipe.seed`, `recipe.seed + 1` ...

    The budget is for each deal and each shuffle; with `nodes`, results do not depend on `jobs`.
    A frozen program must call `multiprocessing.freeze_support()` first thing to use `jobs`.
    """
    if games < 1 or jobs < 1:
        raise InputError("a simulation needs at least one game and one job")
    with redirect_stdout(sys.stderr):
        for name in solvers:
            load_solver(name, seconds)
    schedule = (
        _Game(replace(recipe, seed=seed % SEED_LIMIT), winnable, tuple(solvers), seconds, nodes)
        for seed in range(recipe.seed, recipe.seed + games)
    )
    jobs = min(jobs, games)
    results: list[list[_Outcome]] = []
    played = (
        in_processes(_play_game, schedule, jobs)
        if jobs > 1
        else (_play_game(game) for game in schedule)
    )
    try:
        with closing(played):
            for outcomes in played:
                results.append(outcomes)
                progress(len(results), games)
    except BrokenExecutor:
        raise BotError("a process of the simulation ended without warning") from None
    return [
        Tally(
            solver=name,
            games=games,
            cleared=sum(outcome.is_clear for outcome in outcomes),
            mean_shuffles=sum(outcome.shuffles for outcome in outcomes) / games,
            seconds=sum(outcome.seconds for outcome in outcomes),
            out_of_time=sum(outcome.out_of_time for outcome in outcomes),
        )
        for name, outcomes in zip(solvers, zip(*results, strict=True), strict=True)
    ]


def _play_game(game: _Game) -> list[_Outcome]:
    board = deal(game.recipe).board if game.winnable else random_deal(game.recipe)
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        return [_outcome(board, load_solver(name, game.seconds), game) for name in game.solvers]


def _outcome(board: Board, solver: Solver, game: _Game) -> _Outcome:
    """A solver is asked once about each deal and each shuffle, and never after it runs out of time.

    From there the first legal move is played each time, so that the shuffles can still be counted.
    """
    began, shuffles, out_of_time = time.perf_counter(), 0, False
    while not (board.is_cleared or board.is_lost):
        if board.position().first_move() is None:
            shuffles += 1
            try:
                board = shuffle(board, game.recipe.seed + shuffles).board
            except DealError:
                break
        position = board.position()
        if not out_of_time:
            answer = answer_within(board, solver, game.seconds, game.nodes, time.perf_counter)
            for move in answer.line:
                position.remove(*move)
        while spare := position.first_move():
            position.remove(*spare)
            out_of_time = True
        board = board.with_tiles(position.tiles, position.specials)
    return _Outcome(shuffles, time.perf_counter() - began, out_of_time, board.is_lost)
