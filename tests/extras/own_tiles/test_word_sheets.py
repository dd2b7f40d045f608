import io
import zipfile
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import InputError
from game.extras.own_tiles.cell_formats import BUILT_IN
from game.extras.own_tiles.stored_lists import BUNDLED, bundled_sheet, word_list_from_bytes
from game.extras.own_tiles.word_sheets import sheet_from_bytes, words_of
from tests.engine.samples import seeded
from tools.fuzz import SAMPLES, check_sheet, check_word_list, samples_of, with_one_change

PAIRS = ("apple", "苹果"), ("ice cream", "冰淇淋"), ("cat", "猫")
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def read(data):
    return words_of(sheet_from_bytes(data.encode() if isinstance(data, str) else data, "t"))


def workbook(rows, strings="", prologue="", styles=""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as book:
        sheets = '<sheets><sheet xmlns:r="urn:r" r:id="a"/></sheets>'
        book.writestr("xl/workbook.xml", f"<workbook {MAIN}>{sheets}</workbook>")
        book.writestr("xl/_rels/workbook.xml.rels", '<R><R Id="a" Target="s.xml"/></R>')
        book.writestr("xl/sharedStrings.xml", f"{prologue}<sst {MAIN}>{strings}</sst>")
        book.writestr("xl/styles.xml", f"<styleSheet {MAIN}>{styles}</styleSheet>")
        book.writestr("xl/s.xml", f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>")
    return file.getvalue()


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
    ("number", "number_format", "shown"),
    [
        (1 / 3, BUILT_IN[12], "1/3"),
        (2.5, BUILT_IN[13], "2 1/2"),
        (-0.5, "?/4", "-2/4"),
        (3, BUILT_IN[12], "3"),
        (0.3125, BUILT_IN[20], "7:30"),
        (46_296, "yyyy\\-mm\\-dd;@", "2026-10-01"),
        (46_296, BUILT_IN[58], "10月1日"),
        (46_296, '[$-804]yyyy"年"m"月"d"日";@', "2026年10月1日"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0.00_ ;[Red]0.00", "2.50"),
        (12, '0" days"', "12"),
        (12, "General", "12"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(number, number_format, shown):
    style = f'<numFmts><numFmt numFmtId="164" formatCode={quoteattr(number_format)}/></numFmts>'
    cells = '<row><c t="str"><v>{}</v></c><c s="1"><v>{}</v></c></row>'
    styles = f'{style}<cellXfs><xf/><xf numFmtId="164"/></cellXfs>'
    book = workbook(cells.format("a", number) + cells.format("b", 1), styles=styles)
    assert read(book).words.pairs[0] == ("a", shown)


def test_commas_and_quotes_inside_words():
    assert read('"1,000",千\n"say ""hi""",问好').words.pairs == (
        ("1,000", "千"),
        ('say "hi"', "问好"),
    )
    assert read("big 大，巨大\nsmall 小，少").words.pairs == (
        ("big", "大，巨大"),
        ("small", "小，少"),
    )


def test_each_row_left_out_has_its_note():
    words, notes = read(f"a,b\nlone\nsame,same\n{'x' * 61},y\nc,d")
    assert len(words.pairs) == 2
    assert [str(note)[:17] for note in notes] == [f"Row {n} is left out" for n in (2, 3, 4)]


def test_a_workbook_with_rich_text_formulas_and_gaps():
    strings = "<si><r><t>ap</t></r><r><t>ple</t></r><rPh><t>no</t></rPh></si><si><t>苹果</t></si>"
    rows = (
        '<row><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row><row/>'
        '<row><c r="B4" t="inlineStr"><is><t>0.1×3</t></is></c>'
        '<c r="D4"><f>0.1*3</f><v>0.30000000000000004</v></c></row>'
    )
    assert read(workbook(rows, strings)).words.pairs == (("apple", "苹果"), ("0.1×3", "0.3"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "two columns"),
        (b"one\ntwo\nthree", "two columns"),
        (b"\xd0\xcf\x11\xe0old", "save it as .xlsx"),
        (b"PK\x03\x04cut", "not a workbook"),
        (workbook("", prologue='<!DOCTYPE a [<!ENTITY b "c">]>'), "not a workbook"),
        (workbook(" " * 9_000_000), "too large"),
        ("".join(f"q{n},a{n}\n" for n in range(2_001)), "at most 2000"),
    ],
    ids=range(7),
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.parametrize("name", BUNDLED)
def test_our_own_lists_are_whole(name):
    words = words_of(bundled_sheet(name)).words
    assert len(words.pairs) == 36 and not words.tangled


def test_the_frozen_list_keeps_its_spellings():
    words = word_list_from_bytes((SAMPLES / "word-list.json").read_bytes())
    assert words.labels == {"1q": "3×4", "1q2": "2×6", "1a": "12", "2q": "apple", "2a": "苹果"}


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
