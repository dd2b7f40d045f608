"""Small games, and ways to play them."""

import datetime

from game.engine import Board, Rules, parse_board
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import finish
from game.modes import Basic, Progress
from game.modes.starting import preparing
from game.play import events
from game.play.actions import Match
from game.play.game import Game
from game.play.jobs import step_first
from game.play.records import Standings
from game.play.session import Session
from game.play.setup import Setup

TODAY = datetime.date(2026, 3, 14)
# Taking the first two 1s leaves 1 2 / 2 1 with nothing to be done; other pairings win.
TRAP = Board([[1, 1, -1, -1], [1, 2, -1, -1], [2, 1, -1, -1]])
TRAP_MOVE = (1, 1), (1, 2)
WALLED_IN = parse_board("outside: no\n1 X 1")


def row_of_pairs(count, kinds=40):
    """Pair `n`, counted from 0, is `pair(n)`."""
    cells = [index // 2 % kinds + 1 for index in range(2 * count)]
    rows = [cells[start : start + 20] for start in range(0, len(cells), 20)]
    return Board([row + [0] * (len(rows[0]) - len(row)) for row in rows], Rules())


def pair(number):
    row, column = divmod(2 * number, 20)
    return (row + 1, column + 1), (row + 1, column + 2)


def game_on(board, terms=Basic.usual_terms, mode=None, **setup):
    return Game(Setup(mode=mode or Basic(), board=board, terms=terms, **setup))


def session_on(board, terms=Basic.usual_terms, **setup):
    return Session(game_on(board, terms, **setup), StableRandom(1))


def take(game, numbers, seconds=0.0):
    for number in numbers:
        game.tick(seconds)
        game.act(Match(*pair(number)))
    return game


def won(pairs=2, seconds=1.0, terms=Basic.usual_terms, **setup):
    return take(game_on(row_of_pairs(pairs), terms, **setup), range(pairs), seconds)


def prepared(request, seed=1, records=()):
    return finish(preparing(request, Progress(Standings(records), TODAY), seed))


def click(session, *cells):
    for cell in cells:
        session.pick(cell)


def settle(session):
    """Finish all thinking, and let a frame pass."""
    while step_first(session.jobs):
        pass
    session.tick(0)


def refusals(session):
    return [str(e.cause) for e in session.take_events() if isinstance(e, events.Declined)]


def state(game):
    """All that a player can find out about a game."""
    names = (
        *("setup", "actions", "status", "clock_ms", "ms_left", "score", "best_combo", "ai_moved"),
        *("hints_left", "shuffles_left", "wands_left", "aids_used", "is_hinted"),
        *("used_outlook", "shuffle_count", "can_undo", "can_redo", "steps", "board"),
    )
    return {name: getattr(game, name) for name in names}
