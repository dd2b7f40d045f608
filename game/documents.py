"""Versioned JSON that may be damaged, hand-edited or from a later release.

Each format is declared once, as a `Stored` class. msgspec checks a file against that declaration,
and the same declaration writes it.
"""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec

from game.decoding import decode_file
from game.engine import SHIFTS, InputError, Rules
from game.engine.rules import TURNS
from game.plain_text import quoted

# A game at its limit of actions has to fit, with a whole board stored for each shuffle.
LARGEST_DOCUMENT = 16 * 2**20
SMALL_DOCUMENT = 100_000

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]

# Each list or object takes thirty times more memory than its brackets do in the file.
_MOST_BRACKETS = 200_000
_OPENING = re.compile(rb'\s*\{\s*"version"\s*:\s*([0-9]{1,9})\s*,')
_COMPLAINT = re.compile(r"(?P<fault>.*?)(?: - at `\$(?P<path>[^`]*)`)?", re.DOTALL)
_UNKNOWN = re.compile(r"(?:Object contains unknown field|Invalid enum value) [`']?(.*?)[`']?", re.S)
_MISSING = re.compile(r"Object missing required field `(\w+)`")


class DocumentError(InputError):
    """A stored file is not what it should be."""


class NewerVersionError(DocumentError):
    """A stored file comes from a later release, and has to be left alone."""


class Stored(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Part of a stored format."""

    since: ClassVar[Mapping[str, int]] = {}
    """The version that brought each later field. It is written only where it is not the default,
    so a file claims the lowest version that can hold it."""

    def changed(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)


S = TypeVar("S", bound=Stored)


class StoredRules(Stored, frozen=True, kw_only=True):
    turns: int = 2
    outside: bool = True
    shift: str = "none"

    def __post_init__(self) -> None:
        if self.shift not in SHIFTS:
            raise unknown_word(self.shift)
        if self.turns not in TURNS:
            raise unknown_word(f"turns: {self.turns}")

    @classmethod
    def of(cls, rules: Rules) -> "StoredRules":
        return StoredRules(turns=rules.turns, outside=rules.outside, shift=rules.shift)

    @property
    def as_rules(self) -> Rules:
        return Rules(turns=self.turns, outside=self.outside, shift=self.shift)


def wrong_value(name: str) -> DocumentError:
    return DocumentError('"{name}" is missing or has a wrong value', name=name)


def unknown_word(word: str) -> NewerVersionError:
    """To play on without a rule, or to take it for damage, would spoil the file."""
    return NewerVersionError(
        "it needs a newer release of the game, one that knows {word}", word=quoted(word)
    )


def read_document(data: bytes, kind: type[S], version: int, largest: int = SMALL_DOCUMENT) -> S:
    """A file in format `version` or an earlier one."""
    return checked(top_level(data, version, largest)[1], kind)


def top_level(
    data: bytes, version: int, largest: int = SMALL_DOCUMENT, unstated_version: int | None = None
) -> tuple[int, dict[str, Any]]:
    """A file's version, and the rest of its top-level object, as yet unchecked."""
    newer = NewerVersionError("it comes from a newer release of the game")
    # A later release may write larger files, so its mark is looked for before anything else.
    if (opening := _OPENING.match(data[:100])) and int(opening[1]) > version:
        raise newer
    values = _parsed(data, largest)
    stated = values.pop("version", unstated_version)
    if type(stated) is not int or stated < 1:
        raise wrong_value("version")
    if stated > version:
        raise newer
    return stated, values


def checked(values: object, kind: type[S]) -> S:
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise _reworded(error) from None
    except UnicodeError:
        raise DocumentError("it holds half of a character") from None


def document_bytes(document: Stored, indent: int, in_ascii: bool = False) -> bytes:
    values, version = as_json(document)
    text = json.dumps({"version": version, **values}, ensure_ascii=in_ascii, indent=indent)
    return (text + "\n").encode()


def as_json(document: Stored) -> tuple[dict[str, Any], int]:
    """Plain values, and the lowest version of the format that holds them."""
    values, version = {}, 1
    for field in msgspec.structs.fields(document):
        value, since = getattr(document, field.name), document.since.get(field.name, 1)
        if since == 1 or value != field.default:
            if isinstance(value, Stored):
                values[field.encode_name], inner = as_json(value)
            else:
                values[field.encode_name], inner = msgspec.to_builtins(value), 1
            version = max(version, since, inner)
    return values, version


def _parsed(data: bytes, largest: int) -> dict[str, Any]:
    if len(data) > largest:
        raise DocumentError("it is far too large")
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise DocumentError("it is far too large")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:  # A Chinese Notepad has saved it as "ANSI".
        text = decode_file(data, "gb18030").text
    try:
        values = json.loads(text)
    except json.JSONDecodeError as error:
        raise DocumentError("line {line} is not valid JSON", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise DocumentError("it is nested too deeply, or holds an endless number") from None
    if not isinstance(values, dict):
        raise DocumentError("a JSON object was expected")
    return values


def _reworded(error: msgspec.ValidationError) -> InputError:
    """msgspec's complaint, as one that can be translated."""
    complaint = _COMPLAINT.fullmatch(str(error))
    assert complaint, "the pattern matches any text"
    fault, path = complaint["fault"], complaint["path"] or ""
    if isinstance(error.__cause__, InputError):
        found = error.__cause__
    elif unknown := _UNKNOWN.fullmatch(fault):
        found = unknown_word(unknown[1])
    else:
        found = wrong_value((_MISSING.findall(fault) or re.findall(r"\.(\w+)", f".file{path}"))[-1])
    if action := re.match(r"\.(?:actions|rival)\[(\d+)]", path):
        return in_action(int(action[1]) + 1, found)
    return found


def in_action(number: int, cause: InputError) -> DocumentError:
    named = DocumentError("action {number}: {cause}", number=number, cause=cause)
    return (
        NewerVersionError(named.wording, **named.values)
        if isinstance(cause, NewerVersionError)
        else named
    )
