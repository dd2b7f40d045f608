"""The whole check of one matcher: ask every case, then shrink and explain the first failure."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.checker.asking import MatcherProcess, StartError
from game.checker.cases import EVERY_BOARD_UP_TO, Case, Size, all_cases, make_case
from game.checker.diagnosis import (
    Diagnosis,
    Judgement,
    LikelyMistake,
    mistake_at_start,
    rules_that_fit,
)
from game.checker.named_cases import named_cases
from game.checker.replies import Cause, Reply, judge
from game.checker.shrinking import shrink
from game.checker.submissions import PythonFunction, Submission
from game.engine.rules import Rules
from game.i18n import tr

USUAL_SECONDS = 3.0
"""For one answer."""

_FOR_ALL_CASES, _FOR_SHRINKING = 40, 3  # In time limits for one answer.
_FAILURES_SHRUNK = 8
_SHORTER_LIMIT = 10


@dataclass
class CheckResult:
    cases: int = 0
    wrong: int = 0
    failure: Judgement | None = None
    not_started: Reply | None = None
    """Why nothing could be asked."""
    fits: Rules | None = None
    mistake: LikelyMistake | None = None
    changes_grid: bool = False
    question: str = ""
    """The failure as the matcher got it, so that its author can try it."""
    named: dict[str, Judgement] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return not (self.failure or self.not_started)


class Checker:
    """Makes the cases once, for any number of matchers."""

    def __init__(self, rules: Rules, size: Size | None, seconds: float = USUAL_SECONDS) -> None:
        self.rules, self.seconds, self._size = rules, seconds, size
        self.named_cases = named_cases(rules, size)
        self.cases = [*all_cases(size), *self.named_cases.values()]

    def check(
        self, submission: Submission, progress: Callable[[int, int], object], with_named: bool
    ) -> CheckResult:
        """Raises `InputError` for a missing file, function or program."""
        result = CheckResult()
        with MatcherProcess(submission, self.seconds) as process:
            try:
                self._examine(process, result, progress)
                if with_named:
                    self._ask_named_cases(process, result)
            except StartError as error:
                if not result.cases:
                    result.not_started = error.reply
                    is_python = isinstance(submission, PythonFunction)
                    result.mistake = mistake_at_start(error.reply, is_python)
        return result

    def _examine(
        self, process: MatcherProcess, result: CheckResult, progress: Callable[[int, int], object]
    ) -> None:
        judgements = self._ask_all_cases(process, progress)
        wrong = [judged for judged in judgements if judged.cause]
        result.cases, result.wrong = len(judgements), len(wrong)
        result.changes_grid = any(judged.reply.changed_grid for judged in judgements)
        if not wrong:
            if len(judgements) < len(self.cases):
                result.failure, result.mistake = self._too_slow(judgements[-1])
            return
        result.failure = wrong[0]
        if len(judgements) == len(self.cases):
            result.fits = rules_that_fit([judged[:2] for judged in (*wrong, *judgements)])
        if wrong[0].cause != Cause.TIMEOUT and self._is_right_at_first(process, wrong[0].case):
            result.mistake = _depends_on_earlier_cases(process.submission, wrong[0])
            return
        result.failure = self._smallest_failure(process, wrong)
        result.question = process.question_text(result.failure.case)
        if not result.fits:
            diagnosis = Diagnosis(process, self.rules, self.cases, judgements)
            result.mistake = diagnosis.mistake_behind(result.failure)

    def _ask_all_cases(
        self, process: MatcherProcess, progress: Callable[[int, int], object]
    ) -> list[Judgement]:
        judgements: list[Judgement] = []
        deadline = time.monotonic() + _FOR_ALL_CASES * self.seconds
        for replies in process.ask_in_batches(self.cases):
            judgements += map(
                self._judged, self.cases[len(judgements) : len(judgements) + len(replies)], replies
            )
            progress(len(judgements), len(self.cases))
            if time.monotonic() > deadline:
                break
        return judgements

    def _judged(self, case: Case, reply: Reply) -> Judgement:
        return Judgement(case, reply, judge(case, reply, self.rules))

    def _too_slow(self, last: Judgement) -> tuple[Judgement, LikelyMistake]:
        advice = tr(
            "Its answers were right, but the {seconds:g} s for all cases ran out. Take out any "
            "pauses, or give it longer with --seconds.",
            seconds=_FOR_ALL_CASES * self.seconds,
        )
        return last._replace(cause=Cause.TIMEOUT), LikelyMistake("too-slow", advice)

    def _is_right_at_first(self, process: MatcherProcess, case: Case) -> bool:
        process.end()
        return not judge(case, process.ask(case), self.rules)

    def _smallest_failure(self, process: MatcherProcess, wrong: Sequence[Judgement]) -> Judgement:
        first = wrong[0].case
        is_plain = first == make_case(first.size, first.a, first.b, first.other_tiles)
        if first.weight[0] <= EVERY_BOARD_UP_TO and is_plain:
            return wrong[0]  # Every smaller board was answered rightly.
        if wrong[0].cause != Cause.TIMEOUT:
            return self._shrunk(process, [one for one in wrong if one.cause != Cause.TIMEOUT])
        # Each step that still hangs costs a whole time limit. So use a short one, and then confirm.
        process.seconds = self.seconds / _SHORTER_LIMIT
        case = self._shrunk(process, wrong).case
        process.seconds = self.seconds
        confirmed = self._judged(case, process.ask(case))
        return confirmed if confirmed.cause else wrong[0]

    def _shrunk(self, process: MatcherProcess, wrong: Sequence[Judgement]) -> Judgement:
        """The smallest that any of several failures shrinks to."""
        seen = {judged.case: judged for judged in wrong}
        deadline = time.monotonic() + _FOR_SHRINKING * self.seconds

        def fails_with(cause: Cause | None, case: Case) -> bool:
            if case not in seen and time.monotonic() < deadline:
                seen[case] = self._judged(case, process.ask(case))
            return case in seen and seen[case].cause == cause

        step = max(len(wrong) // _FAILURES_SHRUNK, 1)
        shrunk = [
            shrink(judged.case, partial(fails_with, judged.cause), keep_size=self._size is not None)
            for judged in wrong[::step]
        ]
        return seen[min(shrunk, key=lambda case: case.weight)]

    def _ask_named_cases(self, process: MatcherProcess, result: CheckResult) -> None:
        for name, case in self.named_cases.items():
            result.named[name] = self._judged(case, process.ask(case))
            if result.named[name].cause == Cause.TIMEOUT:
                break


def _depends_on_earlier_cases(submission: Submission, failure: Judgement) -> LikelyMistake:
    if failure.cause == Cause.CRASH and not isinstance(submission, PythonFunction):
        advice = tr(
            "It gets this case right when it is asked first. It has to go on reading and "
            "answering lines until its input ends, and start each one afresh."
        )
    else:
        advice = tr(
            "It gets this case right when it is asked first, so something is left over from "
            "earlier ones. Reset the visited marks and any other global or static variable."
        )
    return LikelyMistake("left-over-state", advice)
