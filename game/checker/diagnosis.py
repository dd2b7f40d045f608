"""Name the likely mistake behind a failure, but only where the answers bear it out."""

import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.checker.asking import MatcherProcess
from game.checker.cases import Case, cells_of, make_case
from game.checker.conventions import conventions_for
from game.checker.replies import Cause, Reply, judge, path_fault
from game.checker.submissions import PythonFunction
from game.checker.symptoms import ADVICE, Symptom, advice_for, reachable, symptoms_of
from game.engine.cells import Cell, neighbours
from game.engine.matching.paths import cells_crossed
from game.engine.rules import TURNS, Rules
from game.i18n import tr

_USUAL_FIRST = sorted(TURNS, key=lambda turns: turns != Rules().turns)
_ALL_RULES = [Rules(turns=n, outside=ring) for n, ring in product(_USUAL_FIRST, (True, False))]

_WRONG_LOOKED_AT, _RIGHT_LOOKED_AT, _PROBES = 150, 450, 200
_FEWEST_WITNESSES = 3


class Judgement(NamedTuple):
    case: Case
    reply: Reply
    cause: Cause | None
    """None where the reply is right."""


class LikelyMistake(NamedTuple):
    name: str
    advice: str


def rules_that_fit(answers: Sequence[tuple[Case, Reply]]) -> Rules | None:
    fits = (rules for rules in _ALL_RULES if not any(judge(*one, rules) for one in answers))
    return next(fits, None)


class Diagnosis:
    """Its evidence is the judgements so far, and the answers to a few further questions."""

    def __init__(
        self,
        process: MatcherProcess,
        rules: Rules,
        cases: Sequence[Case],
        judgements: Sequence[Judgement],
    ) -> None:
        self._process, self._rules, self._cases, self._judgements = (
            process,
            rules,
            cases,
            judgements,
        )
        self._is_python = isinstance(process.submission, PythonFunction)
        self._rng = random.Random(0)

    def mistake_behind(self, failure: Judgement) -> LikelyMistake | None:
        if failure.cause == Cause.TIMEOUT:
            return self._behind_a_timeout()
        if failure.reply.path == ():
            return _unreadable_answer()
        if found := self._other_convention():
            return found
        if failure.cause == Cause.CRASH:
            return _behind_a_crash(failure.reply.text)
        if failure.cause == Cause.BAD_PATH:
            return self._behind_a_bad_path()
        return self._behind_a_wrong_answer(failure)

    def _behind_a_timeout(self) -> LikelyMistake | None:
        if self._is_python or len(self._judgements) > 1:
            return None
        advice = tr(
            "It never answered at all. After each line that it reads, it has to print a line "
            "that starts with @ 0 or @ 1, and flush its output."
        )
        return LikelyMistake("no-answer", advice)

    def _other_convention(self) -> LikelyMistake | None:
        """Ask again, with the board written down in each of the other usual ways."""
        wrong = [judged.case for judged in self._judgements if judged.cause]
        probes = [*wrong[:1], *self._sample([one for one in self._cases if _is_wide(one)], _PROBES)]
        for convention in conventions_for(self._process.submission):
            answers = list(zip(probes, self._process.ask_all(probes, convention), strict=False))
            if answers[-1][1].stop == Cause.TIMEOUT:
                break
            # The first probe is left out: under other rules, its answer may have been right.
            if len(answers) == len(probes) and rules_that_fit(answers[1:]):
                if convention == self._process.convention:
                    break
                advice = tr(
                    "It seems to expect that {differences}. The starter files have a switch "
                    "for that.",
                    differences=tr(", and ").join(convention.differences()),
                )
                return LikelyMistake("other-convention", advice)
        return None

    def _behind_a_bad_path(self) -> LikelyMistake | None:
        wrong = [judged for judged in self._judgements if judged.cause]
        if any(judged.cause != Cause.BAD_PATH for judged in wrong):
            return None
        if not any(
            path_fault(case, tuple(cell[::-1] for cell in reply.path or ()), self._rules)
            for case, reply, _ in wrong
        ):
            return LikelyMistake(
                "path-x-first", tr("Its paths have x before y. Give the row first.")
            )
        advice = tr("Every yes and no is right, so look at how the path is put together.")
        return LikelyMistake("path-only", advice)

    def _behind_a_wrong_answer(self, failure: Judgement) -> LikelyMistake | None:
        truth = not failure.reply.says_yes
        alike = [
            judged
            for judged in self._judgements
            if _is_wide(judged.case)
            and not judged.reply.stop
            and judged.case.is_joined(self._rules) == truth
        ]
        wrong = [judged.case for judged in alike if judged.reply.says_yes != truth]
        right = [judged.case for judged in alike if judged.reply.says_yes == truth]
        if len(wrong) < _FEWEST_WITNESSES:
            return None
        symptom, score = self._likeliest_symptom(failure.case, wrong, right)
        if truth and score < 0.97 and (found := self._misled_by_other_ways(wrong)):
            return found
        return LikelyMistake(symptom.mistake, advice_for(symptom)) if symptom else None

    def _likeliest_symptom(
        self, failure: Case, wrong: list[Case], right: list[Case]
    ) -> tuple[Symptom | None, float]:
        """Of those that the failure has, the one that best tells wrong answers from right ones."""
        with_wrong = self._estimate_symptoms(wrong, _WRONG_LOOKED_AT)
        with_right = self._estimate_symptoms(right, _RIGHT_LOOKED_AT)
        best: tuple[Symptom | None, float] = None, 0.0
        for symptom in sorted(symptoms_of(failure, self._rules), key=_simplest_first):
            recall = with_wrong[symptom] / len(wrong)
            precision = with_wrong[symptom] / (with_wrong[symptom] + with_right[symptom] or 1)
            if symptom.mistake.startswith("always") and right:
                continue
            # Either it explains all wrong answers, or it is always wrong and explains many.
            is_borne_out = (recall > 0.97 and precision > 0.5) or (
                precision > 0.97 and recall > 0.3
            )
            if is_borne_out and recall * precision > best[1]:
                best = symptom, recall * precision
        return best

    def _estimate_symptoms(self, cases: list[Case], looked_at: int) -> dict[Symptom, float]:
        sample = self._sample(cases, looked_at)
        counts = Counter(one for case in sample for one in symptoms_of(case, self._rules))
        return defaultdict(float, {one: counts[one] * len(cases) / len(sample) for one in counts})

    def _misled_by_other_ways(self, wrong: list[Case]) -> LikelyMistake | None:
        """Does it find a path that it missed, once every other cell is filled?"""
        sample = self._sample(wrong, _WRONG_LOOKED_AT)
        paths = [cells_crossed(case.true_path(self._rules) or ()) for case in sample]
        filled = [
            make_case(case.size, case.a, case.b, set(cells_of(case.size)).difference(path))
            for case, path in zip(sample, paths, strict=True)
        ]
        if sum(reply.says_yes for reply in self._process.ask_all(filled)) < len(sample) / 3:
            return None
        if all(self._has_another_way_in(*one) for one in zip(sample, paths, strict=True)):
            advice = tr(
                "It finds such paths once the other empty cells are filled. Does it mark cells as "
                "visited? Mark (cell, heading), and let a walk with fewer turns enter again."
            )
            return LikelyMistake("visited-cells", advice)
        advice = tr(
            "It finds such paths once the other empty cells are filled. Does it give up when its "
            "first detour is blocked? Say no only after trying them all."
        )
        return LikelyMistake("first-detour", advice)

    def _has_another_way_in(self, case: Case, path: list[Cell]) -> bool:
        """Whether the other empty cells touch the path in more than one place."""
        beside = reachable(case, self._rules).difference(path, [case.b])
        touched = {one for cell in beside for one in neighbours(cell)} & {case.a, *path, case.b}
        return len(touched) > 1

    def _sample(self, cases: list[Case], count: int) -> list[Case]:
        return self._rng.sample(cases, min(count, len(cases)))


