"""Breadth-first search, with a queue of (cell, heading).

A state that leaves the queue adds every cell that it can reach in a straight line. So the queue
holds all the states with no turn, then all those with one, and so on.
"""

from collections import deque

from game.engine.cells import Cell, Path
from game.engine.matching.walking import OpenCells, Watcher, starting_walks


def breadth_first_path(
    open_cells: OpenCells, a: Cell, b: Cell, most_turns: int, watch: Watcher | None = None
) -> Path | None:
    """The path with the fewest turns and, among those, the shortest."""
    best = {walk.state: walk for walk in starting_walks(a)}
    queue = deque(best)
    while queue:
        walk = best[queue.popleft()]
        if walk.cell == b:  # It may have been reached from several sides.
            walk = min((one for one in best.values() if one.cell == b), key=lambda one: one.cost)
        if watch:
            watch(walk, (best[state] for state in queue))
        if walk.cell == b:
            return walk.path
        for ahead in walk.next_steps(most_turns):
            while ahead.cell in open_cells or ahead.cell == b:
                if ahead.state not in best:
                    queue.append(ahead.state)
                elif best[ahead.state].cost <= ahead.cost:
                    break
                best[ahead.state] = ahead
                if ahead.cell == b:
                    break
                ahead = ahead.step(ahead.heading)
    return None
