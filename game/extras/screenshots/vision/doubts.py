"""Answers that a person should check, beyond those doubted as they were made."""

from collections import Counter

import numpy as np

from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.resemblance import SAME_DRAWING, resemblance
from game.extras.screenshots.vision.survey import is_too_common
from game.extras.screenshots.vision.tiles import Tiles

_MOST_LEFTOVERS = 250


def doubt_strangers(tiles: Tiles, groups: list[Array]) -> None:
    """Where tiles share a frame, a kind without it may be a wall or an ornament."""
    for group in groups:
        is_faint = tiles.cells.detail[group].mean() < 0.35 * tiles.usual_detail
        if tiles.frames.is_missing(group) or (is_faint and tiles.frames.fit[group].mean() < 0.8):
            tiles.doubts.update(group.tolist())
        elif is_too_common(group, groups):
            tiles.doubts.add(int(group[0]))


def doubt_scenery(tiles: Tiles, dropped: list[Array]) -> None:
    """Twins on the board may be faintly drawn tiles, unless they clearly lack the frame."""
    is_open = tiles.cells.within(tiles.twinned) & (tiles.kinds == 0)
    for group in dropped:
        if is_open[group].all() and not tiles.frames.is_missing(group):
            tiles.doubts.update(group[:2].tolist())


def doubt_leftovers(tiles: Tiles) -> None:
    """A bold drawing on the board that was taken for no tile may be one all the same."""
    cells, is_tile = tiles.cells, tiles.kinds > 0
    is_free = ~is_tile & ~tiles.backdrop & tiles.near_the_board()
    is_free &= cells.detail > 0.4 * tiles.usual_detail
    if tiles.doubts or not len(free := np.flatnonzero(is_free)[:_MOST_LEFTOVERS]):
        return
    mutual = resemblance(cells, free, free)
    np.fill_diagonal(mutual, 0)
    is_inside = cells.within(is_tile)[free] | tiles.whole
    # Buttons beside the board have twins too, but in their own row or column.
    rows, columns = cells.rows[free], cells.columns[free]
    is_scattered = (rows[:, None] != rows) & (columns[:, None] != columns)
    is_suspect = is_inside | ((mutual > SAME_DRAWING) & is_scattered).any(1)
    suspects = free[is_suspect]
    tiles.doubts.update(suspects[np.argsort(-cells.detail[suspects])[:2]].tolist())


def doubt_odd_kinds(tiles: Tiles) -> None:
    for kind, count in Counter(tiles.kinds.tolist()).items():
        if kind and count % 2:
            members = set(np.flatnonzero(tiles.kinds == kind).tolist())
            if not members & tiles.doubts:
                tiles.doubts |= members
