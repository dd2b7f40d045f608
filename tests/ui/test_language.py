import ast
import json
import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

import game
from game.engine import InputError
from game.play import levels
from game.resources import ASSETS
from game.ui import language

CHINESE = json.loads((ASSETS / "locales" / "zh.json").read_bytes())
NEVER_TRANSLATED = {
    "ValueError",
    "NotImplementedError",
    "RuntimeError",
    "TypeError",
    "DisplayError",
}


def source_nodes():
    package = ASSETS.parent / game.__name__
    for path in package.rglob("*.py"):
        if path.relative_to(package).parts[0] != "cli":
            yield from ast.walk(ast.parse(path.read_bytes()))


def wordings():
    found = set()
    for node in source_nodes():
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            if name in ("tr", "later") or (name.endswith("Error") and name not in NEVER_TRANSLATED):
                found.add(node.args[0].value)
    return found


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture
def in_chinese():
    language.choose("zh")
    yield
    language.choose("en")


def test_every_wording_has_its_chinese():
    assert wordings() - set(CHINESE) == set()


def test_no_chinese_is_left_over():
    assert set(CHINESE) - wordings() == set()


def test_the_chinese_names_the_same_values():
    assert {wording for wording in CHINESE if fields(wording) != fields(CHINESE[wording])} == set()


def test_every_level_is_named_in_both_languages():
    for number in range(1, levels.LEVEL_COUNT + 1):
        names = levels.level(number).names
        assert names["en"].isascii() and re.fullmatch(r"[\u4e00-\u9fff]+", names["zh"])


def test_the_font_has_every_character_of_the_game_and_of_rare_names():
    ui = (ASSETS.parent / "game" / "ui").rglob("*.py")
    files = [*ui, *(ASSETS / "levels").iterdir(), ASSETS / "locales" / "zh.json"]
    used = set("".join(path.read_text("utf-8") for path in files) + "王喆淼堃玥䶮張éü") - {"\n"}
    known = TTFont(ASSETS / "fonts" / "LianliankanSans.otf").getBestCmap()
    assert {character for character in used if ord(character) not in known} == set()


def test_an_error_is_translated_with_its_cause(in_chinese):
    error = InputError(
        "{file}: {cause}", file="a{b}\n.txt", cause=InputError("there is no such file")
    )
    assert language.explain(error) == "a{b}.txt：找不到这个文件"


@pytest.mark.parametrize(
    ("value", "expected"), [("zh_CN.UTF-8", "zh"), ("zh_TW", "zh"), ("de_DE", "en"), ("C", "en")]
)
def test_the_first_language_follows_the_system(monkeypatch, value, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", value)
    assert language.system_language() == expected
