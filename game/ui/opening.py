"""Opening the core's types of file in the window. `game.file_types` says which is which."""

from collections.abc import Sequence
from pathlib import Path

from game.i18n import tr
from game.modes.custom import custom_terms
from game.modes.starting import Request, check_showable
from game.storage import challenges
from game.storage.files_in import naming, read_board_with_notes
from game.storage.saves import read_game
from game.ui.screen import Navigator
from game.ui.words import clock_text, sentence


def open_board_file(app: Navigator, paths: Sequence[Path]) -> None:
    settings, (board, notes) = app.window.settings, read_board_with_notes(paths[0])
    terms = custom_terms(settings.custom_seconds, settings.custom_reshuffles)
    with naming(Path(paths[0].name)):
        app.start(Request(board=board, terms=terms))
    app.window.messages.notices.extend(map(sentence, notes))


def open_save(app: Navigator, paths: Sequence[Path]) -> None:
    game = read_game(paths[0])
    check_showable(game.setup.board, bool(game.setup.faces))
    app.replay(game)


def open_challenge(app: Navigator, paths: Sequence[Path]) -> None:
    accept_challenge(app, challenges.read_challenge_file(paths[0]))


def paste_challenge(app: Navigator) -> bool:
    text = app.window.pasted(challenges.LONGEST_TEXT + 1)
    if is_challenge := challenges.AS_TEXT.is_in(text):
        accept_challenge(app, challenges.read_challenge(text))
    return is_challenge


def accept_challenge(app: Navigator, challenge: challenges.Challenge) -> None:
    app.start(challenge.request)
    name, time = challenge.sender or tr("Your friend"), clock_text(challenge.ms)
    dare = tr("{name} cleared this board in {time}. Can you beat that?", name=name, time=time)
    app.window.messages.notices.append(dare)
