"""The language in use, and looking texts up in it."""

import gettext
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from game.i18n.system import preferred_locales
from game.resources import ASSETS

ENGLISH = "en"
LOCALES = ASSETS / "locales"

_OWN_NAME = re.compile(rb'"X-Language-Name: (.+?)\\n"')

_current = ENGLISH
_texts = gettext.NullTranslations()


def current() -> str:
    return _current


@cache
def languages() -> dict[str, str]:
    """What each language on offer calls itself, by its code."""
    return {ENGLISH: "English"} | {p.stem: _own_name(p) for p in sorted(LOCALES.glob("*.po"))}


def letters() -> str:
    """The letters that the texts of the current language use beyond ASCII."""
    if _current == ENGLISH:
        return ""
    used = set((LOCALES / f"{_current}.po").read_text("utf-8-sig"))
    return "".join(letter for letter in used if letter.isalpha() and not letter.isascii())


def system_language() -> str:
    """The first that the user prefers and the game has. `pt_BR` falls back to `pt`."""
    for locale in preferred_locales():
        for code in locale, locale.partition("_")[0]:
            if code in languages():
                return code
    return ENGLISH


def choose(language: str) -> None:
    """Switch language. An empty name follows the system; an unreadable file leaves English."""
    global _current, _texts
    _current = language or system_language()
    try:
        _texts = _load(_current)
    except (OSError, ValueError):
        _current, _texts = ENGLISH, _load(ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _current
    choose(language)
    try:
        yield
    finally:
        choose(before)


def tr(wording: str, /, **values: object) -> str:
    return (wording and _texts.gettext(wording)).format(**values)


def tr_literal(text: str) -> str:
    """For a text from a data file, in which a brace is only a brace."""
    return tr(text.replace("{", "{{").replace("}", "}}"))


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """`tr`, in the plural form that the language has for `{count}`."""
    return _texts.ngettext(one, many, count).format(count=count, **values)


def N_(wording: str) -> str:
    """Mark a wording in a table, to be passed to `tr` when it is shown."""
    return wording


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    # Reading the translator's own file leaves no compiled copy to fall out of date.
    import polib

    catalogue = polib.pofile((LOCALES / f"{language}.po").read_text("utf-8-sig"))
    return gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))


def _own_name(path: Path) -> str:
    try:
        with path.open("rb") as file:
            found = _OWN_NAME.search(file.read(4_096))
    except OSError:
        found = None
    return found[1].decode(errors="replace") if found else path.stem
