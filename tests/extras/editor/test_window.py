"""My levels and the editor, through the window."""

import errno
from unittest import mock

import arcade
import pytest
from arcade import key

from game.extra_table import Service, is_offered
from game.extras.editor.design import STARTER, Design
from game.extras.editor.level_packs import pack_from_bytes, pack_to_bytes, pack_to_text
from game.extras.editor.level_rating import rating
from game.extras.editor.own_levels import OwnLevels
from game.extras.editor.screens.editor import Editor
from game.extras.editor.screens.my_levels import MyLevels
from game.modes import OwnLevel
from game.progress import results
from game.storage import data_folder
from tools.window.driver import Driver
from tools.window.extras.editor import drag

SMALL = Design(name="小 {0}", cells=("7 o o 7",), kinds=1, seconds=0)


@pytest.fixture(scope="module", autouse=True)
def shared_ratings():
    """Most tests begin with the same level, whose games need be played only once."""
    ratings = {}

    def rating_once(design):
        if design not in ratings:
            ratings[design] = yield from rating(design)
        yield
        return ratings[design]

    with mock.patch("game.extras.editor.screens.level_check.rating", rating_once):
        yield


@pytest.fixture
def editor(driver):
    driver.choose("More games", "My levels", "New level")
    return driver.on(Editor)


def test_a_drag_is_painted_judged_and_saved_at_once(driver, editor, home):
    drag(driver, (1, 1), (1, 3))
    driver.think()
    assert editor.draft.design.cells[0].startswith("o o o .")
    assert "It cannot be won" in driver.texts()
    drag(driver, (1, 3), button=arcade.MOUSE_BUTTON_RIGHT)
    assert "It cannot be won" not in driver.texts()
    driver.think()
    driver.choose("Use this time")
    assert editor.draft.design.seconds == editor.level_check.rating.fair_seconds
    driver.app.profile.data.flush()
    assert pack_from_bytes((home / editor.file.name).read_bytes()) == (editor.draft.design,)


def test_a_level_that_was_only_looked_at_is_not_kept(driver, editor):
    driver.keys(key.ESCAPE)
    assert driver.on(MyLevels).levels == {}


def test_the_keyboard_is_enough(driver, editor):
    driver.keys(key.KEY_2, key.E, key.SPACE, key.KEY_4, key.RIGHT)
    driver.keys(key.RIGHT, key.RIGHT, modifiers=key.MOD_SHIFT)
    driver.keys(key.DELETE)
    assert editor.draft.design.cells[0].startswith("2 X X . .")
    while (driver.window.input.focused or [None, None])[1] != "Rows":
        driver.keys(key.TAB)
    driver.keys(key.LEFT, key.ESCAPE, key.DOWN)
    assert (editor.draft.design.size, editor.cursor) == ((7, 12), (2, 4))
    driver.keys(*[key.Z] * 4, modifiers=key.MOD_CTRL)
    assert editor.draft.design == STARTER


def test_rules_reach_a_trial_which_leaves_no_record(driver, editor):
    driver.choose("Rules, goal and time", "Goal", "Time limit", "Hints", "Done", "Try it (T)")
    terms = driver.play.game.terms
    assert (terms.caged_kinds, terms.limit_ms, terms.hints) == (2, 15_000, 4)
    driver.keys(key.P)
    driver.choose("Editor", "Try it (T)")
    driver.clear_board()
    driver.press("Editor")
    assert driver.app.screen is editor
    assert not editor.progress().standings.games and not driver.app.profile.saves.latest


def test_a_level_with_a_spare_tile_is_offered_no_shuffles(driver, editor):
    driver.choose("Rules, goal and time", "Goal")
    assert {"At a dead end", "Shuffles"} <= set(driver.texts())
    driver.press("Done")
    drag(driver, (1, 1))
    driver.press("Rules, goal and time")
    assert not {"At a dead end", "Shuffles"} & set(driver.texts())


def test_a_pasted_level_is_played_resumed_and_ranked(driver, window, home):
    window.copy(f"look: {pack_to_text([SMALL])}")
    driver.choose("More games", "My levels", "Paste", "Start")
    board = driver.play.game.board
    assert board.grid == ((7, 1, 1, 7),)
    assert driver.play.scene._faces == {1: 0, 7: 6}
    driver.match(((1, 2), (1, 3)))
    driver = Driver(window, home)
    driver.choose("Continue")
    assert SMALL.name in driver.texts()
    driver.clear_board()
    driver.choose("My levels")
    (win,) = driver.on(MyLevels).progress().standings.wins
    assert (win.category.mode, win.category.level_name) == ("mine", SMALL.name)


