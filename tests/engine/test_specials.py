import hashlib
import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import (
    SHIFTS,
    Board,
    BoardError,
    DealError,
    IllegalMoveError,
    Recipe,
    Rules,
    deal,
    decode,
    encode,
    format_board,
    parse_board,
    shuffle,
)
from game.engine.board import special_types_on
from game.engine.dealing.frozen.generator_2.filling import filling
from game.engine.dealing.stable_random import StableRandom
from game.engine.matchers import MATCHERS
from game.engine.specials import SPECIALS
from game.engine.work import finish
from game.resources import ASSETS
from tests.engine import plain_specials as plain

PINNED = json.loads(Path(__file__).with_name("pinned_special_codes.json").read_text("utf-8"))
ALL = tuple(SPECIALS)


def assert_wins(dealt):
    cells, rules = dealt.board.cells, dealt.board.rules
    for move in dealt.line:
        assert tuple(sorted(move)) in plain.moves(cells, rules)
        cells = plain.after(cells, rules, move)
    assert Board.from_cells(cells).is_cleared


def test_moves_and_their_effects_are_those_of_the_plain_rules():
    for seed in range(300):
        board = plain.random_board(seed, 4, 5)
        position = board.position()
        while moves := plain.moves(board.cells, board.rules):
            assert board.moves() == sorted(position.moves()) == moves
            assert position.has_move()
            move = moves[seed % len(moves)]
            expected = plain.after(board.cells, board.rules, move)
            board = board.play(move)
            position.remove(*move)
            assert board.cells == expected
            assert board.with_tiles(position.tiles, position.specials) == board
        assert not (board.moves() or position.has_move())


def test_a_key_restores_its_position_from_any_other_of_the_game():
    for seed in range(100):
        start = plain.random_board(seed).position()
        later = start.copy()
        for _ in range(3):
            if move := later.first_move():
                later.remove(*move)
        for source, wanted in (start, later), (later, start):
            again = source.restored(wanted.key())
            assert (again.specials, again.passes) == (wanted.specials, wanted.passes)
            assert again.matcher.rows == wanted.matcher.rows


@pytest.mark.parametrize("matcher", MATCHERS)
def test_every_matcher_knows_them(matcher):
    for board in map(plain.random_board, range(30)):
        assert list(MATCHERS[matcher](board)) == board.moves()


def test_what_a_board_says_of_them():
    board = parse_board("3I % X 2>3>2\n1l 1b0 . 4H")
    assert board.cells == (("3i", "%", "X", "2>3>2"), ("1", "1b0", ".", "4h"))
    assert board.grid == ((3, -1, -1, 2), (1, 1, 0, 4))
    assert (board.crates, board.walls, board.face_down) == ({(1, 2)}, {(1, 3)}, {(2, 4)})
    assert board.kind_counts == {1: 2, 2: 2, 3: 2, 4: 1}
    assert board.is_lost and not board.moves()


def test_board_files_keep_them():
    for board in map(plain.random_board, range(60)):
        assert parse_board(format_board(board)) == board
    assert parse_board('[["1i", "%"], ["1>2", 2]]').cells == (("1i", "%"), ("1>2", "2"))
    assert parse_board("0 1i 1>2 3b5", empty="none").cells == (("1", "2i", "2>3", "4b5"),)


@pytest.mark.parametrize("word", ["", "i", "3%", "3ii", "3>0", "1>2>3>4", "３", 3, "3\n"])
def test_a_strange_word_is_no_cell(word):
    with pytest.raises(BoardError, match="row 1"):
        Board.from_cells([[word]])


