"""A slow player always has a way on."""

from itertools import islice

from arcade import key

from game.modes import Campaign, Daily, Marathon, Progress, Race, daily
from game.modes.starting import Request
from game.play.mode_rules import Pace
from game.progress.results import ranking, star_conditions
from tools.window import slow_player
from tools.window.driver import TODAY
from tools.window.tour import play_some


def standings(driver):
    return driver.app.profile.records.standings()


def time_out(driver):
    driver.play.game.tick(1e6)
    driver.until(lambda: driver.play.result, step=0.5)


def test_the_first_offer_is_to_carry_on_for_one_star_which_opens_the_next_level(driver):
    first, second = islice(slow_player.winning(driver), 2)
    assert (first.is_clock_off, second.is_clock_off, second.clock_ms > 150_000) == (0, 1, 1)
    now = standings(driver)
    assert [(game.won, game.stars) for game in now.games] == [(True, 3), (True, 1)]
    assert Campaign.next_number(now) == 3 and ranking(now, now.games[1].category) == []


def test_the_pace_that_is_offered_is_enough_and_is_kept(driver):
    driver.start(Request(Campaign(2)))
    game = slow_player.win_level(driver, prefers_pace=True)
    assert (game.terms.pace, game.is_clock_off) == (Pace.GENTLE, False)
    assert driver.window.settings.pace is Pace.GENTLE and sum(star_conditions(game)) >= 2
    driver.choose("Next level")
    assert driver.play.game.terms.pace is Pace.GENTLE


def test_a_combo_level_says_what_it_needs_after_five_slow_pairs_and_follows_the_pace(driver):
    slow = driver.start(Request(Campaign(16))).game
    game = slow_player.win_level(driver, prefers_pace=True)
    assert (slow.pairs_removed, slow.goal.done) == (5, 1)
    assert slow.goal.sentence == "Make 15 pairs in a row, each within 4 s of the last."
    assert (game.terms.pace, game.pairs_removed, game.goal.seconds) == (Pace.UNHURRIED, 15, 16)


def test_a_locked_level_says_what_opens_it_and_one_lost_three_times_may_be_passed_by(driver):
    driver.choose("Levels", "3")
    assert any("once you have won level 2" in text for text in driver.texts())
    driver.start(Request(Campaign(2)))
    for attempt in 1, 2, 3:
        play_some(driver, attempt)
        time_out(driver)
        assert ("Pass this level by" in driver.texts()) == (attempt == 3)
        driver.choose("Pass this level by" if attempt == 3 else "Retry")
    assert driver.play.game.setup.mode == Campaign(3)
    assert Campaign.opened(standings(driver)) == {1, 3}


def test_the_daily_can_be_played_without_the_clock_and_keeps_the_streak(driver):
    driver.choose("Daily", "No clock, for one star")
    assert (driver.play.game.setup.mode, driver.play.game.ms_left) == (Daily(TODAY), None)
    driver.play.game.tick(1e4)
    driver.clear_board()
    assert daily.streak(Progress(standings(driver), TODAY)) == 1
    driver.choose("Replay")
    driver.keys(key.END)
    assert driver.app.screen.playback.game.is_clock_off


def test_a_race_and_a_run_offer_a_slower_pace_and_the_rival_follows_it(driver):
    driver.start(Request(Marathon()))
    time_out(driver)
    assert "Carry on without the clock" not in driver.texts()
    driver.choose("Try again at an unhurried pace")
    assert (driver.play.game.setup.mode, driver.play.game.limit_ms) == (Marathon(1), 520_000)
    play = driver.start(Request(Race(5)))
    driver.wait(20, step=2)
    assert play.rival.game.pairs_removed and play.rival.game.clock_ms == play.game.clock_ms // 4
