"""What can be done with a record's replay."""

from game.engine import InputError
from game.i18n import tr
from game.modes.starting import race_against
from game.play.game import Game
from game.play.records import Record
from game.ui.screen import Navigator


def watch(app: Navigator, record: Record) -> None:
    if game := game_of(app, record):
        app.replay(game)


def race(app: Navigator, record: Record) -> None:
    try:
        if game := game_of(app, record):
            app.start(race_against(game))
    except InputError as error:
        app.window.complain(error)


def game_of(app: Navigator, record: Record) -> Game | None:
    game = app.profile.records.replay(record)
    if game is None:
        app.window.say(tr("The replay of that game is no longer there."))
    return game
