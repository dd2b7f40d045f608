"""The rules of the game in a picture, with a small moving example of each shift."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

import arcade
from PIL import Image, ImageDraw

from game.engine import Board, Cell, Rules
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.kit.pictures import by_size, texture_of
from game.ui.screens.parts import names
from game.ui.screens.parts.form import Form, numbers

# Its gaps make every shift look different. Each tile is a kind of its own, so as to be followed.
_EXAMPLE = (2, 0, 0, 3), (0, 1, 1, 0), (0, 4, 0, 5), (6, 0, 7, 0)
_PAIR = (2, 2), (2, 3)
_COLOURS = theme.CORAL, theme.SKY, theme.JADE, theme.PLUM, theme.MARIGOLD, theme.ROSE, theme.INK
_LOOP_SECONDS, _PAIR_GOES, _SLIDE_SECONDS = 2.6, 0.7, 0.7


class RulesForm:
    def __init__(self, done: Callback, paste: Callback, browse: Callback) -> None:
        self.rules = Rules()
        self.fitting: list[str] = []
        """The shifts that explain a second picture."""
        self.seconds = 0.0
        self._done, self._paste, self._browse = done, paste, browse

    def paint(self, ui: Canvas) -> None:
        room = widgets.panel(ui, ui.box.middle(1_000, 610).moved(0, 8), tr("That game's rules"))
        heading, room = room.cut_top(28, 6)
        ui.text(tr("What do the tiles do after a pair has gone?"), heading, 19)
        examples, room = room.cut_top(296, 16)
        for shift, box in zip(names.SHIFTS, examples.grid(2, 7, 8), strict=False):
            self._paint_shift(ui, box, shift)
        switches, room = room.cut_top(44, 14)
        form = Form(ui, switches, 1)
        form.choice(tr("Turns"), numbers(1, 3), self.rules.turns, lambda n: self._set(turns=n))
        form.switch(tr("Paths outside"), self.rules.outside, lambda on: self._set(outside=on))
        buttons, words = room.cut_bottom(54, 8)
        advice = tr("Not sure? Make one move in that game, and give me a second screenshot.")
        ui.text(advice, words, 17, theme.SOFT_INK, align=0)
        paste, browse, done = buttons.columns(3, 14)
        widgets.button(ui, paste, tr("Paste the second"), self._paste, "copy")
        widgets.button(ui, browse, tr("Open the second"), self._browse, "folder")
        widgets.button(ui, done, tr("Done"), self._done, "", theme.JADE, default=True)

    def offer(self, shifts: list[str]) -> None:
        self.fitting = shifts
        if self.rules.shift not in shifts:
            self._set(shift=shifts[0])

    def _set(self, **changes: Any) -> None:
        self.rules = replace(self.rules, **changes)

    def _paint_shift(self, ui: Canvas, box: Box, shift: str) -> None:
        name, choose = tr(names.SHIFTS[shift]), partial(self._set, shift=shift)
        colour = theme.MARIGOLD if shift == self.rules.shift else theme.CREAM
        caption, face = widgets.button_body(ui, box, name, choose, colour).inset(5).cut_bottom(24)
        ui.text(name, caption, 14)
        well = face.middle(96, 96)
        ui.plate(well.inset(-3), theme.WELL._replace(radius=8))
        # With reduced motion the slide stands at its end, and leaves a faint tile where it began.
        moment = _LOOP_SECONDS if ui.look.still else self.seconds % _LOOP_SECONDS
        slid = min(max((moment - _PAIR_GOES) / _SLIDE_SECONDS, 0), 1)
        side = well.width / len(_EXAMPLE)

        def tile(kind: int, row: float, column: float, opacity: int = 255) -> None:
            at = well.x + (column - 0.5) * side, well.y + (row - 0.5) * side
            ui.texture(_chip(_COLOURS[kind - 1], ui.px(side - 3)), *at, opacity)

        for cell in _PAIR if moment < _PAIR_GOES else ():
            tile(1, *cell)
        for kind, (row, column), (to_row, to_column) in _journeys(shift):
            if ui.look.still:
                tile(kind, row, column, 50)
            tile(kind, row + (to_row - row) * slid, column + (to_column - column) * slid)
        if shift in self.fitting:
            ui.icon("check", Box(box.right - 26, box.y - 4, 30, 30))


@cache
def _journeys(shift: str) -> list[tuple[int, Cell, Cell]]:
    """Each tile that stays on the example, where it starts and where it ends."""
    before = Board(_EXAMPLE, Rules(shift=shift))
    starts = {kind: cell for cell, kind in before.tiles.items()}
    return [(kind, starts[kind], cell) for cell, kind in before.play(_PAIR).tiles.items()]


@by_size(len(_COLOURS))
def _chip(colour: theme.Colour, side: int) -> arcade.Texture:
    image = Image.new("RGBA", (3 * side, 3 * side), (*colour, 0))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 3 * side - 1, 3 * side - 1), side * 0.7, colour)
    return texture_of(image.reduce(3))
