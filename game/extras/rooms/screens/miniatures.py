"""Many boards in small. Each is one picture, and only a few are repainted in any frame."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

import arcade
from PIL import Image

from game.engine import EMPTY, Board
from game.engine.specials.side import ANSWER
from game.ui.board import tile_art, word_art
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.pictures import texture_of
from game.ui.kit.theme import Look

_BOARDS_FOR_ANOTHER_REPAINT = 25
_FACE_DOWN = (31, 47, 96)
_CAPTION = 22
_PLATES_AHEAD = 6


@lru_cache(maxsize=4)
def slots(room: Box, count: int, board: Board) -> list[Box]:
    """The grid that leaves boards of this shape the largest."""

    def tile_width(columns: int) -> float:
        height = room.height / -(-count // columns) - _CAPTION
        return min(room.width / columns / board.columns, height / board.rows / tile_art.TILE_SHAPE)

    columns = max(range(1, count + 1), key=tile_width, default=1)
    return room.grid(-(-count // columns) or 1, columns, 4)[:count]


@lru_cache(maxsize=4)
def miniature_slots(room: Box, count: int, board: Board) -> list[Box]:
    """At the top of the room, and no taller than a name above a board."""
    boxes = slots(room, count, board)
    if not boxes:
        return []
    rows, columns = len({box.y for box in boxes}), len({box.x for box in boxes})
    needed = _CAPTION + 6 + boxes[0].width * board.rows * tile_art.TILE_SHAPE / board.columns
    used, _ = room.cut_top(min(room.height, rows * (needed + 4) - 4))
    return used.grid(rows, columns, 4)[:count]


def snug(room: Box, board: Board) -> Box:
    """The middle of a room, no larger than a board with its tray needs."""
    tile = word_art.WIDE_SHAPE if board.sides else tile_art.TILE_SHAPE
    shape = (board.rows * tile + 1) / (board.columns + 1)
    return room.middle(min(room.width, room.height / shape), min(room.height, room.width * shape))


def caption_and_board(slot: Box) -> tuple[Box, Box]:
    return slot.inset(4, 2).cut_top(_CAPTION - 4)


class Miniatures:
    """They come up a few at a time, so that no frame has to make them all."""

    def __init__(self, dealt: Board, count: int) -> None:
        self.boards: Sequence[Board] = [dealt] * count
        self._dealt = dealt
        self._painted: list[Board] = []
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._centres: list[tuple[float, float]] = []
        self._look, self._faces = Look(), dict[int, int]()
        self._art: dict[int, Image.Image] = {}
        self._tile = 1, 1
        self._fitted: object = None
        self._next = self._with_plates = 0

    @property
    def shown(self) -> int:
        return len(self._painted)

    def plates_to_paint(self) -> int:
        """A few more than there are boards so far. No board comes up before its plate."""
        self._with_plates = self.shown + _PLATES_AHEAD
        return self._with_plates

    def fit(self, room: arcade.Rect, scale: float, look: Look) -> None:
        if self._fitted == (room, scale, look):
            return
        self._fitted, self._look, board = (room, scale, look), look, self._dealt
        self._faces = tile_art.face_numbers(board, look.tile_set, exact=look.exact_faces)
        self._art, self._painted, self._centres = {}, [], []
        self._sprites = arcade.SpriteList()
        area = Box(0, 0, room.width / scale, room.height / scale)
        for slot in miniature_slots(area, len(self.boards), board):
            box = caption_and_board(slot)[1].inset(0, 3)
            width = min(box.width / board.columns, box.height / board.rows / tile_art.TILE_SHAPE)
            self._tile = tile_art.tile_size(max(int(width * scale), 1))
            x, y = box.centre
            self._centres.append((room.left + x * scale, room.top - y * scale))

    def update(self, seconds: float) -> bool:
        if missing := self._faces.keys() - self._art.keys():
            kind = min(missing)
            self._art[kind] = tile_art.tile_in(self._look, self._faces[kind], *self._tile).image
            return True
        if self.shown < min(len(self._centres), self._with_plates):
            self._add_one()
            return True
        in_turn = ((self._next + step) % self.shown for step in range(self.shown))
        stale = (index for index in in_turn if self._painted[index] is not self.boards[index])
        due = list(islice(stale, 1 + self.shown // _BOARDS_FOR_ANOTHER_REPAINT))
        for index in due:
            self._painted[index], self._next = self.boards[index], index + 1
            texture = self._sprites[index].texture
            self._repaint(texture.image, self.boards[index])
            arcade.get_window().ctx.default_atlas.update_texture_image(texture)
        return bool(due)

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)

    def _add_one(self) -> None:
        board, (x, y) = self.boards[self.shown], self._centres[self.shown]
        image = Image.new("RGBA", (self._tile[0] * board.columns, self._tile[1] * board.rows))
        self._repaint(image, board)
        # On whole pixels, or it would blur.
        x, y = round(x) + image.width % 2 / 2, round(y) + image.height % 2 / 2
        self._sprites.append(arcade.Sprite(texture_of(image), 1, x, y))
        self._painted.append(board)

    def _repaint(self, image: Image.Image, board: Board) -> None:
        (width, height), hidden = self._tile, board.face_down
        sides = board.sides
        image.paste((0, 0, 0, 0), (0, 0, *image.size))
        for row, kinds in enumerate(board.grid):
            for column, kind in enumerate(kinds):
                x, y = column * width, row * height
                if kind < EMPTY or (row + 1, column + 1) in hidden:
                    colour = theme.CARAMEL if kind < EMPTY else _FACE_DOWN
                    image.paste(colour, (x, y, x + width - 1, y + height - 1))
                elif side := sides.get((row + 1, column + 1)):  # No word could be read this small.
                    colour = theme.SKY if side.letter == ANSWER else theme.CREAM
                    image.paste(colour, (x, y, x + width - 1, y + height - 1))
                elif kind:
                    image.paste(self._art[kind], (x, y))
