"""The intro, the result, and the pages that a player comes back for, in the real window."""

import datetime

from arcade import key

from game.engine import Recipe
from game.modes import Basic, Campaign, Daily, Marathon, Practice
from game.modes.starting import Request
from game.play.game import Status
from game.ui.screens.choosing.level_map import LevelMap
from tools.window.driver import TODAY, Driver


def test_the_countdown_holds_the_clock_and_then_lets_it_run(driver):
    driver.choose("Basic", "Small board")
    assert "2" in driver.texts() and driver.play.game.clock_ms == 0
    driver.wait(2, step=0.1)
    assert 800 <= driver.play.game.clock_ms <= 1_000


def test_a_key_skips_the_countdown_and_spends_nothing_and_a_click_picks_at_once(driver):
    driver.choose("Basic", "Small board")
    driver.keys(key.S)
    driver.think()
    assert not driver.play.countdown.is_running and driver.play.game.actions == []
    driver.keys(key.R)
    assert driver.play.countdown.is_running
    driver.click((2, 2))
    assert not driver.play.countdown.is_running and driver.play.session.selected == (2, 2)


def test_a_selected_tile_keeps_its_colours(driver, deal_file):
    play = deal_file("1 1")
    driver.click((1, 1))
    driver.wait(0.3)
    assert play.scene.tiles[1, 1].color == (255, 255, 255, 255)


def test_a_lesson_plays_itself_before_a_level_and_not_again(driver):
    driver.app.start(Request(Campaign(8)))
    driver.think()
    play = driver.play
    driver.until(lambda: play.lesson.table.game.is_over)
    assert play.game.clock_ms == 0 and "Ice cannot be picked." in " ".join(driver.texts())
    driver.press("Got it")
    assert play.look.scenery == play.look.tile_set == "garden" and play.countdown.is_running
    driver.until(lambda: play.result, step=2)
    driver.choose("Review", "back", "New board")
    assert driver.play.lesson is None and driver.play.game.board != play.game.board


def test_a_set_piece_ends_its_chapter_and_the_last_the_game(driver):
    for number, title in (12, "Chapter complete!"), (72, "You reached the moon!"):
        driver.start(Request(Campaign(number)))
        driver.clear_board()
        assert title in driver.texts()
    driver.wait(3)
    assert {"Peach garden", "Moon palace", "0/36"} <= set(driver.texts())
    driver.keys(key.ENTER)
    assert driver.on(LevelMap).chapter.theme == "moon"


def test_the_result_says_by_how_much_a_record_fell(driver):
    request, scores = Request(Basic(), Recipe(rows=2, columns=4, kinds=2)), []
    for seconds in 2.5, 0.1:
        game = driver.start(request).game
        driver.clear_board(seconds)
        scores.append(game.score)
    assert f"New record, by {scores[1] - scores[0]} points!" in " ".join(driver.texts())


def test_a_marathon_offers_its_reward_again_after_a_quit(driver, home):
    driver.choose("More games", "Marathon")
    driver.clear_board()
    driver = Driver(driver.window, home)
    driver.choose("Continue")
    driver.choose("+1 life")
    assert (driver.play.game.setup.mode, driver.play.game.lives_left) == (Marathon(2), 4)
    driver.keys(key.R, key.R)
    assert driver.play.dialog is None


def test_a_past_day_is_played_from_the_calendar_and_its_result_copied(driver):
    day = TODAY - datetime.timedelta(2)
    driver.choose("Daily", str(day))
    assert driver.play.game.setup.mode == Daily(day, is_late=True)
    driver.clear_board()
    driver.choose("Copy the result")
    assert driver.window.get_clipboard_text().startswith(f"Lianliankan · Daily {day}\n★★★")


def test_stars_unlock_a_link_style_and_the_result_says_so(driver):
    driver.choose("Progress", "Unlocks", "Jade links")
    assert driver.window.settings.link_style == "gold"
    for number in 1, 2:
        driver.start(Request(Campaign(number)))
        driver.clear_board()
    assert {"Unlocked!", "Jade links"} <= set(driver.texts())
    driver.choose("Menu", "Progress", "Unlocks", "Jade links")
    assert driver.window.settings.link_style == "jade"


def test_one_button_on_the_progress_page_deals_a_practice_board(driver):
    driver.start(Request(Basic()))
    driver.clear_board()
    driver.choose("Menu", "Progress", "Practise")
    assert isinstance(driver.play.game.setup.mode, Practice)
    driver.clear_board()
    assert driver.play.game.status is Status.WON


def test_custom_offers_its_unfinished_game_after_another_mode(driver, deal_file):
    deal_file("1 1 2 2 3 3")
    driver.match(((1, 1), (1, 2)))
    driver.app.menu()
    driver.choose("Relaxed", "Small board")
    driver.app.menu()
    driver.choose("More games", "Custom", "Continue · 2 pairs left")
    assert driver.play.game.pairs_removed == 1


def test_a_daily_board_cannot_be_studied_at_leisure_after_continue(driver):
    driver.match(driver.start(Request(Daily())).game.board.moves()[0])
    driver.app.menu()
    driver.choose("Continue")
    game = driver.play.game
    before = game.clock_ms
    driver.wait(5)
    assert game.clock_ms == before
    driver.wait(10)
    assert 7_000 < game.clock_ms - before < 9_000


def test_a_marathons_result_counts_the_whole_run_as_its_record_does(driver):
    terms = Marathon.usual_terms.changed(banked_ms=600_000, banked_aids=7)
    driver.start(Request(Marathon(2), terms=terms))
    driver.clear_board()
    texts = driver.texts()
    assert texts[texts.index("Aids used") + 1] == "7"
    assert texts[texts.index("Time") + 1].startswith("10:")
