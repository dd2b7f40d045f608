"""Moving the box round a board, and changing its rows and columns."""

from collections.abc import Callable
from functools import partial
from itertools import product

from game.drawing.grid import Grid
from game.engine.cells import MAX_COLUMNS, MAX_ROWS
from game.extras.screenshots.reader import SMALLEST_CELL
from game.extras.screenshots.screens.picture_view import PictureView
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import ARROWS, Callback, Chord, Shortcuts

PicturePoint = tuple[float, float]

_GRIP = 16
_LINE = theme.Surface(theme.MARIGOLD, radius=0)
_HANDLE = theme.Surface(theme.MARIGOLD, radius=8, edge=theme.INK)


class GridEditor:
    """`change` gets the new grid, and whether its rows and columns are yet to be found."""

    def __init__(
        self, picture_view: PictureView, grid: Grid, change: Callable[[Grid, bool], object]
    ) -> None:
        self.grid, self._picture_view, self._change = grid, picture_view, change
        self._before = grid
        self._anchor: PicturePoint | None = None
        self._is_moving = False

    def show(self, grid: Grid) -> None:
        """The grid as it was read, unless the player has taken hold of the box again."""
        if self._anchor is None:
            self.grid = grid

    # The mouse, in the picture's pixels

    def press(self, x: float, y: float) -> None:
        """A corner resizes the box, its inside moves it, and anywhere else starts a new one."""
        left, top, right, bottom = self.grid.box
        self._before, self._anchor = self.grid, (x, y)
        self._is_moving = left < x < right and top < y < bottom
        for corner_x, corner_y in product((left, right), (top, bottom)):
            if max(abs(x - corner_x), abs(y - corner_y)) * self._picture_view.zoom < _GRIP:
                self._anchor = left + right - corner_x, top + bottom - corner_y
                self._is_moving = False

    def drag(self, x: float, y: float) -> None:
        if self._anchor is None:
            return
        (width, height), (from_x, from_y) = self._picture_view.picture.size, self._anchor
        if self._is_moving:
            self._try(self._before.moved(x - from_x, y - from_y))
        else:
            left, right = sorted(min(max(edge, 0), width) for edge in (x, from_x))
            top, bottom = sorted(min(max(edge, 0), height) for edge in (y, from_y))
            self._try(self.grid.with_box(left, top, right, bottom))

    def release(self) -> None:
        if self._anchor and self.grid != self._before:
            self._change(self.grid, not self._is_moving)
        self._anchor = None

    # Keys and buttons

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {}
        for symbol, way in () if has_focus else ARROWS.items():
            keys[symbol] = partial(self._nudge, *way, resizing=False)
            keys[Chord(symbol, shift=True)] = partial(self._nudge, *way, resizing=True)
        return keys

    @property
    def advice(self) -> str:
        return tr("Drag the box or its corners. Arrow keys move it, and resize it with Shift.")

    def paint_marks(self, ui: Canvas, picture_view: PictureView) -> None:
        box, rows, columns = picture_view.box_of(self.grid.box), self.grid.rows, self.grid.columns
        for row in range(rows + 1):
            ui.plate(around(box.centre[0], box.y + box.height * row / rows, box.width, 2), _LINE)
        for column in range(columns + 1):
            x = box.x + box.width * column / columns
            ui.plate(around(x, box.centre[1], 2, box.height), _LINE)
        for x, y in product((box.x, box.right), (box.y, box.bottom)):
            ui.plate(around(x, y, _GRIP, _GRIP), _HANDLE)

    def paint_tools(self, ui: Canvas, room: Box) -> None:
        rows, columns, note, *edges = room.rows(7, 6)
        _counter(ui, rows, tr("Rows"), self.grid.rows, lambda by: self._divide(by, 0))
        _counter(ui, columns, tr("Columns"), self.grid.columns, lambda by: self._divide(0, by))
        ui.text(tr("Add or drop a line of cells"), note.moved(0, 4), 16, theme.SOFT_INK)
        names = tr("At the top"), tr("At the bottom"), tr("On the left"), tr("On the right")
        for side, (box, name) in enumerate(zip(edges, names, strict=True)):
            _counter(ui, box, name, None, partial(self._grow, side))

    def _divide(self, rows: int, columns: int) -> None:
        self._set(
            self.grid._replace(rows=self.grid.rows + rows, columns=self.grid.columns + columns)
        )

    def _grow(self, side: int, by: int) -> None:
        top, bottom, left, right = (by * (side == index) for index in range(4))
        last = self.grid.rows + bottom, self.grid.columns + right
        self._set(self.grid.spanning((1 - top, 1 - left), last))

    def _nudge(self, dx: int, dy: int, resizing: bool) -> None:
        grid, step = self.grid, max(2 / self._picture_view.zoom, 1)
        resized = grid._replace(right=grid.right + dx * step, bottom=grid.bottom + dy * step)
        self._set(resized if resizing else grid.moved(dx * step, dy * step))

    def _set(self, grid: Grid) -> None:
        if self._try(grid):
            self._change(grid, False)

    def _try(self, grid: Grid) -> bool:
        """Take a grid on, unless it is too fine or reaches more than a cell beyond the picture."""
        if not (0 < grid.rows <= MAX_ROWS and 0 < grid.columns <= MAX_COLUMNS):
            return False
        (across, down), (width, height) = grid.cell_size, self._picture_view.picture.size
        fits_across = max(-grid.left, grid.right - width) <= min(across, width / 4)
        fits_down = max(-grid.top, grid.bottom - height) <= min(down, height / 4)
        if fits_across and fits_down and min(across, down) >= SMALLEST_CELL:
            self.grid = grid
        return self.grid == grid


def _counter(
    ui: Canvas, row: Box, name: str, value: int | None, step: Callable[[int], object]
) -> None:
    """Less on the left, and more on the right."""
    box, words = row.cut_right(136, 6)
    ui.text(name, words, 17, align=0)
    control = Control(
        box, name, lambda: step(1), lambda at: step(-1 if at < 0.5 else 1), adjust=step
    )
    state = ui.register(control)
    widgets.focus_ring(ui, box, state, 12)
    ui.plate(box, theme.Surface(theme.WHITE, 12, theme.CORAL if state.hovered else theme.CARAMEL))
    for text, spot in zip(("-", str(value or ""), "+"), box.columns(3), strict=True):
        ui.text(text, spot, 20)
