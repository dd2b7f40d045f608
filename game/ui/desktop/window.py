"""An Arcade window that behaves alike on Windows, macOS and X11."""

import sys
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image

from game.ui.desktop import clipboard, placement, windows_input

_IS_X11 = sys.platform not in ("win32", "darwin")
if _IS_X11:
    from game.ui.desktop import x11_input

# Arcade asks for "stretch", which blurs everything on a scaled display.
pyglet.options.dpi_scaling = "real"

_NEVER = 1_000_000


def screen_pixels() -> tuple[int, int]:
    """The size of the main monitor."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = _pixels_per_point(screen)
    return round(screen.width * scale), round(screen.height * scale)


def _pixels_per_point(screen: Any) -> float:
    """macOS measures a screen in points, and pyglet a window in pixels."""
    return float(screen.get_scale()) if sys.platform == "darwin" else 1.0


class DesktopWindow(arcade.Window):
    """It has no steady beat of its own: the game decides when the next frame comes."""

    def __init__(self, size: tuple[int, int], title: str) -> None:
        self._text_field: tuple[int, int, int, int] | None = None
        self._icon: pyglet.image.ImageData | None = None
        if _IS_X11:
            x11_input.open_input_method(pyglet.display.get_display())
        super().__init__(
            *size,
            title=title,
            resizable=True,
            antialiasing=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        self.set_minimum_size(*placement.SMALLEST_SIZE)
        if sys.platform != "darwin":  # There pyglet has centred it.
            self.set_location(*placement.centred(size, self.screen))

    def show_icon(self, image: Image.Image) -> None:
        self._icon = pyglet.image.ImageData(
            *image.size, "RGBA", image.tobytes("raw", "RGBA", 0, -1)
        )
        self.set_icon(self._icon)

    def fill_screen(self, is_on: bool) -> None:
        """On the monitor that the window is on. pyglet would take the one that it opened on."""
        if is_on != self.fullscreen:
            monitor = None
            if sys.platform != "darwin":  # There pyglet knows only the main one.
                monitors = self.display.get_screens()
                monitor = placement.monitor_under(self.get_location(), self.size, monitors)
            self.set_fullscreen(is_on, monitor)
            if self._icon:  # X11 makes a new window for this, without the icon.
                self.set_icon(self._icon)

    def take_text_in(self, field: arcade.Rect | None) -> None:
        """An input method is on only while a text field has the focus, and shows beside it."""
        corners = None
        if field:
            top, bottom = int(self.height - field.top), int(self.height - field.bottom)
            corners = int(field.left), top, int(field.right), bottom
        if corners != self._text_field:
            self._text_field = corners
            self._set_input_method()

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(clipboard.CountedInBytes(text) if _IS_X11 else text)

    def get_clipboard_text(self) -> str:
        return str(super().get_clipboard_text())

    def copied_files(self) -> list[Path]:
        return clipboard.copied_files(self)

    def get_requested_size(self) -> tuple[int, int]:
        """On macOS pyglet makes every later window, full screen too, at the first one's size."""
        if sys.platform != "darwin":
            return self._requested_width, self._requested_height
        scale = _pixels_per_point(self.screen) if self._fullscreen else 1
        return round(self._width * scale), round(self._height * scale)

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass pyglet's `file_drops` argument on.
        if _IS_X11:
            x11_input.drop_input_context(self)
        super()._create()
        self._set_input_method()
        # On X11 the clipboard went with the old window. pyglet would go on pasting our old text,
        # since nothing tells it when another program copies.
        if _IS_X11 and (copied := getattr(self, "_clipboard_str", None)) is not None:
            self.set_clipboard_text(copied)
        # On Windows pyglet asks for no version, and an old driver would fail later, in a shader.
        self.switch_to()
        driver = self.context.get_info()
        if driver.get_opengl_api() == "gl" and not driver.have_version(3, 3):
            raise arcade.NoOpenGLException(driver.get_version_string())

    def _set_input_method(self) -> None:
        if sys.platform == "win32":
            windows_input.set_input_method(self, self._text_field)
        elif _IS_X11:
            x11_input.set_input_method(self, self._text_field is not None)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """Only pyglet's X11 window calls this."""
        return x11_input.read_key(self, event, is_typing=self._text_field is not None)
