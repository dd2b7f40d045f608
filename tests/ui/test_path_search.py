"""The two searches side by side, in the real window."""

from arcade import key

from game.engine import Board, parse_board
from game.engine.matchers import trace_search
from game.ui.screens.watching.path_search import PathSearch

BOARD = parse_board("outside: no\n1 . 2\n3 . 3\n2 . 1")


def open_on(driver, board):
    driver.app.push(PathSearch(driver.app, board))
    return driver.on(PathSearch)


def test_each_step_shows_the_real_queue_and_stack(driver):
    open_on(driver, BOARD)
    driver.keys(*[key.RIGHT] * 4)
    texts = driver.texts()
    for name, title, order in (
        ("breadth-first", "Queue, front first", 1),
        ("depth-first", "Stack, top first", -1),
    ):
        waiting = trace_search(name, BOARD, (1, 1), (3, 3), True).waiting[3][::order]
        listed = [str(len(waiting)), *(f"{walk.cell[0]},{walk.cell[1]}" for walk in waiting)]
        assert waiting and texts[texts.index(title) + 1 :][: len(listed)] == listed
    driver.press("Play")
    driver.wait(10, step=2)
    assert driver.texts().count("Joined: two turns") == 2


def test_tiles_can_be_added_removed_and_picked(driver):
    screen = open_on(driver, BOARD)
    driver.choose("Add or remove tiles", "depth-first [2, 2]")
    assert driver.texts().count("Nothing is left to try: there is no path") == 2
    driver.choose("breadth-first [2, 1]", "breadth-first [3, 1]")
    assert driver.texts().count("Joined: one turn") == 2
    driver.choose("breadth-first [1, 1]")
    assert screen.picked == ((3, 3),) and not screen.traces
    driver.choose("Pick two tiles", "depth-first [2, 2]")
    assert screen.traces["depth-first"].path == ((3, 3), (3, 2), (2, 2))
    assert screen.board[2, 2] == screen.board[3, 3]


def test_any_board_will_do(driver):
    for board in Board([[0]]), Board([[1] * 60] * 40), parse_board("1i % X\n1b3 2>3 2h"):
        open_on(driver, board)
        driver.choose("Add or remove tiles", "breadth-first [1, 1]", "turns", "outside", "Step")
        assert "Breadth-first" in driver.texts()