@pytest.mark.parametrize(
    ("row", "cause"), [("1i 1", "frozen"), ("1l 1 2k 2", "locked"), ("1 1 2b0 2", "gone off")]
)
def test_not_even_a_wand_takes_what_cannot_be_picked(row, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        parse_board(row).position().play(((1, 1), (1, 2)), by_wand=True)


@pytest.mark.parametrize("sort", SPECIALS.values(), ids=ALL)
def test_each_has_an_example_and_a_picture(sort):
    assert special_types_on(parse_board(sort.example)) == (sort.name,)
    name = "back" if not sort.shows_face else sort.name
    assert any((ASSETS / "tiles" / "specials").glob(f"{name}*.png"))


@pytest.mark.parametrize("shift", SHIFTS)
def test_a_deal_can_be_won_and_holds_what_was_asked_for(shift):
    for seed, specials in enumerate([ALL, *zip(ALL)]):
        rules = Rules(shift=shift, turns=seed % 3 + 1, outside=seed % 2 == 0)
        recipe = Recipe(rows=5, columns=6, kinds=7, rules=rules, specials=specials, seed=seed)
        dealt = deal(replace(recipe, special_amount=seed % 3 + 1))
        assert_wins(dealt)
        assert special_types_on(dealt.board) == specials
        assert len(dealt.board.kind_counts) == 7


@pytest.mark.parametrize("special", ["crate", "stack"])
def test_a_crate_or_a_stack_makes_an_odd_size_even(special):
    for seed in range(10):
        assert_wins(deal(Recipe(rows=3, columns=5, kinds=4, specials=(special,), seed=seed)))


def test_a_map_with_crates_gets_no_more_and_each_room_stays_even():
    shape = ("ooo%Xooo", "%oooXooo")
    for seed in range(10):
        rules = Rules(outside=False)
        recipe = Recipe(rows=2, columns=8, kinds=3, map=shape, rules=rules, seed=seed)
        dealt = deal(replace(recipe, specials=("stack",)))
        assert_wins(dealt)
        assert dealt.board.crates == {(1, 4), (2, 1)}


def test_a_recipe_has_one_spelling():
    recipe = Recipe(specials=("stack", "ice", "ice"))
    assert (recipe.specials, recipe.generator) == (("ice", "stack"), 2)
    assert replace(recipe, specials=(), special_amount=3) == Recipe()
    with pytest.raises(DealError, match="'lava'"):
        Recipe(specials=("lava",))
    with pytest.raises(DealError, match="not 4"):
        replace(recipe, special_amount=4)


@pytest.mark.parametrize("code", PINNED)
def test_a_code_deals_the_same_board_for_ever(code):
    recipe = decode(code)
    assert encode(recipe) == code
    text = format_board(deal(recipe).board)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == PINNED[code]


def test_a_shuffle_keeps_the_kinds_and_says_whatever_else_it_changes():
    for seed in range(150):
        board = plain.random_board(seed)
        shuffled = shuffle(board, seed)
        assert_wins(shuffled)
        assert shuffled.board.kind_counts == board.kind_counts
        marks = [
            {cell: (s.name, s.moves_left, len(s.buried)) for cell, s in one.specials.items()}
            for one in (board, shuffled.board)
        ]
        assert (marks[0] != marks[1]) == bool(shuffled.concessions)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2>2 .", "stack"),
        ("1i . 1i", "ice"),
        ("1k 1l", "lock"),
        ("1b1 1b1 2b1 2", "fuse"),
        ("outside: no\n1 . % . 1", "crate"),
    ],
)
def test_a_shuffle_gives_way_where_it_must(text, said):
    shuffled = shuffle(parse_board(text))
    assert_wins(shuffled)
    assert [said in str(concession) for concession in shuffled.concessions] == [True]


def test_tiles_that_walls_strand_take_their_marks_to_free_cells():
    shuffled = shuffle(parse_board("outside: no\n1b1 X 1h . ."))
    assert_wins(shuffled)
    assert special_types_on(shuffled.board) == ("bomb", "hidden")


@pytest.mark.parametrize(("text", "cause"), [("1b0 1", "gone off"), ("2>2", "no free cell")])
def test_what_no_shuffle_can_mend(text, cause):
    with pytest.raises(DealError, match=cause):
        shuffle(parse_board(text))


def test_a_players_level_deals_the_same_board_for_ever():
    outline = parse_board("1 99 99i 99 2\n99 X 99 % 99\n99>3 99 1 99 2")
    boards = [finish(filling(outline, 99, 3, StableRandom(s))).dealt().board for s in (0, 1)]
    assert [" ".join(map(" ".join, board.cells)) for board in boards] == [
        "1 1 3i 1 2 1 X 1 % 3 2>3 3 1 2 2",
        "1 1 3i 3 2 1 X 1 % 1 2>3 2 1 3 2",
    ]
