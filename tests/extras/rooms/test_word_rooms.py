import pytest

from game.extras.rooms.items import Item
from game.extras.rooms.options import WORD_RECIPE
from tests.extras.rooms.rooms import Party

rounds = pytest.importorskip("game.extras.own_tiles.rounds")
PAIRS = ("3×4", "12"), ("2×6", "12"), ("<b>", "粗体"), ("cat", "猫")
WORDS = rounds.source_of(rounds.WordList("", PAIRS))


def test_a_race_of_words_with_added_pairs_is_judged_by_sides():
    party = Party("Ann", "Bo", recipe=WORD_RECIPE, words=WORDS)
    ann, bo = party.start()
    assert ann.last("deal")["words"] == WORDS.labels
    a, b, *_ = (cell for cell in ann.board.tiles if ann.board.word_at(cell) == "3q")
    assert "same side" in ann.refusal("match", a=a, b=b)
    ann.play(6)
    party.give(bo, Item.PAIRS)
    bo.say("use", item=Item.PAIRS)
    party.wait()
    assert ann.board.pairs_left > 6
    assert {*map(ann.board.word_at, ann.board.tiles)} <= WORDS.labels.keys()
    ann.play()
    assert bo.last("over")["winner"] == "Ann"
