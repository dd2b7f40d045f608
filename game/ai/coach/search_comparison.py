"""The traces of backtracking and of lookahead on one board, and what tells them apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from game.ai.trace import SearchStep, StepKind, backtracking_trace, lookahead_trace
from game.engine import Board, Recipe
from game.engine.dealing.dealer import dealing
from game.engine.work import Work

Trace = tuple[SearchStep, ...]

# A longer trace is cut off.
_MOST_STEPS = 2_000
# What a person can follow in a minute or two.
_EXAMPLE_STEPS = 500
_SHORTEST_DETOUR = 60
_LARGEST_EXAMPLE_JAM = 8


class Detour(NamedTuple):
    """Backtracking's search beneath one losing move."""

    move_number: int
    positions: int
    end: int
    """The index of the step that takes the move back."""


@dataclass(frozen=True)
class SearchComparison:
    board: Board
    backtracking: Trace
    lookahead: Trace

    @property
    def longest_detour(self) -> Detour | None:
        """Of those on the way to a win."""
        if self.backtracking[-1].kind is not StepKind.SOLVED:
            return None
        win, detours, nodes_before = self.backtracking[-1].line, [], 0
        for index, step in enumerate(self.backtracking):
            if step.line == win[: len(step.line)]:
                if step.kind is StepKind.BACK:
                    detours.append(Detour(len(step.line) + 1, step.nodes - nodes_before, index))
                nodes_before = step.nodes
        return max(detours, key=lambda detour: detour.positions, default=None)


def comparing(board: Board) -> Work[SearchComparison]:
    backtracking = yield from _recording(backtracking_trace(board), _MOST_STEPS)
    lookahead = yield from _recording(lookahead_trace(board), _MOST_STEPS)
    return SearchComparison(board, backtracking, lookahead)


def finding_example(first_seed: int) -> Work[SearchComparison]:
    """A small deal with one small jam, on which backtracking makes a long detour."""
    seeds = count(first_seed)
    while True:
        # Hard deals have more jams, but take so much longer to make that normal ones find it first.
        recipe = Recipe(rows=4, columns=6, kinds=6, seed=next(seeds) % 2**30)
        board = (yield from dealing(recipe)).board
        lookahead = yield from _recording(lookahead_trace(board), _MOST_STEPS)
        lessons = [step for step in lookahead if step.kind is StepKind.LEARN]
        if len(lessons) == 1 and len(lessons[0].cells) <= _LARGEST_EXAMPLE_JAM:
            backtracking = yield from _recording(backtracking_trace(board), _EXAMPLE_STEPS)
            example = SearchComparison(board, backtracking, lookahead)
            detour = example.longest_detour
            if detour and detour.positions >= _SHORTEST_DETOUR:
                return example


def _recording(steps: Iterable[SearchStep | None], most: int) -> Work[Trace]:
    trace = []
    for step in steps:
        if step:
            trace.append(step)
        if len(trace) == most:
            break
        yield
    return tuple(trace)
