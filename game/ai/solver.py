"""What every solver looks like, and the one loop that lets it think until a budget is spent."""

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from game.engine.board import Board
from game.engine.cells import Line, Move
from game.engine.work import T, Work, finish

Candidates = tuple[tuple[Move, float], ...]
Clock = Callable[[], float]

solver_types_made: ContextVar[set[type]] = ContextVar("solver_types_made")
"""Set in a bot's thread, to learn whether the bot uses a built-in solver."""

_NODES_TO_CHOOSE = 10_000


class Verdict(StrEnum):
    """Whether a board can be cleared without a shuffle. The first two are proofs."""

    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Answer:
    """What a solver knows so far."""

    verdict: Verdict = Verdict.UNKNOWN
    move: Move | None = None
    """The best move on offer; None only where no move is legal."""
    line: Line = ()
    """The winning line once solved, and until then the best partial plan."""
    nodes: int = 0
    """How many positions were looked at."""
    candidates: Candidates = ()
    """Moves legal now with their ratings from 0 to 1, best first."""


class Solver:
    """A player. Override either method; each has a default built on the other."""

    def __new__(cls, *arguments: object, **keywords: object) -> Self:
        solver_types_made.get(set()).add(cls)
        return super().__new__(cls)

    def choose(self, board: Board) -> Move:
        """The move to play. Asked only where some move is legal."""
        if type(self).think is Solver.think:
            raise NotImplementedError("a solver overrides choose() or think()")
        move = finish(think_within(self.think(board), nodes=_NODES_TO_CHOOSE)).move
        if move is None:
            raise ValueError("there is no legal move to choose")
        return move

    def think(self, board: Board) -> Iterator[Answer]:
        """Ever better answers. The caller may stop at any one, so yield early and often."""
        if board.position().first_move() is None:
            yield Answer()
        else:
            move = self.choose(board)
            yield Answer(move=move, line=(move,), nodes=1)


def think_within(
    answers: Iterable[Answer],
    *,
    seconds: float = math.inf,
    nodes: float = math.inf,
    patience: float = 0.1,
    clock: Clock = time.perf_counter,
    on_answer: Callable[[Answer, float], object] = lambda answer, seconds_spent: None,
) -> Work[Answer]:
    """The last of a solver's answers before it ends or the budget does. Pauses cost no time.

    A bot that has planned no move yet gets `patience` seconds, however small the budget.
    """
    answer, spent, resumed = Answer(), 0.0, clock()
    try:
        for answer in answers:
            spent += clock() - resumed
            on_answer(answer, spent)
            if answer.nodes >= nodes or (spent >= seconds and (answer.line or spent >= patience)):
                break
            yield
            resumed = clock()
    finally:
        if isinstance(answers, Generator):
            answers.close()  # This stops a bot's thread.
    return answer


def offering(move: Move | None) -> Answer:
    """An answer with a move and no thought behind it."""
    return Answer(move=move, line=(move,) if move else ())


def best_first(ratings: Mapping[Move, float]) -> Candidates:
    return tuple(sorted(ratings.items(), key=lambda rated: -rated[1]))


def meanwhile(work: Work[T], answer: Answer) -> Generator[Answer, None, T]:
    """Do a job within `think`, repeating the answer so far after each of its steps."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield answer
