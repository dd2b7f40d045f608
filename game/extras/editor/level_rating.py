"""Check a level: whether it can be won, how hard it is, and what time limit is fair."""

from random import Random
from statistics import mean
from typing import NamedTuple

from game.ai import Verdict
from game.ai.coach.explanation import Explanation
from game.ai.coach.goal_search import CLEAR_THE_BOARD, explaining_loss, searching_towards
from game.engine import Board, Cell, Deal
from game.engine.work import Work
from game.extras.editor.dealing import (
    PROVEN_SEED,
    DeadEndError,
    FlawError,
    NoDealError,
    check_layout,
    dead_end,
    dealing_level,
)
from game.extras.editor.design import Design
from game.i18n import N_
from game.modes import Custom
from game.modes.model_player import by_formula, playing
from game.play.game import Game, Status
from game.play.setup import Setup

GRADES = N_("Easy"), N_("Normal"), N_("Hard"), N_("Very hard")
# The least share of games won, and the most seconds for a pair, in each grade but the last.
_LEAST_WON = 0.85, 0.5, 0.15
_SLOWEST_PACE = 2.6, 3.6, 5.0

_NODES = 60_000
_PAIRS_PLAYED = 1_500
_FEWEST_GAMES, _MOST_GAMES = 6, 20
_SLACK = 1.8
"""A fair time over the simulated player's, as in the middle of the campaign."""
_SHORTEST_LIMIT = 15


class LevelVerdict(NamedTuple):
    """Whether a level can be won without a shuffle, and on which board that was seen."""

    verdict: Verdict
    board: Board | None = None
    flaw: FlawError | None = None
    jammed: Explanation | None = None
    """The reason for a loss, in place of a flaw, where a jam is proven."""

    @property
    def cells(self) -> frozenset[Cell]:
        """The cells to mark."""
        return self.flaw.cells if self.flaw else frozenset(self.jammed.jam if self.jammed else ())

    @property
    def shuffle_may_help(self) -> bool:
        return bool(self.jammed) or isinstance(self.flaw, DeadEndError)


class Rating(NamedTuple):
    grade: int
    """An index into `GRADES`."""
    won: int
    games: int
    fair_seconds: int
    too_late: int
    """Games that would have been won with no time limit."""


def checking(design: Design) -> Work[LevelVerdict]:
    try:
        deal = yield from dealing_level(design, PROVEN_SEED)
    except FlawError as flaw:
        verdict = Verdict.UNKNOWN if isinstance(flaw, NoDealError) else Verdict.IMPOSSIBLE
        return LevelVerdict(verdict, flaw=flaw)
    board, condition = deal.board, design.win_condition
    if deal.line:
        return LevelVerdict(Verdict.SOLVED, board)
    if condition == CLEAR_THE_BOARD:
        try:
            check_layout(design)
        except FlawError as flaw:
            return LevelVerdict(Verdict.IMPOSSIBLE, board, flaw)
    verdict = (yield from searching_towards(board, condition, _NODES)).verdict
    if verdict is not Verdict.IMPOSSIBLE:
        return LevelVerdict(verdict, board)
    loss = yield from explaining_loss(board, condition)
    if loss.jam:
        return LevelVerdict(verdict, board, jammed=loss)
    return LevelVerdict(verdict, board, (yield from _finding_dead_end(loss)))


def proven_deal(design: Design, seed: int) -> Work[Deal]:
    """With a line that clears the whole board, as a room needs."""
    deal = yield from dealing_level(design, seed)
    if deal.line:
        return deal
    answer = yield from searching_towards(deal.board, CLEAR_THE_BOARD, _NODES)
    if answer.verdict is not Verdict.SOLVED:
        raise FlawError("The AI found no way to clear this level's board.")
    return Deal(deal.board, answer.line)


def rating(design: Design) -> Work[Rating]:
    """From games of the model player, with no aids and no shuffle. The level has to be winnable."""
    count = _PAIRS_PLAYED // design.outline.pairs_left
    terms = design.own_terms.changed(limit_ms=None, reshuffles=False)
    games = []
    for seed in range(min(max(count, _FEWEST_GAMES), _MOST_GAMES)):
        deal = yield from dealing_level(design, seed)
        game = Game(Setup(mode=Custom(), board=deal.board, terms=terms))
        games.append((yield from playing(game, by_formula, Random(seed))))
    wins = [game for game in games if game.status is Status.WON]
    pace = sum(game.clock_ms for game in games) / 1000 / sum(g.pairs_removed for g in games)
    pairs = mean(game.pairs_removed for game in wins) if wins else design.outline.pairs_left
    fair = round((pace * _SLACK - design.seconds_per_pair) * pairs / 5) * 5
    won = sum(_is_in_time(game, design) for game in wins)
    grade = max(
        sum(won / len(games) < least for least in _LEAST_WON),
        sum(pace > slowest for slowest in _SLOWEST_PACE),
    )
    return Rating(grade, won, len(games), max(fair, _SHORTEST_LIMIT), len(wins) - won)


def _is_in_time(game: Game, design: Design) -> bool:
    times = (timed.at_ms / 1000 for timed in game.actions)
    return not design.seconds or all(
        time < design.seconds + pairs * design.seconds_per_pair for pairs, time in enumerate(times)
    )


def _finding_dead_end(loss: Explanation) -> Work[DeadEndError]:
    """Play the example, keeping track of where each tile began."""
    position = loss.board.position()
    started = {cell: cell for cell in position.tiles}
    for move in loss.line:
        came_from = position.play(move)
        started = {cell: started[came_from.get(cell, cell)] for cell in position.tiles}
        yield
    return dead_end(loss.board.with_tiles(position.tiles, position.specials), started)
