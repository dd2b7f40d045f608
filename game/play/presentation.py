"""The values in which a mode says how its games look, begin and end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine import Board
from game.i18n import N_, tr_literal


@dataclass(frozen=True)
class Character:
    """The other side of a race."""

    name: str
    note: str
    icon: str


GHOST_CHARACTER = Character(N_("Your ghost"), N_("Your best game, on its own board"), "ghost")


class Appearance(NamedTuple):
    theme: str | None = None
    """The scene, faces, walls and music to use in place of the player's own."""
    has_exact_faces: bool = False
    """Somebody chose the face of each kind, by its number."""
    rival: Character = GHOST_CHARACTER


class Lesson(NamedTuple):
    """One sentence, and a tiny board that shows it."""

    text: str
    board: Board
    caged_kinds: int = 0

    @property
    def sentence(self) -> str:
        return tr_literal(self.text)


class Introduction(NamedTuple):
    greeting: str
    lessons: Sequence[Lesson] = ()
    """To be shown before the game begins."""
    points_at_moves: bool = False
    """The first moves are pointed out, to teach the rule."""


class ChapterStars(NamedTuple):
    name: str
    theme: str
    stars: int
    most: int


class Summary(NamedTuple):
    """What a mode adds to a game's result."""

    facts: Sequence[tuple[str, str]] = ()
    """Captions and figures."""
    title: str = ""
    """For a win that calls for a bigger celebration."""
    chapters: Sequence[ChapterStars] = ()
    """To look back on."""
