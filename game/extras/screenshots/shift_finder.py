"""Working out how a game's tiles slide, from pictures taken before and after one move."""

from PIL import Image

from game.drawing.grid import Grid
from game.engine import SHIFTS, Board, Rules
from game.engine.cells import EMPTY, MAX_ROWS, WALL
from game.extras.screenshots.drawing import cut_out
from game.extras.screenshots.reader import read_grid, read_picture
from game.extras.screenshots.reading import Reading
from game.storage.pictures import PictureError

_MISREAD_CELLS = 2


def shifts_between(before: Image.Image, reading: Reading, after: Image.Image) -> list[str]:
    """Every shift that explains the change. One move often cannot tell some of them apart."""
    first, second = _boards(before, reading, after)
    if len(first.tiles) - len(second.tiles) not in range(1, 3 + _MISREAD_CELLS):
        raise _not_one_move()
    misfits = {shift: _least_misfit(first, second, shift) for shift in SHIFTS}
    least = min(misfits.values())
    if least > _MISREAD_CELLS:
        raise _not_one_move()
    return [shift for shift, misfit in misfits.items() if misfit == least]


def _least_misfit(first: Board, second: Board, shift: str) -> int:
    """How many cells differ after the move that fits best, under the most lenient rules."""
    board, wanted = Board(first.grid, Rules(turns=3, shift=shift)), second.tiles
    start, least = board.position(), len(wanted) + len(first.tiles)
    for move in board.moves():
        position = start.copy()
        position.play(move)
        least = min(least, len({cell for cell, _ in position.tiles.items() ^ wanted.items()}))
    return least


def _boards(before: Image.Image, reading: Reading, after: Image.Image) -> tuple[Board, Board]:
    """The two are joined and read as one board, so that a kind has one number in both."""
    grid = reading.grid
    one = cut_out(before, grid.box)
    other = cut_out(after, _same_grid(grid, before, after).box).resize(one.size)
    down, across = (1, 0) if 2 * grid.rows <= MAX_ROWS else (0, 1)
    both = Image.new("RGB", (one.width * (1 + across), one.height * (1 + down)))
    both.paste(one)
    both.paste(other, (one.width * across, one.height * down))
    size = grid.rows * (1 + down), grid.columns * (1 + across)
    joined, walls = read_grid(both, Grid(0, 0, *both.size, *size)).board, reading.board.walls

    def half(top: int, left: int) -> Board:
        rows, columns = range(1, grid.rows + 1), range(1, grid.columns + 1)
        return Board(
            [WALL if (r, c) in walls else max(joined[top + r, left + c], EMPTY) for c in columns]
            for r in rows
        )

    return half(0, 0), half(grid.rows * down, grid.columns * across)


def _same_grid(grid: Grid, before: Image.Image, after: Image.Image) -> Grid:
    """Where the cells lie in the second picture, which may have been cropped differently."""
    found = read_picture(after).grid
    if (found.rows, found.columns) == (grid.rows, grid.columns):
        return found
    if after.size == before.size:
        return grid
    raise PictureError("the two pictures must show the same part of the screen")


def _not_one_move() -> PictureError:
    return PictureError("the second picture is not the first with one pair taken away")
