"""Notes on a player's files, shown one at a time."""

from functools import partial

from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas


class Notes:
    def __init__(self) -> None:
        self._shown = 0

    def paint(self, ui: Canvas, box: Box, notes: list[str], is_warning: bool = True) -> None:
        shown = min(self._shown, len(notes) - 1)
        if len(notes) > 1:
            spot, box = box.cut_right(150, 12)
            pages = {index: f"{index + 1} / {len(notes)}" for index in range(len(notes))}
            turn = partial(setattr, self, "_shown")
            widgets.stepper(ui, spot.middle(150, 40), "note", pages, shown, turn)
        if notes:
            colour = theme.mix(theme.CORAL, theme.INK, 0.4) if is_warning else theme.SOFT_INK
            ui.paragraph(notes[shown], box, 16, colour, down=0.5)
