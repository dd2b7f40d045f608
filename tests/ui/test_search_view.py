"""The view of the two searches shows their real traces."""

from arcade import key

from game.ai import Verdict, solve
from game.ai.trace import StepKind, backtracking_trace, lookahead_trace
from game.engine import parse_board
from game.ui.screens.watching.search import SearchView
from tests.ai.boards import played


def opened(driver, board=None):
    driver.app.push(SearchView(driver.app, board))
    driver.think()
    return driver.on(SearchView)


def test_an_example_is_the_real_search_and_shows_why_lookahead_is_quicker(driver):
    view = opened(driver)
    board, (slow, quick) = view.comparison.board, view.panels
    assert slow.trace == tuple(backtracking_trace(board))
    assert quick.trace == tuple(filter(None, lookahead_trace(board)))
    for _ in range(5):
        if not (quick.step and quick.step.kind is StepKind.LEARN):
            driver.keys(key.K)
            driver.frame(draw=False)
    lit = {cell for cell, tile in quick.scene.tiles.items() if not tile.is_dimmed}
    assert lit == {*quick.step.cells, *quick.step.pairs[0]}
    driver.keys(key.P)
    driver.until(lambda: view.stepper.at == view.stepper.last, step=1)
    counts = [solve(board, name, nodes=10**6).nodes for name in ("backtracking", "lookahead")]
    assert counts[0] > 2 * counts[1]
    said = " ".join(driver.texts())
    assert "backtracking {}, lookahead {}.".format(*counts) in said
    detour = view.comparison.longest_detour
    assert f"spent {detour.positions} of them" in said
    mistake = slow.trace[detour.end - 1].line[: detour.move_number]
    assert solve(played(board, mistake)).verdict is Verdict.IMPOSSIBLE
    beyond = [s for s in slow.trace if s.line[: len(mistake)] == mistake]
    assert detour.positions == sum(s.kind in (StepKind.PLAY, StepKind.SEEN) for s in beyond)
    assert not slow.scene.tiles and not quick.scene.tiles


def test_every_step_of_a_given_board_can_be_shown(driver):
    for text in "1 2 3\n2 1 3", "shift: down\n1 2 3 3\n2 4 1 4", "1 2i 2\n% 1b2 .", "1 1 2":
        view = opened(driver, board := parse_board(text))
        for _ in range(view.stepper.last):
            driver.keys(key.RIGHT)
            driver.frame(draw=False)
        is_lost = solve(board).verdict is Verdict.IMPOSSIBLE
        assert ("cannot be cleared" in " ".join(driver.texts())) == is_lost
        driver.keys(key.ESCAPE)
