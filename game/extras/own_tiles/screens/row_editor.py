"""A dialog in which one row of a word list is mended, with its two tiles as they will look."""

from collections.abc import Callable
from functools import partial

from game.engine.specials.side import ANSWER, QUESTION
from game.extras.own_tiles.labels import labels_for
from game.extras.own_tiles.reading.cells import tidy
from game.extras.own_tiles.reading.table import TableRow, fault_of
from game.extras.own_tiles.word_lists import LONGEST_WORD, Pair
from game.i18n import tr
from game.ui.board.word_art import WIDE_SHAPE, word_tile
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.text_field import text_field
from game.ui.screen import Screen
from game.ui.view import Dialog

_TILE_WIDTH = 150


class RowEditor:
    def __init__(
        self, screen: Screen, row: TableRow, save: Callable[[Pair | None], object]
    ) -> None:
        self._screen, self._row, self._save = screen, row, save
        self._texts = [row.word[:LONGEST_WORD], row.partner[:LONGEST_WORD]]

    def open(self) -> None:
        self._screen.dialog = Dialog(self._paint, self._screen.close_dialog)

    @property
    def _pair(self) -> Pair:
        return tidy(self._texts[0]), tidy(self._texts[1])

    def _paint(self, ui: Canvas) -> None:
        title = tr("Row {row}", row=self._row.number)
        buttons, room = widgets.panel(ui, ui.box.middle(860, 380), title).cut_bottom(54, 16)
        labels, size = labels_for(self._pair), (ui.px(_TILE_WIDTH), ui.px(_TILE_WIDTH * WIDE_SHAPE))
        sides = zip(
            (tr("Word"), tr("Its partner")), (QUESTION, ANSWER), room.rows(2, 14), strict=True
        )
        for place, (caption, letter, box) in enumerate(sides):
            tile, box = box.cut_right(_TILE_WIDTH, 20)
            ui.texture(word_tile(labels[self._pair[place]], letter, *size), *tile.centre)
            above, field = box.middle(box.width, 80).cut_top(28, 2)
            ui.text(caption, above, 16, theme.SOFT_INK, align=0)
            change = partial(self._texts.__setitem__, place)
            is_first = place == int(bool(self._row.word) and not self._row.partner)
            text_field(
                ui, field, caption, self._texts[place], change, self._keep, LONGEST_WORD, is_first
            )
        keep, drop, cancel = buttons.columns(3, 14)
        action = None if fault_of(*self._pair) else self._keep
        widgets.button(ui, keep, tr("Use this pair"), action, "check", theme.JADE)
        leave_out = None if self._row.left_out else partial(self._close_with, None)
        widgets.button(ui, drop, tr("Leave it out"), leave_out, "cross")
        widgets.button(ui, cancel, tr("Cancel"), self._screen.close_dialog)

    def _keep(self) -> None:
        if not fault_of(*self._pair):
            self._close_with(self._pair)

    def _close_with(self, pair: Pair | None) -> None:
        self._screen.close_dialog()
        self._save(pair)
