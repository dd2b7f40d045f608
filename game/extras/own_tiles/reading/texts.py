"""A word list in a text file or on the clipboard. What it says of itself is obeyed."""

import json
import re
from collections.abc import Sequence
from typing import Any

from game.errors import InputError
from game.extras.own_tiles.reading.cells import SIGN_OF_HTML, without_html
from game.extras.own_tiles.reading.grid import (
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    SEPARATORS,
    CellGrid,
    GridRow,
    LeftOut,
    too_many_pairs,
)
from game.extras.own_tiles.reading.lines import ListLine, ListLines
from game.extras.own_tiles.reading.separators import likeliest_separator
from game.extras.own_tiles.reading.splitting import DELIMITERS, example_of, rows_of

_LONGEST_LINE = 4 * LONGEST_CELL
_LINE_BREAK = re.compile("\r*\n|[\r\x0c\x85\u2028\u2029]")
_OTHER_FORMAT = re.compile(r"\s*(?:<(?:!doctype|html|\?xml|table)\b|\{\\rtf|%PDF)", re.IGNORECASE)
_ANKI_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches"
    r"|(?:notetype|deck|tags|guid) column):(.*)",
    re.IGNORECASE,
)
_EXCEL_HEADER = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_SEPARATOR_NAMES = {"pipe": "bar", "colon": "colon", ":": "colon"}
_SEPARATOR_NAMES |= dict.fromkeys(("space", " "), "every-space")
_SEPARATOR_NAMES |= {key: name for name, sign in DELIMITERS.items() for key in (name, sign)}
_TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*-[ |:-]*")
_RULE = re.compile(r"[-=_*~—\s+]{3,}|```\w*")
_JSON_START = re.compile(r'\s*(?:\[\s*[\[{]|\{\s*")')


def text_grid(text: str, separator: str | None) -> CellGrid:
    if _OTHER_FORMAT.match(text):
        raise InputError("a word list cannot be read from this type of file: copy it, and paste it")
    if separator is None and _JSON_START.match(text) and (grid := _json_grid(text)):
        return grid
    lines = _lines_of(text)
    stated = _headers(lines)
    body = _body(lines[len(stated) :])
    ruled = {
        line.number - 1 for line in lines if "|" in line.text and _TABLE_RULE.fullmatch(line.text)
    }
    grid = CellGrid([], states_heading=bool(ruled or stated.keys() - {"sep"}))
    said = stated.get("separator") or stated.get("sep")
    separator = (
        separator
        or (said and _SEPARATOR_NAMES.get(said.text.lower()))
        or ("bar" if ruled else None)
    )
    entries = ListLines(body)
    grid.separator, grid.doubts = (separator, []) if separator else likeliest_separator(entries)
    grid.rows = [
        row._replace(left_out=LeftOut.HEADING) if row.number in ruled else row
        for row in rows_of(entries, grid.separator)
    ]
    is_html = (
        stated["html"].text.lower() == "true" if "html" in stated else SIGN_OF_HTML.search(text)
    )
    if is_html:
        grid.rows = [row._replace(cells=list(map(without_html, row.cells))) for row in grid.rows]
    _obey_anki_columns(grid, stated)
    grid.rows = [row for row in grid.rows if any(row.cells)]
    return grid


def separator_examples(text: str) -> dict[str, list[str]]:
    """For each separator, the cells into which it would cut an early row."""
    lines = _lines_of(text)
    entries = ListLines(_body(lines[len(_headers(lines)) :]))
    return {name: example_of(entries, name) for name in SEPARATORS}


def _lines_of(text: str) -> list[ListLine]:
    """Those that are not blank."""
    texts = _LINE_BREAK.split(text.rstrip("\r\n"), 2 * MOST_ROWS)
    lines = [ListLine(n, line[:_LONGEST_LINE]) for n, line in enumerate(texts, 1) if line.strip()]
    if len(lines) > MOST_ROWS or len(texts) > 2 * MOST_ROWS:
        raise too_many_pairs()
    return lines


