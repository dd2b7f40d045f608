"""The demo and the duel, in the real window."""

import math
from dataclasses import replace

import pytest
from arcade import key
from PIL import Image

from game.ai import Answer, Greedy, Solver, solve
from game.engine import Recipe, Rules, deal, encode, parse_board
from game.modes.demo import DemoPlan, MeasuredGame
from game.modes.starting import Request
from game.ui.board.slides import Topic
from game.ui.screens.watching.demo import Demo
from game.ui.screens.watching.duel import Duel
from game.ui.screens.watching.path_search import PathSearch
from game.ui.screens.watching.search import SearchView
from tests.ai.boards import CROSSED, is_winnable, played

SMALL = Request(recipe=Recipe(rows=4, columns=6, kinds=6))
# Taking the two 1s of the last column leaves the crossed square.
SQUARE = parse_board("1 2 . 1\n2 1 . 1\n. . 3 3")
TRAP = (1, 4), (2, 4)
JAM = (1, 1), (1, 2), (2, 1), (2, 2)
LOSING_LINE = ((3, 3), (3, 4)), TRAP


class FallsIn(Solver):
    def think(self, board):
        moves = board.moves()
        yield Answer(move=next((move for move in LOSING_LINE if move in moves), moves[0]))


def watch(driver, **plan):
    driver.app.demo(DemoPlan(**{"request": SMALL, **plan}))
    driver.think()
    driver.frame(0)
    return driver.on(Demo)


def measured(line):
    def playing(board):
        yield
        return line

    return MeasuredGame("mine.py:Bot", playing)


def topic(demo):
    return demo.shown.slide and demo.shown.slide.topic


def topics_until(driver, demo, done):
    seen = []

    def note():
        if topic(demo) and [topic(demo)] != seen[-1:]:
            seen.append(topic(demo))
        return done()

    driver.until(note, step=0.8)
    return seen


def lit(scene):
    return tuple(sorted(cell for cell, tile in scene.tiles.items() if not tile.is_dimmed))


def said(driver):
    return " ".join(driver.texts())


def pick(driver, demo, *cells):
    for cell in cells:
        driver.look_first()
        driver.click_at(*demo.shown.scene.layout.centre(cell))
    driver.think()


def test_the_demo_clears_a_whole_board_and_stores_nothing(driver, home, tmp_path):
    results = []
    picture = tmp_path / "shot.png"
    watch(driver, request=Request(), speed=math.inf, screenshot=picture, report=results.append)
    driver.until(lambda: results)
    [result] = results
    assert (result.won, result.moves, result.shuffles) == (True, 24, 0)
    assert played(result.start, result.line).is_cleared
    [(after, move)] = result.traps
    assert after <= 10
    assert solve(played(result.start, result.line[:after]).play(move)).verdict == "impossible"
    assert Image.open(picture).size == driver.window.size
    driver.keys(key.ESCAPE)
    driver.app.profile.data.flush()
    assert not home.exists()


@pytest.mark.parametrize("is_still", [False, True])
def test_left_alone_it_asks_shows_the_trap_and_wins(driver, is_still):
    driver.window.change_settings(reduced_motion=is_still)
    demo = watch(driver, request=Request())
    assert "picked for their traps" in said(driver)
    story = [Topic.QUESTION, Topic.TRAP, Topic.WHAT_IF, Topic.DEAD_END, Topic.JAM]
    if is_still:
        story.remove(Topic.WHAT_IF)
    assert topics_until(driver, demo, lambda: topic(demo) is Topic.JAM) == story
    trap, scene = demo.shown.analysis.planned, demo.shown.scene
    assert lit(scene) == trap.loss.jam and scene.marks.frames["mistake"] == trap.move
    rest = topics_until(driver, demo, lambda: demo.results)
    assert (rest[1], rest[-1]) == (Topic.REWIND, Topic.WON)
    assert demo.results[0].traps == ((len(trap.opening), trap.move),)


def test_the_same_traps_are_reported_at_any_speed(driver):
    results = []
    for speed in 4, math.inf:
        demo = watch(driver, request=Request(board=SQUARE), speed=speed)
        driver.until(lambda demo=demo: demo.results)
        results += demo.results
    assert results[0] == results[1] and results[0].traps == ((0, TRAP),)


