"""The general search, right under any rule: dive for the end of the game, again and again.

Where the order of moves matters, an early mistake shows only much later. Plain depth-first search
would stay among the last few moves. Here each depth keeps a stack of positions with moves
still untried. A *dive* starts at the shallowest stack that is not empty and takes one move from
every stack below it, so it follows its own best moves as far as they go, and steps aside at a dead
end. No move is ever skipped, so empty stacks prove the board impossible.

It knows nothing of the rules. A position lists its moves, makes one, and packs itself into a key.
"""

from collections import Counter

from game.ai.greedy.move_scorer import MoveScorer
from game.ai.lookahead.search import Search
from game.ai.solver import Verdict
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work

_MEMORY_BYTES = 60_000_000
_BYTES_BESIDE_A_KEY = 300
# A bonus for moves seldom tried, which keeps the dives apart.
_EXPLORATION_BONUS = 1.5

# A position, the line to it and its untried moves, the best last. They are packed as bytes, which
# take little room, are quick to free, and give the garbage collector nothing to visit.
_OpenPosition = tuple[bytes, bytes, bytes]
_MOVE_BYTES = 4


class DivingSearch(Search):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._scorer = MoveScorer(start)
        self._tried: Counter[Move] = Counter()
        self._seen: set[bytes] = set()
        self._stacks: list[list[_OpenPosition]] = [[] for _ in range(start.pairs_left + 1)]
        self._deepest: dict[bytes, int] = {}

    def _search(self) -> Work[None]:
        room = _MEMORY_BYTES // (len(self.start.key()) + _BYTES_BESIDE_A_KEY)
        while self.verdict is Verdict.UNKNOWN:
            yield from self._forget()
            yield from self._visit(self.start, b"")
            while self.verdict is Verdict.UNKNOWN and len(self._seen) < room:
                if any(self._stacks):
                    yield from self._dive()
                else:
                    self.verdict = Verdict.IMPOSSIBLE

    def _dive(self) -> Work[None]:
        """Take one move from each stack, from the shallowest down."""
        # The position just made is usually the next one needed, and then need not be unpacked.
        latest, latest_key = self.start, b""
        for stack in self._stacks:
            while stack and self.verdict is Verdict.UNKNOWN:
                key, line, untried = stack.pop()
                if len(untried) > _MOVE_BYTES:
                    stack.append((key, line, untried[:-_MOVE_BYTES]))
                position = latest if key is latest_key else self.start.restored(key)
                packed = untried[-_MOVE_BYTES:]
                a, b = move = (packed[0], packed[1]), (packed[2], packed[3])
                self._tried[move] += 1
                position.remove(a, b)
                latest = position
                latest_key = yield from self._visit(position, line + packed)
                if latest_key:
                    break

    def _visit(self, position: Position, line: bytes) -> Work[bytes]:
        """Stack a position's moves and return its key; no key if it was seen, or is a dead end."""
        self.nodes += 1
        key = position.key()
        if self.listener:
            self.listener.played(_unpacked(line), self.nodes, seen=key in self._seen)
        if key in self._seen:
            yield
            return b""
        self._seen.add(key)
        self._record_if_longest(line)
        scores = yield from self._scorer.scoring_all(position)
        if not scores:
            return b""
        tried = self._tried.get
        ranked = sorted(
            (score + _EXPLORATION_BONUS / (1 + tried(move, 0)) ** 0.5, move)
            for move, score in self._worth_trying(position, scores).items()
        )
        untried = b"".join([bytes(a + b) for _, (a, b) in ranked])
        self._stacks[len(line) // _MOVE_BYTES].append((key, line, untried))
        return key

    def _worth_trying(self, position: Position, scores: dict[Move, float]) -> dict[Move, float]:
        """A move may be left out only if another is proven to be as good."""
        return scores

    def _record_if_longest(self, line: bytes) -> None:
        """Record a line if it is the longest yet with its first move."""
        if len(line) > self._deepest.get(line[:_MOVE_BYTES], -1):
            self._deepest[line[:_MOVE_BYTES]] = len(line)
            self.record(_unpacked(line))

    def _forget(self) -> Work[None]:
        """Free the memory, a little at a time. What was tried is kept, so new dives differ."""
        for stack in self._stacks:
            while stack:
                del stack[-1_000:]
                yield
        while self._seen:
            for _ in range(min(len(self._seen), 2_000)):
                self._seen.pop()
            yield


def _unpacked(line: bytes) -> Line:
    cells: list[Cell] = list(zip(line[::2], line[1::2], strict=True))
    return tuple(zip(cells[::2], cells[1::2], strict=True))
