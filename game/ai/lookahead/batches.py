"""Every move from thousands of positions at once: `Position`'s rules, at a tenth of the cost.

A position is packed as one byte for each cell, region after region. A *region* is a part of the
board that no tile slides into or out of: a column under `down`, a quarter under `inward`. Positions
of one game have most regions in common, so each slide is worked out once and then looked up.
"""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from game.ai.lookahead.batch_matcher import MOST_TURNS, BatchMatcher, Boards
from game.engine.cells import Cell, Move
from game.engine.position import Position
from game.engine.shifts import Track, regions_of
from game.engine.work import Work

_BYTES_IN_A_BATCH = 700_000
_MOST_IN_A_BATCH = 4_096
_MOST_KINDS = 255
_MOST_TWINS = 8
_MOVES_PER_STEP = 2_000
_BYTES_PER_STEP = 8_000
_PLACES_PER_STEP = 40
_MOST_SLIDE_BYTES = 20_000_000
_BYTES_BESIDE_A_SLIDE = 150
# For each byte, a table that turns it into the digit 1 and any other into 0.
_AS_DIGITS = [b"0" * code + b"1" + b"0" * (255 - code) for code in range(256)]


class Choice(NamedTuple):
    move: Move
    kind: int
    """As it is packed."""
    positions: list[bytes]
    """Those of the batch in which the move is legal."""


class Batches:
    """Plays on from the positions that follow from one start."""

    @staticmethod
    def suits(start: Position) -> bool:
        twins = start.cells_by_kind().values()
        return (
            start.paths_decide
            and start.matcher.turns <= MOST_TURNS
            and len(twins) <= _MOST_KINDS
            and all(len(cells) <= _MOST_TWINS for cells in twins)
            and start.slides_stay_local()
        )

    def __init__(self, start: Position) -> None:
        self._turns = start.matcher.turns
        self._codes = {kind: code for code, kind in enumerate(start.cells_by_kind(), 1)}
        self._cells: list[Cell] = []
        self._region_of: dict[Cell, _Region] = {}
        for tracks in regions_of(start.passes):
            region = _Region(tracks, len(self._cells))
            self._cells += region.cells
            self._region_of |= dict.fromkeys(region.cells, region)
        rows, columns = start.size
        self._open_ring = [
            (row, column)
            for row, column in product(range(rows + 2), range(columns + 2))
            if (row, column) not in self._region_of and not start.matcher.rows[row] >> column & 1
        ]
        self._slides: dict[tuple[Cell, ...], _Slides] = {}
        self.size = min(_BYTES_IN_A_BATCH // len(self._cells), _MOST_IN_A_BATCH)
        """The most positions that a batch should hold."""

    def pack(self, position: Position) -> bytes:
        return bytes(self._codes.get(position.tiles.get(cell, 0), 0) for cell in self._cells)

    def moves(self, batch: list[bytes]) -> Work[list[Choice]]:
        """Each move that is legal anywhere in the batch, kind by kind."""
        self._limit_memory()
        places = yield from self._places(batch)
        everywhere = (1 << len(batch)) - 1
        empty = places.pop(0, {}) | dict.fromkeys(self._open_ring, everywhere)
        matcher = BatchMatcher(empty, everywhere, self._turns)
        choices = []
        load = 0.0
        for kind, cells in places.items():
            for move, boards in matcher.joined_pairs(dict(sorted(cells.items()))):
                choices.append(Choice(move, kind, _members(batch, boards)))
                if (load := load + boards.bit_count() / _MOVES_PER_STEP) >= 1:
                    load = 0
                    yield
            if (load := load + len(cells) / _PLACES_PER_STEP) >= 1:
                load = 0
                yield
        return choices

    def _places(self, batch: list[bytes]) -> Work[dict[int, dict[Cell, Boards]]]:
        """For each kind's code, and 0 for none: the positions that have it on each cell."""
        places: defaultdict[int, dict[Cell, Boards]] = defaultdict(dict)
        joined, size = b"".join(batch), len(self._cells)
        cells_per_step = min(_BYTES_PER_STEP // len(batch) + 1, _PLACES_PER_STEP)
        for index, cell in enumerate(self._cells):
            codes = others = joined[index::size]
            while others:
                places[others[0]][cell] = int(codes.translate(_AS_DIGITS[others[0]]), 2)
                others = others.translate(None, others[:1])
            if index % cells_per_step == 0:
                yield
        return places

    def after(self, move: Move, positions: list[bytes]) -> list[bytes]:
        """Make a move in each position."""
        a, b = move
        first, second = self._region_of[a], self._region_of[b]
        if first.start > second.start:
            a, b, first, second = b, a, second, first
        i, j, k, m = first.start, first.end, second.start, second.end
        if first is second:
            slid = self._slides_without(a, b)
            return [p[:i] + slid[p[i:j]] + p[j:] for p in positions]
        slid_a, slid_b = self._slides_without(a), self._slides_without(b)
        return [p[:i] + slid_a[p[i:j]] + p[j:k] + slid_b[p[k:m]] + p[m:] for p in positions]

    def _slides_without(self, *cells: Cell) -> "_Slides":
        if cells not in self._slides:
            self._slides[cells] = _Slides(self._region_of[cells[0]], cells)
        return self._slides[cells]

    def _limit_memory(self) -> None:
        if sum(slides.size_in_bytes for slides in self._slides.values()) > _MOST_SLIDE_BYTES:
            self._slides.clear()


class _Region:
    """Where a region's bytes are in a packed position, and its tracks as slices of those bytes."""

    def __init__(self, tracks: list[Track], start: int) -> None:
        self.cells = sorted({cell for track in tracks for cell in track})
        self.start, self.end = start, start + len(self.cells)
        self.index_of = {cell: index for index, cell in enumerate(self.cells)}
        self.tracks = [self._as_slice(track) for track in tracks if len(track) > 1]

    def _as_slice(self, track: Track) -> slice:
        """A region is a rectangle, so the cells of a track are evenly spaced in it."""
        first, second, last = (self.index_of[track[place]] for place in (0, 1, -1))
        stop = last + second - first
        return slice(first, stop if stop >= 0 else None, second - first)


class _Slides(dict[bytes, bytes]):
    """A region after the tiles on some cells have gone, by the region before."""

    def __init__(self, region: _Region, cells: tuple[Cell, ...]) -> None:
        self._region, self._gone = region, [region.index_of[cell] for cell in cells]

    @property
    def size_in_bytes(self) -> int:
        return len(self) * (2 * len(self._region.cells) + _BYTES_BESIDE_A_SLIDE)

    def __missing__(self, before: bytes) -> bytes:
        codes = bytearray(before)
        for index in self._gone:
            codes[index] = 0
        for track in self._region.tracks:
            if 0 in (run := codes[track]):
                codes[track] = run.replace(b"\0", b"").ljust(len(run), b"\0")
        after = self[before] = bytes(codes)
        return after


def _members(batch: list[bytes], boards: Boards) -> list[bytes]:
    """The positions in a set. The highest bit stands for the first."""
    digits = f"{boards:b}"
    skipped, index = len(batch) - len(digits), 0
    members = []
    while index >= 0:
        members.append(batch[skipped + index])
        index = digits.find("1", index + 1)
    return members
