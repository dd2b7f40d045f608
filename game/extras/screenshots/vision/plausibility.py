"""Telling a board from other things that repeat: print, icons, brickwork and wallpaper."""

from itertools import product

import numpy as np

from game.engine.cells import MAX_COLUMNS, MAX_ROWS
from game.extras.screenshots.vision.cells import Cells
from game.extras.screenshots.vision.frames import Frames
from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.survey import firsts
from game.extras.screenshots.vision.tiles import Tiles

_FAINTEST_OUTLINE = 0.25
_FAINT_DRAWING = 6
_LONGEST_PERIOD = 4


def merit(cells: Cells, groups: list[Array]) -> float:
    """Of the twins in one lattice, against those in another. It is 0 if they make no board."""
    sizes = np.array(list(map(len, groups)))
    if len(groups) < 2 or _is_one_pattern(sizes):
        return 0
    twinned = np.concatenate(groups)
    odd = np.mean(sizes % 2)
    # Whole tiles share an outline. Parts of tiles do not, and nor do windows or roof tiles.
    outline = Frames(cells, firsts(groups)).usual_outline
    is_thin = len(twinned) < 0.15 * cells.within(twinned).sum()
    is_faint = np.median(cells.detail[twinned]) < _FAINT_DRAWING
    if (
        (outline < _FAINTEST_OUTLINE and (odd > 0.15 or is_faint or is_thin))
        or _is_print(sizes)
        or _repeats(cells, groups)
    ):
        return 0
    # Half tiles have twins too, so it is their drawing that counts, not their number.
    drawing = cells.detail[twinned].sum() * cells.lattice.pitch.prod() ** 0.75
    variety = (len(twinned) - sizes.max()) / (len(twinned) + 8)
    wholeness = 0.15 + max(outline, 0)
    # A thin strip of twins is more likely a desktop's icons, or a toolbar.
    breadth = min(*map(len, cells.span(twinned)), 4)
    return float(
        drawing * variety * wholeness * breadth * (1.1 - odd) * (1.05 - _kinship(cells, groups))
    )


def is_convincing(cells: Cells, groups: list[Array]) -> bool:
    """Whether there is little point in looking further."""
    even = sum(len(group) % 2 == 0 for group in groups)
    return even >= max(6, 0.8 * len(groups)) and _kinship(cells, groups) < 0.3


def is_meagre(groups: list[Array]) -> bool:
    """Whether there are few twins, apart from those of one pattern."""
    sizes = np.array([0, *map(len, groups)])
    return bool(
        sizes.sum() < 24
        or _is_one_pattern(sizes)
        or (len(groups) > 4 and sizes.max() > sizes.sum() / 3)
    )


def is_a_board(tiles: Tiles) -> bool:
    if len(set(tiles.kinds[tiles.twinned]) - {0}) < 2:
        return False
    rows, columns = tiles.cells.span(tiles.kinds > 0)
    fits = len(rows) <= MAX_ROWS and len(columns) <= MAX_COLUMNS
    sizes = tiles.sizes
    is_paired = len(tiles.twinned) >= 0.6 * sizes.sum() and (sizes % 2).mean() < 0.4
    is_guesswork = len(tiles.doubts) > max(0.6 * sizes.sum(), 4)
    is_faint = tiles.usual_detail < _FAINT_DRAWING
    is_vague = is_faint or len(tiles.doubts) > len(tiles.twinned) / 5
    is_scenery = is_vague and tiles.frames.usual_outline < 1.8 * _FAINTEST_OUTLINE
    # A desktop has a few icons that occur twice, among others that do not.
    is_loose = (sizes % 2).sum() > 1 or len(sizes) < 4 or len(tiles.doubts) > 6
    is_icons = sizes.sum() < 20 and len(tiles.doubts) >= min(len(sizes), 3) and is_loose
    return bool(
        fits
        and is_paired
        and not (is_guesswork or is_scenery or is_icons or _is_one_pattern(sizes))
    )


def _is_one_pattern(sizes: Array) -> bool:
    return bool(sizes.max() > max(0.6 * sizes.sum(), 20))


def _is_print(sizes: Array) -> bool:
    """Letters come in odd numbers as often as even, and a few are far commoner than the rest."""
    is_uneven = sizes.max() > 0.25 * sizes.sum() or np.mean(sizes % 2) > 0.3
    is_chinese = len(sizes) > 80 and np.mean(sizes % 2) > 0.15
    return bool(
        len(sizes) > 20 and (is_uneven or is_chinese) and sizes.max() > 3 * np.median(sizes)
    )


def _kinship(cells: Cells, groups: list[Array]) -> float:
    """How often twins have twins for neighbours, as the halves of tiles have."""
    kinds = _table(cells, groups)
    these = np.concatenate([group[1:] for group in groups])
    those = np.concatenate([group[:-1] for group in groups])
    shares = []
    for axis in (0, 1):
        before, after = (np.roll(kinds, step, axis).ravel() for step in (1, -1))
        shares.append(
            np.mean(sum((k[these] == k[those]) & (k[these] > 0) for k in (before, after)))
        )
    return min(float(max(shares)), 1)


def _table(cells: Cells, groups: list[Array]) -> Array:
    kinds = np.zeros(len(cells), int)
    for kind, group in enumerate(groups, 1):
        kinds[group] = kind
    return kinds.reshape(cells.lattice.rows, cells.lattice.columns)


def _repeats(cells: Cells, groups: list[Array]) -> bool:
    """A wallpaper is the same a few cells further on. A board has been shuffled."""
    kinds = _table(cells, groups)
    for step in product(range(_LONGEST_PERIOD + 1), range(-_LONGEST_PERIOD, _LONGEST_PERIOD + 1)):
        moved = np.roll(kinds, step, (0, 1))
        both = (kinds > 0) & (moved > 0)
        is_tested = step > (0, 0) and both.sum() > max(40, 0.6 * (kinds > 0).sum())
        if is_tested and (kinds == moved)[both].mean() > 0.9:
            return True
    return False
