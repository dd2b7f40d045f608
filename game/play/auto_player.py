"""The demo's player: a solver that picks tiles just as a person does, at a pace one can follow."""

from collections.abc import Callable, Iterator

from game.ai import Answer, Solver, Verdict
from game.ai.solve import guarded
from game.ai.solver import think_within
from game.engine import Board, InputError, Move
from game.engine.cells import Line
from game.engine.work import Work
from game.play.jobs import Job, Jobs, is_running
from game.play.session import Session

_SECONDS_TO_FIRST_PICK = 0.45
_SECONDS_TO_SECOND_PICK = 0.3
_LEAST_THOUGHT = 0.03
# For a bot's first move. It is longer than a bot may be silent, so that one that hangs is reported.
_PATIENCE_SECONDS = 15.0


class LineFollower(Solver):
    """Acts out a line that was found beforehand. It knows the boards that it has reached."""

    def __init__(self, start: Board, line: Line) -> None:
        self._lines = {start: line}

    def think(self, board: Board) -> Iterator[Answer]:
        if not (line := self._lines.get(board)):
            yield Answer()
            return
        self._lines[board.play(line[0])] = line[1:]
        verdict = Verdict.SOLVED if len(line) == board.pairs_left else Verdict.UNKNOWN
        yield Answer(verdict, line[0], line)


class AutoPlayer:
    """Sees the board alone, never the dealer's line.

    `seconds` is the time it may think about one board; once that is spent, it takes a moment for
    each move. A shuffle makes a new board. `clock` measures the thinking.
    """

    def __init__(
        self, session: Session, solver: Solver, seconds: float, clock: Callable[[], float]
    ) -> None:
        self.session = session
        self.solver = solver
        self.answer: Answer | None = None
        self.failure: InputError | None = None
        is_ours = isinstance(solver, LineFollower)
        self._guarded = solver if is_ours else guarded(solver, seconds, clock)
        self._seconds = seconds
        self._clock = clock
        self._board: Board | None = None
        self._job: Job[None] | None = None
        self._thought_for = 0.0
        self._budget = seconds
        self._waited = 0.0
        self._searched_before = 0

    @property
    def positions_searched(self) -> int:
        return self._searched_before + (self.answer.nodes if self.answer else 0)

    @property
    def present_answer(self) -> Answer | None:
        """Unlike `answer`, never one about the position before the last move."""
        return self.answer if self._board is self.session.game.board else None

    @property
    def decision(self) -> Move | None:
        """The move, once the solver has settled on one for the board as it stands."""
        answer = self.present_answer
        return answer.move if answer and not is_running(self._job) else None

    @property
    def jobs(self) -> Jobs:
        yield from self.session.jobs
        game = self.session.game
        if not (game.is_over or self.failure):
            if self._board is not game.board:
                self._begin(game.board, fresh=game.snapshot.forced)
            yield self._job

    def tick(self, seconds: float) -> bool:
        """Let time pass, at the demo's speed. True when a pair was removed."""
        self._waited += seconds
        if (move := self.decision) is None or self.session.game.is_over:
            self._waited = min(self._waited, _SECONDS_TO_FIRST_PICK)
            return False
        if self._waited >= _SECONDS_TO_FIRST_PICK:
            self.session.select(move[0])
        if self._waited < _SECONDS_TO_FIRST_PICK + _SECONDS_TO_SECOND_PICK:
            return False
        self._waited = 0.0
        self.session.pick(move[1], by_ai=True)
        return True

    def stop(self) -> None:
        """Somebody else's bot may be thinking in a thread, which has to be told."""
        if self._job:
            self._job.cancel()

    def _begin(self, board: Board, fresh: bool) -> None:
        self.stop()
        self._budget = self._seconds if fresh else self._budget - self._thought_for
        self._searched_before = self.positions_searched
        self._board, self.answer, self._thought_for = board, None, 0.0
        self._job = Job(self._thinking(board), failed=self._fail)

    def _thinking(self, board: Board) -> Work[None]:
        yield from think_within(
            self._guarded.think(board),
            seconds=max(self._budget, _LEAST_THOUGHT),
            patience=self._seconds + _PATIENCE_SECONDS,
            clock=self._clock,
            on_answer=self._note,
        )

    def _note(self, answer: Answer, seconds_spent: float) -> None:
        self.answer, self._thought_for = answer, seconds_spent

    def _fail(self, failure: InputError) -> None:
        self.failure, self.answer = failure, None
