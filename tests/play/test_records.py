import datetime
from dataclasses import replace

from game.engine import Recipe, Rules
from game.play import modes
from game.play.records import Category, Standings, category_of, record_of
from game.play.setups import Request
from tests.play.games import TODAY, TRAP, prepared, won

NOON = datetime.datetime(2026, 3, 14, 12, tzinfo=datetime.UTC)
WIN = record_of(won(), "Mei", NOON)


def in_turn(*changes):
    """Records finished one after another, and handed over in the opposite order."""
    records = [
        replace(WIN, finished=NOON + datetime.timedelta(minutes=index), **change)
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
        Request("basic", small),
        Request("custom", small),
        Request("custom", replace(small, kinds=5)),
        Request("custom", replace(small, difficulty="easy")),
        Request("custom", replace(small, rules=Rules(turns=3))),
        Request("custom", replace(small, map=(".oo.", "oooo", "oooo", "oooo"))),
        Request("custom", small, terms=modes.custom_terms(60, True)),
        Request("custom", small, terms=modes.custom_terms(60, False)),
        Request("custom", board=TRAP),
        Request("race", small, level=1),
        Request("race", small, level=2),
        Request("race", ghost=won(pairs=2)),
    ]
    assert len({category_of(prepared(request).setup) for request in unlike}) == len(unlike)


def test_levels_keep_their_best_stars_and_open_in_order():
    standings = in_turn(
        level(1, stars=3), level(1, stars=1), level(2, won=False), level(5, stars=2)
    )
    assert standings.stars("levels") == {1: 3, 5: 2}
    assert (standings.next_number("levels", 48), standings.next_number("puzzle", 30)) == (2, 1)
    assert in_turn(level(1), level(2)).next_number("levels", 2) == 2


def test_aids_carry_over_and_only_a_first_win_adds_to_them():
    first = level(1, hints_left=2, shuffles_left=0)
    again = level(1, hints_left=3, shuffles_left=1)
    assert in_turn().stock() == (3, 2)
    assert in_turn(first).stock() == in_turn(first, again, again, {}).stock() == (3, 1)
    assert in_turn(first, level(2, won=False, hints_left=0)).stock() == (3, 1)
    assert in_turn(level(1, hints_left=9, shuffles_left=9)).stock() == (9, 9)


def test_a_daily_streak_counts_days_won_and_lives_until_today_is_over():
    standings = in_turn(*map(daily, (9, 8, 7, 6, 2, 1, 1)), daily(3, won=False))
    assert (standings.daily_streak(TODAY), standings.best_daily_streak()) == (2, 4)
    assert standings.daily_streak(TODAY + datetime.timedelta(1)) == 0
    assert in_turn(daily(1), daily(0)).daily_streak(TODAY) == 2
    assert in_turn(daily(0, ai_moved=True), daily(-1)).daily_streak(TODAY) == 0


def test_a_win_streak_follows_the_true_order_across_time_zones():
    assert in_turn({}, {}, {}, {"won": False}, {}).win_streaks() == (1, 3)
    beijing = datetime.timezone(datetime.timedelta(hours=8))
    loss = replace(WIN, won=False, finished=NOON.replace(hour=19, tzinfo=beijing))
    assert Standings([WIN, loss]).win_streaks() == (1, 1)
