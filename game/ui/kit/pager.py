"""A long list, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.i18n import tr
from game.ui.kit import widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas

T = TypeVar("T")


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def paint(
        self, ui: Canvas, room: Box, items: Sequence[T], per_page: int
    ) -> tuple[Box, Sequence[T]]:
        """Put a stepper under the room, if one is needed. Returns the room left and its items."""
        count = -(-len(items) // per_page)
        page = min(self.page, count - 1)
        if count > 1:
            row, room = room.cut_bottom(46, 10)
            pages = {number: f"{number + 1} / {count}" for number in range(count)}
            turn = partial(setattr, self, "page")
            widgets.stepper(ui, row.middle(240, row.height), tr("Page"), pages, page, turn)
        return room, items[page * per_page : (page + 1) * per_page]
