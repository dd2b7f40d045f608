"""Matchers as students write them, most with one mistake."""

import os
import subprocess
import sys
from collections import deque
from functools import partial
from itertools import pairwise
from pathlib import Path

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


def between(p, q):
    (r1, c1), (r2, c2) = sorted((p, q))
    return [(r, c) for r in range(r1, r2 + 1) for c in range(c1, c2 + 1)][1:-1]


def routes(grid, a, b, margin=(0, 0, 0, 0)):
    top, bottom, left, right = margin
    for row in range(top, len(grid) - bottom):
        yield a, (row, a[1]), (row, b[1]), b
    for column in range(left, len(grid[0]) - right):
        yield a, (a[0], column), (b[0], column), b


def crossed(route):
    corners = [cell for cell in route[1:3] if cell not in (route[0], route[3])]
    return corners + [cell for leg in pairwise(route) for cell in between(*leg)]


def right(grid, a, b, margin=(0, 0, 0, 0), cells=crossed, blank=0):
    for route in routes(grid, a, b, margin):
        if all(grid[r][c] == blank for r, c in cells(route)):
            return route
    return None


def search(grid, a, b, most=2, state=lambda *walk: walk, stops=False, seen=None, steps=STEPS):
    seen = set() if seen is None else seen
    queue = deque((a, step, 0) for step in steps)
    while queue:
        (r, c), step, turns = queue.popleft()
        cell = r, c = r + step[0], c + step[1]
        if cell == b:
            return True
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c]:
            continue
        if state(cell, step, turns) not in seen and not (stops and turns == most):
            seen.add(state(cell, step, turns))
            ahead = [(cell, one, turns + (one != step)) for one in STEPS]
            queue += [walk for walk in ahead if walk[2] <= most]
    return False


no_outside = partial(right, margin=(1, 1, 1, 1))
top_and_left_only = partial(right, margin=(0, 1, 0, 1))
blank_is_minus_one = partial(right, blank=-1)
three_turns = partial(search, most=3)
marks_cells = partial(search, state=lambda cell, step, turns: cell)
stops_at_last_turn = partial(search, stops=True)
never_starts_left = partial(search, steps=STEPS[:3])
keeps_its_marks = partial(search, seen=set())
counts_no_turns = partial(search, most=99, state=lambda cell, step, turns: cell)


def skips_corners(grid, a, b):
    def cells(route):
        return [cell for leg in pairwise(route) for cell in between(*leg)]

    return bool(right(grid, a, b, cells=cells))


def skips_middle_leg_inside(grid, a, b):
    def cells(route):
        return {*crossed(route)} - {*between(*route[1:3])}

    return bool(right(grid, a, b, (1, 1, 1, 1), cells))


def through_the_edge(grid, a, b):
    def cells(route):
        is_out = any(r in (0, len(grid) - 1) or c in (0, len(grid[0]) - 1) for r, c in route)
        far = [
            (r, c) for r, c in crossed(route) if (r, c) not in beside(route[1]) + beside(route[2])
        ]
        return far if is_out else crossed(route)

    return bool(right(grid, a, b, cells=cells))


def beside(cell):
    return [(cell[0] + down, cell[1] + across) for down, across in STEPS]


def first_detour_only(grid, a, b):
    for route in sorted(routes(grid, a, b, (1, 1, 1, 1)), key=lambda route: len({*route})):
        if not any(grid[r][c] for r, c in crossed(route)):
            return True
        first_leg = [*between(a, route[1]), route[1]]
        if len({*route}) == 4 and not any(grid[r][c] for r, c in first_leg):
            return False
    return False


def crosses_its_own_kind(grid, a, b):
    kind = grid[a[0]][a[1]]
    return bool(right([[cell * (cell != kind) for cell in row] for row in grid], a, b))


def wrong_path(grid, a, b):
    return right(grid, a, b) and [a, (a[0], b[1]), b]


def x_first(grid, a, b):
    return bool(right(grid, a[::-1], b[::-1]))


def answers_a_pair(grid, a, b):
    return bool(right(grid, a, b)), []


def short_sighted(grid, a, b):
    return abs(a[1] - b[1]) < 11 and right(grid, a, b)


def unfinished(grid, a, b):
    pass


def untidy(grid, a, b):
    print("@ 0", "棋盘" * 50)
    os.write(1, b"@ 0\n")
    path = right(grid, a, b)
    grid.clear()
    return path


def hangs(grid, a, b):
    helper = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    Path("pids.tmp").write_text(f"{os.getpid()} {helper.pid}")
    Path("pids.tmp").rename("pids")
    while True:
        print("still thinking")
