import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import InputError
from game.extras.own_tiles.reading.draft import ListDraft
from game.extras.own_tiles.reading.files import WordFile
from game.extras.own_tiles.reading.grid import LeftOut, ReadingChoices
from game.extras.own_tiles.stored_lists import (
    BUNDLED,
    bundled_list,
    word_list_from_bytes,
    word_list_to_bytes,
)
from game.extras.own_tiles.word_lists import LONGEST_WORD, MOST_PAIRS, WordList
from game.resources import ASSETS
from tests.engine.samples import seeded
from tools.fuzz import SAMPLES, check_sheet, check_word_list, samples_of, with_one_change

PAIRS = ("apple", "苹果"), ("ice cream", "冰淇淋"), ("cat", "猫")
UNITS = (
    "Unit 1 Food\nPart A\napple 苹果\nrice 米饭\nUnit 2 Pets\nPart A\ncat 猫\ndog 狗\napple 苹果"
)


def read(data, **choices):
    return WordFile("t", data.encode() if isinstance(data, str) else data).table(
        ReadingChoices(**choices)
    )


@pytest.mark.parametrize(
    "gap", [",", ";", "\t", "，", " = ", " - ", "：", " ", "   ", "|", "\u3000", ", "]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_separators_and_encodings(gap, encoding):
    text = "\r\n\r\n".join(map(gap.join, PAIRS))
    assert read(text.encode(encoding)).words.pairs == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "单词,中文释义\napple,苹果\n,\nice cream,冰淇淋\ncat,猫\ncat,猫",
        'sep=;\n"apple";"苹果";;\n"ice\ncream";"冰淇淋";;\n"cat";"猫";;',
        "Unit 3,,\n序号,生词,备注\n1,apple,苹果\n2,ice cream,冰淇淋\n3,cat,猫",
        ",,\n,apple,苹果\n,ice cream,冰淇淋\n,cat,猫",
        "序号,单词,音标,释义\n1,apple,/ˈæpl/,苹果\n2,ice cream,,冰淇淋\n3,cat,[kæt],猫",
        "apple,n.,苹果\nice cream,n.,冰淇淋\ncat,n. / v.,猫",
        "Unit 3 单词表\n1. apple 苹果\n2. ice cream 冰淇淋\n3. cat 猫",
        "单词表\n1. apple 苹果\n2. ice cream 冰淇淋\n3. cat 猫",
        "1. apple 苹果\n2. ice cream 冰淇淋\n3、cat 猫",
    ],
)
def test_what_stands_around_the_words(text):
    assert read(text).words.pairs == PAIRS


@pytest.mark.parametrize(
    ("encoding", "pairs"),
    [
        ("cp1252", (("école", "school"), ("garçon", "boy"))),
        ("cp1252", (("Mädchen", "girl"), ("Größe", "size"), ("über", "over"))),
        ("gbk", (("apple", "蘋果"), ("cat", "貓"), ("dragon", "龍"))),
        ("cp950", (("apple", "蘋果"), ("one", "一"), ("big", "大"))),
    ],
)
def test_older_encodings_are_told_apart(encoding, pairs):
    text = "\r\n".join(map(";".join, [("French", "English"), *pairs]))
    assert read(text.encode(encoding)).words.pairs == pairs


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gbk", "妈,mā\n麻,má\n马,mǎ\n骂,mà"),
        ("gbk", "りんご,苹果\nねこ,猫\nコーヒー,咖啡"),
        ("gbk", "2×3,6\n2×4,8"),
        ("cp1252", "2×3,6\n2×4,8"),
        ("cp1252", "8×8,64\n4×2,8"),
        ("cp932", "dog,いぬ\nbook,本"),
        ("cp949", "apple,사과\ncat,고양이\nschool,학교"),
        ("cp1251", "apple,яблоко\ncat,кошка"),
        ("utf-8", "à,to\nα,alpha"),
        ("utf-16-le", "apple,苹果\ncat,猫"),
    ],
)
def test_short_lists_that_are_not_prose(encoding, text):
    table = read(text.encode(encoding))
    assert "\n".join(map(",".join, table.words.pairs)) == text and not table.doubts


def test_gbk_that_is_also_utf_8_is_asked_about():
    data = "woman,女\nwater,水\nhill,山".encode("gbk")
    [doubt] = read(data).doubts
    assert "女 水 山" in str(doubt.cause)
    assert read(data, encoding=doubt.other).words.pairs[0] == ("woman", "女")


def test_commas_and_quotes_inside_words():
    assert read('"1,000",千\n"say ""hi""",问好').words.pairs == (
        ("1,000", "千"),
        ('say "hi"', "问好"),
    )
    assert read("big 大，巨大\nsmall 小，少").words.pairs == (
        ("big", "大，巨大"),
        ("small", "小，少"),
    )


