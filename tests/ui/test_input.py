"""Input goes where it was meant to go, and nowhere else."""

import pytest
from arcade import key

from game.modes import Basic
from game.modes.starting import Request
from game.ui.screen import Page
from game.ui.screens.choosing.menu import Menu


def centre_of(driver, name):
    driver.window.repaint()
    ui = driver.window.ui
    return ui.to_pixels(next(control.box for control in ui.controls if control.name == name)).center


@pytest.mark.parametrize(
    "held", ["MOD_CTRL", "MOD_COMMAND", "MOD_ALT", "MOD_OPTION", "MOD_WINDOWS"]
)
def test_a_shortcut_of_the_desktop_s_spends_nothing(driver, held):
    play = driver.start(Request(Basic()))
    symbols = key.S, key.H, key.O, key.R, key.W, key.M, key.P, key.SPACE, key.ENTER
    driver.keys(*symbols, modifiers=getattr(key, held))
    driver.think()
    assert driver.play is play and not play.paused and not driver.window.settings.muted
    assert (play.game.actions, play.session.selected) == ([], None)


def test_ctrl_z_and_ctrl_y_undo_and_redo(driver, deal_file):
    game = deal_file("1 1 2 2").game
    driver.match(((1, 1), (1, 2)))
    driver.keys(key.Z, modifiers=key.MOD_CTRL)
    assert game.pairs_removed == 0
    driver.keys(key.Y, modifiers=key.MOD_COMMAND | key.MOD_NUMLOCK)
    assert game.pairs_removed == 1


@pytest.mark.parametrize("by_key", [False, True])
def test_input_still_coming_after_the_last_pair_leaves_the_result_up(driver, deal_file, by_key):
    driver.window.change_settings(player_name="Mei")
    play = deal_file("1 1")
    driver.match(((1, 1), (1, 2)))
    driver.wait(1)
    retry = centre_of(driver, "Retry")

    def press():
        if by_key:
            driver.send("on_key_press", key.ENTER, 0)
        else:
            driver.click_at(*retry)

    for _ in range(5):
        press()
        driver.wait(0.3)
    assert driver.app.screen is play
    driver.wait(0.5)
    press()
    assert driver.app.screen is not play


def test_the_second_half_of_a_double_click_picks_no_tile(driver):
    driver.choose("Relaxed")
    driver.look_first()
    spot = centre_of(driver, "Medium board")
    driver.click_at(*spot)
    driver.think()
    driver.frame(0.1)
    assert driver.play.scene.layout.cell_at(*spot)
    driver.click_at(*spot)
    assert driver.play.session.selected is None
    driver.click((1, 1))
    assert driver.play.session.selected == (1, 1)


def test_a_double_enter_does_not_answer_the_question_that_it_raises(driver):
    driver.keys(key.TAB)
    while driver.window.input.focused.name != "Quit":
        driver.keys(key.TAB)
    for _ in range(2):
        driver.send("on_key_press", key.ENTER, 0)
        driver.send("on_key_release", key.ENTER, 0)
    assert driver.on(Menu).dialog


@pytest.mark.parametrize(
    "order", [("on_key_press", "on_text_motion"), ("on_text_motion", "on_key_press")]
)
def test_an_arrow_moves_once_for_a_press_and_once_for_each_repeat(driver, order):
    play = driver.start(Request(Basic()))
    for presses in (1, 2):
        for event in order:
            driver.send(event, key.RIGHT, *[0] * (event == "on_key_press"))
        assert play.cursor == (1, 3 * presses - 1)
        driver.send("on_text_motion", key.RIGHT)
        driver.send("on_text_motion", key.RIGHT)
        driver.send("on_key_release", key.RIGHT, 0)
    assert play.cursor == (1, 7)


def test_a_text_field_has_a_caret_a_selection_and_the_usual_keys(driver):
    driver.app.open(Page.PLAYERS)
    driver.press("A new player's name")

    def name():
        return driver.app.screen.new_name

    driver.type("小明ab")
    driver.keys(key.LEFT, key.LEFT, key.DELETE)
    driver.type("-")
    assert name() == "小明-b"
    driver.keys(key.HOME)
    driver.keys(key.RIGHT, key.RIGHT, modifiers=key.MOD_SHIFT)
    driver.keys(key.X, modifiers=key.MOD_CTRL)
    driver.keys(key.END)
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    assert name() == "-b小明"
    driver.press("A new player's name", along=0.03)
    driver.type("x" * 20)
    assert name() == "x" * 8 + "-b小明"
    driver.keys(key.A, modifiers=key.MOD_COMMAND)
    driver.type("Mei")
    assert name() == "Mei"
