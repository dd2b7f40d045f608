import datetime
from dataclasses import replace

import pytest

from game.engine import Recipe, Rules
from game.modes import Basic, Campaign, Custom, Daily, Progress, Puzzle, Race, Relaxed
from game.modes.custom import custom_terms
from game.modes.daily import best_streak, streak
from game.modes.starting import Request, race_against
from game.play.mode_rules import ModeRules
from game.play.records import Category, Standings
from game.progress.results import category_of, listed_under, record_of, win_streaks
from tests.play.games import TODAY, TRAP, prepared, won

NOON = datetime.datetime(2026, 3, 14, 12, tzinfo=datetime.UTC)
WIN = record_of(won(), "Mei", NOON)


def in_turn(*changes):
    """Records finished one after another, and handed over in the opposite order."""
    records = [
        WIN.changed(finished=NOON + datetime.timedelta(minutes=index), **change)
        for index, change in enumerate(changes)
    ]
    return Standings(records[::-1])


def level(number, **changes):
    return {"category": Category(mode="levels", number=number), **changes}


def daily(days_ago, **changes):
    date = (TODAY - datetime.timedelta(days_ago)).isoformat()
    return {"category": Category(mode="daily", date=date), **changes}


def test_the_top_ten_go_by_score_then_time_then_aids_then_who_was_first():
    standings = in_turn(
        {"name": "d", "score": 900, "clock_ms": 5, "aids": 1},
        {"name": "e", "score": 900, "clock_ms": 5, "aids": 1},
        {"name": "c", "score": 900, "clock_ms": 5},
        {"name": "b", "score": 900, "clock_ms": 4, "aids": 9},
        {"name": "a", "score": 901, "clock_ms": 99},
        {"score": 999, "won": False},
        {"score": 999, "ai_moved": True},
        level(1, score=999),
        *[{"name": "-"}] * 9,
    )
    assert "".join(record.name for record in standings.top(WIN.category)) == "abcde-----"


def test_only_comparable_games_share_a_ranking():
    small = Recipe(rows=4, columns=4, kinds=4)
    unlike = [
        Request(Basic(), small),
        Request(Custom(), small),
        Request(Custom(), replace(small, kinds=5)),
        Request(Custom(), replace(small, difficulty="easy")),
        Request(Custom(), replace(small, rules=Rules(turns=3))),
        Request(Custom(), replace(small, map=(".oo.", "oooo", "oooo", "oooo"))),
        Request(Custom(), small, terms=custom_terms(60, True)),
        Request(Custom(), small, terms=custom_terms(60, False)),
        Request(Custom(), board=TRAP),
        Request(Race(1), small),
        Request(Race(2), small),
        race_against(won(pairs=2)),
    ]
    assert len({category_of(prepared(request).setup) for request in unlike}) == len(unlike)


def test_levels_keep_their_best_stars_and_open_in_order():
    standings = in_turn(
        level(1, stars=3), level(1, stars=1), level(2, won=False), level(5, stars=2)
    )
    assert Campaign.stars(standings) == {1: 3, 5: 2}
    assert (Campaign.next_number(standings), Puzzle.next_number(standings)) == (2, 1)
    assert Campaign.next_number(in_turn(*map(level, range(1, 99)))) == Campaign.length()


def test_aids_carry_over_and_only_a_first_win_adds_to_them():
    first = level(1, hints_left=2, shuffles_left=0)
    again = level(1, hints_left=3, shuffles_left=1)
    assert Campaign.stock(in_turn()) == (3, 2)
    assert (
        Campaign.stock(in_turn(first)) == Campaign.stock(in_turn(first, again, again, {})) == (3, 1)
    )
    assert Campaign.stock(in_turn(first, level(2, won=False, hints_left=0))) == (3, 1)
    assert Campaign.stock(in_turn(level(1, hints_left=9, shuffles_left=9))) == (9, 9)


def test_a_level_that_was_begun_long_ago_takes_only_what_it_used():
    wins = level(1), level(2, hints_left=8, shuffles_left=7)
    stale = WIN.changed(**level(1, hints_left=3, shuffles_left=3))
    spent = Campaign(1).recorded(stale, ModeRules(hints=4, shuffles=3)).spent
    again = level(1, hints_left=3, shuffles_left=3, spent=spent)
    assert Campaign.stock(in_turn(*wins, again)) == (8, 8)


def test_a_daily_streak_counts_days_won_and_lives_until_today_is_over():
    standings = in_turn(*map(daily, (9, 8, 7, 6, 2, 1, 1)), daily(3, won=False))
    assert (streak(Progress(standings, TODAY)), best_streak(standings)) == (2, 4)
    assert streak(Progress(standings, TODAY + datetime.timedelta(1))) == 0
    assert streak(Progress(in_turn(daily(1), daily(0)), TODAY)) == 2
    assert streak(Progress(in_turn(daily(0, ai_moved=True), daily(-1)), TODAY)) == 0


def test_a_win_streak_follows_the_true_order_across_time_zones():
    assert win_streaks(in_turn({}, {}, {}, {"won": False}, {})) == (1, 3)
    beijing = datetime.timezone(datetime.timedelta(hours=8))
    loss = WIN.changed(won=False, finished=NOON.replace(hour=19, tzinfo=beijing))
    assert win_streaks(Standings([WIN, loss])) == (1, 1)


@pytest.mark.parametrize("serial", [0, 1])
def test_a_record_from_a_wrong_clock_does_not_freeze_the_carried_aids(serial):
    future = WIN.changed(**level(1, hints_left=0), finished=NOON.replace(year=2999), serial=serial)
    later = WIN.changed(**level(2, hints_left=5), serial=2 * serial)
    assert Campaign.stock(Standings([later, future]))[0] == 6


@pytest.mark.parametrize("mode", [Basic(), Relaxed(), Campaign(9), Daily(), Puzzle(1), Race(1)])
@pytest.mark.parametrize(
    "edit", [{"limit_ms": 10**9}, {"limit_ms": 300_999}, {"ms_per_pair": 9_000}, {"hints": 99}]
)
def test_a_game_on_edited_terms_ranks_apart_and_not_under_its_mode(mode, edit):
    setup = prepared(Request(mode)).setup
    edited = category_of(replace(setup, terms=setup.terms.changed(**edit)))
    assert listed_under(category_of(setup)) is type(mode)
    assert listed_under(edited) is Custom and edited != category_of(setup)
