"""Tables as CSV that Excel and WPS open, in which a player's text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from game.plain_text import plain_text

# A spreadsheet takes these for a formula, a number, a date, a truth value or an error.
_CONVERTED = re.compile(
    r"\s*([-=+@#'.$€£¥(\d]|(true|false)\s*$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)",
    re.IGNORECASE,
)
_SHOWN_AS_TYPED = re.compile(r"0|[1-9][0-9]{0,10}")


def csv_bytes(rows: Iterable[Iterable[str | int | float]]) -> bytes:
    """Numbers stay numbers. The byte order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    cells = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from converting a cell."""
    cell = plain_text(" ".join(cell.splitlines()).replace("\t", " "))
    is_converted = _CONVERTED.match(unicodedata.normalize("NFKC", cell))
    return f"'{cell}" if is_converted and not _SHOWN_AS_TYPED.fullmatch(cell) else cell
