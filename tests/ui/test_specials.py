import arcade
import pytest
from arcade import key

from game.ai import solve
from game.engine import Recipe, Rules
from game.engine.specials import SPECIALS
from game.modes.starting import Request
from game.play.game import Status
from game.ui.screens.choosing.custom import CustomForm


def assert_drawn_as_it_is(play):
    scene, board = play.scene, play.game.board
    assert {cell: tile.kind for cell, tile in scene.tiles.items()} == board.tiles
    drawn = scene.tiles | scene.crates
    assert {cell: tile.special for cell, tile in drawn.items() if tile.special} == board.specials
    assert len(scene.sprites) == len(drawn)


@pytest.mark.parametrize("shift", ["none", "inward"])
def test_the_scene_follows_moves_undo_and_a_shuffle(driver, shift):
    rules, specials = Rules(shift=shift), tuple(SPECIALS)
    recipe = Recipe(rows=6, columns=8, kinds=9, rules=rules, specials=specials, special_amount=3)
    play = driver.start(Request(recipe=recipe))
    driver.keys(key.S)
    driver.think()
    for move in solve(play.game.board, nodes=10_000).line:
        assert_drawn_as_it_is(play)
        driver.match(move)
        if play.game.pairs_left % 3 == 1:
            for symbol in key.Z, key.Y:
                assert_drawn_as_it_is(play)
                driver.keys(symbol)
                driver.frame(draw=False)
    assert play.game.status is Status.WON


def test_a_face_down_tile_shows_only_while_picked(driver, deal_file):
    play = deal_file("1h 2h 1 2")
    first, second = play.scene.tiles[1, 1], play.scene.tiles[1, 2]
    back = first.texture
    assert second.texture is back
    for cell, lit in ((1, 1), ()), ((1, 3), ((1, 3),)):
        driver.click(cell, arcade.MOUSE_BUTTON_RIGHT)
        assert play.scene.marks.frames["twins"] == lit
    driver.click((1, 1))
    assert (first.texture, second.texture) == (play.scene.texture_of(1), back)
    driver.click((1, 2))
    assert (first.texture, second.texture) == (back, play.scene.texture_of(2))


def test_a_short_fuse_is_plain_to_see_without_motion_or_sound(driver, deal_file):
    driver.window.change_settings(reduced_motion=True, muted=True)
    play = deal_file("1 1 2 2 3b2 3 4i 4")
    driver.click((1, 7))
    driver.frame()
    assert "This tile is frozen: remove a tile beside it first." in driver.texts()
    driver.match(((1, 1), (1, 2)))
    driver.wait(1)
    assert play.scene.marks.frames["fuse"] == ((1, 5),)
    assert "Last chance: take the bomb with this pair!" in driver.texts()
    driver.match(((1, 3), (1, 4)))
    driver.wait(1.5)
    assert "The bomb went off" in driver.texts()


def test_custom_deals_the_chosen_ones(driver):
    driver.choose("More games", "Custom")
    for name in "Stacks", "Ice", "Bombs", "Bombs", "Special tiles":
        driver.press(name)
    recipe = driver.on(CustomForm).recipe
    assert (recipe.specials, recipe.special_amount) == (("ice", "stack"), 3)
    driver.choose("Start")
    assert {special.name for special in driver.play.game.board.specials.values()} == {
        "ice",
        "stack",
    }
