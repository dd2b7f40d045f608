"""Correcting a reading, one cell at a time."""

from collections.abc import Callable
from functools import partial

from arcade import key

from game.engine import Cell
from game.engine.board import odd_kinds
from game.engine.cells import EMPTY, WALL
from game.extras.screenshots.reading import Reading
from game.extras.screenshots.screens.picture_view import PictureView
from game.i18n import tr, tr_count
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import ARROWS, CONFIRM_KEYS, Callback, Chord, Shortcuts


class CellEditor:
    def __init__(self, reading: Reading, change: Callable[[Reading], object]) -> None:
        self.reading, self._change = reading, change
        self.cursor: Cell | None = min(reading.doubts, default=None)
        self.copying_to: Cell | None = None
        """The cell that waits for the player to point out a tile like it."""

    def pick(self, cell: Cell) -> None:
        if not self.reading.grid.holds(cell):
            self.cursor = self.copying_to = None
        elif self.copying_to:
            self.cursor = self.copying_to
            self._mark(self.reading.board[cell])
        else:
            self.cursor = cell

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {
            symbol: action for symbol, _, action in self._tools() if action
        }
        if not has_focus:
            keys |= {symbol: partial(self._step, *way) for symbol, way in ARROWS.items()}
            if self.copying_to and self.cursor:
                keys |= dict.fromkeys(CONFIRM_KEYS, partial(self.pick, self.cursor))
        return keys

    @property
    def advice(self) -> str:
        reading = self.reading
        if self.copying_to:
            return tr("Now pick a tile that it is the same as.")
        if reading.board.is_cleared:
            return tr("I see no tiles here. Check the grid.")
        if reading.doubts:
            return tr_count(
                "Please check the {count} cell in a dashed frame.",
                "Please check the {count} cells in dashed frames.",
                len(reading.doubts),
            )
        if odd_kinds(reading.board):
            return tr("The kinds in dashed frames have a tile too many or too few.")
        return tr_count(
            "I see {count} pair. Tiles with the same number are alike.",
            "I see {count} pairs. Tiles with the same number are alike.",
            len(reading.board.tiles) // 2,
        )

    def paint_marks(self, ui: Canvas, picture_view: PictureView) -> None:
        board, doubts = self.reading.board, self.reading.doubts
        odd, chosen = () if doubts else odd_kinds(board), self.cursor and board[self.cursor]
        marks = {
            cell: theme.SKY if kind == chosen else theme.PLUM
            for cell, kind in board.tiles.items()
            if kind == chosen or kind in odd
        }
        marks |= dict.fromkeys(doubts, theme.CORAL)
        for cell, colour in marks.items():
            picture_view.frame(
                ui, self.reading.grid, cell, colour, cell in doubts or board[cell] in odd
            )
        for held, colour in ((self.copying_to, theme.JADE), (self.cursor, theme.MARIGOLD)):
            if held:
                picture_view.frame(ui, self.reading.grid, held, colour)

    def paint_tools(self, ui: Canvas, room: Box) -> None:
        heading, room = room.cut_top(26, 8)
        words = tr("Click a cell to correct it")
        if self.cursor:
            words = tr("Row {row}, column {column} is:", row=self.cursor[0], column=self.cursor[1])
        ui.text(words, heading, 17, theme.SOFT_INK)
        for (symbol, caption, action), box in zip(self._tools(), room.rows(5, 8), strict=True):
            colour = theme.MARIGOLD if symbol == key.S and self.copying_to else theme.CREAM
            face = widgets.button_body(ui, box, caption, action, colour)
            shortcut, words_box = face.inset(10, 0).cut_left(30, 2)
            ui.text(ui.keys.label(chr(symbol).upper()), shortcut, 13, theme.SOFT_INK, 0)
            ui.text(caption, words_box, 17, theme.INK if action else theme.SOFT_INK, 0)

    def _tools(self) -> list[tuple[int, str, Callback | None]]:
        board, cursor = self.reading.board, self.cursor
        tools: list[tuple[int, str, Callback]] = [
            (key.Y, tr("Right as it is"), partial(self._mark, board[cursor or (0, 0)])),
            (key.S, tr("The same as another"), self._ask_for_twin),
            (key.N, tr("A new kind"), lambda: self._mark(max([0, *board.tiles.values()]) + 1)),
            (key.E, tr("Empty"), partial(self._mark, EMPTY)),
            (key.W, tr("A wall"), partial(self._mark, WALL)),
        ]
        return [(symbol, caption, action if cursor else None) for symbol, caption, action in tools]

    def _ask_for_twin(self) -> None:
        self.copying_to = None if self.copying_to else self.cursor

    def _mark(self, kind: int) -> None:
        """Settling a doubt leads on to the next."""
        if cell := self.copying_to or self.cursor:
            was_doubted = cell in self.reading.doubts
            self.reading, self.copying_to = self.reading.marked(cell, kind), None
            self.cursor = min(self.reading.doubts, default=cell) if was_doubted else cell
            self._change(self.reading)

    def _step(self, dx: int, dy: int) -> None:
        cell = (self.cursor[0] + dy, self.cursor[1] + dx) if self.cursor else (1, 1)
        if self.reading.grid.holds(cell):
            self.cursor = cell
