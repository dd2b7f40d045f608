"""One search at one of its steps: the states on the board, and its queue or its stack."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, product

import arcade

from game.drawing.marks import PATH_COLOUR, arrowhead, turns_text
from game.engine import Board, Cell
from game.engine.cells import EMPTY, WALL, Path
from game.engine.matchers import SearchTrace
from game.engine.matching.walking import HEADINGS, Heading, Walk
from game.i18n import N_, tr
from game.ui.board import tile_art
from game.ui.kit import theme
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.pictures import by_size, texture_of
from game.ui.kit.theme import Colour, Surface

_TITLES = {"breadth-first": N_("Breadth-first"), "depth-first": N_("Depth-first")}
_LIST_ROWS, _LIST_COLUMNS = 2, 6
_MARGIN = 18  # For the numbers of the rows and columns.


class PathPanel:
    def __init__(
        self, name: str, board: Board, picked: tuple[Cell, ...], trace: SearchTrace | None, at: int
    ) -> None:
        """`at` counts the states that have been taken up, and may lie beyond the last."""
        self._name, self._board, self._picked = name, board, picked
        self._has_queue = name == "breadth-first"
        self._visited = trace.visited[:at] if trace else []
        self._waiting = trace.waiting[len(self._visited) - 1] if trace and self._visited else ()
        self._is_done = trace is not None and at >= len(trace.visited)
        # Depth-first search goes on after its first path, and may find a better one.
        arrivals = [walk for walk in self._visited if walk.cell in picked[1:]]
        self._path = arrivals[-1].path if arrivals else None
        if self._is_done and not self._has_queue:
            self._waiting = ()
        self._corner = Box(0, 0, 1, 1)

    def paint(self, ui: Canvas, box: Box, use: Callable[[Cell], object]) -> None:
        ui.plate(box, theme.PANEL._replace(radius=18, lip=5))
        heading, room = box.cut_bottom(5)[1].inset(12, 8).cut_top(32)
        ui.text(tr(_TITLES[self._name]), heading, 22, align=0)
        count, label = heading.cut_right(46, 4)
        ui.text(tr("States visited"), label, 15, theme.SOFT_INK, align=1)
        ui.figure(str(len(self._visited)), count, 22, align=1)
        waiting, room = room.cut_bottom(98, 2)
        status, room = room.cut_bottom(28, 2)
        self._paint_board(ui, room.cut_top(_MARGIN)[1].inset(_MARGIN, 0), use)
        self._paint_search(ui)
        ui.text(self._status(), status, 17, theme.JADE if self._path else theme.INK)
        self._paint_waiting(ui, waiting)

    def _status(self) -> str:
        if self._path and self._is_done:
            return tr("Joined: {turns}", turns=turns_text(len(self._path) - 2))
        if self._is_done:
            return tr("Nothing is left to try: there is no path")
        if self._path:
            return tr("It has a path, and looks on for a better one")
        if not self._visited:
            return ""
        walk = self._visited[-1]
        return tr(
            "At {cell}, heading {heading}: {turns}",
            cell=list(walk.cell),
            heading=tr(HEADINGS[walk.heading]),
            turns=turns_text(walk.turns),
        )

    def _box_of(self, cell: Cell) -> Box:
        return self._corner.moved(cell[1] * self._corner.width, cell[0] * self._corner.height)

    def _paint_board(self, ui: Canvas, room: Box, use: Callable[[Cell], object]) -> None:
        board, tray = self._board, theme.tray(ui.look.scenery)
        rows, columns = board.rows + 2, board.columns + 2
        width = min(room.width / columns, room.height / rows / tile_art.TILE_SHAPE, 72)
        size = tile_art.tile_size(max(int(width * ui.scale), 4))
        width, height = size[0] / ui.scale, size[1] / ui.scale
        whole = room.middle(columns * width, rows * height)
        self._corner = Box(whole.x, whole.y, width, height)
        ring = theme.mix(tray.fill, theme.NIGHT, 0.3) if board.rules.outside else theme.SAND
        ui.plate(whole, Surface(ring, 12))
        ui.plate(whole.inset(width - 2, height - 2), Surface(tray.fill, 8))
        faces = tile_art.face_numbers(board, ui.look.tile_set, exact=True)
        for cell in product(range(1, rows - 1), range(1, columns - 1)):
            box, kind = self._box_of(cell), board[cell]
            if kind == EMPTY:
                ui.plate(box.inset(1.5), Surface(theme.mix(tray.fill, theme.WHITE, 0.1), 5))
            elif kind == WALL:
                ui.texture(tile_art.wall(ui.look.scenery, *size, False), *box.centre)
            else:
                ui.texture(tile_art.tile_in(ui.look, faces[kind], *size), *box.centre)
            name = f"{self._name} {list(cell)}"
            state = ui.register(Control(box.inset(0.1), name, partial(use, cell)))
            if state.hovered or state.focused:
                self._outline(ui, box, theme.WHITE)
        self._paint_numbers(ui)

    def _paint_numbers(self, ui: Canvas) -> None:
        for row in range(self._board.rows + 2):
            box = self._box_of((row, 0))
            spot = around(box.x - _MARGIN * 0.7, box.centre[1], _MARGIN + 4, _MARGIN)
            ui.text(str(row), spot, 12, theme.SOFT_INK)
        for column in range(self._board.columns + 2):
            box = self._box_of((0, column))
            spot = around(box.centre[0], box.y - _MARGIN * 0.7, _MARGIN + 4, _MARGIN)
            ui.text(str(column), spot, 12, theme.SOFT_INK)

    def _paint_search(self, ui: Canvas) -> None:
        if self._path:
            self._paint_line(ui, self._path, PATH_COLOUR, 0.16)
        if self._visited and not self._is_done:
            self._paint_line(ui, self._visited[-1].path, theme.WHITE, 0.07)
            self._outline(ui, self._box_of(self._visited[-1].cell), theme.WHITE)
        queued = self._waiting if self._has_queue else ()
        for walks, is_hollow in (queued, True), (self._visited, False):
            for walk in {walk.state: walk for walk in walks}.values():
                self._paint_arrow(ui, walk, is_hollow)
        for cell, letter in zip(self._picked, "AB", strict=False):
            box = self._box_of(cell)
            self._outline(ui, box, PATH_COLOUR)
            badge = around(box.x + 3, box.y + 3, 22, 22)
            ui.plate(badge, Surface(theme.NIGHT, 11, edge=theme.WHITE, edge_width=1.5))
            ui.text(letter, badge.inset(3), 13, theme.WHITE)

    def _paint_line(self, ui: Canvas, path: Path, colour: Colour, share: float) -> None:
        thickness = max(self._corner.width * share, 2)
        for leg in pairwise(path):
            (left, top), (right, bottom) = (self._box_of(cell).centre for cell in sorted(leg))
            line = Box(left, top, right - left, bottom - top).inset(-thickness / 2)
            ui.plate(line, Surface(colour, thickness / 2))

    def _paint_arrow(self, ui: Canvas, walk: Walk, is_hollow: bool) -> None:
        box, (down, right) = self._box_of(walk.cell), walk.heading
        art = _arrow(walk.heading, walk.turns, ui.px(box.width * 0.34), is_hollow)
        ui.texture(art, *box.moved(right * box.width * 0.29, down * box.height * 0.28).centre)

    def _outline(self, ui: Canvas, box: Box, colour: Colour) -> None:
        ui.texture(tile_art.frame(ui.px(box.width), ui.px(box.height), colour), *box.centre)

    def _paint_waiting(self, ui: Canvas, box: Box) -> None:
        """The end at which states are taken comes first."""
        walks = self._waiting if self._has_queue else self._waiting[::-1]
        title, box = box.cut_top(22, 2)
        caption = tr("Queue, front first") if self._has_queue else tr("Stack, top first")
        ui.text(caption, title, 15, theme.SOFT_INK, align=0)
        ui.figure(str(len(walks)), title, 16, align=1)
        ui.plate(box, theme.WELL)
        spots = box.inset(5).grid(_LIST_ROWS, _LIST_COLUMNS, 4)
        if len(walks) > len(spots):
            ui.figure(f"+{len(walks) - len(spots) + 1}", spots.pop(), 16, theme.SOFT_INK)
        for walk, spot in zip(walks, spots, strict=False):
            ui.plate(spot, Surface(theme.tray(ui.look.scenery).fill, 8))
            arrow, words = spot.inset(4, 0).cut_right(16)
            ui.figure(f"{walk.cell[0]},{walk.cell[1]}", words, 16, theme.CREAM)
            ui.texture(_arrow(walk.heading, walk.turns, ui.px(16), False), *arrow.centre)


def paint_key(ui: Canvas, box: Box, most_turns: int) -> None:
    """What the arrows' colours and shapes mean."""
    for turns, spot in enumerate(box.columns(most_turns + 1)):
        arrow, words = spot.cut_left(20, 3)
        ui.texture(_arrow((0, 1), turns, ui.px(20), False), *arrow.centre)
        ui.text(turns_text(turns), words.cut_right(8)[1], 15, align=0)


@by_size(80)
def _arrow(heading: Heading, turns: int, side: int, is_hollow: bool) -> arcade.Texture:
    return texture_of(arrowhead(heading, turns, side, is_hollow))