def test_a_dropped_pack_is_listed_and_can_be_passed_on(driver, editor, tmp_path):
    drag(driver, (1, 1))
    (path := tmp_path / "关卡.LLKPACK").write_bytes(pack_to_bytes([SMALL, STARTER]))
    driver.send("on_file_drop", 0, 0, [str(path)])
    page = driver.on(MyLevels)
    assert list(page.levels.values()) == [SMALL, STARTER, editor.draft.design]
    driver.choose("Share", "Copy as text")
    assert pack_from_bytes(driver.window.pasted().encode()) == (SMALL,)
    driver.choose("Delete", "Delete")
    assert SMALL not in page.levels.values()
    driver.choose("Undo delete")
    assert page.levels[page.chosen] == SMALL


def edit(driver, design):
    OwnLevels(driver.app.profile.data).add(design)
    driver.choose("More games", "My levels", "Edit")
    return driver.on(Editor)


@pytest.mark.parametrize(
    ("reshuffles", "heading"), [(True, "It needs a shuffle"), (False, "It cannot be won")]
)
def test_a_jam_loses_only_a_level_without_shuffles(driver, reshuffles, heading):
    edit(driver, SMALL.changed(cells=("1 2", "2 1"), reshuffles=reshuffles))
    assert heading in driver.texts()
    assert "lock each other in" in " ".join(driver.texts())


def test_erasing_everything_and_leaving_keeps_the_level(driver):
    edit(driver, SMALL)
    driver.choose("Erase everything")
    driver.keys(key.ESCAPE)
    assert list(driver.on(MyLevels).levels.values()) == [SMALL]


def test_undo_reaches_back_past_a_quit(driver, window, home):
    edit(driver, SMALL)
    driver.choose("Erase everything")
    drag(driver, (1, 1))
    driver.keys(key.ESCAPE)
    driver = Driver(window, home)
    driver.choose("More games", "My levels", "Edit", "Undo", "Undo")
    assert driver.on(Editor).draft.design == SMALL


def full(path, data):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("way", ["escape", "quit", "quit from a trial"])
def test_a_level_that_the_disk_refuses_is_not_left_unasked(driver, editor, monkeypatch, way):
    quits = []
    monkeypatch.setattr(arcade, "exit", lambda: quits.append(True))
    monkeypatch.setattr(data_folder, "write_atomically", full)
    drag(driver, (1, 1), (1, 2))

    def leave():
        driver.keys(key.ESCAPE) if way == "escape" else driver.send("on_close")
        assert driver.app.screen is editor and "Not saved" in driver.texts() and not quits

    if "trial" in way:
        driver.choose("Try it (T)")
    leave()
    driver.choose("Copy as text")
    assert pack_from_bytes(driver.window.pasted().encode()) == (editor.draft.design,)
    leave()
    driver.choose("Leave anyway")
    assert driver.on(MyLevels) if way == "escape" else quits


def test_a_failing_disk_is_shown_and_tried_again(driver, editor, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(data_folder, "write_atomically", full)
        drag(driver, (1, 1))
        driver.app.profile.data.flush()
        assert any(text.startswith("Not saved") for text in driver.texts())
    driver.wait(4, step=0.5)
    driver.app.profile.data.flush()
    assert pack_from_bytes((home / editor.file.name).read_bytes()) == (editor.draft.design,)


def test_a_level_is_a_rooms_board(driver):
    if not is_offered(Service.HOST_ROOM):
        pytest.skip("this copy of the game has no rooms")
    from tools.window.extras.rooms import room_of

    OwnLevels(driver.app.profile.data).add(SMALL)
    driver.choose("More games", "My levels", "Open a room")
    assert SMALL.name in driver.texts() and room_of(driver).options.level.key == SMALL
    driver.choose("Board")
    assert room_of(driver).options.level is None
    driver.press("Board", along=0.1)
    driver.choose("Start")
    driver.until(lambda: room_of(driver).contest)
    assert room_of(driver).contest.dealt.board.grid == ((7, 1, 1, 7),)


def test_a_level_pasted_on_the_menu_is_listed(driver):
    driver.window.copy(pack_to_text([SMALL]))
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    assert list(driver.on(MyLevels).levels.values()) == [SMALL]


def test_a_renamed_level_keeps_its_unfinished_game_and_its_ranking(driver):
    def rename(name):
        driver.choose("Edit")
        driver.on(Editor)._rename(name)
        driver.keys(key.ESCAPE)

    OwnLevels(driver.app.profile.data).add(SMALL)
    driver.choose("More games", "My levels", "Start")
    driver.match(((1, 2), (1, 3)))
    driver.app.back()
    rename("second")
    driver.choose("Start")
    assert driver.play.game.pairs_removed == 1
    driver.clear_board()
    driver.choose("My levels")
    rename("third")
    driver.choose("Start")
    driver.clear_board()
    [(category, wins)] = results.rankings(driver.play.progress().standings, OwnLevel).items()
    assert (category.level_name, len(wins)) == ("third", 2)
