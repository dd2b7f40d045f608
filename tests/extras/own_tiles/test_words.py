import datetime

import pytest

from game.engine import Recipe, Rules
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import finish
from game.extras.own_tiles.missed_words import Trouble, troubles
from game.extras.own_tiles.rounds import first_round
from game.extras.own_tiles.word_lists import WordList, dealing_words
from game.modes.starting import another_like
from game.play.actions import Match, TakeHint
from game.play.session import Session
from game.progress.results import star_conditions
from game.storage.profile import Profile
from game.storage.save_format import game_from_bytes, game_to_bytes

TODAY = datetime.date(2026, 1, 1)
SQUARES = WordList("", tuple((f"{n}×{n}", str(n * n)) for n in range(200)))
TANGLED = WordList(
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
        dealt = finish(dealing_words(recipe, TANGLED))
        board, position = dealt.board, dealt.board.position()
        said = {cell: TANGLED.labels[board.word_at(cell)] for cell in board.tiles}
        assert {"3×4", "2×6"} <= set(said.values())
        for a in said:
            for b in said:
                is_listed = {(said[a], said[b]), (said[b], said[a])} & set(TANGLED.pairs)
                assert position.are_twins(a, b) == bool(is_listed)
        for move in dealt.line:
            board = board.play(move)
        assert board.is_cleared


def test_missed_and_slow_pairs_survive_a_save_and_come_back(tmp_path):
    profile = Profile(tmp_path)
    game, line, *_ = finish(profile.starting(first_round(SQUARES, profile.data.folder), 1, TODAY))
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
    wanted = {3: Trouble.MISSED, 5: Trouble.MISSED, 7: Trouble.SLOW}
    found = {question: trouble for (question, _), trouble in troubles(game).items()}
    assert found == {start.word_at(asked[index]): wanted[index] for index in wanted}
    again = finish(profile.starting(another_like(game, 2), 2, TODAY)).game.board
    back = {*map(again.word_at, again.tiles)} & {*map(start.word_at, asked)}
    assert set(found) <= back and len(back) < 8
    profile.close()


def test_each_list_goes_on_with_its_own_unfinished_round(tmp_path):
    profile = Profile(tmp_path)
    game, line, *_ = finish(profile.starting(first_round(SQUARES, profile.data.folder), 1, TODAY))
    game.act(Match(*line[0]))
    profile.keep(game)
    assert not finish(
        profile.starting(first_round(TANGLED, profile.data.folder), 2, TODAY)
    ).is_resumed
    assert (
        finish(profile.starting(first_round(SQUARES, profile.data.folder), 3, TODAY)).game.board
        == game.board
    )
    profile.close()
