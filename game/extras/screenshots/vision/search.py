"""From a picture to the best reading of it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.drawing.grid import Grid
from game.extras.screenshots.reading import Reading
from game.extras.screenshots.vision.cells import SIDE, Cells
from game.extras.screenshots.vision.lattice import Lattice
from game.extras.screenshots.vision.likeness import SolidFaces
from game.extras.screenshots.vision.phase import likely_lattices
from game.extras.screenshots.vision.pixels import Array
from game.extras.screenshots.vision.plausibility import is_a_board, is_convincing, is_meagre, merit
from game.extras.screenshots.vision.see_through import SeeThroughFaces, shows_through
from game.extras.screenshots.vision.sorting import best_tiles
from game.extras.screenshots.vision.survey import firsts, survey
from game.extras.screenshots.vision.tiles import Tiles

_LATTICES_TRIED = 4
_MOST_CELLS = 3_200
_CELLS_LOOKED_AT_TWICE = 700


class _Candidate(NamedTuple):
    merit: float
    lattice: Lattice
    has_rival: bool
    is_see_through: bool


def readings(picture: Image.Image) -> Iterator[Reading]:
    """Those that look like a board, the likeliest first, each trimmed to its tiles."""
    for found in sorted(_candidates(picture), key=lambda one: -one.merit):
        tiles = best_tiles(Cells(picture, found.lattice), False, found.is_see_through)
        if tiles and is_a_board(tiles):
            if found.has_rival:  # Either board may be the one that is meant.
                tiles.doubts.add(int(tiles.twinned.min()))
            yield _reading(tiles, *tiles.cells.span(tiles.kinds > 0))


def reading_in(picture: Image.Image, grid: Grid) -> Reading:
    """The cells of a grid that somebody has pointed out, empty edges included."""
    origin = np.array([grid.left, grid.top])
    lattice = Lattice(origin, np.diag(grid.cell_size), grid.rows, grid.columns)
    cells = Cells(picture, lattice)
    is_see_through = shows_through(cells, survey(cells, True, SeeThroughFaces).groups)
    if tiles := best_tiles(cells, True, is_see_through):
        return _reading(tiles, range(grid.rows), range(grid.columns))
    return Reading.of(grid, [[0] * grid.columns] * grid.rows, [])


def _candidates(picture: Image.Image) -> Iterator[_Candidate]:
    """The lattices in which a first look finds tiles."""
    lattices = likely_lattices(picture)[:_LATTICES_TRIED]
    cells_left, least_promise = _MOST_CELLS, 0.0
    for promise, lattice in lattices:
        if promise < least_promise or lattice.rows * lattice.columns > cells_left:
            continue
        cells = Cells(picture, lattice)
        cells_left -= len(cells)
        groups, _, _, has_rival = survey(cells, False, SeeThroughFaces)
        is_see_through, worth = shows_through(cells, groups), merit(cells, groups)
        if not worth and lattice is lattices[0][1] and len(cells) < _CELLS_LOOKED_AT_TWICE:
            groups, _, _, has_rival = survey(cells, False, SolidFaces)
            worth = merit(cells, groups)
        # The gaps between round tiles have twins too, so the best lattice may be half a cell out.
        if lattice is lattices[0][1] and is_meagre(groups) and len(cells) < _CELLS_LOOKED_AT_TWICE:
            lattices.append((0.55 * promise, lattice.part(0.5, 0.5, lattice.rows, lattice.columns)))
        if worth:
            yield _Candidate(worth, _centred(cells, groups), has_rival, is_see_through)
            share = 0.6 if is_convincing(cells, groups) else 0.3
            least_promise = max(least_promise, share * promise)


def _centred(cells: Cells, groups: list[Array]) -> Lattice:
    """The lattice round these tiles, with its lines where the kinds differ least."""
    samples = cells.pixels[firsts(groups)]
    variety = np.abs(samples - np.median(samples, 0)).mean((0, 1))
    rows, columns = cells.span(np.concatenate(groups))
    dx, dy = _off_centre(variety.mean(0)), _off_centre(variety.mean(1))
    margin = 2
    return cells.lattice.part(
        columns.start - margin + dx,
        rows.start - margin + dy,
        len(rows) + 2 * margin,
        len(columns) + 2 * margin,
    )


def _off_centre(variety: Array) -> float:
    """In cells. The profile is taken as a circle, since its two ends meet at the cell's line."""
    angles = 2 * np.pi * ((np.arange(SIDE) + 0.5) / SIDE - 0.5)
    level = np.minimum(variety, np.quantile(variety, 0.6))
    to_middle, to_side = float(level @ np.cos(angles)), float(level @ np.sin(angles))
    if math.hypot(to_middle, to_side) <= 0.04 * level.sum():
        return 0
    offset = math.atan2(to_side, to_middle) / math.tau
    return offset if abs(offset) < 0.35 else 0


def _reading(tiles: Tiles, rows: range, columns: range) -> Reading:
    lattice = tiles.cells.lattice
    middle_row, middle_column = (rows.start + rows.stop) / 2, (columns.start + columns.stop) / 2
    left, right = (float(lattice.point(x, middle_row)[0]) for x in (columns.start, columns.stop))
    top, bottom = (float(lattice.point(middle_column, y)[1]) for y in (rows.start, rows.stop))
    kinds = tiles.kinds.reshape(lattice.rows, lattice.columns)[np.ix_(rows, columns)]
    # A doubt beyond the edge goes to the nearest cell, so that the eye is led there.
    doubts = {
        (
            min(max(row - rows.start, 0), len(rows) - 1) + 1,
            min(max(column - columns.start, 0), len(columns) - 1) + 1,
        )
        for row, column in (divmod(cell, lattice.columns) for cell in tiles.doubts)
    }
    grid = Grid(left, top, right, bottom, len(rows), len(columns))
    return Reading.of(grid, kinds.tolist(), doubts)
