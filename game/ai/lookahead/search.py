"""What the searches behind `Lookahead` have in common."""

from abc import ABC, abstractmethod
from itertools import cycle

from game.ai.moves import openers
from game.ai.solver import Candidates, Verdict, best_first
from game.engine.cells import Line, Move
from game.engine.position import Position
from game.engine.work import T, Work

# With this many tiles of a kind almost any line wins, and listing every move is the only cost.
_PLENTY = 11
# So that a node is about the same amount of work whatever the method.
_NODES_IN_A_STEP = 2
_ENDED = object()


class Search(ABC):
    """A search of one position, whose findings can be read between any two steps."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.verdict = Verdict.UNKNOWN
        self.nodes = 0
        self.line: Line = ()
        """The longest line found."""
        self.candidates: Candidates = ()
        """Each first move tried, with the share of the board that its best line clears."""
        self._shares: dict[Move, float] = {}

    def run(self) -> Work[None]:
        """Search until there is a verdict, however long that takes."""
        yield
        if not self.start.pairs_left:
            self.verdict = Verdict.SOLVED
        elif len(self.start.tiles) >= _PLENTY * len(set(self.start.tiles.values())):
            yield from self._dash()
        if self.verdict is Verdict.UNKNOWN:
            yield from self._search()

    def run_for(self, nodes: int) -> Work[None]:
        """Search until there is a verdict or the budget is spent."""
        for _ in self.run():
            if self.nodes >= nodes:
                return
            yield

    def record(self, line: Line) -> None:
        """Take note of a legal line."""
        pairs = self.start.pairs_left
        for move in openers(self.start, line):
            self._shares[move] = max(len(line) / pairs, self._shares.get(move, 0.0))
        if len(line) > len(self.line):
            self.line = line
        if len(line) == pairs:
            self.verdict = Verdict.SOLVED
        # Among equals, the move on offer comes first.
        self.candidates = best_first(dict.fromkeys(self.line[:1], 0.0) | self._shares)

    def counted(self, method: Work[T]) -> Work[T]:
        """Count nodes by the step, for a method that does not visit positions one by one."""
        while True:
            try:
                next(method)
            except StopIteration as done:
                result: T = done.value
                return result
            self.nodes += _NODES_IN_A_STEP
            yield

    @abstractmethod
    def _search(self) -> Work[None]: ...

    def _take_turns(self, *methods: Work[None]) -> Work[None]:
        """A step of each method in turn, until there is a verdict. One named twice gets two."""
        for method in cycle(methods):
            if self.verdict is not Verdict.UNKNOWN:
                return
            if next(method, _ENDED) is not _ENDED:
                yield

    def _dash(self) -> Work[None]:
        """Take the first move found, over and over."""
        position, line = self.start.copy(), []
        while move := position.first_move():
            position.remove(*move)
            line.append(move)
            self.nodes += 1
            if len(line).bit_count() == 1:
                # Often enough to have a plan when stopped, seldom enough to cost nothing.
                self.record(tuple(line))
            yield
        self.record(tuple(line))
