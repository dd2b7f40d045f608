"""A level of the player's own. It is always well formed, but need not be winnable, or finished."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple, Self

from msgspec import Meta
from msgspec.structs import force_setattr

from game.ai.coach.goal_search import WinCondition
from game.documents import DocumentError, wrong_value
from game.engine import Board, Cell
from game.engine.board import odd_kinds
from game.engine.cells import EMPTY
from game.engine.specials import SPECIALS, Key, Special
from game.engine.specials.words import read_word, word_for
from game.modes.levels import StoredLevel
from game.modes.own_level import level_title
from game.plain_text import plain_text, quoted
from game.play.goals import win_condition
from game.play.mode_rules import ModeRules

MOST_ROWS, MOST_COLUMNS = 16, 30
MOST_KINDS = 42
MOST_CAGES = 6
MOST_AIDS = 9
LONGEST_FUSE = 99
LONGEST_TITLE = 30

DEALT = 1_000_000
"""The kind of a tile that is left to the dealer. No other number in a cell is as long."""
_DEALT_LETTER = "o"

_Row = Annotated[str, Meta(max_length=12 * MOST_COLUMNS)]
_Aids = Annotated[int, Meta(ge=0, le=MOST_AIDS)]


class CellContent(NamedTuple):
    """What one cell holds, as in a `Board`, except that a kind may be `DEALT`."""

    kind: int = EMPTY
    special: Special | None = None

    @property
    def kinds(self) -> tuple[int, ...]:
        """Of its tiles, from the top."""
        buried = self.special.buried if self.special else ()
        return (self.kind, *buried) if self.kind > EMPTY else ()

    @property
    def word(self) -> str:
        return word_for(*self).replace(str(DEALT), _DEALT_LETTER)


class Design(StoredLevel, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    cells: Annotated[tuple[_Row, ...], Meta(min_length=1, max_length=MOST_ROWS)]
    """The rows of a board file, with `o` in place of each kind that is left to the dealer."""
    hints: _Aids = 3
    shuffles: _Aids = 2
    reshuffles: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        rows = [_contents_of(row) for row in self.cells]
        if len(set(map(len, rows))) != 1 or not 1 <= len(rows[0]) <= MOST_COLUMNS:
            raise DocumentError(
                "the rows of a level are equally long, with 1 to {most} cells", most=MOST_COLUMNS
            )
        if not 1 <= self.kinds <= MOST_KINDS:
            raise wrong_value("kinds")
        if self.caged_kinds > MOST_CAGES:
            raise wrong_value("caged_kinds")
        # One spelling for each level, so that one which arrives twice is recognised.
        force_setattr(
            self, "cells", tuple(" ".join(content.word for content in row) for row in rows)
        )
        force_setattr(self, "name", plain_text(self.name))

    @property
    def title(self) -> str:
        return level_title(self.name)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.cells), len(_contents_of(self.cells[0]))

    @property
    def contents(self) -> dict[Cell, CellContent]:
        return {
            (row, column): content
            for row, words in enumerate(self.cells, 1)
            for column, content in enumerate(_contents_of(words), 1)
        }

    @property
    def is_empty(self) -> bool:
        return not "".join(self.cells).strip(". ")

    @property
    def needs_dealer(self) -> bool:
        return any(_DEALT_LETTER in row for row in self.cells)

    @property
    def outline(self) -> Board:
        """Its board, before the dealer has chosen any kind."""
        grid = ([content.kind for content in _contents_of(row)] for row in self.cells)
        specials = {
            cell: content.special for cell, content in self.contents.items() if content.special
        }
        return Board(grid, self.as_rules, specials)

    @property
    def can_be_paired(self) -> bool:
        """Whether every tile can have a partner, once the dealer has chosen its kinds."""
        outline = self.outline
        counts, lone = outline.kind_counts, set(odd_kinds(outline)) - {DEALT}
        return len(lone) <= counts[DEALT] and counts.total() % 2 == 0

    @property
    def own_terms(self) -> ModeRules:
        # A goal allows tiles without a partner, but a shuffle needs a board that can be cleared.
        reshuffles = self.reshuffles and self.can_be_paired
        shuffles = self.shuffles if reshuffles else 0
        return self.terms(self.hints, shuffles).changed(reshuffles=reshuffles)

    @property
    def win_condition(self) -> WinCondition:
        return win_condition(self.own_terms, self.outline.pairs_left)

    def with_contents(
        self, changes: Mapping[Cell, CellContent], size: tuple[int, int] | None = None
    ) -> Self:
        (rows, columns), contents = size or self.size, {**self.contents, **changes}
        cells = (
            " ".join(
                contents.get((row, column), CellContent()).word for column in range(1, columns + 1)
            )
            for row in range(1, rows + 1)
        )
        return self.changed(cells=tuple(cells))


@lru_cache(maxsize=256)
def _contents_of(row: str) -> tuple[CellContent, ...]:
    return tuple(map(_content_of, row.split()))


@lru_cache(maxsize=256)
def _content_of(word: str) -> CellContent:
    if read := read_word(word.lower().replace(_DEALT_LETTER, str(DEALT))):
        content = CellContent(*read)
        fuse = content.special.moves_left if content.special else None
        has_faces = all(kind <= MOST_KINDS or kind == DEALT for kind in content.kinds)
        is_paintable = content.special is None or type(content.special) in (*SPECIALS.values(), Key)
        if has_faces and is_paintable and (fuse is None or 1 <= fuse <= LONGEST_FUSE):
            return content
    raise DocumentError("{word} is not a cell of a level", word=quoted(word))


_MARGIN = " ".join("." * 12)
STARTER = Design(cells=(_MARGIN, *[f". {'o ' * 10}."] * 6, _MARGIN), kinds=15, seconds=0)
"""What a new level begins as."""