def _is_wide(case: Case) -> bool:
    """Half of the small cases are single rows or columns, which tell few mistakes apart."""
    return min(case.size) > 1


def _simplest_first(symptom: Symptom) -> tuple[object, ...]:
    return list(ADVICE).index(symptom.mistake), len(symptom.details), symptom


def _unreadable_answer() -> LikelyMistake:
    advice = tr(
        "Its answer counts as yes, but is not a path. Answer just yes or no, or give the path "
        "as rows and columns."
    )
    return LikelyMistake("unreadable-answer", advice)


def _behind_a_crash(report: str) -> LikelyMistake | None:
    if re.search(r"Index\w*(Error|Exception)|out_of_range", report):
        advice = tr(
            "It reads beyond the grid. Test that a cell is inside before looking at it. If the "
            "size is fixed in your code, give it with --size."
        )
        return LikelyMistake("beyond-the-grid", advice)
    if re.search("RecursionError|StackOverflow", report):
        advice = tr("The recursion never ends. Does it stop at the last turn, and at the edges?")
        return LikelyMistake("endless-recursion", advice)
    return None


def mistake_at_start(reply: Reply, is_python: bool) -> LikelyMistake | None:
    if is_python and (reply.stop == Cause.TIMEOUT or re.search("EOFError|SystemExit", reply.text)):
        advice = tr(
            "The file runs a program as soon as it is loaded. Put that part under "
            'if __name__ == "__main__":'
        )
        return LikelyMistake("runs-on-import", advice)
    if "ModuleNotFoundError" in reply.text and getattr(sys, "frozen", False):
        advice = tr("The packaged game has only common modules. For others, run it from source.")
        return LikelyMistake("missing-module", advice)
    return None
