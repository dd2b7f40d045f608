"""A file as rows of cells, and the choices that decide how it is read."""

from dataclasses import dataclass, field
from enum import Enum
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple

from game.errors import InputError
from game.extras.own_tiles.word_lists import MOST_PAIRS
from game.i18n import N_, Phrase

MOST_COLUMNS = len(ascii_uppercase)
MOST_ROWS = 100_000
LONGEST_CELL = 1_000

SEPARATORS = {
    "tab": N_("Tab"),
    "bar": N_("Bar |"),
    "semicolon": N_("Semicolon ;"),
    "equals": N_("Equals sign ="),
    "dash": N_("Dash or arrow"),
    "comma": N_("Comma ,"),
    "colon": N_("Colon :"),
    "spaces": N_("Several spaces"),
    "script": N_("Where the language changes"),
    "space": N_("The first space"),
    "every-space": N_("Every space"),
    "slash": N_("Slash /"),
    "hyphen": N_("Hyphen -"),
    "lines": N_("The partner is on the next line"),
}

ChoiceName = Literal["sheet", "encoding", "separator", "columns", "heading", "unit", "rows"]


@dataclass(frozen=True)
class ReadingChoices:
    """Whatever is None is left to the reader."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    columns: tuple[int, ...] | None = None
    """The words' column and the partners', counted from 0. Lists side by side have two each."""
    heading: bool | None = None
    unit: str | None = None
    rows: range | None = None


class ReadingDoubt(NamedTuple):
    """Another reading is likely. It is settled by making the `choice`."""

    choice: ChoiceName
    cause: Phrase
    taken: Any
    other: Any = None


class LeftOut(Enum):
    """Why a row gives no pair."""

    HEADING = N_("it is a heading")
    NO_PARTNER = N_("it has no partner")
    SAME = N_("both sides are the same")
    TOO_LONG = N_("it is too long")
    UNCLEAR = N_("it is unclear where the word ends")
    HIDDEN = N_("it is hidden in the workbook")
    REPEAT = N_("it repeats an earlier row")
    DROPPED = N_("you dropped it")


class GridRow(NamedTuple):
    number: int
    """As a spreadsheet or a text editor counts it."""
    cells: list[str]
    left_out: LeftOut | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass
class CellGrid:
    """It has no blank rows, and no cell starts or ends with a space."""

    rows: list[GridRow]
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None
    separator: str | None = None
    states_heading: bool = False
    """The file says whether it has a heading. If it has, that row is left out already."""
    has_bold_top: bool = False
    unit_column: int | None = None
    """The one that the file itself says holds the units."""
    notes: list[Phrase] = field(default_factory=list)
    doubts: list[ReadingDoubt] = field(default_factory=list)


def column_letter(column: int) -> str:
    return ascii_uppercase[column]


def too_many_pairs() -> InputError:
    return InputError("a word list has at most {most} pairs", most=MOST_PAIRS)
