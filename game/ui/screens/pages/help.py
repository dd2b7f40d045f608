"""The rule in pictures, the modes, the keys and the solvers."""

from collections.abc import Sequence
from functools import partial

from game.engine import Board
from game.engine.board import nearest_miss
from game.i18n import N_, tr
from game.modes import MODES
from game.ui.board.marks import FRAMES
from game.ui.board.scene import Scene
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.pager import Pager
from game.ui.screen import Navigator, Screen
from game.ui.screens.pages.special_help import SpecialHelp
from game.ui.screens.parts.form import translated
from game.ui.screens.watching.path_search import PathSearch

_TABS = {
    "rule": N_("The rule"),
    "specials": N_("Special tiles"),
    "modes": N_("Modes"),
    "keys": N_("Keys"),
    "ai": N_("The AI"),
}
# In each picture the pair is of kind 1.
_PICTURES = {
    N_("A straight line"): ((2, 3, 4), (1, 0, 1), (4, 2, 3)),
    N_("One turn"): ((1, 2, 3), (0, 4, 2), (0, 0, 1)),
    N_("Two turns, even outside"): ((1, 2, 1), (3, 4, 3), (2, 0, 4)),
    N_("No way through"): ((2, 3, 4), (3, 1, 2), (0, 4, 1)),
}
# Default keys, which are shown as the player has set them.
_KEYS = (
    (("←", "↑", "→", "↓"), N_("Move the cursor or the focus")),
    (("SPACE", N_("Enter")), N_("Pick a tile, press a button")),
    ((N_("Tab key"),), N_("Next button")),
    ((N_("Right click"), "T"), N_("Light up a tile's twins")),
    (("H",), N_("Hint; again for another")),
    (("S",), N_("Shuffle")),
    (("W",), N_("Magic wand")),
    (("Z", "Y"), N_("Undo, redo")),
    (("O",), N_("Outlook: can it still be won?")),
    (("L", "B"), N_("When it is lost: show why, rewind")),
    (("R",), N_("Restart")),
    (("P", "Esc"), N_("Pause")),
    (("M",), N_("Sound on or off")),
    (("F11",), N_("Full screen")),
)
_SOLVERS = (
    (
        "eye",
        N_("Greedy"),
        N_(
            "Rates each move by how it looks now and takes the best. It is quick, but it can pair "
            "the wrong twins and get stuck."
        ),
    ),
    (
        "robot",
        N_("Lookahead"),
        N_(
            "Searches to the end of the game. It finds a line that clears the board, proves that "
            "there is none, or says that it does not know."
        ),
    ),
    (
        "hint",
        N_("Hints"),
        N_(
            "Come from lookahead. One that is called safe keeps the board winnable. The outlook "
            "and the review also claim only what is proven."
        ),
    ),
    (
        "shuffle",
        N_("Fair deals"),
        N_(
            "Every deal and every shuffle can be won. If you run out of moves, the tiles are "
            "reshuffled for free."
        ),
    ),
)


class Help(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.tab = "rule"
        self._pictures = [_illustration(Board(grid)) for grid in _PICTURES.values()]
        self._specials = SpecialHelp()
        self._pager = Pager()

    def paint(self, ui: Canvas) -> None:
        row, room = self.page(ui, tr("Help"), 930, 610).cut_top(48, 16)
        widgets.tabs(ui, row, translated(_TABS), self.tab, partial(setattr, self, "tab"))
        if self.tab == "rule":
            self._paint_rule(ui, room)
        elif self.tab == "specials":
            self._specials.paint(ui, room)
        elif self.tab == "keys":
            _paint_keys(ui, room)
        elif self.tab == "modes":
            modes = [(mode.icon, mode.label, mode.description) for mode in MODES.values()]
            per_page = len(modes) if ui.text_size == "normal" else 4
            _paint_entries(ui, *self._pager.paint(ui, room, modes, per_page), 15, per_page)
        else:
            row, room = room.cut_bottom(50, 12)
            _paint_entries(ui, room, _SOLVERS, 19, len(_SOLVERS))
            watch = partial(self.push_screen, PathSearch)
            widgets.button(ui, row.middle(320, 50), tr("Watch the search"), watch, "magnifier")

    def _paint_rule(self, ui: Canvas, room: Box) -> None:
        top, room = room.cut_top(76)
        rule = tr(
            "Pick two equal tiles. They vanish if a line can join them that crosses only empty "
            "cells and turns at most twice. Clear the board to win."
        )
        ui.paragraph(rule, top, 20, align=0.5)
        strip, room = room.cut_top(290, 18)
        for caption, (scene, joins), box in zip(
            _PICTURES, self._pictures, strip.columns(4, 16), strict=True
        ):
            words, box = box.cut_bottom(34, 4)
            ui.show(scene, box)
            width = min(ui.width_of(tr(caption), 17) + 28, words.width)
            spot, words = words.middle(width, 30).cut_left(22, 6)
            ui.icon("check" if joins else "cross", spot)
            ui.text(tr(caption), words, 17)
        more = tr(
            "Walls never move and block every line. In some games the tiles slide after each pair:"
            " the arrows above the board show which way."
        )
        ui.paragraph(more, room, 17, theme.SOFT_INK, align=0.5)


def _illustration(board: Board) -> tuple[Scene, bool]:
    """With whether its pair joins."""
    scene = Scene(board)
    a, b = (cell for cell, kind in board.tiles.items() if kind == 1)
    if path := board.path(a, b):
        scene.marks.frame("selected", (a, b))
        scene.marks.paths = [(path, FRAMES["hint"])]
    else:
        scene.marks.show_refusal(*nearest_miss(board, a, b))
    return scene, path is not None


def _paint_keys(ui: Canvas, room: Box) -> None:
    note, room = room.cut_bottom(28, 8)
    ui.text(tr("Keys can be changed in Settings."), note, 16, theme.SOFT_INK)
    rows = [row for half in room.columns(2, 24) for row in half.rows(len(_KEYS) // 2, 10)]
    for (keys, meaning), row in zip(_KEYS, rows, strict=True):
        cap, words = row.cut_left(140, 14)
        ui.plate(cap, theme.WELL._replace(edge=theme.CARAMEL))
        labels = [tr(ui.keys.label(one)) for one in keys]
        ui.text((" " if len(keys) > 2 else ", ").join(labels), cap.inset(8, 0), 17)
        ui.paragraph(tr(meaning), words, 17, down=0.5)


def _paint_entries(
    ui: Canvas, room: Box, entries: Sequence[tuple[str, str, str]], size: int, rows: int
) -> None:
    for (icon, name, text), row in zip(entries, room.rows(rows, 6), strict=False):
        ui.plate(row, theme.WELL)
        spot, rest = row.inset(12, 0).cut_left(44, 12)
        title, words = rest.cut_left(120, 10)
        ui.icon(icon, spot)
        ui.text(tr(name), title, 20, align=0)
        ui.paragraph(tr(text), words, size, down=0.5)
