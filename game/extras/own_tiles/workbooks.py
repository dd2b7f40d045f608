"""The cells of an .xlsx workbook, which is XML in a zip. Nothing is unpacked onto the disk."""

import io
import re
import zipfile
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.engine import InputError
from game.extras.own_tiles.cell_formats import BUILT_IN, shown_number

MOST_COLUMNS = 8

_LARGEST_PART = 8 * 2**20
_MOST_SHEETS = 8


def workbook_rows(data: bytes) -> list[list[str]]:
    """Of the first sheet with two columns. Columns that are all blank are left out."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            return _first_rows(book)
    except InputError:
        raise
    except Exception:  # The zip, its decompressors and the XML parser each have their own errors.
        raise InputError(
            "this is not a workbook that can be read: save it as .xlsx or CSV"
        ) from None


def _first_rows(book: zipfile.ZipFile) -> list[list[str]]:
    strings = [_text_of(item) for item in _part(book, "xl/sharedStrings.xml")]
    formats = _formats(_part(book, "xl/styles.xml"))
    links = {link.get("Id"): link for link in _part(book, "xl/_rels/workbook.xml.rels")}
    sheets = _part(book, "xl/workbook.xml").findall("{*}sheets/{*}sheet")
    if not sheets:
        raise ValueError("some other kind of zip")
    for sheet in [one for one in sheets if one.get("state", "visible") == "visible"][:_MOST_SHEETS]:
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        target = links[link].attrib["Target"]
        part = _part(book, target[1:] if target.startswith("/") else f"xl/{target}")
        rows = [
            {
                (cell.get("r", "").rstrip("0123456789") or chr(ord("A") + index)): text
                for index, cell in enumerate(row.iterfind("{*}c"))
                if (text := _shown(cell, strings, formats)).strip()
            }
            for row in part.iterfind("{*}sheetData/{*}row")
        ]
        if sum(len(row) > 1 for row in rows) > 1:
            return _in_columns(rows)
    return []


def _formats(styles: Element) -> list[str]:
    """The number format of each style."""
    codes = BUILT_IN | {
        int(one.attrib["numFmtId"]): one.get("formatCode", "")
        for one in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return [
        codes.get(int(one.get("numFmtId", 0)), "") for one in styles.iterfind("{*}cellXfs/{*}xf")
    ]


def _in_columns(rows: list[dict[str, str]]) -> list[list[str]]:
    used = sorted({name for row in rows for name in row}, key=lambda name: (len(name), name))
    return [[row.get(name, "") for name in used[:MOST_COLUMNS]] for row in rows]


def _part(book: zipfile.ZipFile, name: str) -> Element:
    if name not in book.namelist():
        return Element("missing")
    if book.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("no spreadsheet packs it so, and its size could not be limited")
    with book.open(name) as file:
        data = file.read(_LARGEST_PART + 1)
    if len(data) > _LARGEST_PART:
        raise InputError("this workbook is too large: copy the list into a new one")
    text = data.decode("utf-8-sig")
    if "<!DOCTYPE" in text:
        raise ValueError("its entities could grow without limit")
    return ElementTree.fromstring(text)


def _text_of(item: Element) -> str:
    """Without the phonetic guides, which lie beside the runs of text."""
    runs = (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t"))
    return re.sub("_x00[01][0-9A-F]_", " ", "".join(run.text or "" for run in runs))


def _shown(cell: Element, strings: list[str], formats: list[str]) -> str:
    """A formula gives the value that was saved with it."""
    sort, value = cell.get("t", "n"), cell.findtext("{*}v", "")
    if sort == "inlineStr":
        return "".join(map(_text_of, cell.iterfind("{*}is")))
    if not value or sort == "e":
        return ""
    if sort == "s":
        return strings[int(value)]
    if sort == "b":
        return "TRUE" if value == "1" else "FALSE"
    if sort != "n":
        return value
    style = int(cell.get("s", 0))
    return shown_number(float(value), formats[style] if style < len(formats) else "")
