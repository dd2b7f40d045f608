import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Board, BoardError, InputError, Rules, format_board, parse_board
from tests.engine.samples import ALL_RULES, grids, seeded

GRID = ((1, 2, 0, 13), (13, -1, 2, 1))
PLAIN = "1 2 . 13\n13 X 2 1\n"
FULL_WIDTH = "１，２，０，１３\r\n１３，Ｘ，２，１\r\n"

FORMS = {
    "plain": PLAIN,
    "numbers only": "1 2 0 13\n13 -1 2 1",
    "aligned": "  1  2  .  13  \n 13  x  2   1\n",
    "indented with tabs": "\t1 2 . 13\n\t13 X 2 1\t\n",
    "tabs": "1\t2\t0\t13\n13\tX\t2\t1\n",
    "commas": "1, 2, 0, 13\n13 ,X ,2 ,1\n",
    "semicolons": "1;2;0;13\n13;X;2;1\n",
    "mixed separators": "1, 2;0\t13\n13 X,2 1\n",
    "blank cells": "1,2,,13\n13,X,2,1\n",
    "blank cells between tabs": "1\t2\t\t13\n13\tX\t2\t1\n",
    "full width": FULL_WIDTH,
    "Chinese punctuation": "1、2、。、13\n13\u3000×\u30002\u30001\n",
    "typographic minus and spaces": "1\u00a02 0 13\n13 −1 2 1\u200b\n",
    "CR alone": PLAIN.replace("\n", "\r"),
    "blank lines": "\n \n1 2 . 13\n\t\n\n13 X 2 1\n\n",
    "comments": "# 1 2 3 4\n1 2 . 13 # top\n  # 5\n13 X 2 1#\n",
    "a comment saved from Excel": '"# one, two",,,\n1,2,,13\n13,X,2,1\n',
    "quoted cells": '"1"," 2 ","","13"\n"13","X",="2",\'1\n',
    "quoted rows": '"1,2,0,13"\n"13,X,2,1"\n',
    "rows in one spreadsheet column": "1 2 . 13,,\n13 X 2 1,,\n",
    "decimals": "1.0,2.00,0.0,1.3E+01\n13.0,-1.0,2e+00,+1\n",
    "decimal commas": "1,0;2,0;;13,0\n13,0;X;2,0;1,0\n",
    "sep=;": "sep=;\n1;2;;13\n13;X;2;1\n",
    "sep=|": "sep=|\n1|2||13\n13|X|2|1\n",
    "trailing separators": "1,2,0,13,\n13,X,2,1,,\n",
    "a margin of blank cells": ",,,,,\n,1,2,0,13,\n,,,,,\n,13,X,2,1,\n,,,,,\n",
    "a title and a gap in Excel": "My board,,,\n,,,\n1,2,,13\n13,X,2,1\n",
    "pasted from a chat": f"```text\n{PLAIN}```\n",
}
TITLES = [
    "My board",
    "Level 3",
    "Board 2 of 10",
    "Level 1: the start",
    "Board #4",
    "Outside the box",
    "2026 final",
    "2026-12-25",
    "2x4",
    "Title: anything",
    "欢乐连连看",
    "第 1 关",
    "关卡１：入门",
    "连连看：第一关",
    "Puzzle: a small one",
    "Two lines\n=========",
]


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_board(text):
    assert parse_board(text) == Board(GRID)


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_skipped(title):
    assert parse_board(f"{title}\nshift: up\n{PLAIN}") == Board(GRID, Rules(shift="up"))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
@pytest.mark.parametrize("text", [PLAIN, f"连连看\r\n{FULL_WIDTH}", "１\u3000１", "１，１"])
def test_every_encoding_gives_the_same_board(text, encoding):
    assert parse_board(text.encode(encoding)) == parse_board(text)


