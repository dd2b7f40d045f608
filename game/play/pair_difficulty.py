"""What makes a pair hard to see, and boards that are rich in it."""

from enum import Enum

from game.engine import Board, Cell, Move
from game.engine.cells import Path
from game.engine.dealing.stable_random import StableRandom
from game.engine.position import Position
from game.i18n import N_

_FAR_APART = 7
_PRACTICE_ROWS, _PRACTICE_COLUMNS = 6, 12


class Trait(Enum):
    """Saves know these by their order."""

    OUTSIDE = N_("Round the outside")
    TWO_TURNS = N_("Two turns")
    FAR_APART = N_("Far apart")


def traits_of(path: Path, position: Position) -> set[Trait]:
    """A path goes round the outside when it leaves the rectangle that the tiles still fill."""
    rows, columns = zip(*position.tiles, strict=True)
    top, bottom, left, right = min(rows), max(rows), min(columns), max(columns)
    found = set()
    if any(not (top <= row <= bottom and left <= column <= right) for row, column in path):
        found.add(Trait.OUTSIDE)
    elif len(path) >= 4:
        found.add(Trait.TWO_TURNS)
    if abs(path[0][0] - path[-1][0]) + abs(path[0][1] - path[-1][1]) >= _FAR_APART:
        found.add(Trait.FAR_APART)
    return found


def practice_board(trait: Trait, seed: int) -> Board:
    """Take a board of one kind apart by such pairs, and give each pair a kind of its own.

    With two tiles to a kind there is no other way to pair them, and no way to lose.
    """
    rng = StableRandom(seed)
    blank = Board([[1] * _PRACTICE_COLUMNS] * _PRACTICE_ROWS)
    position, kinds = blank.position(), dict[Cell, int]()
    for kind in rng.draw(range(1, len(blank.tiles) // 2 + 1)):
        move = _one_with(trait, position, rng)
        kinds |= dict.fromkeys(move, kind)
        position.remove(*move)
    return blank.with_tiles(kinds)


def _one_with(trait: Trait, position: Position, rng: StableRandom) -> Move:
    """Or else any move."""
    for move in rng.draw(position.moves()):
        if trait in traits_of(position.path(*move) or move, position):
            break
    return move
