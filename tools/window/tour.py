"""A walk through every screen, stopping wherever there is something to look at."""

from collections.abc import Callable, Iterator

from arcade import key

from game.ai import Greedy, solve
from game.engine import Recipe, Rules, parse_board
from game.engine.specials import SPECIALS
from game.i18n import tr
from game.modes import Basic, Campaign, Daily, Marathon, Puzzle, Race, Relaxed
from game.modes.starting import Request
from game.ui.board.slides import Slideshow, Topic
from game.ui.screen import Page
from game.ui.screens.watching.demo import Demo
from game.ui.screens.watching.duel import Duel
from game.ui.screens.watching.search import SearchView
from tools.window import extras
from tools.window.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    """Yields the name of each sight while it is on show."""
    for leg in (
        _basic_game,
        _campaign,
        _puzzle_and_review,
        _other_modes,
        _special_tiles,
        _watching,
        _pages,
        _family,
        *(extra.tour for extra in extras.modules()),
    ):
        driver.app.menu()
        for sight in leg(driver):
            driver.app.screen.advance(0)
            driver.window.repaint()
            driver.window.ui.update_views(0)
            yield sight


def play_some(driver: Driver, pairs: int) -> None:
    for move in solve(driver.play.game.board).line[:pairs]:
        driver.frame(0.7, draw=False)
        driver.match(move)


def _win(driver: Driver, seconds_per_pair: float = 0.9) -> None:
    """Quicker than `Driver.clear_board`, since nothing is painted between the moves."""
    driver.skip_intro()
    play = driver.play
    for move in solve(play.game.board, nodes=1_000_000, seconds=60).line:
        play.game.tick(seconds_per_pair)
        for cell in move:
            play.session.pick(cell)
    driver.wait(5)


def _basic_game(driver: Driver) -> Iterator[str]:
    driver.frame()
    driver.wait(1)
    yield "menu"
    driver.choose("Basic")
    yield "sizes"
    driver.app.start(Request(Basic()))
    driver.app.screen.advance(0.5)
    driver.window.repaint()
    yield "dealing"
    play = driver.start(Request(Basic()))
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
    _win(driver)
    yield "win"
    driver.press("Replay")
    driver.wait(6)
    yield "replay"


def _campaign(driver: Driver) -> Iterator[str]:
    driver.start(Request(Campaign(1)))
    yield "lesson"
    _win(driver)
    yield "level-won"
    driver.press("Map")
    yield "levels"
    driver.app.start(Request(Campaign(12)))
    driver.think()
    driver.wait(1.5)
    yield "lesson-card"
    driver.skip_intro()
    play_some(driver, 8)
    yield "cages"
    driver.app.start(Request(Marathon()))
    driver.think()
    driver.wait(1)
    yield "countdown"
    _win(driver)
    yield "reward"
    driver.start(Request(Campaign(48)))
    driver.play.game.tick((driver.play.game.ms_left or 0) / 1000 - 7)
    driver.wait(1)
    yield "walls"
    driver.wait(11)
    yield "time-out"
    driver.start(Request(Campaign(Campaign.length())))
    _win(driver)
    driver.wait(1)
    yield "finale"


def _puzzle_and_review(driver: Driver) -> Iterator[str]:
    driver.press("More games")
    yield "more"
    driver.press("Puzzles")
    yield "puzzles"
    play = driver.start(Request(Puzzle(14)))
    driver.keys(key.O)
    *most, last = solve(play.game.board, Greedy()).line
    for move in most:
        driver.match(move)
        driver.frame(0.5, draw=False)
    driver.think()
    yield "outlook"
    driver.keys(key.L)
    driver.think()
    driver.wait(0.6)
    yield "outlook-why"
    driver.keys(key.L)
    driver.match(last)
    driver.wait(1)
    yield "stuck"
    driver.press("Give up")
    driver.wait(1)
    driver.press("Review")
    driver.think()
    driver.wait(1)
    yield "review"
    driver.wait(2)
    yield "review-why"
    driver.app.push(SearchView(driver.app))
    driver.think()
    for _ in range(3):
        driver.keys(key.K)
        driver.wait(0.6)
    yield "search"
    driver.keys(key.END)
    driver.wait(0.6)
    yield "search-end"


