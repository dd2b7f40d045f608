"""Board files: read as people and programs write them, and written in one plain form."""

from game.board_files.heading import RULE_NAMES
from game.board_files.lines import Source
from game.board_files.readings import best_reading
from game.board_files.sheet import grid_lines
from game.board_files.table import BoardReading
from game.decoding import decode_text
from game.engine.board import Board
from game.engine.errors import BoardError
from game.engine.rules import Rules
from game.errors import InputError

__all__ = ["MAX_FILE_BYTES", "decode_text", "format_board", "parse_board", "parse_with_notes"]

MAX_FILE_BYTES = 2**20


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
    return best_reading(Source(_text_of(data)), None if empty is None else str(empty), read_as)


def format_board(board: Board) -> str:
    """A board file for this board. It states the rules that differ from the usual ones."""
    rules, usual = board.rules, Rules()
    values = {"shift": rules.shift, "turns": rules.turns, "outside": "no"}
    lines = [f"{n}: {values[n]}" for n in RULE_NAMES if getattr(rules, n) != getattr(usual, n)]
    return "\n".join([*lines, *grid_lines(board.cells)]) + "\n"


def _text_of(data: str | bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise BoardError("a board file is at most 1 MB")
    try:
        return data if isinstance(data, str) else decode_text(data)
    except InputError as error:
        raise BoardError(error.wording, **error.values) from None
