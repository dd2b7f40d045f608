"""The pause: the board is hidden and the clock stands still."""

from functools import partial

from arcade import key

from game.i18n import tr
from game.modes.share_code import share_code_of
from game.play.game import Game
from game.progress.results import pace_note
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Page, Screen
from game.ui.screens.parts import dialogs, names
from game.ui.view import Dialog


def pause_dialog(
    screen: Screen, game: Game, is_kept: bool, restart: Callback | None, new_board: Callback | None
) -> Dialog:
    """A game that is not kept leads back to its own page, where the work on it goes on."""
    app, setup = screen.app, game.setup

    def paint(ui: Canvas) -> None:
        mode = setup.mode
        way_out: widgets.Entry = tr("Menu"), app.menu, "home"
        if mode.captions.page and not is_kept:
            way_out = tr(mode.captions.page), partial(app.choose, type(mode)), mode.icon
        notes = names.rule_notes(setup.board.rules) + ([game.goal.sentence] if game.goal else [])
        notes += filter(None, [pace_note(game)])
        about = " · ".join(notes)
        height = ui.height_of(about, 400, 15) if about else 0
        room = widgets.panel(ui, ui.box.middle(460, 392 + height), tr("Paused"), theme.SKY)
        heading, room = room.cut_top(28 + height, 10)
        upper, lower = heading.cut_top(28)
        ui.text(setup.mode.long_title, upper, 20)
        ui.paragraph(about, lower, 15, theme.SOFT_INK, align=0.5)
        first, room = room.cut_top(68, 14)
        widgets.button(
            ui, first, tr("Resume"), screen.close_dialog, "play", theme.JADE, 24, default=True
        )
        others: tuple[tuple[str, Callback | None, str], ...] = (
            (tr("Restart"), restart, "restart"),
            (tr(mode.captions.another), new_board, "shuffle"),
            (tr("Settings"), partial(app.open, Page.SETTINGS), "gear"),
            (tr("Help"), partial(app.open, Page.HELP), "help"),
            (tr("Copy the code"), partial(copy_code, screen, game) if setup.code else None, "copy"),
            way_out,
        )
        for (text, action, icon), spot in zip(others, room.grid(3, 2, 12), strict=True):
            widgets.button(ui, spot, text, action, icon, size=18)

    return Dialog(paint, screen.close_dialog, {key.P: screen.close_dialog})


def copy_code(screen: Screen, game: Game) -> None:
    if game.setup.code:
        dialogs.copy_code(screen, share_code_of(game.setup.code, game.setup.terms))
