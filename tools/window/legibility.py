"""Checks that all text on a screen can be read, and that the keyboard reaches every control.

`python -m tools.window.legibility FOLDER [STOP...]` tours the game, lists the faults, and saves a
picture of each stop at the normal and the largest text size.
"""

import argparse
import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from unittest import mock

from PIL import Image

from game.ui.kit import lettering, pictures, theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas, PaintedText
from game.ui.kit.keys import ARROWS
from game.ui.window import GameWindow
from tools.window.driver import fresh_driver
from tools.window.tour import tour

# This share of the pixels behind a line may fall short: a rounded corner, or a passing spark.
_STRAY_SHARE = 0.06


def faults(window: GameWindow) -> list[str]:
    """Of the screen as it stands, at the normal and the largest text size."""
    ui = window.ui
    with mock.patch.object(lettering, "lettering", lambda *_: pictures.blank()):
        window.repaint()
        found = [*_layout_faults(ui), *_control_faults(ui)]
        with text_size(window, "largest"):
            backgrounds = window.picture()
            large = [*_layout_faults(ui), *_contrast_faults(ui, backgrounds)]
    return found + [f"{fault} (largest text)" for fault in large if fault not in found]


@contextmanager
def text_size(window: GameWindow, size: str) -> Iterator[None]:
    """Without writing the settings file."""
    settings = window.profile.settings
    with mock.patch.object(settings, "current", settings.current.changed(text_size=size)):
        yield


def _layout_faults(ui: Canvas) -> Iterator[str]:
    if not ui.texts:
        yield "no text"
    for line in ui.texts:
        box = line.box
        if line.is_cut:
            yield f"{line.text!r} is cut"
        if not (ui.box.contains(box.x, box.y) and ui.box.contains(box.right, box.bottom)):
            yield f"{line.text!r} leaves the window"
    for one, other in combinations(ui.texts, 2):
        if _overlap(one.box, other.box):
            yield f"{one.text!r} overlaps {other.text!r}"
    for a, b in combinations(ui.controls, 2):
        if _overlap(a.box, b.box):
            yield f"the control {a.name!r} overlaps {b.name!r}"


def _overlap(a: Box, b: Box) -> bool:
    return a.x < b.right - 1 and b.x < a.right - 1 and a.y < b.bottom - 1 and b.y < a.bottom - 1


def _control_faults(ui: Canvas) -> Iterator[str]:
    if not ui.controls:
        yield "no control"
        return
    seen, todo = {0}, [0]
    while todo:
        index = todo.pop()
        for dx, dy in ARROWS.values():
            stays = dx and (ui.controls[index].adjust or ui.controls[index].field)
            if not stays and (reached := ui.controls.towards(index, dx, dy)) not in seen:
                seen.add(reached)
                todo.append(reached)
    for index, control in enumerate(ui.controls):
        if index not in seen:
            yield f"the arrow keys do not reach {control.name!r}"


def _contrast_faults(ui: Canvas, backgrounds: Image.Image) -> Iterator[str]:
    for line in ui.texts:
        if (ratio := _contrast(line, ui.scale, backgrounds)) < theme.LEAST_CONTRAST:
            yield f"{line.text!r} has a contrast of {ratio:.2f}"


def _contrast(line: PaintedText, scale: float, backgrounds: Image.Image) -> float:
    """Against the pixels behind it. As in WCAG, an outline counts as the background."""
    if line.outline:
        return theme.contrast(line.colour, line.outline)
    box = line.box
    left, top = math.ceil(box.x * scale), math.ceil(box.y * scale)
    right, bottom = math.floor(box.right * scale), math.floor(box.bottom * scale)
    behind = backgrounds.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    area = behind.width * behind.height
    ratios = sorted(
        (theme.contrast(line.colour, colour), count)  # type: ignore[arg-type]
        for count, colour in behind.getcolors(area) or ()
    )
    strays = _STRAY_SHARE * area
    for ratio, count in ratios:
        strays -= count
        if strays < 0:
            return ratio
    raise AssertionError("every pixel has been counted")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("stops", nargs="*", help="the tour ends once it has seen these")
    parser.add_argument("--language", default="en")
    options = parser.parse_intermixed_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    unseen = set(options.stops)
    with fresh_driver(size="1366x768") as driver:
        window = driver.window
        window.change_settings(language=options.language)
        for stop in tour(driver):
            if stop in unseen or not options.stops:
                for fault in faults(window):
                    print(f"{stop}: {fault}")
                for size in "normal", "largest":
                    with text_size(window, size):
                        name = f"{stop}-{options.language}-{size}.png"
                        window.picture().save(options.folder / name, compress_level=1)
                unseen.discard(stop)
                if options.stops and not unseen:
                    break


if __name__ == "__main__":
    main()
