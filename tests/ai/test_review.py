import random
from collections import Counter

import pytest

from game.ai.coach.advisor import Advisor
from game.ai.coach.review import GameReview, Mark, Reviewer, Step
from game.engine import Board, Recipe, Rules, deal
from game.engine.work import finish
from tests.ai.boards import CROSSED, GAME_RULES, is_winnable, played, random_game, small_boards


def true_mark(step):
    if is_winnable(step.after):
        return Mark.SAFE
    return Mark.LOSING if is_winnable(step.before) else Mark.ALREADY_LOST


def games(count):
    rng = random.Random(2)
    for rules in GAME_RULES:
        for board in small_boards(rules, count, ((4, 4), (3, 6), (4, 5))):
            yield random_game(board, rng)


def test_marks_agree_with_brute_force_across_shuffles_and_wands():
    seen = Counter()
    for steps in games(45):
        review = finish(Reviewer(steps).reviewing(10**6))
        assert review.marks == tuple(map(true_mark, steps))
        losers = [i for i, step in enumerate(steps) if step.move and true_mark(step) is Mark.LOSING]
        assert review.lost_at == min(losers, default=None)
        assert list(review.better_lines) == losers
        for index, line in review.better_lines.items():
            assert played(steps[index].before, line).is_cleared
        ordinary = [bool(step.move) and not step.by_wand for step in steps]
        seen.update(zip(review.marks, ordinary, strict=True))
    assert len(seen) == 6, seen


@pytest.mark.parametrize(("nodes", "is_late"), [(4, False), (10**6, True)])
def test_a_hurried_review_says_less_but_nothing_false(nodes, is_late):
    seen = set()
    for steps in games(15):
        review = finish(Reviewer(steps, out_of_time=lambda: is_late).reviewing(nodes))
        for step, mark in zip(steps, review.marks, strict=True):
            assert mark in (true_mark(step), Mark.UNDECIDED)
        for index, line in review.better_lines.items():
            assert played(steps[index].before, line).is_cleared
        seen.update(review.marks)
    assert {Mark.UNDECIDED, Mark.SAFE} <= seen


def test_what_the_advisor_learnt_in_the_game_needs_no_search():
    dealt = deal(Recipe(rows=8, columns=18, kinds=36, rules=Rules(shift="down")))
    advisor, board, steps = Advisor(), dealt.board, []
    advisor.learn(board, dealt.line)
    for move in dealt.line[:10]:
        steps.append(Step(board, move, board := board.play(move)))
    assert set(finish(Reviewer(steps).reviewing(0)).marks) == {Mark.UNDECIDED}
    assert set(finish(Reviewer(steps, advisor=advisor).reviewing(0)).marks) == {Mark.SAFE}


def by_wand(board, move):
    position = board.position()
    position.play(move, by_wand=True)
    return Step(board, move, board.with_tiles(position.tiles), by_wand=True)


def test_a_wand_that_loses_the_board_is_the_losing_move():
    board = Board([[1, 1, 2, 1, 1, 2]], Rules(outside=False))
    review = finish(Reviewer([by_wand(board, ((1, 1), (1, 4)))]).reviewing())
    assert (review.marks, review.lost_at) == ((Mark.LOSING,), 0)
    assert played(board, review.better_lines[0]).is_cleared


def test_a_win_by_wand_does_not_make_the_moves_before_it_safe():
    start = Board([[*row, 3] for row in CROSSED.grid])
    first = Step(start, move := ((1, 3), (2, 3)), start.play(move))
    rescue = by_wand(first.after, ((1, 1), (2, 2)))
    last = Step(rescue.after, move := ((1, 2), (2, 1)), rescue.after.play(move))
    review = finish(Reviewer([first, rescue, last]).reviewing())
    assert review == GameReview((Mark.ALREADY_LOST, Mark.SAFE, Mark.SAFE), {})


@pytest.mark.parametrize("looks", [0, 3, 30])
def test_no_board_is_examined_once_time_is_up(looks, monkeypatch):
    dealt = deal(Recipe(rows=10, columns=16, kinds=40, rules=Rules(shift="down")))
    board, steps = dealt.board, []
    for move in dealt.line[:60]:
        steps.append(Step(board, move, board := board.play(move)))
    asked, examined_at, first_analysis = [], [], Advisor._first_analysis

    def out_of_time():
        asked.append(None)
        return len(asked) > looks

    def examine(advisor, board):
        examined_at.append(len(asked))
        return first_analysis(advisor, board)

    monkeypatch.setattr(Advisor, "_first_analysis", examine)
    assert len(Reviewer(steps, out_of_time=out_of_time).review_in_time().marks) == 60
    assert len(examined_at) <= min(looks, 7)
    assert all(moment <= looks for moment in examined_at)


def test_a_review_with_time_to_spare_decides_every_step_up_to_the_loss():
    for steps in games(5):
        assert Reviewer(steps).review_in_time().marks == tuple(map(true_mark, steps))


def test_a_game_with_no_steps():
    assert finish(Reviewer([]).reviewing()) == GameReview((), {})
