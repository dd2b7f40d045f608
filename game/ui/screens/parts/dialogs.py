"""Small questions put to the player."""

from collections.abc import Sequence
from functools import partial

from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.view import Dialog
from game.ui.window import GameWindow


def ask(
    screen: Screen,
    title: str,
    text: str,
    choices: Sequence[tuple[str, Callback]],
    unasked: bool = False,
) -> None:
    """The first choice is the default. Escape takes the last."""
    beneath = screen.dialog

    def choose(action: Callback) -> None:
        screen.dialog = beneath
        action()

    def paint(ui: Canvas) -> None:
        height = 150 + ui.height_of(text, 520, 19)
        row, words = widgets.panel(ui, ui.box.middle(580, height), title).cut_bottom(54)
        ui.paragraph(text, words, 19, align=0.5)
        for index, box in enumerate(row.columns(len(choices), 14)):
            caption, action = choices[index]
            colour = theme.CREAM if index else theme.JADE
            widgets.button(
                ui, box, caption, partial(choose, action), colour=colour, default=not index
            )

    screen.dialog = Dialog(paint, partial(choose, choices[-1][1]), is_unasked=unasked)


def copy_code(screen: Screen, code: str) -> None:
    screen.window.copy(code)
    screen.window.say(tr("Game code copied."))


def copy_result(window: GameWindow, text: str) -> None:
    window.copy(text)
    window.say(tr("Copied. Paste it into a chat!"))
