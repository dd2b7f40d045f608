"""A board under the mouse and the keyboard, in the real window."""

import arcade
import pytest
from arcade import key
from PIL import ImageChops

from game.ai import solve
from game.engine import SHIFTS, Recipe, Rules
from game.modes import Basic, Puzzle
from game.modes.starting import Request
from game.play.actions import Match
from game.play.game import Status
from game.play.mode_rules import ModeRules
from game.ui.board.particles import Particle, Particles

CROSSED = "1 2 3 3\n2 1 . 4\n5 5 . 4"


def test_the_click_rules(driver, deal_file):
    play = deal_file(CROSSED)
    for cell, selected in [
        ((1, 1), (1, 1)),
        ((1, 1), None),
        ((1, 1), (1, 1)),
        ((1, 2), (1, 2)),
        ((2, 3), None),
    ]:
        driver.click(cell)
        driver.frame(0.7, draw=False)  # Too slow for a double click.
        assert play.session.selected == selected
    assert play.game.actions == []


def test_a_refused_pair_flashes_red_and_says_why(driver, deal_file):
    play = deal_file(CROSSED)
    driver.match(((1, 1), (2, 2)))
    driver.frame()
    red, green, _, _ = play.scene.tiles[1, 1].color
    assert red - green > 100
    assert play.scene.marks.crosses in ([(1, 2)], [(2, 1)])
    assert any("at most two turns" in text for text in driver.texts())
    driver.wait(2)
    assert play.scene.tiles[1, 1].color == (255, 255, 255, 255)
    assert play.scene.marks.crosses, "they wait for the reader, as the words do"
    driver.click((1, 3))
    assert not play.scene.marks.crosses


@pytest.mark.parametrize("shift", SHIFTS)
def test_no_click_is_lost_or_doubled_while_tiles_move(driver, shift):
    play = driver.start(
        Request(recipe=Recipe(rows=4, columns=6, kinds=6, rules=Rules(shift=shift)))
    )
    line = solve(play.game.board).line
    for move in line:
        driver.match(move)
        driver.frame(draw=False)
    assert [action for _, action in play.game.actions] == [Match(*move) for move in line]
    assert play.game.status is Status.WON


def test_a_triple_click_removes_one_pair(driver, deal_file):
    play = deal_file("1 1 1 1")
    for cell in [(1, 1)] * 3 + [(1, 2)] * 3:
        driver.click(cell)
    assert (play.game.pairs_removed, play.session.selected) == (1, None)


def test_a_click_shows_in_the_next_frame(driver, deal_file):
    play = deal_file(CROSSED)
    before, frames = driver.window.picture(), driver.window.frames_drawn
    driver.click((1, 1))
    driver.frame(0.001)
    assert driver.window.frames_drawn == frames + 1
    left, top, right, bottom = ImageChops.difference(before, driver.window.picture()).getbbox()
    x, y = play.scene.layout.centre((1, 1))
    assert left < x < right and top < driver.window.height - y < bottom


@pytest.mark.parametrize("size", [(640, 400), (1000, 640), (420, 660)])
def test_a_link_around_the_outside_is_drawn_inside_the_window(driver, deal_file, size):
    driver.resize(*size)
    play = deal_file("\n".join(f"{kind} " + "9 " * 28 + str(kind) for kind in (1, 2)))
    driver.match(((1, 1), (1, 30)))
    driver.wait(0.2)
    x, y = play.scene.layout.centre((0, 15))
    red, green, _ = driver.window.picture().getpixel((int(x), int(size[1] - y)))
    assert red > 235 and green > 175
    for corner in ((0, 0), (3, 31)):
        assert driver.window.rect.point_in_rect(play.scene.layout.centre(corner))


def test_a_match_bursts_unless_motion_is_reduced(driver, deal_file):
    play = deal_file("shift: left\n1 1 2 2 3 3")
    driver.match(((1, 1), (1, 2)))
    driver.frame(0.12)
    assert len(play.scene.effects) > 20
    assert play.scene.tiles[1, 1].position != play.scene.layout.centre((1, 1))
    driver.wait(2)
    driver.window.change_settings(reduced_motion=True)
    driver.match(((1, 1), (1, 2)))
    driver.frame()
    assert len(play.scene.effects) == 1  # The link, standing still.
    assert play.scene.tiles[1, 1].position == play.scene.layout.centre((1, 1))


def test_a_particle_is_drawn_along_its_way_in_its_colour(driver):
    particles = Particles()
    particles.add(Particle("dot", (255, 0, 255), 60, 0, (100, 300), 400, seconds=1))
    particles.update(0.5)
    driver.window.on_draw()
    particles.draw()
    assert arcade.get_pixel(450, 276) == (255, 0, 255)
    particles.update(0.5)
    assert not particles


