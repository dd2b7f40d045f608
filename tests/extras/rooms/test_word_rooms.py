import csv
import pickle
from contextlib import closing
from dataclasses import replace

import pytest

from game.cli import main
from game.extras.rooms import requests
from game.extras.rooms.hosting import NetworkConnection
from game.extras.rooms.items import Item
from game.extras.rooms.lesson import ClassLesson
from game.extras.rooms.options import WORD_RECIPE, Options
from game.extras.rooms.page.files import Style
from game.extras.rooms.serve_command import Terminal
from tests.extras.rooms.rooms import Party
from tools.rooms.guests import PATIENCE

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
    bo.send("use", item=Item.PAIRS)
    party.wait()
    assert ann.board.pairs_left > 6
    assert {*map(ann.board.word_at, ann.board.tiles)} <= WORDS.labels.keys()
    ann.play()
    assert bo.last("over")["winner"] == "Ann"


LONG = "n. 责任；职责；义务；负担；可信赖性"
CLASS_LIST = rounds.WordList("", (("=1+1", LONG), *((f"q{n}", f"a{n}") for n in range(40))))


def cell_of(guest, text):
    deal = guest.last("deal")
    texts = deal["words"] | deal["whole_words"]
    return next(cell for cell in guest.board.tiles if texts[guest.board.word_at(cell)] == text)


def lesson_of(party):
    return next(one for one in party.public[::-1] if isinstance(one, ClassLesson))


def questions(guest):
    return [text for tile, text in guest.last("deal")["words"].items() if "q" in tile]


@pytest.fixture
def party():
    words = rounds.source_of(CLASS_LIST).dealing_first(["1q"])
    return Party("=Ann", "小明", recipe=WORD_RECIPE, words=words, items=False)


def test_each_pupil_gets_their_own_words_and_a_blocked_pair_is_no_miss(party):
    ann, ming = party.start()
    board, other = ann.board, next(text for text in questions(ann) if text != "=1+1")
    a, b = next(
        (a, b)
        for a in board.tiles
        for b in board.tiles
        if board.position().are_twins(a, b) and not board.path(a, b)
    )
    assert ann.send("match", a=a, b=b)[0]["cause"] == "blocked"
    assert ann.last("deal")["words"]["1a"] == "n. 责任"
    for pupil, first, second in (ann, LONG, other), (ming, "=1+1", f"a{other[1:]}"):
        refused = pupil.send("match", a=cell_of(pupil, first), b=cell_of(pupil, second))
        assert refused[0]["cause"] == "wrong-partner"
    ming.play(10)
    ann.play()
    missed = {"tile": "1q", "word": "=1+1", "partner": LONG, "misses": 1, "unfinished": False}
    assert ann.last("lesson")["words"] == [missed]
    left = {ming.board.word_at(cell) for cell in ming.board.tiles}
    words = party.rejoin(ming).last("lesson")["words"]
    assert {one["tile"] for one in words if one["unfinished"]} == {t for t in left if "q" in t}
    assert lesson_of(party).hardest[0][1:4] == ("=1+1", LONG, 2)


def test_the_missed_words_are_dealt_next_also_after_a_round_that_the_host_ended(party):
    party.room.options = replace(party.room.options, words=rounds.source_of(CLASS_LIST))
    ann, _ = party.start()
    first = questions(ann)
    party.room.handle_order(requests.Stop())
    assert len(ann.last("lesson")["words"]) == len(lesson_of(party).hardest) == 12
    party.room.handle_order(requests.Start(hardest_words=True))
    party.wait()
    assert set(questions(ann)) == set(first)
    ann.play()
    assert {word.unfinished_by for word in lesson_of(party).hardest} == {1}
    assert not ann.last("lesson")["words"]
    party.start()
    assert set(questions(ann)) != set(first)


def test_the_report_has_a_row_for_each_pupil_and_word_and_all_stays_text(party, tmp_path, capsys):
    ann, _ = party.start()
    wrong = next(text for text in questions(ann) if text != "=1+1")
    ann.send("match", a=cell_of(ann, LONG), b=cell_of(ann, wrong))
    ann.play()
    Terminal(as_json=True, report=tmp_path / "报告.csv").show(lesson_of(party))
    printed = capsys.readouterr()
    assert not printed.out and f"=1+1 = {LONG}: missed by 1, unfinished by 1" in printed.err
    text = (tmp_path / "报告.csv").read_text("utf-8")
    _, *rows = csv.reader(text.splitlines())
    assert text.startswith("\ufeff") and len(rows) == 24
    assert rows[0] == ["'=Ann", "'=1+1", LONG, "1", "1", "0"]
    assert ["小明", "'=1+1", LONG, "1", "0", "1"] in rows


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--report new.csv", "needs a word list"),
        ("--faces list.csv --report list.csv", "exists already"),
        ("--faces list.csv --report none/new.csv", "no folder"),
    ],
)
def test_a_report_replaces_no_file(flags, why, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.csv").write_text("cat,猫\ndog,狗\nsun,太阳\n", "utf-8")
    assert main(["serve", "--port", "0", *flags.split()]) == 2
    assert why in capsys.readouterr().err


def test_the_window_is_not_sent_its_word_list_with_every_roster():
    options = Options(recipe=WORD_RECIPE, words=rounds.source_of(CLASS_LIST))
    with closing(NetworkConnection(options, Style(), lan=False)) as connection:
        assert connection._pipe.poll(PATIENCE)
        roster = next(connection.receive(0)).content
    assert roster.options.words is not None and b"q39" not in pickle.dumps(roster)
