"""Listing and replaying moves in steps short enough to fit between two frames."""

from collections.abc import Iterable, Sequence

from game.engine.cells import Cell, Move
from game.engine.matcher import Matcher
from game.engine.position import Position
from game.engine.work import Work


def pairs_per_step(matcher: Matcher) -> int:
    """How many pairs the matcher can test in well under a millisecond."""
    return 40 if matcher.turns == 3 else 400


def joined_pairs(matcher: Matcher, groups: Iterable[list[Cell]]) -> Work[list[Move]]:
    """`Matcher.joined_pairs`, step by step."""
    allowance = pairs_per_step(matcher)
    found: list[Move] = []
    batch: list[list[Cell]] = []
    load = 0
    for cells in groups:
        pairs = len(cells) * (len(cells) - 1) // 2
        if load + pairs > allowance:
            found += matcher.joined_pairs(batch)
            batch, load = [], 0
            yield
        if pairs <= allowance:
            batch.append(cells)
            load += pairs
            continue
        for index, a in enumerate(cells, 1):
            found += [(a, b) for b in cells[index:] if matcher.joins(a, b)]
            yield
    found += matcher.joined_pairs(batch)
    yield
    return found


def is_legal(position: Position, move: Move) -> bool:
    a, b = move
    tiles = position.tiles
    return a != b and a in tiles and tiles[a] == tiles.get(b) and position.matcher.joins(a, b)


def replaying(position: Position, line: Sequence[Move]) -> Work[int]:
    """Play a line as far as it is legal, and say how many moves that was."""
    stride = 1 if len(position.passes) > 1 else 16
    for played, move in enumerate(line):
        if not is_legal(position, move):
            return played
        position.remove(*move)
        if played % stride == 0:
            yield
    return len(line)


def whole_kind(matcher: Matcher, cells: list[Cell]) -> list[Move] | None:
    """Moves that take all these twins off with no other tile's help, if the first tried do.

    Without a shift this never loses a game: it only opens paths, and strands no twin.
    """
    matcher, left, line = matcher.copy(), cells[:], []
    while left:
        move = next(matcher.joined_pairs([left]), None)
        if move is None:
            return None
        line.append(move)
        for cell in move:
            left.remove(cell)
            matcher.toggle(cell)
    return line
