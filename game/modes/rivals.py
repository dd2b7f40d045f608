"""The other side of a race. Its whole game is worked out beforehand, and then played back."""

from dataclasses import dataclass

from game.ai import Solver
from game.ai.solve import load_solver
from game.ai.solver import think_within
from game.engine import Board, Cell, Move
from game.engine.cells import Path
from game.engine.dealing.shuffler import shuffling
from game.engine.dealing.stable_random import StableRandom
from game.engine.matching.paths import length
from game.engine.work import Work
from game.i18n import N_
from game.play.actions import Match, Shuffle, Timed
from game.play.presentation import GHOST_CHARACTER, Character

GHOST = 0
FRIEND = 100
_NODES_PER_MOVE = 2_000
_SHUFFLE_SECONDS = 3.0
_EFFORT_OF_A_PEEK = 0.3


@dataclass(frozen=True)
class Strength(Character):
    solver: str
    seconds_per_pair: float


GHOSTS = {
    GHOST: GHOST_CHARACTER,
    FRIEND: Character(N_("Your friend"), "", "ghost"),
}
STRENGTHS = {
    1: Strength(
        N_("Snail"), N_("Slow, and takes any pair it sees"), "tiles/cute/snail", "random", 5.5
    ),
    2: Strength(
        N_("Rabbit"),
        N_("Brisk, and takes the best-looking pair"),
        "tiles/cute/rabbit",
        "greedy",
        3.4,
    ),
    3: Strength(
        N_("Owl"), N_("Quick, and plans to the very end"), "tiles/cute/owl", "lookahead", 2.1
    ),
    4: Strength(N_("Fox"), N_("Sharp, and seldom stops"), "tiles/cute/fox", "lookahead", 1.5),
    5: Strength(N_("Dragon"), N_("A pair every second"), "tiles/moon/dragon", "lookahead", 1.0),
}


class FaceDownBelief:
    """A fair rival knows which kinds lie face down, but not where until it has peeked."""

    def __init__(self, board: Board, rng: StableRandom) -> None:
        self._board = board
        cells = sorted(board.face_down)
        kinds = rng.draw(sorted(board[cell] for cell in cells))
        self.guesses: dict[Cell, int] = dict(zip(cells, kinds, strict=True))
        """A kind for each face-down tile that has not been seen."""

    @property
    def imagined(self) -> Board:
        board = self._board
        return (
            board.with_tiles(board.tiles | self.guesses, board.specials) if self.guesses else board
        )

    def peek(self, cell: Cell) -> None:
        """Learn a tile's kind. A wrong guess moves to the tile for which that kind was guessed."""
        guess, kind = self.guesses.pop(cell), self._board[cell]
        if guess != kind:
            self.guesses[min(c for c in self.guesses if self.guesses[c] == kind)] = guess

    def play(self, move: Move) -> None:
        """Follow a move between tiles that have been seen."""
        position = self._board.position()
        went_to = {source: cell for cell, source in position.play(move).items()}
        self.guesses = {went_to.get(cell, cell): kind for cell, kind in self.guesses.items()}
        self._board = self._board.with_tiles(position.tiles, position.specials)
        for cell in sorted(self.guesses.keys() - self._board.face_down):
            self.peek(cell)


def effort(path: Path) -> float:
    """How long a person takes to spot a pair, next to an average one: far and bent take longer."""
    return 0.45 + 0.2 * (len(path) - 2) + 0.04 * length(path)


def ai_moves(board: Board, strength: Strength, rng: StableRandom) -> Work[tuple[Timed, ...]]:
    """They end early if a bomb goes off. A face-down tile has to be peeked at, which takes time."""
    solvers = _solvers_of(strength)
    belief, seconds, moves = FaceDownBelief(board, rng), 0.0, []
    while not (board.is_cleared or board.is_lost):
        if not board.position().has_move():
            board = (yield from shuffling(board, rng)).board
            belief = FaceDownBelief(board, rng)
            seconds += _SHUFFLE_SECONDS
            moves.append(Timed(int(seconds * 1000), Shuffle(board)))
        move = yield from _choice(solvers, belief.imagined)
        if _peeks(belief, move) or move is None:
            seconds += strength.seconds_per_pair * _EFFORT_OF_A_PEEK
            continue
        seconds += _seconds_to_spot(board, move, strength, rng)
        moves.append(Timed(int(seconds * 1000), Match(*move, by_ai=True)))
        belief.play(move)
        board = board.play(move)
    return tuple(moves)


def spotting(board: Board, strength: Strength, rng: StableRandom) -> Work[tuple[Move, float]]:
    """One move and its seconds, for a board that others may change. It has to have a move."""
    solvers, belief, peeks = _solvers_of(strength), FaceDownBelief(board, rng), 0
    while _peeks(belief, move := (yield from _choice(solvers, belief.imagined))) or move is None:
        peeks += 1
    peeking = peeks * strength.seconds_per_pair * _EFFORT_OF_A_PEEK
    return move, peeking + _seconds_to_spot(board, move, strength, rng)


def _peeks(belief: FaceDownBelief, move: Move | None) -> bool:
    """Turn up a tile, if the move rests on a guess or none has been found."""
    unsure = move is None or not belief.guesses.keys().isdisjoint(move)
    if unsure:
        belief.peek(min(belief.guesses.keys() & (move or belief.guesses)))
    return unsure


def _seconds_to_spot(board: Board, move: Move, strength: Strength, rng: StableRandom) -> float:
    mood = 0.75 + rng.below(51) / 100
    return strength.seconds_per_pair * effort(board.path(*move) or ()) * mood


def _solvers_of(strength: Strength) -> tuple[Solver, Solver]:
    return load_solver(strength.solver), load_solver("lookahead")


def _choice(solvers: tuple[Solver, Solver], board: Board) -> Work[Move | None]:
    # Even a snail thinks ahead while a fuse burns.
    has_fuse = any(special.moves_left for special in board.specials.values())
    return (yield from think_within(solvers[has_fuse].think(board), nodes=_NODES_PER_MOVE)).move
