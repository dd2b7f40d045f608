"""Depth-first search, by recursive backtracking: go as far as possible, then step back.

Marking cells as visited, as in a maze, would be wrong here: a cell first entered with no turn to
spare may be entered again with one. So a state is closed only to walks that cost no less.
"""

from game.engine.cells import Cell, Path
from game.engine.matching.walking import Heading, OpenCells, Walk, Watcher, starting_walks


def depth_first_path(
    open_cells: OpenCells, a: Cell, b: Cell, most_turns: int, watch: Watcher | None = None
) -> Path | None:
    """The path with the fewest turns and, among those, the shortest."""
    best: dict[tuple[Cell, Heading], Walk] = {}
    stack: list[Walk] = []  # The calls that have not yet returned. Only `watch` needs it.
    found: Walk | None = None

    def visit(walk: Walk) -> None:
        nonlocal found
        if found and found.cost <= walk.cost:
            return
        if walk.state in best and best[walk.state].cost <= walk.cost:
            return
        best[walk.state] = walk
        stack.append(walk)
        if watch:
            watch(walk, stack)
        if walk.cell == b:
            found = walk  # The first path need not be the best, so the search goes on.
        else:
            for ahead in walk.next_steps(most_turns):
                if ahead.cell in open_cells or ahead.cell == b:
                    visit(ahead)
        stack.pop()

    for start in starting_walks(a):
        visit(start)
    return found.path if found else None
