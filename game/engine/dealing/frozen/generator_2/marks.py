"""Add ice, locks, bombs and face-down tiles to a won game, where its line still wins."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from game.engine.board import Board
from game.engine.cells import Cell
from game.engine.dealing.frozen.generator_2.layout import SHARES, count_of
from game.engine.dealing.frozen.generator_2.playout import Playout, TileTimes
from game.engine.dealing.recipe import Recipe
from game.engine.specials import Bomb, Hidden, Ice, Key, Lock, Special

_SLACK = {"easy": 11, "normal": 6, "hard": 2}
_LOCKS_TO_A_KEY = 5
# Further off than this, a first deadline would be met without a thought.
_MOST_MOVES_BETWEEN_BOMBS = 9

_Marks = Iterator[tuple[Cell, Special]]


@dataclass
class _Timeline:
    plain_tiles: dict[Cell, TileTimes]
    """By the cell on which they start, in random order."""
    moves: int
    slack: int
    """How many moves a player may waste and still meet a deadline."""

    def take(self, count: int, suits: Callable[[TileTimes], bool]) -> dict[Cell, TileTimes]:
        """Up to `count` tiles that suit, which are then no longer on offer."""
        suitable = (cell for cell, tile in self.plain_tiles.items() if suits(tile))
        return {cell: self.plain_tiles.pop(cell) for cell in list(islice(suitable, count))}


def marked(game: Playout, recipe: Recipe) -> Board:
    board = game.dealt().board
    timeline = _Timeline(game.tile_times(), len(game.line), _SLACK[recipe.difficulty])
    specials = dict(board.specials)
    # The rarest types choose first, as the fewest tiles suit them.
    for name in sorted(_MARKERS.keys() & recipe.specials, key=SHARES.__getitem__):
        specials.update(_MARKERS[name](timeline, count_of(name, recipe)))
    return board.with_tiles(board.tiles, specials)


def _ice(timeline: _Timeline, count: int) -> _Marks:
    for cell in timeline.take(count, lambda tile: tile.disturbed < tile.gone):
        yield cell, Ice()


def _face_down(timeline: _Timeline, count: int) -> _Marks:
    """The first pair stays face up, so that there is always a move to be seen."""
    for cell in timeline.take(count, lambda tile: tile.gone > 1):
        yield cell, Hidden()


def _keys_and_locks(timeline: _Timeline, count: int) -> _Marks:
    """Keys go in the first half of the line, and if possible cannot be taken at once."""
    half, wanted = max(timeline.moves // 2, 1), 1 + count // _LOCKS_TO_A_KEY
    keys = timeline.take(wanted, lambda tile: tile.gone <= half and not tile.starts_free)
    keys = keys or timeline.take(1, lambda tile: tile.gone <= half)
    opened = max((tile.gone for tile in keys.values()), default=timeline.moves)
    if locks := timeline.take(count, lambda tile: tile.gone > opened):
        yield from dict.fromkeys(keys, Key()).items()
        yield from dict.fromkeys(locks, Lock()).items()


def _bombs(timeline: _Timeline, count: int) -> _Marks:
    """One bomb to each stretch of the line, so that a player faces one deadline at a time."""
    stretch = min(max(timeline.moves // (count + 1), 1), _MOST_MOVES_BETWEEN_BOMBS)
    for end in range(stretch, stretch * count + 1, stretch):

        def is_due(tile: TileTimes, end: int = end) -> bool:
            return end - stretch // 2 <= tile.gone <= end

        found = timeline.take(1, lambda tile: is_due(tile) and not tile.starts_free)
        for cell, tile in (found or timeline.take(1, is_due)).items():
            # A fuse that outlasts the board would be no threat at all.
            yield cell, Bomb(max(min(tile.gone + timeline.slack, timeline.moves - 1), tile.gone))


_MARKERS = {"ice": _ice, "lock": _keys_and_locks, "bomb": _bombs, "hidden": _face_down}
