"""The traces of backtracking and of lookahead on one board, and what tells them apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from game.ai.trace import SearchStep, StepKind, backtracking_trace, lookahead_trace
from game.engine import Board, Recipe
from game.engine.dealing.dealer import dealing
from game.engine.work import Work

Trace = tuple[SearchStep, ...]

# A longer trace is cut off.
_MOST_STEPS = 2_000
# What a person can follow in a minute or two.
_EXAMPLE_STEPS = range(100, 500)
_LARGEST_EXAMPLE_JAM = 8


@dataclass(frozen=True)
class SearchComparison:
    board: Board
    backtracking: Trace
    lookahead: Trace

    @property
    def repeats(self) -> int:
        """How many of backtracking's dead ends hold the first jam that lookahead learned from."""
        lessons = steps_of_kind(self.lookahead, StepKind.LEARN)
        return sum(
            any(step.board.tiles.keys() >= set(lesson.cells) for lesson in lessons[:1])
            for step in steps_of_kind(self.backtracking, StepKind.DEAD_END)
        )


def steps_of_kind(trace: Trace, kind: StepKind) -> list[SearchStep]:
    return [step for step in trace if step.kind is kind]


def comparing(board: Board) -> Work[SearchComparison]:
    backtracking = yield from _recording(backtracking_trace(board), _MOST_STEPS)
    lookahead = yield from _recording(lookahead_trace(board), _MOST_STEPS)
    return SearchComparison(board, backtracking, lookahead)


def finding_example(first_seed: int) -> Work[SearchComparison]:
    """A small deal with one small jam, into which backtracking runs again and again."""
    seeds = count(first_seed)
    while True:
        recipe = Recipe(rows=4, columns=6, kinds=6, difficulty="hard", seed=next(seeds) % 2**30)
        board = (yield from dealing(recipe)).board
        lookahead = yield from _recording(lookahead_trace(board), _MOST_STEPS)
        lessons = steps_of_kind(lookahead, StepKind.LEARN)
        if len(lessons) == 1 and len(lessons[0].cells) <= _LARGEST_EXAMPLE_JAM:
            backtracking = yield from _recording(backtracking_trace(board), _EXAMPLE_STEPS.stop)
            example = SearchComparison(board, backtracking, lookahead)
            if len(backtracking) in _EXAMPLE_STEPS and example.repeats > 1:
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
