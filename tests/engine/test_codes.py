import hashlib
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.engine import SHIFTS, Board, CodeError, DealError, Recipe, Rules, deal, decode, encode
from game.engine.dealing import spelling
from game.engine.dealing.dealer import GENERATORS
from game.engine.dealing.recipe import DIFFICULTIES
from game.engine.position import Position
from tests.engine.samples import ALL_RULES, grids, seeded

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE = encode(Recipe(rows=8, columns=18, kinds=36, rules=Rules(shift="down"), seed=2026))

# Players hold these codes. If one fails, mend the dealer: never change the file.
PINNED = json.loads(Path(__file__).with_name("pinned_codes.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: pin["about"])
def test_a_code_deals_the_same_board_for_ever(pin):
    recipe = decode(pin["code"])
    assert encode(recipe) == pin["code"]
    dealt = json.dumps([deal(recipe).board.grid, *vars(recipe.rules).values()])
    assert hashlib.sha256(dealt.encode()).hexdigest()[:16] == pin["sha256"]


def test_the_pins_cover_every_kind_of_deal():
    recipes = [decode(pin["code"]) for pin in PINNED]
    assert {recipe.rules.shift for recipe in recipes} == set(SHIFTS)
    assert {recipe.difficulty for recipe in recipes} == set(DIFFICULTIES)
    assert any("X" in "".join(recipe.map) for recipe in recipes)


@st.composite
def recipes(draw):
    shape = ["".join(row) for row in draw(grids("ooo.X", most=5))]
    if draw(st.booleans()):
        overlap = draw(st.integers(0, 1))
        shape = [row + row[::-1][overlap:] for row in shape]
    if draw(st.booleans()):
        shape += shape[::-1][draw(st.integers(0, 1)) :]
    if draw(st.booleans()):
        shape = ["o" * draw(st.integers(1, 60))] * draw(st.integers(1, 40))
    tiles = "".join(shape).count("o")
    assume(tiles and tiles % 2 == 0)
    return Recipe(
        rows=len(shape),
        columns=len(shape[0]),
        map=tuple(shape),
        kinds=draw(st.integers(1, tiles // 2)),
        rules=draw(st.sampled_from(ALL_RULES)),
        difficulty=draw(st.sampled_from(DIFFICULTIES)),
        seed=draw(st.integers(0, 2**64 - 1)),
    )


@seeded(150)
@given(recipes())
def test_a_recipe_survives_its_code(recipe):
    assert decode(encode(recipe)) == recipe


def test_the_largest_map_fits_a_code():
    shape = ("X." + "o" * 58, *["o" * 60] * 39)
    recipe = Recipe(rows=40, columns=60, map=shape, seed=2**64 - 1)
    assert decode(encode(recipe)) == recipe


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        f" {CODE.replace('-', ' — ')}\r\n",
        f"“{CODE}”\u200b",
        "".join(chr(ord(character) + 0xFEE0) for character in CODE),
        CODE.replace("1", "l").replace("0", "O"),
    ],
)
def test_a_code_survives_typing(typed):
    assert decode(typed) == decode(CODE)


def test_every_slip_of_one_character_is_caught():
    code = CODE.replace("-", "")
    slips = set()
    for index in range(len(code) + 1):
        head, tail = code[:index], code[index:]
        slips |= {head, head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + extra + rest for extra in ALPHABET + "U连" for rest in (tail, tail[1:])}
    for slip in slips - {code}:
        with pytest.raises(CodeError, match=r"mistyped|never holds"):
            decode(slip)


def sealed(body):
    return body + spelling._checksum(body)


def test_a_code_from_a_newer_release_says_so():
    later_generator = "Z" + CODE.replace("-", "")[1:-4]
    # In a 1x2 recipe the shift's digit is worth 40 * 60 * 2 * 3 * 2.
    unknown_shift = "1" + spelling.to_digits(40 + 13 * 28_800)
    wider_seed = "1" + spelling.to_digits(40 + 28_800 * 16 * 3 * 2 * 2**64)
    for body in (later_generator, unknown_shift, wider_seed):
        with pytest.raises(CodeError, match="newer release"):
            decode(sealed(body))


def test_a_new_generator_needs_only_a_row_in_the_table(monkeypatch):
    with pytest.raises(DealError, match="generator 30 needs a newer release"):
        deal(Recipe(generator=30))
    first = GENERATORS[1]
    later = first._replace(
        dealing=lambda recipe: first.dealing(replace(recipe, kinds=1)),
        read_fields=lambda take: replace(first.read_fields(take), generator=30),
    )
    monkeypatch.setitem(GENERATORS, 30, later)
    recipe = Recipe(rows=2, columns=2, kinds=2, generator=30)
    assert decode(encode(recipe)) == recipe
    assert deal(recipe).board.grid == ((1, 1), (1, 1))


def test_deals_do_not_depend_on_the_order_of_tiles_or_slides(monkeypatch):
    tiles, remove = Board.tiles.fget, Position.remove
    monkeypatch.setattr(Board, "tiles", property(lambda b: dict(reversed(tiles(b).items()))))
    monkeypatch.setattr(Position, "remove", lambda *a: dict(reversed(remove(*a).items())))
    for name in ("moves", "each_move", "cells_by_kind"):
        monkeypatch.delattr(Position, name)
    for pin in PINNED:
        if "walls that need" in pin["about"]:
            test_a_code_deals_the_same_board_for_ever(pin)


@seeded(300)
@given(
    st.text() | st.text(ALPHABET, max_size=30).map(lambda t: f"1{t}{spelling._checksum(f'1{t}')}")
)
def test_any_text_is_a_recipe_or_our_own_error(text):
    with suppress(CodeError):
        recipe = decode(text)
        assert encode(recipe).replace("-", "") == text
