"""Everything that decides a deal."""

from dataclasses import dataclass, field

from game.engine.board import check_size
from game.engine.errors import DealError
from game.engine.rules import Rules
from game.engine.specials import SPECIALS, Crate, Stack
from game.i18n import Counted

DIFFICULTIES = ("easy", "normal", "hard")
SPECIAL_AMOUNTS = (1, 2, 3)
USUAL_AMOUNT = 2
SEED_LIMIT = 2**64

TILE_MARK, EMPTY_MARK, WALL_MARK, CRATE_MARK = MAP_MARKS = ("o", ".", "X", "%")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """What to deal. The same recipe gives the same board, always and everywhere.

    A `map` shapes the board: a string for each row, with `o` for a tile, `.` for an empty cell,
    `X` for a wall and `%` for a crate. Without one, every cell gets a tile. `specials` names the
    special tiles to add: few, some or many, by `special_amount`. A map with crates gets no more.
    `generator` is the dealer's version; special tiles choose the second by themselves.
    """

    rows: int = 10
    columns: int = 16
    kinds: int = 16
    rules: Rules = field(default_factory=Rules)
    difficulty: str = "normal"
    seed: int = 0
    map: tuple[str, ...] = ()
    generator: int = 1
    specials: tuple[str, ...] = ()
    special_amount: int = USUAL_AMOUNT

    def __post_init__(self) -> None:
        check_size(self.rows, self.columns)
        self._check_map()
        self._check_specials()
        # One crate or stack more makes an odd number even.
        if self.tile_count % 2 and not self.scattered:
            raise DealError(
                "{cells} cannot be filled with pairs: the number is odd",
                cells=Counted("{count} cell", "{count} cells", self.tile_count),
            )
        if self.kinds < 1:
            raise DealError("a deal needs at least one kind, not {kinds}", kinds=self.kinds)
        if self.kinds > self.tile_count // 2:
            raise DealError(
                "{kinds} would need more than the {pairs} that the board can hold",
                kinds=Counted("{count} kind", "{count} kinds", self.kinds),
                pairs=Counted("{count} pair", "{count} pairs", self.tile_count // 2),
            )
        if self.difficulty not in DIFFICULTIES:
            raise DealError(
                "difficulty is easy, normal or hard, not {value}", value=self.difficulty
            )
        check_seed(self.seed)
        if self.generator < 1:
            raise DealError("generators are numbered from 1, not {value}", value=self.generator)

    @property
    def tile_count(self) -> int:
        return "".join(self.map).count(TILE_MARK) if self.map else self.rows * self.columns

    @property
    def scattered(self) -> tuple[str, ...]:
        """The special tiles that change the number of tiles, and that the dealer has to place."""
        drawn = Crate.name if CRATE_MARK in "".join(self.map) else None
        return tuple(name for name in self.specials if name in {Crate.name, Stack.name} - {drawn})

    def _check_specials(self) -> None:
        names = {*self.specials, *[Crate.name for row in self.map if CRATE_MARK in row]}
        if strange := names.difference(SPECIALS):
            raise DealError(
                "there is no special tile called {value}; choose from {known}",
                value=min(map(repr, strange)),
                known=", ".join(SPECIALS),
            )
        if self.special_amount not in SPECIAL_AMOUNTS:
            raise DealError(
                "the amount of special tiles is 1, 2 or 3, not {value}", value=self.special_amount
            )
        object.__setattr__(self, "specials", tuple(name for name in SPECIALS if name in names))
        if not names:
            object.__setattr__(self, "special_amount", USUAL_AMOUNT)
        if self.generator in (1, 2):
            object.__setattr__(self, "generator", 2 if names else 1)

    def _check_map(self) -> None:
        if self.map and [len(row) for row in self.map] != [self.columns] * self.rows:
            raise DealError("the map is not {rows}x{columns}", rows=self.rows, columns=self.columns)
        marks = set("".join(self.map))
        if strange := marks.difference(MAP_MARKS):
            raise DealError("a map is drawn with o . X and %, not {mark}", mark=repr(min(strange)))
        # One spelling for each recipe, so that it has one game code.
        object.__setattr__(self, "map", () if marks == {TILE_MARK} else tuple(self.map))


def check_seed(seed: int) -> None:
    if not 0 <= seed < SEED_LIMIT:
        raise DealError("a seed is from 0 to {most}, not {value}", most=SEED_LIMIT - 1, value=seed)
