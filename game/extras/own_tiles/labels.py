"""The short form of a word that goes on its tile. A long meaning is cut to its first sense."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

# Widths are in Latin letters. A Chinese character is as wide as two.
_SHORT_WIDTH = 16
WIDEST_LABEL = 36
"""This much fits on a tile in 12-pixel type, on a 360-pixel phone."""

PART_OF_SPEECH = (
    r"(?:n|v[it]?|a|ad[jv]?|prep|conj|pron|num|art|int(?:erj)?|aux|abbr|det|phr|pl|modal v)"
)
_BRACKETS = r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|【[^【】]*】"
_SENSE_END = re.compile(
    rf"{_BRACKETS}|([;；]|(?<=[^\x00-\u2e7f]) ?(?={PART_OF_SPEECH}\.|[2②]\.? )| / |(?<=\S) ?②)"
)
_CLAUSE_END = re.compile(rf"{_BRACKETS}|([，、]|, |(?<=[^\x00-\u2e7f])[, ](?=[^\x00-\u2e7f]))")
_IS_A_MEANING = re.compile(rf"{PART_OF_SPEECH}\.")
_WIDE = re.compile("[^\x00-\u2e7f]")


def labels_for(words: Iterable[str]) -> dict[str, str]:
    """A label for each word. No two are alike, since tiles that look alike must match alike."""
    forms = {word: _forms(word) for word in words}
    labels = {word: next(shorter_first) for word, shorter_first in forms.items()}
    while True:
        uses = Counter(labels.values())
        alike = [word for word, label in labels.items() if uses[label] > 1 and label != word]
        if not alike:
            return labels
        labels |= {word: next(forms[word]) for word in alike}


def width_of(text: str) -> int:
    return len(text) if text.isascii() else len(text) + len(_WIDE.findall(text))


def _forms(word: str) -> Iterator[str]:
    """Ways to show a word, each telling more than the last."""
    if width_of(word) > _SHORT_WIDTH:
        senses = _beginnings(word, _SENSE_END)
        first = next(iter(senses), word)
        # After a part of speech, commas set off senses. Elsewhere they may be in a line of verse.
        widest = _SHORT_WIDTH if _IS_A_MEANING.match(word) else WIDEST_LABEL
        if width_of(first) > widest and word[-1] not in ".?!。？！":
            senses = _beginnings(first, _CLAUSE_END) + senses
        yield from (text for text in senses if width_of(text) <= WIDEST_LABEL)
    if width_of(word) > WIDEST_LABEL:
        yield _cut(word, WIDEST_LABEL - 2) + "…"
        half = WIDEST_LABEL // 2 - 1
        yield f"{_cut(word, half)}…{_cut(word[::-1], half)[::-1]}"
    yield word


def _beginnings(word: str, end: re.Pattern[str]) -> list[str]:
    """The word up to each end mark that is not in brackets."""
    stops = (found.start() for found in end.finditer(word) if found[1] is not None)
    return [text for stop in stops if (text := word[:stop].rstrip(" ,，;；"))]


def _cut(text: str, width: int) -> str:
    """As much as fits, without half a Latin word at the end."""
    length = min(len(text), width)
    while (excess := width_of(text[:length]) - width) > 0:
        length -= (excess + 1) // 2
    space = text.rfind(" ", 0, length + 1)
    return text[: space if space > length * 2 // 3 else length].rstrip()
