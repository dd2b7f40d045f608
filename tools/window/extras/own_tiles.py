"""The tour's stops among photos and word lists."""

from collections.abc import Iterator

from game.resources import ASSETS
from tools.window.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.choose("More games", "Your own tiles")
    yield "own-tiles"
    driver.choose("English and Chinese")
    yield "word-list"
    driver.choose("Play now")
    yield "words"
    board = driver.play.game.board
    driver.play.game.mixed_up.update(map(board.word_at, board.tiles))
    driver.clear_board()
    yield "words-result"
    driver.app.menu()
    driver.send("on_file_drop", 0, 0, [str(ASSETS / "backgrounds")])
    driver.think()
    yield "photos"
