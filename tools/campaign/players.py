"""A second model of a person, built on other ideas, to check the limits that the first sets.

Like `game.modes.model_player`, it is an estimate, and is not fitted to real players.
"""

import math
from dataclasses import dataclass
from random import Random

from game.engine import Board, Cell, Move
from game.engine.cells import neighbours
from game.engine.work import Work, finish
from game.modes.model_player import PlayerModel, against_a_fuse, playing
from game.play.game import Game


def play(game: Game, player: PlayerModel, rng: Random) -> Game:
    return finish(playing(game, player, rng))


@dataclass(frozen=True)
class Searcher:
    """Moves its eye from tile to tile, looks for each one's twins, and traces a path to them.

    Then it points at the two tiles, by Fitts's law. It overlooks some pairs, far ones most.
    """

    glance: float
    """Seconds for one fixation."""
    keenness: float
    """The chance of noticing a twin that is close by."""

    def __call__(self, game: Game, rng: Random) -> Work[tuple[Move, float]]:
        board, position = game.board, game.board.position()
        eye = game.snapshot.move[1] if game.snapshot.move else (1, 1)
        planned = yield from against_a_fuse(board)
        if planned and rng.random() < self.keenness:
            return planned, 6 * self.glance + self._pointing(eye, planned)
        twins, seconds = position.cells_by_kind(), 0.0
        while True:
            for a in self._in_order_of_looking(board, eye, rng):
                seconds += self.glance * (1 if _is_face_up(board, a) else 3)
                for b in twins.get(board[a], ()):
                    noticing = self.keenness * 0.95 ** math.dist(a, b)
                    if b != a and rng.random() < noticing * (1 if _is_face_up(board, b) else 0.2):
                        path = position.path(a, b)
                        # A twin that is hemmed in is passed over without tracing anything.
                        seconds += self.glance * (
                            len(path) / 3 if path else 0.5 * _is_exposed(board, b)
                        )
                        if path:
                            return (a, b), seconds + self._pointing(eye, (a, b))

    def _in_order_of_looking(self, board: Board, eye: Cell, rng: Random) -> list[Cell]:
        """Near the last pair first, and tiles at an edge well before those within."""
        return sorted(
            board.tiles,
            key=lambda cell: (
                math.dist(eye, cell) * rng.uniform(0.5, 1.5) + 8 * (not _is_exposed(board, cell))
            ),
        )

    def _pointing(self, eye: Cell, move: Move) -> float:
        reaches = math.dist(eye, move[0]), math.dist(*move)
        return sum(self.glance * (0.8 + 0.55 * math.log2(1 + reach)) for reach in reaches)


SEARCHERS = {
    "casual": Searcher(0.45, 0.75),
    "good": Searcher(0.31, 0.92),
    "expert": Searcher(0.19, 0.98),
}


def _is_face_up(board: Board, cell: Cell) -> bool:
    return cell not in board.specials or board.specials[cell].shows_face


def _is_exposed(board: Board, cell: Cell) -> bool:
    return any(board[beside] == 0 for beside in neighbours(cell))
