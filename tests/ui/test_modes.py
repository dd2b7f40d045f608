"""Each mode from the menu to its result, in the real window."""

import datetime

from arcade import key

from game.ai import Greedy, solve
from game.ai.coach.review import Mark
from game.engine import Recipe, Rules, deal, encode
from game.modes import Basic, Campaign
from game.modes.share_code import share_code_of
from game.modes.starting import Request
from game.play.game import Status
from game.ui.screens.choosing.custom import CustomForm
from game.ui.screens.choosing.level_map import LevelMap
from game.ui.screens.watching.replay import Replay
from game.ui.screens.watching.review import Review
from tools.window.driver import TODAY, Driver


def test_basic_is_cleared_by_the_mouse_and_ranks_under_a_chinese_name(driver, home):
    driver.window.change_settings(player_name="王小明")
    driver.choose("Basic", "Large board")
    game = driver.play.game
    assert (game.board.rows, game.board.columns, game.terms.limit_ms) == (10, 16, 300_000)
    assert len(set(game.board.tiles.values())) == 16
    driver.clear_board(seconds_per_pair=0.15)
    assert {"Board cleared!", "Rank 1", str(game.score)} <= set(driver.texts())

    driver = Driver(driver.window, home)
    driver.choose("Progress", "Records")
    assert {"王小明", str(game.score)} <= set(driver.texts())
    driver.choose("Replay")
    replay = driver.on(Replay)
    driver.keys(key.END)
    assert replay.playback.game.score == game.score
    driver.keys(key.LEFT, key.LEFT)
    assert replay.pace.paused and len(replay.scene.tiles) == 4
    driver.press("seek", along=0.01)
    assert replay.playback.game.board == game.setup.board
    driver.keys(key.P)
    driver.until(lambda: replay.playback.game.pairs_removed == 3)


def test_basic_times_out(driver):
    driver.choose("Basic", "Large board")
    driver.wait(306, step=2)
    assert "Time is up" in driver.texts()
    first = driver.play.game
    driver.choose("New board")
    assert driver.play.game.board != first.board


def test_relaxed_sells_hints_and_gives_a_wand(driver):
    driver.choose("Relaxed", "Large board", "Hint")
    game = driver.play.game
    assert driver.play.session.hint and game.score == 0  # With no points yet, it is free.
    for move in solve(game.board).line[:10]:
        driver.match(move)
    tiles = game.board.tiles
    twins = ((a, b) for a in tiles for b in tiles if a < b and tiles[a] == tiles[b])
    driver.press("Wand")
    driver.match(next(pair for pair in twins if not game.board.path(*pair)))
    driver.choose("Hint", "Shuffle")
    assert (game.pairs_removed, game.wands_left, game.score) == (11, 0, 110 - 20 - 50)
    driver.clear_board()
    assert game.status is Status.WON


def test_the_first_level_teaches_and_unlocks_the_second(driver):
    driver.choose("Levels", "2")
    driver.on(LevelMap)
    driver.choose("1")
    play, lessons = driver.play, set()
    while play.scene.marks.hand:
        lessons.add(driver.window.messages.remark)
        driver.match(play.scene.marks.frames["hint"])
    assert len(lessons) == 3
    driver.clear_board()
    driver.choose("Next level")
    game = driver.play.game
    assert (game.setup.mode.number, game.hints_left) == (2, 4)
    before = game.ms_left
    driver.match(game.board.moves()[0])
    assert game.ms_left == before + 2_000


def test_daily_boards_build_a_streak(driver):
    boards = []
    for day in range(2):
        driver.app.day = TODAY + datetime.timedelta(day)
        driver.choose("Daily", "Play today")
        boards.append(driver.play.game.board)
        driver.clear_board()
        driver.choose("Menu")
    assert boards[0] != boards[1]
    assert "Done today · streak 2" in driver.texts()


def test_a_lost_puzzle_is_reviewed_and_the_better_line_wins(driver):
    driver.choose("More games", "Puzzles", "1")
    game = driver.play.game
    for move in solve(game.board, Greedy()).line:
        driver.match(move)
    assert not game.is_over
    driver.choose("Undo", "Redo", "Give up")
    assert "No moves left" in driver.texts()
    driver.choose("Review")
    review = driver.on(Review)
    assert review.findings.marks[review.index] is Mark.LOSING
    assert f"Move {review.index + 1} lost a game that could be won." in driver.texts()
    driver.until(lambda: review.why and review.why.is_done)
    assert "No pair can be joined. This is one example" in " ".join(driver.texts())
    driver.press("Better line")
    driver.until(lambda: not review.scene.tiles)
    driver.keys(key.ESCAPE)
    driver.choose("Retry")
    driver.clear_board()
    assert "Next puzzle" in driver.texts()


def test_the_review_finds_the_longest_think(driver, deal_file):
    play = deal_file("1 1 2 2 3 3")
    for column, seconds in ((1, 1), (3, 6), (5, 2)):
        driver.wait(seconds)
        driver.match(((1, column), (1, column + 1)))
    driver.app.review(play.game)
    driver.choose("Slowest")
    assert "Move 2 · Safe · 6.0 s · your longest think" in driver.texts()


def test_a_race_is_lost_to_the_ai_then_won_then_run_against_the_ghost(driver):
    driver.choose("More games", "Race", "Owl")
    play = driver.play
    driver.until(lambda: play.result, step=2)
    assert not play.rival.scene.tiles and "Your rival finished first" in driver.texts()
    driver.choose("Retry")
    won = driver.play.game
    driver.clear_board()
    assert "You won the race!" in driver.texts()
    driver.choose("Menu", "More games", "Race", "Your ghost")
    play = driver.play
    assert play.game.board == won.setup.board
    driver.until(lambda: play.result)
    assert play.game.clock_ms == won.clock_ms


