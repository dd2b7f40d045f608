"""The tour's stops among photos and word lists."""

from collections.abc import Iterator

from game.extras.own_tiles.reading.draft import ListDraft
from game.extras.own_tiles.reading.files import WordFile
from game.extras.own_tiles.screens.word_page import WordPage
from game.resources import ASSETS
from tools.window.driver import Driver

_LIST = """汉字,拼音,English
Unit 1
妈妈,māma,mum
学校,xuéxiào,school
朋友,péngyou,
看,kàn,to look; to read; to watch
Unit 2
苹果,píngguǒ,apple
米饭,mǐfàn,rice
喝,hē,to drink
茶,chá,tea
"""


def tour(driver: Driver) -> Iterator[str]:
    driver.choose("More games", "Your own tiles")
    yield "own-tiles"
    driver.app.push(WordPage(driver.app, ListDraft.of_file(WordFile("Book 1", _LIST.encode()))))
    yield "word-list-question"
    driver.choose("Change it")
    yield "word-list-columns"
    driver.choose("Cancel", "It is right")
    yield "word-list"
    driver.choose("What to play")
    yield "word-list-units"
    driver.choose("Cancel", "row 3")
    yield "word-list-row"
    driver.choose("Cancel")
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
