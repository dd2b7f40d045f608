"""The coach on boards whose goal is not to clear them, against brute force."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.ai import Verdict
from game.ai.coach.advisor import Advisor
from game.ai.coach.explanation import explaining
from game.ai.coach.goal_search import WinCondition, explaining_loss, searching_towards
from game.ai.coach.hints import Reason
from game.ai.coach.review import Mark, Reviewer, Step
from game.engine import Recipe, deal, parse_board
from game.engine.work import finish
from game.modes import levels
from tests.ai.boards import GAME_RULES, is_winnable, played, small_boards
from tests.engine import plain_specials

CAGES, CRATES = WinCondition(caged_kinds=1), WinCondition(break_crates=True)
COMBO = WinCondition(spare_pairs=2)


def is_met(board, condition):
    if condition is CAGES:
        return 1 not in board.kind_counts
    if condition is CRATES:
        return not board.crates or board.is_cleared
    return board.kind_counts.total() <= 4


@cache
def can_meet(board, condition):
    return is_met(board, condition) or any(
        can_meet(board.play(m), condition) for m in board.moves()
    )


def with_a_crate_inside(seed):
    words = [str(kind) for kind in (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)]
    Random(seed).shuffle(words)
    words.insert(7, "%")
    rows = (" ".join(words[start : start + 5]) for start in (0, 5, 10))
    return parse_board("\n".join(["outside: no", *rows]))


def boards():
    yield from map(with_a_crate_inside, range(30))
    yield from (plain_specials.random_board(seed) for seed in range(60))
    yield from (board for rules in GAME_RULES for board in small_boards(rules, 12, [(4, 4)]))


@pytest.mark.parametrize("condition", [CAGES, CRATES, COMBO], ids=["cages", "crates", "combo"])
def test_outlook_hints_and_review_speak_of_the_goal(condition):
    rng, seen = Random(1), Counter()
    for board in boards():
        advisor, steps = Advisor(condition), []
        while not is_met(board, condition) and (moves := board.moves()):
            finish(advisor.study(board))
            is_open = can_meet(board, condition)
            assert advisor.outlook(board) is (Verdict.SOLVED if is_open else Verdict.IMPOSSIBLE)
            for hint in advisor.hints(board):
                after = board.play(hint.move)
                assert hint.safe == can_meet(after, condition) == is_open
                assert (hint.reason is Reason.REACHES_GOAL) == is_met(after, condition)
            seen[is_open, is_winnable(board)] += 1
            move = rng.choice(moves)
            steps.append(Step(board, move, board := board.play(move), condition=condition))
        review = finish(Reviewer(steps).reviewing())
        for index, (step, mark) in enumerate(zip(steps, review.marks, strict=True)):
            assert (mark is Mark.SAFE) == can_meet(step.after, condition)
            if mark is Mark.LOSING:
                assert is_met(played(step.before, review.better_lines[index]), condition)
    assert min(seen[True, True], seen[True, False], seen[False, False]) >= 5, seen


def test_the_pair_that_frees_the_last_animals_is_hinted_as_the_win():
    board, advisor = parse_board("1 1 . 2i . 2"), Advisor(CAGES)
    finish(advisor.study(board))
    [hint] = advisor.hints(board)
    assert (hint.move, hint.safe, hint.reason) == (((1, 1), (1, 2)), True, Reason.REACHES_GOAL)


def test_hints_lead_towards_the_goal():
    for text, condition, reason in (
        ("2 2 1 1 3 3 1 1", CAGES, Reason.OPENS_CAGES),
        ("2 2 1 1 % . 3 3 %", CRATES, Reason.BREAKS_CRATE),
    ):
        board, advisor = parse_board(text), Advisor(condition)
        finish(advisor.study(board))
        assert advisor.hints(board)[0].reason is reason


def test_a_stricter_goal_keeps_only_the_proofs_that_still_hold():
    partly, dealt = parse_board("3 3 1 2\n. . 2 1"), deal(Recipe(rows=4, columns=6, kinds=6))
    advisor = Advisor(COMBO)
    advisor.learn(dealt.board, dealt.line)
    assert finish(advisor.decide(partly)) is Verdict.SOLVED
    advisor.change_condition(WinCondition(spare_pairs=1))
    assert advisor.outlook(dealt.board) is Verdict.SOLVED
    assert finish(advisor.decide(partly)) is Verdict.IMPOSSIBLE


def test_a_search_that_runs_out_of_room_proves_nothing(monkeypatch):
    monkeypatch.setattr("game.ai.coach.goal_search._MOST_POSITIONS", 2)
    board = parse_board("outside: no\n1 2 3 3 2 1 . 4i . 4")
    assert can_meet(board, CAGES)
    assert finish(searching_towards(board, CAGES, 10**6)).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("seed", range(3))
def test_animals_are_freed_on_a_full_sized_board_that_cannot_be_cleared(seed):
    dealt = deal(replace(levels.level(12).recipe, seed=seed))
    # One more tile, in a corner, has no partner.
    board = dealt.board.with_tiles({**dealt.board.tiles, (1, 1): 40}, dealt.board.specials)
    answer = finish(searching_towards(board, WinCondition(caged_kinds=2), 10_000))
    assert answer.verdict is Verdict.SOLVED
    assert min(played(board, answer.line).kind_counts) > 2


def test_a_jam_explains_a_loss_only_where_it_stands_in_the_way_of_the_goal():
    crossed = parse_board("1 2\n2 1")
    assert len(finish(explaining_loss(crossed, CAGES)).jam) == 4
    # The lone 2 is a jam, but the animals are walled apart.
    elsewhere = parse_board("outside: no\n1 X 1 2")
    assert finish(explaining_loss(elsewhere, WinCondition())).jam == ((1, 4),)
    assert finish(explaining_loss(elsewhere, CAGES)).jam == ()


def test_a_whole_large_board_is_not_offered_as_a_jam():
    walled = parse_board("outside: no\n" + " X ".join("1" * 10))
    assert finish(explaining_loss(walled, WinCondition())).jam == ()
    assert len(finish(explaining(walled)).jam) == 10
