"""Board files: read as people and programs write them, and written in one plain form."""

import re
from functools import partial

from game.board_files.hash_walls import read_minding_hashes
from game.board_files.heading import RULE_NAMES
from game.board_files.lines import Source
from game.board_files.readings import best_reading
from game.board_files.sheet import grid_lines
from game.board_files.table import BoardReading
from game.decoding import decode_file, likeliest_encoding
from game.engine.board import Board
from game.engine.errors import BoardError
from game.engine.rules import Rules
from game.errors import InputError

MAX_FILE_BYTES = 2**20
_LARGEST_KIND = 999_999_999
_DIGIT_OR_GAP = re.compile("[0-9０-９ \n]")
_CERTAIN_ENCODINGS = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"
_UNMARKED_ENCODINGS = "gb18030", "cp950", "utf-16-le", "utf-16-be", "cp1252"


def parse_board(
    data: str | bytes, *, empty: int | str | None = None, read_as: str | None = None
) -> Board:
    """The board in a file's contents. Raises BoardError, which names the line and the cause.

    `empty` is the number that stands for an empty cell: 0, -1 or "none". `read_as` names the
    file's shape, where it could have two. Both override what the file says.
    """
    return parse_with_notes(data, empty=empty, read_as=read_as).board


def parse_with_notes(
    data: str | bytes, *, empty: int | str | None = None, read_as: str | None = None
) -> BoardReading:
    """`parse_board`, with remarks wherever another reading is likely."""
    if len(data) > MAX_FILE_BYTES:
        raise BoardError("a board file is at most 1 MB")
    read = partial(best_reading, empty=None if empty is None else str(empty), read_as=read_as)
    errors = []
    for text in [data] if isinstance(data, str) else _possible_texts(data):
        try:
            return read_minding_hashes(Source(text), read)
        except BoardError as error:
            errors.append(error)
    raise errors[0]


def format_board(board: Board) -> str:
    """A board file for this board. It states the rules that differ from the usual ones."""
    if max(board.kind_counts, default=0) > _LARGEST_KIND:
        raise BoardError("in a board file, a kind has at most nine digits")
    rules, usual = board.rules, Rules()
    values = {"shift": rules.shift, "turns": rules.turns, "outside": "no"}
    lines = [f"{n}: {values[n]}" for n in RULE_NAMES if getattr(rules, n) != getattr(usual, n)]
    if board.columns == 1:  # One word a line could be packed cells.
        lines.append("read-as: plain")
    return "\n".join([*lines, *grid_lines(board.cells)]) + "\n"


def _possible_texts(data: bytes) -> list[str]:
    """A grid is not prose, so its encoding may show only in whether it reads as a board."""
    likeliest, texts, error = likeliest_encoding(data), [], None
    for encoding in [likeliest] if likeliest in _CERTAIN_ENCODINGS else _UNMARKED_ENCODINGS:
        try:
            texts.append(decode_file(data, encoding).text)
        except InputError as refusal:
            error = refusal
    if error and not texts:
        raise BoardError(error.wording)
    return sorted(texts, key=lambda text: -len(_DIGIT_OR_GAP.findall(text)))
