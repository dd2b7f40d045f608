"""A small picture of something that stars unlock."""

from game.progress.achievements import Unlock
from game.ui.board import tile_art
from game.ui.board.link_styles import LINK_COLOURS
from game.ui.kit import pictures, theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas

_TILE_WIDTH, _TILE_PITCH = 52, 56


def paint(ui: Canvas, box: Box, unlock: Unlock) -> None:
    if unlock.setting == "link_style":
        colours = LINK_COLOURS[unlock.value]
        plate = box.middle(min(box.width, 150), 44)
        ui.plate(plate, theme.BUBBLE)
        parts = plate.middle(plate.width * 0.8, 10).columns(len(colours))
        for colour, part in zip(colours, parts, strict=True):
            ui.plate(part, theme.Surface(colour, 3))
    elif unlock.setting == "tile_set":
        count = min(max(int(box.width // _TILE_PITCH), 1), 3)
        size = tile_art.tile_size(ui.px(_TILE_WIDTH))
        for face, spot in enumerate(box.middle(count * _TILE_PITCH, 60).columns(count)):
            ui.texture(tile_art.tile(unlock.value, face, *size), *spot.centre)
    else:
        width, height = ui.px(min(box.width, 130)), ui.px(min(box.height, 72))
        ui.texture(pictures.thumbnail(unlock.value, width, height), *box.centre)