def test_each_row_left_out_has_its_reason():
    table = read(f"ab,cd\nlone\n\nsame,same\n{'x' * LONGEST_WORD}x,y\nef,gh\nab,cd\n1,000,mille")
    assert table.words.pairs == (("ab", "cd"), ("ef", "gh"))
    reasons = {row.number: row.left_out.name for row in table.rows if row.left_out}
    assert reasons == {2: "NO_PARTNER", 4: "SAME", 5: "TOO_LONG", 7: "REPEAT", 8: "UNCLEAR"}
    assert table.notes()[0] == "Row 2 is left out: it has no partner."


def test_joiners_stay_inside_an_emoji_and_nowhere_else():
    cook = "👩\u200d🍳"
    assert read(f"{cook},co\u200dok\u200b\n\u202e🐱,cat").words.pairs == (
        (cook, "cook"),
        ("🐱", "cat"),
    )


@pytest.mark.parametrize("unit", ["Unit 2 Pets", "unit 2", "2"])
def test_a_unit_keeps_a_word_that_an_earlier_one_has_too(unit):
    assert read(UNITS).units == {"Unit 1 Food": 2, "Unit 2 Pets": 3}
    assert len(read(UNITS).words.pairs) == 4
    words = read(UNITS, unit=unit).words
    assert [word for word, _ in words.pairs] == ["cat", "dog", "apple"]
    assert words.title == "t · Unit 2 Pets"


def test_edits_outlast_other_choices():
    draft = (
        ListDraft.of_file(WordFile("", UNITS)).with_edit(2, None).with_edit(6, (" kitten ", "小猫"))
    )
    assert draft.table.rows[2].left_out is LeftOut.DROPPED
    for change in {"columns": (1, 0)}, {"columns": (0, 1)}, {"rows": range(3, 9)}:
        draft = draft.with_choices(replace(draft.choices, **change))
    assert draft.table.words.pairs == (("rice", "米饭"), ("kitten", "小猫"), ("dog", "狗"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "two columns"),
        (b"one\ntwo\nthree", "two columns"),
        (b"\xd0\xcf\x11\xe0old", "save it as .xlsx"),
        (b"PK\x03\x04cut", "not a workbook"),
        (b"<html><td>a,b</td>\n<td>c,d</td>", "copy it"),
        (b'[{"word": "a", "meaning": "b"},\n{"word": "c" "meaning": "d"}]', "not valid JSON"),
        (("abc 苹 " * 500 + "\n").encode() * 3, "two columns"),
        (b"a\n" * 200_001, f"at most {MOST_PAIRS}"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data).words  # noqa: B018


def test_a_whole_exam_list_is_read_and_stored():
    words = read("".join(f"word{n}\t词{n}\n" for n in range(20_000))).words
    assert len(words.pairs) == 20_000 and word_list_from_bytes(word_list_to_bytes(words)) == words


@pytest.mark.parametrize(
    ("words", "version"),
    [
        (WordList("", PAIRS), 1),
        (WordList("", PAIRS, ("a", "a", "b")), 2),
        (WordList("", (("a", "b" * 61),)), 2),
        (WordList("", (("👩\u200d🍳", "cook"),)), 2),
        (WordList("", tuple((str(n), "a") for n in range(2_001))), 2),
    ],
    ids=range(5),
)
def test_a_stored_list_claims_the_lowest_version_that_holds_it(words, version):
    data = word_list_to_bytes(words)
    assert json.loads(data)["version"] == version and word_list_from_bytes(data) == words


@pytest.mark.parametrize("name", BUNDLED)
def test_our_own_lists_are_whole(name):
    words = bundled_list(name)
    assert len(words.pairs) == 36 and not words.partly_linked
    table = read((ASSETS / "words" / f"{name}.csv").read_bytes())
    assert table.words.pairs == words.pairs and not table.doubts


def test_the_frozen_list_keeps_its_spellings():
    words = word_list_from_bytes((SAMPLES / "word-list.json").read_bytes())
    assert words.labels == {"1q": "3×4", "1q2": "2×6", "1a": "12", "2q": "apple", "2a": "苹果"}
    words = word_list_from_bytes((SAMPLES / "word-list-2.json").read_bytes())
    assert words.units == ("Unit 1", "Unit 1", "Unit 2") and words.texts["3a"] == "cook"


@seeded(200)
@given(st.text('ab苹1. \t\n",;=|，：\0\u202e', max_size=40))
def test_any_text_is_read_or_refused(text):
    check_sheet(text.encode())


@seeded(150)
@given(st.randoms(use_true_random=True))
def test_damaged_files_are_read_or_refused(rng):
    data = bytearray(rng.choice(samples_of("sheet")).read_bytes())
    data[rng.randrange(len(data))] = rng.randrange(256)
    check_sheet(bytes(data))
    check_word_list(with_one_change((SAMPLES / "word-list.json").read_bytes(), rng))
