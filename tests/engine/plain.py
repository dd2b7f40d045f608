"""The rules written again, slowly and plainly, sharing no code with the engine."""

import heapq
from functools import cache
from itertools import combinations

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def tiles_of(grid):
    return {(r, c): k for r, row in enumerate(grid, 1) for c, k in enumerate(row, 1) if k > 0}


def is_open(grid, rules, cell):
    row, column = cell
    if 1 <= row <= len(grid) and 1 <= column <= len(grid[0]):
        return grid[row - 1][column - 1] == 0
    return rules.outside and 0 <= row <= len(grid) + 1 and 0 <= column <= len(grid[0]) + 1


def reachable(grid, rules, start, goal=None):
    """The least (turns, length) to every cell that a path from `start` can end on, up to `goal`."""
    queue = [(0, 1, (start[0] + dr, start[1] + dc), (dr, dc)) for dr, dc in STEPS]
    heapq.heapify(queue)
    best, seen = {}, set()
    while queue and goal not in best:
        turns, length, cell, heading = heapq.heappop(queue)
        if turns > rules.turns or (cell, heading) in seen:
            continue
        seen.add((cell, heading))
        best.setdefault(cell, (turns, length))
        if is_open(grid, rules, cell):
            for step in STEPS:
                onward = (cell[0] + step[0], cell[1] + step[1])
                heapq.heappush(queue, (turns + (step != heading), length + 1, onward, step))
    return best


def legal_moves(grid, rules):
    """The least (turns, length) of each legal pair."""
    tiles = tiles_of(grid)
    return {
        (a, b): cost
        for a in tiles
        for b, cost in reachable(grid, rules, a).items()
        if a < b and tiles.get(b) == tiles[a]
    }


def slid(cells, to_start):
    """One row or column after its tiles have crept, a step at a time, as far as they can."""
    cells = list(cells) if to_start else list(cells)[::-1]
    for start in range(len(cells)):
        i = start
        while i and cells[i] > 0 and cells[i - 1] == 0:
            cells[i - 1], cells[i], i = cells[i], 0, i - 1
    return cells if to_start else cells[::-1]


def shifted(grid, shift):
    def halves(row, outwards):
        return slid(row[: len(row) // 2], outwards) + slid(row[len(row) // 2 :], not outwards)

    def flip(rows):
        return [list(column) for column in zip(*rows, strict=True)]

    match shift:
        case "none":
            return [list(row) for row in grid]
        case "left" | "right":
            return [slid(row, shift == "left") for row in grid]
        case "up" | "down":
            return flip(slid(column, shift == "up") for column in flip(grid))
        case "out-horizontal" | "in-horizontal":
            return [halves(row, shift == "out-horizontal") for row in grid]
        case "out-vertical" | "in-vertical":
            return flip(halves(column, shift == "out-vertical") for column in flip(grid))
        case "shear-horizontal":
            return [slid(row, i < len(grid) // 2) for i, row in enumerate(grid)]
        case "shear-vertical":
            return flip(slid(line, i >= len(grid[0]) // 2) for i, line in enumerate(flip(grid)))
        case "outward":
            return shifted(shifted(grid, "out-vertical"), "out-horizontal")
        case "inward":
            return shifted(shifted(grid, "in-vertical"), "in-horizontal")
    raise AssertionError(shift)


def after(grid, rules, move):
    emptied = [list(row) for row in grid]
    for row, column in move:
        emptied[row - 1][column - 1] = 0
    return tuple(map(tuple, shifted(emptied, rules.shift)))


def assert_clears(grid, rules, line):
    for a, b in (map(tuple, move) for move in line):
        tiles = tiles_of(grid)
        assert a != b
        assert tiles[a] == tiles[b]
        assert b in reachable(grid, rules, a, goal=b)
        grid = after(grid, rules, (a, b))
    assert not tiles_of(grid)


@cache
def is_winnable(grid, rules):
    """Brute force. `grid` is a tuple of tuples."""
    moves = legal_moves(grid, rules)
    return not tiles_of(grid) or any(is_winnable(after(grid, rules, m), rules) for m in moves)


def can_be_emptied(grid, rules, cells):
    """Whether some arrangement of kinds on these cells can be won: that of one kind is enough."""
    filled = tuple(
        tuple(1 if (r, c) in cells else min(kind, 0) for c, kind in enumerate(row, 1))
        for r, row in enumerate(grid, 1)
    )
    return is_winnable(filled, rules)


def can_be_emptied_anywhere(grid, rules):
    floor = [(r, c) for r, row in enumerate(grid, 1) for c, k in enumerate(row, 1) if k >= 0]
    placings = combinations(floor, len(tiles_of(grid)))
    return any(can_be_emptied(grid, rules, cells) for cells in placings)
