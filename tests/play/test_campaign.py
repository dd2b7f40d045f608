import datetime
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from game.ai import Verdict, solve
from game.engine import SHIFTS, parse_board
from game.engine.specials import SPECIALS
from game.modes import Campaign, Progress, levels
from game.modes.chapters import CHAPTERS, levels_of
from game.modes.starting import Request, another_like, next_steps
from game.play.actions import Match, Undo
from game.play.game import Game, Status
from game.play.mode_rules import ModeRules
from game.play.records import Standings
from game.progress.results import category_of, listed_under, record_of
from game.storage.saves import read_game
from tests.play.games import TODAY, game_on, prepared, row_of_pairs, take
from tools.campaign.players import SEARCHERS, play
from tools.fuzz import SAMPLES

NUMBERS = range(1, levels.LEVEL_COUNT + 1)
OLD_WIN = record_of(
    read_game(SAMPLES / "save-levels.json"), "", datetime.datetime.now(datetime.UTC)
)


def old_wins(last):
    return [OLD_WIN.changed(category=OLD_WIN.category.changed(number=n + 1)) for n in range(last)]


@pytest.mark.parametrize("number", NUMBERS)
def test_the_dealer_s_line_reaches_every_level_s_goal(number):
    for seed in 101, 102:
        ready = prepared(Request(Campaign(number)), seed)
        game, level = Game(ready.setup), levels.level(number)
        assert not game.is_over and len(game.board.kind_counts) <= 24
        assert set(level.recipe.specials) <= {one.name for one in game.board.specials.values()}
        for move in ready.line:
            if not game.is_over:
                game.tick(1)
                game.act(Match(*move))
        assert game.status is Status.WON
        assert not (level.break_crates and game.board.crates)


@pytest.mark.parametrize("number", NUMBERS[1::10])
def test_an_expert_meets_the_limit(number):
    games = [Game(prepared(Request(Campaign(number)), seed).setup) for seed in range(3)]
    endings = {play(game, SEARCHERS["expert"], Random(1)).status for game in games}
    assert Status.WON in endings and Status.OUT_OF_TIME not in endings


def test_something_new_comes_at_least_every_third_level_and_each_has_a_lesson():
    seen, new = {frozenset()}, [0]
    for number in NUMBERS:
        level = levels.level(number)
        if level.lesson:
            assert solve(level.lesson.board).verdict is Verdict.SOLVED, number
            assert len(level.lesson.board.tiles) <= 16
            new += [number] * (level.features not in seen)
        else:
            assert level.features <= frozenset().union(*seen), number
        seen.add(level.features)
    assert max(b - a for a, b in pairwise(new)) <= 3 and new[-1] == NUMBERS[-1]
    assert frozenset().union(*seen) >= {*SHIFTS[1:], *SPECIALS, "cages", "break crates", "combo"}
    assert min(map(levels.first_with, SPECIALS)) <= 4


def test_time_tightens_from_chapter_to_chapter_down_to_three_or_four_seconds_a_pair():
    def allowed(number):
        game = Game(prepared(Request(Campaign(number))).setup)
        return (game.ms_left / game.pairs_left + game.terms.ms_per_pair) / 1000

    means = [mean(map(allowed, levels_of(chapter)[1::3])) for chapter in CHAPTERS]
    assert means == sorted(means, reverse=True) and means[0] > 6 and 3 <= means[-1] <= 4


def test_a_player_of_the_earlier_levels_keeps_their_place_and_is_taught_what_they_missed():
    progress = Progress(Standings(old_wins(6)), TODAY)
    assert Campaign().settled(progress) == Campaign(7)
    assert Campaign.stars(progress.standings) == dict.fromkeys(range(1, 7), OLD_WIN.stars)
    assert Campaign(9).introduction(progress, "").lessons == [levels.level(8).lesson]
    played = OLD_WIN.changed(category=category_of(prepared(Request(Campaign(8))).setup))
    assert Campaign(9).introduction(Progress(Standings([played]), TODAY), "").lessons == []


def test_an_earlier_level_stays_as_it_was_ranks_apart_and_leads_on_to_today_s():
    game = read_game(SAMPLES / "save-levels.json")
    assert game.setup.mode.long_title == "Level 7 (earlier version)"
    assert listed_under(OLD_WIN.category) is Campaign
    assert OLD_WIN.category != category_of(prepared(Request(Campaign(7))).setup)
    assert (another_like(game, 1).mode, next_steps(game)[0][1].mode) == (Campaign(7), Campaign(8))


def test_freeing_the_caged_animals_wins_with_tiles_left_and_a_buried_one_counts():
    game = game_on(parse_board("2>1 2 1 3 3"), ModeRules(caged_kinds=1, limit_ms=9_000))
    game.act(Match((1, 1), (1, 2)))
    assert (game.goal.done, game.goal.needed, game.is_over) == (0, 2, False)
    game.act(Match((1, 1), (1, 3)))
    assert (game.status, game.pairs_left, game.time_bonus) == (Status.WON, 1, 18)


def test_undo_puts_a_broken_crate_back_into_the_goal():
    game = game_on(parse_board("% 1 1 2 2 3 3 %"), ModeRules(break_crates=True))
    game.act(Match((1, 2), (1, 3)))
    assert game.goal.done == 1
    game.act(Undo())
    assert game.goal.done == 0


def test_a_combo_goal_is_won_by_pace_and_lost_once_it_is_out_of_reach():
    terms = ModeRules(combo_goal=4).rescored()
    assert take(game_on(row_of_pairs(4), terms), range(4), 3).status is Status.WON
    slow = take(game_on(row_of_pairs(5), terms), range(2), 5)
    assert slow.status is Status.PLAYING
    slow.tick(5)
    assert slow.status is Status.GOAL_MISSED
