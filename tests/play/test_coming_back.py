"""The Daily, achievements, habits and practice."""

import datetime
from random import Random

import pytest

from game.engine import Recipe, deal
from game.engine.work import finish
from game.modes import Daily, Practice, Progress, daily
from game.modes.starting import Request
from game.play.actions import Match, TakeHint, Undo
from game.play.game import Game, Status
from game.play.pair_difficulty import Trait, traits_of
from game.play.records import Category, Standings
from game.progress import achievements, habits, results
from game.progress.sharing import share_text
from game.storage.records import record_from_bytes
from tests.play.games import TODAY, game_on, prepared, row_of_pairs, take
from tools.fuzz import SAMPLES

OLD = record_from_bytes((SAMPLES / "record.json").read_bytes())


def daily_game(day, seconds):
    ready = prepared(Request(Daily(day)))
    game = Game(ready.setup)
    for move in ready.line:
        game.tick(seconds)
        if not game.is_over:
            game.act(Match(*move))
    return game


def standings_of(*games):
    records = (results.record_of(game, "", OLD.finished) for game in games)
    return Standings(record.changed(serial=n) for n, record in enumerate(records, 1))


@pytest.mark.parametrize(("first_pace", "ranked"), [(5, 1), (60, 0)])
def test_only_the_first_attempt_at_a_daily_board_ranks(first_pace, ranked):
    standings = standings_of(daily_game(TODAY, first_pace), daily_game(TODAY, 1))
    assert results.ranking(standings, standings.games[0].category) == standings.games[:ranked]
    assert daily.streak(Progress(standings, TODAY)) == 1


def test_a_past_day_can_be_won_but_mends_no_streak():
    standings = standings_of(daily_game(TODAY - datetime.timedelta(1), 2), daily_game(TODAY, 2))
    assert (len(standings.wins), daily.streak(Progress(standings, TODAY))) == (2, 1)


def test_the_result_to_share_is_short_and_shows_the_pace():
    game = game_on(row_of_pairs(20), Daily.usual_terms, mode=Daily(TODAY))
    take(take(game, range(10), 7.5), range(10, 20), 1)
    assert share_text(game, 4, True).splitlines() == [
        "Lianliankan · Daily 2026-03-14",
        f"★★★ 1:25 · {game.score} points · streak 4",
        "▁▁▁▁▁▇▇▇▇▇",
    ]


def test_records_from_before_there_were_achievements_count_towards_them():
    def level(number):
        return OLD.changed(category=Category(mode="levels", number=number), stars=3)

    quick = OLD.changed(pairs=80, clock_ms=160_000, aids=0)
    standings = Standings([quick, *map(level, range(1, 13))])
    names = {one.name for one in achievements.earned(standings)}
    assert names == {"First link", "On my own", "Quick eye", "On a roll", "Out of the garden"}
    assert [one.stars > 36 for one in achievements.locked(standings)] == [True] * 8


def test_nothing_that_a_player_already_had_is_locked_and_nothing_is_earned_for_free():
    locked = {(one.setting, one.value) for one in achievements.locked(Standings(()))}
    had = {("tile_set", name) for name in ("cute", "mahjong", "contrast")}
    had |= {("background", name) for name in ("garden", "sunset", "lanterns", "bamboo")}
    assert len(locked) == 12 and locked.isdisjoint(had)
    assert achievements.earned(Standings(())) == [] and len(achievements.ACHIEVEMENTS) >= 25


def played_at_random(board, rng, slow_over=None):
    game, found = game_on(board, Practice.usual_terms), []
    while moves := game.board.moves():
        move = rng.choice(moves)
        found.append(traits_of(game.board.path(*move), game.board.position()))
        game.tick(rng.uniform(1, 3) * (2 if slow_over in found[-1] else 1))
        game.act(Match(*move))
    return game, found


@pytest.mark.parametrize("trait", Trait)
def test_a_player_s_weak_spot_is_found_and_practice_boards_are_rich_in_it(trait):
    rng, usual, rich, studied = Random(1), [], [], []
    for seed in range(6):
        board = deal(Recipe(rows=6, columns=12, kinds=18, seed=seed)).board
        game, found = played_at_random(board, rng, slow_over=trait)
        studied.append(finish(habits.studying(game)))
        usual += found
        game, found = played_at_random(prepared(Request(Practice(trait)), seed).setup.board, rng)
        assert game.status is Status.WON
        rich += found
    assert habits.weak_spot(habits.times_to_see(studied)) is trait
    shares = [sum(trait in one for one in found) / len(found) for found in (usual, rich)]
    assert shares[1] > 1.5 * shares[0] and shares[1] > 0.45


def test_mistakes_are_counted_and_a_hinted_pair_is_not_timed():
    game = take(game_on(row_of_pairs(5)), [0, 1], 2)
    game.act(Undo())
    game.act(TakeHint())
    game.misses = 2
    found = finish(habits.studying(take(game, [1, 2], 3)))
    assert (found.mistakes, [one.seconds for one in found.sightings]) == (3, [3])


def times_of(typical, count, rng):
    sightings = [
        habits.Sighting(seconds * rng.lognormvariate(0, 0.5), {trait} - {None})
        for trait, seconds in zip((None, *Trait), typical, strict=True)
        for _ in range(count)
    ]
    return habits.times_to_see([habits.Habits(0, 0, sightings)])


@pytest.mark.parametrize("count", [12, 100, 1_000])
def test_no_weak_spot_is_named_on_a_difference_that_is_noise(count):
    rng = Random(1)
    named = [habits.weak_spot(times_of((2, 2.8, 2.7, 2.7), count, rng)) for _ in range(20)]
    assert named == [None] * 20
