"""What the AI makes of a level: whether it can be won, how hard it is, and a fair time limit."""

from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import NamedTuple

from game.ai import Verdict
from game.engine import Board, Deal
from game.engine.cells import Line
from game.engine.work import Work
from game.extras.editor.dealing import PROVEN_SEED, FlawError, NoDealError, dead_end, dealing_level
from game.extras.editor.design import Design
from game.i18n import N_
from game.modes import Custom
from game.modes.model_player import by_formula, playing, searching
from game.play.game import Game, Status
from game.play.goals import goal_of
from game.play.mode_rules import ModeRules
from game.play.setup import Setup

GRADES = N_("Easy"), N_("Normal"), N_("Hard"), N_("Very hard")
# The least share of games won, and the most seconds for a pair, in each grade but the last.
_LEAST_WON = 0.85, 0.5, 0.15
_SLOWEST_PACE = 2.6, 3.6, 5.0

_NODES = 60_000
_BOARDS_TOWARDS_A_GOAL = 3_000
_PAIRS_PLAYED = 1_500
_FEWEST_GAMES, _MOST_GAMES = 6, 20
_SLACK = 1.8
"""As in the middle of the campaign."""
_SHORTEST_LIMIT = 15


class Finding(NamedTuple):
    """Whether a level can be won without a shuffle, and on which board that was seen."""

    verdict: Verdict
    board: Board | None = None
    flaw: FlawError | None = None


class Rating(NamedTuple):
    grade: int
    """An index into `GRADES`."""
    won: int
    games: int
    fair_seconds: int
    too_late: int
    """Games that would have been won with no time limit."""


def examining(design: Design) -> Work[Finding]:
    try:
        deal = yield from dealing_level(design, PROVEN_SEED)
    except FlawError as flaw:
        verdict = Verdict.UNKNOWN if isinstance(flaw, NoDealError) else Verdict.IMPOSSIBLE
        return Finding(verdict, flaw=flaw)
    board, terms = deal.board, design.own_terms
    if deal.line:
        return Finding(Verdict.SOLVED, board)
    answer = yield from searching(board, _NODES)
    verdict = answer.verdict
    if verdict is not Verdict.SOLVED and goal_of(terms, board, board, 0):
        verdict = yield from _seeking_goal(board, terms)
    if verdict is not Verdict.IMPOSSIBLE:
        return Finding(verdict, board)
    return Finding(verdict, board, (yield from _getting_stuck(board, answer.line)))


def proven_deal(design: Design, seed: int) -> Work[Deal]:
    """With a line that clears the whole board, as a room needs."""
    deal = yield from dealing_level(design, seed)
    if deal.line:
        return deal
    answer = yield from searching(deal.board, _NODES)
    if answer.verdict is not Verdict.SOLVED:
        raise FlawError("The AI found no way to clear this level's board.")
    return Deal(deal.board, answer.line)


def rating(design: Design) -> Work[Rating]:
    """From games of the model player, with no aids and no shuffle. The level has to be sound."""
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


def _seeking_goal(start: Board, terms: ModeRules) -> Work[Verdict]:
    """A goal may be within reach on a board that cannot be cleared."""

    def after_each_move(board: Board) -> Iterator[Board]:
        return map(board.play, board.moves())

    seen, branches = {start}, [after_each_move(start)]
    while branches and len(seen) < _BOARDS_TOWARDS_A_GOAL:
        if (board := next(branches[-1], None)) is None:
            branches.pop()
        elif board not in seen:
            goal = goal_of(terms, start, board, best_combo=len(branches))
            if goal and goal.is_met:
                return Verdict.SOLVED
            seen.add(board)
            branches.append(after_each_move(board))
        yield
    return Verdict.UNKNOWN if branches else Verdict.IMPOSSIBLE


def _getting_stuck(board: Board, line: Line) -> Work[FlawError]:
    """Follow the search's best try, and play on until no move is left."""
    position, planned = board.position(), iter(line)
    started = {cell: cell for cell in board.tiles}
    while move := next(planned, None) or position.first_move():
        came_from = position.play(move)
        started = {cell: started[came_from.get(cell, cell)] for cell in position.tiles}
        yield
    return dead_end(board.with_tiles(position.tiles, position.specials), started)
