import random
from collections import Counter

import pytest

from game.ai.advisor import Advisor
from game.ai.review import Mark, Review, Step, reviewing
from game.engine import Recipe, Rules, deal
from game.engine.work import finish
from tests.ai.boards import GAME_RULES, is_winnable, played, random_game, small_boards


def true_mark(step):
    if is_winnable(step.after):
        return Mark.SAFE
    return Mark.LOSING if is_winnable(step.before) else Mark.ALREADY_LOST


def games(count):
    rng = random.Random(2)
    for rules in GAME_RULES:
        for board in small_boards(rules, count, ((4, 4), (3, 6), (4, 5))):
            yield random_game(board, rng)


def test_marks_agree_with_brute_force_across_shuffles_and_props():
    seen = Counter()
    for steps in games(45):
        review = finish(reviewing(steps, 10**6))
        assert review.marks == tuple(map(true_mark, steps))
        losers = [i for i, step in enumerate(steps) if step.move and true_mark(step) is Mark.LOSING]
        assert review.lost_at == min(losers, default=None)
        if losers:
            assert played(steps[review.lost_at].before, review.better_line).is_cleared
        else:
            assert review.better_line == ()
        seen.update((mark, bool(step.move)) for mark, step in zip(review.marks, steps, strict=True))
    assert len(seen) == 6, seen


@pytest.mark.parametrize("limit", [{"nodes": 4}, {"out_of_time": lambda: True}], ids=[*"nt"])
def test_a_hurried_review_says_less_but_nothing_false(limit):
    seen = set()
    for steps in games(15):
        review = finish(reviewing(steps, **limit))
        for step, mark in zip(steps, review.marks, strict=True):
            assert mark in (true_mark(step), Mark.UNDECIDED)
        if review.lost_at is not None:
            assert played(steps[review.lost_at].before, review.better_line).is_cleared
        seen.update(review.marks)
    assert {Mark.UNDECIDED, Mark.SAFE} <= seen


def test_what_the_advisor_learnt_in_the_game_needs_no_search():
    dealt = deal(Recipe(rows=8, columns=18, kinds=36, rules=Rules(shift="down")))
    advisor, board, steps = Advisor(), dealt.board, []
    advisor.learn(board, dealt.line)
    for move in dealt.line[:10]:
        steps.append(Step(board, move, board := board.play(move)))
    assert set(finish(reviewing(steps, 0)).marks) == {Mark.UNDECIDED}
    assert set(finish(reviewing(steps, 0, advisor)).marks) == {Mark.SAFE}


def test_a_game_with_no_steps():
    assert finish(reviewing([])) == Review((), None, ())
