import shutil
from dataclasses import replace

import arcade
import pytest
from arcade import key
from PIL import Image, ImageGrab

from game.ai import Verdict
from game.engine import Board, Rules
from game.engine.cells import WALL
from game.extras.screenshots.reader import read_picture
from game.extras.screenshots.reading import numbered
from game.extras.screenshots.screens.checking import CheckReading
from game.extras.screenshots.screens.solution import PictureSolution
from game.modes.starting import Request
from game.storage.tile_sets import keep_tile_set
from game.ui.screens.choosing.menu import Menu
from tools.benchmark.other_games import STYLES, random_board, renumbered, screenshot
from tools.window.driver import Driver

STYLE = replace(STYLES["colours only"], size=(4, 6), kinds=6)
BOARD = renumbered(random_board(STYLE, 1))
SHOT = screenshot(STYLE, BOARD)


@pytest.fixture
def drop(driver, tmp_path):
    def drop(picture):
        picture.save(tmp_path / "截图.png")
        driver.send("on_file_drop", 0, 0, [str(tmp_path / "截图.png")])
        settle(driver)
        return driver.app.screen

    return drop


def settle(driver):
    driver.frame(0)
    driver.think()
    driver.look_first()


def on_screen(driver, x, y):
    """The window's pixel that shows this pixel of the picture."""
    box = driver.on(CheckReading).picture_view.box_of((x, y, x, y))
    rect = driver.window.ui.to_pixels(box)
    return round(rect.x), round(rect.y)


def drag(driver, start, end):
    start, end, left = on_screen(driver, *start), on_screen(driver, *end), arcade.MOUSE_BUTTON_LEFT
    driver.send("on_mouse_press", *start, left, 0)
    driver.send("on_mouse_drag", *end, 0, 0, left, 0)
    driver.send("on_mouse_release", *end, left, 0)
    settle(driver)


def test_pasting_on_the_menu_and_stepping_through_the_solution(driver, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: SHOT.picture.convert("RGBA"))
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    settle(driver)
    assert driver.on(CheckReading).board == Board(BOARD)
    driver.choose("Solve it")
    assert driver.on(PictureSolution).verdict is Verdict.SOLVED
    driver.keys(key.RIGHT, key.SPACE, key.RIGHT, key.LEFT)
    assert "Move 3 of 12" in driver.texts()
    driver.keys(key.END)
    assert "Cleared in 12 moves!" in driver.texts()


@pytest.mark.parametrize("doubt", ["none", "a cell", "the edges"])
def test_a_loss_is_stated_flatly_only_of_a_sure_reading(driver, drop, doubt):
    screen = drop(SHOT.picture)
    crossed = Board([[1, 2, 0, 0, 0, 0], [2, 1, 0, 0, 0, 0], [0] * 6, [0] * 6])
    doubts = frozenset([(1, 1)] * (doubt == "a cell"))
    screen.history.append(replace(screen.reading, board=crossed, doubts=doubts))
    screen.form.rules = Rules(outside=doubt != "the edges")
    screen._solve()
    driver.think()
    assert driver.on(PictureSolution).verdict is Verdict.IMPOSSIBLE
    said = " ".join(driver.texts())
    assert ("No order of moves" in said) == ("Lost" in said) == (doubt == "none")
    assert ("may have misread" in said) == (doubt != "none")


def test_it_offers_its_longest_line_while_it_thinks_and_can_be_stopped(driver, drop):
    drop(SHOT.picture)._solve()
    solution = driver.on(PictureSolution)
    while not solution.search.line:
        solution.search.job.step()
    solution.thinking_seconds = 0
    driver.press("Stop")
    driver.think()
    assert solution.verdict is Verdict.UNKNOWN
    assert "on a line that is no win" in " ".join(driver.texts())
    driver.choose("Think on")
    assert "Move 1 of 12" in driver.texts()


def test_an_empty_clipboard_leaves_the_menu_with_a_word(driver, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: None)
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    settle(driver)
    driver.on(Menu)
    assert "There is no picture on the clipboard" in driver.texts()


