"""A game code with the terms that it was played on: what is copied for a friend.

It reads `CODE+TERMS`. The code alone names the board, as it always has. The terms are a version,
then the place and the value of each term that is not the default, then a checksum.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from game.documents import DocumentError, checked
from game.engine import Recipe, decode
from game.engine.dealing.spelling import ALPHABET, body_of, mistyped, tidy, too_new, with_checksum
from game.modes import Custom
from game.play.mode_rules import ModeRules, Totals

_VERSION = 1
# A number takes four bits to a character. The fifth says that another character follows.
_MORE = 16
_LONGEST_TERMS = 200
# A term is known by its place, so new ones go at the end of `ModeRules`.
_TERMS = structs.fields(ModeRules)


class ShareCode(NamedTuple):
    recipe: Recipe
    terms: ModeRules | None
    """None for a bare code."""


def share_code_of(code: str, terms: ModeRules) -> str:
    # The friend has not played the boards before it, and has a pace of their own.
    terms = terms.banking(Totals()).at_normal_pace()
    if terms == Custom.usual_terms:
        return code
    numbers = [_VERSION]
    for place, term in enumerate(_TERMS):
        if (value := getattr(terms, term.name)) != term.default:
            numbers += place, 0 if value is None else value + 1
    # The closing 1 shows a 0 lost or added at the end, which the checksum cannot see.
    return f"{code}+{with_checksum(''.join(map(_spelled, [*numbers, 1])))}"


def read_share_code(text: str) -> ShareCode:
    code, *rest = re.split("[+＋]", text, maxsplit=1)
    return ShareCode(decode(code), _terms_in(tidy(rest[0])) if rest else None)


def _terms_in(text: str) -> ModeRules:
    numbers = list(_numbers_in(body_of(text[:_LONGEST_TERMS])))
    if not numbers or numbers[-1] != 1 or text[0] == "0":
        raise mistyped()
    version, *pairs = numbers[:-1] or [0]
    if version > _VERSION or max(pairs[::2], default=0) >= len(_TERMS):
        raise too_new()
    values: dict[str, object] = {}
    for place, number in zip(pairs[::2], pairs[1::2], strict=False):
        term = _TERMS[place]
        kind = bool if term.type is bool else int
        values[term.encode_name] = kind(number - 1) if number else None
    try:
        return checked(values, ModeRules)
    except DocumentError:
        raise mistyped() from None


def _spelled(number: int) -> str:
    rest, low = divmod(number, _MORE)
    return ALPHABET[low + _MORE] + _spelled(rest) if rest else ALPHABET[low]


def _numbers_in(body: str) -> Iterator[int]:
    number, weight = 0, 1
    for digit in map(ALPHABET.index, body):
        number, weight = number + digit % _MORE * weight, weight * _MORE
        if digit < _MORE:
            yield number
            number, weight = 0, 1
