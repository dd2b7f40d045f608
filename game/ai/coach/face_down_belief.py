"""What a fair player believes of a board with face-down tiles."""

from game.engine.board import Board
from game.engine.cells import Cell, Move
from game.engine.dealing.stable_random import StableRandom


class FaceDownBelief:
    """Knows which kinds are missing from view, but not where they lie until it has peeked."""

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
