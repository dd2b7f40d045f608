"""Paths and searches, drawn on a copy of a board's picture. That may be a screenshot too."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import cycle

from PIL import Image, ImageDraw

from game.drawing.board_picture import INK, PAPER, font
from game.drawing.grid import Grid
from game.engine.board import Board
from game.engine.cells import Cell, Move, Path
from game.engine.matching.walking import Heading, Walk
from game.i18n import N_, tr

_Colour = tuple[int, int, int]
_Point = tuple[float, float]

TURN_COLOURS = (255, 214, 74), (86, 220, 190), (255, 134, 176), (176, 168, 255)
"""For a state that was reached with 0, 1, 2 or 3 turns."""
PATH_COLOUR = 255, 92, 64

# One half of each outline, from the tip: a triangle, then one, two and three barbs.
_ARROWS = (
    ((0.44, 0), (-0.36, 0.42)),
    ((0.44, 0), (-0.42, 0.44), (-0.1, 0)),
    ((0.46, 0), (0, 0.42), (0, 0.1), (-0.44, 0.42)),
    ((0.46, 0), (0.16, 0.4), (0.16, 0.1), (-0.14, 0.4), (-0.14, 0.1), (-0.44, 0.4)),
)

_PAIR_COLOURS = (255, 59, 48), (10, 132, 255), (31, 170, 75), (191, 74, 224), (255, 140, 0)
_MORE_COLOURS = (0, 178, 190), (255, 92, 160), (196, 164, 0)
# Paths that share a row or a column are moved apart by these shares of a cell.
_LANES = 0, 0.14, -0.14, 0.28, -0.28


def next_paths(board: Board, line: Sequence[Move]) -> list[Path]:
    """Of the first few moves, as long as their tiles are still where the picture shows them."""
    paths: list[Path] = []
    for move in line[: len(_PAIR_COLOURS)]:
        if path := board.path(*move):
            paths.append(path)
        before, board = board, board.play(move)
        if not board.tiles.items() <= before.tiles.items():
            break
    return paths


def with_next_moves(
    picture: Image.Image,
    grid: Grid,
    paths: Sequence[Path],
    first: int = 1,
    later: Sequence[Move] = (),
) -> Image.Image:
    """Each pair framed, joined and numbered. The `later` moves get only their numbers."""
    layer = _Layer(picture, grid)
    for path, colour, lane in reversed(list(zip(paths, _PAIR_COLOURS, _LANES, strict=False))):
        layer.frames((path[0], path[-1]), colour)
        layer.path(path, colour, lane)
    colours = [*_PAIR_COLOURS[: len(paths)], *[INK] * len(later)]
    for number, (move, colour) in enumerate(zip([*paths, *later], colours, strict=True), first):
        layer.badge(move[0], str(number), colour)
        layer.badge(move[-1], str(number), colour)
    return layer.finished()


def with_all_paths(picture: Image.Image, grid: Grid, paths: Iterable[Path]) -> Image.Image:
    layer = _Layer(picture, grid)
    for path, colour, lane in zip(paths, cycle(_PAIR_COLOURS + _MORE_COLOURS), cycle(_LANES)):
        layer.path(path, colour, lane)
    return layer.finished()


def with_search(
    picture: Image.Image, grid: Grid, pair: Move, visited: Sequence[Walk], path: Path | None
) -> Image.Image:
    """An arrow for each state, in the colour of its turns, and the path that was found."""
    layer = _Layer(picture, grid)
    layer.frames(pair, PATH_COLOUR)
    if path:
        layer.path(path, PATH_COLOUR)
    # Where a state was visited twice, the later walk was the better one.
    for walk in {walk.state: walk for walk in visited if walk.cell not in pair}.values():
        layer.arrow(walk)
    for cell, letter in zip(pair, "AB", strict=True):
        layer.badge(cell, letter, PATH_COLOUR)
    return layer.finished()


def with_key(picture: Image.Image, title: str, most_turns: int) -> Image.Image:
    """With a title and the meaning of the arrows below it."""
    size = max(picture.width // 48, 20)
    labels = [turns_text(turns) for turns in range(most_turns + 1)]
    widths = [font(size).getlength(label) + 2.6 * size for label in labels]
    width = round(max(picture.width, sum(widths) + size, font(size).getlength(title) + 2 * size))
    page = Image.new("RGB", (width, picture.height + 4 * size), PAPER)
    page.paste(picture, ((width - picture.width) // 2, 0))
    draw, x, y = ImageDraw.Draw(page), (width - sum(widths) + size) / 2, picture.height + 2 * size
    draw.text((width / 2, y - 1.2 * size), title, INK, font(size), "mm")
    for turns, (label, room) in enumerate(zip(labels, widths, strict=True)):
        swatch = arrowhead((0, 1), turns, size)
        page.paste(swatch, (round(x), y), swatch)
        draw.text((x + 1.4 * size, y + size / 2), label, INK, font(size), "lm")
        x += room
    return page


def turns_text(turns: int) -> str:
    return tr((N_("no turn"), N_("one turn"), N_("two turns"), N_("three turns"))[turns])


@lru_cache(maxsize=64)
def arrowhead(heading: Heading, turns: int, side: int, is_hollow: bool = False) -> Image.Image:
    """It fills a square of this side. Both its colour and its shape tell the turns."""
    (down, right), fine, colour = heading, 4 * side, TURN_COLOURS[turns]
    image = Image.new("RGBA", (fine, fine), (*colour, 0))
    corners = [
        (fine * (0.5 + along * right - across * down), fine * (0.5 + along * down + across * right))
        for along, across in (*_ARROWS[turns], *((x, -y) for x, y in _ARROWS[turns][::-1]))
    ]
    fill, edge = (None, colour) if is_hollow else (colour, (30, 30, 70))
    ImageDraw.Draw(image).polygon(corners, fill)
    thickness = max(fine // (11 if is_hollow else 24), 1)
    ImageDraw.Draw(image).line([*corners, corners[0]], edge, thickness, "curve")
    return image.reduce(4)


class _Layer:
    """Pillow draws with jagged edges, so marks are drawn larger and then shrunk."""

    def __init__(self, picture: Image.Image, grid: Grid) -> None:
        fine = self._fine = 2 if picture.width * picture.height < 4_000_000 else 1
        self._picture, self._grid = picture, grid.with_box(*(edge * fine for edge in grid.box))
        self._image = Image.new("RGBA", (picture.width * fine, picture.height * fine))
        self._draw = ImageDraw.Draw(self._image)
        self._side = min(self._grid.cell_size)
        self._line = max(round(self._side / 13), 2 * fine)
        self._rim = max(self._line // 4, fine)

    def finished(self) -> Image.Image:
        marks, image = self._image.reduce(self._fine), self._picture.copy()
        image.paste(marks, mask=marks)
        return image

    def frames(self, cells: Iterable[Cell], colour: _Colour) -> None:
        for left, top, right, bottom in map(self._grid.edges_of, cells):
            for ink, rim in ("white", self._rim), (colour, 0):
                frame = left - rim, top - rim, right + rim, bottom + rim
                self._draw.rounded_rectangle(frame, self._side / 6, None, ink, self._line + 2 * rim)

    def path(self, path: Path, colour: _Colour, lane: float = 0) -> None:
        lane = lane if len(path) > 2 else 0
        points = [self._point(cell, lane, lane) for cell in path]
        # The line stops short of the faces, which it would otherwise hide.
        for end, corner in (0, 1), (-1, -2):
            down, right = ((b > a) - (b < a) for a, b in zip(path[end], path[corner], strict=True))
            points[end] = self._point(path[end], 0.32 * right or lane, 0.32 * down or lane)
        for ink, rim in ("white", self._rim), (colour, 0):
            self._draw.line(points, ink, self._line + 2 * rim, "curve")
            for point in points[0], points[-1]:
                self._disc(point, self._line + rim, ink)

    def arrow(self, walk: Walk) -> None:
        down, right = walk.heading
        art = arrowhead(walk.heading, walk.turns, max(round(self._side * 0.3), 4))
        x, y = self._point(walk.cell, right * 0.27, down * 0.25)
        self._image.alpha_composite(art, (round(x - art.width / 2), round(y - art.height / 2)))

    def badge(self, cell: Cell, text: str, colour: _Colour) -> None:
        radius = max(self._side / 4.8, 7 * self._fine)
        left, top, _, _ = self._grid.edges_of(cell)
        centre = left + radius * 0.85, top + radius * 0.85
        self._disc(centre, radius, "white")
        self._disc(centre, radius - self._rim, colour)
        size = radius * min(1.25, 2.5 / len(text))
        self._draw.text(centre, text, "white", font(round(size)), "mm")

    def _point(self, cell: Cell, right: float, down: float) -> _Point:
        """Off the centre by shares of a cell. The ring may lie beyond a cropped screenshot."""
        (x, y), (width, height), margin = (
            self._grid.centre_of(cell),
            self._grid.cell_size,
            self._line,
        )
        return (
            min(max(x + right * width, margin), self._image.width - margin),
            min(max(y + down * height, margin), self._image.height - margin),
        )

    def _disc(self, centre: _Point, radius: float, ink: _Colour | str) -> None:
        x, y = centre
        self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
