"""The choice of a board size before Basic or Relaxed. A smaller board has larger tiles."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from game.engine import Recipe
from game.i18n import N_, tr
from game.modes import Basic, Mode, Relaxed
from game.modes.starting import Request
from game.play.game import Game
from game.ui.board import tile_art
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen
from game.ui.screens.parts import dialogs, names

_SIZES = {
    "small": (N_("Small board"), N_("The largest tiles"), Recipe(rows=6, columns=8, kinds=8)),
    "medium": (N_("Medium board"), N_("Large tiles"), Recipe(rows=8, columns=12, kinds=12)),
    "large": (N_("Large board"), N_("The classic game"), Recipe()),
}
_BOARD_HEIGHT = 520


class _BoardSizes(Screen):
    mode: ClassVar[type[Mode]]

    def appear(self) -> None:
        self._unfinished: Game | None = self.app.profile.unfinished(self.mode(), self.progress())

    def paint(self, ui: Canvas) -> None:
        game = self._unfinished
        room = self.page(ui, tr(self.mode.label), 960, 470 + 100 * bool(game))
        if game:
            row, room = room.cut_top(84, 16)
            resume = partial(self.app.resume, game)
            box = row.middle(460, row.height)
            note = names.pairs_left(game)
            widgets.card(ui, box, tr("Continue"), note, resume, "play", theme.JADE, default=True)
        heading, room = room.cut_top(34, 12)
        ui.text(tr("Or start a new board") if game else tr("Choose a board"), heading, 22)
        for size, box in zip(_SIZES, room.columns(len(_SIZES), 18), strict=True):
            self._paint_size(ui, box, size)

    def _paint_size(self, ui: Canvas, box: Box, size: str) -> None:
        title, note, recipe = _SIZES[size]
        is_default = size == self.settings.board_size and not self._unfinished
        colour = theme.MARIGOLD if is_default else theme.CREAM
        choose = partial(self._choose, size)
        face = widgets.button_body(ui, box, tr(title), choose, colour, default=is_default)
        words, sample = face.inset(12, 10).cut_bottom(92, 6)
        _paint_sample(ui, sample, recipe)
        upper, lower = words.cut_top(38)
        ui.text(tr(title), upper, 25)
        pairs = tr(
            "{rows}×{columns} · {pairs} pairs",
            rows=recipe.rows,
            columns=recipe.columns,
            pairs=recipe.tile_count // 2,
        )
        for line, row in zip((tr(note), pairs), lower.rows(2), strict=True):
            ui.text(line, row, 17, theme.SOFT_INK)

    def _choose(self, size: str) -> None:
        game = self._unfinished
        if game and game.pairs_removed:
            title, question = tr("New board"), tr(self.mode.captions.another_question)
            start = partial(self._start, size)
            dialogs.ask(self, title, question, [(title, start), (tr("Cancel"), lambda: None)])
        else:
            self._start(size)

    def _start(self, size: str) -> None:
        self.window.change_settings(board_size=size)
        recipe = replace(_SIZES[size][2], seed=self.app.seed())
        self.app.start(Request(self.mode(), recipe, replaces=self._unfinished))


class BasicSizes(_BoardSizes):
    mode = Basic


class RelaxedSizes(_BoardSizes):
    mode = Relaxed


def _paint_sample(ui: Canvas, box: Box, recipe: Recipe) -> None:
    """A corner of the board, with tiles about as large as they will be."""
    ui.plate(box, theme.tray(ui.look.scenery)._replace(radius=12, edge=None, opacity=255))
    width = _BOARD_HEIGHT / recipe.rows / tile_art.TILE_SHAPE
    height = width * tile_art.TILE_SHAPE
    rows, columns = int((box.height - 8) // height), int((box.width - 8) // width)
    size = tile_art.tile_size(ui.px(width))
    for index, spot in enumerate(box.middle(columns * width, rows * height).grid(rows, columns)):
        ui.texture(tile_art.tile_in(ui.look, index * 3 % 7, *size), *spot.centre)
