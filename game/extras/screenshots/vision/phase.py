"""From a pitch to a lattice: where its lines run, and how far it reaches."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from game.extras.screenshots.vision.landmarks import twins_by_zoom
from game.extras.screenshots.vision.lattice import Lattice
from game.extras.screenshots.vision.pitch import Spacing, likely_spacings
from game.extras.screenshots.vision.pixels import Array, box_sums, ranks_within, slopes

_PHASES = 12
_REACH = 2 * _PHASES - 1
_TWINS_WEIGHED = 400
_SPACINGS_TRIED = 4
_MOST_CELLS = 12_000
_MARGIN = 2
_PATCH = 21
_ROUGH_MATCH = 0.05
_GOOD_MATCH = 0.3


def likely_lattices(picture: Image.Image) -> list[tuple[float, Lattice]]:
    """Each with its promise, the best first. Each covers the twins that it explains."""
    found: list[tuple[float, Lattice]] = []
    for twins in twins_by_zoom(picture):
        spacings = likely_spacings(twins)[:_SPACINGS_TRIED]
        for spacing in spacings:
            if spacing.evidence > 0.1 * spacings[0].evidence:
                found += filter(None, [_phased(picture, spacing)])
    distinct: list[tuple[float, Lattice]] = []
    for promise, lattice in sorted(found, key=lambda one: -one[0]):
        if not any(np.allclose(lattice.pitch, other.pitch, 0.02) for _, other in distinct):
            distinct.append((promise, lattice))
    return distinct


def _phased(picture: Image.Image, spacing: Spacing) -> tuple[float, Lattice] | None:
    """Twins agree over their own tiles and no further, which shows where the lines run."""
    steps, twins, _, purity = spacing
    places = Lattice(np.zeros(2), steps, 0, 0).cells_at(np.vstack([twins.here, twins.there]))
    first = np.floor(places.min(0)) - 2
    columns, rows = (np.ceil(places.max(0)) + 2 - first).astype(int).tolist()
    if rows * columns > _MOST_CELLS:
        return None
    lattice = Lattice(first @ steps, steps, rows, columns)
    # Every cell has its turn before any has a second.
    turn = ranks_within(lattice.cells_at(twins.here).astype(int) @ (1, columns), twins.weight)
    order = np.lexsort((-twins.weight, turn))
    unweighed = twins.here[order[_TWINS_WEIGHED : (turn == 0).sum()]]
    twins = twins.only(order[:_TWINS_WEIGHED])
    here = lattice.cells_at(twins.here)
    apart = np.rint(lattice.cells_at(twins.there) - here).astype(int)
    spots = (here * _PHASES).astype(int)
    image = lattice.straightened(picture, _PHASES, is_fine=False)
    match, drawing = (
        _by_phase(table, spots) for table in _agreement(image, spots, spots + apart * _PHASES)
    )
    agreement = match * drawing
    y, x = np.unravel_index(np.tensordot(twins.weight, agreement, 1).argmax(), (_PHASES, _PHASES))
    best_by_cell = np.zeros((rows + 1, columns + 1))
    cells = (spots - (x, y)) // _PHASES
    for column, row in (cells.T, (cells + apart).T):
        np.maximum.at(best_by_cell, (row, column), agreement[:, y, x])
    promise = float(purity * best_by_cell.sum() * lattice.pitch.prod() ** 0.55)
    # A rough match counts only among others, or chance would spread the lattice far and wide.
    quality = match[:, y, x] / match[:, y, x].max()
    neighbours = box_sums(box_sums(1.0 * (best_by_cell > 0)))[cells[:, 1], cells[:, 0]]
    is_fair = quality > np.where(neighbours > 14, _ROUGH_MATCH, _GOOD_MATCH)
    points = np.vstack([twins.here[is_fair], twins.there[is_fair], unweighed])
    lattice = lattice.part(x / _PHASES, y / _PHASES, rows, columns)
    cells = np.floor(lattice.cells_at(points)).astype(int)
    return promise, _around(lattice, _without_strays(cells, best_by_cell))


def _without_strays(cells: Array, agreement: Array) -> Array:
    """Of cells spread over a whole desktop, those near the patch that agrees most, if any does."""
    if np.ptp(cells, axis=0).prod() < _PATCH**2:
        return cells
    sums = np.pad(agreement, _PATCH // 2)
    for axis in (0, 1):
        sums = sliding_window_view(sums, _PATCH, axis).sum(-1)
    middle = np.array(np.unravel_index(sums.argmax(), sums.shape))[::-1]
    own = cells[np.abs(cells - middle).max(1) <= _PATCH // 2]
    if sums.max() < 0.7 * agreement.sum() or not len(own):
        return cells
    # The patch may have cut a few columns off a wide board.
    return np.asarray(cells[((cells >= own.min(0) - 6) & (cells <= own.max(0) + 6)).all(1)])


def _around(lattice: Lattice, cells: Array) -> Lattice:
    columns, rows = (np.ptp(cells, axis=0) + 1 + 2 * _MARGIN).tolist()
    column, row = (cells.min(0) - _MARGIN).tolist()
    return lattice.part(column, row, rows, columns)


def _by_phase(table: Array, spots: Array) -> Array:
    """From "the cell starts this far before the spot" to "the cell starts at this phase"."""
    starts = (np.arange(_PHASES) - spots[:, :, None] - 1) % _PHASES
    each = np.arange(len(spots))[:, None, None]
    return np.asarray(table[each, starts[:, 1, :, None], starts[:, 0, None, :]])


def _agreement(image: Array, these: Array, those: Array) -> tuple[Array, Array]:
    """For each pair of spots and each cell-sized window round them: the match, and the drawing."""
    one, other = _windows(image, these), _windows(image, those)
    both = (one + other) / 2
    contrast = np.maximum(_means((both**2).sum(1)) - (_means(both) ** 2).sum(1), 1)
    difference = _means(((one - other) ** 2).sum(1))
    # Faces have slanting lines, and frames do not. So this draws a face to the window's middle.
    # Round frames do, but they are the same in every cell, and so can be taken out.
    rows, columns = image.shape[0] // _PHASES, image.shape[1] // _PHASES
    cells = image.reshape(rows, _PHASES, columns, _PHASES, 3)
    usual = np.median(cells[these[:, 1] // _PHASES, :, these[:, 0] // _PHASES], 0)
    own = both - _windows(np.tile(usual, (3, 3, 1)), these % _PHASES + _PHASES)
    drawing = _means(np.minimum(_slant(both), _slant(own)))
    return 1 / (1 + difference / (0.15 * contrast)) ** 2, drawing


def _windows(image: Array, spots: Array) -> Array:
    """All that lies less than a cell from each spot."""
    x, y = (spots + 1 - _PHASES).T
    return np.ascontiguousarray(sliding_window_view(image, (_REACH, _REACH), (0, 1))[y, x])


def _slant(windows: Array) -> Array:
    across, down = slopes(windows)
    return np.asarray(np.minimum(np.abs(across), np.abs(down)).sum(1))


def _means(values: Array) -> Array:
    """Over each cell-sized part. Its rim counts for less: the background may show there."""
    taper = np.sin(np.pi * (np.arange(_PHASES) + 0.5) / _PHASES) ** 0.7
    parts = np.zeros((_PHASES, _REACH), np.float32)
    for start in range(_PHASES):
        parts[start, start : start + _PHASES] = taper / taper.sum()
    return np.asarray(parts @ values @ parts.T)
