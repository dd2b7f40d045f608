"""The parts of a screen that take input, and which is hovered, pressed or focused."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.kit.box import Box
from game.ui.kit.editing import Editing


class TextField(NamedTuple):
    """`index_at` gives the place in the text that lies a share of the way along the control."""

    text: str
    change: Callable[[str], object]
    longest: int
    index_at: Callable[[float], int]
    starts_selected: bool


class Control(NamedTuple):
    """`click` and `drag` get how far along the box the pointer is, from 0 to 1.

    `adjust` gets -1 or 1 from the arrow keys.
    """

    box: Box
    name: str
    activate: Callable[[], object] | None = None
    click: Callable[[float], object] | None = None
    drag: Callable[[float], object] | None = None
    adjust: Callable[[int], object] | None = None
    field: TextField | None = None
    is_default: bool = False


class State(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool


@dataclass
class FocusState:
    """Indexes into the controls. `selection` is an anchor and a caret; None selects all."""

    hovered: int | None = None
    pressed: int | None = None
    focused: int | None = None
    selection: tuple[int, int] | None = None

    def editing(self, text: str) -> Editing:
        anchor, caret = self.selection or (0, len(text))
        return Editing(text, min(anchor, len(text)), min(caret, len(text)))


class Controls(list[Control]):
    """The controls of the top layer, in the order in which they were painted."""

    def get(self, index: int | None) -> Control | None:
        return self[index] if index is not None and index < len(self) else None

    def at(self, x: float, y: float) -> int | None:
        return max(
            (i for i, control in enumerate(self) if control.box.contains(x, y)), default=None
        )

    @property
    def default(self) -> int | None:
        return next((index for index, control in enumerate(self) if control.is_default), None)

    def towards(self, start: int | None, dx: int, dy: int) -> int:
        """The nearest control in a direction, preferring one in line with `start`."""
        here = self.get(start)
        if start is None or here is None:
            return self.default or 0
        (x, y), origin = here.box.centre, here.box
        costs = {}
        for index, (box, *_) in enumerate(self):
            gap_x = max(box.x - origin.right, origin.x - box.right, 0)
            gap_y = max(box.y - origin.bottom, origin.y - box.bottom, 0)
            ahead = (box.centre[0] - x) * dx + (box.centre[1] - y) * dy
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if ahead > 0 and along > 0:
                costs[index] = along + 4 * aside + math.dist(box.centre, (x, y)) / 100
        # With none that way, up and down go to the previous and the next control.
        return min(costs, key=costs.__getitem__, default=(start + dy) % len(self))
