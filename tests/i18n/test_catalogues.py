import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game import i18n
from game.engine import InputError
from game.i18n import Counted, catalogue
from game.resources import ASSETS
from game.ui import words
from tools import translations

FILES = sorted(catalogue.LOCALES.glob("*.po"))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(params=FILES, ids=lambda path: path.stem)
def messages(request):
    return [message for message in translations.read(request.param) if message.id]


def test_each_catalogue_holds_just_the_wordings_of_the_source(messages):
    """The texts of an extra that has been taken out may stay."""
    wanted = {text for text, _ in translations.wordings()}
    assert wanted - {message.id for message in messages} == set()
    unused = [message for message in messages if message.id not in wanted]
    files = {file for message in messages for file, _ in message.locations}
    if gone := {file for file in files if not (ASSETS.parent / file).exists()}:
        assert all(file.startswith("game/extras/") for file in gone)
        gone.add("game/extra_table.py")
    assert [one.id for one in unused if not gone.issuperset(dict(one.locations))] == []


def test_every_wording_is_translated_and_names_the_same_values(messages):
    for message in messages:
        for text in forms(message.string):
            assert text and not message.fuzzy, message.id
            assert fields(text) == fields(forms(message.id)[-1]), message.id


def test_no_chinese_text_has_a_space_beside_its_own_punctuation():
    for message in translations.read(catalogue.LOCALES / "zh.po"):
        for text in forms(message.string):
            assert not re.search("[。，：；！？“”] | [。，：；！？“”]", text), text


def test_the_font_has_every_character_of_the_game_and_of_rare_names():
    package = ASSETS.parent / "game"
    files = [*package.glob("ui/**/*.py"), *package.glob("extras/*/screens/**/*.py"), *FILES]
    used = set("".join(path.read_text("utf-8") for path in files) + "王喆淼堃玥䶮張éü") - {"\n"}
    known = TTFont(ASSETS / "fonts" / "LianliankanSans.otf").getBestCmap()
    assert {character for character in used if ord(character) not in known} == set()


def test_an_error_is_translated_with_its_cause_and_stays_english_for_programs():
    cause = InputError("there is no such file")
    error = InputError("{file}: {cause}", file="a{b}\n.txt", cause=cause)
    with i18n.speaking("zh"):
        assert words.explain(error) == "a{b}.txt：找不到这个文件"
        assert str(cause) == "there is no such file"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("zh_CN.UTF-8", "zh"),
        ("zh_TW", "zh"),
        ("zh-Hans-CN", "zh"),
        ("de_DE:zh_CN:en", "zh"),
        ("en_GB:zh", "en"),
        ("de_DE", "en"),
        ("C", "en"),
    ],
)
def test_the_first_language_follows_the_system(monkeypatch, value, expected):
    monkeypatch.setenv("LANGUAGE", value)
    assert catalogue.system_language() == expected


def test_a_language_is_one_file_and_brings_its_own_plural_forms(monkeypatch, tmp_path):
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    polish = translations.Catalog("pl")
    kinds = "{count} kind", "{count} kinds"
    polish.add(kinds, ("{count} rodzaj", "{count} rodzaje", "{count} rodzajów"))
    translations.write(tmp_path / "pl.po", polish)
    catalogue.languages.cache_clear()
    try:
        assert i18n.languages() == {"en": "English", "pl": "polski"}
        with i18n.speaking("pl"):
            said = [Counted(*kinds, count).translated() for count in (1, 3, 5)]
    finally:
        catalogue.languages.cache_clear()
    assert said == ["1 rodzaj", "3 rodzaje", "5 rodzajów"]
    assert [str(Counted(*kinds, count)) for count in (1, 2)] == ["1 kind", "2 kinds"]


def test_a_wording_is_found_inside_an_f_string_too():
    source = """f"{name}: {tr('One')}" + i18n.tr_count("a", "b", 2) + tr(other)"""
    assert list(translations.wordings_in(source, {"tr": 1, "tr_count": 2})) == ["One", ("a", "b")]
