import pytest

from game.engine import CodeError, Recipe, encode
from game.engine.dealing.spelling import ALPHABET, with_checksum
from game.modes import Basic, Custom, Daily, Puzzle, Relaxed
from game.modes.share_code import read_share_code, share_code_of
from game.play.mode_rules import UNLIMITED, ModeRules, Pace

RECIPE = Recipe(seed=7)
CODE = encode(RECIPE)


@pytest.mark.parametrize(
    "terms",
    [mode.usual_terms for mode in (Basic, Relaxed, Daily, Puzzle)]
    + [UNLIMITED, ModeRules(limit_ms=10**9, ms_per_pair=2_000, hints=0)],
)
def test_what_is_copied_carries_the_terms(terms):
    text = share_code_of(CODE, terms)
    assert text.startswith(f"{CODE}+")
    assert read_share_code(text) == read_share_code(f" {text.lower()} ".replace("+", "＋"))
    assert read_share_code(text) == (RECIPE, terms)


@pytest.mark.parametrize("name", ModeRules.__struct_fields__)
def test_every_term_can_be_copied_but_the_pace_and_what_a_run_has_gathered(name):
    usual = getattr(ModeRules(), name)
    other = Pace.GENTLE if name == "pace" else not usual if isinstance(usual, bool) else 2
    terms = ModeRules().changed(**{name: other})
    wanted = ModeRules() if name.startswith(("banked", "pace")) else terms
    assert (read_share_code(share_code_of(CODE, terms)).terms or Custom.usual_terms) == wanted


def test_a_bare_code_stays_as_it_is():
    assert share_code_of(CODE, Custom.usual_terms) == CODE
    assert read_share_code(CODE) == (RECIPE, None)


def test_any_one_slip_in_the_terms_is_caught():
    terms = share_code_of(CODE, Basic.usual_terms).partition("+")[2].replace("-", "")
    slips = {terms[:at] + c + terms[at + 1 :] for at in range(len(terms) + 1) for c in ALPHABET}
    for slip in {*slips, terms[:-1], terms[1:], ""} - {terms}:
        with pytest.raises(CodeError, match="mistyped"):
            read_share_code(f"{CODE}+{slip}")


@pytest.mark.parametrize("body", ["21", "1Z321"])
def test_terms_from_a_later_release_say_so(body):
    with pytest.raises(CodeError, match="newer release"):
        read_share_code(f"{CODE}+{with_checksum(body)}")
