"""What the shuffler falls back on when walls strand tiles.

Kinds play no part here. The question is whether the occupied cells can be emptied two at a time;
if they can, the shuffler labels the pairs to suit.
"""

from collections import Counter
from collections.abc import Iterator

from game.engine.board import Board
from game.engine.cells import Cell, Line, Move
from game.engine.dice import Dice
from game.engine.position import Position
from game.engine.work import Work

# Searches are measured in tiles looked at, never by the clock, so that deals repeat.
_SEARCH_EFFORT = 600_000
_RELOCATION_EFFORT = 30_000_000
_MOST_RELOCATIONS = 2_000


def clearing_line(position: Position, dice: Dice) -> Work[Line | None]:
    """Depth-first search, restarted so as to deal first with the tiles stranded most often.

    Dead ends are remembered across restarts, so small boards are searched in full.
    """
    start = _numbered(position)
    stranded: Counter[int] = Counter()
    dead_ends: set[frozenset[Cell]] = set()
    effort = _SEARCH_EFFORT + 20 * len(start.tiles) ** 2
    while effort > 0:
        stack = [(start, _pairs(start, stranded, dice))]
        line: list[Move] = []
        patience = 30
        while patience:
            here, pairs = stack[-1]
            if not here.tiles:
                return tuple(line)
            effort -= len(here.tiles) + 10
            if move := next(pairs, None):
                child = here.copy()
                child.remove(*move)
                if frozenset(child.tiles) not in dead_ends:
                    stack.append((child, _pairs(child, stranded, dice)))
                    line.append(move)
            elif not line:
                return None
            else:
                dead_ends.add(frozenset(here.tiles))
                stranded.update(here.tiles.values())
                stack.pop()
                line.pop()
                patience -= 1
            yield
    return None


def relocate(board: Board, dice: Dice) -> Work[tuple[Board, Line] | None]:
    """Move stranded tiles to free cells until the board can be emptied."""
    kinds = list(board.tiles.values())
    floor = {(r + 1, c + 1) for r in range(board.rows) for c in range(board.columns)} - board.walls
    cells, stranded = list(board.tiles), list(board.tiles)
    trial = cells
    for _ in range(min(_MOST_RELOCATIONS, _RELOCATION_EFFORT // len(cells) ** 2 + 50)):
        moved = board.with_tiles(dict(zip(trial, kinds, strict=True)))
        line, left = yield from _empty_greedily(moved.position(), dice)
        if not left:
            return moved, line
        if len(left) <= len(stranded):
            cells, stranded = trial, left
        # Now and then a tile that was not stranded has to make room too.
        lifted = {*stranded, *([dice.choice(cells)] if dice.below(2) else [])}
        if len(lifted) > 2 and dice.below(2):
            lifted = {dice.choice(stranded), dice.choice(stranded)}
        kept = [cell for cell in cells if cell not in lifted]
        spots = dice.draw(sorted(floor.difference(kept)))
        trial = kept + [next(spots) for _ in lifted]
    return None


def _empty_greedily(position: Position, dice: Dice) -> Work[tuple[Line, list[Cell]]]:
    """Remove pairs while any joins. Gives the line, and where the tiles left over began."""
    origins = sorted(position.tiles)
    here = _numbered(position)
    line = []
    while move := next(_pairs(here, Counter(), dice), None):
        here.remove(*move)
        line.append(move)
        yield
    return tuple(line), sorted(origins[number] for number in here.tiles.values())


def _numbered(position: Position) -> Position:
    """A copy in which a number stands for each tile, to follow it through shifts."""
    numbered = position.copy()
    numbered.tiles.update((cell, number) for number, cell in enumerate(sorted(position.tiles)))
    return numbered


def _pairs(position: Position, urgency: Counter[int], dice: Dice) -> Iterator[Move]:
    """Every pair of cells that a path joins, the most urgent tiles first."""
    cells = sorted(dice.draw(sorted(position.tiles)), key=lambda c: -urgency[position.tiles[c]])
    for index, a in enumerate(cells, 1):
        yield from ((a, b) for b in cells[index:] if position.matcher.joins(a, b))
