"""Tiles with no exact twin: those that are selected, or under the cursor."""

import numpy as np

from game.extras.screenshots.vision.cells import PLAIN
from game.extras.screenshots.vision.frames import FRAMELESS
from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.resemblance import (
    RELATED_DRAWING,
    SAME_DRAWING,
    VERY_SAME_DRAWING,
    resemblance,
)
from game.extras.screenshots.vision.tiles import Tiles

_MOST_UNMATCHED = 250


def add_unmatched(tiles: Tiles) -> None:
    """A tile that is selected, or under the cursor, has no exact twin."""
    cells, frames = tiles.cells, tiles.frames
    is_free = (tiles.kinds == 0) & ~tiles.backdrop & ~tiles.is_plain
    is_drawn = (cells.detail > 0.25 * tiles.usual_detail) | (frames.fit > 0.8)
    is_drawn &= cells.detail > PLAIN
    is_free &= is_drawn | (cells.ink > 0.5 * tiles.usual_detail)
    unmatched = np.flatnonzero(is_free & tiles.near_the_board())
    if len(unmatched) > _MOST_UNMATCHED:
        tiles.doubts.update(unmatched[frames.fit[unmatched] > 0.7].tolist())
        unmatched = unmatched[np.argsort(-frames.fit[unmatched])[:_MOST_UNMATCHED]]
    if not len(unmatched):
        return
    _, one_of_each = np.unique(tiles.kinds[tiles.twinned], return_index=True)
    known = tiles.twinned[one_of_each]
    alike = np.zeros((len(unmatched), tiles.kinds.max() + 1))
    alike[:, tiles.kinds[known]] = resemblance(cells, unmatched, known)
    inside = cells.within(tiles.twinned) | tiles.whole
    unplaced = []
    for index in np.argsort(-alike.max(1)):
        cell = int(unmatched[index])
        is_odd = np.bincount(tiles.kinds, minlength=alike.shape[1]) % 2 == 1
        is_odd[0] = False
        kind = int((alike[index] + 0.2 * is_odd).argmax())
        is_framed = frames.fit[cell] > 0.7
        needed = 0.3 if is_framed else RELATED_DRAWING if inside[cell] else SAME_DRAWING
        if is_odd[kind] and alike[index, kind] > (needed if is_drawn[cell] else SAME_DRAWING):
            tiles.kinds[cell] = kind
            tiles.doubts.add(cell)
        # Straight lines alone are a link or a border, unless some kind is striped just so.
        elif is_drawn[cell] or (alike[index].max() > VERY_SAME_DRAWING):
            unplaced.append(index)
    if unplaced:
        _pair_up(tiles, unmatched[unplaced], alike[unplaced], inside)


def _pair_up(tiles: Tiles, unmatched: Array, alike: Array, inside: Array) -> None:
    """No kind lacks these, so a tile among them has its partner among them."""
    frames = tiles.frames
    mutual = resemblance(tiles.cells, unmatched, unmatched)
    mutual = np.maximum(mutual, mutual.T)
    np.fill_diagonal(mutual, 0)
    fit, known = frames.fit[unmatched], alike.max(1)
    boldness = tiles.cells.detail[unmatched] / tiles.usual_detail
    # A lit tile may have lost its frame, but it is drawn more boldly than a puff of smoke.
    is_bold = inside[unmatched] & (boldness > 1.3)
    is_beside = tiles.cells.within(tiles.twinned, 1)[unmatched]
    is_tile = (fit > 0.7) | (known > SAME_DRAWING) | is_bold
    is_tile |= (fit > 0.55) & is_beside & (boldness > 0.5)
    likest, is_likely = alike.argmax(1), inside[unmatched] & (known > RELATED_DRAWING + 0.1)
    is_suspect = is_tile | is_likely | (inside[unmatched] & (fit > 0.55))
    is_likely &= known > np.sort(alike)[:, -2] + 0.1
    for index, cell in enumerate(unmatched.tolist()):
        partner = int(mutual[index].argmax())
        is_pair = mutual[index, partner] > (RELATED_DRAWING if is_tile[index] else SAME_DRAWING)
        is_pair &= bool(is_tile[index] or (inside[cell] and inside[unmatched[partner]]))
        both = unmatched[[index, partner]]
        is_framed = (frames.has_usual_tint[both] | (frames.fit[both] > 0.6)).all()
        is_pair &= bool(
            is_framed
            or is_bold[[index, partner]].all()
            or known[[index, partner]].min() > RELATED_DRAWING
        )
        if is_suspect[index] or is_pair:
            tiles.doubts.add(cell)
        if tiles.kinds[cell]:
            continue
        is_known = known[index] > max(SAME_DRAWING, mutual[index, partner] - 0.15)
        # Two that take after the same kind bear each other out.
        if is_known or (is_likely[index] and (is_likely & (likest == likest[index])).sum() == 2):
            tiles.kinds[cell] = likest[index]
        elif is_pair:
            pair = [cell, int(unmatched[partner])]
            tiles.kinds[pair] = tiles.kinds[pair[1]] or tiles.kinds.max() + 1
            tiles.doubts.update(pair)
        elif frames.is_usual(cell) and inside[cell]:
            tiles.kinds[cell] = tiles.kinds.max() + 1
    # Highlights may hide that the last two are alike, but they have nothing else to match.
    is_tile |= (boldness > 0.8) & (frames.usual_outline < FRAMELESS)
    last = unmatched[is_tile & inside[unmatched] & (tiles.kinds[unmatched] == 0)]
    if len(last) == 2:
        tiles.kinds[last] = tiles.kinds.max() + 1


def find_last_partner(tiles: Tiles) -> None:
    """If just one kind lacks a tile, the likeliest cell is it, however well it is hidden."""
    cells, frames, sizes = tiles.cells, tiles.frames, np.bincount(tiles.kinds)
    odd = [kind for kind in range(1, len(sizes)) if sizes[kind] % 2]
    alone = [kind for kind in odd if sizes[kind] == 1]
    if len(odd) == 2 and alone:
        tiles.doubts.update(np.flatnonzero(tiles.kinds == alone[-1]).tolist())
        tiles.kinds[tiles.kinds == alone[-1]] = sum(odd) - alone[-1]
    elif len(odd) == 1:
        is_free = (tiles.kinds == 0) & ~tiles.backdrop & cells.within(tiles.twinned, 1)
        if not len(free := np.flatnonzero(is_free)):
            return
        alike = resemblance(cells, free, np.flatnonzero(tiles.kinds == odd[0])).max(1)
        signs = alike + 0.5 * frames.fit[free].clip(0, 1) + 0.2 * cells.within(tiles.twinned)[free]
        if signs.max() > 0.65:
            tiles.kinds[free[signs.argmax()]] = odd[0]
            tiles.doubts.add(int(free[signs.argmax()]))
