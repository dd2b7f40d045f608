"""The shapes in which programmers and students bring a board."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board_files.parsing import parse_with_notes
from game.engine import Board, BoardError, Rules, format_board, parse_board
from tests.engine.samples import grids, scattered, seeded

GRID = [[1, 2, 0], [3, 0, 4], [4, 3, 0], [2, 0, 1]]
PACKED = "AB.\nC.D\nDC.\nB.A\n"


def spelled(row="{}", between_cells=" ", between_rows="\n", cells="01234"):
    rows = (row.format(between_cells.join(cells[cell] for cell in line)) for line in GRID)
    return between_rows.join(rows)


LISTS = spelled("[{}]", ", ", ",\n ")
BRACES = spelled("{{{}}}", ", ", ",\n ")
FAMILY, FLAGS = "👨\u200d👩\u200d👧", ("🇨🇳", "🇯🇵")
EMOJI = (".", "❤\ufe0f", FAMILY, *FLAGS)

ARRAYS = {
    "JSON": json.dumps(GRID),
    "JSON, a value a line": json.dumps(GRID, indent=2),
    "JSON object": json.dumps({"name": "a [1] b", "size": [4, 3], "tiles": GRID}),
    "JSON with null": json.dumps([[cell or None for cell in row] for row in GRID]),
    "JSON escapes": json.dumps([[" 猫🐶鱼鸟"[cell] for cell in row] for row in GRID]),
    "what deal prints": json.dumps({"code": "1", "board": GRID, "line": [[[1, 1], [4, 3]]] * 2}),
    "Python": f"# it's [1, 1]\nrows = 4\nEMPTY = None\nboard: list[list[int]] = [\n{LISTS},\n]\n",
    "tuples": f"({spelled('({})', ', ', ', ')})",
    "flat tuple": f"cells = (\n{spelled('{},', ', ')}\n)",
    "printed row by row": f"Level 1\n{spelled('[{}]', ', ')}",
    "NumPy source": f"import numpy as np\n\ngrid = np.array([{LISTS}], dtype=np.int8)\nprint(grid)",
    "NumPy repr": f"array([{LISTS}], shape=(4, 3), dtype=int32)",
    "NumPy floats": f"[{spelled('[{}.]', '. ')}]",
    "NumPy exponents": f"[{spelled('[{}.e+00]', '.e+00 ')}]",
    "NumPy scalars": f"[{spelled('[np.int64({})]', '), np.int64(', ', ')}]",
    "NumPy rows": f"[{spelled('array([{}])', ', ', ', ')}]",
    "NumPy reshape": f"np.array([{spelled('{}', ',', ',')}]).reshape(4, 3)",
    "NumPy letters": "[" + spelled("['{}']", "' '", cells=".ABCD") + "]",
    "C": f"#include <stdio.h>\n/* {{9, 9}}\n */\nstatic int g[4][3] =\n{{ // top\n{BRACES}\n}};",
    "C, flat": f"int g[4][3] = {{{spelled('{}', ',', ',')}}};",
    "C, hexadecimal": f"u8 g[][3] = {{{spelled('{{0x0{}}}', ', 0x0', ',')}}};",
    "C among others": f"int d[2][2] = {{{{0,1}},{{1,0}}}};\nint map[4][3]={{{BRACES}}};",
    "C strings": "char *g[] = {\n" + spelled('"{}",', "", cells=".ABCD") + "\n};",
    "Java": f"class A {{\n int[][] a = new int[][]{{{BRACES}}};\n}}",
    "Java longs": f"{{{spelled('{{{}L}}', 'L,', ',')}}}",
    "Java rows": f"new int[][] {{{spelled('new int[]{{{}}}', ',', ',')}}}",
    "Java lists": f"List.of({spelled('List.of({})', ', ', ', ')});",
    "C#": f"var g = new int[,] {{{BRACES}}};",
    "Rust": f"let g = vec![{spelled('vec![{}]', ', ', ', ')}];",
    "JavaScript": f"export const map = [\n{LISTS}, // last\n];\nmodule.exports = {{ map }};",
    "part of an object": f"rows: 4,\ngrid: [\n{LISTS},\n],\n}}",
    "MATLAB": f"A = [{spelled(between_rows='; ')}];",
    "strings": json.dumps(PACKED.split()),
    "strings of digits": json.dumps(spelled(between_cells="").split()),
    "spaced strings": json.dumps(spelled().splitlines()),
    "lists made of strings": "[" + spelled("list('{}')", "", ", ", ".ABCD") + "]",
    "under its size": f"4 3\n[{LISTS}]",
    "in a chat": f"Here's mine:\n```python\n[{LISTS}]\n```",
    "full width": f"［{LISTS}］".replace(",", "，"),
}
LETTERS = {
    "packed": PACKED,
    "spaced": spelled(cells="_PQXZ"),
    "small": spelled(between_cells="", cells="-abcd"),
    "both cases": spelled(cells=".aAbB"),
    "careless case": PACKED.replace("A", "a", 1),
    "zero for empty": spelled(cells="0ABCD"),
    "spreadsheet": spelled(between_cells=",", cells=["", *"ABCD"]),
    "quoted": spelled('"{}",', "", cells=".ABCD"),
    "hanzi": spelled(cells="。猫狗鱼鸟"),
    "packed hanzi": spelled(between_cells="", cells="·一二三四"),
    "emoji": spelled(cells=EMOJI),
    "packed emoji": spelled(between_cells="", cells=EMOJI).replace("\ufe0f", "", 1),
    "keycaps and skin": spelled("{}", "", cells=(".", "1\ufe0f\u20e3", "#\u20e3", "👍🏽", "😀")),
    "under a title": f"My board\n--------\n\n{PACKED}",
    "under a word": f"Puzzle\n{PACKED}",
    "under a word as wide": f"Top\n{PACKED}",
    "under a Chinese title as wide": "连连看\n" + spelled(between_cells="", cells=".猫狗鱼鸟"),
    "under a numbered title": "第 1 关\n" + spelled(cells=".猫狗鱼鸟"),
}
FRAMED = {
    "packed digits": spelled(between_cells=""),
    "packed digits with dots": "Level 2\n2026.12.25\n" + spelled("{}", "", cells=".1234"),
    "size": f"4 3\n{spelled()}",
    "size and questions": f"4 3\n{spelled()}\n2\n1 1 4 3\n1 2 4 1\n0 0\nYES",
    "size with an x": f"4x3\n{spelled()}\n1\n1 1 4 3",
    "size in a spreadsheet": f"4,3,\n{spelled(between_cells=',')}",
    "size and a second case": f"4 3\n{spelled()}\n\n4 3\n{spelled()}\n" * 30,
    "size and letters": f"Input\n4 3\n{PACKED}1\n1 1 4 3",
    "size and packed digits": f"4 3\n{spelled(between_cells='')}",
    "to_csv": ",0,1,2\n0,1,2,0\n1,3,0,4\n2,4,3,0\n3,2,0,1\n",
    "to_csv with gaps": ";0;1;2\n0;1.0;2.0;\n1;3.0;;4.0\n2;4.0;3.0;\n3;2.0;;1.0\n",
    "to_csv, all floats": ",0.0,1.0,2.0\n0.0,1,2,0\n1.0,3,0,4\n2.0,4,3,0\n3.0,2,0,1\n",
    "to_csv, no index": f"0,1,2\n{spelled(between_cells=',')}",
    "to_csv, no header": "0,1,2,0\n1,3,0,4\n2,4,3,0\n3,2,0,1\n",
    "to_string": "   0   1 2\n0  1   2 0\n1  3 NaN 4\n2  4 3 0\n3  2 0 1\n\n[4 rows x 3 columns]",
    "to_string of letters": "   0 1 2\n0  A B .\n1  C . D\n2  D C .\n3  B . A",
}
SHAPES = ARRAYS | LETTERS | FRAMED


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_board(text):
    assert parse_board(text) == Board(GRID)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert parse_board(f"{text}\n".replace("\n", "\r\n").encode(encoding)) == Board(GRID)
    assert parse_board(f"shift: down\n{text}") == Board(GRID, Rules(shift="down"))


def test_hanzi_are_read_from_gbk():
    assert parse_board(LETTERS["hanzi"].encode("gbk")) == Board(GRID)


def test_rules_may_be_keys_beside_the_array():
    text = json.dumps({"board": GRID, "shift": "up", "turns": 3, "outside": False})
    assert parse_board(text) == Board(GRID, Rules(shift="up", turns=3, outside=False))


def test_code_is_never_run(tmp_path):
    trace = tmp_path / "ran"
    assert parse_board(f"open({str(trace)!r}, 'w')\nboard = {GRID}") == Board(GRID)
    assert not trace.exists()


@pytest.mark.parametrize(
    ("text", "grid", "remark"),
    [
        ("1 2 0 3\n3 0 2 1", [[1, 2, 0, 3], [3, 0, 2, 1]], None),
        ("[[1, -1], [0, 1]]", [[1, -1], [0, 1]], None),
        ("X*\nX.", [[1, -1], [1, 0]], None),
        ("X .\n. X", [[-1, 0], [0, -1]], "--read-as letters"),
        ("A B\nB C", [[1, 2], [2, 3]], None),
        ("aA\nAa", [[1, 2], [2, 1]], "different kinds"),
        ("a A", [[1, 1]], "the same kinds"),
        ("A#B\nA#B", [[1, -1, 2], [1, -1, 2]], "read as a wall"),
        ("1 2 3\n# # #\n3 2 1", [[1, 2, 3], [-1, -1, -1], [3, 2, 1]], "line 2 was read as a wall"),
        ("1,2,3\n#,4,4\n3,2,1", [[1, 2, 3], [-1, 4, 4], [3, 2, 1]], "line 2 was read as a wall"),
        ("123\n###\n321", [[1, 2, 3], [-1, -1, -1], [3, 2, 1]], "line 2 was read as a wall"),
        ("# a maze\n####\n#AA#", [[-1] * 4, [-1, 1, 1, -1]], "line 2 was read as a wall"),
        ("1 # 2\n2 # 1", [[1, -1, 2], [2, -1, 1]], "line 1 was read as a wall"),
        ("Z5Q0\n0Q5Z", [[1, 2, 3, 4], [4, 3, 2, 1]], "0 was read as a kind"),
        ("Title\nZ50\n.5Z", [[1, 2, 0], [0, 2, 1]], "0 was read as an empty cell"),
        ('["Z5Q0", "0Q5Z"]', [[1, 2, 3, 4], [4, 3, 2, 1]], "0 was read as a kind"),
        ("2 4\nZ5Q0\n0Q5Z", [[1, 2, 3, 4], [4, 3, 2, 1]], "0 was read as a kind"),
        ("1212\n1212", [[1212], [1212]], "--read-as packed"),
        ("1203\n3022", [[1, 2, 0, 3], [3, 0, 2, 2]], "--read-as plain"),
        ("1203\n302", [[1203], [302]], "equally long"),
        ("12\n21", [[12], [21]], None),
        ("2 2\n1 1\n3 3", [[2, 2], [1, 1], [3, 3]], "--read-as sized"),
        ("2 2\n1 1\n3 3\n4 5", [[2, 2], [1, 1], [3, 3], [4, 5]], "--read-as sized"),
        ("3 2\n1 0\n0 1\n4 4", [[1, 0], [0, 1], [4, 4]], "--read-as plain"),
        ("1 4 1\n1 2 2 1\n1 1 1 4", [[1, 2, 2, 1]], "after line 2"),
        ("0,1,2\n1,2,0", [[0, 1, 2], [1, 2, 0]], None),
        (",0,1\n0,1,2\n1,2,1", [[0, 0, 1], [0, 1, 2], [1, 2, 1]], "--read-as pandas"),
        ("1 -1 1", [[1, -1, 1]], "--empty -1"),
        ("00 01\n01 00", [[0, 1], [1, 0]], "--empty none"),
        ("empty: -1\n1 -1 X 1", [[1, 0, -1, 1]], None),
        ("EMPTY = -1\ng = [[0, -1], [1, 1], [0, -1]]", [[1, 0], [2, 2], [1, 0]], "n + 1"),
        ("Empty: None\n0 1 . X 1 0", [[1, 2, 0, -1, 2, 1]], None),
        ("read-as: sized\n2 2\n1 1\n3 3", [[1, 1], [3, 3]], None),
        ("[1, 2, 2, 1]", [[1, 2, 2, 1]], "one row"),
        ("2 2\n12\n21", [[1, 2], [2, 1]], None),
        ("2,3,\n1,1,\n2,2,", [[1, 1, 0], [2, 2, 0]], "--read-as plain"),
        ("1.0\n2.0", [[1], [2]], None),
        ("Level [1, 1]\n1 2 2", [[1, 2, 2]], None),
        ("3,2\n1,1\n,\n4,4", [[1, 1], [0, 0], [4, 4]], "--read-as plain"),
    ],
)
def test_a_remark_is_made_only_where_another_reading_is_likely(text, grid, remark):
    board, notes = parse_with_notes(text)
    assert board == Board(grid)
    assert [remark in str(note) for note in notes[:1]] == ([True] if remark else [])


def test_arguments_override_the_file():
    assert parse_board("empty: none\n0 -1", empty=-1) == Board([[1, 0]])
    assert parse_board("read-as: plain\n110", read_as="packed") == Board([[1, 1, 0]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[1, 2],\n [2, oops]]", "line 2: 'oops' in column 2"),
        ("[[1, 2],\n [2, 1.5]]", "line 2: '1.5'"),
        ("[[1, 2],\n [2],\n [1, 1]]", "line 2: this row has 1 cell, but"),
        ("\n[[1, 2],\n [2, 1]", r"line 2: this \[ is never closed"),
        ("a = [[1, 1]]\nb = [[2, 2]]", "line 2: here is a second array"),
        ("[[1 2 ... 2 1]\n ...\n [1 2 ... 2 1]]", "line 1: part of the board was cut out"),
        ("gravity: down\n[[1, 1]]", "line 1: there is no rule called 'gravity'"),
        ("[" + "[1],\n" * 41 + "]", "line 41: a board has at most 40 rows"),
        ("ABC\nABCD\nDCBA", "line 1: this row has 3 cells"),
        ("ABCD\nDCBA\nAB", "line 3: this row has 2 cells"),
        ("A ? B\nA B C\nC A B", r"line 1: '\?' in column 2"),
        ("ABC\nC3A\nBBB", "line 2: '3' in column 2"),
        ("AB\nBA\nshift: down", "line 3: rules go above"),
        ("3 4\n1 2 2 1\n3 4 4 3", "line 1: this size asks for 3 rows"),
        ("2 4\n1 2 2 1\n3 4 4", "line 3: this row has 3 cells|line 2: this row has 4"),
        ("empty: 7\n1 1", "line 1: empty is one of 0, -1, none, not '7'"),
        ("1 1\nempty: -1", "line 2: rules go above"),
        ("read-as: pandas\n1 1", "does not hold a table"),
        ("hello\nworld", "no grid"),
        *((f"1 {w}\n1 3", "line 1: .* special tile") for w in ("3ik", "3b", "3>7>2>1", "0i", "3%")),
        ("A % A\nB . B", "line 1: '%' in column 2 is not a special tile here"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(text)


@pytest.mark.parametrize("piece", ["[", "[1],", '"\\', "/*", "a\u0301", "\u200d", "1 ", "A\n"])
def test_a_megabyte_of_one_thing_is_refused(piece):
    with pytest.raises(BoardError):
        parse_board("[" + piece * (1_000_000 // len(piece)))


def test_the_largest_board_is_read_in_every_shape():
    board = scattered(random.Random(1), 40, 60, Rules(), empty=0.1, kinds=9)
    packed = "\n".join("".join(map(str, row)) for row in board.grid)
    for text in (json.dumps(board.grid, indent=4), packed, f"40 60\n{packed}\n0 0"):
        assert parse_board(text) == board


@seeded(300)
@given(grids((0, -1, 1, 2, 2, 3), most=4))
def test_what_the_game_writes_is_never_taken_for_another_shape(grid):
    board = Board(grid)
    assert parse_board(format_board(board)) == board


PIECES = [*"[]{}(),;:=\n\n \"'0112.*-AaX猫🐱#\\", "//", "/*", "2 2\n", ",0,1\n", "shift", "\ufe0f"]


@seeded(600)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_anything_is_a_board_or_our_own_error(text):
    try:
        said = parse_with_notes(text).notes
    except BoardError as error:
        said = [error]
    assert all(str(words).isprintable() and len(str(words)) < 300 for words in said)


@pytest.mark.parametrize(
    "code",
    [
        "[[1,2]*2,[2,1]*2]",
        "board = [[1, 2], [2, 1]] * 2",
        "[[1, 2] + [3, 3], [2, 1] + [4, 4]]",
        "[[1,2],[f(),1]]",
        "[[1, 1] for _ in rows]",
    ],
)
def test_an_array_that_code_would_work_out_is_refused(code):
    with pytest.raises(BoardError, match="works this array out"):
        parse_board(code)


@pytest.mark.parametrize("after", ["for row in board:\n    print(row)", "* a note"])
def test_what_follows_an_array_on_later_lines_is_no_part_of_it(after):
    assert parse_board(f"board = [[1, 2], [2, 1]]\n{after}") == Board([[1, 2], [2, 1]])


def test_a_row_that_a_stray_bracket_shuts_out_is_named():
    with pytest.raises(BoardError, match=r"line 3.*outside the array"):
        parse_board("[[1,2,2,1],\n[3,4,4,3]],\n[5,6,6,5]]")


def test_with_no_grid_the_first_word_that_is_no_cell_is_named():
    with pytest.raises(BoardError, match=r"no grid of numbers.*'3ik' on line 1"):
        parse_board("3ik 3")


def test_a_line_that_may_be_a_row_is_refused_where_walls_leave_odd_counts():
    with pytest.raises(BoardError, match="line 2: this may be a row or a remark"):
        parse_board("1 2 3\n# 4 #\n3 2 1")


@pytest.mark.parametrize("remark", ["# 1 2 3", "###", "#", "# top row", "#1 2 3"])
def test_a_remark_that_cannot_be_a_row_is_dropped(remark):
    assert parse_board(f"1 2 3\n{remark}\n3 2 1") == Board([[1, 2, 3], [3, 2, 1]])


def test_zero_among_letters_and_digits_is_what_the_flag_says():
    assert parse_board("Z5Q0\n0Q5Z", empty=0) == Board([[1, 2, 3, 0], [0, 3, 2, 1]])


@pytest.mark.parametrize("grid", [[[101], [202]], [[1221]], [[110], [0], [110]]])
def test_one_column_reads_back_as_it_was_written(grid):
    assert parse_board(format_board(Board(grid))) == Board(grid)
