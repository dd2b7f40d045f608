"""Which cells hold tiles, and of which kinds: first the twins, then all that they leave."""

import numpy as np

from game.extras.screenshots.vision import doubts, highlights_and_blanks, unmatched_tiles
from game.extras.screenshots.vision.cells import Cells
from game.extras.screenshots.vision.frames import Frames
from game.extras.screenshots.vision.kinds import grouped
from game.extras.screenshots.vision.likeness import FaceDistances, SolidFaces
from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.see_through import OTHER_GROUND, SeeThroughFaces, ground_apart
from game.extras.screenshots.vision.survey import firsts, survey
from game.extras.screenshots.vision.tiles import Tiles

_FEWEST_TO_BE_SURE = 12
_MOST_CHECKED = 16


def best_tiles(cells: Cells, whole: bool, is_see_through: bool) -> Tiles | None:
    """Where the ground may show through the tiles, they are compared in two ways.

    The result that leaves less to doubt is chosen. It is never sure if the other one differs.
    """
    solid = _sort_tiles(cells, whole, SolidFaces)
    if not is_see_through:
        return solid
    clear = _sort_tiles(cells, whole, SeeThroughFaces)
    if solid is None or clear is None:
        return solid or clear
    lead = _clarity(clear) - _clarity(solid) - 4 * _confusions(clear, solid)
    # Frames that are all of one colour speak for solid tiles.
    needed = -1 if solid.frames.usual_tint > 3 else 3
    best, other = (clear, solid) if lead >= needed else (solid, clear)
    if not best.doubts:
        disputed = np.flatnonzero(_leaders(best.kinds) != _leaders(other.kinds))
        best.doubts.update(disputed[:4].tolist())
    return best


def _clarity(tiles: Tiles) -> int:
    is_regular = len(set(tiles.sizes.tolist())) == 1
    return len(tiles.twinned) - len(tiles.doubts) + 2 * is_regular


def _confusions(clear: Tiles, solid: Tiles) -> int:
    """How many kinds hold tiles that differ on the same ground, and so in their drawings."""
    both = np.intersect1d(clear.twinned, solid.twinned)
    count = 0
    for kind in np.unique(clear.kinds[both]):
        group = both[clear.kinds[both] == kind][:_MOST_CHECKED]
        a, b = np.nonzero(solid.kinds[group, None] < solid.kinds[group])
        count += bool((ground_apart(clear.cells, group[a], group[b]) < OTHER_GROUND / 2).any())
    return count


def _leaders(kinds: Array) -> Array:
    """For each cell, the first of its kind, which does not depend on how kinds are numbered."""
    _, first, kind = np.unique(kinds, return_index=True, return_inverse=True)
    return np.where(kinds > 0, first[kind], -1)


def _sort_tiles(cells: Cells, whole: bool, way: type[FaceDistances]) -> Tiles | None:
    """None if there are no twins. `whole` says that all the cells belong to the board."""
    groups, backdrop, dropped, _ = survey(cells, whole, way)
    if not groups:
        return None
    # Grouped again, now that scenery cannot blur the line between twins and look-alikes.
    is_tile, is_plain = _by_their_frames(cells, groups)
    groups, close_calls = grouped(cells, np.flatnonzero(is_tile & ~backdrop), way)
    if not groups:
        return None
    tiles = Tiles(cells, groups, whole, backdrop, is_plain)
    tiles.doubts |= close_calls & set(tiles.twinned.tolist())
    doubts.doubt_strangers(tiles, groups)
    doubts.doubt_scenery(tiles, dropped)
    unmatched_tiles.add_unmatched(tiles)
    highlights_and_blanks.merge_highlighted(tiles)
    highlights_and_blanks.drop_effects(tiles)
    highlights_and_blanks.add_blanks(tiles)
    unmatched_tiles.find_last_partner(tiles)
    doubts.doubt_odd_kinds(tiles)
    doubts.doubt_leftovers(tiles)
    # A few tiles fit many grids, and teach little about how alike twins are.
    if len(tiles.twinned) < _FEWEST_TO_BE_SURE:
        tiles.doubts.add(int(tiles.twinned.min()))
    return tiles


def _by_their_frames(cells: Cells, groups: list[Array]) -> tuple[Array, Array]:
    """For each cell: whether it looks like a tile beside these, and whether it shows nothing."""
    frames, twinned = Frames(cells, firsts(groups)), np.concatenate(groups)
    inside, ink = cells.within(twinned), cells.ink / np.median(cells.ink[twinned])
    # Where empty cells are outlined, a frame round a faint drawing is no sign of a tile.
    is_faint = (cells.detail < 0.2 * np.median(cells.detail[twinned])) & (ink < 0.27)
    is_outlined = (is_faint & (frames.fit > 0.7) & inside).sum() > 10
    is_plain = (ink < 0.15) | (is_faint & is_outlined)
    # A face of straight stripes has no corners, so the survey passed it by.
    is_striped = (ink > 0.5) & (cells.detail < 0.25 * cells.ink)
    is_tile = frames.is_usual(np.arange(len(cells))) & cells.within(twinned, 2)
    is_tile |= (frames.fit > 0.45) & (frames.has_usual_tint | is_striped) & inside
    is_tile &= ~is_plain
    is_tile[twinned] = True
    return is_tile, is_plain
