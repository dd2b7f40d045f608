"""No game is thrown away without a question."""

from arcade import key

from game.engine import parse_board
from game.modes.starting import Request


def test_restart_asks_before_it_drops_what_can_be_redone(driver):
    play = driver.start(Request(board=parse_board("1 1 2 2")))
    driver.match(((1, 1), (1, 2)))
    driver.choose("Undo", "Restart", "Cancel", "Redo")
    assert driver.play is play and play.game.pairs_removed == 1


def test_start_asks_before_it_replaces_a_game_on_the_same_board(driver):
    driver.choose("More games", "Custom", "Start")
    driver.skip_intro()
    driver.match(driver.play.game.board.moves()[0])
    driver.app.back()
    driver.choose("Start")
    assert "You have an unfinished game" in " ".join(driver.texts())
    driver.keys(key.ESCAPE)
    driver.choose("Start", "Continue")
    assert driver.play.game.pairs_removed == 1
    driver.app.back()
    driver.choose("Start", "Restart")
    assert driver.play.game.pairs_removed == 0
