"""Look back over a game and find the move that lost it.

While only legal moves are made, a game is winnable up to some move and lost from there on. So a
binary search finds that move, and a few verdicts mark every step. A shuffle or a wand may rescue a
lost board, so each of them starts a new stretch. So does a combo that has to begin again.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.ai.coach.advisor import DEFAULT_NODES, Advisor
from game.ai.coach.goal_search import CLEAR_THE_BOARD, WinCondition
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
    condition: WinCondition = CLEAR_THE_BOARD
    """What the player was playing for."""

    @property
    def rearranges(self) -> bool:
        """Whether it is no ordinary move, and so may rescue a lost board."""
        return self.move is None or self.by_wand


@dataclass(frozen=True)
class GameReview:
    marks: tuple[Mark, ...]
    """One for each step."""
    better_lines: Mapping[int, Line]
    """For the index of each losing move, by wand or not, a line that wins from just before it."""

    @property
    def lost_at(self) -> int | None:
        """The index of the first losing move."""
        return min(self.better_lines, default=None)

    @property
    def decisive_mistake(self) -> int | None:
        """The index of the losing move after which the board stayed lost to the end."""
        last = max(self.better_lines, default=None)
        stayed_lost = last is not None and set(self.marks[last + 1 :]) <= {Mark.ALREADY_LOST}
        return last if stayed_lost else None

    @property
    def main_mistake(self) -> int | None:
        return self.lost_at if self.decisive_mistake is None else self.decisive_mistake


@dataclass
class _Stretch:
    boards: list[Board]
    condition: WinCondition
    won: int
    """The last board proven winnable, or -1."""
    lost: int
    """The first board proven lost, or one past the end."""


class Reviewer:
    """Keeps what it has proven, so that a game can be reviewed again with a larger budget.

    An `advisor` that followed the game saves searches. Once `out_of_time()` is true no more is
    searched, and what is still open stays undecided.
    """

    def __init__(
        self,
        steps: Sequence[Step],
        advisor: Advisor | None = None,
        out_of_time: Callable[[], bool] = lambda: False,
    ) -> None:
        self._steps, self._out_of_time = steps, out_of_time
        self._advisor, self._advisor_saw_the_game = advisor or Advisor(), advisor is not None
        self._stretches = [
            _Stretch(boards, condition, -1, len(boards)) for boards, condition in _stretches(steps)
        ]
        self._verdicts: dict[tuple[Board, WinCondition], Verdict] = {}
        self._lines: dict[tuple[Board, WinCondition], Line] = {}

    def reviewing(self, nodes: int = DEFAULT_NODES) -> Work[GameReview]:
        """Mark each step, spending up to `nodes` on each position that has to be searched."""
        for stretch in self._stretches:
            self._advisor.change_condition(stretch.condition)
            yield from self._take_known_verdicts(stretch)
            yield from self._bisect(stretch, nodes)
            yield from self._infer_the_rest(stretch)
        marks, better_lines = [], {}
        for index, step in enumerate(self._steps):
            before, after = (
                self._verdicts.get((board, step.condition), Verdict.UNKNOWN)
                for board in (step.before, step.after)
            )
            marks.append(_mark(before, after))
            if marks[-1] is Mark.LOSING and step.move:
                line = self._lines[step.before, step.condition]
                better_lines[index] = step.condition.shortened(step.before.position(), line)
            yield
        return GameReview(tuple(marks), better_lines)

    def review_in_time(self) -> GameReview:
        """Raise the budget in rounds, so that one hard position cannot use up all the time."""
        nodes = DEFAULT_NODES
        while True:
            review = finish(self.reviewing(nodes))
            is_decided = Mark.UNDECIDED not in review.marks[: review.lost_at]
            if is_decided or self._out_of_time():
                return review
            nodes *= 4

    def _take_known_verdicts(self, stretch: _Stretch) -> Work[None]:
        """Take what is known without a search."""
        if stretch.condition.is_met(stretch.boards[-1].position()):
            stretch.won = len(stretch.boards) - 1
        if self._advisor_saw_the_game:
            for index in range(stretch.won + 1, stretch.lost):
                if self._out_of_time() or self._narrow(stretch, index) is Verdict.IMPOSSIBLE:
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
            if self._narrow(stretch, index) is Verdict.UNKNOWN:
                unknown.append(index)

    def _narrow(self, stretch: _Stretch, index: int) -> Verdict:
        """Narrow a stretch by what the advisor knows of one of its boards."""
        board = stretch.boards[index]
        verdict = self._advisor.outlook(board)
        if verdict is Verdict.SOLVED:
            stretch.won = index
            self._lines[board, stretch.condition] = self._advisor.best_line(board)
        elif verdict is Verdict.IMPOSSIBLE:
            stretch.lost = index
        return verdict

    def _infer_the_rest(self, stretch: _Stretch) -> Work[None]:
        """Every board before a winnable one is winnable, and every one after a lost one lost."""
        for index, board in enumerate(stretch.boards):
            if not stretch.won < index < stretch.lost:
                self._verdicts[board, stretch.condition] = (
                    Verdict.SOLVED if index <= stretch.won else Verdict.IMPOSSIBLE
                )
            yield


def _stretches(steps: Sequence[Step]) -> list[tuple[list[Board], WinCondition]]:
    """The game's boards, in runs of legal moves towards one goal."""
    runs: list[tuple[list[Board], WinCondition]] = []
    for step in steps:
        if not runs or (runs[-1][0][-1], runs[-1][1]) != (step.before, step.condition):
            runs.append(([step.before], step.condition))
        if step.rearranges:
            runs.append(([], step.condition))
        runs[-1][0].append(step.after)
    return runs


def _mark(before: Verdict, after: Verdict) -> Mark:
    if after is Verdict.SOLVED:
        return Mark.SAFE
    if after is Verdict.UNKNOWN or before is Verdict.UNKNOWN:
        return Mark.UNDECIDED
    return Mark.LOSING if before is Verdict.SOLVED else Mark.ALREADY_LOST


def _next_probe(won: int, lost: int, unknown: list[int]) -> int | None:
    """Which board to search next: by halves, from both sides of any undecided."""
    undecided = [index for index in unknown if won < index < lost]
    gaps = [(max(undecided), lost), (won, min(undecided))] if undecided else [(won, lost)]
    return next(((low + high) // 2 for low, high in gaps if high - low > 1), None)
