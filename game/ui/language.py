"""All text goes through here.

The English wording is its own key, and `assets/locales/zh.json` maps it to Chinese. A test finds
every literal passed to `tr`, to `later` or to an error, and fails if the Chinese is missing.
"""

import ctypes
import json
import os
import subprocess
import sys

from game.engine import InputError
from game.play.documents import plain_text
from game.resources import ASSETS

_current = "en"
_translations: dict[str, str] = {}


def current() -> str:
    return _current


def choose(language: str) -> None:
    """Switch language. An empty name follows the system; missing texts leave English."""
    global _current, _translations
    _current, _translations = language or system_language(), {}
    if _current != "en":
        try:
            _translations = json.loads((ASSETS / "locales" / f"{_current}.json").read_bytes())
        except (OSError, ValueError):
            _current = "en"


def tr(wording: str, /, **values: object) -> str:
    return _translations.get(wording, wording).format(**values)


def later(wording: str) -> str:
    """Mark a wording in a table, to be passed to `tr` when it is shown."""
    return wording


def explain(error: InputError) -> str:
    """An error, with the errors that caused it, in the player's language."""
    values = {
        name: explain(value) if isinstance(value, InputError) else plain_text(str(value))
        for name, value in error.values.items()
    }
    return tr(error.wording, **values)


def sentence(error: InputError) -> str:
    """An error on its own. The engine's start in lower case, so as to follow a file's name."""
    text = explain(error)
    return text if "file" in error.values else text[:1].upper() + text[1:]


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), None) or _desktop_language()
    return "zh" if chosen.lower().startswith("zh") else "en"


def _desktop_language() -> str:
    language = ""
    if sys.platform == "win32":
        chinese = 0x04
        language = (
            "zh" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0xFF == chinese else ""
        )
    elif sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        listed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        language = listed.lstrip('( \n"')
    return language
