"""What the two searches behind `Lookahead` have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from game.ai.solver import Verdict
from game.engine.cells import Line, Move
from game.engine.position import Position
from game.engine.work import Work


class Search(ABC):
    """A search of one position, whose findings can be read between any two steps."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.verdict = Verdict.UNKNOWN
        self.line: Line = ()
        """The longest line found."""
        self.ratings: dict[Move, float] = {}
        """For moves legal at the start: the share of the board cleared by the best line with it."""
        self.nodes = 0

    @abstractmethod
    def run(self) -> Work[None]:
        """Search until there is a verdict, which may be for ever."""

    def run_for(self, nodes: int) -> Work[None]:
        """Search until there is a verdict or the budget is spent."""
        for _ in self.run():
            if self.nodes >= nodes:
                return
            yield

    def record(self, line: Line, openers: Iterable[Move]) -> None:
        """Take note of a legal line. Any of `openers` could be its first move."""
        tiles = len(self.start.tiles)
        share = 2 * len(line) / max(tiles, 1)
        for move in openers:
            self.ratings[move] = max(share, self.ratings.get(move, 0.0))
        if len(line) > len(self.line):
            self.line = line
        if 2 * len(line) == tiles:
            self.verdict = Verdict.SOLVED
