"""Look back over a game and find the move that lost it.

Between two shuffles a game is winnable up to some move and lost from there on. So a binary search
finds that move, and a few verdicts mark every step.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.ai.advisor import DEFAULT_NODES, Advisor
from game.ai.solver import Verdict
from game.engine.board import Board
from game.engine.cells import Line, Move
from game.engine.work import Work


class Mark(StrEnum):
    SAFE = "safe"
    """The board can be won after this step."""
    LOSING = "losing"
    """It could be won before this step, and cannot after."""
    ALREADY_LOST = "already-lost"
    """It can be won neither before nor after."""
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Step:
    """One action that changed the board. `move` is None for a shuffle or a prop."""

    before: Board
    move: Move | None
    after: Board


@dataclass(frozen=True)
class Review:
    marks: tuple[Mark, ...]
    """One for each step."""
    lost_at: int | None
    """The index of the first step that is a move proven to lose a winnable board."""
    better_line: Line
    """A line that wins from just before that step; empty if there is no such step."""


def reviewing(
    steps: Sequence[Step],
    nodes: int = DEFAULT_NODES,
    advisor: Advisor | None = None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Work[Review]:
    """Mark each step, spending up to `nodes` on each position that has to be searched.

    Once `out_of_time()` is true no more is searched, and what is still open stays undecided.
    """
    judge = _Judge(advisor or Advisor(), nodes, out_of_time)
    for boards in _stretches(steps):
        yield from judge.settle(boards)
    marks = []
    lost_at, better_line = None, None
    for index, step in enumerate(steps):
        marks.append(_mark(judge.verdicts[step.before], judge.verdicts[step.after]))
        if marks[-1] is Mark.LOSING and step.move and lost_at is None:
            lost_at, better_line = index, judge.lines[step.before]
        yield
    return Review(tuple(marks), lost_at, better_line or ())


def _stretches(steps: Sequence[Step]) -> Iterator[list[Board]]:
    """The game's boards, in runs within which each follows from the last by a move."""
    boards: list[Board] = []
    for step in steps:
        if not boards or boards[-1] != step.before:
            yield boards
            boards = [step.before]
        if step.move is None:
            yield boards
            boards = []
        boards.append(step.after)
    yield boards


def _mark(before: Verdict, after: Verdict) -> Mark:
    if after is Verdict.SOLVED:
        return Mark.SAFE
    if after is Verdict.UNKNOWN or before is Verdict.UNKNOWN:
        return Mark.UNDECIDED
    return Mark.LOSING if before is Verdict.SOLVED else Mark.ALREADY_LOST


class _Judge:
    def __init__(self, advisor: Advisor, nodes: int, out_of_time: Callable[[], bool]) -> None:
        self._advisor, self._nodes, self._out_of_time = advisor, nodes, out_of_time
        self.verdicts: dict[Board, Verdict] = {}
        self.lines: dict[Board, Line | None] = {}

    def settle(self, boards: list[Board]) -> Work[None]:
        """Give each board of a stretch its verdict."""
        won, lost = -1, len(boards)
        unknown: list[int] = []
        # The advisor may know many of them already, from the game itself.
        for number, board in enumerate(boards):
            if (line := self._advisor.winning_line(board)) is not None:
                won, self.lines[board] = number, line
            elif self._advisor.outlook(board) is Verdict.IMPOSSIBLE:
                lost = number
                break
            yield
        while (index := _next_probe(won, lost, unknown)) is not None:
            verdict = yield from self._decide(boards[index])
            if verdict is Verdict.SOLVED:
                won = index
            elif verdict is Verdict.IMPOSSIBLE:
                lost = index
            else:
                unknown.append(index)
        for index, board in enumerate(boards):
            beyond = Verdict.IMPOSSIBLE if index >= lost else Verdict.UNKNOWN
            if self.verdicts.get(board, Verdict.UNKNOWN) is Verdict.UNKNOWN:
                self.verdicts[board] = Verdict.SOLVED if index <= won else beyond
            yield

    def _decide(self, board: Board) -> Work[Verdict]:
        for _ in self._advisor.decide(board, self._nodes):
            if self._out_of_time():
                break
            yield
        self.lines[board] = self._advisor.winning_line(board)
        return self._advisor.outlook(board)


def _next_probe(won: int, lost: int, unknown: list[int]) -> int | None:
    """Which board to search next: by halves, from both sides of any undecided."""
    undecided = [index for index in unknown if won < index < lost]
    gaps = [(max(undecided), lost), (won, min(undecided))] if undecided else [(won, lost)]
    return next(((low + high) // 2 for low, high in gaps if high - low > 1), None)
