"""Pause and speed, for the screens on which the player only watches."""

import math

from arcade import key

from game.i18n import tr
from game.ui.kit.keys import Callback, Chord
from game.ui.screens.parts.bars import Tool

_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0, math.inf)
# At the greatest speed every frame is long enough for anything that is waiting.
_AGE = 60.0


class PlaybackSpeed:
    def __init__(self, speed: float = 1.0) -> None:
        self.speed = speed
        self.paused = False

    def scaled(self, seconds: float) -> float:
        return seconds and min(seconds * self.speed, _AGE)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def cycle(self) -> None:
        self.speed = next((speed for speed in _SPEEDS if speed > self.speed), _SPEEDS[0])

    def faster(self) -> None:
        self.speed = next((speed for speed in _SPEEDS if speed > self.speed), self.speed)

    def slower(self) -> None:
        self.speed = next((speed for speed in _SPEEDS[::-1] if speed < self.speed), self.speed)

    def shortcuts(self, has_focus: bool) -> dict[int | Chord, Callback]:
        return {
            **dict.fromkeys((key.P,) if has_focus else (key.P, key.SPACE), self.toggle_pause),
            **dict.fromkeys((key.EQUAL, key.PLUS, key.NUM_ADD), self.faster),
            **dict.fromkeys((key.MINUS, key.NUM_SUBTRACT), self.slower),
            key.F: self.cycle,
        }

    def tools(self) -> list[Tool]:
        caption, icon = (tr("Play"), "play") if self.paused else (tr("Pause"), "pause")
        speed = tr("max") if self.speed == math.inf else f"×{self.speed:.3g}"
        return [
            Tool(caption, self.toggle_pause, icon, "P"),
            Tool(tr("Speed"), self.cycle, "flame", "F", speed),
        ]
