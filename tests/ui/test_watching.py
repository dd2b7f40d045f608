"""The demo and the duel, in the real window."""

import math

from arcade import key
from PIL import Image

from game.ai import Greedy, Solver
from game.engine import Recipe, parse_board
from game.modes.demo import DemoPlan, DemoResult
from game.modes.starting import Request
from game.ui.screens.watching.demo import Demo
from game.ui.screens.watching.duel import Duel
from tests.play.games import TRAP

SMALL = Request(recipe=Recipe(rows=4, columns=6, kinds=6))


def watch(driver, **plan):
    driver.app.demo(DemoPlan(**{"request": SMALL, **plan}))
    driver.think()
    return driver.on(Demo)


def test_the_demo_clears_a_whole_board_and_stores_nothing(driver, home, tmp_path):
    results = []
    picture = tmp_path / "shot.png"
    watch(driver, request=Request(), speed=math.inf, screenshot=picture, report=results.append)
    driver.until(lambda: results)
    assert results == [DemoResult(won=True, moves=70, shuffles=0)]
    assert Image.open(picture).size == driver.window.size
    driver.keys(key.ESCAPE)
    driver.app.profile.data.flush()
    assert not home.exists()


def test_the_demo_visibly_picks_and_can_be_paused_and_stepped(driver):
    table = watch(driver).table
    driver.until(lambda: table.scene.marks.frames.get("selected"))
    assert table.game.pairs_removed == 0
    assert sorted(table.scene.marks.numbers.values()) == [1, 1, 2, 2, 3, 3]
    assert {"Winnable", "Safe"} <= set(driver.texts())
    driver.press("Pause")
    driver.wait(5)
    assert table.game.pairs_removed == 0
    driver.press("Step")
    driver.wait(5)
    assert table.game.pairs_removed == 1
    driver.keys(key.N, key.N, key.N)
    driver.wait(10)
    assert table.game.pairs_removed == 4


def test_the_solver_can_be_switched_and_the_game_taken_over_without_ranking(driver, home):
    demo = watch(driver)
    driver.press("Solver")
    assert isinstance(demo.table.player.solver, Greedy)
    driver.until(lambda: demo.table.game.pairs_removed)
    driver.press("Take over")
    driver.think()
    driver.clear_board()
    assert {"Board cleared!", "Not ranked"} <= set(driver.texts())
    driver.app.profile.data.flush()
    assert not home.exists()


def test_a_stuck_demo_shuffles(driver):
    demo = watch(driver, request=Request(board=parse_board("1 2\n2 1")))
    driver.until(lambda: demo.results)
    assert demo.results == [DemoResult(won=True, moves=2, shuffles=1)]


def test_the_demo_plays_on_while_minimised_and_draws_nothing(driver):
    demo = watch(driver, speed=8)
    driver.send("on_deactivate")
    driver.send("on_hide")
    frames = driver.window.frames_drawn
    driver.until(lambda: len(demo.results) == 2)
    driver.frame()
    assert driver.window.frames_drawn == frames
    driver.send("on_show")
    driver.frame()
    assert driver.window.frames_drawn == frames + 1


def test_a_bot_that_breaks_the_rules_is_reported_and_harms_nothing(driver):
    class Cheat(Solver):
        def choose(self, board):
            return (1, 1), (1, 1)

    demo = watch(driver, solver=Cheat())
    driver.until(lambda: demo.dialog)
    assert "Cheat made an illegal move" in " ".join(driver.texts())
    assert demo.table.game.actions == []
    driver.press("Switch solver")
    driver.until(lambda: demo.results)
    assert demo.results[0].won


def test_in_the_duel_looking_ahead_wins_more(driver):
    driver.choose("More games", "Duel")
    duel = driver.on(Duel)
    duel.pace.speed = math.inf
    driver.until(lambda: duel.rounds == 5)  # About a minute at the usual pace.
    left, right = duel.tables
    assert left.game.setup.board == right.game.setup.board
    assert duel.wins[0] < duel.wins[1] == 5


def test_the_demo_says_which_moves_lose_and_can_step_back(driver):
    demo = watch(driver, request=Request(board=TRAP))
    demo.pace.paused = True
    driver.until(lambda: "1 of these loses" in driver.texts())
    driver.press("Step")
    driver.until(lambda: demo.table.game.pairs_removed)
    driver.press("Back")
    driver.wait(3)
    assert demo.table.game.board == TRAP and len(demo.table.scene.tiles) == 6