@pytest.mark.parametrize("takes_the_trap", [True, False])
def test_the_question_waits_while_paused_and_takes_an_answer(driver, takes_the_trap):
    demo = watch(driver, request=Request(board=SQUARE))
    driver.until(lambda: demo.shown.is_asking)
    driver.keys(key.P)
    driver.wait(30, step=5)
    choices = demo.shown.slide.choices
    assert [not is_winnable(SQUARE.play(move)) for move in choices] == [m == TRAP for m in choices]
    if takes_the_trap:
        pick(driver, demo, *TRAP[::-1])
    else:
        driver.keys(key.KEY_1 + (choices.index(TRAP) + 1) % len(choices))
        driver.think()
    assert topic(demo) is (Topic.CAUGHT if takes_the_trap else Topic.WELL_CHOSEN)
    driver.until(lambda: demo.results, step=0.5)
    assert demo.results[0].won and not demo.results[0].shuffles


def test_the_question_waits_for_a_viewer_who_moves_the_pointer(driver):
    demo = watch(driver, request=Request(board=SQUARE))
    driver.until(lambda: demo.shown.is_asking)
    for x in range(4):
        driver.wait(6, step=2)
        driver.send("on_mouse_motion", 100 + x, 300, 1, 0)
    assert demo.shown.is_asking
    driver.wait(10, step=2)
    assert not demo.shown.is_asking


def test_while_paused_any_pair_is_judged_and_the_game_is_untouched(driver):
    driver.app.demo(DemoPlan(Request(board=SQUARE)))
    demo = driver.on(Demo)
    demo.pace.paused = True
    driver.until(lambda: "jams 4 tiles" in said(driver))
    pick(driver, demo, *TRAP)
    assert topic(demo) is Topic.TRAP
    driver.wait(3)
    assert lit(demo.shown.scene) == JAM and "These 4 tiles lock" in said(driver)
    pick(driver, demo, (3, 3), (3, 4))
    assert topic(demo) is Topic.SAFE and "the last two of their kind" in said(driver)
    pick(driver, demo, (1, 1), (2, 2))
    assert topic(demo) is None and demo.shown.scene.marks.crosses
    driver.keys(key.DOWN, key.ENTER, *[key.RIGHT] * 3, key.ENTER)
    driver.think()
    assert topic(demo) is Topic.SAFE and demo.shown.scene.marks.frames["hint"] == ((1, 1), (1, 4))
    assert demo.shown.game.actions == [] and lit(demo.shown.scene) == tuple(SQUARE.tiles)


def test_the_demo_visibly_picks_and_can_be_stepped_both_ways(driver):
    shown = watch(driver).shown
    driver.until(lambda: shown.scene.marks.frames.get("selected"), step=0.05)
    driver.press("Pause")
    driver.wait(5, step=1)
    assert shown.game.pairs_removed == 0
    assert sorted(shown.scene.marks.numbers.values()) == [1, 1, 2, 2, 3, 3]
    assert {"Winnable", "Safe"} <= set(driver.texts())
    driver.keys(key.N, key.N, key.N)
    driver.until(lambda: not shown.steps_due)
    driver.wait(5, step=1)
    assert shown.game.pairs_removed == 3
    driver.press("Back")
    driver.wait(3, step=1)
    assert shown.game.pairs_removed == 2 and len(shown.scene.tiles) == 20


def test_greedy_is_told_in_words_and_with_the_verdict_that_is_proven(driver):
    demo = watch(driver, solver=Greedy())
    demo.pace.paused = True
    driver.until(lambda: "the AI's choice · looks" in said(driver))
    driver.think()
    assert {"Winnable", "Safe"} <= set(driver.texts()) and "Not known" not in said(driver)


def test_a_losing_move_is_stopped_at_and_explained_before_the_shuffle(driver):
    demo = watch(driver, request=Request(board=SQUARE), solver=FallsIn())
    driver.until(lambda: demo.shown.game.pairs_removed, step=0.5)
    seen = topics_until(driver, demo, lambda: demo.results)
    assert seen == [Topic.TRAP, Topic.JAM, Topic.DEAD_END, Topic.WON]
    [result] = demo.results
    assert (result.won, result.shuffles, result.line) == (True, 1, LOSING_LINE)
    assert (1, TRAP) in result.traps


def test_a_board_that_is_lost_from_the_start_blames_no_move(driver):
    demo = watch(driver, request=Request(board=CROSSED))
    driver.until(lambda: "No move was to blame" in said(driver), step=1)
    driver.until(lambda: demo.results, step=1)
    [result] = demo.results
    assert (result.won, result.moves, result.shuffles, result.traps) == (True, 2, 1, ())


