"""A relaxation: an easier game, where a tile may leave by reaching the cell of a removed twin.

It needs no choices, and removes all that a real game could. So tiles stuck in it are always stuck.
That is an argument about paths alone, and holds only where `only_pairing_matters` does.
"""

from collections.abc import Iterable, Iterator

from game.engine.cells import Cell, Move
from game.engine.position import Position
from game.engine.work import Work


def jammed_cells(position: Position) -> Work[tuple[Cell, ...]]:
    """Tiles that no line of play can ever remove, as far as the relaxation shows."""
    if not position.only_pairing_matters:
        return ()
    rest = position.copy()
    yield from play_relaxed(rest, list(pairs_touching(rest, rest.cells_by_kind().values())))
    return tuple(sorted(rest.tiles))


def pairs_touching(position: Position, groups: Iterable[list[Cell]]) -> Iterator[Move]:
    """The pairs of twins of which at least one is still on the board."""
    tiles = position.tiles
    for cells in groups:
        for a in filter(tiles.__contains__, cells):
            yield from ((a, b) if a < b else (b, a) for b in cells if a < b or b not in tiles)


def play_relaxed(position: Position, pairs: list[Move], until: int = 0) -> Work[list[Move]]:
    """Play the relaxation with these pairs, until stuck or only `until` tiles are left.

    Return the pairs that could not be played.
    """
    tiles, matcher = position.tiles, position.matcher
    joins, per_step = matcher.joins, matcher.pairs_per_step // 2
    while True:
        before, waiting = len(tiles), []
        for start in range(0, len(pairs), per_step):
            yield
            for pair in pairs[start : start + per_step]:
                a, b = pair
                if a not in tiles and b not in tiles:
                    continue
                if not joins(a, b):
                    waiting.append(pair)
                    continue
                for cell in pair:
                    if tiles.pop(cell, None):
                        matcher.toggle(cell)
                if len(tiles) <= until:
                    return []
        if len(tiles) == before:
            return waiting
        pairs = waiting
