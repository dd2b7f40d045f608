"""The values of flags, read from what was typed."""

import math
import re
import unicodedata
from argparse import ArgumentTypeError

from game.cli.patterns import matching_paths
from game.engine.specials import SPECIALS
from game.i18n import tr
from game.plain_text import quoted
from game.user_code import split_file_name


def word(text: str) -> str:
    """A name from a list of choices: letter case and full-width typing do not matter."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def solver(text: str) -> str:
    """A built-in solver's name is a word; a bot's is Python's, and keeps its letter case."""
    return text if ":" in text else word(text)


def whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(tr("{text} is not a whole number", text=quoted(text))) from None


def count(text: str) -> int:
    if (number := whole(text)) < 1:
        raise ArgumentTypeError(tr("must be at least 1, not {number}", number=number))
    return number


def positive(text: str) -> float:
    try:
        number = float(word(text))
    except ValueError:
        raise ArgumentTypeError(tr("{text} is not a number", text=quoted(text))) from None
    if not 0 < number < math.inf:
        raise ArgumentTypeError(
            tr("must be a finite number above 0, not {text}", text=quoted(text))
        )
    return number


def speed(text: str) -> float:
    return math.inf if word(text) == "max" else positive(text)


def box(text: str) -> tuple[float, float, float, float]:
    if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?( *, *-?[0-9]{1,9}(\.[0-9]+)?){3}", word(text)):
        left, top, right, bottom = map(float, word(text).split(","))
        if left < right and top < bottom:
            return left, top, right, bottom
    raise ArgumentTypeError(
        tr("{text} is not LEFT,TOP,RIGHT,BOTTOM, such as 40,90,760,520", text=quoted(text))
    )


def specials(text: str) -> tuple[str, ...]:
    """In the order in which a recipe keeps them."""
    names = set(re.findall(r"[^,、\s]+", word(text))) - {"none"}
    if strange := names.difference(SPECIALS):
        raise ArgumentTypeError(
            tr(
                "there is no special tile called {value}; choose from {known}",
                value=quoted(min(strange)),
                known=", ".join(SPECIALS),
            )
        )
    return tuple(name for name in SPECIALS if name in names)


def cell(text: str) -> tuple[int, int]:
    """Also in the brackets that the commands print."""
    if found := re.fullmatch(r"([0-9]{1,9}) *[,、] *([0-9]{1,9})", word(text).strip("[]() ")):
        return int(found[1]), int(found[2])
    raise ArgumentTypeError(tr("{text} is not ROW,COLUMN, such as 2,5", text=quoted(text)))


def size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,9}) *[x×*] *([0-9]{1,9})", word(text)):
        return int(found[1]), int(found[2])
    raise ArgumentTypeError(tr("{text} is not ROWSxCOLUMNS, such as 8x18", text=quoted(text)))


def expand_pattern(name: str) -> list[str]:
    """The names that `class/*.py:Name` stands for. No shell expands that, because of its end."""
    if (parts := split_file_name(name)) is None:
        return [name]
    return [f"{file}:{parts[1]}" for file in matching_paths(str(parts[0]))] or [name]
