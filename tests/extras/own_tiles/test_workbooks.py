import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from game.errors import InputError
from game.extras.own_tiles.reading.cell_formats import built_in_format, shown_number
from game.extras.own_tiles.reading.files import LARGEST_TEXT, WordFile, read_table
from game.extras.own_tiles.reading.grid import LeftOut, ReadingChoices
from tools.fuzz import SAMPLES

PAIRS = ("apple", "苹果"), ("ice cream", "冰淇淋"), ("cat", "猫")
SHEET, STRINGS, STYLES = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def book_of(rows=PAIRS):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book, change=lambda parts: parts):
    """`change` gets the text of each part of the zip, by name."""
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        parts = change({name: archive.read(name).decode() for name in archive.namelist()})
    with zipfile.ZipFile(
        file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def with_xml(rows, strings="", prologue=""):
    sheet = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    table = f'{prologue}<sst xmlns="{MAIN}">{strings}</sst>'
    return saved(book_of(), lambda parts: parts | {SHEET: sheet, STRINGS: table})


def read(book, **choices):
    return WordFile("", book if isinstance(book, bytes) else saved(book)).table(
        ReadingChoices(**choices)
    )


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (1 / 3, built_in_format(12), "1/3"),
        (2.5, built_in_format(13), "2 1/2"),
        (-0.5, "?/4", "-2/4"),
        (3, built_in_format(12), "3"),
        (1 / 3, built_in_format(9), "33%"),
        (0.125, "0.0%", "12.5%"),
        (0.125, "0%", "13%"),
        (2.675, "0.00", "2.68"),
        (2.5, "0.00_ ;[Red]0.00", "2.50"),
        (-3, "0;(0);nil", "(3)"),
        (0, '0;(0);"nil"', "nil"),
        (12, '0" days"', "12 days"),
        (7, "000", "007"),
        (1_234_567.5, "#,##0.0#", "1,234,567.5"),
        (1_500_000, '0.0,,"M"', "1.5M"),
        (5, '"¥"#,##0.00', "¥5.00"),
        (5, "[$€-407]0", "€5"),
        (5_551_234, "000\\-0000", "555-1234"),
        (300_000, built_in_format(11), "3.00E+05"),
        (5, '[>9]"many";0', "5"),
        (12, "General", "12"),
        (1 / 3, "General", "0.333333333"),
        (0.5, "@", "0.5"),
        (25, "[DBNum1]General", "二十五"),
        (0.3125, built_in_format(20), "7:30"),
        (0.8125, built_in_format(18), "7:30 PM"),
        (0.8125, built_in_format(34), "下午7时30分"),
        (1.5, "[h]:mm", "36:00"),
        (90.5 / 86_400, "mm:ss.0", "01:30.5"),
        (46_296, built_in_format(14), "2026-10-01"),
        (46_296, "yyyy/m/d;@", "2026/10/1"),
        (46_296, "dddd, d mmm yy", "Thursday, 1 Oct 26"),
        (46_296, "[$-804]aaaa;@", "星期四"),
        (46_296, built_in_format(58), "10月1日"),
        (46_296, '[$-804]yyyy"年"m"月"d"日";@', "2026年10月1日"),
        (46_296, '[DBNum1][$-804]m"月"d"日"', "十月一日"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(number, number_format, shown):
    assert shown_number(number, number_format) == shown


def test_formats_reach_the_cells_in_either_date_system():
    book = book_of([("a day", 46_296), ("a half", 0.5)])
    book.active["B1"].number_format, book.active["B2"].number_format = "mm-dd-yy", "0%"
    chinese = saved(
        book, lambda parts: parts | {STYLES: parts[STYLES].replace('Id="14"', 'Id="58"')}
    )
    assert read(chinese).words.pairs == (("a day", "10月1日"), ("a half", "50%"))
    book.epoch = openpyxl.utils.datetime.MAC_EPOCH
    assert read(book).words.pairs[0] == ("a day", "2030-10-02")


def test_rich_text_formulas_pictures_and_gaps():
    strings = (
        "<si><r><t>ap</t></r><r><t>ple</t></r><rPh><t>no</t></rPh></si><si><t>苹果_x000D_</t></si>"
    )
    rows = (
        '<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row><row r="3"/>'
        '<row r="4"><c r="B4" t="inlineStr"><is><t>0.1×3</t></is></c>'
        '<c r="D4"><f>0.1*3</f><v>0.30000000000000004</v></c></row>'
        '<row><c r="B5" t="s"><v>0</v></c><c r="D5" t="str"><v>=DISPIMG("ID_1",1)</v></c></row>'
        '<row><c r="B6" t="s"><v>0</v></c><c r="D6" t="e"><v>#N/A</v></c></row>'
    )
    table = read(with_xml(rows, strings))
    assert table.words.pairs == (("apple", "苹果"), ("0.1×3", "0.3"))
    assert [row.number for row in table.rows if row.left_out] == [5, 6]


def test_superscripts_and_subscripts_keep_their_place():
    def text(before, align, small, after=""):
        return CellRichText(before, TextBlock(InlineFont(vertAlign=align), small), after)

    book = book_of(
        [(text("2", "superscript", "3"), "eight"), (text("H", "subscript", "2", "O"), "water")]
    )
    assert read(book).words.pairs == (("2³", "eight"), ("H₂O", "water"))


def test_the_open_sheet_is_read_unless_it_has_no_pairs_or_another_is_named():
    book = book_of()
    for row in ("dog", "狗"), ("cow", "牛"):
        (book["Farm"] if "Farm" in book else book.create_sheet("Farm")).append(row)
    book.create_sheet("Cover").append(["Hello"])
    book.active = 1
    assert read(book).words.pairs[0] == ("dog", "狗") and "'Cover'" in read(book).notes()[0]
    assert read(book, sheet="sheet").words.pairs == read(book, sheet="1").words.pairs == PAIRS
    book.active = 2
    assert read(book).words.pairs == PAIRS
    with pytest.raises(InputError, match="no sheet 'x'; it has 'Sheet', 'Farm', 'Cover'"):
        read(book, sheet="x")


def test_what_is_hidden_is_left_out_and_what_is_merged_is_shared():
    book = book_of(
        [
            ("Food", "rice", "x", "米饭"),
            (None, "hid", "x", "藏"),
            (None, "big", "y", "大"),
            (None, "large", "z"),
            ("Pets", "cat", "w", "猫"),
        ]
    )
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["C"].hidden = True
    book.active.merge_cells("A1:A4")
    book.active.merge_cells("D3:D4")
    table = read(book)
    assert table.words.pairs == (("rice", "米饭"), ("big", "大"), ("large", "大"), ("cat", "猫"))
    assert table.rows[1].left_out is LeftOut.HIDDEN and not table.doubts
    assert table.units == {"Food": 3, "Pets": 1}


def test_a_bold_first_row_is_likely_a_heading():
    book = book_of([("animal", "young"), ("cow", "calf"), ("dog", "puppy")])
    book.active["A1"].font = book.active["B1"].font = Font(bold=True)
    assert read(book).words.pairs[0] == ("cow", "calf") and read(book).doubts


def test_both_words_may_be_in_one_cell():
    assert read(book_of([[" ".join(pair)] for pair in PAIRS])).words.pairs == PAIRS


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</fills>", "<fill/></fills>"),
        ('ref="A1:B3"', 'ref="A1"'),
        ("</sheetData>", '</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'),
        ("</sheetData>", '<row r="9" s="0" customFormat="1"/>' * 110_000 + "</sheetData>"),
        (MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main"),
    ],
    ids=["empty fill", "wrong dimension", "huge merge", "formatted rows", "strict"],
)
def test_what_other_programs_write(old, new):
    data = saved(
        book_of(), lambda parts: {name: text.replace(old, new) for name, text in parts.items()}
    )
    assert read(data).words.pairs == PAIRS


def test_pictures_do_not_count_against_the_size(tmp_path):
    (path := tmp_path / "big.xlsx").write_bytes(saved(book_of()))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/media/image1.png", bytes(LARGEST_TEXT))
    assert read_table(path, ReadingChoices()).words.pairs == PAIRS


def test_the_frozen_workbook():
    assert read((SAMPLES / "sheet.xlsx").read_bytes()).words.pairs[0] == PAIRS[0]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (("", "", '<!DOCTYPE a [<!ENTITY b "c">]>'), "not a workbook"),
        ((" " * 34_000_000,), "too large"),
        (("", "<si/>" * 1_600_000), "too large"),
        (("<row><c/></row>" * 100_001,), "at most"),
    ],
    ids=range(4),
)
def test_refusals_name_the_cause(parts, cause):
    with pytest.raises(InputError, match=cause):
        read(with_xml(*parts))
