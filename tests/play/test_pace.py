from dataclasses import replace

import pytest

from game.engine import InputError
from game.modes import Basic, Campaign, Daily, Marathon, Puzzle, Race, Relaxed, levels
from game.modes.share_code import share_code_of
from game.modes.starting import Request, next_steps, race_against
from game.play.actions import Match, TurnClockOff
from game.play.game import Game, Status
from game.play.mode_rules import Pace
from game.progress.after_loss import slower_pace
from game.progress.results import category_of, listed_under, star_conditions
from tests.play.games import game_on, prepared, row_of_pairs, take, won
from tests.play.test_records import in_turn, level

SLOWER = pytest.mark.parametrize("pace", [Pace.GENTLE, Pace.UNHURRIED])


@SLOWER
def test_a_game_that_is_as_much_slower_as_its_pace_goes_the_same_way(pace):
    terms = levels.level(3).terms(0, 0)
    normal = take(game_on(row_of_pairs(20), terms), range(12), 2.5)
    slow = take(game_on(row_of_pairs(20), terms.changed(pace=pace)), range(12), 2.5 * pace.stretch)
    assert (slow.score, slow.meter) == (normal.score, normal.meter) and normal.meter.step
    assert slow.ms_left == normal.ms_left * pace.stretch


@SLOWER
@pytest.mark.parametrize("mode", [Basic(), Campaign(2), Daily(), Marathon(), Race(1)])
def test_paces_rank_apart_under_their_own_mode(mode, pace):
    normal, slow = (category_of(prepared(Request(mode, pace=one)).setup) for one in (None, pace))
    assert slow == normal.changed(pace=pace) != normal and listed_under(slow) is type(mode)


@pytest.mark.parametrize("asked", [Request(Relaxed()), Request(Puzzle(1)), race_against(won())])
def test_a_game_without_hurry_or_against_one_s_own_ghost_has_one_ranking(asked):
    assert len({category_of(prepared(replace(asked, pace=pace)).setup) for pace in Pace}) == 1


def test_a_run_keeps_its_pace_and_carries_the_same_share_of_time():
    def next_limit(pace):
        ready = prepared(Request(Marathon(), pace=pace))
        game = Game(ready.setup)
        for move in ready.line:
            game.tick(3 * pace.stretch)
            game.act(Match(*move))
        setup = prepared(next_steps(game)[1][1]).setup
        assert listed_under(category_of(setup)) is Marathon
        return Game(setup).limit_ms

    assert next_limit(Pace.UNHURRIED) == 4 * next_limit(Pace.NORMAL)


def test_a_shared_code_leaves_the_pace_to_the_friend():
    setup = prepared(Request(Basic(), pace=Pace.GENTLE)).setup
    assert share_code_of(setup.code, setup.terms) == share_code_of(setup.code, Basic.usual_terms)


def test_a_game_goes_on_without_its_clock_once_and_for_one_star():
    game = take(game_on(row_of_pairs(3)), [0])
    game.tick(1e6)
    game.act(TurnClockOff())
    with pytest.raises(InputError, match="no clock"):
        game.act(TurnClockOff())
    take(game, [1, 2], 1e4)
    assert (game.status, game.time_bonus) == (Status.WON, 0)
    assert star_conditions(game) == (True, False, False)
    assert game.restarted().ms_left == 300_000


@pytest.mark.parametrize(
    ("seconds", "now", "offered"),
    [(6, "normal", "gentle"), (10, "normal", "unhurried"), (60, "unhurried", None)],
)
def test_the_quickest_pace_that_would_have_been_enough_is_offered(seconds, now, offered):
    game = game_on(row_of_pairs(80), Basic.usual_terms.changed(pace=Pace(now)))
    assert slower_pace(take(game, range(10), seconds)) == offered


def test_the_first_level_with_a_clock_is_no_tighter_than_the_next_and_keeps_its_ranking():
    games = [Game(prepared(Request(Campaign(number))).setup) for number in range(2, 7)]
    allowed = [game.ms_left / game.pairs_left for game in games]
    assert allowed[0] == max(allowed)
    setup = games[0].setup
    assert category_of(replace(setup, terms=setup.terms.changed(limit_ms=80_000))) == category_of(
        setup
    )


def test_a_level_that_was_passed_by_comes_again_only_at_the_end():
    lost = [level(1), *[level(2, won=False)] * 3]
    assert (Campaign.opened(in_turn(*lost[:-1])), Campaign.opened(in_turn(*lost))) == (
        {1, 2},
        {1, 2, 3},
    )
    assert Campaign.next_number(in_turn(*lost)) == 2
    assert Campaign.next_number(in_turn(*lost, level(3))) == 4
    assert Campaign.next_number(in_turn(*lost, *map(level, range(3, 73)))) == 2
