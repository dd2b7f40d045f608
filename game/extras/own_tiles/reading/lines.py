"""The lines of a word list in plain text, and what they have in common."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.extras.own_tiles.reading.cells import BULLET, NUMBERING, script_of
from game.extras.own_tiles.reading.headings import is_title, section_type
from game.extras.own_tiles.reading.scripts import ScriptSplitter

SAMPLE_SIZE = 300

_BARE_NUMBER = re.compile(r"(\d{1,5})[ \t]+(?=[^\W\d]\S*\s+[^\d\s=])")
_NUMERAL = re.compile("[0-9一二两三四五六七八九十百千]")


class ListLine(NamedTuple):
    number: int
    text: str


class ListLines:
    def __init__(self, lines: Sequence[ListLine]) -> None:
        """`lines` are those that are not blank."""
        self.all = lines
        self.sample = lines[:SAMPLE_SIZE]
        texts = [line.text.strip() for line in self.sample]
        self._has_sections = 0.6 * len(texts) >= sum(map(bool, map(section_type, texts)))
        self._numbering = _numbering_of(texts)
        self._bare_sample = [self.bare(text) for text in texts]
        self.scripts = ScriptSplitter(self._bare_sample)

    def mostly_have(self, pattern: str) -> bool:
        return 2 * sum(map(bool, map(re.compile(pattern).search, self._bare_sample))) > len(
            self.sample
        )

    def entries(self, lines: Sequence[ListLine]) -> list[ListLine]:
        """Without the title and the headings of units."""
        return [
            line
            for line in lines
            if not self.is_section(line.text) and not (line is self.all[0] and is_title(line.text))
        ]

    def is_section(self, text: str) -> bool:
        return self._has_sections and bool(section_type(text.strip()))

    def bare(self, text: str) -> str:
        """Without its number or its bullet."""
        text = text.strip()
        found = self._numbering.match(text) or BULLET.match(text)
        return (text[found.end() :] if found else text).replace("**", "")


def _numbering_of(texts: Sequence[str]) -> re.Pattern[str]:
    """A number with no dot after it is a row's number only if it counts up, or is a rank."""
    found = list(filter(None, map(_BARE_NUMBER.match, texts)))
    rests = [match.string[match.end() :] for match in found]
    if 2 * len(found) <= len(texts) or 2 * len({rest.split()[0] for rest in rests}) <= len(found):
        return NUMBERING
    steps = sum(int(b[1]) == int(a[1]) + 1 for a, b in pairwise(found))
    # A rank need not count up. But in `5 km 五公里` the number is on both sides.
    ranks = sum(script_of(rest) != "latin" and not _NUMERAL.search(rest) for rest in rests)
    return _BARE_NUMBER if 2 * steps >= len(found) or 3 * ranks > 2 * len(found) else NUMBERING
