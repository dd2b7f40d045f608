"""The coach speaks of the goal in force, and of how the game really ended."""

import pytest

from game.ai.coach.hints import Reason
from game.ai.coach.review import Mark, Reviewer
from game.engine import parse_board
from game.engine.work import finish
from game.play.game import Status
from game.play.mode_rules import UNLIMITED, ModeRules
from game.ui.screens.parts import coach_words
from tests.play.games import TRAP, TRAP_MOVE, click, session_on, settle

FIRST, SECOND = ((1, 1), (1, 2)), ((1, 3), (1, 4))


def review_of(session):
    return finish(Reviewer(session.game.steps).reviewing())


def summary(session):
    game = session.game
    moves = coach_words.moves_sentence(game, review_of(session))
    parts = coach_words.ending_sentence(game), coach_words.words_sentence(game), moves
    return " ".join(filter(None, parts))


def play_on(session):
    settle(session)
    while not session.game.is_over:
        click(session, *session.advisor.hints(session.game.board)[0].move)
        settle(session)


def test_a_cage_level_that_cannot_be_cleared_is_hinted_and_reviewed_as_won():
    session = session_on(parse_board("1 1 . 2i . 2"), ModeRules(caged_kinds=1))
    settle(session)
    session.ask_hint()
    assert coach_words.hint_sentence(session.hint, session.game).endswith("you have won!")
    click(session, *session.hint.move)
    assert summary(session) == "You reached the goal! Not one wrong move."


def test_wrong_words_are_counted():
    session = session_on(parse_board("1q 1a 2q 2a"), UNLIMITED)
    click(session, (1, 1), (1, 4))
    session.select(None)
    play_on(session)
    assert summary(session) == (
        "You won! You gave 1 word a wrong partner. None of your pairs led to a dead end."
    )


@pytest.mark.parametrize(
    ("terms", "ending"),
    [
        (ModeRules(limit_ms=9_000), "The time ran out."),
        (ModeRules(combo_goal=3).rescored(), "The combo broke off"),
    ],
)
def test_a_game_lost_to_the_clock_is_not_praised(terms, ending):
    session = session_on(parse_board("1 1 2 2 3 3"), terms)
    click(session, *FIRST)
    session.tick(60)
    assert summary(session).startswith(ending)
    assert summary(session).endswith("None of your pairs led to a dead end.")


def test_a_trap_costs_the_game_only_where_no_shuffle_comes():
    said = []
    for terms in UNLIMITED, ModeRules(reshuffles=False):
        session = session_on(TRAP, terms)
        click(session, *TRAP_MOVE)
        play_on(session)
        said.append(summary(session))
    assert said == [
        "You won! Move 1 was a trap, but a shuffle got you out.",
        "The game ended in a dead end. Move 1 lost a game that could be won.",
    ]


def test_each_move_is_judged_by_the_combo_that_it_belonged_to():
    terms = ModeRules(combo_goal=3, reshuffles=False).rescored()
    session = session_on(parse_board("3 3 4 4 5 5 1 2\n. . . . . . 2 1"), terms)
    click(session, *FIRST)
    session.tick(60)
    click(session, *SECOND, (1, 5), (1, 6))
    assert session.game.status is Status.STUCK
    assert review_of(session).marks == (Mark.SAFE, Mark.ALREADY_LOST, Mark.ALREADY_LOST)
    assert "found none to blame" not in summary(session)


def test_every_reason_has_words():
    assert set(coach_words._REASONS) == set(Reason) - {Reason.REACHES_GOAL, Reason.LOST}
