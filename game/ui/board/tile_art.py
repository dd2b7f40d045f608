"""Tiles, walls and the frames that mark them, at a board's own size."""

from pathlib import Path

import arcade
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.drawing.board_picture import BODY_SIZE, FACE_SIDE, with_face
from game.engine import Board
from game.modes.starting import FACE_COUNT
from game.storage.tile_sets import read_tile_set
from game.ui.kit import pictures, theme
from game.ui.kit.lettering import lettering
from game.ui.kit.pictures import Face, by_size, load, resized, texture_of
from game.ui.kit.theme import Colour

TILE_SHAPE = BODY_SIZE[1] / BODY_SIZE[0]
_OWN_FACE_ROOM = 226, 240


def tile_size(width: int) -> tuple[int, int]:
    return width, int(width * TILE_SHAPE)


def faces(tile_set: str) -> tuple[Face, ...]:
    """A chapter's set is too small for the largest boards, so cute faces fill it up."""
    own = pictures.faces(tile_set)
    if not own or len(own) >= FACE_COUNT:
        return own
    taken = {face.picture for face in own}
    return (*own, *(face for face in pictures.faces("cute") if face.picture not in taken))


def face_order(tile_set: str, caged_kinds: int = 0) -> list[int]:
    """Face numbers for kinds 1, 2, ...: animals for the caged kinds, then the least alike."""
    listed = faces(tile_set)
    animals = [number for number, face in enumerate(listed) if face.is_animal][:caged_kinds]
    return [*animals, *(number for number in range(FACE_COUNT) if number not in animals)]


def face_numbers(
    board: Board, tile_set: str, caged_kinds: int = 0, exact: bool = False
) -> dict[int, int]:
    """A face for each kind."""
    order = face_order(tile_set, caged_kinds)
    kinds = sorted(board.kind_counts)
    if exact and max(kinds, default=0) <= FACE_COUNT:
        return {kind: order[kind - 1] for kind in kinds}
    # A board from a picture may have more kinds than the game has faces.
    return dict(zip(kinds, [*order, *range(FACE_COUNT, len(kinds))], strict=False))


def family_faces(board: Board, look: theme.Look) -> dict[int, tuple[int, ...]]:
    """The faces of each kind, where any flower matches any flower, and any season any season.

    Nothing for a set without such families, or a board that needs each of their faces for a kind.
    """
    families: dict[object, list[int]] = {}
    for number, face in enumerate(faces(look.tile_set)):
        families.setdefault(face.family or number, []).append(number)
    kinds = sorted(board.kind_counts)
    has_enough = len(kinds) <= len(families) < len(faces(look.tile_set))
    if not (look.has_families and has_enough) or look.own_faces or board.sides:
        return {}
    return dict(zip(kinds, map(tuple, families.values()), strict=False))


def face_colour(tile_set: str, face: int) -> Colour:
    """For its particles. Those of a black face would look like soot, so they are gold."""
    colour = faces(tile_set)[face].colour if face < len(faces(tile_set)) else theme.MARIGOLD
    return colour if max(colour) > 70 else theme.MARIGOLD


@by_size(3 * FACE_COUNT)
def tile(tile_set: str, face: int, width: int, height: int) -> arcade.Texture:
    art = face_art(tile_set, face, max(round(FACE_SIDE * width / BODY_SIZE[0]), 1)).image
    return texture_of(with_face(_body(tile_set, width, height), art))


@by_size(3 * FACE_COUNT)
def own_tile(file: Path, tile_set: str, face: int, width: int, height: int) -> arcade.Texture:
    """With a face from one of the player's sets, or else with the game's own."""
    if face >= len(_own_faces(file)):
        return tile(tile_set, face, width, height)
    return framed(_own_faces(file)[face], tile_set, width, height)


def tile_in(look: theme.Look, face: int, width: int, height: int) -> arcade.Texture:
    if look.own_faces:
        return own_tile(look.own_faces, look.tile_set, face, width, height)
    return tile(look.tile_set, face, width, height)


def face_in(look: theme.Look, face: int, side: int) -> arcade.Texture:
    if look.own_faces and face < len(_own_faces(look.own_faces)):
        return _own_face_art(look.own_faces, face, side)
    return face_art(look.tile_set, face, side)


@by_size(FACE_COUNT)
def _own_face_art(file: Path, face: int, side: int) -> arcade.Texture:
    return texture_of(resized(_own_faces(file)[face], side, side))