def _headers(lines: Sequence[ListLine]) -> dict[str, ListLine]:
    """The lines at the top in which Anki or Excel states the format, each cut to its value."""
    stated: dict[str, ListLine] = {}
    for number, text in lines:
        anki, excel = _ANKI_HEADER.fullmatch(text), _EXCEL_HEADER.fullmatch(text)
        name, value = (anki[1].lower(), anki[2]) if anki else ("sep", excel[1] if excel else "")
        if not (anki or excel) or name in stated:
            break
        stated[name] = ListLine(number, value.strip() or value[:1])
    return stated


def _body(lines: Sequence[ListLine]) -> list[ListLine]:
    """Without Markdown's front matter and rules."""
    texts = [line.text.strip() for line in lines[:20]]
    if texts[:1] == ["---"] and "---" in texts[2:] and re.match(r"[a-z]+:", texts[1]):
        lines = lines[texts.index("---", 2) + 1 :]
    return [
        line
        for line in lines
        if not (
            _RULE.fullmatch(line.text) or ("|" in line.text and _TABLE_RULE.fullmatch(line.text))
        )
    ]


def _obey_anki_columns(grid: CellGrid, stated: dict[str, ListLine]) -> None:
    """The deck is the unit. The note type, the tags and the ID are not words."""
    for name, line in stated.items():
        if name.endswith(" column") and re.fullmatch("[1-9][0-9]?", line.text):
            column = int(line.text) - 1
            if name == "deck column" and column < MOST_COLUMNS:
                grid.unit_column = column
                continue
            for row in grid.rows:
                if column < len(row.cells):
                    row.cells[column] = ""
    if names := stated.get("columns"):
        cells = names.text.split(DELIMITERS.get(grid.separator or "", " "))[:MOST_COLUMNS]
        grid.rows.insert(
            0, GridRow(names.number, [name.strip() for name in cells], LeftOut.HEADING)
        )


def _json_grid(text: str) -> CellGrid | None:
    """A row for each entry of an array or an object, or for each line of JSON Lines."""
    try:
        try:
            entries = json.loads(text)
        except json.JSONDecodeError:
            entries = [json.loads(line) for line in text.split("\n", MOST_ROWS) if line.strip()]
    except (ValueError, RecursionError):
        if text.rstrip().endswith(("}", "]", ",")) and re.match(r'[\s\[{]*"', text):
            raise InputError("this word list is not valid JSON") from None
        return None
    if isinstance(entries, dict):
        entries = _entries_in(entries)
    if len(entries) > MOST_ROWS:
        raise too_many_pairs()
    keys = list({key: None for one in entries[:100] if isinstance(one, dict) for key in one})
    rows = [GridRow(0, keys[:MOST_COLUMNS], LeftOut.HEADING)]
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict):
            entry = [entry.get(key) for key in keys[:MOST_COLUMNS]]
        values = entry[:MOST_COLUMNS] if isinstance(entry, list) else [entry]
        rows.append(GridRow(number, [_json_text(value).strip() for value in values]))
    return CellGrid([row for row in rows if any(row.cells)], states_heading=True)


def _entries_in(document: dict[str, Any]) -> list[Any]:
    """The object holds one or more arrays of entries, or else its keys are the words."""
    arrays = {
        key: value
        for key, value in document.items()
        if isinstance(value, list) and value and isinstance(value[0], list | dict)
    }
    if arrays:
        return [
            entry | {"unit": key} if len(arrays) > 1 and isinstance(entry, dict) else entry
            for key, array in arrays.items()
            for entry in array
        ]
    if len(document) == 1 and isinstance(inner := next(iter(document.values())), dict):
        document = inner
    return [
        {"word": key} | value if isinstance(value, dict) else [key, value]
        for key, value in document.items()
    ]


def _json_text(value: Any, depth: int = 0) -> str:
    """Several senses are joined. Of a sense that is an object, the meaning is taken."""
    if isinstance(value, dict):
        keys = "translation", "tranCn", "meaning", "definition", "text"
        value = next((value[key] for key in keys if key in value), None)
    if isinstance(value, list) and depth < 2:
        senses = [text for one in value[:20] if (text := _json_text(one, depth + 1))]
        return ("; " if all(map(str.isascii, senses)) else "；").join(senses)
    return str(value)[:LONGEST_CELL] if type(value) in (str, int, float) else ""
