"""Draw a level for the editor, without animation and with every face shown."""

from collections.abc import Collection

import arcade
from PIL import Image, ImageDraw

from game.engine import Cell
from game.engine.cells import EMPTY
from game.extras.editor.design import DEALT, CellContent, Design
from game.ui.board import special_art, tile_art
from game.ui.board.layout import Layout
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.lettering import lettering
from game.ui.kit.pictures import by_size, resized, texture_of
from game.ui.kit.theme import Look

_WIDEST_TILE = 76
_FACE_SIDE = 64
_DIMMED = 150


def layout_of(ui: Canvas, design: Design, room: Box) -> Layout:
    return Layout.fitting(*design.size, ui.to_pixels(room), _WIDEST_TILE * ui.scale)


def paint_level(ui: Canvas, design: Design, room: Box, flawed: Collection[Cell] = ()) -> Layout:
    layout = layout_of(ui, design, room)
    tray = layout.tray
    corner = ui.to_units(tray.left, tray.top)
    box = Box(*corner, tray.width / ui.scale, tray.height / ui.scale)
    radius = min(round(layout.tile_width / ui.scale * 0.4), 22)
    ui.plate(box, theme.tray(ui.look.scenery)._replace(radius=radius))
    for cell, texture, centre in _pieces(design, layout, ui.look):
        opacity = _DIMMED if flawed and cell not in flawed else 255
        ui.texture(texture, *ui.to_units(*centre), opacity)
    alarm = tile_art.frame(layout.tile_width, layout.tile_height, special_art.ALARM)
    mark(ui, layout, flawed, alarm)
    return layout


def mark(ui: Canvas, layout: Layout, cells: Collection[Cell], texture: arcade.Texture) -> None:
    for cell in sorted(cells):
        ui.texture(texture, *ui.to_units(*layout.centre(cell)))


def paint_cell(ui: Canvas, content: CellContent, box: Box, caged_kinds: int = 0) -> None:
    width = ui.px(min(box.width, box.height / tile_art.TILE_SHAPE))
    ui.texture(_picture(content, ui.look, caged_kinds, *tile_art.tile_size(width)), *box.centre)


@by_size(2)
def _pieces(
    design: Design, layout: Layout, look: Look
) -> list[tuple[Cell, arcade.Texture, tuple[float, float]]]:
    size = layout.tile_width, layout.tile_height
    return [
        (cell, _picture(content, look, design.caged_kinds, *size), layout.centre(cell))
        for cell, content in design.contents.items()
    ]


@by_size(600)
def _picture(
    content: CellContent, look: Look, caged_kinds: int, width: int, height: int
) -> arcade.Texture:
    kind, special = content
    if kind == EMPTY:
        return _empty_cell(width, height)
    if not content.kinds:
        if special:
            return special_art.cover(special.name, width, height)
        return tile_art.wall(look.scenery, width, height, False)
    faces = tile_art.face_order(look.tile_set, caged_kinds)
    if kind == DEALT:
        tile = _any_tile(look.tile_set, width, height)
    else:
        tile = tile_art.tile(look.tile_set, faces[kind - 1], width, height)
        tile = tile_art.caged(tile) if kind <= caged_kinds else tile
    if special and not special.shows_face:
        return _face_down(tile)
    buried = (
        _question_mark(_FACE_SIDE)
        if below == DEALT
        else tile_art.face_art(look.tile_set, faces[below - 1], _FACE_SIDE)
        for below in content.kinds[1:]
    )
    return special_art.marked(tile, special, *buried) if special else tile


def _empty_cell(width: int, height: int) -> arcade.Texture:
    image = Image.new("RGBA", (3 * width, 3 * height), (*theme.WHITE, 0))
    box = width * 0.15, width * 0.15, width * 2.85, 3 * height - width * 0.15
    ImageDraw.Draw(image).rounded_rectangle(box, width * 0.45, (*theme.WHITE, 34))
    return texture_of(image.reduce(3))


def _question_mark(side: int) -> arcade.Texture:
    image = Image.new("RGBA", (side, side), (*theme.CARAMEL, 0))
    sign = lettering("?", max(round(side * 0.8), 1), theme.CARAMEL).image
    sign = sign.crop(sign.getbbox())
    image.alpha_composite(sign, (max(side - sign.width, 0) // 2, max(side - sign.height, 0) // 2))
    return texture_of(image)


def _any_tile(tile_set: str, width: int, height: int) -> arcade.Texture:
    image = tile_art.bare_tile(tile_set, width, height)
    image.alpha_composite(_question_mark(width).image)
    return texture_of(image)


def _face_down(tile: arcade.Texture) -> arcade.Texture:
    """Its back, with a small copy of the tile in the corner."""
    image = special_art.cover("back", *tile.size).image.copy()
    small = resized(tile.image, *tile_art.tile_size(max(round(tile.width * 0.55), 1)))
    image.alpha_composite(small, (image.width - small.width, image.height - small.height))
    return texture_of(image)
