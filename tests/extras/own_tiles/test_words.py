import datetime
import pickle

import pytest

from game.engine import Recipe, Rules
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import finish
from game.extras.own_tiles.labels import WIDEST_LABEL, labels_for, width_of
from game.extras.own_tiles.missed_words import PracticeReason, pairs_to_practise
from game.extras.own_tiles.rounds import first_round, source_of, stored_source
from game.extras.own_tiles.stored_lists import keep_word_list, read_word_list
from game.extras.own_tiles.word_lists import WordList
from game.modes.starting import another_like
from game.play.actions import Match, TakeHint
from game.play.session import Session
from game.progress.results import star_conditions
from game.storage.profile import Profile
from game.storage.save_format import game_from_bytes, game_to_bytes
from game.storage.tile_sets import file_of_word_list

TODAY = datetime.date(2026, 1, 1)
SQUARES = WordList("", tuple((f"{n}×{n}", str(n * n)) for n in range(200)))
LINKED = WordList(
    "",
    (
        *(("3×4", "12"), ("2×6", "12")),
        *(("big", "大"), ("big", "巨大"), ("large", "大")),
        *(("hot", "cold"), ("cold", "冷"), ("a", "b")),
    ),
)


@pytest.mark.parametrize("shift", ["none", "down"])
def test_two_tiles_match_exactly_when_the_list_pairs_their_words(shift):
    for seed in range(25):
        recipe = Recipe(rows=4, columns=5, kinds=8, seed=seed, rules=Rules(shift=shift))
        dealt = finish(LINKED.dealing(recipe))
        board, position = dealt.board, dealt.board.position()
        said = {cell: LINKED.labels[board.word_at(cell)] for cell in board.tiles}
        assert {"3×4", "2×6"} <= set(said.values())
        for a in said:
            for b in said:
                is_listed = {(said[a], said[b]), (said[b], said[a])} & set(LINKED.pairs)
                assert position.are_twins(a, b) == bool(is_listed)
        for move in dealt.line:
            board = board.play(move)
        assert board.is_cleared


def test_missed_and_slow_pairs_survive_a_save_and_come_back(tmp_path):
    profile = Profile(tmp_path)
    game, line, *_ = finish(
        profile.starting(first_round(stored_source(SQUARES, profile.data.folder)), 1, TODAY)
    )
    start, session = game.board, Session(game, StableRandom(1), advised=False)
    asked = [next(c for c in move if start.sides[c].letter == "q") for move in line]
    session.pick(asked[2])
    session.pick(asked[3])  # A change of mind is no mistake.
    session.pick(next(cell for cell in line[4] if cell != asked[4]))
    assert session.selected is None
    for index, move in enumerate(line):
        game.tick(30 if index == 7 else 2)
        if index == 5:
            game.act(TakeHint())
        game.act(Match(*move))
    game = game_from_bytes(game_to_bytes(game))
    assert star_conditions(game) == (True, False, False)
    wanted = {3: PracticeReason.MISSED, 5: PracticeReason.MISSED, 7: PracticeReason.SLOW}
    found = {question: reason for (question, _), reason in pairs_to_practise(game).items()}
    assert found == {start.word_at(asked[index]): wanted[index] for index in wanted}
    again = finish(profile.starting(another_like(game, 2), 2, TODAY)).game.board
    back = {*map(again.word_at, again.tiles)} & {*map(start.word_at, asked)}
    assert set(found) <= back and len(back) < 8
    profile.close()


def test_each_list_goes_on_with_its_own_unfinished_round(tmp_path):
    profile = Profile(tmp_path)
    game, line, *_ = finish(
        profile.starting(first_round(stored_source(SQUARES, profile.data.folder)), 1, TODAY)
    )
    game.act(Match(*line[0]))
    profile.keep(game)
    assert not finish(
        profile.starting(first_round(stored_source(LINKED, profile.data.folder)), 2, TODAY)
    ).is_resumed
    assert (
        finish(
            profile.starting(first_round(stored_source(SQUARES, profile.data.folder)), 3, TODAY)
        ).game.board
        == game.board
    )
    profile.close()


@pytest.mark.parametrize(
    ("word", "label"),
    [
        ("准时；按时", "准时；按时"),
        ("v. 放弃；抛弃；遗弃；使屈从", "v. 放弃"),
        ("n. 记录，唱片 v. 录制，记下", "n. 记录，唱片"),
        ("(of a river; a lake) deep; low", "(of a river; a lake) deep"),
        ("放弃，抛弃，遗弃，丢弃，使屈从，沉溺于某事，中止", "放弃"),
        ("床前明月光，疑是地上霜", "床前明月光，疑是地上霜"),
        ("Well, I should like to go to the seaside.", "Well, I should like to go to the…"),
    ],
)
def test_a_long_meaning_is_cut_to_its_first_sense(word, label):
    assert labels_for([word]) == {word: label}


def test_different_words_never_get_the_same_label():
    long = "一种很长很长的说明文字" * 3
    words = ["大", "大；巨大；重要的；年长的", "大；宽敞；大规模的；大量", f"{long}甲", f"{long}乙"]
    labels = list(labels_for(words).values())
    assert labels[:3] == ["大", "大；巨大", "大；宽敞"] and len(set(labels)) == 5
    assert max(map(width_of, labels)) <= WIDEST_LABEL


def test_a_source_deals_given_words_first_and_pickles_only_its_pairs():
    source = source_of(SQUARES)
    assert source.texts["8a"] == source.labels["8a"] == "49"
    packed = pickle.dumps(source.dealing_first(["150q", "7a", "90q", "3q"]))
    assert len(packed) < len(pickle.dumps(SQUARES.pairs)) + 500
    for kinds in 3, 6:
        board = finish(pickle.loads(packed).dealing(Recipe(rows=3, columns=4, kinds=kinds))).board
        assert {150, 7, 90} <= board.kind_counts.keys() and len(board.kind_counts) == kinds


@pytest.mark.parametrize(
    "found",
    [
        b'{"version": 99, "decks": []}',
        b'{"version": 1, "title": "", "pairs": [["a", "b"]], "notes": "mine"}',
        b'{"version": 1, "title": "edited", "pairs": [["a", "b"]]}',
        b'{"version": 1, "tit',
    ],
)
def test_keeping_a_list_destroys_no_newer_edited_or_damaged_file(tmp_path, found):
    file = file_of_word_list(tmp_path, keep_word_list(tmp_path, LINKED))
    file.write_bytes(found)
    name = keep_word_list(tmp_path, LINKED)
    assert read_word_list(file_of_word_list(tmp_path, name)) == LINKED
    assert keep_word_list(tmp_path, LINKED) == name
    assert [one.read_bytes() for one in file.parent.iterdir()].count(found) == 1
    assert (name == file.stem) == found.endswith(b"tit")
