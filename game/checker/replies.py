"""What a matcher says about a case, and whether that is right."""

from enum import StrEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from game.checker.cases import Case
from game.engine.cells import Cell, Path
from game.engine.matching.paths import cells_crossed
from game.engine.rules import Rules
from game.i18n import Counted, Phrase


class Cause(StrEnum):
    FALSE_YES = "false-yes"
    FALSE_NO = "false-no"
    BAD_PATH = "bad-path"
    CRASH = "crash"
    TIMEOUT = "timeout"


class Reply(NamedTuple):
    says_yes: bool = False
    path: Path | None = None
    """Empty where the answer is not a plain yes, and cannot be read as a path either."""
    text: str = ""
    """The answer as it was given. After a crash or a timeout, what is known about that."""
    stop: Cause | None = None
    """Why there was no answer."""
    changed_grid: bool = False


def judge(case: Case, reply: Reply, rules: Rules) -> Cause | None:
    """None for a right answer."""
    if reply.stop:
        return reply.stop
    if reply.says_yes != case.is_joined(rules):
        return Cause.FALSE_YES if reply.says_yes else Cause.FALSE_NO
    if reply.path is not None and path_fault(case, reply.path, rules):
        return Cause.BAD_PATH
    return None


def path_fault(case: Case, path: Path, rules: Rules) -> Phrase | None:
    """Why a path is not legal. It may run either way, and may list just the corners."""
    if not path:
        return Phrase("it is not a list of cells")
    points = whole_path(case, path)
    if {points[0], points[-1]} != {case.a, case.b}:
        return Phrase("it does not run from A to B")
    ring, (rows, columns) = int(rules.outside), case.size
    for row, column in points:
        if not (1 - ring <= row <= rows + ring and 1 - ring <= column <= columns + ring):
            return Phrase("{cell} is too far out", cell=[row, column])
    for start, end in pairwise(points):
        if start[0] != end[0] and start[1] != end[1]:
            return Phrase("it runs diagonally from {a} to {b}", a=list(start), b=list(end))
    for cell in cells_crossed(points):
        if case.kind_at(cell):
            return Phrase("it crosses the tile at {cell}", cell=list(cell))
    headings = [heading_of(*leg) for leg in pairwise(points)]
    # Doubling back counts as two turns.
    turns = sum(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(headings))
    if turns > rules.turns:
        return Counted("it has {count} turn", "it has {count} turns", turns)
    return None


def whole_path(case: Case, path: Path) -> Path:
    """With the two tiles, if both were left out, and with no point twice running."""
    if {path[0], path[-1]}.isdisjoint((case.a, case.b)):
        path = case.a, *path, case.b
    return tuple(cell for cell, _ in groupby(path))


def heading_of(start: Cell, end: Cell) -> tuple[int, int]:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])
