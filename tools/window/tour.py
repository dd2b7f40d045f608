"""A walk through every screen, stopping wherever there is something to look at."""

from collections.abc import Iterator

from arcade import key

from game.ai import Greedy, solve
from game.engine import Recipe, Rules
from game.play.setups import Request
from tools.window.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    """Yields the name of each sight while it is on show."""
    for leg in (_basic_game, _campaign, _puzzle_and_review, _other_modes, _watching, _pages):
        driver.app.menu()
        for sight in leg(driver):
            driver.frame(0)
            driver.window.catch_up()
            yield sight


def play_some(driver: Driver, pairs: int) -> None:
    for move in solve(driver.play.game.board).line[:pairs]:
        driver.wait(0.7, step=0.35)
        driver.match(move)


def _basic_game(driver: Driver) -> Iterator[str]:
    driver.frame()
    driver.wait(1)
    yield "menu"
    play = driver.start(Request("basic"))
    play_some(driver, 12)
    driver.wait(0.2, step=0.05)
    yield "basic"
    driver.wait(1)
    driver.keys(key.O, key.H, key.RIGHT, key.DOWN)
    driver.until(lambda: play.session.hint)
    yield "hint"
    board = play.game.board
    twins = [(a, b) for a in board.tiles for b in board.tiles if a < b and board[a] == board[b]]
    driver.match(next(pair for pair in twins if not board.path(*pair)))
    driver.wait(0.1)
    yield "refusal"
    driver.keys(key.P)
    yield "pause"
    driver.press("Restart")
    yield "confirm"
    driver.press("Cancel")
    driver.press("Resume")
    driver.clear_board()
    driver.send("on_text", "小明 Ming")
    driver.wait(1.2, step=0.05)
    yield "win"
    driver.press("Replay")
    driver.wait(6)
    yield "replay"


def _campaign(driver: Driver) -> Iterator[str]:
    driver.start(Request("levels", level=1))
    yield "lesson"
    driver.clear_board()
    driver.press("Menu")
    driver.press("Levels")
    yield "levels"
    driver.start(Request("levels", level=39))
    driver.wait(
        driver.play.game.terms.limit_ms / 1000 - 6 if driver.play.game.terms.limit_ms else 0, step=2
    )
    yield "walls"
    driver.wait(9)
    yield "time-out"


def _puzzle_and_review(driver: Driver) -> Iterator[str]:
    driver.press("Puzzles")
    yield "puzzles"
    play = driver.start(Request("puzzle", level=14))
    driver.keys(key.O)
    *most, last = solve(play.game.board, Greedy()).line
    for move in most:
        driver.match(move)
        driver.wait(0.5)
    driver.think()
    yield "outlook"
    driver.match(last)
    driver.wait(1)
    yield "stuck"
    driver.press("Give up")
    driver.wait(1)
    driver.press("Review")
    driver.think()
    driver.wait(1)
    yield "review"


def _other_modes(driver: Driver) -> Iterator[str]:
    driver.press("Race")
    yield "rivals"
    driver.press("Cancel")
    driver.start(Request("race", level=3))
    play_some(driver, 9)
    driver.wait(3)
    yield "race"
    driver.start(Request("relaxed"))
    play_some(driver, 10)
    driver.keys(key.W, key.T)
    driver.wait(1)
    yield "relaxed"
    rules = Rules(shift="shear-horizontal", turns=3, outside=False)
    driver.start(Request("basic", Recipe(rows=16, columns=30, kinds=42, rules=rules)))
    driver.keys(key.O)
    yield "largest"


def _watching(driver: Driver) -> Iterator[str]:
    for page, seconds in (("Demo", 9.2), ("Duel", 15.5)):
        driver.press(page)
        for _ in range(round(seconds * 10)):
            driver.think()
            driver.frame(0.1, draw=False)
        yield page.lower()
        driver.keys(key.ESCAPE)


def _pages(driver: Driver) -> Iterator[str]:
    driver.press("Records")
    driver.press("Basic")
    yield "records"
    driver.keys(key.ESCAPE)
    driver.press("Settings")
    yield "settings"
    driver.keys(key.ESCAPE)
    driver.press("Custom")
    yield "custom"
    driver.press("Open a board file")
    yield "files"
    driver.keys(key.ESCAPE, key.ESCAPE)
    driver.press("Help")
    for number, tab in enumerate(("The rule", "Modes", "Keys", "The AI"), 1):
        driver.press(tab)
        driver.wait(1)
        yield f"help-{number}"
