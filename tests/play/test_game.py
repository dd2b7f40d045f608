import random

import pytest

from game.engine import Board, IllegalMoveError, shuffle
from game.modes import Basic, Puzzle, Relaxed
from game.modes.custom import custom_terms
from game.play import actions
from game.play.actions import Concede, Match, Redo, Shuffle, TakeHint, TakeOutlook, Undo, UseWand
from game.play.game import ActionError, Status
from game.play.mode_rules import ModeRules
from game.progress.results import star_conditions
from game.storage.save_format import game_from_bytes, game_to_bytes
from tests.engine.samples import PATH_RULES, scattered
from tests.play.games import TRAP, TRAP_MOVE, game_on, pair, row_of_pairs, state, take, won

LEVEL = ModeRules(limit_ms=10_000, ms_per_pair=2_000, hints=1, shuffles=1)


def mix(game):
    return game.act(Shuffle(shuffle(game.board, len(game.actions)).board))


def refused(game, action, words):
    before = state(game) | {"actions": game.actions[:]}
    with pytest.raises((ActionError, IllegalMoveError), match=words):
        game.act(action)
    assert state(game) == before


def test_basic_gives_ten_a_pair_and_two_for_each_second_left():
    game = won(pairs=3, seconds=10)
    assert (game.status, game.time_bonus, game.score) == (Status.WON, 540, 570)


def test_quick_pairs_build_a_combo_up_to_a_cap_and_a_slow_one_ends_it():
    game = game_on(row_of_pairs(15), Basic.usual_terms.changed(scoring=1))
    points = []
    for number, wait in enumerate([3] * 13 + [3.001]):
        game.tick(wait)
        points.append(game.act(Match(*pair(number))).points)
    assert points == [10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 30, 30, 10]
    assert game.best_combo == 13


def test_basic_has_three_hints_and_three_shuffles():
    game = game_on(row_of_pairs(8))
    for _ in range(3):
        game.act(TakeHint())
        mix(game)
    refused(game, TakeHint(), "No hints left")
    refused(game, Shuffle(game.board), "No shuffles left")
    assert (game.score, game.aids_used) == (0, 6)


def test_relaxed_has_no_clock_and_charges_points_for_aids():
    game = take(game_on(row_of_pairs(12), Relaxed.usual_terms), [0], seconds=100_000)
    game.act(TakeHint())  # It takes the 10 points that there are, and leaves no debt.
    take(game, [1, 2, 3]).act(TakeHint())
    assert (game.score, game.ms_left) == (10, None)
    refused(game, Shuffle(game.board), "costs 50")
    mix(take(game, [4, 5, 6, 7]))
    assert game.score == 0


def test_each_hundred_points_earn_a_prop_that_needs_no_path():
    board = Board([*row_of_pairs(10).grid, [0] * 20, [20, 21] + [0] * 18, [21, 20] + [0] * 18])
    game = take(game_on(board, Relaxed.usual_terms), range(9))
    refused(game, UseWand((3, 1), (4, 2)), "no magic wand")
    assert game.act(Match(*pair(9))).earned_wand
    refused(game, Match((3, 1), (4, 2)), "no path joins")
    refused(game, UseWand((3, 1), (3, 2)), "not two tiles of one kind")
    assert game.act(UseWand((3, 1), (4, 2))).path is None
    assert (game.wands_left, game.score, game.aids_used) == (0, 110, 1)


def test_the_shuffle_at_a_dead_end_is_free():
    game = game_on(TRAP, Relaxed.usual_terms.changed(shuffles=0))
    game.act(Match(*TRAP_MOVE))
    assert mix(game).forced
    assert (game.score, game.aids_used, game.shuffle_count) == (10, 0, 1)


def test_without_reshuffles_a_dead_end_ends_the_game():
    terms = custom_terms(60, reshuffles=False)
    game = game_on(TRAP, terms)
    refused(game, Shuffle(TRAP), "No shuffles left")
    game.act(Match(*TRAP_MOVE))
    assert game.status is Status.STUCK
    refused(game, Undo(), "over")


@pytest.mark.parametrize("rules", PATH_RULES, ids=str)
def test_a_dead_end_is_a_board_with_no_legal_move(rules):
    rng, answers = random.Random(3), []
    for kinds, walls in [(2, 0.25), (9, 0.25), (9, 0.6)] * 100:
        board = scattered(rng, 4, 5, rules, walls=walls, empty=0.2, kinds=kinds)
        answers.append(board.position().has_move())
        assert answers[-1] == bool(board.moves())
    assert set(answers) == {True, False}


def test_a_shuffle_cannot_change_the_tiles_or_the_walls_or_be_a_dead_end():
    game = game_on(Board([[1, 1, 0], [2, 2, -1]]))
    refused(game, Shuffle(Board([[1, 1, 0], [1, 1, -1]])), "same tiles")
    refused(game, Shuffle(Board([[1, 1, -1], [2, 2, 0]])), "same tiles")
    refused(game, Shuffle(Board([[1, 2, 0], [2, 1, -1]])), "leave a move")
    refused(game, Concede(), "still moves")


