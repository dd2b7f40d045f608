"""Give a winnable board's tiles their sides, so that the same line still wins.

Each pair of the line gets one question and one answer. Nothing else about a side bears on play.
"""

from collections import defaultdict
from collections.abc import Callable

from game.engine.board import Board
from game.engine.cells import Cell
from game.engine.dealing.deal import Deal
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials.side import ANSWER, QUESTION, Side
from game.engine.work import Work

PairFor = Callable[[int], tuple[int, Side, Side]]
"""Given the kind of a pair as dealt: the kind that it is to have, and its two sides."""


def with_sides(deal: Deal, pair_for: PairFor, rng: StableRandom) -> Work[Deal]:
    board, position = deal.board, deal.board.position()
    tiles, specials = board.tiles, dict(board.specials)
    origin: dict[Cell, Cell] = {cell: cell for cell in tiles}
    for move in deal.line:
        kind, *sides = pair_for(position.tiles[move[0]])
        for cell, side in zip(rng.draw(move), sides, strict=True):
            tiles[origin[cell]], specials[origin[cell]] = kind, side
        origin |= {cell: origin[source] for cell, source in position.remove(*move).items()}
        yield
    return Deal(board.with_tiles(tiles, specials), deal.line, deal.concessions)


def shuffling_sides(
    board: Board, rng: StableRandom, plainly: Callable[[Board, StableRandom], Work[Deal]]
) -> Work[Deal]:
    """Shuffle the bare tiles, and hand each kind's own sides out again."""
    sides = board.sides
    left: defaultdict[tuple[int, str], list[Side]] = defaultdict(list)
    for cell in rng.draw(sorted(sides)):
        left[board[cell], sides[cell].letter].append(sides[cell])

    def pair_for(kind: int) -> tuple[int, Side, Side]:
        return kind, left[kind, QUESTION].pop(), left[kind, ANSWER].pop()

    crates = {cell: special for cell, special in board.specials.items() if cell not in sides}
    bare = yield from plainly(board.with_tiles(board.tiles, crates), rng)
    return (yield from with_sides(bare, pair_for, rng))
