"""Breadth-first and depth-first search side by side, on a board that the student can change."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

from game.engine import Board, Cell
from game.engine.cells import EMPTY
from game.engine.matchers import SEARCHES, SearchTrace, trace_search
from game.engine.rules import TURNS
from game.i18n import N_, tr, tr_count
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars
from game.ui.screens.parts.form import translated
from game.ui.screens.watching.path_panel import PathPanel, paint_key
from game.ui.screens.watching.stepping import Stepper

_EXAMPLE = Board(
    ((2, 3, 4, 0, 5, 2), (4, 1, 0, 0, 0, 6), (3, 0, 5, 0, 6, 7), (7, 0, 8, 0, 1, 8)),
)
_MOST_ROWS, _MOST_COLUMNS = 12, 18
"""On a larger board the arrows would be too small to see."""
_STEPS_PER_SECOND = 3
_TWINS_TRIED = 8
_CLICKS = {"pick": N_("Pick two tiles"), "edit": N_("Add or remove tiles")}


class PathSearch(Screen):
    def __init__(self, app: Navigator, board: Board | None = None) -> None:
        super().__init__(app)
        if not board or board.rows > _MOST_ROWS or board.columns > _MOST_COLUMNS:
            board = _EXAMPLE
        self.board = Board(board.grid, board.rules)  # Special tiles make no difference to a path.
        self.picked = _pair_to_show(self.board)
        self.click_does = "pick"
        self.stepper = Stepper(_STEPS_PER_SECOND)
        self.traces: dict[str, SearchTrace] = {}
        self._search()

    def _search(self) -> None:
        self.traces = {}
        if len(self.picked) == 2:
            a, b = self.picked
            self.traces = {name: trace_search(name, self.board, a, b, True) for name in SEARCHES}
        self.stepper.restart(max((len(one.visited) for one in self.traces.values()), default=0))

    def _use(self, cell: Cell) -> None:
        if self.click_does == "edit":
            self._add_or_remove(cell)
        elif self.board[cell] > EMPTY:
            self._pick(cell)

    def _pick(self, cell: Cell) -> None:
        if len(self.picked) == 1 and cell not in self.picked:
            self.picked = *self.picked, cell
            self.board = _with_cell(self.board, cell, self.board[self.picked[0]])
        else:
            self.picked = (cell,)
        self._search()
        self.stepper.pace.paused = not self.traces

    def _add_or_remove(self, cell: Cell) -> None:
        pair_kinds = {self.board[one] for one in self.picked}
        others = sorted(self.board.kind_counts.keys() - pair_kinds) or [max({0, *pair_kinds}) + 1]
        kind = EMPTY if self.board[cell] else others[sum(cell) % len(others)]
        self.picked = tuple(one for one in self.picked if one != cell)
        self._change(_with_cell(self.board, cell, kind))

    def _change_rules(self, name: str, value: Any) -> None:
        self._change(Board(self.board.grid, replace(self.board.rules, **{name: value})))

    def _change(self, board: Board) -> None:
        """Go to the end of the searches, where the difference shows."""
        self.board = board
        self._search()
        self.stepper.seek(self.stepper.last)

    def advance(self, seconds: float) -> None:
        self.stepper.advance(seconds)

    @property
    def rest(self) -> float:
        return 0 if self.stepper.is_playing else super().rest

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return self.stepper.shortcuts(has_focus)

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        bar, room = bars.frame(self, ui, self.stepper.tools())
        key, words = bars.chip(ui, bar).cut_right(100 * (self.board.rules.turns + 1), bars.GAP)
        ui.text(self._instruction(), words, 18, align=0)
        paint_key(ui, key, self.board.rules.turns)
        controls, room = Box(*room[:3], room.height + 30).cut_bottom(56, bars.GAP)
        self._paint_controls(ui, controls)
        for name, box in zip(SEARCHES, room.columns(len(SEARCHES), bars.GAP), strict=True):
            panel = PathPanel(name, self.board, self.picked, self.traces.get(name), self.stepper.at)
            panel.paint(ui, box, self._use)

    def _instruction(self) -> str:
        if self.click_does == "edit":
            return tr("Click a tile to remove it, or an empty cell to add one.")
        if not self.picked:
            return tr("Pick tile A.")
        if len(self.picked) == 1:
            return tr("Now pick B. Any tile will do: it becomes A's twin.")
        if self.stepper.at == 0:
            return tr("Can A reach B? Press Play or Step, or pick two other tiles.")
        return tr("Each arrow is a state: a cell and a heading. Hollow ones are in the queue.")

    def _paint_controls(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.CHIP)
        clicks, rest = box.cut_bottom(4)[1].inset(8, 6).cut_left(350, 10)
        widgets.tabs(
            ui, clicks, translated(_CLICKS), self.click_does, partial(setattr, self, "click_does")
        )
        rules = self.board.rules
        turns = {count: tr_count("{count} turn", "{count} turns", count) for count in TURNS}
        outside = {True: tr("outside allowed"), False: tr("no outside")}
        spot, rest = rest.cut_left(190, 10)
        widgets.stepper(ui, spot, "turns", turns, rules.turns, partial(self._change_rules, "turns"))
        spot, rest = rest.cut_left(210, 10)
        choose = partial(self._change_rules, "outside")
        widgets.stepper(ui, spot, "outside", outside, rules.outside, choose)
        self.stepper.slider(ui, rest)


def _pair_to_show(board: Board) -> tuple[Cell, ...]:
    """A legal pair with many turns. Without one, any two tiles of a kind."""
    groups = (cells for _, cells in sorted(board.position().cells_by_kind().items()))
    twins = (pair for cells in groups for pair in combinations(cells[:_TWINS_TRIED], 2))
    return max(twins, key=lambda pair: len(board.path(*pair) or ()), default=())


def _with_cell(board: Board, cell: Cell, kind: int) -> Board:
    grid = [list(row) for row in board.grid]
    grid[cell[0] - 1][cell[1] - 1] = kind
    return Board(grid, board.rules)
