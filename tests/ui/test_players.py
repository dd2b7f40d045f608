"""The players' page, and whose game the menu offers."""

from arcade import key

from game.modes import Campaign, Race, rivals
from game.modes.starting import Request
from game.play.mode_rules import Pace
from game.storage.challenges import read_challenge
from game.ui.screens.choosing.challenges import Challenges
from game.ui.screens.choosing.menu import Menu
from tools.window.driver import Driver
from tools.window.tour import play_some


def add(driver, playing, name):
    driver.choose(playing)
    driver.type(name)
    driver.choose("Add a player")


def test_a_child_s_play_leaves_the_grandparent_s_place_language_and_pace(driver, home):
    driver.window.change_settings(player_name="奶奶", pace=Pace.GENTLE)
    driver.start(Request(Campaign(2)))
    play_some(driver, 2)
    driver.app.menu()
    add(driver, "奶奶", "Ming")
    assert {"Ming", "Play now"} <= set(driver.texts())
    driver.choose("中文", "Play now")
    assert (driver.play.game.setup.mode, driver.play.game.terms.pace) == (Campaign(1), "normal")

    driver = Driver(driver.window, home)
    assert {"Ming", "换人玩"} <= set(driver.texts())
    driver.choose("Ming", "奶奶")
    assert "Continue" in driver.texts()
    driver.choose("Continue")
    assert (driver.play.game.pairs_removed, driver.play.game.terms.pace) == (2, "gentle")


def test_removing_asks_first_and_can_be_undone(driver):
    driver.choose("Player 1", "Add a player")
    driver.on(Menu)
    driver.choose("Player 2", "Rename or remove Player 2", "Remove player")
    driver.keys(key.ESCAPE)
    assert driver.window.settings.player_name == "Player 2"
    driver.choose("Rename or remove Player 2", "Remove player", "Remove player")
    assert {"Removed: Player 2", "Playing · 0 stars"} <= set(driver.texts())
    driver.choose("Bring back", "Player 2")
    assert driver.window.settings.player_name == "Player 2"


def test_the_family_s_records_can_be_seen_and_raced(driver):
    driver.choose("Play now")
    driver.clear_board()
    driver.app.menu()
    add(driver, "Player 1", "Mei")
    driver.choose("Progress", "Records", "mode", "mode")
    assert "Player 1" not in driver.texts()
    driver.choose("Whole family")
    assert "Player 1" in driver.texts()
    driver.choose("Race it")
    assert driver.play.game.setup.mode == Race(rivals.FRIEND)


def test_a_challenge_carries_only_the_name_that_its_page_shows(driver, deal_file):
    driver.window.change_settings(player_name="Mei")
    deal_file("1 1")
    driver.clear_board()
    for name in "Mei", "":
        driver.app.profile.rename_player(driver.app.profile.player, name)
        driver.app.go([Challenges(driver.app)])
        assert ("Mei" in " ".join(driver.texts())) == bool(name)
        driver.choose("Copy as text")
        assert read_challenge(driver.window.pasted()).sender == name