def framed(art: Image.Image, tile_set: str, width: int, height: int) -> arcade.Texture:
    """Any picture as a tile, with its corners rounded."""
    image = _body(tile_set, width, height).copy()
    room_x, room_y = (max(round(side * width / BODY_SIZE[0]), 1) for side in _OWN_FACE_ROOM)
    art = art.crop(art.getbbox())
    scale = min(room_x / art.width, room_y / art.height)
    art = resized(art, round(art.width * scale), round(art.height * scale))
    corners = Image.new("L", (3 * art.width, 3 * art.height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), width * 0.3, 255)
    art.putalpha(ImageChops.multiply(art.getchannel("A"), corners.reduce(3)))
    top = (width - room_x) // 2 + (room_y - art.height) // 2
    image.alpha_composite(art, ((width - art.width) // 2, top))
    return texture_of(image)


_own_faces = by_size(2)(read_tile_set)


@by_size(FACE_COUNT)
def face_art(tile_set: str, face: int, side: int) -> arcade.Texture:
    known = face < len(faces(tile_set))
    if known and (art := load(f"{faces(tile_set)[face].picture}.png")):
        return texture_of(resized(art, side, side))
    # A number keeps the game playable when a picture has gone missing.
    return lettering(str(face + 1), max(round(side * 0.7), 1), theme.INK)


def bare_tile(tile_set: str, width: int, height: int) -> Image.Image:
    return _body(tile_set, width, height).copy()


@by_size(FACE_COUNT)
def at_most(texture: arcade.Texture, width: int) -> arcade.Texture:
    """A tile no wider than this. Shrinking one at hand is far quicker than loading its art."""
    height = texture.height * width // texture.width
    return texture if texture.width <= width else texture_of(resized(texture.image, width, height))


@by_size(FACE_COUNT)
def caged(texture: arcade.Texture) -> arcade.Texture:
    image = texture.image.copy()
    if bars := load("tiles/specials/cage.png"):
        image.alpha_composite(resized(bars, *image.size))
    return texture_of(image)


@by_size(4)
def wall(scenery: str, width: int, height: int, mirrored: bool) -> arcade.Texture:
    image = load(f"tiles/walls/{scenery}.png") or Image.new("RGBA", BODY_SIZE, theme.SOFT_INK)
    image = resized(image, width, height)
    return texture_of(ImageOps.mirror(image) if mirrored else image)


@by_size(2)
def cursor(width: int, height: int) -> arcade.Texture:
    """Four white corners with a dark rim: a shape of its own, which shows on anything."""
    unit = min(width, height)
    fine, margin = 3, unit // 8 + 2
    size = (width + 2 * margin) * fine, (height + 2 * margin) * fine
    image, line = Image.new("RGBA", size, (*theme.NIGHT, 0)), max(unit * fine // 11, 2 * fine)
    draw, arm = ImageDraw.Draw(image), unit * fine // 3
    for colour, rim in (theme.NIGHT, line // 2), (theme.WHITE, 0):
        for x, dx in (line, 1), (size[0] - line, -1):
            for y, dy in (line, 1), (size[1] - line, -1):
                for far in (x + dx * arm, y + dy * line), (x + dx * line, y + dy * arm):
                    (left, right), (top, bottom) = sorted((x, far[0])), sorted((y, far[1]))
                    box = left - rim, top - rim, right + rim, bottom + rim
                    draw.rounded_rectangle(box, line // 2 + rim, colour)
    return texture_of(image.reduce(fine))


@by_size(16)
def frame(width: int, height: int, colour: Colour, dashed: bool = False) -> arcade.Texture:
    """A glowing border. Its dark rim keeps it visible to any eye, on any tile."""
    unit = min(width, height)
    glow, fine = unit // 4 + 1, 3
    size = (width + 2 * glow) * fine, (height + 2 * glow) * fine
    image = Image.new("RGBA", size, (*colour, 0))
    line = max(unit * fine // 14, 2 * fine)

    def border(fill: tuple[int, ...], outset: float, thickness: float) -> None:
        near = glow * fine - outset
        box = near, near, size[0] - near, size[1] - near
        radius = unit * fine * 0.17 + outset
        ImageDraw.Draw(image).rounded_rectangle(box, radius, outline=fill, width=round(thickness))

    border((*colour, 255), line * 1.1, line * 2)
    image = image.filter(ImageFilter.BoxBlur(line * 1.1))
    border(theme.mix(colour, theme.NIGHT, 0.65), line * 0.4, line * 1.6)
    border(colour, line * 0.1, line)
    if dashed:
        draw, gap = ImageDraw.Draw(image), unit * fine / 14
        for share in 1 / 3, 2 / 3:
            x, y = (glow + width * share) * fine, (glow + height * share) * fine
            draw.rectangle((x - gap, 0, x + gap, size[1]), (*colour, 0))
            draw.rectangle((0, y - gap, size[0], y + gap), (*colour, 0))
    return texture_of(image.reduce(fine))


@by_size(12)
def disc(number: int, side: int, colour: Colour) -> arcade.Texture:
    image = Image.new("RGBA", (3 * side, 3 * side), (*theme.INK, 0))
    ImageDraw.Draw(image).ellipse((0, 0, 3 * side - 1, 3 * side - 1), colour, theme.INK, side // 4)
    digit = lettering(str(number), side * 2, theme.NIGHT).image
    image.alpha_composite(digit, ((3 * side - digit.width) // 2, (3 * side - digit.height) // 2))
    return texture_of(image.reduce(3))


@by_size(4)
def badge(icon: str, side: int) -> arcade.Texture:
    """An icon on a white disc."""
    image = Image.new("RGBA", (3 * side, 3 * side), (*theme.INK, 0))
    box = 0, 0, 3 * side - 1, 3 * side - 1
    ImageDraw.Draw(image).ellipse(box, theme.WHITE, theme.INK, side // 4)
    image.alpha_composite(pictures.picture(icon, 2 * side).image, (side // 2, side // 2))
    return texture_of(image.reduce(3))


@by_size(4)
def _body(tile_set: str, width: int, height: int) -> Image.Image:
    image = load(f"tiles/{tile_set}/body.png") or Image.new("RGBA", BODY_SIZE, theme.CREAM)
    return resized(image, width, height)
