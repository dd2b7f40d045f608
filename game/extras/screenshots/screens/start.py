"""The page that asks for a screenshot."""

from functools import partial

from game.extras.screenshots.screens.checking import paste_picture
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import PASTE, Shortcuts
from game.ui.screen import Page, Screen


class PictureStart(Screen):
    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return {PASTE: partial(paste_picture, self.app)}

    def paint(self, ui: Canvas) -> None:
        room = self.page(ui, tr("Solve a screenshot"), 780, 470)
        words, room = room.cut_top(84)
        invitation = tr(
            "Stuck in another game of this kind? Take a screenshot that shows the whole board, "
            "and I will read it and find the way out."
        )
        ui.paragraph(invitation, words.moved(0, 8), 19, align=0.5)
        buttons, well = room.cut_bottom(88, 20)
        ui.plate(well, theme.WELL)
        icon, caption = well.middle(well.width, 130).cut_top(84, 10)
        ui.icon("magnifier", icon)
        ui.text(tr("Drop a picture anywhere on this window"), caption, 19, theme.SOFT_INK)
        left, right = buttons.columns(2, 14)
        paste = tr("Paste"), tr("From the clipboard (Ctrl-V)"), partial(paste_picture, self.app)
        widgets.card(ui, left, *paste, "copy", theme.JADE, default=True)
        browse = tr("Open a picture"), tr("Choose a file"), partial(self.app.open, Page.FILES)
        widgets.card(ui, right, *browse, "folder")
