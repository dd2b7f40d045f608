"""What can be done with a record's replay."""

from game.engine import InputError
from game.i18n import tr
from game.modes import rivals
from game.modes.starting import race_against
from game.play.game import Game
from game.play.records import Record
from game.storage.players import PlayerId
from game.ui.screen import Navigator


def watch(app: Navigator, record: Record, player: PlayerId) -> None:
    if game := game_of(app, record, player):
        app.replay(game)


def race(app: Navigator, record: Record, player: PlayerId) -> None:
    whose = rivals.GHOST if player == app.profile.player else rivals.FRIEND
    try:
        if game := game_of(app, record, player):
            app.start(race_against(game, whose))
    except InputError as error:
        app.window.complain(error)


def game_of(app: Navigator, record: Record, player: PlayerId | None = None) -> Game | None:
    """Of the one who is playing, unless another is named."""
    profile = app.profile
    game = (profile.records if player is None else profile.records_of(player)).replay(record)
    if game is None:
        app.window.say(tr("The replay of that game is no longer there."))
    return game
