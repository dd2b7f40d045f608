"""Each achievement comes with what its words ask for, and not with a little less."""

import pytest

from game.engine import SHIFTS
from game.modes import MODES, Campaign, Custom, Daily, Race, Relaxed, levels
from game.modes.starting import Request
from game.play.actions import Match
from game.play.game import Game
from game.play.records import Category
from game.progress import achievements
from game.progress.results import record_of
from game.storage.records import record_to_bytes
from game.storage.save_format import game_to_bytes
from tests.play.games import TODAY, prepared
from tests.play.test_records import NOON, WIN, daily, in_turn, level
from tests.storage.folders import put

BY_NAME = {one.name: one for one in achievements.ACHIEVEMENTS}


def of(mode, number=0, **changes):
    return {"category": Category(mode=mode, number=number), **changes}


def ending(**changes):
    return {"ending": WIN.ending.changed(**changes)}


def custom(turns):
    rules = WIN.category.rules.changed(turns=turns)
    return {"category": Category(mode="custom", rules=rules)}


def levels_won(count, **changes):
    return [level(number, **changes) for number in range(1, count + 1)]


def puzzles_won(count):
    return [of("puzzle", number) for number in range(1, count + 1)]


def days_won(count):
    return [daily(ago) for ago in range(count)]


def run(boards):
    return of("marathon", boards=boards, pairs=400, ending=None)


LOST = {"won": False, "ending": None}
# What earns it, and what does not.
CASES = {
    "First link": ([{}], [LOST, {"ai_moved": True}]),
    "On my own": ([{}], [{"aids": 1}, of("relaxed")]),
    "Quick eye": (
        [{"pairs": 30, "clock_ms": 74_999}],
        [{"pairs": 30, "clock_ms": 75_000}, {"pairs": 29}, of("custom", pairs=30)],
    ),
    "Lightning": ([{"pairs": 30, "clock_ms": 44_999}], [{"pairs": 30, "clock_ms": 45_000}]),
    "By a whisker": ([ending(ms_left=4_999)], [ending(ms_left=5_000), ending(ms_left=None)]),
    "On a roll": ([{}] * 10, [{}] * 9 + [LOST, {}]),
    "Five thousand": ([{"pairs": 4_999}, LOST | {"pairs": 1}], [{"pairs": 4_999}]),
    "Out of the garden": (levels_won(12), levels_won(11) * 2),
    "Half way": (levels_won(36), levels_won(35)),
    "To the moon": (levels_won(72), [*levels_won(71), level(73)]),
    "Perfectionist": (levels_won(24, stars=3), [*levels_won(23, stars=3), level(24, stars=2)]),
    "Thinker": (puzzles_won(12), puzzles_won(11) * 2),
    "Grandmaster": (puzzles_won(36), puzzles_won(35)),
    "Three days": (days_won(3), [*days_won(2), daily(2, late=True), daily(3)]),
    "Good habit": (days_won(14), days_won(13)),
    "Time traveller": ([daily(1, late=True)], [daily(1), daily(2, late=True, won=False)]),
    "Wiser than the owl": ([of("race", 3)], [of("race", 4), of("race", 3, won=False)]),
    "Dragon tamer": ([of("race", 5)], [of("race", 4)]),
    "Better than before": ([of("race", 0)], [of("race", 100)]),
    "Second wind": ([run(5)], [run(4)] * 2),
    "Long distance": ([run(12)], [run(11)]),
    "Every way": (
        [run(12), ending(shift=SHIFTS[-1])],
        [ending(shift=s) for s in SHIFTS[1:]] + [LOST],
    ),
    "Straight and narrow": ([custom(1)], [custom(2)]),
    "Vast ocean": (
        [ending(rows=16, columns=30)],
        [run(9), ending(rows=15, columns=40), ending(rows=16, columns=30, cleared=False)],
    ),
    "Student": ([of("practice")] * 3, [of("practice")] * 2),
    "Explorer": ([of(mode) for mode in [*MODES][:7]], [of(mode) for mode in [*MODES][:6]] * 2),
}


def has(name, standings):
    return BY_NAME[name] in achievements.earned(standings)


@pytest.mark.parametrize("name", BY_NAME)
def test_an_achievement_is_what_its_words_say(name):
    assert [has(name, in_turn(*records)) for records in CASES[name]] == [True, False]


def won_with(request, seconds_left):
    ready = prepared(request)
    game = Game(ready.setup)
    for move in ready.line[:-1]:
        game.act(Match(*move))
    game.run_clock_to(game.ms_left + game.terms.ms_per_pair - 1000 * seconds_left)
    game.act(Match(*ready.line[-1]))
    return game


@pytest.fixture(params=["new", "from an earlier release"])
def standings_after(request, launch, tmp_path):
    def standings(game):
        record = record_of(game, "", NOON)
        old = record.changed(ending=None)
        put(tmp_path, "records/0.json", record_to_bytes(record if request.param == "new" else old))
        put(tmp_path, "replays/0.json", game_to_bytes(game))
        return launch().records.standings()

    return standings


def test_a_whisker_goes_by_the_clock_that_the_player_saw(standings_after):
    as_level = Request(Custom(), Campaign(5).source(1), terms=levels.level(5).terms(3, 2))
    assert not has("By a whisker", standings_after(won_with(as_level, 78)))
    assert not has("By a whisker", standings_after(won_with(Request(Race(1)), 2)))
    assert has("By a whisker", standings_after(won_with(Request(Daily()), 2)))
    assert has("By a whisker", standings_after(won_with(Request(Campaign(2)), 3)))


def test_a_daily_board_counts_under_its_own_shift(standings_after):
    [win] = standings_after(won_with(Request(Daily(TODAY)), 99)).wins
    assert win.ending.shift == Daily(TODAY).source(0).rules.shift != "none"


def test_relaxed_wins_open_the_unlocks_too():
    wins = in_turn(*[of(Relaxed.name, stars=3)] * 64)
    assert achievements.locked(wins) == [] != achievements.locked(in_turn(*[{}] * 64))
