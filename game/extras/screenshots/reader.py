"""Reading the board in a picture, with whatever help a person gives."""

import os

from PIL import Image

from game.drawing.grid import Edges, Grid
from game.engine.board import check_size
from game.extras.screenshots.reading import Reading
from game.storage.pictures import PictureError

SMALLEST_CELL = 6


def read_picture(
    picture: Image.Image, box: Edges | None = None, size: tuple[int, int] | None = None
) -> Reading:
    """The board, trimmed to its tiles. With both a box and a size, that grid is kept whole."""
    if box:
        _check_box(picture, box)
    if size:
        check_size(*size)
    reading = read_grid(picture, Grid(*box, *size)) if box and size else _search(picture, box, size)
    if reading is None or reading.board.is_cleared:
        raise PictureError("no board was found in the picture")
    return reading


def read_grid(picture: Image.Image, grid: Grid) -> Reading:
    """What these cells hold, which may be nothing."""
    check_size(grid.rows, grid.columns)
    if min(grid.cell_size) < SMALLEST_CELL:
        raise PictureError("a cell must be at least {least} pixels each way", least=SMALLEST_CELL)
    _limit_threads()
    from game.extras.screenshots.vision import search

    return search.reading_in(picture, grid)


def _search(
    picture: Image.Image, box: Edges | None, size: tuple[int, int] | None
) -> Reading | None:
    _limit_threads()
    from game.extras.screenshots.vision import search

    left, top = (max(round(box[0]), 0), max(round(box[1]), 0)) if box else (0, 0)
    if box:
        right, bottom = min(round(box[2]), picture.width), min(round(box[3]), picture.height)
        picture = picture.crop((left, top, right, bottom))
    likeliest = None
    for found in search.readings(picture):
        reading = Reading(found.grid.moved(left, top), found.board, found.doubts)
        if size in (None, (found.grid.rows, found.grid.columns)):
            return reading
        likeliest = likeliest or reading
    if likeliest is None or size is None:
        return None
    # Empty edges may make a board smaller than it was said to be, but nothing makes it larger.
    grid = likeliest.grid
    if grid.rows <= size[0] and grid.columns <= size[1]:
        return likeliest
    raise PictureError(
        "the board seems to be {rows}x{columns}; to insist on another size, give its box too",
        rows=grid.rows,
        columns=grid.columns,
    )


def _check_box(picture: Image.Image, box: Edges) -> None:
    left, top, right, bottom = box
    # A tightly cropped picture may cut a little off the outer tiles.
    slack = 0.05 * max(picture.size)
    is_inside = min(left, top, picture.width - right, picture.height - bottom) >= -slack
    across, down = (
        min(right, picture.width) - max(left, 0),
        min(bottom, picture.height) - max(top, 0),
    )
    if not is_inside or min(across, down) < SMALLEST_CELL:
        raise PictureError(
            "the box must lie within the picture, which is {width} by {height} pixels",
            width=picture.width,
            height=picture.height,
        )


def _limit_threads() -> None:
    """NumPy would start a thread for each core, with buffers, and gain nothing on so little."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