def test_custom_deals_what_the_form_says_and_what_a_pasted_code_says(driver):
    driver.choose(
        "More games", "Custom", "Size", "Shift", "Turns", "Time limit", "At a dead end", "Copy"
    )
    code = driver.window.get_clipboard_text()
    driver.choose("Start")
    setup = driver.play.game.setup
    assert (share_code_of(setup.code, setup.terms), setup.board.rows, setup.board.rules) == (
        code,
        10,
        Rules(turns=3, shift="down"),
    )
    assert (setup.terms.limit_ms, setup.terms.reshuffles) == (60_000, False)

    recipe = Recipe(rows=2, columns=4, kinds=3, seed=9)
    driver.keys(key.ESCAPE)
    driver.choose("Menu", "More games", "Custom")
    driver.window.set_clipboard_text(encode(recipe)[:-1])
    driver.choose("Paste", "Start")
    assert "mistyped" in driver.on(CustomForm).problem
    driver.window.set_clipboard_text(f" {encode(recipe).lower()}\n")
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    driver.choose("Start")
    assert driver.play.game.board == deal(recipe).board
    driver.clear_board()
    assert driver.play.game.status is Status.WON


def test_a_board_file_opens_by_the_picker_or_by_a_drop(driver, tmp_path, monkeypatch):
    (tmp_path / "棋盘.txt").write_text("7 7\n", encoding="utf-16")
    (tmp_path / "odd{0}.txt").write_text("7 7 8\n")
    monkeypatch.chdir(tmp_path)
    driver.send("on_file_drop", 0, 0, [str(tmp_path / "odd{0}.txt")])
    assert "odd{0}.txt: kind 8 has an odd number of tiles (1)" in driver.texts()
    driver.send("on_file_drop", 0, 0, [str(tmp_path / "棋盘.txt")])
    driver.think()
    assert driver.play.game.board.grid == ((7, 7),)
    driver.app.menu()
    driver.choose("More games", "Custom", "Open a board file", "棋盘.txt")
    assert driver.play.game.board.grid == ((7, 7),)


def test_continue_restores_the_game_exactly(driver, home):
    play = driver.start(Request(Basic()))
    for move in solve(play.game.board).line[:4]:
        driver.match(move)
    driver.choose("Hint", "Shuffle", "Undo", "Undo")
    driver.app.screen.player_left()
    left = play.game

    driver = Driver(driver.window, home)
    driver.keys(key.ENTER)
    game = driver.play.game
    assert game is not left
    for name in ("board", "clock_ms", "score", "hints_left", "shuffles_left", "history"):
        assert getattr(game, name) == getattr(left, name)
    driver.keys(key.Y, key.Y)
    assert game.pairs_removed == 4 and not game.can_redo


def test_a_new_board_is_dealt_only_once_the_player_has_agreed(driver):
    game = driver.start(Request(Basic())).game
    driver.match(game.board.moves()[0])
    driver.keys(key.P)
    driver.choose("New board", "Cancel", "Menu", "Relaxed", "Small board")
    driver.app.menu()
    driver.choose("Basic", "Small board", "Cancel", "Continue")
    assert driver.play.game.actions == game.actions
    driver.keys(key.P)
    driver.choose("New board", "New board")
    assert driver.play.game.setup.board != game.setup.board


def test_the_clock_of_a_continued_game_waits_for_the_first_pick(driver):
    game = driver.start(Request(Basic())).game
    driver.match(game.board.moves()[0])
    driver.app.menu()
    clock = game.clock_ms
    driver.choose("Continue")
    driver.wait(30, step=1)
    assert not driver.play.paused and driver.play.game.clock_ms == clock
    driver.click(next(iter(game.board.tiles)))
    driver.frame(1)
    assert driver.play.game.clock_ms == clock + 1_000


def test_escape_returns_to_the_page_of_the_map_that_the_level_is_on(driver):
    driver.choose("Levels")
    driver.start(Request(Campaign(14)))
    driver.wait(900, step=2)
    driver.keys(key.ESCAPE)
    assert "14" in [control.name for control in driver.window.ui.controls]


def test_the_daily_board_resumes_and_keeps_its_aids_through_the_menu(driver):
    driver.choose("Daily", "Play today", "Hint")
    driver.app.menu()
    driver.choose("Daily", "Continue")
    game = driver.play.game
    assert game.aids_used == 1
    driver.match(game.board.moves()[0])
    driver.keys(key.ESCAPE)
    driver.choose("Menu", "Daily", "Continue")
    assert driver.play.game is game


def test_a_lesson_comes_back_after_a_passing_remark_and_the_outlook_warns_first(driver):
    play = driver.start(Request(Campaign(1)))
    lesson = driver.window.messages.remark
    driver.keys(key.O)
    assert "costs a star" in driver.window.messages.remark and not play.game.aids_used
    driver.wait(5)
    assert "costs a star" in driver.window.messages.remark  # It waits for the reader.
    driver.keys(key.RIGHT)
    assert driver.window.messages.remark == lesson
    driver.keys(key.O)
    assert play.game.used_outlook


def test_a_basic_game_s_code_brings_its_terms_to_a_friend(driver):
    mine = driver.start(Request(Basic())).game.setup
    driver.keys(key.C, modifiers=key.MOD_CTRL)
    driver.app.menu()
    driver.choose("More games", "Custom", "Paste")
    assert {"5:00", "This code also sets: 3 hints · 3 shuffles"} <= set(driver.texts())
    driver.choose("Start")
    assert (driver.play.game.board, driver.play.game.terms) == (mine.board, mine.terms)
