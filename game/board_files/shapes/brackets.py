"""Source code as words in nested brackets. That is all that finding an array takes.

Nothing here knows a programming language, and nothing is ever evaluated.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.board_files.lines import on_line
from game.engine.errors import BoardError

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_DEEPEST = 30
_MOST_TOKENS = 100_000
# A comment or string that is never closed still matches, so that no text is scanned twice.
_TOKEN = re.compile(
    r"""
      (?P<comment> (?:\#|//|```)[^\n]* | /\*.*?(?:\*/|\Z) | \n )
    | (?:np|numpy)\.(?:u?int|float|str_)\d{0,2}\(['"]?(?P<scalar>[^()'"\n]{0,30})['"]?\)
    | [ubL]?(?P<quote>['"`])(?P<string>(?:\\[^\n]|(?!(?P=quote))[^\n])*+)(?P=quote)?
    | (?P<mark> [][(){},;:=] )
    | (?P<word> (?:[^][(){},;:=\s\#"`/\\]|/(?![/*]))++ )
    """,
    re.VERBOSE | re.DOTALL,
)


class Word(NamedTuple):
    text: str
    line: int
    is_quoted: bool = False


class Symbol(NamedTuple):
    text: str
    line: int


@dataclass
class Group:
    """What stands between a bracket and its partner. The whole file is a group with no bracket."""

    bracket: str
    line: int
    items: list["Word | Symbol | Group"] = field(default_factory=list)
    is_closed: bool = False

    @property
    def words(self) -> list[Word]:
        return [item for item in self.items if isinstance(item, Word)]

    @property
    def groups(self) -> list["Group"]:
        return [item for item in self.items if isinstance(item, Group)]

    @property
    def has_names(self) -> bool:
        return any(isinstance(item, Symbol) and item.text in ":=" for item in self.items)

    def walk(self) -> Iterator["Group"]:
        yield self
        for group in self.groups:
            yield from group.walk()


def nest(text: str) -> Group:
    open_groups = [Group("", 1, is_closed=True)]
    for count, token in enumerate(_tokens(text)):
        inner = open_groups[-1]
        if count > _MOST_TOKENS or len(open_groups) > _DEEPEST:
            with on_line(token.line):
                raise BoardError("there is too much code here: keep only the board's array")
        if isinstance(token, Word) or token.text in ",;:=":
            inner.items.append(token)
        elif token.text in _CLOSERS:
            open_groups.append(Group(token.text, token.line))
            inner.items.append(open_groups[-1])
        elif inner.bracket:  # A piece cut out of a program may close what it never opened.
            open_groups.pop().is_closed = token.text == _CLOSERS[inner.bracket]
    return open_groups[0]


def _tokens(text: str) -> Iterator[Word | Symbol]:
    line = 1
    for found in _TOKEN.finditer("\n".join(text.splitlines())):
        if found["comment"]:
            line += found["comment"].count("\n")
        elif found["mark"]:
            yield Symbol(found["mark"], line)
        elif found["quote"]:
            yield Word(_unescaped(found["string"]), line, is_quoted=True)
        else:
            yield Word(found["word"] or found["scalar"], line)


def _unescaped(text: str) -> str:
    """JSON writes all but ASCII as escapes."""
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads(f'"{text}"'))
    return text
