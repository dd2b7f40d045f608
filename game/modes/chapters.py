"""The campaign's six chapters."""

from typing import NamedTuple

from game.i18n import N_

LEVELS_IN_A_CHAPTER = 12


class Chapter(NamedTuple):
    theme: str
    """The name of its scene, faces, walls, music and map in `assets`."""
    name: str


CHAPTERS = (
    Chapter("garden", N_("Peach garden")),
    Chapter("bamboo", N_("Bamboo grove")),
    Chapter("sunset", N_("River sunset")),
    Chapter("snow", N_("Snowy peaks")),
    Chapter("lanterns", N_("Lantern night")),
    Chapter("moon", N_("Moon palace")),
)


def chapter_of(level: int) -> Chapter:
    return CHAPTERS[min(max(level - 1, 0) // LEVELS_IN_A_CHAPTER, len(CHAPTERS) - 1)]


def levels_of(chapter: Chapter) -> range:
    """The last is its set piece."""
    first = CHAPTERS.index(chapter) * LEVELS_IN_A_CHAPTER + 1
    return range(first, first + LEVELS_IN_A_CHAPTER)
