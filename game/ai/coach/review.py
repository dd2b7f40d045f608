"""Look back over a game and find the move that lost it.

While only legal moves are made, a game is winnable up to some move and lost from there on. So a
binary search finds that move, and a few verdicts mark every step. A shuffle or a wand may rescue a
lost board, so each of them starts a new stretch.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.ai.coach.advisor import DEFAULT_NODES, Advisor
from game.ai.solver import Verdict
from game.engine.board import Board
from game.engine.cells import Line, Move
from game.engine.work import Work, finish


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
    """One action that changed the board. `move` is None for a shuffle."""

    before: Board
    move: Move | None
    after: Board
    by_wand: bool = False
    """The pair was taken with the wand, which needs no path."""


@dataclass(frozen=True)
class GameReview:
    marks: tuple[Mark, ...]
    """One for each step."""
    lost_at: int | None
    """The index of the first move, by wand or not, that is proven to lose a winnable board."""
    better_line: Line
    """A line that wins from just before that step; empty if there is no such step."""


def reviewing(
    steps: Sequence[Step],
    nodes: int = DEFAULT_NODES,
    advisor: Advisor | None = None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Work[GameReview]:
    """Mark each step, spending up to `nodes` on each position that has to be searched.

    Once `out_of_time()` is true no more is searched, and what is still open stays undecided.
    """
    return _Judge(steps, advisor, out_of_time).review(nodes)


def review_in_time(steps: Sequence[Step], out_of_time: Callable[[], bool]) -> GameReview:
    """Search ever harder, so that one stubborn position cannot use up all the time."""
    judge, nodes = _Judge(steps, None, out_of_time), DEFAULT_NODES
    while True:
        review = finish(judge.review(nodes))
        if Mark.UNDECIDED not in review.marks[: review.lost_at] or out_of_time():
            return review
        nodes *= 4


def _stretches(steps: Sequence[Step]) -> Iterator[list[Board]]:
    """The game's boards, in runs within which each follows from the last by a legal move."""
    boards: list[Board] = []
    for step in steps:
        if not boards or boards[-1] != step.before:
            yield boards
            boards = [step.before]
        if step.move is None or step.by_wand:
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


@dataclass
class _Stretch:
    boards: list[Board]
    won: int
    """The last board proven winnable, or -1."""
    lost: int
    """The first board proven lost, or one past the end."""


class _Judge:
    """Keeps what it has proven from one review of a game to the next."""

    def __init__(
        self, steps: Sequence[Step], advisor: Advisor | None, out_of_time: Callable[[], bool]
    ) -> None:
        self._steps, self._out_of_time = steps, out_of_time
        self._advisor, self._advisor_saw_the_game = advisor or Advisor(), advisor is not None
        self._stretches = [_Stretch(run, -1, len(run)) for run in _stretches(steps) if run]
        self._verdicts: dict[Board, Verdict] = {}
        self._lines: dict[Board, Line] = {}

    def review(self, nodes: int) -> Work[GameReview]:
        for stretch in self._stretches:
            yield from self._recall(stretch)
            yield from self._bisect(stretch, nodes)
            yield from self._spread(stretch)
        marks = []
        lost_at: int | None = None
        for index, step in enumerate(self._steps):
            marks.append(_mark(self._verdict(step.before), self._verdict(step.after)))
            if marks[-1] is Mark.LOSING and step.move and lost_at is None:
                lost_at = index
            yield
        better_line = () if lost_at is None else self._lines[self._steps[lost_at].before]
        return GameReview(tuple(marks), lost_at, better_line)

    def _verdict(self, board: Board) -> Verdict:
        return self._verdicts.get(board, Verdict.UNKNOWN)

    def _recall(self, stretch: _Stretch) -> Work[None]:
        """Take what is known without a search."""
        if stretch.boards[-1].is_cleared:
            stretch.won = len(stretch.boards) - 1
        if self._advisor_saw_the_game:
            for index in range(stretch.won + 1, stretch.lost):
                if self._out_of_time() or self._note(stretch, index) is Verdict.IMPOSSIBLE:
                    return
                yield

    def _bisect(self, stretch: _Stretch, nodes: int) -> Work[None]:
        unknown: list[int] = []
        while (index := _next_probe(stretch.won, stretch.lost, unknown)) is not None:
            if self._out_of_time():
                return
            for _ in self._advisor.decide(stretch.boards[index], nodes):
                if self._out_of_time():
                    break
                yield
            if self._note(stretch, index) is Verdict.UNKNOWN:
                unknown.append(index)

    def _note(self, stretch: _Stretch, index: int) -> Verdict:
        """Narrow a stretch by what the advisor knows of one of its boards."""
        board = stretch.boards[index]
        verdict = self._advisor.outlook(board)
        if verdict is Verdict.SOLVED:
            stretch.won, self._lines[board] = index, self._advisor.winning_line(board) or ()
        elif verdict is Verdict.IMPOSSIBLE:
            stretch.lost = index
        return verdict

    def _spread(self, stretch: _Stretch) -> Work[None]:
        """Every board before a winnable one is winnable, and every one after a lost one lost."""
        for index, board in enumerate(stretch.boards):
            if not stretch.won < index < stretch.lost:
                self._verdicts[board] = (
                    Verdict.SOLVED if index <= stretch.won else Verdict.IMPOSSIBLE
                )
            yield


def _next_probe(won: int, lost: int, unknown: list[int]) -> int | None:
    """Which board to search next: by halves, from both sides of any undecided."""
    undecided = [index for index in unknown if won < index < lost]
    gaps = [(max(undecided), lost), (won, min(undecided))] if undecided else [(won, lost)]
    return next(((low + high) // 2 for low, high in gaps if high - low > 1), None)
