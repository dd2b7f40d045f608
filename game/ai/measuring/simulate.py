"""Play many games with each solver, on the same boards, and count how they do."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.ai.bots.bot import Bot
from game.ai.bots.bot_thread import BotError
from game.ai.measuring.games import attempting, line_to_text, new_player
from game.ai.measuring.workers import in_processes
from game.ai.solve import BUILT_IN, check_solver_name, solver_factory
from game.ai.solver import Solver
from game.engine.board import Board
from game.engine.dealing.dealer import deal, random_deal
from game.engine.dealing.recipe import SEED_LIMIT, Recipe
from game.engine.dealing.shuffler import shuffle
from game.engine.errors import DealError
from game.engine.work import finish
from game.errors import InputError

_Z_95 = 1.959964


@dataclass(frozen=True)
class GameSeries:
    """Games on the deals of `first.seed`, `first.seed + 1` and so on."""

    first: Recipe
    games: int
    winnable: bool = True
    seconds: float = 1.0
    nodes: int | None = None
    """Replaces `seconds`. Each deal and each shuffle has one budget."""
    counts_shuffles: bool = True
    """Whether a lost game is played on to its end."""

    def recipe(self, game: int) -> Recipe:
        return replace(self.first, seed=(self.first.seed + game) % SEED_LIMIT)

    def board(self, game: int) -> Board:
        return deal(self.recipe(game)).board if self.winnable else random_deal(self.recipe(game))


class Outcome(NamedTuple):
    """Of one game."""

    is_cleared: bool = False
    """With no shuffle."""
    moves: str = ""
    """Of a game that was lost, as `line_to_text` writes them."""
    shuffles: int = 0
    seconds: float = 0.0
    out_of_time: bool = False
    built_ins_used: frozenset[str] = frozenset()
    error: BotError | None = None
    is_loaded: bool = True


@dataclass(frozen=True)
class Tally:
    """How one solver did in a series."""

    solver: str
    series: GameSeries
    outcomes: tuple[Outcome, ...]
    """Game by game. A bot's first error ends them, and the games after it count as lost."""

    @property
    def lost(self) -> list[int]:
        """The numbers of the games not cleared, from 0."""
        played = [game for game, outcome in enumerate(self.outcomes) if not outcome.is_cleared]
        return [*played, *range(len(self.outcomes), self.series.games)]

    @property
    def cleared(self) -> int:
        return sum(outcome.is_cleared for outcome in self.outcomes)

    @property
    def mean_shuffles(self) -> float:
        return sum(outcome.shuffles for outcome in self.outcomes) / len(self.outcomes)

    @property
    def seconds(self) -> float:
        return sum(outcome.seconds for outcome in self.outcomes)

    @property
    def out_of_time(self) -> int:
        """Games in which the budget ended with moves still to make. None of them is cleared."""
        return sum(outcome.out_of_time for outcome in self.outcomes)

    @property
    def built_ins_used(self) -> list[str]:
        return sorted({name for outcome in self.outcomes for name in outcome.built_ins_used})

    @property
    def error(self) -> BotError | None:
        return self.outcomes[-1].error


