"""Shortcuts, and which key presses mean them.

Screens are written in terms of the default keys. A `KeyMap` applies the player's changes.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from arcade import key

from game.i18n import tr
from game.storage.key_changes import CHANGEABLE_KEYS, key_changes, key_changes_text

ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, -1), key.DOWN: (0, 1)}
CONFIRM_KEYS = (key.ENTER, key.NUM_ENTER, key.SPACE)

_COMMAND = key.MOD_CTRL | key.MOD_COMMAND
_FOR_THE_DESKTOP = key.MOD_ALT | key.MOD_OPTION | key.MOD_WINDOWS
_SYMBOLS: dict[str, int] = {
    name: getattr(key, f"KEY_{name}" if name.isdigit() else name) for name in CHANGEABLE_KEYS
}
_NAMES = {symbol: name for name, symbol in _SYMBOLS.items()}
_LABELS = {
    **{"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓"},
    **{"COMMA": ",", "PERIOD": ".", "SLASH": "/", "SEMICOLON": ";", "APOSTROPHE": "'"},
    **{"BRACKETLEFT": "[", "BRACKETRIGHT": "]"},
}
_LABELLED = {label: name for name, label in _LABELS.items()}


class Chord(NamedTuple):
    """A key with what is held down. `command` is Ctrl, or Cmd on a Mac."""

    symbol: int
    command: bool = False
    shift: bool = False


PASTE = Chord(key.V, command=True)

Callback = Callable[[], object]
Shortcuts = Mapping[int | Chord, Callback]
"""A bare key does not match while Ctrl or Cmd is held."""


class KeyMap:
    """The player's keys. Two keys always swap, so no action on any screen is left without one."""

    def __init__(self, setting: str = "") -> None:
        self._chosen = key_changes(setting)
        self._defaults = {_SYMBOLS[new]: _SYMBOLS[old] for old, new in self._chosen.items()}

    def default_of(self, pressed: int) -> int:
        """The default key that a pressed key stands for."""
        return self._defaults.get(pressed, pressed)

    def label(self, default: str) -> str:
        """What to show the player for a default key, such as "H", "SPACE" or "←"."""
        name = _LABELLED.get(default, default)
        name = self._chosen.get(name, name)
        return tr("Space") if name == "SPACE" else _LABELS.get(name, name.replace("NUM_", "Num"))

    def swapped(self, default: str, other: int) -> str | None:
        """The setting in which two default keys trade their keys. None if `other` is reserved."""
        if other not in _NAMES:
            return None
        a, b = default, _NAMES[other]
        swap = {a: self._chosen.get(b, b), b: self._chosen.get(a, a)}
        return key_changes_text(self._chosen | swap)


key_map = lru_cache(maxsize=2)(KeyMap)


def chord_of(symbol: int, modifiers: int) -> Chord | None:
    """None for what belongs to the desktop, such as Alt-Tab."""
    if modifiers & _FOR_THE_DESKTOP:
        return None
    return Chord(symbol, bool(modifiers & _COMMAND), bool(modifiers & key.MOD_SHIFT))


def action_for(chord: Chord, shortcuts: Shortcuts) -> Callback | None:
    plainer = Chord(chord.symbol, command=True) if chord.command else chord.symbol
    return shortcuts.get(chord) or shortcuts.get(plainer)
