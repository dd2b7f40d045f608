"""The steps of a search, for a person to follow. They come from the code that solves."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.ai.backtracking import depth_first
from game.ai.lookahead.solver import search_of
from game.ai.solver import Verdict
from game.engine.board import Board
from game.engine.cells import Cell, Line, Move


class StepKind(StrEnum):
    PLAY = "play"
    """Plays the last move of `line`."""
    SEEN = "seen"
    """The last move of `line` leads to a board that was met before, so the search skips it."""
    DEAD_END = "dead-end"
    """Stuck after `line`. Any pair that is still legal would break up a reserved one."""
    BACK = "back"
    """Returns to the board after `line`, which was met before."""
    LEARN = "learn"
    """The tiles on `cells` stay stuck unless one of `pairs` is played, so every win plays one."""
    RESERVE = "reserve"
    """Starts again, keeping the tiles of each of `pairs` for each other."""
    WHOLE_LINE = "whole-line"
    """The beam or repair, which try many lines at a time, report this one."""
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class SearchStep:
    kind: StepKind
    line: Line
    """The moves from the start to `board`."""
    board: Board
    nodes: int
    """The positions looked at so far, as the solver's answers count them."""
    cells: tuple[Cell, ...] = ()
    pairs: tuple[Move, ...] = ()


def backtracking_trace(board: Board) -> Iterator[SearchStep]:
    """The steps of `Backtracking`. The last is SOLVED or IMPOSSIBLE."""
    recorder, nodes = _Recorder(board), 0
    for step, line in depth_first(board):
        if step == "back":
            recorder.go_back(line, nodes)
        else:
            nodes += 1
            recorder.played(line, nodes, seen=step == "seen")
        yield from recorder.take_steps()
        if recorder.board.is_cleared:
            break
    yield recorder.last_step(recorder.board.is_cleared, nodes)


def lookahead_trace(board: Board) -> Iterator[SearchStep | None]:
    """The steps of `Lookahead`. The last is SOLVED or IMPOSSIBLE.

    None stands for a moment of work with nothing to show, after which a window can draw a frame.
    """
    recorder, position = _Recorder(board), board.position()
    search = search_of(position)
    search.listener = recorder
    if not position.has_odd_kind():
        for _ in search.run():
            yield from recorder.take_steps()
            yield None
        yield from recorder.take_steps()
    yield recorder.last_step(search.verdict is Verdict.SOLVED, search.nodes)


class _Recorder:
    """Turns what a search reports into steps, each with its board."""

    def __init__(self, start: Board) -> None:
        self._start = self.board = start
        self._line: Line = ()
        self._kind: StepKind | None = None
        self._steps: deque[SearchStep] = deque()

    def take_steps(self) -> Iterator[SearchStep]:
        while self._steps:
            yield self._steps.popleft()

    def last_step(self, solved: bool, nodes: int) -> SearchStep:
        if solved:
            return SearchStep(StepKind.SOLVED, self._line, self.board, nodes)
        return SearchStep(StepKind.IMPOSSIBLE, (), self._start, nodes)

    def go_back(self, line: Line, nodes: int) -> None:
        if line != self._line:
            self._add(StepKind.BACK, line, nodes)

    def played(self, line: Line, nodes: int, seen: bool) -> None:
        if not line:
            return
        self.go_back(line[:-1], nodes - 1)
        if seen:
            before = self._line, self.board
            self._add(StepKind.SEEN, line, nodes)
            self._line, self.board = before
            return
        self._add(StepKind.PLAY, line, nodes)
        if not (self.board.is_cleared or self.board.position().has_move()):
            self._add(StepKind.DEAD_END, line, nodes)

    def found(self, line: Line, nodes: int) -> None:
        if line != self._line:
            self._add(StepKind.WHOLE_LINE, line, nodes)

    def reserved(self, pairs: list[Move], nodes: int) -> None:
        if pairs:
            self._add(StepKind.RESERVE, (), nodes, pairs=tuple(pairs))

    def learned(self, line: Line, cells: list[Cell], exits: list[Move], nodes: int) -> None:
        if self._kind is not StepKind.DEAD_END or line != self._line:
            self._add(StepKind.DEAD_END, line, nodes)
        self._add(StepKind.LEARN, line, nodes, tuple(sorted(cells)), tuple(exits))

    def _add(
        self,
        kind: StepKind,
        line: Line,
        nodes: int,
        cells: tuple[Cell, ...] = (),
        pairs: tuple[Move, ...] = (),
    ) -> None:
        if line != self._line:
            goes_on = line[: len(self._line)] == self._line
            position = (self.board if goes_on else self._start).position()
            for move in line[len(self._line) if goes_on else 0 :]:
                position.remove(*move)
            self.board = self._start.with_tiles(position.tiles, position.specials)
        self._kind, self._line = kind, line
        self._steps.append(SearchStep(kind, line, self.board, nodes, cells, pairs))
