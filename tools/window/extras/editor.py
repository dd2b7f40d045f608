"""The tour's leg through My levels and the editor."""

from collections.abc import Iterator
from errno import ENOSPC
from unittest.mock import patch

import arcade
from arcade import key

from game.engine import Cell
from game.extras.editor.screens.editor import Editor
from game.storage import data_folder
from game.ui.messages import Messages
from tools.window.driver import Driver


def drag(driver: Driver, *cells: Cell, button: int = arcade.MOUSE_BUTTON_LEFT) -> None:
    driver.look_first()
    points = [tuple(map(round, driver.on(Editor).layout.centre(cell))) for cell in cells]
    driver.send("on_mouse_press", *points[0], button, 0)
    for point in points[1:]:
        driver.send("on_mouse_drag", *point, 0, 0, button, 0)
    driver.send("on_mouse_release", *points[-1], button, 0)
    driver.frame(0, draw=False)


def tour(driver: Driver) -> Iterator[str]:
    driver.choose("More games", "My levels")
    yield "no-levels"
    driver.press("New level")
    driver.press("Name your level")
    driver.type("Courtyard 小院")
    driver.keys(key.ENTER, key.S, key.S, key.S)
    for brush, cells in (
        (key.KEY_4, [(4, 3), (4, 4)]),
        (key.KEY_5, [(2, 6)]),
        (key.KEY_6, [(3, 3)]),
        (key.KEY_0, [(3, 5)]),
        (key.H, [(2, 4)]),
        (key.KEY_2, [(2, 2)]),
    ):
        driver.keys(brush)
        drag(driver, *cells)
    driver.think()
    yield "editor"
    driver.press("Choose")
    yield "editor-faces"
    driver.keys(key.ESCAPE, key.R)
    yield "editor-rules"
    driver.keys(key.ESCAPE, key.KEY_6)
    drag(driver, (1, 1))
    driver.think()
    yield "editor-flaw"
    driver.keys(key.Z)
    with patch.object(data_folder, "write_atomically", side_effect=OSError(ENOSPC, "full")):
        drag(driver, (2, 3))
        driver.keys(key.ESCAPE)
        yield "editor-not-saved"
        driver.press("Cancel")
    driver.window.messages = Messages()
    driver.keys(key.Z, key.ESCAPE)
    driver.choose("Duplicate")
    yield "my-levels"
    driver.press("Share")
    yield "share-level"
    driver.press("Cancel")
