"""The search for boards with a shift."""

from heapq import heappop, heappush

from game.ai.moves import joined_pairs
from game.ai.search import Search
from game.ai.solver import Verdict
from game.engine.cells import Line
from game.engine.position import Position
from game.engine.work import Work


class BeamSearch(Search):
    def run(self) -> Work[None]:
        depth = len(self.start.tiles) // 2
        queues: list[list[tuple[float, int, Position, Line]]] = [[] for _ in range(depth + 1)]
        queues[0].append((0, 0, self.start, ()))
        seen = set()
        order = 0
        while any(queues):
            for level, queue in enumerate(queues):
                while queue:
                    _, _, position, line = heappop(queue)
                    if line:
                        position = position.copy()
                        position.remove(*line[-1])
                    key = frozenset(position.tiles.items())
                    if key in seen:
                        continue
                    seen.add(key)
                    self.nodes += 1
                    self.record(line, line[:1])
                    if not position.tiles:
                        return
                    groups = position.cells_by_kind().values()
                    moves = yield from joined_pairs(position.matcher, groups)
                    for move in moves:
                        order += 1
                        heappush(queues[level + 1], (-len(moves), order, position, (*line, move)))
                    break
        self.verdict = Verdict.IMPOSSIBLE
