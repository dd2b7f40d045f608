"""A solver that acts out a line which was found beforehand."""

from collections.abc import Iterator

from game.ai import Answer, Solver, Verdict
from game.engine import Board
from game.engine.cells import Line


class LineFollower(Solver):
    """It is asked only about the boards on its line, in order or again after an undo."""

    def __init__(self, start: Board, line: Line) -> None:
        self._lines = {start: line}

    def think(self, board: Board) -> Iterator[Answer]:
        if not (line := self._lines.get(board)):
            yield Answer()
            return
        self._lines[board.play(line[0])] = line[1:]
        verdict = Verdict.SOLVED if len(line) == board.pairs_left else Verdict.UNKNOWN
        yield Answer(verdict, line[0], line)
