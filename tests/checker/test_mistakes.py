"""Each wrong matcher is caught on a smallest board, and its mistake is named."""

from functools import cache
from pathlib import Path
from unittest import mock

import pytest

from game.checker.cases import Case, all_cases
from game.checker.checking import Checker
from game.checker.named_cases import case_from_picture, named_cases, picture_of
from game.checker.replies import Reply, judge
from game.checker.submissions import PythonFunction
from game.engine import Rules

MATCHERS = Path(__file__).with_name("matchers.py")
INSIDE = Rules(outside=False)


every_case = cache(all_cases)


@cache
def checker(rules):
    """With all boards of up to six cells, but only some of the others."""
    with mock.patch("game.checker.checking.all_cases", every_case):
        checker = Checker(rules, None)
    small = [case for case in checker.cases if case.weight[0] <= 6 and max(case.size) <= 4]
    larger = [case for case in checker.cases if case.weight[0] > 6 and min(case.size) > 1]
    checker.cases = small + larger[::17]
    return checker


def check(name, rules=Rules()):  # noqa: B008
    return checker(rules).check(PythonFunction(MATCHERS, name), lambda *_: None, with_named=False)


@pytest.mark.parametrize(
    ("name", "cause", "cells", "mistake"),
    [
        ("unfinished", "false-no", 2, "always-no"),
        ("top_and_left_only", "false-no", 6, "some-sides"),
        ("stops_at_last_turn", "false-no", 6, "last-turn"),
        ("never_starts_left", "false-no", 6, "one-heading"),
        ("marks_cells", "false-no", 4, "visited-cells"),
        ("keeps_its_marks", "false-no", 3, "left-over-state"),
        ("blank_is_minus_one", "false-no", 3, "other-convention"),
        ("short_sighted", "false-no", 12, None),
        ("skips_corners", "false-yes", 4, "corner"),
        ("through_the_edge", "false-yes", 4, "edge-tile"),
        ("counts_no_turns", "false-yes", 4, "uncounted-turns"),
        ("crosses_its_own_kind", "false-yes", 4, "same-kind"),
        ("wrong_path", "bad-path", 3, "path-only"),
        ("answers_a_pair", "bad-path", 2, "unreadable-answer"),
        ("x_first", "crash", 3, "other-convention"),
    ],
)
def test_a_mistake_is_shown_and_named(name, cause, cells, mistake):
    result = check(name)
    assert (result.failure.cause, result.failure.case.weight[0]) == (cause, cells)
    assert (result.mistake and result.mistake.name, result.fits) == (mistake, None)


@pytest.mark.parametrize(
    ("name", "mistake"),
    [("first_detour_only", "first-detour"), ("skips_middle_leg_inside", "unchecked-leg")],
)
def test_mistakes_without_the_outside(name, mistake):
    assert check(name, INSIDE).mistake.name == mistake


@pytest.mark.parametrize(
    ("name", "rules"), [("no_outside", INSIDE), ("three_turns", Rules(turns=3))]
)
def test_right_under_other_rules(name, rules):
    result = check(name)
    assert (result.passed, result.fits, result.mistake) == (False, rules, None)


def test_every_small_board_is_asked_in_both_orders():
    small = {case for case in every_case(None) if case.weight[0] <= 9}
    shapes = {2: 2, 3: 2, 4: 3, 5: 2, 6: 4, 7: 2, 8: 4, 9: 3}
    plain = {case for case in small if case == case_from_picture(picture_of(case))}
    assert len(plain) == sum(count * n * (n - 1) * 2 ** (n - 2) for n, count in shapes.items())
    assert all(case.reversed() in small for case in small)


@pytest.mark.parametrize("size", [(1, 2), (3, 3), (40, 60)])
def test_one_size_is_kept_to(size):
    cases = [*all_cases(size), *named_cases(Rules(), size).values()]
    assert {case.size for case in cases} == {size}
    assert all(case.a != case.b and case.kind_at(case.a) == case.kind_at(case.b) for case in cases)


@pytest.mark.parametrize(
    ("path", "is_legal"),
    [
        ("11 13 23", True),
        ("23 13 12 11", True),
        ("11 11 13 13 23", True),
        ("13", True),
        ("11 01 03 23", True),
        ("11 13", False),
        ("11 23", False),
        ("11 21 23", False),
        ("11 14 13 23", False),
        ("11 01 04 24 23", False),
        ("11 91 93 23", False),
    ],
)
def test_any_legal_path_will_do(path, is_legal):
    case = Case(((1, 0, 0), (0, 2, 1)), (1, 1), (2, 3))
    reply = Reply(True, tuple((int(row), int(column)) for row, column in path.split()))
    assert judge(case, reply, Rules()) == (None if is_legal else "bad-path")
