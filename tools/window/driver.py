"""A player's hands and eyes. Time passes only when asked to, so a run does not depend on speed."""

import datetime
import math
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import arcade
import pyglet

from game import i18n
from game.ai import solve
from game.engine import Cell, Move
from game.modes.starting import Request
from game.play.jobs import step_first
from game.storage.profile import Profile
from game.ui.app import App
from game.ui.input import Input
from game.ui.launch import open_app
from game.ui.messages import Messages
from game.ui.screen import Screen
from game.ui.screens.playing.dealing import Dealing
from game.ui.screens.playing.play import Play
from game.ui.window import GameWindow
from tools.window import extras
from tools.window.display import private_display

S = TypeVar("S", bound=Screen)

FRAME = 1 / 60
TODAY = datetime.date(2027, 3, 5)


class _AppOnADay(App):
    day = TODAY

    def today(self) -> datetime.date:
        return self.day


class Driver:
    """Starts the game afresh, on the data in `home`, in a window that is already open."""

    def __init__(self, window: GameWindow, home: Path, seed: int = 1) -> None:
        for extra in extras.modules():
            getattr(extra, "prepare", lambda: None)()
        window.profile.close()
        window.profile = Profile(home)
        window.messages, window.minimised = Messages(), False
        window.input = Input(window.ui, window)
        window.sound.settings = window.settings
        i18n.choose(window.settings.language or "en")
        self.window, self.app = window, _AppOnADay(window)
        self.draws = True
        """Whether a wait ends by drawing a frame."""
        self.app.random.seed(seed)
        self.app.menu()
        self.send("on_activate")

    def on(self, kind: type[S]) -> S:
        """The present screen, which has to be of this kind."""
        screen = self.app.screen
        assert isinstance(screen, kind), f"on {type(screen).__name__}, not {kind.__name__}"
        return screen

    @property
    def play(self) -> Play:
        return self.on(Play)

    # Time

    def frame(self, seconds: float = FRAME, draw: bool = True) -> None:
        self.send("on_update", seconds)
        if draw:
            self.window.draw(seconds)

    def wait(self, seconds: float, step: float | None = None) -> None:
        """In frames of `step` seconds. By default there are three, or one for each second."""
        count = round(seconds / step) if step else max(math.ceil(seconds), 3)
        for _ in range(count):
            self.frame(step or seconds / count, draw=False)
        self.frame(0, draw=self.draws)

    def think(self) -> None:
        """Let the screen finish whatever it is working out."""
        while step_first(self.app.screen.jobs):
            pass
        self.frame(0, draw=False)

    def until(self, done: Callable[[], object], step: float = 0.1) -> None:
        for _ in range(20_000):
            if done():
                return
            self.think()
            self.frame(step, draw=False)
        raise AssertionError("it never happened")

    def look_first(self) -> None:
        """As a person does, take in a new screen before answering it. No game's clock runs."""
        self.window.repaint()
        while self.window.input.guard.is_active:
            self.window.input.guard.advance(0.1)

    # Hands

    def send(self, event: str, *arguments: object) -> None:
        # A window queues events that come from outside its own loop, and these may not wait.
        pyglet.event.EventDispatcher.dispatch_event(self.window, event, *arguments)

    def click_at(self, x: float, y: float, button: int = arcade.MOUSE_BUTTON_LEFT) -> None:
        self.send("on_mouse_motion", round(x), round(y), 0, 0)
        self.send("on_mouse_press", round(x), round(y), button, 0)
        self.send("on_mouse_release", round(x), round(y), button, 0)

    def click(self, cell: Cell, button: int = arcade.MOUSE_BUTTON_LEFT) -> None:
        self.window.repaint()
        self.click_at(*self.play.scene.layout.centre(cell), button)

    def match(self, move: Move) -> None:
        for cell in move:
            self.click(cell)

    def press(self, name: str, along: float = 0.6) -> None:
        """Click the control with this English name."""
        self.look_first()
        ui, wanted = self.window.ui, i18n.tr(name)
        boxes = [control.box for control in ui.controls if control.name == wanted]
        assert boxes, f"no {wanted} among {[control.name for control in ui.controls]}"
        rect = ui.to_pixels(boxes[0])
        self.click_at(rect.left + rect.width * along, rect.y)

    def keys(self, *symbols: int, modifiers: int = 0) -> None:
        for symbol in symbols:
            self.look_first()
            self.send("on_key_press", symbol, modifiers)
            self.send("on_key_release", symbol, modifiers)

    def type(self, text: str) -> None:
        self.look_first()
        self.send("on_text", text)

    def choose(self, *names: str) -> None:
        """Press these controls in turn, and wait for what they lead to."""
        for name in names:
            self.press(name)
            self.think()
        self.wait(1, step=0.5)

    def resize(self, width: int, height: int) -> None:
        if self.window.fullscreen:
            self.window.change_settings(full_screen=False)
        self.window.set_minimum_size(1, 1)
        self.window.set_size(width, height)
        # Asking for the location waits for the display server, which has then resized too.
        self.window.get_location()
        self.window.dispatch_events()
        self.send("on_resize", width, height)
        # The buffers take on the new size only once they have been swapped.
        self.window.flip()
        self.wait(0.2)

    def start(self, request: Request) -> Play:
        """Start a game, and be ready for its first move. The AI may still be studying it."""
        self.app.start(request)
        while isinstance(self.app.screen, Dealing):
            step_first(self.app.screen.jobs)
        self.skip_intro()
        self.wait(1, step=0.5)
        self.look_first()
        return self.play

    def skip_intro(self) -> None:
        while self.play.lesson:
            self.keys(arcade.key.ENTER)
        self.play.countdown.skip()

    def clear_board(self, seconds_per_pair: float = 0.1) -> None:
        """Win with the mouse, and wait for the result."""
        self.skip_intro()
        for move in solve(self.play.game.board, nodes=1_000_000, seconds=60).line:
            if not self.play.game.is_over:
                self.match(move)
                self.frame(seconds_per_pair, draw=False)
        self.wait(4, step=1)
        self.look_first()

    # Eyes

    def texts(self) -> list[str]:
        """All that is written on the top layer."""
        self.window.repaint()
        return [line.text for line in self.window.ui.texts]


@contextmanager
def fresh_driver(seed: int = 1, size: str = "1920x1200") -> Iterator[Driver]:
    """The game in a window of its own, with an empty data folder."""
    with private_display(size), tempfile.TemporaryDirectory() as home:
        app = open_app(Profile(Path(home)))
        try:
            yield Driver(app.window, Path(home), seed)
        finally:
            app.window.profile.close()
            app.close()