@pytest.mark.parametrize("encoding", ["gbk", "cp950", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["貓狗\n狗貓", "水 山\n山 水", "１ ２ ×\n２ １ ×", "1，2\n2，1"])
def test_a_short_grid_is_read_though_it_is_nothing_like_prose(text, encoding):
    assert parse_board(text.encode(encoding)) == parse_board(text)


def test_files_from_old_western_editors_are_read():
    assert parse_board(f"Café\r\n{PLAIN}\x1a".encode("cp1252")) == Board(GRID)


@pytest.mark.parametrize(
    "heading",
    [
        "shift: in-vertical\nturns: 3\noutside: no",
        "SHIFT : In_Vertical\nTurns:3 # happy\nOutside: FALSE",
        "shift：in-vertical\nｔｕｒｎｓ：３\noutside：否",
        "shift: in-vertical,,,\nturns: 3,,,\noutside: no,,,",
        "shift:,in-vertical,,\nturns:;3.0;;\noutside:\t0\t\t",
        'shift,in-vertical,,\n"turns: 3"\n"outside","off"',
        "shift = in vertical\nturns 3\nturns: 3\noutside=n",
    ],
)
def test_rules_are_read_however_they_were_saved(heading):
    rules = Rules(shift="in-vertical", turns=3, outside=False)
    assert parse_board(f"{heading}\n{PLAIN}") == Board(GRID, rules)


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        (",,\n1,,1\n,,\n", [[0, 0, 0], [1, 0, 1], [0, 0, 0]]),
        (",1,,\n,2,1,\n", [[0, 1, 0, 0], [0, 2, 1, 0]]),
        ("1\t1\n\t\n2\t2\n", [[1, 1], [0, 0], [2, 2]]),
        (",,\n,1,1\n", [[0, 0, 0], [0, 1, 1]]),
        ("1,1,\n2,2,\n,,\n", [[1, 1], [2, 2]]),
    ],
)
def test_blank_rows_and_columns_of_a_spreadsheet(text, grid):
    assert parse_board(text) == Board(grid)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("1 2 O 3\n3 X 2 1", "line 1: 'O' in column 3 is not a cell"),
        ("l 2\n2 1", "line 1: 'l' in column 1"),
        ("1 two\n2 1", "line 1: 'two'"),
        ("one 2 3 4\n4 3 2 1", "line 1: 'one'"),
        ("1 2 oops\n4 3 2 1", "line 1: 'oops'"),
        ("1.2.3.4\n4 3 2 1", "line 1: '1.2.3.4'"),
        ("A B\n1 1", "line 1: 'A'"),
        ("Title\n1 1a\n2 2", "line 2: '1a'"),
        ("1 1\n\n2 1.5", "line 3: '1.5' in column 2"),
        ("1 1\n2 -2", "line 2: '-2'"),
        ("1 1\nThe end", "line 2: 'The'"),
        ("1 " + "9" * 5000, "line 1: '9999"),
        ("1,1,#N/A\n2,2,#N/A", "line 1: a formula has failed"),
        ("1 2\n1 2 3\n3 2 1", "line 1: this row has 2 cells, but the row on line 2 has 3"),
        ("1,2,3,\n1,2,\n3,2,1,", "line 2: this row has 3 cells"),
        ("1 1\nshift: down", "line 2: rules go above the grid"),
        ("gravity: down\n1 1", "line 1: there is no rule called 'gravity'"),
        ("max turns: 3\n1 1", "no rule called 'max turns'"),
        ("重力：向下\n1 1", "no rule called '重力'"),
        ("shfit: in vertical\n1 1", "no rule called 'shfit'"),
        ("colour: red\n1 1", "no rule called 'colour'"),
        ("shfit down\n1 1", "no rule called 'shfit'"),
        ("no-outside\n1 1", "no rule called 'no-outside'"),
        ("shift: sideways\n1 1", "line 1: there is no shift called 'sideways'"),
        ("turns: 4\n1 1", "turns must be 1, 2 or 3, not 4"),
        ("turns:\n1 1", "turns must be"),
        ("outside: maybe\n1 1", "outside must be yes or no, not 'maybe'"),
        ("turns: 1\nturns: 2\n1 1", "line 2: turns is given twice"),
        ("", "no grid"),
        ("Title\n# and nothing else\n,,,", "no grid"),
        ("words\n" * 1000, "line 21: there is still no grid"),
        ("1\n" * 41, "line 41: a board has at most 40 rows"),
        ("1,\n" + ",\n" * 500 + ",1", "at most 40 rows"),
        ("1 " * 61, "line 1: a board has at most 60 columns"),
        ("1" + "," * 60 + "1", "at most 60 columns"),
        ("1 " * 100_000, "line 1: this line is far too long"),
        ("1 1" + "\n" * 2**20, "at most 1 MB"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x00", "not plain text"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_mistake_is_refused_with_its_line_and_cause(data, message):
    with pytest.raises(BoardError, match=message) as caught:
        parse_board(data)
    assert len(str(caught.value)) < 300


def test_the_cause_stays_an_error_so_that_it_can_be_translated():
    with pytest.raises(BoardError) as caught:
        parse_board("1 \x1b[2J")
    assert isinstance(caught.value.values["cause"], InputError)
    assert str(caught.value).isprintable()


def test_a_board_is_written_in_one_plain_form():
    board = Board(GRID, Rules(shift="down", outside=False))
    assert format_board(board) == "shift: down\noutside: no\n 1  2  . 13\n13  X  2  1\n"


@seeded(100)
@given(grids((0, -1, 1, 2, 42, 999_999_999)), st.sampled_from(ALL_RULES))
def test_what_is_written_is_read_back(grid, rules):
    assert parse_board(format_board(Board(grid, rules))) == Board(grid, rules)


PIECES = [
    *'0123 ,;\t\n\n\r".xX#:-=连１\u3000',
    "shift",
    "turns",
    "down",
    "sep=",
    "1.0",
    ",0",
    "Top",
]


@seeded(600)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_anything_is_a_board_that_round_trips_or_our_own_error(data):
    try:
        board = parse_board(data)
    except BoardError as error:
        assert str(error).isprintable()
    else:
        assert parse_board(format_board(board), read_as="plain") == board