def test_correcting_cells_by_mouse_and_by_keyboard(driver, drop):
    screen = drop(SHOT.picture)
    centre = screen.reading.grid.centre_of
    driver.click_at(*on_screen(driver, *centre((2, 2))))
    driver.press("A wall")
    assert screen.board[2, 2] == WALL
    driver.press("Solve it")  # A tile is missing, so the button is off.
    driver.press("The same as another")
    driver.click_at(*on_screen(driver, *centre((4, 6))))
    assert screen.board[2, 2] == BOARD[3][5]
    driver.keys(key.UP, key.E, key.LEFT, key.N, key.DOWN, key.S, key.UP, key.ENTER)
    assert (screen.board[1, 2], screen.board[1, 1], screen.board[2, 1]) == (0, 7, 7)
    driver.keys(*[key.Z] * 5, modifiers=key.MOD_CTRL)
    assert screen.board == Board(BOARD)


def test_correcting_the_grid(driver, drop):
    screen = drop(SHOT.picture)
    driver.choose("Grid", "At the top")
    settle(driver)
    assert screen.board == Board([[0] * 6, *BOARD])
    driver.press("Columns", along=0.2)
    settle(driver)
    assert screen.board.columns == 5
    left, top, right, bottom = SHOT.box
    drag(driver, (right + 25, bottom + 25), (left - 9, top - 7))
    assert screen.board == Board(BOARD)
    drag(driver, (left + 60, top + 60), (left + 60, top + 60 - 42))
    assert screen.board == Board([[0] * 6, *BOARD[:3]])
    before = screen.reading.grid
    driver.keys(key.RIGHT, modifiers=key.MOD_SHIFT)
    settle(driver)
    assert screen.reading.grid.left == before.left
    assert screen.reading.grid.right > before.right


def test_a_picture_with_no_board_says_so(driver, drop):
    assert drop(Image.new("RGB", (400, 300), "tan")).board.is_cleared
    assert any("found no board" in text for text in driver.texts())


def test_a_second_picture_chooses_the_shift(driver, drop):
    board = Board(BOARD, Rules(shift="up"))
    move = next(move for move in board.moves() if move[1][0] <= 2)
    screen = drop(SHOT.picture)
    driver.keys(key.R)
    assert drop(screenshot(STYLE, [list(row) for row in board.play(move).grid]).picture) is screen
    assert screen.board.play(move).grid == board.play(move).grid


def test_a_save_keeps_the_faces_and_does_without_them(driver, drop, home):
    def face(driver):
        return driver.play.scene.texture_of(1).image.tobytes()

    def resumed():
        driver.app.menu()
        again = Driver(driver.window, home)
        again.choose("Continue")
        return again

    drop(SHOT.picture)
    driver.choose("Play it here")
    own = face(driver)
    driver.look_first()
    driver.match(driver.play.game.board.moves()[0])
    driver = resumed()
    assert face(driver) == own
    shutil.rmtree(home / "tile-sets")
    driver.resize(900, 600)
    driver.resize(1_000, 640)
    driver = resumed()
    assert driver.play.game.pairs_removed == 1
    fallback = face(driver)
    driver.start(Request(board=Board(BOARD)))
    assert own != fallback == face(driver)


def test_a_picture_may_bring_more_kinds_than_the_game_has_faces(driver, home):
    name = keep_tile_set(home, [Image.new("RGB", (9, 9), (5 * n, 0, 0)) for n in range(50)])
    rows = [[row * 5 + column // 2 + 1 for column in range(10)] for row in range(10)]
    scene = driver.start(Request(board=Board(rows), faces=name)).scene
    assert len({scene.texture_of(kind).image.tobytes() for kind in range(1, 51)}) == 50


@pytest.mark.parametrize("tile_set", ["cute", "mahjong", "contrast"])
def test_it_reads_its_own_window(driver, tile_set):
    rows = random_board(STYLES["plain"], 2, cleared=0.3)
    driver.window.change_settings(tile_set=tile_set)
    tiles = driver.start(Request(board=Board(rows))).scene.tiles
    driver.wait(2)
    # A picture cannot tell that two mahjong flowers are one kind, so it is the faces that count.
    faces = [tile.texture for tile in tiles.values()]
    for (row, column), tile in tiles.items():
        rows[row - 1][column - 1] = faces.index(tile.texture) + 1
    assert read_picture(driver.window.picture()).board == numbered(rows)
