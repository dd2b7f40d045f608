"""The campaign and the puzzles, read from their data files."""

from functools import cache, cached_property
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import force_setattr

from game import i18n
from game.documents import (
    LARGEST_DOCUMENT,
    Count,
    DocumentError,
    Stored,
    StoredRules,
    checked,
    read_document,
    top_level,
    wrong_value,
)
from game.engine import SHIFTS, Board, InputError, Recipe, Rules, parse_board
from game.engine.dealing.recipe import DIFFICULTIES
from game.i18n import tr_literal
from game.modes.chapters import CHAPTERS, LEVELS_IN_A_CHAPTER
from game.plain_text import plain_text, quoted
from game.play.mode_rules import ModeRules
from game.play.presentation import Lesson
from game.resources import ASSETS

VERSION = 2
EDITION = 2
LEVEL_COUNT = LEVELS_IN_A_CHAPTER * len(CHAPTERS)

_GoalSize = Annotated[int, Meta(ge=0, le=99)]


class _StoredLesson(Stored, frozen=True):
    text: str
    board: tuple[str, ...]


class StoredLevel(StoredRules, frozen=True, kw_only=True):
    """What the campaign's levels and the player's own have in common."""

    kinds: Count
    seconds: Annotated[int, Meta(ge=0, le=100_000)]
    seconds_per_pair: Annotated[int, Meta(ge=0, le=1_000)] = 0
    caged_kinds: _GoalSize = 0
    break_crates: bool = False
    combo_goal: _GoalSize = 0

    @property
    def has_goal(self) -> bool:
        return bool(self.caged_kinds or self.break_crates or self.combo_goal)

    def terms(self, hints: int, shuffles: int) -> ModeRules:
        return ModeRules(
            limit_ms=self.seconds * 1000 or None,
            ms_per_pair=self.seconds_per_pair * 1000,
            hints=hints,
            shuffles=shuffles,
            caged_kinds=self.caged_kinds,
            break_crates=self.break_crates,
            combo_goal=self.combo_goal,
        ).rescored()


class Level(StoredLevel, frozen=True, kw_only=True, dict=True):
    """A level of the campaign, as its file gives it."""

    names: dict[str, str] = field(name="name")
    """By language."""
    map: tuple[str, ...]
    difficulty: str = "normal"
    specials: tuple[Annotated[str, Meta(max_length=20)], ...] = ()
    special_amount: int = 2
    stored_lesson: _StoredLesson | None = field(default=None, name="lesson")

    def __post_init__(self) -> None:
        super().__post_init__()
        rows = tuple("".join(row.split()).lower().replace("x", "X") for row in self.map)
        force_setattr(self, "map", rows)
        # Build both now, so that a bad map or lesson is refused when the file is read.
        _ = self.recipe, self.lesson

    @cached_property
    def recipe(self) -> Recipe:
        """What to deal. Each attempt gives it a new seed."""
        return Recipe(
            rows=len(self.map),
            columns=len(self.map[0]) if self.map else 0,
            map=self.map,
            kinds=self.kinds,
            rules=self.as_rules,
            difficulty=self.difficulty,
            specials=self.specials,
            special_amount=self.special_amount,
        )

    @cached_property
    def lesson(self) -> Lesson | None:
        if not (stored := self.stored_lesson):
            return None
        board = Board.from_cells(parse_board("\n".join(stored.board)).cells, self.as_rules)
        return Lesson(plain_text(stored.text), board, min(self.caged_kinds, 1))

    @property
    def name(self) -> str:
        """The game's own levels have an English name, which the catalogue translates."""
        return plain_text(self.names.get(i18n.current()) or tr_literal(self.names.get("en", "")))

    @property
    def features(self) -> frozenset[str]:
        """All in it that a player has to be told of."""
        rules, usual = self.as_rules, Rules()
        has = {
            "walls": "X" in "".join(self.map),
            "cages": self.caged_kinds,
            "break crates": self.break_crates,
            "combo": self.combo_goal,
            rules.shift: rules.shift != usual.shift,
            f"turns {rules.turns}": rules.turns != usual.turns,
            "no outside": not rules.outside,
        }
        return frozenset([*self.recipe.specials, *(name for name in has if has[name])])


class StoredPuzzle(StoredRules, frozen=True, kw_only=True):
    id: str
    grid: tuple[tuple[int, ...], ...] = ()
    cells: tuple[str, ...] = ()
    """Instead of a grid, for a board with special tiles: its rows as a board file has them."""
    grade: Annotated[int, Meta(ge=1, le=4)]
    """Easy, normal, hard, or one that turns on a special tile."""

    @property
    def board(self) -> Board:
        if self.cells:
            return Board.from_cells(map(str.split, self.cells), self.as_rules)
        return Board(self.grid, self.as_rules)


class _PuzzleFile(Stored, frozen=True):
    puzzles: tuple[StoredPuzzle, ...]


def level_from_bytes(data: bytes) -> Level:
    """People may edit these, so letter case does not matter, and a misspelt name is caught."""
    _, values = top_level(data, VERSION)
    if strange := values.keys() - set(Level.__struct_encode_fields__):
        raise DocumentError("{name} is not part of a level", name=quoted(min(strange)))
    for name in ("shift", "difficulty"):
        if isinstance(values.get(name), str):
            values[name] = values[name].strip().lower()
    for name, known in ("shift", SHIFTS), ("difficulty", DIFFICULTIES):
        if values.get(name, known[0]) not in known:
            raise wrong_value(name)
    return checked(values, Level)


def first_with(feature: str) -> int:
    """The level that brings a feature in."""
    return next(n for n in range(1, LEVEL_COUNT + 1) if feature in level(n).features)


@cache
def level(number: int) -> Level:
    if not 1 <= number <= LEVEL_COUNT:
        raise InputError(
            "there is no level {number}; the last is {last}", number=number, last=LEVEL_COUNT
        )
    name = f"levels/{number:02}.json"
    try:
        return level_from_bytes(_asset(name))
    except InputError as error:
        raise DocumentError("{file}: {cause}", file=name, cause=error) from None


@cache
def puzzles() -> tuple[StoredPuzzle, ...]:
    """Records know a puzzle by its place in this list, so new ones go at the end."""
    try:
        return read_document(_asset("puzzles.json"), _PuzzleFile, VERSION, LARGEST_DOCUMENT).puzzles
    except InputError as error:
        raise DocumentError("{file}: {cause}", file="puzzles.json", cause=error) from None


def puzzle(number: int) -> StoredPuzzle:
    if not 1 <= number <= len(puzzles()):
        raise InputError(
            "there is no puzzle {number}; the last is {last}", number=number, last=len(puzzles())
        )
    return puzzles()[number - 1]


def _asset(name: str) -> bytes:
    try:
        return (ASSETS / name).read_bytes()
    except OSError:
        raise DocumentError("this file of the game is missing; please install it again") from None
