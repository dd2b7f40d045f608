"""The table of a word list's rows, in the colours of their tiles."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import key

from game.extras.own_tiles.reading.grid import LeftOut
from game.extras.own_tiles.reading.table import TableRow
from game.extras.own_tiles.screens.word_choices import drop_down, excerpt
from game.i18n import tr
from game.ui.board.word_art import ANSWER_INK, ANSWER_TINT
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import Callback, Shortcuts

_ROWS = 9
_NUMBER_WIDTH, _BUTTON_WIDTH, _WORD_WIDTH = 52, 40, 260
_WORD = theme.Surface(theme.CREAM, 9, theme.CARAMEL, 1.5)
_PARTNER = theme.Surface(ANSWER_TINT, 9, theme.mix(theme.SKY, theme.WHITE, 0.3), 1.5)
_LEFT_OUT = theme.Surface(theme.mix(theme.SAND, theme.STONE, 0.3), 9)
_EXPECTED = LeftOut.HEADING, LeftOut.DROPPED
_REASON = theme.mix(theme.CORAL, theme.INK, 0.4)


class WordRows:
    """Its callbacks get a row's place among all the rows."""

    def __init__(
        self, edit: Callable[[int], object], toggle: Callable[[int, TableRow], object]
    ) -> None:
        self._edit, self._toggle = edit, toggle
        self._rows: Sequence[TableRow] = ()
        self._left_out: list[int] = []
        self._only_left_out = False
        self._top = 0

    @property
    def _listed(self) -> Sequence[int]:
        return self._left_out if self._only_left_out else range(len(self._rows))

    def show(self, rows: Sequence[TableRow]) -> None:
        self._rows = rows
        self._left_out = [index for index, row in enumerate(rows) if row.left_out]
        self._only_left_out &= bool(self._left_out)
        self.scroll(0)

    def go_to_top(self) -> None:
        self._top = 0

    def scroll(self, rows: int) -> None:
        self._top = max(min(self._top + rows, len(self._listed) - _ROWS), 0)

    def shortcuts(self) -> Shortcuts:
        steps = {key.PAGEUP: -_ROWS, key.PAGEDOWN: _ROWS}
        steps |= {key.HOME: -len(self._rows), key.END: len(self._rows)}
        return {symbol: partial(self.scroll, rows) for symbol, rows in steps.items()}

    def paint(
        self, ui: Canvas, box: Box, choosers: Sequence[Callback], headings: Sequence[str]
    ) -> None:
        """Each of the two headings opens its chooser, if there are any."""
        foot, well = box.cut_bottom(42, 8)
        ui.plate(well, theme.WELL)
        head, body = well.inset(8).cut_top(42, 6)
        number, *spots, _ = _cells(head)
        ui.text(tr("Row"), number, 15, theme.SOFT_INK)
        for place, (heading, spot) in enumerate(zip(headings, spots, strict=True)):
            if choosers:
                drop_down(
                    ui, spot, ("word column", "partner column")[place], heading, choosers[place]
                )
            else:
                ui.text(heading, spot.inset(12, 0), 17, theme.SOFT_INK, align=0)
        shown = self._listed[self._top : self._top + _ROWS]
        for index, spot in zip(shown, body.rows(_ROWS, 4), strict=False):
            self._paint_row(ui, spot, index)
        self._paint_foot(ui, foot, len(shown))

    def _paint_row(self, ui: Canvas, box: Box, index: int) -> None:
        row, (number, word, partner, button) = self._rows[index], _cells(box)
        both = Box(word.x, word.y, partner.right - word.x, word.height)
        state = ui.register(Control(both, f"row {row.number}", partial(self._edit, index)))
        widgets.focus_ring(
            ui, both.inset(2), state._replace(focused=state.focused or state.hovered), 9
        )
        ui.figure(str(row.number or ""), number, 15, theme.SOFT_INK)
        if row.left_out:
            ui.plate(both, _LEFT_OUT)
            reason = tr("Left out: {reason}", reason=tr(row.left_out.value))
            why, text = both.inset(12, 0).cut_right(min(ui.width_of(reason, 15), 360), 12)
            cells = "   ".join(filter(None, (row.word, row.partner)))
            ui.text(excerpt(ui, cells, text.width, 17), text, 17, theme.SOFT_INK, align=0)
            ui.text(reason, why, 15, theme.SOFT_INK if row.left_out in _EXPECTED else _REASON)
        else:
            for cell, spot, surface, ink in (
                (row.word, word, _WORD, theme.NIGHT),
                (row.partner, partner, _PARTNER, ANSWER_INK),
            ):
                ui.plate(spot, surface)
                ui.text(excerpt(ui, cell, spot.width - 24, 18), spot.inset(12, 0), 18, ink, align=0)
        if row.left_out in (None, LeftOut.DROPPED):
            name, icon = (
                (f"restore {row.number}", "undo")
                if row.left_out
                else (f"drop {row.number}", "cross")
            )
            face = widgets.button_body(
                ui, button, name, partial(self._toggle, index, row), radius=10
            )
            ui.icon(icon, face.middle(18, 18))

    def _paint_foot(self, ui: Canvas, box: Box, count_shown: int) -> None:
        if self._left_out:
            tabs, box = box.cut_left(300, 14)
            views = {
                False: tr("All rows"),
                True: tr("Left out ({count})", count=len(self._left_out)),
            }
            for (view, caption), spot in zip(views.items(), tabs.columns(2, 10), strict=True):
                colour = theme.MARIGOLD if view == self._only_left_out else theme.CREAM
                widgets.button(
                    ui, spot, caption, partial(self._filter, view), colour=colour, size=16
                )
        if (last := len(self._listed) - _ROWS) <= 0:
            return
        for name, angle, rows, is_possible in (
            ("next page", 0, _ROWS, self._top < last),
            ("last page", 180, -_ROWS, self._top > 0),
        ):
            spot, box = box.cut_right(52, 8)
            face = widgets.button_body(
                ui, spot, name, partial(self.scroll, rows) if is_possible else None
            )
            ui.icon("arrow", face.middle(22, 22), 255 if is_possible else 110, angle)
        place, track = box.cut_right(150, 6)
        ui.text(
            f"{self._top + 1}–{self._top + count_shown} / {last + _ROWS}", place, 15, theme.SOFT_INK
        )
        if last > 3 * _ROWS:
            widgets.slider(
                ui, track, "scroll", self._top, last, partial(setattr, self, "_top"), _ROWS
            )

    def _filter(self, only_left_out: bool) -> None:
        self._only_left_out, self._top = only_left_out, 0


def _cells(row: Box) -> tuple[Box, Box, Box, Box]:
    """The places of the number, the word, the partner and the button."""
    number, row = row.cut_left(_NUMBER_WIDTH, 4)
    button, row = row.cut_right(_BUTTON_WIDTH, 8)
    word, partner = row.cut_left(_WORD_WIDTH, 6)
    return number, word, partner, button
