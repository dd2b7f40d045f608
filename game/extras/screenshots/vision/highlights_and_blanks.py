"""Where twins mislead: highlighted pairs, a link's sparks, and blank tiles."""

import numpy as np

from game.extras.screenshots.vision.cells import FACE
from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.resemblance import (
    RELATED_DRAWING,
    SAME_DRAWING,
    VERY_SAME_DRAWING,
    resemblance,
)
from game.extras.screenshots.vision.see_through import ground_apart
from game.extras.screenshots.vision.tiles import Tiles

_MOST_KINDS = 200
_MOST_BLANKS = 8
_SAME_COLOUR = 25
_COLOUR_BIN = 12


def merge_highlighted(tiles: Tiles) -> None:
    """A selected or hinted pair looks like a kind of its own, in a frame that no other has."""
    groups = tiles.groups()
    samples = np.array([group[tiles.frames.tint[group].argmin()] for group in groups])
    if not 3 <= len(samples) <= _MOST_KINDS:
        return
    alike = resemblance(tiles.cells, samples, samples)
    np.fill_diagonal(alike, 0)
    pairs_are_rare = (tiles.sizes == 2).sum() <= 2 and len(groups) > 8
    for group, to_others, odd in zip(groups, alike, tiles.frames.oddness(samples), strict=True):
        second, best = np.argsort(to_others)[-2:]
        likeness, lead = to_others[best], to_others[best] - to_others[second]
        # A large drawing tints the frame a little too, so a slight tint needs a clear match.
        is_lit = odd > (12 if lead > 0.35 else 35)
        is_odd = odd >= 4 and likeness >= (0.4 if is_lit else SAME_DRAWING)
        # Where the frame tells nothing, the drawing must be one other kind's and no third's.
        is_copy = len(group) == 2 and likeness > SAME_DRAWING and lead > 0.25
        if len(group) > 4 or not (is_odd or is_copy):
            continue
        tiles.doubts.update(group.tolist())
        stands_out = likeness > SAME_DRAWING or (likeness > RELATED_DRAWING and lead > 0.1)
        is_clear_copy = is_copy and lead > 0.35 and (likeness > VERY_SAME_DRAWING or pairs_are_rare)
        # On the same paper they are more likely look-alikes, such as O and Q.
        is_clear_copy &= ground_apart(tiles.cells, group[:1], samples[[best]])[0] > 3
        if (is_lit and stands_out and len(group) <= 3) or is_clear_copy:
            tiles.kinds[group] = tiles.kinds[samples[best]]


def drop_effects(tiles: Tiles) -> None:
    """With no frame, twins that are few or side by side are a link's or the scenery's."""
    for group in tiles.groups():
        rows, columns = tiles.cells.span(group)
        is_a_streak = min(len(rows), len(columns)) == 1 and len(rows) * len(columns) == len(group)
        is_stray = len(group) <= 3 and tiles.frames.fit[group].mean() < 0.4
        if len(group) > 1 and (is_a_streak or is_stray) and tiles.frames.is_missing(group):
            tiles.kinds[group] = 0
            tiles.doubts.update(group.tolist())


def add_blanks(tiles: Tiles) -> None:
    """A plain face in a tile's frame is a blank tile, unless empty cells look the same."""
    cells = tiles.cells
    faces = cells.pixels[..., FACE, FACE]
    plain = np.flatnonzero(tiles.is_plain & (tiles.kinds == 0) & tiles.near_the_board())
    colours = faces[plain][..., 4:-4, 4:-4].mean((2, 3))
    plain = plain[np.linalg.norm(colours - _paper(faces[tiles.twinned]), axis=1) < _SAME_COLOUR]
    frames = tiles.frames
    # Drawings reach into the usual outline, so a blank fits it badly. Its colours must tell.
    by_colour = (frames.tint[plain] < 2 * frames.usual_tint + 3) & (frames.usual_tint < 6)
    # They tell nothing where the background has them too.
    by_colour &= (by_colour & ~cells.within(tiles.twinned, 1)[plain]).sum() < 2
    is_framed = frames.is_usual(plain) | (by_colour & (frames.fit[plain] > 0.25))
    blanks = plain[is_framed & frames.is_drawn(plain)]
    is_few = len(blanks) <= max(np.bincount(tiles.kinds)[1:].max(), 4)
    is_apart = 2 * len(blanks) > cells.within(tiles.twinned)[plain].sum()
    is_exact = (frames.fit[blanks] > 0.9).all() or np.isin(blanks, plain[by_colour]).all()
    if is_few and len(blanks) > 1 and (is_apart or is_exact):
        tiles.kinds[blanks] = tiles.kinds.max() + 1
    # Only someone who knows the game can tell a blank tile from an outlined empty cell.
    tiles.doubts.update(blanks[:4].tolist())
    # So too where the frame is unclear, but only a few cells have the colours of a tile.
    if len(plain) <= _MOST_BLANKS:
        tiles.doubts.update(plain[by_colour & cells.within(tiles.twinned)[plain]].tolist())


def _paper(faces: Array) -> Array:
    """The commonest colour of these faces. No one place is bare where drawings fill the tiles."""
    pixels = np.moveaxis(faces, 1, -1).reshape(-1, 3)
    bins = np.round(pixels / _COLOUR_BIN).astype(int) @ (1, 100, 10_000)
    values, counts = np.unique(bins, return_counts=True)
    return np.asarray(pixels[bins == values[counts.argmax()]].mean(0))
