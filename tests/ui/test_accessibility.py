"""For older eyes and hands, and for players who need other keys or more time to read."""

import pytest
from arcade import key

from game.modes import Basic, Campaign, Relaxed
from game.modes.starting import Request
from game.ui.kit import theme
from game.ui.kit.keys import KeyMap
from tools.window import legibility
from tools.window.driver import Driver

BOARD = "1 2 2 1\n3 4 4 3"


def test_three_board_sizes_have_ever_larger_tiles_and_the_last_choice_is_the_default(driver):
    driver.resize(1187, 668)
    widths = []
    for size in "Large board", "Medium board", "Small board":
        driver.app.menu()
        driver.choose("Relaxed", size)
        widths.append(driver.play.scene.layout.tile_width)
    assert widths[0] >= 44 and widths[1] >= 55 and widths[2] >= 70
    driver.app.menu()
    driver.choose("Basic")
    driver.keys(key.ENTER)
    driver.think()
    game = driver.play.game
    assert (game.setup.mode, game.board.rows, game.terms.limit_ms) == (Basic(), 6, 300_000)


def test_a_double_click_picks_and_a_later_click_or_the_background_lets_go(driver, deal_file):
    session = deal_file(BOARD).session
    driver.click((1, 1))
    driver.frame(0.45)
    driver.click((1, 1))
    assert session.selected == (1, 1)
    driver.frame(0.3)
    driver.click((1, 1))
    assert session.selected is None
    driver.match(((1, 2), (1, 3)))
    for let_go in lambda: driver.click((1, 2)), lambda: driver.click_at(130, 60):
        driver.click((1, 1))
        let_go()
        assert session.selected is None


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("is_asked_for", [False, True])
def test_a_hint_dims_the_rest_and_draws_its_line_until_the_player_acts(
    driver, deal_file, is_asked_for, reduced_motion
):
    driver.window.change_settings(auto_hint="show", reduced_motion=reduced_motion)
    play = deal_file(BOARD)
    if is_asked_for:
        driver.keys(key.H)
    driver.until(lambda: play.session.hint, step=2)
    driver.wait(60, step=2)
    marks, (first, _) = play.scene.marks, play.session.hint.move
    assert marks.shade == 1 and marks.paths and driver.window.messages.remark
    assert not play.scene.update(0.1), "a hint that waits should not keep the window busy"
    driver.click(first)
    driver.frame(1)
    assert marks.shade == 1
    driver.click(next(cell for cell in play.game.board.tiles if not marks.is_spotlit(cell)))
    driver.frame(1)
    assert marks.shade == 0 and marks.paths


def test_a_hint_takes_no_more_points_than_the_player_has(driver):
    game = driver.start(Request(Relaxed())).game
    for score_after_hint in 0, 0:
        driver.keys(key.H)
        driver.until(lambda: driver.play.session.hint)
        assert game.score == score_after_hint
        driver.match(driver.play.session.hint.move)
        assert game.score == 10


def test_a_message_waits_for_the_reader(driver):
    window = driver.window
    driver.choose("Help")
    window.say("A remark")
    window.messages.notices.append("A notice")
    driver.click_at(5, 300)
    driver.wait(60, step=2)
    assert {"A remark", "A notice"} <= set(driver.texts())
    driver.click_at(5, 300)
    assert not {"A remark", "A notice"} & set(driver.texts())


def test_a_changed_key_works_is_shown_and_is_kept(driver, home):
    driver.choose("Settings", "Keys", "Hint")
    driver.keys(key.F12)
    assert "cannot be used" in driver.window.messages.remark
    driver.keys(key.J)
    driver.choose("Cursor right")
    driver.keys(key.S)

    driver = Driver(driver.window, home)
    driver.choose("Help", "Keys")
    assert {"J", "← ↑ S ↓"} <= set(driver.texts()) and "H" not in driver.texts()
    play = driver.start(Request(Relaxed()))
    assert {"J", "→"} <= set(driver.texts())
    driver.keys(key.H, key.S)
    assert (play.game.hints_used, play.cursor) == (0, (1, 2))
    driver.until(lambda: play.aids.offers_hint, step=2)
    assert driver.window.messages.remark.startswith("Stuck? Press J for a hint.")
    driver.keys(key.J)
    driver.until(lambda: play.session.hint)

    driver.keys(key.ESCAPE, key.DOWN, key.RIGHT)
    assert driver.window.input.focused.name == "New board", "the real arrows work in menus"
    driver.choose("Settings", "Keys", "Usual keys")
    assert driver.window.settings.keys == ""


def test_a_key_with_a_long_name_can_be_read_on_its_button(driver):
    driver.window.change_settings(keys="H=NUM_1 NUM_1=H S=SPACE SPACE=S")
    driver.start(Request(Relaxed()))
    assert {"Num1", "Space"} <= set(driver.texts()) and legibility.faults(driver.window) == []


def test_keys_only_ever_trade_places():
    keys = KeyMap()
    for default, pressed in ("H", key.S), ("S", key.J), ("SPACE", key.S), ("H", key.H):
        keys = KeyMap(keys.swapped(default, keys.default_of(pressed)))
    assert [keys.label(default) for default in ("H", "S", "SPACE")] == ["H", "J", "S"]
    pressed = key.H, key.S, key.J, key.SPACE
    assert sorted(map(keys.default_of, pressed)) == sorted(pressed)


def test_chosen_tiles_hold_in_the_levels_only_if_the_player_wishes(driver):
    driver.window.change_settings(tile_set="mahjong")
    play = driver.start(Request(Campaign(1)))
    assert play.look.tile_set == "garden"
    driver.keys(key.P)
    driver.choose("Settings", "Tiles in levels")
    assert (play.look.tile_set, play.look.scenery) == ("mahjong", "garden")


def test_the_largest_text_is_much_larger(driver):
    driver.choose("Settings")
    heights = []
    for _ in range(3):
        heights.append(next(t.box.height for t in driver.window.ui.texts if t.text == "Language"))
        driver.choose("Text size")
    assert heights[0] * 1.1 < heights[1] < heights[2] and heights[2] > 1.3 * heights[0]


def test_the_check_of_legibility_sees_faults(driver, monkeypatch):
    def paint(ui):
        strip = ui.box.middle(200, 30)
        ui.text("On the scenery", strip.moved(0, -300), colour=theme.SKY)
        ui.plate(ui.box.middle(400, 200), theme.PANEL)
        ui.text("Pale, and so darkened", strip.moved(0, -60), colour=theme.SAND)
        ui.text("One", strip)
        ui.text("Two", strip)
        ui.text("Far too long " * 9, strip.moved(0, 60))

    monkeypatch.setattr(driver.app.screen, "paint", paint)
    found = "\n".join(legibility.faults(driver.window))
    assert "'On the scenery' has a contrast" in found and "'One' overlaps 'Two'" in found
    assert "…' is cut" in found and "Pale" not in found


def test_stars_arrive_one_by_one_and_the_next_level_is_one_press_away(driver):
    play = driver.start(Request(Campaign(1)))
    while not play.game.is_over:
        driver.match(play.game.board.moves()[0])
    driver.until(lambda: play.result)
    counts = []
    for _ in range(15):
        counts.append(len(play.result.stars.landed))
        driver.frame(0.1, draw=False)
    assert counts == sorted(counts) and set(counts) == {0, 1, 2, 3}
    driver.wait(2, step=1)
    assert {"First link", "2 more stars for", "Jade links"} <= set(driver.texts())
    driver.keys(key.ENTER)
    driver.think()
    assert driver.play.game.setup.mode.number == 2
