"""Plates: rounded rectangles of any size, stretched from nine slices of one small image."""

from itertools import pairwise

import arcade
from PIL import Image, ImageDraw, ImageFilter

from game.ui.kit.pictures import by_size, texture_of
from game.ui.kit.theme import CARAMEL, INK, NIGHT, WHITE, Surface, mix

Slice = tuple[arcade.Texture, int, int, int, int]
"""A texture with its left, top, width and height, in pixels from the plate's top left."""

_OVERSAMPLING = 3


@by_size(256)
def plate(surface: Surface, width: int, height: int, scale: float) -> tuple[Slice, ...]:
    lip = min(round(surface.lip * scale), height // 3)
    radius = max(min(round(surface.radius * scale), (width - 1) // 2, (height - lip - 1) // 2), 0)
    margin = round(8 * scale) if lip else 0
    textures = _slices(surface, radius, lip, margin, max(round(surface.edge_width * scale), 1))
    columns = (-margin, radius, width - radius, width + margin)
    rows = (-margin, radius, height - radius - lip, height + margin)
    places = [
        (left, top, right - left, bottom - top)
        for top, bottom in pairwise(rows)
        for left, right in pairwise(columns)
    ]
    return tuple(
        (texture, *place)
        for texture, place in zip(textures, places, strict=True)
        if texture is not None and place[2] > 0 and place[3] > 0
    )


@by_size(96)
def _slices(
    surface: Surface, radius: int, lip: int, margin: int, edge: int
) -> list[arcade.Texture | None]:
    # The straight stretch in the middle is long enough for the shadow to even out along it.
    straight = 2 * margin + 3
    corner = margin + radius
    image = _draw_plate(surface, 2 * radius + straight, radius, lip, margin, edge)
    middle = corner + straight // 2
    columns = ((0, corner), (middle, middle + 1), (corner + straight, image.width))
    rows = (*columns[:2], (corner + straight, image.height))
    parts = [image.crop((left, top, right, end)) for top, end in rows for left, right in columns]
    return [texture_of(part) if part.getbbox() else None for part in parts]


def _draw_plate(
    surface: Surface, side: int, radius: int, lip: int, margin: int, edge: int
) -> Image.Image:
    size = side + 2 * margin, side + lip + 2 * margin
    image = Image.new("RGBA", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), (*NIGHT, 0))

    def layer(fill: tuple[int, ...], inset: float, top: float = 0, bottom: float = 0) -> None:
        near, far = margin + inset, margin + side - inset
        left, upper, right, lower = (
            round(value * _OVERSAMPLING) for value in (near, near + top, far, far + lip - bottom)
        )
        if right > left and lower > upper:
            corner = max(radius - inset, 0) * _OVERSAMPLING
            ImageDraw.Draw(image).rounded_rectangle(
                (left, upper, right - 1, lower - 1), corner, fill
            )

    if lip:
        layer((*NIGHT, 90), 0, top=margin / 3, bottom=-margin / 3)
        image = image.filter(ImageFilter.BoxBlur(margin * _OVERSAMPLING / 2))
    inset = edge if surface.edge else 0
    if surface.edge:
        layer((*surface.edge, 255 if surface.opacity in (0, 255) else 170), 0)
    if lip:
        is_pale = min(surface.fill) > 200
        layer(mix(surface.fill, CARAMEL if is_pale else INK, 0.75 if is_pale else 0.36), inset)
        layer(mix(surface.fill, WHITE, 0.45), inset, bottom=lip)
    layer((*surface.fill, surface.opacity), inset, top=edge if lip else 0, bottom=lip)
    return image.reduce(_OVERSAMPLING)
