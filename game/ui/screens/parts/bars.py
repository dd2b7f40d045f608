"""The bar above a board and the tools beside it, as every screen with a board has them."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.engine.shifts import passes_of
from game.i18n import tr
from game.play.game import Game
from game.play.setup import Setup
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.screens.parts import names

GAP = 8


class Tool(NamedTuple):
    caption: str
    action: Callback | None
    icon: str
    key: str
    badge: str = ""
    lit: bool = False


def frame(screen: Screen, ui: Canvas, tools: Sequence[Tool]) -> tuple[Box, Box]:
    """Paint the tools and the sound button. Gives the rest of the bar, and the board's room."""
    remarks = 2.4 * ui.enlarged(17)  # They are shown under the board.
    bar, below = Box(12, 10, ui.box.width - 24, ui.box.height - 9 - remarks).cut_top(54, GAP)
    corner, bar = bar.cut_right(58 if not tools else 80, GAP)
    sound_button(screen, ui, corner)
    if tools:
        column, below = below.cut_right(80, GAP)
        height = min(len(tools) * 84 - GAP, column.height - GAP)
        for tool, box in zip(tools, column.middle(80, height).rows(len(tools), GAP), strict=True):
            widgets.tool(ui, box, *tool)
    return bar.cut_left(58, GAP)[1], below


def sound_button(screen: Screen, ui: Canvas, box: Box) -> None:
    icon = "mute" if screen.settings.muted else "sound"
    widgets.button(ui, box, "", screen.window.toggle_mute, icon)


def chip(ui: Canvas, box: Box) -> Box:
    ui.plate(box, theme.CHIP)
    return box.cut_bottom(4)[1].inset(12, 4)


def counter(ui: Canvas, bar: Box, caption: str, value: object, width: float = 92) -> Box:
    """A figure at the right end of the bar. Gives the rest of the bar."""
    box, rest = bar.cut_right(width, GAP)
    upper, lower = chip(ui, box).inset(-4, 0).cut_top(16)
    ui.text(caption, upper, 13, theme.SOFT_INK)
    ui.figure(str(value), lower, 23)
    return rest


def progress(ui: Canvas, bar: Box, game: Game) -> Box:
    bar = counter(ui, bar, tr("Score"), game.score)
    bar = counter(ui, bar, tr("Possible moves"), game.snapshot.move_count, 116)
    return counter(ui, bar, tr("Pairs left"), game.pairs_left)


def title(ui: Canvas, bar: Box, text: str, setup: Setup, icon: str = "", note: str = "") -> Box:
    """The game's name and its rules, at the left end of the bar. Gives the rest of the bar."""
    rules = setup.board.rules
    # There is room for one; the opening remark and the pause have them all.
    note = note or next(iter(names.rule_notes(rules)), "")
    width = min(max(ui.width_of(text, 20), ui.width_of(note, 13)) + 72, 250)
    box, rest = bar.cut_left(width, GAP)
    spot, words = chip(ui, box).cut_left(38, GAP)
    if rules.shift != "none":
        shift_arrows(ui, spot.middle(40, 40), rules.shift)
    else:
        ui.icon(icon or setup.mode.icon, spot.middle(34, 34))
    if note:
        words, lower = words.cut_top(26)
        ui.text(note, lower, 13, theme.SOFT_INK, align=0)
    ui.text(text, words, 20, align=0)
    return rest


def shift_arrows(ui: Canvas, box: Box, shift: str) -> None:
    """Which way the tiles of each quarter of the board slide."""
    angles = _quarter_angles(shift)
    spots = [box] if len(set(angles)) == 1 else box.grid(2, 2)
    for spot, angle in zip(spots, angles, strict=False):
        ui.icon("arrow", spot, angle=angle)


@cache
def _quarter_angles(shift: str) -> list[int]:
    angles = []
    for cell in ((1, 1), (1, 4), (4, 1), (4, 4)):
        tracks = [one.track_of[cell] for one in passes_of(shift, 4, 4, frozenset())]
        down, right = (sum(track[0][axis] - track[1][axis] for track in tracks) for axis in (0, 1))
        angles.append(round(math.degrees(math.atan2(-down, right))))
    return angles


def special_icon(name: str) -> str:
    return "tiles/specials/" + {"hidden": "back", "stack": "stack-3"}.get(name, name)