def test_the_last_pair_counts_in_the_last_millisecond_but_not_after_it():
    in_time, late = (take(game_on(row_of_pairs(2)), [0]) for _ in range(2))
    take(in_time, [1], seconds=299.9995).tick(5)
    assert (in_time.status, in_time.clock_ms, in_time.score) == (Status.WON, 299_999, 20)
    late.tick(1e9)
    assert (late.status, late.clock_ms) == (Status.OUT_OF_TIME, 300_000)
    refused(late, Match(*pair(1)), "over")


@pytest.mark.parametrize("seconds", [-5, float("nan")])
def test_the_clock_never_runs_backwards(seconds):
    game = take(game_on(row_of_pairs(2)), [0], seconds=7)
    game.tick(seconds)
    assert game.clock_ms == 7_000


@pytest.mark.parametrize("again", [Redo(), Match(*pair(9))])
@pytest.mark.parametrize("terms", [Basic.usual_terms, Relaxed.usual_terms, LEVEL])
def test_undo_farms_no_points_time_or_props(terms, again):
    game = take(game_on(row_of_pairs(12), terms), range(10))
    score, time, props = game.score, game.ms_left, game.wands_left
    for _ in range(20):
        game.act(Undo())
        game.act(again)
    assert game.score <= score
    assert (game.ms_left, game.wands_left) == (time, props)


def test_pairs_that_were_scouted_and_undone_build_no_combo():
    game = take(game_on(row_of_pairs(6)), range(5), seconds=10)
    for _ in range(5):
        game.act(Undo())
    assert take(game, range(5)).score == 50


def test_undo_gives_back_neither_aids_nor_their_price():
    game = take(game_on(row_of_pairs(12), Relaxed.usual_terms), range(8))
    game.act(TakeHint())
    mix(game)
    game.act(Undo())
    assert (game.score, game.aids_used) == (10, 2)
    game.act(Undo())
    game.act(Undo())
    assert (game.score, take(game, [6, 7]).score) == (0, 10)


def test_undo_never_loses_the_game_on_time():
    game = take(game_on(row_of_pairs(3), LEVEL), [0])
    game.tick(11)
    assert game.ms_left == 1_000
    refused(game, Undo(), "last seconds")


def test_undo_and_redo_take_a_forced_shuffle_with_its_move():
    game = game_on(TRAP)
    game.act(Match(*TRAP_MOVE))
    after = mix(game).board
    assert game.act(Undo()).board == TRAP
    refused(game, Undo(), "Nothing to undo")
    assert game.act(Redo()).board == after
    refused(game, Redo(), "Nothing to redo")


def test_a_board_that_starts_stuck_cannot_be_undone_to_its_dead_end():
    game = game_on(Board([[1, 2], [2, 1]]))
    mix(game)
    assert not game.can_undo


def test_a_new_move_ends_redo():
    game = take(game_on(row_of_pairs(4)), [0, 1])
    game.act(Undo())
    assert not take(game, [2]).can_redo


def test_an_undone_move_by_the_ai_still_counts_as_one():
    game = game_on(row_of_pairs(2))
    game.act(Match(*pair(0), by_ai=True))
    game.act(Undo())
    assert game.ai_moved


@pytest.mark.parametrize(
    ("aid", "seconds", "expected"),
    [
        (None, 75, (True, True, True)),
        (None, 75.001, (True, False, True)),
        (TakeHint(idle=True), 1, (True, True, False)),
        (TakeHint(), 1, (True, True, False)),
        (TakeOutlook(), 1, (True, True, False)),
    ],
)
def test_stars(aid, seconds, expected):
    game = game_on(row_of_pairs(2))
    if aid:
        game.act(aid)
    assert not any(star_conditions(game))
    assert star_conditions(take(game, [0, 1], seconds)) == expected


@pytest.mark.parametrize("aid", [TakeHint(), TakeHint(idle=True), TakeOutlook()])
def test_restarting_and_reloading_do_not_wash_out_an_aid(aid):
    game = game_on(row_of_pairs(2))
    game.act(aid)
    again = game_from_bytes(game_to_bytes(take(game, [0], 5).restarted())).restarted()
    assert (again.board, again.clock_ms, again.hints_left) == (row_of_pairs(2), 0, 3)
    assert (sum(star_conditions(take(again, [0, 1]))), again.aids_used) == (2, 1)


def test_a_game_of_the_greatest_length_can_still_be_finished_and_loaded():
    game = game_on(TRAP, custom_terms(0, reshuffles=True))
    game.act(Shuffle(TRAP))
    for _ in range((actions.allowance(TRAP) - 10) // 2):
        game.act(Undo())
        game.act(Redo())
    refused(game, Undo(), "too long")
    refused(game, Shuffle(TRAP), "too long")
    game.act(TakeOutlook())
    game.act(Match(*TRAP_MOVE))
    while not game.is_over:
        if game.at_dead_end:
            mix(game)
        game.act(TakeHint())
        game.act(Match(*game.board.moves()[0]))
    assert state(game_from_bytes(game_to_bytes(game))) == state(game)


def test_a_puzzle_waits_at_a_dead_end_for_undo_or_a_concession():
    game = game_on(TRAP, Puzzle.usual_terms)
    game.act(Match(*TRAP_MOVE))
    assert (game.status, game.needs_reshuffle) == (Status.PLAYING, False)
    refused(game, Shuffle(shuffle(game.board).board), "No shuffles left")
    for action in (Undo(), Redo(), Concede()):
        game.act(action)
    assert game_from_bytes(game_to_bytes(game)).status is Status.STUCK
