"""What a finished game is worth: its stars, its record and the ranking that it joins."""

import datetime

from game import modes
from game.i18n import tr
from game.modes import Custom, Mode
from game.plain_text import tidy_name
from game.play.actions import Undo
from game.play.game import Game, Status
from game.play.mode import Restart
from game.play.mode_rules import Pace
from game.play.records import Category, Ending, Record, Standings
from game.play.setup import Setup


def star_conditions(game: Game) -> tuple[bool, bool, bool]:
    """A star for the win, one for playing well, and one for using no aid.

    Playing well is keeping half the starting time or, with no clock to beat, never undoing.
    With words, it is never giving one a wrong partner. Without the clock, only the win counts.
    """
    won = game.status is Status.WON
    if game.is_clock_off:
        return won, False, False
    if game.is_against_the_clock:
        well = 2 * (game.ms_left or 0) >= (game.limit_ms or 0)
    elif game.setup.board.sides:
        well = not game.mixed_up
    else:
        well = not any(isinstance(action, Undo) for _, action in game.actions)
    return won, won and well, won and game.aids_used == 0


def pace_note(game: Game) -> str:
    """Empty for a game at the normal pace."""
    if game.is_clock_off:
        return tr("No clock")
    terms = game.terms
    return terms.pace.label if terms.rewards_speed and terms.pace is not Pace.NORMAL else ""


def category_of(setup: Setup) -> Category:
    """A game ranks only with those played on the same terms."""
    mode = setup.mode
    # A level or a daily board stays what it is, for the player's progress, in a table of its own.
    is_custom = mode.usual_recipe and not mode.is_played_as_usual(setup)
    return (Custom() if is_custom else mode).category(setup)


def record_of(game: Game, name: str, finished: datetime.datetime) -> Record:
    run = game.run_so_far
    record = Record(
        category=category_of(game.setup),
        name=tidy_name(name),
        finished=finished,
        won=game.status is Status.WON,
        ai_moved=game.ai_moved,
        score=game.score,
        clock_ms=run.ms,
        pairs=run.pairs,
        aids=run.aids,
        stars=sum(star_conditions(game)),
        hints_left=game.hints_left or 0,
        shuffles_left=game.shuffles_left or 0,
        clock_off=game.is_clock_off,
        ending=_ending(game) if game.status is Status.WON else None,
    )
    return game.setup.mode.recorded(record, game.terms)


def _ending(game: Game) -> Ending:
    board = game.board
    return Ending(
        rows=board.rows,
        columns=board.columns,
        shift=board.rules.shift,
        cleared=board.is_cleared,
        ms_left=game.ms_left if game.is_against_the_clock else None,
    )


def listed_under(category: Category) -> type[Mode]:
    """The mode among whose rankings this one is shown."""
    return Custom if category.terms else modes.MODES[category.mode]


def is_first_attempt(standings: Standings, record: Record) -> bool:
    return record == next(
        filter(lambda game: _board_of(game) == _board_of(record), standings.games), None
    )


def _board_of(record: Record) -> tuple[str, int, str]:
    return record.category.mode, record.category.number, record.category.date


def _ranked(standings: Standings) -> list[Record]:
    """The wins that rank: made on the clock and, where only that counts, at the first attempt."""
    firsts = {_board_of(record): record for record in standings.games[::-1]}
    return [
        win
        for win in standings.wins
        if not win.clock_off
        and (
            modes.MODES[win.category.mode].policy.restart is not Restart.UNRANKED
            or firsts[_board_of(win)] is win
        )
    ]


def ranking(standings: Standings, category: Category) -> list[Record]:
    return Standings(_ranked(standings)).top(category)


def rankings(standings: Standings, mode: type[Mode]) -> dict[Category, list[Record]]:
    """Each of a mode's tables, the one played last first. A level has its latest name."""
    wins: dict[Category, list[Record]] = {}
    for record in _ranked(standings)[::-1]:
        if listed_under(record.category) is mode:
            wins.setdefault(record.category.ranking, []).append(record)
    return {
        records[0].category: Standings(records).top(ranking) for ranking, records in wins.items()
    }


def win_streaks(standings: Standings) -> tuple[int, int]:
    """The present run of wins, and the longest."""
    run = best = 0
    for record in standings.games:
        if record.won or not modes.MODES[record.category.mode].policy.is_leisurely:
            run = run + 1 if record.won else 0
        best = max(best, run)
    return run, best