def _other_modes(driver: Driver) -> Iterator[str]:
    driver.choose("More games", "Race")
    yield "rivals"
    driver.start(Request(Race(3)))
    play_some(driver, 9)
    driver.wait(3)
    yield "race"
    driver.start(Request(Relaxed()))
    play_some(driver, 10)
    driver.keys(key.W, key.T)
    driver.wait(1)
    yield "relaxed"
    driver.app.menu()
    driver.choose("Relaxed")
    yield "sizes-continue"
    rules = Rules(shift="shear-horizontal", turns=3, outside=False)
    driver.start(Request(Basic(), Recipe(rows=16, columns=30, kinds=42, rules=rules)))
    driver.keys(key.O)
    yield "largest"


def _special_tiles(driver: Driver) -> Iterator[str]:
    recipe = Recipe(rows=8, columns=14, kinds=28, specials=tuple(SPECIALS), seed=4)
    play = driver.start(Request(recipe=recipe))
    driver.wait(1)
    driver.click(next(cell for cell, s in play.game.board.specials.items() if s.name == "lock"))
    yield "specials"
    driver.start(Request(board=parse_board("1b2 2 2 3i 3\n4 4 5h 5 1")))
    driver.match(((1, 2), (1, 3)))
    driver.wait(1)
    yield "fuse"
    driver.match(((2, 1), (2, 2)))
    driver.wait(1.5)
    yield "bomb"


def _watching(driver: Driver) -> Iterator[str]:
    driver.choose("Demo")
    demo = driver.on(Demo)
    yield "demo"
    driver.press("Pause")
    driver.think()
    yield "demo-paused"
    driver.press("Boards")
    yield "demo-boards"
    driver.keys(key.ESCAPE, key.P)
    for topic in Topic.QUESTION, Topic.JAM, Topic.REWIND:
        _watch_until(driver, topic, lambda: demo.shown.story if demo.shown else None)
        yield f"demo-{topic.name.lower()}"
    driver.choose("Duel")
    _watch_until(driver, Topic.JAM, lambda: driver.on(Duel).story)
    yield "duel"


def _watch_until(driver: Driver, topic: Topic, story: Callable[[], Slideshow | None]) -> None:
    driver.until(lambda: (told := story()) and told.slide.topic is topic, step=2)
    driver.wait(1, step=0.5)


def _pages(driver: Driver) -> Iterator[str]:
    driver.start(Request(Daily()))
    _win(driver, seconds_per_pair=1.3)
    yield "daily-result"
    driver.press("Calendar")
    yield "calendar"
    driver.app.menu()
    driver.choose("Progress")
    for tab in "Your play", "Records", "Achievements", "Unlocks":
        driver.press(tab)
        yield tab.split()[-1].lower()
    driver.keys(key.ESCAPE)
    driver.press("Settings")
    yield "settings"
    driver.press("Play and sound")
    yield "settings-play"
    driver.press("Keys")
    yield "settings-keys"
    driver.press("Hint")
    yield "new-key"
    driver.press("Cancel")
    driver.keys(key.ESCAPE)
    driver.choose("More games", "Custom")
    yield "custom"
    driver.choose("Start")
    driver.skip_intro()
    play_some(driver, 1)
    driver.app.back()
    driver.choose("Start")
    yield "unfinished"
    driver.press("Cancel")
    driver.press("Open a board file")
    yield "files"
    driver.keys(key.ESCAPE, key.ESCAPE, key.ESCAPE)
    driver.choose("Play together")
    yield "together"
    driver.choose("A challenge")
    yield "challenge"
    driver.app.menu()
    driver.press("Help")
    for number, tab in enumerate(("The rule", "Special tiles", "Modes", "Keys", "The AI"), 1):
        driver.press(tab)
        driver.wait(1)
        yield f"help-{number}"
    driver.press("Watch the search")
    driver.press("seek")
    yield "path-search"
    driver.keys(key.ESCAPE)


def _family(driver: Driver) -> Iterator[str]:
    first = driver.app.profile.player
    for name in "奶奶", "Christopher", "小明":
        driver.app.open(Page.PLAYERS)
        driver.type(name)
        driver.press("Add a player")
    driver.start(Request(Campaign(16)))
    for move in solve(driver.play.game.board).line[:5]:
        driver.play.game.tick(6)
        driver.match(move)
    yield "combo-help"
    driver.app.menu()
    driver.choose("Progress", "Records", "Whole family")
    yield "family-records"
    driver.app.menu()
    driver.press("小明")
    driver.press(tr("Rename or remove {name}", name="Christopher"))
    yield "rename-player"
    driver.press("Remove player")
    driver.press("Remove player")
    yield "players"
    driver.app.switch_player(first)
