"""A board file's text, cut into numbered lines of fields."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.engine.cells import MAX_ROWS
from game.engine.errors import BoardError
from game.errors import InputError
from game.plain_text import quoted

# No shape of board can use more, so whatever follows is never looked at.
_MOST_FILLED_LINES = 100
_MOST_BLANK_LINES_RUNNING = 2 * MAX_ROWS + 1
_LONGEST_LINE = 20_000
_TO_ASCII = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # The full-width forms.
    **str.maketrans("、。·×−–‐‑“”‘’\u3000\u00a0\u202f\u2009", ",..X----\"\"''    "),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060")),  # Invisible, and often pasted in.
}
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_CHAT_FENCE = "```"
_FAILED_FORMULA = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")
_COMMENT = re.compile("#(?!\ufe0f?\u20e3)")  # There is an emoji that starts with #.
_DECIMAL_COMMA = re.compile(r"(-?[0-9]+,0+|[.xX])?")
_QUOTED = re.compile(r'=?"([^"]*)"')


class TextLine(NamedTuple):
    """A field is an empty string where a spreadsheet's cell was left blank."""

    number: int
    fields: list[str]
    text: str = ""

    @property
    def words(self) -> list[str]:
        return [field for field in self.fields if field]


class Source:
    """The text of a file, and those of its lines that hold more than spaces and a comment.

    The lines stop at a `fault`, which matters only to a shape that reads that far.
    """

    def __init__(self, text: str) -> None:
        self.text = text.translate(_TO_ASCII)
        self.lines: list[TextLine] = []
        self.filled: list[TextLine] = []
        self.fault: BoardError | None = None
        blanks_running = 0
        try:
            for line in _lines(self.text):
                blanks_running = 0 if any(line.fields) else blanks_running + 1
                if blanks_running <= _MOST_BLANK_LINES_RUNNING:
                    self.lines.append(line)
                if not blanks_running:
                    self.filled.append(line)
                if len(self.filled) == _MOST_FILLED_LINES:
                    break
        except BoardError as error:
            self.fault = error

    def above(self, line: TextLine) -> list[TextLine]:
        return [other for other in self.filled if other.number < line.number]

    def below(self, number: int) -> list[TextLine]:
        """The rest of the file, blank rows included."""
        if self.fault:
            raise self.fault
        return [line for line in self.lines if line.number > number]


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Add the line's number to any error."""
    try:
        yield
    except InputError as error:
        raise BoardError("line {line}: {cause}", line=number, cause=error) from None


def split_fields(line: str) -> list[str]:
    """Cut a line at its separators. A blank cell gives an empty string."""
    line = _QUOTED.sub(lambda found: found[1].strip(" ") or '""', line)
    parts = [part.strip() for part in re.split("[;\t]", line)]
    if len(parts) > 1 and "," in line and all(map(_DECIMAL_COMMA.fullmatch, parts)):
        return [part.replace(",", ".") for part in parts]
    parts = re.split("[,;]", line) if "," in line or ";" in line else line.split("\t")
    if "," not in line and ";" not in line and any(" " in part.strip() for part in parts):
        parts = [line]  # Among cells set apart by spaces, a tab is only more space.
    return [field.strip("\"'") for part in parts for field in part.split() or [""]]


def _lines(text: str) -> Iterator[TextLine]:
    separator = ","
    for number, whole in enumerate(text.splitlines(), 1):
        line, *comment = _COMMENT.split(whole, maxsplit=1)
        if failed := _FAILED_FORMULA.match(whole, len(line)):
            with on_line(number):
                raise BoardError("a formula has failed here: {text}", text=quoted(failed[0]))
        if not line.strip(" \t,;\"'" if comment else " ") or line.startswith(_CHAT_FENCE):
            continue
        if len(line) > _LONGEST_LINE:
            with on_line(number):
                raise BoardError("this line is far too long for a row or a title")
        if hint := _SEPARATOR_HINT.fullmatch(line):
            separator = "," if hint[1].isspace() else hint[1]
        else:
            fields = split_fields(line if separator == ";" else line.replace(separator, ","))
            yield TextLine(number, fields, whole)
