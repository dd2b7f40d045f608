"""The controls for going through the steps of a search: play, speed, back, step and a slider."""

from functools import partial

from arcade import key

from game.i18n import tr
from game.ui.kit import widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback, Chord
from game.ui.screens.parts.bars import Tool
from game.ui.screens.watching.pace import PlaybackSpeed


class Stepper:
    """`at` runs from 0 to `last`. It starts paused, and pauses again at the end."""

    def __init__(self, steps_per_second: float, last: int = 0) -> None:
        self.pace = PlaybackSpeed()
        self._steps_per_second = steps_per_second
        self.restart(last)

    def restart(self, last: int) -> None:
        self.at, self.last, self._due, self.pace.paused = 0, last, 0.0, True

    @property
    def is_playing(self) -> bool:
        return not self.pace.paused

    def advance(self, seconds: float) -> None:
        if self.pace.paused:
            return
        if self.at == self.last:  # Play was pressed at the end.
            self.at = 0
        steps, self._due = divmod(self._due + self.pace.scaled(seconds) * self._steps_per_second, 1)
        self.at = min(self.at + int(steps), self.last)
        self.pace.paused = self.at == self.last

    def seek(self, at: int) -> None:
        self.at, self._due, self.pace.paused = min(max(at, 0), self.last), 0.0, True

    def step(self, by: int) -> None:
        self.seek(self.at + by)

    def shortcuts(self, has_focus: bool) -> dict[int | Chord, Callback]:
        keys = self.pace.shortcuts(has_focus)
        keys |= {key.HOME: partial(self.seek, 0), key.END: partial(self.seek, self.last)}
        if not has_focus:
            keys |= {key.LEFT: partial(self.step, -1), key.RIGHT: partial(self.step, 1)}
        return keys

    def tools(self) -> list[Tool]:
        return [
            *self.pace.tools(),
            Tool(tr("Back"), partial(self.step, -1), "undo", "←"),
            Tool(tr("Step"), partial(self.step, 1), "step", "→"),
        ]

    def slider(self, ui: Canvas, box: Box) -> None:
        widgets.slider(ui, box, "seek", self.at, self.last, self.seek, step=1)
