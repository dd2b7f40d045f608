"""The outlook beside a game: why it is lost, the way back, and thinking on."""

from arcade import key

from game.ai import Verdict
from game.engine import parse_board
from game.modes.starting import Request
from game.play.jobs import is_running
from game.play.mode_rules import UNLIMITED, ModeRules
from game.ui.screens.playing.play import Play
from tests.ai.boards import four_each
from tests.play.games import TRAP, TRAP_MOVE

CROSSED = {(1, 1), (1, 2), (2, 1), (2, 2)}


def start(driver, board, terms=UNLIMITED):
    play = driver.start(
        Request(board=parse_board(board) if isinstance(board, str) else board, terms=terms)
    )
    driver.keys(key.O)
    driver.think()
    return play


def lit(play):
    return {cell for cell, tile in play.scene.tiles.items() if not tile.is_dimmed}


def test_it_lights_the_jam_until_play_goes_on(driver):
    play = start(driver, "1 2 3 4\n2 1 3 4")
    driver.choose("Show why")
    assert lit(play) == CROSSED and "lock each other in" in driver.window.messages.remark
    driver.match(((1, 3), (2, 3)))
    driver.wait(0.2)
    assert len(lit(play)) == 6 and "until they are shuffled" in driver.window.messages.remark


def test_an_example_is_played_out_and_changes_nothing(driver):
    play = start(driver, "shift: left\noutside: no\n3 3 1 2 1 2")
    board = play.game.board
    driver.choose("Show why")
    driver.until(lambda: play.outlook.why.is_done)
    assert len(play.scene.tiles) == 4 and "one example" in driver.window.messages.remark
    driver.click((1, 1))
    assert play.session.selected is None and play.game.board == board
    assert {cell: tile.kind for cell, tile in play.scene.tiles.items()} == board.tiles


def test_it_speaks_of_the_goal(driver):
    start(driver, "1 1 . 2i . 2", ModeRules(caged_kinds=1))
    assert "Goal in reach" in driver.texts()


def test_a_puzzle_at_a_dead_end_shows_its_jam_at_no_cost(driver):
    terms = ModeRules(reshuffles=False, waits_when_stuck=True)
    play = driver.start(Request(board=TRAP, terms=terms))
    driver.match(TRAP_MOVE)
    driver.until(lambda: play.outlook.why)
    driver.wait(0.2)
    assert "lock each other in" in driver.window.messages.remark and not play.game.aids_used
    driver.choose("Undo")
    assert play.outlook.why is None and lit(play) == TRAP.tiles.keys()


def test_it_keeps_thinking_until_it_is_stopped(driver, monkeypatch):
    monkeypatch.setattr("game.ai.coach.advisor.Advisor.study.__defaults__", (1,))
    play = driver.start(Request(board=four_each(4, 6, 1, "down"), terms=UNLIMITED))
    monkeypatch.setattr(Play, "thinking_seconds", 0)
    monkeypatch.setattr("game.ui.screens.playing.play._LONG_THINKING_SECONDS", 0)
    driver.keys(key.O)
    driver.frame(draw=False)
    driver.press("Stop")
    driver.think()
    assert play.session.outlook is Verdict.UNKNOWN and "Not known yet" in driver.texts()
    assert "That is no win" in play.outlook.search.progress
    driver.choose("Think on")
    assert play.session.outlook is not Verdict.UNKNOWN and "Stop" not in driver.texts()


def test_progress_is_shown_after_a_second_however_little_has_been_searched(driver):
    play = driver.start(Request(board=four_each(12, 14, 1, "inward"), terms=UNLIMITED))
    driver.keys(key.O)
    driver.wait(1.5)
    assert any(map(is_running, play.session.jobs)) and "Stop" in driver.texts()


def test_the_review_shows_the_trap_with_its_jam_and_then_a_better_line(driver):
    play = driver.start(Request(board=TRAP, terms=UNLIMITED))
    driver.match(TRAP_MOVE)
    driver.app.review(play.game)
    review = driver.app.screen
    driver.until(lambda: review.why and review.why.is_done)
    assert lit(review) >= set(review.why.loss.jam) != set()
    assert review.scene.marks.frames["mistake"] == TRAP_MOVE
    assert "lock each other in" in " ".join(driver.texts())
    driver.press("Better line")
    driver.until(lambda: not review.scene.tiles)
    assert "That way there is no dead end." in driver.texts()