def wilson_interval(cleared: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval for a clear rate."""
    rate, weight = cleared / games, _Z_95**2 / games
    centre = rate + weight / 2
    margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    return max(0.0, (centre - margin) / (1 + weight)), min(1.0, (centre + margin) / (1 + weight))


class _Share(NamedTuple):
    """The games that one process plays."""

    series: GameSeries
    games: range
    solvers: tuple[str, ...]


def simulate(
    all_series: Sequence[GameSeries],
    solvers: Sequence[str],
    jobs: int = 1,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[tuple[str, GameSeries], Tally]:
    """A tally for each solver and series. Under a budget of nodes, `jobs` changes none of them.

    A frozen program must call `multiprocessing.freeze_support()` first thing.
    """
    if jobs < 1 or any(series.games < 1 for series in all_series):
        raise InputError("a simulation needs at least one game and one job")
    for name in solvers:
        check_solver_name(name)
    shares = list(_shares(all_series, list(dict.fromkeys(solvers)), jobs))
    tasks = [partial(_play_share, share) for share in shares]
    if jobs == 1 and BUILT_IN.keys() >= set(solvers):
        results = ((index, result) for index, task in enumerate(tasks) for result in task())
    else:
        results = in_processes(tasks, jobs)
    outcomes: defaultdict[tuple[str, GameSeries], dict[int, Outcome]] = defaultdict(dict)
    total = sum(len(share.games) for share in shares)
    with closing(results):
        for done, (index, (game, by_solver)) in enumerate(results, 1):
            for name, outcome in by_solver.items():
                outcomes[name, shares[index].series][game] = outcome
            progress(done, total)
    return {
        (name, series): Tally(name, series, tuple(_until_error(outcomes[name, series], series)))
        for name in solvers
        for series in all_series
    }


def _shares(all_series: Sequence[GameSeries], solvers: list[str], jobs: int) -> Iterator[_Share]:
    """The built-in solvers share their deals. Each bot has its processes to itself."""
    groups = [tuple(name for name in solvers if name in BUILT_IN)]
    groups += [(name,) for name in solvers if name not in BUILT_IN]
    parts = jobs if len(all_series) == 1 else 1
    for group in filter(None, groups):
        for series in all_series:
            for first in range(min(parts, series.games)):
                yield _Share(series, range(first, series.games, parts), group)


def _until_error(outcomes: dict[int, Outcome], series: GameSeries) -> Iterator[Outcome]:
    for game in range(series.games):
        outcome = outcomes.get(game) or Outcome(error=BotError("its process ended or froze"))
        yield outcome
        if outcome.error:
            return


def _play_share(share: _Share) -> Iterator[tuple[int, dict[str, Outcome]]]:
    series = share.series
    try:
        factories = {name: solver_factory(name, series.seconds) for name in share.solvers}
    except BotError as error:
        yield share.games[0], {share.solvers[0]: Outcome(error=error, is_loaded=False)}
        return
    for game in share.games:
        board = series.board(game)
        try:
            players = {name: new_player(factory) for name, factory in factories.items()}
            yield game, {name: _play(board, players[name], series, game) for name in players}
        except BotError as error:
            yield game, {share.solvers[0]: Outcome(error=error)}
            return


def _play(start: Board, solver: Solver, series: GameSeries, game: int) -> Outcome:
    """A solver is asked once about each deal and each shuffle, and never after it runs out of time.

    From there the first legal move is played each time, so that the shuffles can still be counted.
    """
    began = time.perf_counter()
    first = finish(attempting(start, solver, series.seconds, series.nodes))
    board, out_of_time, shuffles = first.end, first.is_out_of_time, 0
    while series.counts_shuffles:
        board = _after_first_moves(board)
        if board.is_cleared or board.is_lost:
            break
        shuffles += 1
        try:
            board = shuffle(board, series.recipe(game).seed + shuffles).board
        except DealError:
            break
        if not out_of_time:
            attempt = finish(attempting(board, solver, series.seconds, series.nodes))
            board, out_of_time = attempt.end, attempt.is_out_of_time
    seconds, is_cleared = time.perf_counter() - began, first.end.is_cleared
    moves = "" if is_cleared else line_to_text(start, first.line)
    return Outcome(is_cleared, moves, shuffles, seconds, out_of_time, _built_ins_used(solver))


def _after_first_moves(board: Board) -> Board:
    position = board.position()
    while move := position.first_move():
        position.remove(*move)
    return board.with_tiles(position.tiles, position.specials)


def _built_ins_used(solver: Solver) -> frozenset[str]:
    made = solver.solver_types if isinstance(solver, Bot) else ()
    return frozenset(name for name in BUILT_IN for one in made if issubclass(one, BUILT_IN[name]))
