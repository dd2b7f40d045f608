"""The flags that say how to read a word list, for `words` and `--faces` alike."""

import codecs
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import fields

from game.cli import flags, values
from game.extras.own_tiles.reading.grid import (
    MOST_COLUMNS,
    SEPARATORS,
    ReadingChoices,
    ReadingDoubt,
    column_letter,
)
from game.i18n import Phrase, tr
from game.plain_text import quoted

NAMES = tuple(field.name for field in fields(ReadingChoices))

_SIGNS = {"\t": "tab", "\\t": "tab", "|": "bar", ";": "semicolon", ",": "comma", "=": "equals"}
_SIGNS |= {"-": "dash", ":": "colon", " ": "space"}
_NO_END = 10**9


def add_reading_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(tr("how to read a word list"))
    group.add_argument("--sheet", metavar="NAME", help=tr("a workbook's sheet, by name or number"))
    group.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help=tr("such as utf-8, gbk or big5")
    )
    group.add_argument(
        "--separator",
        type=_separator,
        choices=SEPARATORS,
        metavar="NAME",
        help=", ".join(SEPARATORS),
    )
    group.add_argument(
        "--columns",
        type=_columns,
        metavar="A,B",
        help=tr("the words' column and the partners', by letter or number"),
    )
    group.add_argument(
        "--heading",
        type=_yes_or_no,
        metavar="yes|no",
        help=tr("whether the first row is a heading"),
    )
    group.add_argument("--unit", metavar="NAME", help=tr("only this unit, by name or number"))
    group.add_argument(
        "--rows",
        type=_rows,
        metavar="FROM-TO",
        help=tr("only these rows of the file, such as 2-40"),
    )


def choices_from(args: Namespace) -> ReadingChoices:
    return ReadingChoices(**flags.given(args, NAMES))


def with_its_flag(doubt: ReadingDoubt) -> Phrase:
    """The doubt, and how to settle it."""
    taken = f"--{doubt.choice} {_spelled(doubt.taken)}"
    if doubt.other is None:
        return Phrase("{cause} If it is read rightly, add {flag}.", cause=doubt.cause, flag=taken)
    return Phrase(
        "{cause} Add {flag} to keep this reading, or {other} to change it.",
        cause=doubt.cause,
        flag=taken,
        other=f"--{doubt.choice} {_spelled(doubt.other)}",
    )


def _spelled(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(column_letter, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _encoding(text: str) -> str:
    try:
        b"test".decode(values.word(text), "replace")
        return codecs.lookup(values.word(text)).name
    except (LookupError, ValueError):
        raise ArgumentTypeError(
            tr("there is no encoding called {text}", text=quoted(text))
        ) from None


def _separator(text: str) -> str:
    return _SIGNS.get(text) or _SIGNS.get(values.word(text)) or values.word(text)


def _columns(text: str) -> tuple[int, ...]:
    names = {column_letter(n).lower(): n for n in range(MOST_COLUMNS)}
    names |= {str(n + 1): n for n in range(MOST_COLUMNS)}
    typed = re.findall(r"[^,\s]+", values.word(text))
    columns = tuple(names[name] for name in typed if name in names)
    if not typed or len(typed) % 2 or len(set(columns)) < len(typed):
        raise ArgumentTypeError(
            tr("{text} is not two columns, such as B,D or 2,4", text=quoted(text))
        )
    return columns


def _yes_or_no(text: str) -> bool:
    if values.word(text) not in ("yes", "no"):
        raise ArgumentTypeError(tr("{text} is neither yes nor no", text=quoted(text)))
    return values.word(text) == "yes"


def _rows(text: str) -> range:
    if found := re.fullmatch(r"([0-9]{0,8}) *[-–:~] *([0-9]{0,8})", values.word(text)):
        rows = range(int(found[1] or 1), int(found[2] or _NO_END) + 1)
        if rows:
            return rows
    raise ArgumentTypeError(tr("{text} is not a range of rows, such as 2-40", text=quoted(text)))
