import base64
import random
import textwrap
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.documents import NewerVersionError
from game.engine import InputError, Recipe, deal
from game.engine.specials import SPECIALS
from game.modes.custom import free_play
from game.play.actions import Match, TakeHint, Undo
from game.play.game import Game
from game.storage.challenges import (
    LONGEST_TEXT,
    challenge_text,
    read_challenge,
    read_challenge_file,
    write_challenge,
)
from game.storage.save_format import game_to_bytes
from tests.engine.samples import seeded
from tools.fuzz import SAMPLES, check_challenge, with_one_change

SAMPLE = SAMPLES / "challenge.llk"


def packed(contents):
    return f"LLK1.{base64.b64encode(zlib.compress(contents)).decode()}."


def won(recipe):
    dealt = deal(recipe)
    game = Game(free_play(dealt.board))
    for action in Match(*dealt.line[0]), Undo(), TakeHint():
        game.act(action)
    for move in dealt.line:
        game.tick(1.5)
        game.act(Match(*move))
    return game, dealt


def test_the_frozen_sample_is_read_as_it_always_was():
    sender, ms, request = read_challenge_file(SAMPLE)
    ghost = request.mode.ghost
    assert (sender, ms, ghost.board.rules.shift, len(ghost.rival)) == ("小明", 12_000, "down", 8)
    assert ghost.board.cells[0] == ("1", "3", "2", "2")


@pytest.mark.parametrize("specials", [(), tuple(SPECIALS)])
def test_a_win_becomes_a_short_text_that_survives_a_chat_program(specials, tmp_path):
    game, dealt = won(Recipe(specials=specials))
    text = challenge_text(game, "Ann\n{0}")
    assert len(text) < 2_500
    wrapped = "Beat this:\r\n" + "\r\n".join(textwrap.wrap(text, 60)) + " Good luck"
    for found in read_challenge(wrapped), read_challenge_file(write_challenge(text, tmp_path)):
        ghost = found.request.mode.ghost
        assert (found.sender, found.ms, ghost.board) == ("Ann{0}", game.clock_ms, dealt.board)
        assert [action for _, action in ghost.rival] == [Match(*move) for move in dealt.line]


def test_only_a_win_is_a_challenge():
    with pytest.raises(InputError, match="won"):
        challenge_text(Game(free_play(deal(Recipe()).board)), "Ann")


def test_each_fault_is_named():
    text = SAMPLE.read_text()
    contents = zlib.decompress(base64.b64decode(text[5:].strip(".\n") + "=="))
    unfinished = game_to_bytes(Game(free_play(deal(Recipe()).board)))
    for bad, cause in (
        ("hello", "no challenge"),
        (text[:-30], "damaged"),
        (text[:40] + text[41:], "damaged"),
        ("x" * (LONGEST_TEXT + 1), "too large"),
        (packed(bytes(10**7)), "too large"),
        (packed(contents.replace(b'"a":[', b'"a":[1')), "action"),
        (packed(b"Ann\n" + unfinished), "won"),
    ):
        with pytest.raises(InputError, match=cause):
            read_challenge(bad)
    with pytest.raises(NewerVersionError):
        read_challenge(text.replace("LLK1", "LLK2"))


@seeded(200)
@given(seed=st.integers(), piece=st.binary(max_size=4), at=st.integers(0, 400))
def test_whatever_is_changed_inside_or_out_it_is_read_or_refused(seed, piece, at):
    data = SAMPLE.read_bytes()
    check_challenge(data[:at] + piece + data[at + 1 :])
    save = zlib.decompress(base64.b64decode(data[5:].strip(b".\n") + b"==")).partition(b"\n")[2]
    check_challenge(packed(piece + b"\n" + with_one_change(save, random.Random(seed))).encode())
