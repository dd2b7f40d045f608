"""Watching a saved or finished game."""

from functools import partial

from arcade import key

from game.i18n import tr
from game.play.game import Game
from game.play.playback import Playback
from game.ui.board.scene import Scene
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars
from game.ui.screens.parts.bars import Tool
from game.ui.screens.watching.pace import PlaybackSpeed
from game.ui.words import clock_text

# Nobody wants to watch a long think in full.
_LONGEST_WAIT = 1.3


class Replay(Screen):
    has_board = True

    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app)
        self.pace = PlaybackSpeed()
        self.playback = Playback(game.setup, tuple(game.actions))
        self.scene = Scene(game.setup.board, caged_kinds=game.terms.caged_kinds)
        self._whole = game
        self._waited = -0.6
        self._ended = False

    @property
    def look(self) -> Look:
        return self.look_of(self._whole.setup)

    def advance(self, seconds: float) -> None:
        playback = self.playback
        if self.pace.paused:
            return
        if playback.at_end:
            self._reach_the_end()
            return
        self._ended = False
        self._waited += self.pace.scaled(seconds)
        gap = (playback.actions[playback.done].at_ms - playback.game.clock_ms) / 1000
        if self._waited >= min(max(gap, 0.25), _LONGEST_WAIT):
            self._play_one()

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys = self.pace.shortcuts(has_focus) | {
            key.HOME: partial(self.seek, 0),
            key.END: partial(self.seek, len(self.playback.actions)),
            key.V: partial(self.app.review, self._whole),
        }
        if not has_focus:
            keys |= {key.LEFT: partial(self.step, -1), key.RIGHT: partial(self.step, 1)}
        return keys

    def step(self, by: int) -> None:
        self.pace.paused = True
        self.seek(self.playback.done + by)

    def seek(self, count: int) -> None:
        count = min(max(count, 0), len(self.playback.actions))
        if count == self.playback.done + 1:
            self._play_one()
        elif count != self.playback.done:
            self.playback.seek(count)
            self.scene.show(self.playback.game.board)
            self._waited = 0

    def paint(self, ui: Canvas) -> None:
        game = self.playback.game
        self.back_button(ui)
        tools = [
            *self.pace.tools(),
            Tool(tr("Back"), partial(self.step, -1), "undo", "←"),
            Tool(tr("Step"), partial(self.step, 1), "step", "→"),
            Tool(tr("Review"), partial(self.app.review, self._whole), "magnifier", "V"),
        ]
        bar, room = bars.frame(self, ui, tools)
        bar = bars.title(ui, bar, game.setup.mode.title, game.setup, "film")
        bar = bars.counter(ui, bars.progress(ui, bar, game), tr("Time"), clock_text(game.clock_ms))
        done, total = self.playback.done, len(self.playback.actions)
        widgets.slider(ui, bars.chip(ui, bar), "seek", done, total, self.seek, step=1)
        ui.show(self.scene, room)

    def _reach_the_end(self) -> None:
        """Stop there; asked to play on from there, start again."""
        if self._ended:
            self.seek(0)
        self.pace.paused = self._ended = not self._ended

    def _play_one(self) -> None:
        self._waited = 0
        event = self.playback.step()
        self.scene.depict(event)
        self.window.sound.depict(event)
