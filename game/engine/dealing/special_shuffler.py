"""Shuffle a board with special tiles. They keep their cells, and give way only where they must."""

from collections.abc import Callable
from itertools import product

from game.engine.board import Board
from game.engine.cells import EMPTY, Cell, Line, neighbours
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_2.playout import Playout, best_playout
from game.engine.dealing.stable_random import StableRandom
from game.engine.errors import DealError
from game.engine.work import Work
from game.i18n import Phrase

_TILES_PLAYED = 2_000
_FEWEST_ATTEMPTS, _MOST_ATTEMPTS = 2, 30
# After this many concessions one by one, all that stands in the way gives way at once.
_CAREFUL_ROUNDS = 8

PlainShuffle = Callable[[Board, StableRandom], Work[Deal]]


def shuffling_specials(board: Board, rng: StableRandom, plainly: PlainShuffle) -> Work[Deal]:
    if board.is_lost:
        raise DealError("a bomb has gone off, and no shuffle can undo that")
    weakened = _WeakenedBoard(board)
    attempts = _TILES_PLAYED // max(len(board.tiles), 1)
    attempts = min(max(attempts, _FEWEST_ATTEMPTS), _MOST_ATTEMPTS)
    for rounds in range(4 * _CAREFUL_ROUNDS):
        game = yield from best_playout(weakened.board, rng, attempts)
        if not game.stranded:
            return weakened.deal(game.dealt().board, tuple(game.line))
        blocking = _blocking_specials(game)
        chosen = blocking[:1] if rounds < _CAREFUL_ROUNDS else blocking
        gave_way = [weakened.weaken(cell) for cell in chosen]
        if not any(gave_way):
            break
    return (yield from _around_walls(weakened, rng, plainly))


class _WeakenedBoard:
    """A board, and what has been given up to make it winnable."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._messages: dict[str, Phrase] = {}

    def deal(self, board: Board, line: Line) -> Deal:
        return Deal(board, line, tuple(self._messages.values()))

    def weaken(self, cell: Cell) -> bool:
        """Whether the special tile on a cell could give way."""
        tiles, specials = self.board.tiles, dict(self.board.specials)
        if cell not in specials or not (weakening := specials.pop(cell).weakened()):
            return False
        if weakening.set_down:
            if not (free := _nearest_free_cell(self.board, cell)):
                return False
            tiles[free] = weakening.set_down
        if weakening.left:
            specials[cell] = weakening.left
        self.board = self.board.with_tiles(tiles, specials)
        self._messages[weakening.message.wording] = weakening.message
        return True


def _blocking_specials(game: Playout) -> list[Cell]:
    """Where the special tiles that ended a game began, the likeliest first."""
    specials, started = game.position.specials, game.stranded
    if game.position.is_lost:
        return [
            started[cell] for cell in started if cell in specials and specials[cell].moves_left == 0
        ]
    blocks = sorted(specials.keys() - started.keys())
    refused = [started[cell] for cell in started if not game.position.can_pick(cell)]
    stacks = [started[cell] for cell in started if cell in specials and specials[cell].buried]
    blocks.sort(key=lambda cell: started.keys().isdisjoint(neighbours(cell)))
    return refused + (stacks + blocks if len(started) == 1 and _has_room(game) else blocks + stacks)


def _has_room(game: Playout) -> bool:
    return any(EMPTY in row for row in game.dealt().board.grid)


def _nearest_free_cell(board: Board, to: Cell) -> Cell | None:
    cells = product(range(1, board.rows + 1), range(1, board.columns + 1))
    free = (cell for cell in cells if board[cell] == EMPTY)
    return min(free, key=lambda cell: abs(cell[0] - to[0]) + abs(cell[1] - to[1]), default=None)


def _around_walls(weakened: _WeakenedBoard, rng: StableRandom, plainly: PlainShuffle) -> Work[Deal]:
    """Where walls are the trouble: shuffle bare tiles, and keep the marks that the line allows."""
    for cell in sorted(weakened.board.crates):
        weakened.weaken(cell)
    while stacks := [cell for cell, special in weakened.board.specials.items() if special.buried]:
        if not weakened.weaken(stacks[0]):
            raise DealError("there is no free cell on which to take a stack apart")
        yield
    before = weakened.board
    plain = yield from plainly(before.with_tiles(before.tiles), rng)
    old, new = before.tiles.keys(), plain.board.tiles.keys()
    moved = dict(zip(sorted(old - new), sorted(new - old), strict=True))
    specials = {moved.get(cell, cell): special for cell, special in before.specials.items()}
    weakened.board = plain.board.with_tiles(plain.board.tiles, specials)
    while blocking := (yield from _in_the_way(Playout(weakened.board, rng, mix=False), plain.line)):
        for cell in blocking:
            weakened.weaken(cell)
    return weakened.deal(weakened.board, plain.line)


def _in_the_way(game: Playout, line: Line) -> Work[list[Cell]]:
    for move in line:
        if game.position.is_lost:
            return _blocking_specials(game)
        if refused := [cell for cell in move if not game.position.can_pick(cell)]:
            return [game.stranded[cell] for cell in refused]
        game.take(*move)
        yield
    return []
