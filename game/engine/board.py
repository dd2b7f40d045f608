"""An immutable board: a grid and the rules it is played under."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import index
from types import MappingProxyType

from game.engine.cells import EMPTY, MAX_COLUMNS, MAX_ROWS, WALL, Cell, Move, Path
from game.engine.errors import BoardError, IllegalMoveError
from game.engine.matching.bit_masks import Matcher
from game.engine.matching.paths import cells_crossed, length, routes
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.shifts import Pass, passes_of
from game.engine.special_position import SidedPosition, SpecialPosition, settled
from game.engine.specials import SPECIALS, Side, Special
from game.engine.specials.words import read_word, word_for
from game.engine.work import count_positions
from game.i18n import Counted

_DEFAULT_RULES = Rules()
_NO_SPECIALS: Mapping[Cell, Special] = MappingProxyType({})
_MOST_KINDS_NAMED = 20


def check_size(rows: int, columns: int) -> None:
    if not (1 <= rows <= MAX_ROWS and 1 <= columns <= MAX_COLUMNS):
        raise BoardError(
            "a board has 1 to {most_rows} rows and 1 to {most_columns} columns, "
            "not {rows}x{columns}",
            most_rows=MAX_ROWS,
            most_columns=MAX_COLUMNS,
            rows=rows,
            columns=columns,
        )


@dataclass(frozen=True, init=False, slots=True)
class Board:
    """Rows of numbers: 0 is empty, -1 a wall, and anything above 0 a kind of tile.

    With special tiles, the grid holds the top kind of each cell, and -1 for a crate.
    """

    grid: tuple[tuple[int, ...], ...]
    rules: Rules
    _specials: tuple[tuple[Cell, Special], ...]

    def __init__(
        self,
        grid: Iterable[Iterable[int]],
        rules: Rules = _DEFAULT_RULES,
        specials: Mapping[Cell, Special] = _NO_SPECIALS,
    ) -> None:
        rows = tuple(map(tuple, grid))
        check_size(len(rows), len(rows[0]) if rows else 0)
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise BoardError(
                    "row {row} has {cells}, but the first row has {wanted}",
                    row=number,
                    cells=Counted("{count} cell", "{count} cells", len(row)),
                    wanted=len(rows[0]),
                )
            if set(map(type, row)) != {int} or min(row) < WALL:
                raise BoardError("row {row} holds something that is not a cell", row=number)
        object.__setattr__(self, "grid", rows)
        object.__setattr__(self, "rules", rules)
        for cell, special in specials.items():
            if not (self[cell] > EMPTY if special.is_tile else self[cell] == WALL):
                raise BoardError("row {row} holds something that is not a cell", row=cell[0])
        in_order = tuple(sorted(settled(specials).items())) if specials else ()
        object.__setattr__(self, "_specials", in_order)
        if in_order and (sides := self.sides) and (bare := self.tiles.keys() - sides.keys()):
            raise BoardError(
                "row {row} has a tile with no side: where one tile has q or a, all must",
                row=min(bare)[0],
            )

    @classmethod
    def from_cells(cls, cells: Iterable[Iterable[str]], rules: Rules = _DEFAULT_RULES) -> "Board":
        """The board whose `cells` these are."""
        grid: list[list[int]] = []
        specials = {}
        for row, words in enumerate(cells, 1):
            grid.append([])
            for column, word in enumerate(words, 1):
                if not (isinstance(word, str) and (read := read_word(word))):
                    raise BoardError("row {row} holds something that is not a cell", row=row)
                grid[-1].append(read[0])
                if read[1]:
                    specials[row, column] = read[1]
        return cls(grid, rules, specials)

    @property
    def cells(self) -> tuple[tuple[str, ...], ...]:
        """Rows of the words of a board file, such as `3i`, `.` and `%`."""
        specials = self.specials
        return tuple(
            tuple(
                word_for(kind, specials.get((row, column))) for column, kind in enumerate(kinds, 1)
            )
            for row, kinds in enumerate(self.grid, 1)
        )

    def __str__(self) -> str:
        """The cells in columns, as in a board file."""
        cells = self.cells
        width = max(len(word) for row in cells for word in row)
        return "\n".join(" ".join(word.rjust(width) for word in row) for row in cells)

    def word_at(self, cell: Cell) -> str:
        return word_for(self[cell], self.specials.get(cell))

    @property
    def specials(self) -> Mapping[Cell, Special]:
        """The special tiles and the crates, in reading order."""
        return dict(self._specials)

    @property
    def sides(self) -> dict[Cell, Side]:
        """Of every tile on a board of questions and answers, and of none on any other."""
        return {cell: special for cell, special in self._specials if isinstance(special, Side)}

    @property
    def crates(self) -> frozenset[Cell]:
        return frozenset(cell for cell, special in self._specials if not special.is_tile)

    @property
    def face_down(self) -> frozenset[Cell]:
        return frozenset(cell for cell, special in self._specials if not special.shows_face)

    @property
    def kind_counts(self) -> Counter[int]:
        """How many tiles there are of each kind, buried ones included."""
        return _position_of(self).kind_counts()

    @property
    def pairs_left(self) -> int:
        return _position_of(self).pairs_left

    @property
    def is_lost(self) -> bool:
        """Whether a fuse has run out. No move is legal then, and no shuffle helps."""
        return any(special.moves_left == 0 for _, special in self._specials)

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def tiles(self) -> dict[Cell, int]:
        """The kind of each tile, by cell, in reading order."""
        return {
            (row, column): kind
            for row, kinds in enumerate(self.grid, 1)
            for column, kind in enumerate(kinds, 1)
            if kind > EMPTY
        }

    @property
    def walls(self) -> frozenset[Cell]:
        blocked = frozenset(
            (row, column)
            for row, kinds in enumerate(self.grid, 1)
            if WALL in kinds
            for column, kind in enumerate(kinds, 1)
            if kind == WALL
        )
        return blocked - self.crates

    @property
    def is_cleared(self) -> bool:
        return all(max(row) <= EMPTY for row in self.grid)

    def __getitem__(self, cell: Cell) -> int:
        """What a cell holds. All is empty beyond the grid."""
        row, column = cell
        inside = 1 <= row <= self.rows and 1 <= column <= self.columns
        return self.grid[row - 1][column - 1] if inside else EMPTY

    def moves(self) -> list[Move]:
        """Every legal pair, in reading order."""
        return sorted(self.position().moves())

    def path(self, a: Cell, b: Cell) -> Path | None:
        """The path that joins a legal pair, or None where the pair is not legal."""
        return _position_of(self).path(*_as_move((a, b)))

    def play(self, move: Move) -> "Board":
        """The board after a legal move and the shift that follows it."""
        count_positions(1)
        position = self.position()
        position.play(_as_move(move))
        return self.with_tiles(position.tiles, position.specials)

    def position(self) -> Position:
        """A working copy for fast search. Its type is not part of the stable library."""
        return _position_of(self).copy()

    def with_tiles(
        self, tiles: Mapping[Cell, int], specials: Mapping[Cell, Special] = _NO_SPECIALS
    ) -> "Board":
        """The same size, walls and rules, holding these tiles and special tiles instead."""
        grid = [[WALL if kind == WALL else EMPTY for kind in row] for row in self.grid]
        for row, column in self.crates:
            grid[row - 1][column - 1] = EMPTY
        for row, column in specials:
            grid[row - 1][column - 1] = WALL  # A crate, unless a tile is put there next.
        for (row, column), kind in tiles.items():
            grid[row - 1][column - 1] = kind
        return Board(grid, self.rules, specials)


def _as_move(move: Move) -> Move:
    """A move that was read from JSON has lists for its cells."""
    try:
        (row_a, column_a), (row_b, column_b) = move
        return (index(row_a), index(column_a)), (index(row_b), index(column_b))
    except (TypeError, ValueError):
        raise IllegalMoveError("{value} is not a pair of cells", value=reprlib.repr(move)) from None


@lru_cache(maxsize=4)
def _position_of(board: Board) -> Position:
    """Shared, so never to be changed. One move asks several questions of the same board."""
    tiles, walls = board.tiles, board.walls
    matcher = Matcher(board.rows, board.columns, [*tiles, *walls, *board.crates], board.rules)
    shift, rows, columns = board.rules.shift, board.rows, board.columns

    def slides(crates: frozenset[Cell]) -> tuple[Pass, ...]:
        return passes_of(shift, rows, columns, walls | crates)

    if specials := board.specials:
        position_type = SidedPosition if board.sides else SpecialPosition
        return position_type(tiles, matcher, dict(specials), slides)
    return Position(tiles, matcher, slides(frozenset()))


def special_types_on(board: Board) -> tuple[str, ...]:
    """The names of the special tiles on a board, as a recipe would list them."""
    names = {special.name for special in board.specials.values()}
    return tuple(name for name in SPECIALS if name in names)


def odd_kinds(board: Board) -> dict[int, int]:
    """The count of each kind that has a tile too many, in the order of their numbers."""
    counts = board.kind_counts
    return {kind: counts[kind] for kind in sorted(counts) if counts[kind] % 2}


def odd_counts_error(board: Board) -> BoardError | None:
    """Names the kinds of which some tile can never find a partner, if there are any."""
    odd = odd_kinds(board)
    if not odd:
        return _unbalanced_sides_error(board)
    first, *others = odd
    error = BoardError(
        "kind {kind} has an odd number of tiles ({count})", kind=first, count=odd[first]
    )
    if not others:
        return error
    named = [*map(str, others[:_MOST_KINDS_NAMED]), *["..."] * (len(others) > _MOST_KINDS_NAMED)]
    more = Counted(
        "so has kind {kinds}", "so have kinds {kinds}", len(others), kinds=", ".join(named)
    )
    return BoardError("{first}, and {more}", first=error, more=more)


def _unbalanced_sides_error(board: Board) -> BoardError | None:
    position = _position_of(board)
    if isinstance(position, SidedPosition) and (kinds := position.unbalanced_kinds()):
        return BoardError("kind {kind} needs as many answers (a) as questions (q)", kind=kinds[0])
    return None


def check_even(board: Board) -> None:
    if error := odd_counts_error(board):
        raise error


def nearest_miss(board: Board, a: Cell, b: Cell) -> tuple[Path, list[Cell]]:
    """For a pair that no path joins: the route with the least in its way, and what that is."""
    open_ground = Matcher(board.rows, board.columns, (a, b), board.rules)

    def obstacles(path: Path) -> list[Cell]:
        return [cell for cell in cells_crossed(path) if board[cell] != EMPTY]

    def cost(path: Path) -> tuple[int, ...]:
        kinds = [board[cell] for cell in obstacles(path)]
        return kinds.count(WALL), len(kinds), len(path), length(path)

    # Routes of three turns are too many to weigh, and too winding to explain anything.
    simple = range(min(board.rules.turns, 2) + 1)
    path = min((p for turns in simple for p in routes(open_ground, a, b, turns)), key=cost)
    return path, obstacles(path)
