import random
from collections import Counter
from itertools import count

import pytest

from game.engine import Board, DealError, Rules, parse_board, shuffle
from game.engine.dealing.frozen.generator_1.walls import finish_stuck_line
from game.engine.dealing.stable_random import StableRandom
from game.engine.matching.bit_masks import Matcher
from game.engine.work import finish
from tests.engine import plain
from tests.engine.samples import ALL_RULES, assert_fair_shuffle, scattered


def outcome_of_shuffling(board, seed):
    try:
        shuffled = shuffle(board, seed)
    except DealError:
        return "refused"
    assert_fair_shuffle(board, shuffled)
    return "kept" if shuffled.board.tiles.keys() == board.tiles.keys() else "moved"


def test_shuffles_agree_with_brute_force():
    rng = random.Random(1)
    seen = Counter()
    for seed, rules in enumerate(ALL_RULES * 4):
        size = rng.choice([(3, 4), (4, 4), (2, 6), (1, 9)])
        board = scattered(rng, *size, rules, walls=0.45, empty=rng.choice((0, 0.15)))
        if len(board.tiles) > 8:
            continue
        if plain.can_be_emptied(board.grid, rules, board.tiles):
            expected = "kept"
        else:
            expected = "moved" if plain.can_be_emptied_anywhere(board.grid, rules) else "refused"
        assert outcome_of_shuffling(board, seed) == expected, board
        seen[expected] += 1
    assert min(seen[outcome] for outcome in ("kept", "moved", "refused")) >= 20


def test_tiles_that_no_path_can_join_move_within_their_room():
    board = parse_board("outside: no\nturns: 1\n1 X 1\n. X .\n. . .")
    assert outcome_of_shuffling(board, 0) == "moved"


@pytest.mark.parametrize("shift", ["none", "down", "inward"])
def test_a_comb_keeps_its_cells_though_chance_would_strand_its_teeth(shift):
    # A tooth can only leave together with a tile of the spine, so the spine must not pair up.
    teeth, spine = [1, -1] * 16, [2, 0] * 16
    board = Board([teeth, spine], Rules(turns=1, outside=False, shift=shift))
    assert outcome_of_shuffling(board, 0) == "kept"


@pytest.mark.parametrize("rules", [Rules(), Rules(turns=1, outside=False, shift="down")], ids=str)
@pytest.mark.parametrize(("walls", "empty"), [(0.1, 0), (0.25, 0.1), (0.4, 0.3)])
def test_a_big_walled_board_is_shuffled(rules, walls, empty):
    board = scattered(random.Random(2), 12, 24, rules, walls=walls, empty=empty, kinds=40)
    assert outcome_of_shuffling(board, 0) != "refused"


@pytest.mark.parametrize("shift", ["none", "down"])
def test_the_largest_walled_board_takes_a_few_tests_for_each_tile(shift, monkeypatch):
    board = scattered(random.Random(2), 40, 60, Rules(shift=shift), walls=0.1, kinds=600)
    joins, tests = Matcher.joins, count()
    monkeypatch.setattr(Matcher, "joins", lambda *pair: next(tests) >= 0 and joins(*pair))
    shuffled = shuffle(board)
    assert next(tests) < 150 * len(board.tiles)
    assert shuffled.board.tiles.keys() == board.tiles.keys()
    assert Counter(shuffled.board.tiles.values()) == Counter(board.tiles.values())
    position = shuffled.board.position()
    for move in shuffled.line:
        position.play(move)
    assert not position.tiles


def test_mending_keeps_the_start_of_a_stuck_line():
    board = parse_board("outside: no\nturns: 1\n1 X 1 X 1 1\n1 1 1 X 1 1\nX 1 X X 1 1")
    safe = tuple(((row, 5), (row, 6)) for row in (1, 2, 3))
    stuck = (*safe, ((2, 1), (2, 3)), ((2, 2), (3, 2)))
    line = finish(finish_stuck_line(board, stuck, StableRandom(0)))
    assert line[:3] == safe
    plain.assert_clears(board.grid, board.rules, line)
