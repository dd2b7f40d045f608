"""The one implementation of the rules.

A position says which moves are legal, applies one, and says whether their order matters. The
game, the dealer, the solvers and the commands all ask it. It changes in place, so that a search
can play thousands of moves on it; `Board` is the immutable form.
"""

import marshal
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from types import MappingProxyType

from game.engine.cells import Cell, Move, Path, neighbours
from game.engine.errors import IllegalMoveError
from game.engine.matching.bit_masks import Matcher
from game.engine.matching.paths import best_path
from game.engine.shifts import Pass, Track
from game.engine.specials import Special
from game.engine.work import Work

# The last format that writes equal values as equal bytes.
MARSHAL_VERSION = 2


class Position:
    """Tiles by cell, kept in step with a matcher. `Board.position()` makes one."""

    __slots__ = ("_gaps", "matcher", "passes", "tiles")

    specials: Mapping[Cell, Special] = MappingProxyType({})
    """A board that has any gets a `SpecialPosition`."""

    def __init__(self, tiles: dict[Cell, int], matcher: Matcher, passes: tuple[Pass, ...]) -> None:
        self.tiles = tiles
        self.matcher = matcher
        self.passes = passes
        # Cells whose tracks may not be closed up. Before the first shift, any of them may be.
        self._gaps: tuple[Cell, ...] | None = None

    def copy(self) -> "Position":
        copied = Position(self.tiles.copy(), self.matcher.copy(), self.passes)
        copied._gaps = self._gaps
        return copied

    def key(self) -> bytes:
        """All that moves can change, packed small. Equal keys mean the same game from here on."""
        return marshal.dumps([*map(self.tiles.get, _cells_of(*self.size))], MARSHAL_VERSION)

    def restored(self, key: bytes) -> "Position":
        """The position of the same game that gave this key."""
        kinds = zip(_cells_of(*self.size), marshal.loads(key), strict=True)
        tiles = {cell: kind for cell, kind in kinds if kind}
        matcher = self.matcher.copy()
        for cell in tiles.keys() ^ self.tiles.keys():
            matcher.toggle(cell)
        return Position(tiles, matcher, self.passes)

    # What is on the board

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns, without the ring."""
        return len(self.matcher.rows) - 2, len(self.matcher.columns) - 2

    @property
    def pairs_left(self) -> int:
        """The length of a line that clears the board. An odd tile counts, so that none does."""
        return (len(self.tiles) + 1) // 2

    @property
    def is_lost(self) -> bool:
        """Whether a fuse has run out."""
        return False

    def kind_counts(self) -> Counter[int]:
        return Counter(self.tiles.values())

    def has_odd_kind(self) -> bool:
        return any(count % 2 for count in self.kind_counts().values())

    def cells_by_kind(self) -> dict[int, list[Cell]]:
        """The cells of each kind, in reading order."""
        tiles = self.tiles
        groups: dict[int, list[Cell]] = {}
        for cell in sorted(tiles):
            if (kind := tiles[cell]) in groups:
                groups[kind].append(cell)
            else:
                groups[kind] = [cell]
        return groups

    # What a search may assume

    @property
    def order_matters(self) -> bool:
        """False where a legal move stays legal whatever other pairs go first."""
        return self.tiles_slide

    @property
    def paths_decide(self) -> bool:
        """Whether a tile is no more than its kind: twins may go exactly when a path joins them.

        The searches that reason about paths alone are used only where this holds.
        """
        return True

    @property
    def only_pairing_matters(self) -> bool:
        """Whether all that decides the game is which twin each tile leaves with."""
        return self.paths_decide and not self.order_matters

    @property
    def tiles_slide(self) -> bool:
        return bool(self.passes)

    @property
    def slides_sideways(self) -> bool:
        """Whether the first thing that a shift does is to move tiles along rows."""
        tracks = self.passes[0].tracks if self.passes else ()
        return any(track[0][1] != track[-1][1] for track in tracks)

    def slides_stay_local(self) -> bool:
        """Whether tiles slide, and from here on only in the regions that a move takes from."""
        rows, columns = self.size
        # Around walls, the second pass may open gaps that the first closes only a move later.
        if not self.passes or (self.passes[1:] and len(self.passes[0].track_of) < rows * columns):
            return False
        trial = self.copy()
        return not any(trial._close_up(tracks, {}) for tracks, _ in self.passes)

    def cells_behind(self, cell: Cell) -> Track:
        """The cells from which tiles would slide towards this one."""
        behind: Track = ()
        for _, track_of in self.passes:
            if track := track_of.get(cell):  # A crate is on no track until it breaks.
                behind += track[track.index(cell) + 1 :]
        return behind

    # Which moves are legal

    def can_pick(self, cell: Cell) -> bool:
        return cell in self.tiles

    def are_twins(self, a: Cell, b: Cell) -> bool:
        """Whether two tiles may leave together, given a path or a wand."""
        return a != b and a in self.tiles and self.tiles[a] == self.tiles.get(b)

    def is_legal(self, move: Move) -> bool:
        return self.are_twins(*move) and self.matcher.joins(*move)

    def legal_length(self, line: Sequence[Move]) -> int:
        """How many moves of a line can be played."""
        position = self.copy()
        for played, move in enumerate(line):
            if not position.is_legal(move):
                return played
            position.remove(*move)
        return len(line)

    def possible_first_moves(self, line: Sequence[Move]) -> list[Move]:
        """The moves of a legal line that could be its first: all legal now, if order is free."""
        return list(line[:1]) if self.order_matters else list(filter(self.is_legal, line))

    def may_have_path(self, cell: Cell) -> bool:
        """False for a tile that has neither an empty cell nor a twin beside it."""
        rows, tiles = self.matcher.rows, self.tiles
        for beside in neighbours(cell):
            if not rows[beside[0]] >> beside[1] & 1 or tiles.get(beside) == tiles[cell]:
                return True
        return False

    def path(self, a: Cell, b: Cell) -> Path | None:
        """The path to draw for a move, or None where the move is not legal."""
        return best_path(self.matcher, a, b) if self.are_twins(a, b) else None

    def moves(self) -> list[Move]:
        return list(self.each_move())

    def each_move(self) -> Iterator[Move]:
        """The legal moves, found only as they are asked for."""
        return self.matcher.joined_pairs(self.cells_by_kind().values())

    def listing_moves(self, groups: Iterable[list[Cell]] | None = None) -> Work[list[Move]]:
        """`moves`, step by step; or only those within these groups of twins on the board."""
        return self.matcher.joining(self.cells_by_kind().values() if groups is None else groups)

    def first_move(self) -> Move | None:
        return next(self.each_move(), None)

    def has_move(self) -> bool:
        """Quick on any board. Trying every pair would take a second on a large chequered one."""
        return any(self.matcher.joined_pairs(self._twins_in_reach()))

    def _twins_in_reach(self) -> Iterator[list[Cell]]:
        """Only tiles side by side, or around one patch of empty cells, can possibly be joined."""
        tiles, masks = self.tiles, self.matcher.rows
        for (row, column), kind in tiles.items():
            for beside in (row, column + 1), (row + 1, column):
                if tiles.get(beside) == kind:
                    yield [(row, column), beside]
        cells = product(range(len(masks)), range(len(self.matcher.columns)))
        unvisited = {(row, column) for row, column in cells if not masks[row] >> column & 1}
        while unvisited:
            patch = [unvisited.pop()]
            bordering: defaultdict[int, set[Cell]] = defaultdict(set)
            for cell in patch:
                for beside in neighbours(cell):
                    if beside in unvisited:
                        unvisited.remove(beside)
                        patch.append(beside)
                    elif beside in tiles:
                        bordering[tiles[beside]].add(beside)
            yield from map(sorted, bordering.values())

    # Making one

    def play(self, move: Move, by_wand: bool = False) -> dict[Cell, Cell]:
        """`remove`, for a move that has yet to be checked. A wand needs no path."""
        a, b = move
        if not self.are_twins(a, b):
            raise IllegalMoveError("{a} and {b} are not two tiles of one kind", a=[*a], b=[*b])
        if not (by_wand or self.matcher.joins(a, b)):
            raise IllegalMoveError("no path joins {a} and {b}", a=[*a], b=[*b])
        return self.remove(a, b)

    def remove(self, a: Cell, b: Cell) -> dict[Cell, Cell]:
        """Take two tiles off, unchecked, and shift. Says where each tile that slid came from."""
        for cell in (a, b):
            del self.tiles[cell]
            self.matcher.toggle(cell)
        return self._shift(a, b) if self.passes else {}

    def _shift(self, a: Cell, b: Cell) -> dict[Cell, Cell]:
        """Close up only the tracks that the removal, or the other pass, has disturbed."""
        came_from: dict[Cell, Cell] = {}
        changed = self._gaps or ()
        for tracks, track_of in self.passes:
            disturbed: Iterable[Track] = tracks
            if self._gaps is not None:
                disturbed = {id(t): t for t in map(track_of.__getitem__, (a, b, *changed))}.values()
            changed = self._close_up(disturbed, came_from)
        self._gaps = changed if len(self.passes) > 1 else ()
        return came_from

    def _close_up(self, tracks: Iterable[Track], came_from: dict[Cell, Cell]) -> tuple[Cell, ...]:
        """Gives the cells that have been emptied or filled."""
        tiles = self.tiles
        changed: set[Cell] = set()
        for track in tracks:
            for source, target in zip(filter(tiles.__contains__, track), track, strict=False):
                if source is not target:
                    tiles[target] = tiles.pop(source)
                    came_from[target] = came_from.pop(source, source)
                    changed.add(source)
                    # A cell that one tile left and another entered is blocked as before.
                    if target in changed:
                        changed.remove(target)
                    else:
                        changed.add(target)
        for cell in changed:
            self.matcher.toggle(cell)
        return tuple(changed)


@lru_cache(maxsize=8)
def _cells_of(rows: int, columns: int) -> tuple[Cell, ...]:
    return tuple(product(range(1, rows + 1), range(1, columns + 1)))
