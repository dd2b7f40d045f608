"""Shortcuts, and which key presses mean them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from arcade import key

ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, -1), key.DOWN: (0, 1)}
CONFIRM_KEYS = (key.ENTER, key.NUM_ENTER, key.SPACE)

_COMMAND = key.MOD_CTRL | key.MOD_COMMAND
_FOR_THE_DESKTOP = key.MOD_ALT | key.MOD_OPTION | key.MOD_WINDOWS


class Chord(NamedTuple):
    """A key with what is held down. `command` is Ctrl, or Cmd on a Mac."""

    symbol: int
    command: bool = False
    shift: bool = False


PASTE = Chord(key.V, command=True)

Callback = Callable[[], object]
Shortcuts = Mapping[int | Chord, Callback]
"""A bare key never answers to Ctrl or Cmd: Ctrl-S is no shuffle."""


def chord_of(symbol: int, modifiers: int) -> Chord | None:
    """None for what belongs to the desktop, such as Alt-Tab."""
    if modifiers & _FOR_THE_DESKTOP:
        return None
    return Chord(symbol, bool(modifiers & _COMMAND), bool(modifiers & key.MOD_SHIFT))


def action_for(chord: Chord, shortcuts: Shortcuts) -> Callback | None:
    plainer = Chord(chord.symbol, command=True) if chord.command else chord.symbol
    return shortcuts.get(chord) or shortcuts.get(plainer)
