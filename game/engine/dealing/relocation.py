"""A shuffle's last resort: where walls strand tiles on their own cells, move them to free ones."""

from game.engine.board import Board
from game.engine.cells import Cell, Line, neighbours
from game.engine.dealing.frozen.generator_1.sweeps import rooms, sweep
from game.engine.dealing.frozen.generator_1.walls import depths, hurry, sweeps_allowed
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work


def relocate(board: Board, rng: StableRandom) -> Work[tuple[Board, Line] | None]:
    """Move stranded tiles to free cells until the board can be emptied."""
    urgency = depths(board)
    floors = [
        [(r, c) for r, c in room if 1 <= r <= board.rows and 1 <= c <= board.columns]
        for room in rooms(board)
    ]
    floor = [cell for room in floors for cell in room]
    cells, kinds = list(board.tiles), list(board.tiles.values())
    room_for_pairs = sum(len(room) // 2 for room in floors)
    if len(floor) == len(cells) or 2 * room_for_pairs < len(cells):
        return None
    for _ in range(sweeps_allowed(board)):
        moved = board.with_tiles(dict(zip(cells, kinds, strict=True)))
        line, stranded = yield from sweep(moved, urgency)
        if not stranded:
            return moved, line
        hurry(stranded, urgency, rng)
        cells = _regrouped(cells, stranded, floor, rng)
    return None


def _regrouped(
    cells: list[Cell], stranded: list[Cell], floor: list[Cell], rng: StableRandom
) -> list[Cell]:
    """Lift about half the stranded tiles, and set them down beside the others if there is room."""
    lifted = {cell for cell in stranded if rng.below(2)}
    if not rng.below(4):  # Now and then a tile that was not stranded has to make way too.
        lifted.add(rng.choice(cells))
    placed = [cell for cell in cells if cell not in lifted]
    lonely = [cell for cell in stranded if cell not in lifted]
    free = set(floor).difference(placed)
    for _ in lifted:
        beside = [cell for cell in neighbours(lonely.pop()) if cell in free] if lonely else []
        spot = rng.choice(beside or sorted(free))
        if not beside:
            lonely.append(spot)
        free.remove(spot)
        placed.append(spot)
    return placed
