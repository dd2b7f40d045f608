"""What the searches behind `Lookahead` have in common.

Each is a generator. A bare `yield` is only a pause, in which the caller can check its budget or
draw a frame, and `x = yield from f()` is only `x = f()` with such pauses. Read past them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import cycle
from typing import Protocol

from game.ai.solver import Candidates, Verdict, best_first
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work

# With this many tiles of a kind almost any line wins, and listing every move is the only cost.
_MANY_TWINS = 11
# So that a node is about the same amount of work whatever the method.
_NODES_IN_A_STEP = 2
_ENDED = object()


class Listener(Protocol):
    """Is told what a search does, with its count of nodes. `game/ai/trace.py` has one."""

    def played(self, line: Line, nodes: int, seen: bool) -> None: ...
    def found(self, line: Line, nodes: int) -> None: ...
    def reserved(self, pairs: list[Move], nodes: int) -> None: ...
    def learned(self, line: Line, cells: list[Cell], exits: list[Move], nodes: int) -> None: ...


class Search(ABC):
    """A search of one position, whose findings can be read at any pause."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.verdict = Verdict.UNKNOWN
        self.nodes = 0
        self.line: Line = ()
        """The longest line found."""
        self.candidates: Candidates = ()
        """Each first move tried, with the share of the board that its best line clears."""
        self.listener: Listener | None = None
        self._shares: dict[Move, float] = {}

    def run(self) -> Work[None]:
        """Search until there is a verdict, however long that takes."""
        yield
        if not self.start.pairs_left:
            self.verdict = Verdict.SOLVED
        elif len(self.start.tiles) >= _MANY_TWINS * len(set(self.start.tiles.values())):
            yield from self._play_first_moves()
        if self.verdict is Verdict.UNKNOWN:
            yield from self._search()

    def run_for(self, nodes: int) -> Work[None]:
        """Search until there is a verdict or the budget is spent."""
        for _ in self.run():
            if self.nodes >= nodes:
                return
            yield

    def record(self, line: Line) -> None:
        """Keep a legal line if it is the longest yet. One that clears the board solves it."""
        pairs = self.start.pairs_left
        for move in self.start.possible_first_moves(line):
            self._shares[move] = max(len(line) / pairs, self._shares.get(move, 0.0))
        if len(line) > len(self.line):
            self.line = line
        if len(line) == pairs:
            self.verdict = Verdict.SOLVED
        # Among equals, the move on offer comes first.
        self.candidates = best_first(dict.fromkeys(self.line[:1], 0.0) | self._shares)
        if self.listener:
            self.listener.found(line, self.nodes)

    def count_node(self) -> None:
        self.nodes += 1

    @abstractmethod
    def _search(self) -> Work[None]: ...

    def _count_move(self, line: Sequence[Move]) -> None:
        """The last move of this line has just been played."""
        self.nodes += 1
        if self.listener:
            self.listener.played(tuple(line), self.nodes, seen=False)

    def _counting_steps(self, method: Work[object]) -> Work[None]:
        """Run a method that does not visit positions one by one, and count its steps as nodes."""
        for _ in method:
            self.nodes += _NODES_IN_A_STEP
            yield

    def _take_turns(self, *methods: Work[None]) -> Work[None]:
        """A step of each method in turn, until there is a verdict. One named twice gets two."""
        for method in cycle(methods):
            if self.verdict is not Verdict.UNKNOWN:
                return
            if next(method, _ENDED) is not _ENDED:
                yield

    def _play_first_moves(self) -> Work[None]:
        """Play the first move found, until there is none."""
        position, line = self.start.copy(), []
        while move := position.first_move():
            position.remove(*move)
            line.append(move)
            self._count_move(line)
            if len(line).bit_count() == 1:
                # After 1, 2, 4, 8 ... moves: a search that is stopped has a plan, at little cost.
                self.record(tuple(line))
            yield
        self.record(tuple(line))
