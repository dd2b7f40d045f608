import pytest

from game.modes import Basic
from game.progress.results import category_of
from tests.play.games import game_on, row_of_pairs, take


def basic_at(seconds_a_pair, terms=Basic.usual_terms):
    return take(game_on(row_of_pairs(80), terms), range(80), seconds_a_pair)


def test_fast_play_scores_about_twice_what_slow_play_does():
    scores = [basic_at(seconds).score for seconds in (3.6, 2.8, 2.0, 1.5, 1.0)]
    assert scores == sorted(set(scores))
    assert 1.8 < scores[3] / scores[0] < 2.4


@pytest.mark.parametrize(("seconds", "step"), [(5, 0), (2.5, 2), (1.8, 3), (1, 4)])
def test_the_meter_settles_at_the_step_that_the_pace_can_hold(seconds, step):
    assert take(game_on(row_of_pairs(60)), range(50), seconds).meter.step == step


def test_the_meter_drains_steadily_and_the_combo_ends_with_it():
    game, shares = take(game_on(row_of_pairs(20)), range(15), 0.5), []
    while game.meter.length:
        shares.append(game.meter.share)
        game.tick(1)
    assert shares == sorted(set(shares), reverse=True) and 20 <= len(shares) <= 25
    assert take(game, [15]).meter.length == 1


def test_a_game_begun_under_the_earlier_scoring_keeps_it_and_ranks_apart():
    old = basic_at(2.9, Basic.usual_terms.changed(scoring=1))
    assert old.score == sum(range(10, 30, 2)) + 70 * 30 + 2 * 68
    before, now = category_of(old.setup), category_of(basic_at(2.9).setup)
    assert before != now and before.mode == now.mode == "basic"