@pytest.mark.parametrize("speed", [1, math.inf])
def test_a_measured_game_stops_at_its_dead_end_and_stays_at_the_jam(driver, speed):
    demo = watch(driver, request=Request(board=SQUARE), measured=measured(LOSING_LINE), speed=speed)
    driver.until(lambda: demo.pace.paused, step=0.5)
    driver.think()
    driver.wait(30, step=5)
    [result] = demo.results
    assert (result.won, result.shuffles, result.line) == (False, 0, LOSING_LINE)
    assert result.traps == ((1, TRAP),) and demo.shown.game.pairs_removed == 1
    assert lit(demo.shown.scene) == JAM and demo.shown.scene.marks.frames["mistake"] == TRAP
    assert {"Demo: mine.py:Bot", "Safe", "Losing"} <= set(driver.texts())


def test_a_measured_game_says_where_the_budget_ran_out(driver):
    demo = watch(driver, request=Request(board=SQUARE), measured=measured(LOSING_LINE[:1]))
    assert topics_until(driver, demo, lambda: demo.pace.paused) == [Topic.OUT_OF_BUDGET]
    assert (demo.results[0].won, demo.results[0].moves) == (False, 1)


def test_each_solver_has_its_own_count_of_wins(driver):
    demo = watch(driver, speed=math.inf)
    driver.until(lambda: len(demo.results) == 2 and demo.shown.game.pairs_removed == 1)
    assert "2/2" in driver.texts()
    driver.press("Solver")
    assert {"Demo: Greedy", "0/0"} <= set(driver.texts())
    driver.until(lambda: len(demo.results) == 3)
    assert "0/0" in driver.texts()  # Lookahead began that game.
    driver.press("Solver")
    assert "2/2" in driver.texts()


@pytest.mark.parametrize("pairs", [0, 1])
def test_a_game_that_is_taken_over_says_that_it_is_not_ranked(driver, home, pairs):
    demo = watch(driver)
    driver.until(lambda: demo.shown.game.pairs_removed == pairs)
    driver.press("Take over")
    driver.think()
    driver.clear_board()
    assert {"Board cleared!", "Not ranked"} <= set(driver.texts())
    driver.app.profile.data.flush()
    assert not home.exists()


def test_the_size_the_rules_or_a_code_can_be_chosen(driver):
    demo = watch(driver)
    driver.choose("Boards", "Size", "Shift", "Look for traps")
    board = demo.shown.game.setup.board
    assert (board.rows, board.columns, board.rules.shift) == (6, 8, "down")
    assert demo.shown.analysis.planned
    recipe = replace(SMALL.recipe, seed=77)
    driver.choose("Boards", "Type or paste a code")
    driver.type(encode(recipe)[:-1])
    driver.keys(key.ENTER)
    assert demo.dialog and "typ" in said(driver)
    driver.type(encode(recipe)[-1])
    driver.choose("Watch")
    assert demo.shown.game.setup.board == deal(recipe).board and not demo.shown.is_picked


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
    assert "Cheat made an illegal move" in said(driver)
    assert demo.shown.game.actions == []
    driver.press("Switch solver")
    driver.until(lambda: demo.results, step=0.5)
    assert demo.results[0].won


def test_the_duel_tells_the_two_apart_and_shows_the_move_that_lost(driver, monkeypatch):
    small = replace(SMALL.recipe, rules=Rules(turns=1))
    monkeypatch.setattr("game.ui.screens.watching.duel.DUEL_BOARDS", [small])
    watch(driver)
    driver.choose("Duel")
    duel = driver.on(Duel)
    assert "Picked to tell them apart" in said(driver)
    driver.until(lambda: duel.story and duel.story.slide.topic is Topic.JAM, step=0.5)
    (left, right), trap = duel.autoplays, duel.picked.trap
    assert left.game.setup.board == right.game.setup.board
    assert left.game.history[len(trap.opening) + 1].move == trap.move
    assert lit(left.scene) == trap.loss.jam and left.scene.marks.frames["mistake"] == trap.move
    duel.pace.speed = math.inf
    driver.until(lambda: duel.rounds == 2)
    assert duel.wins == [0, 2]


@pytest.mark.parametrize(("button", "view"), [("Search", SearchView), ("Paths", PathSearch)])
def test_the_searches_are_one_click_away_and_the_game_waits(driver, button, view):
    demo = watch(driver, request=Request(board=SQUARE))
    driver.choose(button)
    driver.on(view)
    driver.keys(key.ESCAPE)
    assert driver.on(Demo) is demo and demo.shown.game.actions == []
