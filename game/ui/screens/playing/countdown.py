"""3-2-1 before a timed game. Any key or click ends it."""

import math

from game.i18n import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.sound import Sound

_BEATS = 3
_BEAT_SECONDS = 0.7
_DISC = theme.Surface(theme.CORAL, radius=80, edge=theme.CREAM, edge_width=6, lip=6)


class Countdown:
    def __init__(self, sound: Sound, is_wanted: bool) -> None:
        self._sound = sound
        self._beats_left = _BEATS + 0.001 if is_wanted else 0.0

    @property
    def is_running(self) -> bool:
        return self._beats_left > 0

    def skip(self) -> None:
        self._beats_left = 0

    def advance(self, seconds: float) -> None:
        before, self._beats_left = self._beats_left, self._beats_left - seconds / _BEAT_SECONDS
        if math.ceil(before) != math.ceil(self._beats_left):
            self._sound.play("count" if self.is_running else "go")

    def paint(self, ui: Canvas, room: Box, by_keyboard: bool) -> None:
        disc = room.middle(160, 166)
        ui.plate(disc, _DISC)
        number = str(min(math.ceil(self._beats_left), _BEATS))
        ui.text(number, disc.moved(0, -8), 104, theme.WHITE, outline=theme.INK)
        note = tr("Press any key to start") if by_keyboard else tr("Click to start")
        tip = room.middle(ui.width_of(note, 16) + 30, 34).moved(0, 112)
        ui.plate(tip, theme.BUBBLE)
        ui.text(note, tip, 16, theme.CREAM)