def test_the_cursor_starts_top_left_and_stays_on_the_board(driver, deal_file):
    play = deal_file("1 2\n1 2")
    driver.keys(key.SPACE, key.UP, key.LEFT, key.DOWN, key.DOWN, key.ENTER)
    assert play.game.board.grid == ((0, 2), (0, 2))


def test_a_right_click_lights_the_twins(driver, deal_file):
    play = deal_file(CROSSED)
    driver.click((1, 2), arcade.MOUSE_BUTTON_RIGHT)
    assert play.scene.marks.frames["twins"] == ((1, 2), (2, 1))
    assert play.session.selected is None


def test_a_dead_end_reshuffles_by_itself_and_says_so(driver, deal_file):
    play = deal_file("1 2 3\n2 1 3")
    driver.match(((1, 3), (2, 3)))
    driver.think()
    assert play.game.board.moves() and play.game.pairs_left == 2
    assert "No moves left, so the tiles were reshuffled." in driver.texts()


def test_the_auto_hint_glows_after_its_delay_and_can_be_turned_off(driver, deal_file):
    driver.window.change_settings(auto_hint="show")
    play = deal_file("1 1 2 2")
    driver.think()
    driver.wait(8)
    assert not play.scene.marks.frames.get("hint")
    driver.wait(2)
    assert play.scene.marks.frames["hint"] in play.game.board.moves()
    driver.window.change_settings(auto_hint_seconds=0)
    driver.match(((1, 1), (1, 2)))
    driver.wait(30, step=1)
    assert not play.scene.marks.frames.get("hint")


def test_a_hint_while_tiles_fall_is_for_the_board_as_it_now_stands(driver):
    play = driver.start(
        Request(recipe=Recipe(rows=6, columns=6, kinds=9, rules=Rules(shift="down")))
    )
    driver.keys(key.H)
    driver.match(solve(play.game.board).line[0])
    assert not play.scene.marks.frames.get("hint")
    driver.keys(key.H)
    driver.until(lambda: play.session.hint, step=0.001)
    assert play.scene.marks.frames["hint"] in play.game.board.moves()
    assert any(text.startswith("Go ahead, this one is safe.") for text in driver.texts())


def test_hint_and_shuffle_held_down_cost_one_each(driver):
    play = driver.start(Request(Basic()))
    for symbol in (key.H, key.S):
        for _ in range(8):
            driver.keys(symbol)
            driver.think()
            driver.frame(0.03, draw=False)
    assert (play.game.hints_left, play.game.shuffles_left) == (2, 2)


def test_undo_redo_and_restart(driver, deal_file):
    play = deal_file("1 1 2 2")
    driver.match(((1, 1), (1, 2)))
    driver.press("Undo")
    assert (len(play.scene.tiles), play.game.score) == (4, 0)
    driver.press("Redo")
    assert (len(play.scene.tiles), play.game.score) == (2, 10)
    driver.press("Restart")
    driver.keys(key.ENTER)
    assert driver.play.game.board.grid == ((1, 1, 2, 2),)


def test_the_outlook_sees_a_loss_and_one_key_rewinds(driver):
    play = driver.start(Request(Puzzle(1)))
    driver.keys(key.O)
    for move in solve(play.game.board, "greedy").line:
        board = play.game.board
        driver.match(move)
        driver.think()
        if "Rewind" in driver.texts():
            break
        assert "Winnable" in driver.texts()
    driver.keys(key.B)
    driver.think()
    assert play.game.board == board
    assert "Winnable" in driver.texts() and play.game.aids_used == 1


@pytest.mark.parametrize(("late", "status"), [(0.99, Status.WON), (1.01, Status.OUT_OF_TIME)])
def test_time_running_out_on_the_last_pair(driver, deal_file, late, status):
    play = deal_file("1 1", terms=ModeRules(limit_ms=2_000))
    driver.click((1, 1))
    driver.frame(late)
    driver.click((1, 2))
    driver.wait(1)
    assert play.game.status is status
    assert ("Board cleared!" if status is Status.WON else "Time is up") in driver.texts()


def test_a_stuck_player_is_offered_a_hint_and_given_none(driver, deal_file):
    play = deal_file("1 1 2 2")
    driver.think()
    driver.wait(12)
    assert "Click the Hint button" in driver.window.messages.remark and play.aids.offers_hint
    assert not play.scene.marks.frames.get("hint") and play.game.aids_used == 0
