import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from game.engine import (
    SHIFTS,
    BoardError,
    DealError,
    InputError,
    Recipe,
    Rules,
    deal,
    parse_board,
    shuffle,
)
from game.engine.dealing.dealer import random_deal
from game.engine.dealing.stable_random import StableRandom
from tests.engine import plain
from tests.engine.samples import ALL_RULES, assert_fair_shuffle, scattered

SHAPES = [
    ("oooooo",) * 4,
    (".oo.oo.", "ooooooo", ".ooooo.", "..o.o.."),
    ("oooooo", "oXooXo", "oooooo", "ooXXoo", "oooooo"),
]


@pytest.mark.parametrize("shift", SHIFTS)
def test_every_deal_comes_with_a_line_that_clears_it(shift):
    for seed, rules in enumerate(rules for rules in ALL_RULES if rules.shift == shift):
        for number, shape in enumerate(SHAPES):
            difficulty = ("normal", "easy", "normal", "hard", "normal", "normal")[seed - number]
            size = {"rows": len(shape), "columns": len(shape[0]), "map": shape}
            dealt = deal(Recipe(**size, kinds=9, rules=rules, seed=seed, difficulty=difficulty))
            marks = ["".join("X.o"[min(kind, 1) + 1] for kind in row) for row in dealt.board.grid]
            assert (tuple(marks), dealt.board.rules) == (shape, rules)
            assert len(set(dealt.board.tiles.values())) == 9
            plain.assert_clears(dealt.board.grid, rules, dealt.line)


@pytest.mark.parametrize("shift", SHIFTS)
def test_a_shuffle_without_walls_keeps_its_cells(shift):
    rng = random.Random(shift)
    for rules in [rules for rules in ALL_RULES if rules.shift == shift] * 3:
        size = rng.randint(1, 6), rng.randint(1, 8)
        board = scattered(rng, *size, rules, empty=rng.choice((0, 0.3, 0.7)), kinds=99)
        shuffled = shuffle(board, rng.randrange(1000))
        assert_fair_shuffle(board, shuffled)
        assert shuffled.board.tiles.keys() == board.tiles.keys()


def test_counts_are_even_where_the_cells_do_not_divide_evenly():
    counts = Counter(deal(Recipe(rows=10, columns=17, kinds=42)).board.tiles.values())
    assert Counter(counts.values()) == {4: 41, 6: 1}


def test_a_shuffle_never_gives_up_or_digs_out_tiles():
    # Every kind is one pair, in one row with no way round: few blind mixes could be won.
    board = parse_board("outside: no\n" + " ".join(map(str, [*range(1, 31)] * 2)))
    assert board.moves() == []
    assert_fair_shuffle(board, shuffle(board))


def test_mixing_is_uniform():
    rng = StableRandom(1)
    counts = Counter(tuple(rng.draw(range(4))) for _ in range(12_000))
    chi_square = sum((counts[order] - 500) ** 2 / 500 for order in permutations(range(4)))
    assert chi_square < 50  # Chance exceeds this once in 1,000 times.


def test_a_shuffle_gives_a_winnable_board_and_not_merely_a_move():
    board = parse_board("outside: no\n1 1 2 3 2 3")
    assert board.moves()
    assert not plain.is_winnable(board.grid, board.rules)
    assert all(plain.is_winnable(shuffle(board, s).board.grid, board.rules) for s in range(30))


def test_a_deal_is_checked_under_its_own_shift():
    still, falling = Rules(outside=False), Rules(outside=False, shift="down")
    recipes = [Recipe(rows=4, columns=4, kinds=8, rules=still, seed=seed) for seed in range(30)]
    assert not all(plain.is_winnable(deal(recipe).board.grid, falling) for recipe in recipes)
    for recipe in recipes:
        assert plain.is_winnable(deal(replace(recipe, rules=falling)).board.grid, falling)


def test_seeds_repeat_and_differ():
    board = deal(Recipe()).board
    assert shuffle(board, 1) == shuffle(board, 1) != shuffle(board, 2)
    blind = random_deal(Recipe(seed=1))
    assert blind == random_deal(Recipe(seed=1)) != random_deal(Recipe(seed=2))
    assert Counter(blind.tiles.values()) == dict.fromkeys(range(1, 17), 10)


def test_random_play_tells_the_difficulties_apart():
    rng = random.Random(0)

    def clear_rate(difficulty):
        cleared = 0
        for seed in range(10):
            recipe = Recipe(rows=8, columns=18, kinds=36, difficulty=difficulty, seed=seed)
            start = deal(recipe).board.position()
            for _ in range(8):
                position = start.copy()
                while moves := position.moves():
                    position.remove(*rng.choice(sorted(moves)))
                cleared += not position.tiles
        return cleared / 80

    assert clear_rate("easy") >= 0.9 > clear_rate("normal") > 0.25 >= clear_rate("hard")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rows": 3, "columns": 3}, "odd"),
        ({"rows": 0}, "1 to 40 rows"),
        ({"columns": 62}, "1 to 60 columns"),
        ({"kinds": 81}, "more than the 80 pairs"),
        ({"kinds": 0}, "at least one kind"),
        ({"difficulty": "cruel"}, "easy, normal or hard"),
        ({"seed": -1}, "a seed is from 0"),
        ({"map": ("oo",)}, "not 10x16"),
        ({"rows": 1, "columns": 2, "map": ("o?",)}, "drawn with"),
    ],
)
def test_an_impossible_recipe_names_the_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        Recipe(**fields)


def test_a_map_that_strands_a_tile_is_refused():
    with pytest.raises(DealError, match="walls strand"):
        deal(Recipe(rows=3, columns=3, kinds=1, map=("oX.", "XoX", ".X.")))


def test_an_odd_kind_cannot_be_shuffled():
    with pytest.raises(BoardError, match=r"kind 2 has an odd .*, and so has kind 3$"):
        shuffle(parse_board("1 1 2 3"))
