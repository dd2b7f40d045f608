"""Brushes, symmetry and undo."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from game.engine import Board, Cell
from game.engine.cells import EMPTY, WALL
from game.engine.specials import Bomb, Crate, Hidden, Ice, Key, Lock, Special, Stack
from game.extras.editor.design import DEALT, CellContent, Design
from game.i18n import N_

_HIGHEST_STACK = 3
_MOST_UNDOS = 1_000


class BrushType(Enum):
    DEALT = N_("Any tile")
    EXACT = N_("Exact tile")
    ERASE = N_("Erase")
    WALL = N_("Wall")
    CRATE = N_("Crate")
    ICE = N_("Ice")
    KEY = N_("Key")
    LOCK = N_("Lock")
    BOMB = N_("Bomb")
    STACK = N_("Stack")
    HIDDEN = N_("Face down")
    PLAIN = N_("No mark")


class Symmetry(Enum):
    NONE = N_("No symmetry")
    SIDEWAYS = N_("Mirror left and right")
    UPRIGHT = N_("Mirror up and down")
    BOTH = N_("Mirror both ways")
    TURNED = N_("Half-turn symmetry")

    def images(self, cell: Cell, size: tuple[int, int]) -> set[Cell]:
        """The cell, and those that are painted with it."""
        row, column = cell
        far_row, far_column = size[0] + 1 - row, size[1] + 1 - column
        others = {
            Symmetry.SIDEWAYS: [(row, far_column)],
            Symmetry.UPRIGHT: [(far_row, column)],
            Symmetry.BOTH: [(row, far_column), (far_row, column), (far_row, far_column)],
            Symmetry.TURNED: [(far_row, far_column)],
        }
        return {cell, *others.get(self, ())}


_MARKS: dict[BrushType, Special] = {
    BrushType.ICE: Ice(),
    BrushType.KEY: Key(),
    BrushType.LOCK: Lock(),
    BrushType.HIDDEN: Hidden(),
}


class Brush(NamedTuple):
    """`setting` is the kind of an exact tile or of a stack's new top, or a bomb's fuse."""

    tool: BrushType
    setting: int = DEALT

    def over(self, old: CellContent) -> CellContent:
        """A mark keeps the tile that is there, or else brings one for the dealer to choose."""
        kind = old.kind if old.kinds else DEALT
        match self.tool:
            case BrushType.DEALT:
                return CellContent(DEALT)
            case BrushType.EXACT:
                return CellContent(self.setting)
            case BrushType.ERASE:
                return CellContent(EMPTY)
            case BrushType.WALL:
                return CellContent(WALL)
            case BrushType.CRATE:
                return CellContent(WALL, Crate())
            case BrushType.BOMB:
                return CellContent(kind, Bomb(self.setting))
            case BrushType.STACK if len(old.kinds) < _HIGHEST_STACK:
                return CellContent(self.setting, Stack(old.kinds or (DEALT,)))
            case BrushType.STACK:
                return CellContent(old.kinds[-1])
            case BrushType.PLAIN:
                return CellContent(old.kind) if old.kinds else old
        return CellContent(kind, _MARKS[self.tool])


class Draft:
    """A level being edited. Changes of one `gesture`, such as a drag, are undone together."""

    def __init__(self, design: Design, earlier: Sequence[Design] = ()) -> None:
        """Undo goes back through the `earlier` designs, the last first."""
        self._designs, self._now = [*earlier, design], len(earlier)
        self._gesture = ""
        self._stroked: set[Cell] = set()

    @property
    def design(self) -> Design:
        return self._designs[self._now]

    @property
    def earlier(self) -> list[Design]:
        return self._designs[: self._now]

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now < len(self._designs) - 1

    def change(self, design: Design, gesture: str = "") -> None:
        if design != self.design:
            goes_on = bool(gesture) and gesture == self._gesture
            self._designs = [*self._designs[: self._now + (not goes_on)][-_MOST_UNDOS:], design]
            self._now, self._gesture = len(self._designs) - 1, gesture

    def paint(self, cells: Iterable[Cell], brush: Brush, symmetry: Symmetry) -> None:
        """Until the gesture ends no cell is painted twice, or a drag would pile up stacks."""
        design, contents = self.design, self.design.contents
        images = {image for cell in cells for image in symmetry.images(cell, design.size)}
        if fresh := (images & contents.keys()) - self._stroked:
            self._stroked |= fresh
            self.change(design.with_contents({c: brush.over(contents[c]) for c in fresh}), "stroke")

    def end_gesture(self) -> None:
        self._gesture, self._stroked = "", set()

    def undo(self) -> None:
        self.end_gesture()
        self._now -= self.can_undo

    def redo(self) -> None:
        self.end_gesture()
        self._now += self.can_redo


def with_kinds_of(design: Design, dealt: Board) -> Design:
    """With every tile exact. A lock that has no key yet is kept, though a board drops it."""
    contents, specials = design.contents, dealt.specials
    return design.with_contents(
        {
            cell: CellContent(kind, specials.get(cell, contents[cell].special))
            for cell, kind in dealt.tiles.items()
        }
    )


def cells_between(a: Cell, b: Cell) -> list[Cell]:
    """The cells on the line from a to b, which a quick drag would skip."""
    steps = max(abs(b[0] - a[0]), abs(b[1] - a[1]), 1)
    return [
        (a[0] + round((b[0] - a[0]) * step / steps), a[1] + round((b[1] - a[1]) * step / steps))
        for step in range(steps + 1)
    ]
