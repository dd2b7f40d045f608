"""Sending a win to a friend, and racing one."""

from arcade import key

from game.play.game import Status
from game.storage.challenges import read_challenge
from game.storage.save_format import game_to_bytes
from game.storage.saves import playable_game
from tools.fuzz import SAMPLES


def test_a_win_is_sent_as_text_or_file_and_raced(driver, deal_file, home):
    board = deal_file("1 1\n2 2").game.board
    driver.clear_board(seconds_per_pair=1)
    driver.app.menu()
    driver.choose("Play together", "A challenge", "Save as a file", "Close")
    (file,) = (home / "challenges").iterdir()
    driver.window.copy("something else")
    driver.choose("Paste and race")
    assert "no challenge" in driver.window.messages.remark
    driver.choose("Copy as text")
    assert driver.window.pasted() == file.read_text().strip()
    driver.press("Paste and race")
    driver.think()
    assert driver.play.game.setup.board == board and "Your friend" in driver.texts()
    driver.wait(6)
    assert driver.play.game.status is Status.OUT_OF_TIME


def test_a_dropped_challenge_starts_a_race_that_can_be_saved_and_won(driver):
    driver.send("on_file_drop", 1, 1, [str(SAMPLES / "challenge.llk")])
    driver.think()
    driver.wait(1)
    game = driver.play.game
    assert "小明 cleared this board in 0:12" in driver.window.messages.notices[0]
    assert playable_game(game_to_bytes(game)).setup == game.setup
    driver.look_first()
    driver.clear_board()
    assert "You won the race!" in driver.texts()
    assert "Ahead by" in driver.texts()
    driver.choose("Send it back")
    assert read_challenge(driver.window.pasted(9_999)).ms == game.clock_ms


def test_a_challenge_pasted_on_the_menu_starts_its_race(driver):
    driver.window.copy("Beat this! " + (SAMPLES / "challenge.llk").read_text())
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    driver.think()
    assert driver.play.game.setup.rival
