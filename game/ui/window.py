"""The window and its frame loop: advance, paint, think in the time left, draw if need be."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import arcade
from arcade import key
from PIL import Image

from game import i18n
from game.engine import InputError, Recipe
from game.i18n import tr
from game.plain_text import plain_text
from game.play.jobs import step_first
from game.resources import ASSETS
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.board import particles
from game.ui.desktop.memory import return_free_memory
from game.ui.desktop.placement import first_size
from game.ui.desktop.repeats import Repeats
from game.ui.desktop.window import DesktopWindow, screen_pixels
from game.ui.display import Display
from game.ui.frame_timer import ASLEEP_SECONDS, FrameTimer
from game.ui.input import Input
from game.ui.kit import pictures, theme
from game.ui.kit.backdrop import Backdrop
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import FocusState
from game.ui.kit.keys import KeyMap, key_map
from game.ui.messages import Messages
from game.ui.sound import Sound
from game.ui.view import Dialog, View
from game.ui.words import explain, sentence

# Window managers take the focus away for an instant, as when a window opens or changes mode.
_FOCUS_FLICKER_SECONDS = 0.1
# A new layout makes every text and tile anew, so it waits until a resize has come to rest.
_RESIZE_PAUSE = 0.15
_PAINT_EVERY = _THINK_EVERY = 3
_BUSY_SECONDS = 0.0005
_VEIL = theme.Surface(theme.NIGHT, radius=0, opacity=120)


class GameWindow(DesktopWindow):
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.shown: View | None = None
        self.open_files: Callable[[list[Path]], object] = lambda _: None
        self.after_first_frame: Callable[[], object] = lambda: None
        self.minimised = False
        self.frames_drawn = 0
        self._on_top: tuple[View, Dialog | None] | None = None
        self._is_stale = self._all_changed = True
        self._had_input = self._is_moving = False
        self._frames_unpainted = self._frames_unthought = 0
        self._painted_focus = FocusState()
        self._resizing_for = 0.0
        self._unfocused_for: float | None = None
        self._told_missing = False
        self._repeats = Repeats()
        self.timer = FrameTimer(self.on_update, self.draw, self._rest)
        settings = self.settings
        size = first_size(screen_pixels(), (settings.window_width, settings.window_height))
        i18n.choose(settings.language)
        backdrop = Backdrop(settings.background, size)
        pictures.decode_ahead(_first_pictures(settings))
        super().__init__(size, "Lianliankan 欢乐连连看")
        self._first_size = self._windowed = size
        self.ctx.atlas_size = 2_048, 2_048  # Growing it later would cost a frame or two.
        self.ui = Canvas()
        self.input = Input(self.ui, self)
        self.messages = Messages()
        self.sound = Sound(settings)
        self._display_of_ui = Display(self, self.ui, backdrop)
        self.fill_screen(settings.full_screen)

    def show(self, view: View) -> None:
        self.shown, self._is_stale = view, True
        self.say("")
        self.timer.wake()
        view.appear()

    def picture(self) -> Image.Image:
        """The present frame, even while minimised."""
        self.switch_to()
        self.repaint()
        self.on_draw()
        return arcade.get_image().convert("RGB")

    # Services for the screens

    @property
    def settings(self) -> Settings:
        return self.profile.settings.current

    @property
    def keys(self) -> KeyMap:
        return key_map(self.settings.keys)

    def change_settings(self, **changes: Any) -> None:
        self.profile.settings.change(**changes)
        self.sound.settings = self.settings
        if "language" in changes:
            i18n.choose(self.settings.language)
            self.say("")
        self.fill_screen(self.settings.full_screen)

    def apply_settings(self) -> None:
        """They have all changed at once, as when another player takes over."""
        self.sound.settings = self.settings
        i18n.choose(self.settings.language)
        self.fill_screen(self.settings.full_screen)

    def remember_size(self) -> None:
        if self._windowed != self._first_size:
            width, height = self._first_size = self._windowed
            self.profile.settings.change(window_width=width, window_height=height)

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def play_click(self) -> None:
        self.sound.play("click")

    def say(self, text: str, seconds: float = 4.0, waits: bool = True) -> None:
        self.messages.say(text, seconds, waits)

    def complain(self, error: InputError) -> None:
        self.say(sentence(error), 7)

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)

    def pasted(self, longest: int = 5_000) -> str:
        try:
            return plain_text(self.get_clipboard_text()[:longest]).strip()
        except (UnicodeError, OSError):
            return ""

    def pasted_lines(self) -> str:
        """With its tabs and line breaks, and so not yet fit to be shown."""
        try:
            return str(self.get_clipboard_text())
        except (UnicodeError, OSError):
            return ""

    # One frame

    def on_update(self, delta_time: float) -> None:
        started, view = time.perf_counter(), self.shown
        if view is None or self.closed:
            return
        self.input.guard.advance(delta_time)
        self._resizing_for = max(self._resizing_for - delta_time, 0)
        if self._focus_is_gone(delta_time) or delta_time > ASLEEP_SECONDS:
            delta_time = 0
            view.player_left()
        view.advance(delta_time)
        if self.profile.settings.retry():
            self.apply_settings()
        self._pass_on_notices()
        if not self.minimised:
            self.messages.update(delta_time)
            if self._is_time_to_paint(view, time.perf_counter() - started):
                self.repaint()
        self._is_moving = self.ui.update_views(delta_time)
        if self._is_moving:
            self._redraw()
        if self._is_time_to_think(view, time.perf_counter() - started):
            self._think(started + view.thinking_seconds)
        if self._had_input or self._resizing_for or self.input.guard.is_active:
            self.timer.wake()
        self._had_input = False
        if self.frames_drawn:
            self.sound.update(delta_time, view.look.scenery)

    def repaint(self) -> None:
        """Have the view describe itself. The canvas works out what, if anything, has changed."""
        if (view := self.shown) is None:
            return
        is_new = self._on_top != (view, view.dialog)
        if is_new:
            self._on_top, self._all_changed = (view, view.dialog), True
            self.input.start_afresh(unasked=bool(view.dialog and view.dialog.is_unasked))
        self._paint(view)
        before = replace(self.ui.focus_state)
        self.input.find_hovered()
        if is_new:
            self.input.focus_default()
        if self.ui.focus_state != before:
            self._paint(view)
        focused = self.input.focused
        self.take_text_in(self.ui.to_pixels(focused.box) if focused and focused.field else None)
        self._is_stale, self._frames_unpainted = False, 0
        self._painted_focus = replace(self.ui.focus_state)

    def draw(self, dt: float = 0) -> None:
        if self.shown is None or self.minimised or min(self.size) < 1:
            return
        if self._on_top != (self.shown, self.shown.dialog):
            self.repaint()
        damage = self.ui.take_damage()
        if self._all_changed or damage:
            self.switch_to()
            self._display_of_ui.draw(self.shown.look.scenery, None if self._all_changed else damage)
            self.flip()
            self._all_changed = False
            self.frames_drawn += 1
            if self.frames_drawn == 1:
                self._finish_opening()

    def on_draw(self) -> None:
        if self.shown:
            self._display_of_ui.draw(self.shown.look.scenery)

    def _finish_opening(self) -> None:
        """What can wait until the player has something to look at."""
        pictures.decode_ahead(())
        return_free_memory()
        self.after_first_frame()
        particles.warm_up()
        if icon := pictures.load("ui/icon.png"):
            self.show_icon(pictures.resized(icon, 64, 64))

    def _paint(self, view: View) -> None:
        ui = self.ui
        if not self._resizing_for:
            ui.resize(*self.size)
        ui.text_size, ui.keys = self.settings.text_size, self.keys
        ui.begin(view.look, on_top=view.dialog is None)
        view.paint(ui)
        if view.dialog:
            ui.begin_top_layer()
            ui.plate(ui.box, _VEIL)
            view.dialog.paint(ui)
        self.messages.paint(ui)
        ui.end()

    def _is_time_to_paint(self, view: View, spent: float) -> bool:
        """While tiles move, the counters can wait for a frame with less to do."""
        self._frames_unpainted += 1
        is_same = self._on_top == (view, None) and self.ui.focus_state == self._painted_focus
        if not (is_same and self._is_moving) or self._frames_unpainted >= 2 * _PAINT_EVERY:
            return True
        is_busy = self._had_input or spent > _BUSY_SECONDS
        return self._frames_unpainted >= _PAINT_EVERY and not is_busy

    def _is_time_to_think(self, view: View, spent: float) -> bool:
        """A frame that shows a move has had its share of work already."""
        self._frames_unthought += 1
        is_busy = self._is_moving and spent > view.thinking_seconds / 2
        return not self._had_input and (not is_busy or self._frames_unthought >= _THINK_EVERY)

    def _think(self, until: float) -> None:
        has_worked, self._frames_unthought = False, 0
        while self.shown and step_first(self.shown.jobs):
            has_worked = True
            if time.perf_counter() > until:
                break
        if self.shown and has_worked:
            self.shown.advance(0)
            self.timer.wake()

    def _redraw(self) -> None:
        self._all_changed = True
        self.timer.wake()

    def _rest(self) -> float:
        return self.shown.rest if self.shown else 0

    def _focus_is_gone(self, seconds: float) -> bool:
        """True once for each time that the focus goes and stays away."""
        if self._unfocused_for is None:
            return False
        before, self._unfocused_for = self._unfocused_for, self._unfocused_for + seconds
        return before < _FOCUS_FLICKER_SECONDS <= self._unfocused_for

    def _pass_on_notices(self) -> None:
        notices = self.profile.data.notices
        while notices:
            self.messages.notices.append(explain(notices.popleft()))
        if pictures.missing and not self._told_missing:
            self._told_missing = True
            self.messages.notices.append(
                tr(
                    "The game's file {file} is missing or damaged. Please install the game again.",
                    file=min(pictures.missing),
                )
            )

    # Events from pyglet

    @contextmanager
    def _taking_input(self) -> Iterator[View]:
        """Input meets a clock and controls that are up to date."""
        self.timer.catch_up()
        is_behind = self.shown and self._on_top != (self.shown, self.shown.dialog)
        if self._is_stale or is_behind or self._resizing_for:
            self._resizing_for = 0
            self.repaint()
        assert self.shown, "the loop starts once there is something to show"
        yield self.shown
        self.shown.advance(0)  # What came of it is shown and saved at once.
        self._is_stale = self._had_input = True

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.timer.wake()
        if self.shown:
            self.input.move(self.shown, x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self.ui.focus_state.pressed is None:
            self.on_mouse_motion(-1, -1, 0, 0)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        with self._taking_input() as view:
            self.input.move(view, x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        with self._taking_input() as view:
            self.messages.player_acted()
            self.input.press(view, x, y, button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT and self.ui.focus_state.pressed is not None:
            with self._taking_input():
                self.input.release(x, y)
        elif self.shown:
            self.shown.let_go()
            self.timer.wake()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        with self._taking_input() as view:
            if view.dialog is None and scroll_y:
                view.scroll(-round(3 * scroll_y) or (-1 if scroll_y > 0 else 1))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self._repeats.counts_key(symbol):
            self._press_key(symbol, modifiers)

    def on_text_motion(self, motion: int) -> None:
        if self.input.may_repeat(motion) and self._repeats.counts_motion(motion):
            self._press_key(motion, 0)

    def on_text_motion_select(self, motion: int) -> None:
        if self.input.may_repeat(motion) and self._repeats.counts_motion(motion):
            self._press_key(motion, key.MOD_SHIFT)

    def _press_key(self, symbol: int, modifiers: int) -> None:
        with self._taking_input() as view:
            self.messages.player_acted()
            self.input.press_key(view, symbol, modifiers)
        # The very next key may be for a text field that this one has led to.
        if view is not self.shown or view.dialog or self.input.focused:
            self.repaint()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On release, because X11 loses a key that is down while the window changes mode.
        if self._repeats.release(symbol) and symbol == key.F11:
            self.change_settings(full_screen=not self.settings.full_screen)

    def on_text(self, text: str) -> None:
        with self._taking_input():
            self.input.type(text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            with self._taking_input():
                self.open_files(list(map(Path, paths)))

    def on_resize(self, width: int, height: int) -> None:
        if self.frames_drawn:
            self._resizing_for = _RESIZE_PAUSE
            if not self.fullscreen and min(width, height) > 0:
                self._windowed = width, height
        self._redraw()

    def on_expose(self) -> None:
        self._redraw()

    def on_show(self) -> None:
        self.minimised = False
        self._redraw()

    def on_hide(self) -> None:
        self.minimised = True
        if self.shown:
            self.shown.player_left()

    def on_deactivate(self) -> None:
        self.timer.catch_up()
        self._unfocused_for = 0.0

    def on_activate(self) -> None:
        was_away, self._unfocused_for = (self._unfocused_for or 0) >= _FOCUS_FLICKER_SECONDS, None
        self.timer.wake()
        if was_away and self.shown:
            self.shown.appear()

    def on_close(self) -> None:
        arcade.exit()


def _first_pictures(settings: Settings) -> list[str]:
    """Those that the menu or a usual board shows."""
    faces = pictures.faces(settings.tile_set)[: Recipe().kinds]
    icons = sorted(path.stem for path in (ASSETS / "ui" / "icons").glob("*.png"))
    names = [pictures.logo(i18n.current()), *(face.picture for face in faces)]
    return [f"{name}.png" for name in (*names, *(f"ui/icons/{icon}" for icon in icons))]
