"""What is known so far of the tiles in some cells."""

import numpy as np

from game.extras.screenshots.vision.cells import Cells
from game.extras.screenshots.vision.frames import Frames
from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.survey import firsts


class Tiles:
    """`kinds` has a number for each cell, 0 if it is empty. `whole`: all cells are the board's."""

    def __init__(
        self, cells: Cells, groups: list[Array], whole: bool, backdrop: Array, is_plain: Array
    ) -> None:
        self.cells, self.whole, self.backdrop, self.is_plain = cells, whole, backdrop, is_plain
        self.kinds = np.zeros(len(cells), int)
        for kind, group in enumerate(groups, 1):
            self.kinds[group] = kind
        self.doubts: set[int] = set()
        self.twinned = np.concatenate(groups)
        """The tiles that were found by their twins alone."""
        self.usual_detail = float(np.median(cells.detail[self.twinned]))
        self.frames = Frames(cells, firsts(groups))

    @property
    def sizes(self) -> Array:
        """How many tiles each kind has."""
        return np.unique(self.kinds[self.kinds > 0], return_counts=True)[1]

    def groups(self) -> list[Array]:
        return [np.flatnonzero(self.kinds == k) for k in np.unique(self.kinds[self.kinds > 0])]

    def near_the_board(self) -> Array:
        return self.cells.in_picture if self.whole else self.cells.within(self.twinned, 2)
