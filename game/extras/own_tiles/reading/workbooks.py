"""A sheet of an .xlsx workbook, as Excel and WPS show it.

openpyxl's `load_workbook` either loads every sheet and picture, or hides which rows are hidden.
So its readers are called one by one here, for just the parts that hold text.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any
from xml.etree.ElementTree import Element, fromstring

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import (
    ARC_SHARED_STRINGS,
    ARC_STYLE,
    REL_NS,
    SHARED_STRINGS,
    SHEET_MAIN_NS,
)

from game.errors import InputError
from game.extras.own_tiles.reading.cell_formats import built_in_format, shown_number
from game.extras.own_tiles.reading.cells import raised_or_lowered, tidy
from game.extras.own_tiles.reading.grid import (
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    CellGrid,
    GridRow,
    LeftOut,
    column_letter,
    too_many_pairs,
)
from game.extras.own_tiles.reading.texts import text_grid
from game.i18n import Phrase
from game.plain_text import quoted

# For all the parts that are read, after unpacking. The time taken goes by the number of tags.
_MOST_BYTES = 32 * 2**20
_MOST_TAGS = 1_500_000
_MOST_CELLS = 300_000
_MOST_TAGS_OF_SETTINGS = 60_000
_MOST_SHEETS_TRIED = 8

_MAIN = f"{{{SHEET_MAIN_NS}}}"
_STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
    b' conformance="strict"': b"",
}
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb"<row\b[^<>]*(?:/>|></row>)")
_MERGED_DOWN = re.compile(rb'<mergeCell ref="([A-Z])(\d{1,7}):\1(\d{1,7})"')
_ESCAPE = re.compile("_x([0-9A-F]{4})_")


def workbook_grid(source: IO[bytes], sheet: str | None, separator: str | None) -> CellGrid:
    """Of the named sheet, or else of the open one, or else of the first that has pairs."""
    try:
        with _LimitedZip(source) as archive, warnings.catch_warnings(action="ignore"):
            return _Workbook(source, archive).grid(sheet, separator)
    except InputError:
        raise
    except Exception:  # The zip, the XML parser and openpyxl each raise many types.
        raise InputError(
            "this is not a workbook that can be read: save the word list as .xlsx or CSV"
        ) from None


class _LimitedZip(zipfile.ZipFile):
    """Refuses to unpack more than a word list could need."""

    _bytes_left, _tags_left = _MOST_BYTES, _MOST_TAGS

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        """For the small parts, each tag of which openpyxl turns into an object."""
        return self.counted(self.unpacked(name), _MOST_TAGS_OF_SETTINGS)

    def unpacked(self, name: str) -> bytes:
        if self.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet packs it so, and its size could not be limited")
        with self.open(name) as file:
            data = file.read(self._bytes_left + 1)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise _too_large()
        if b"<!DOCTYPE" in data or b"\0" in data:
            raise ValueError("its entities could grow without limit")
        if b"purl.oclc.org" in data[:2_000]:
            for strict, usual in _STRICT_NAMESPACES.items():
                data = data.replace(strict, usual)
        return data

    def counted(self, data: bytes, most: int = _MOST_TAGS) -> bytes:
        tags = data.count(b"<")
        self._tags_left -= tags
        if (
            tags > most
            or data.count(b"<si") + data.count(b"<c") > _MOST_CELLS
            or self._tags_left < 0
        ):
            raise _too_large()
        return data


class _SheetParser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        """A text that is stored in its cell is read like a shared one."""
        inline = element.find(f"{_MAIN}is")
        if inline is not None:
            element.remove(inline)
        cell = super().parse_cell(element)
        return cell if inline is None else cell | {"value": _text_of(inline)}


class _Workbook:
    def __init__(self, source: IO[bytes], archive: _LimitedZip) -> None:
        reader = ExcelReader(source, keep_links=False)
        reader.archive = self._archive = archive
        reader.read_manifest()
        reader.read_workbook()
        sheets = list(reader.parser.find_sheets())
        self._parts = {
            tidy(sheet.name): link.target
            for sheet, link in sheets
            if sheet.state == "visible" and "chartsheet" not in link.Type
        }
        active: int = reader.wb._active_sheet_index  # type: ignore[attr-defined]
        self._active = [tidy(sheet.name) for sheet, _ in sheets[active : active + 1]]
        self._epoch = reader.wb.epoch
        listed = reader.package.find(SHARED_STRINGS)  # type: ignore[no-untyped-call]
        self._strings = list(
            map(_text_of, self._tree(listed.PartName[1:] if listed else ARC_SHARED_STRINGS))
        )
        self._formats, self._bold = self._styles()

    def grid(self, sheet: str | None, separator: str | None) -> CellGrid:
        names = (
            [self._sheet_called(sheet)]
            if sheet
            else sorted(self._parts, key=lambda name: name not in self._active)
        )
        grids = []
        for name in names[:_MOST_SHEETS_TRIED]:
            grids.append(grid := self._sheet(name, separator))
            if sum(row.filled > 1 for row in grid.rows) > 1 and not grid.doubts:
                break
        else:
            grid = grids[0]
        if sheet is None and len(self._parts) > 1:
            others = [name for name in self._parts if name != grid.sheet]
            grid.notes.insert(
                0,
                Phrase(
                    "The sheet {name} is read, and not {others}.",
                    name=quoted(grid.sheet or ""),
                    others=_listed(others),
                ),
            )
        return grid

    def _sheet_called(self, wanted: str) -> str:
        """By its name, or else its number."""
        by_key = {str(number): name for number, name in enumerate(self._parts, 1)}
        by_key |= {name.casefold(): name for name in self._parts}
        if found := by_key.get(wanted.casefold()):
            return found
        raise InputError(
            "this word list has no sheet {name}; it has {known}",
            name=quoted(wanted),
            known=_listed(list(self._parts)),
        )

    def _sheet(self, name: str, separator: str | None) -> CellGrid:
        data = self._archive.unpacked(self._parts[name])
        merged = _MERGED_DOWN.findall(data)[:MOST_ROWS]
        # Formatting leaves empty cells behind, and what follows the cells is not needed.
        data = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", data))
        if b"</sheetData>" in data:
            data = data[: data.index(b"</sheetData>")] + b"</sheetData></worksheet>"
        if data.count(b"<row") > MOST_ROWS:
            raise too_many_pairs()
        parser = _SheetParser(
            io.BytesIO(self._archive.counted(data)), self._strings, data_only=True
        )
        grid, is_bold = CellGrid([]), list[bool]()
        for number, cells in parser.parse():
            texts = {
                cell["column"]: text
                for cell in cells
                if cell["column"] <= MOST_COLUMNS and (text := self._shown(cell))
            }
            if texts:
                is_hidden = _is_hidden(parser.row_dimensions.get(str(number), {}))
                row = [texts.get(column + 1, "") for column in range(max(texts))]
                grid.rows.append(GridRow(number, row, LeftOut.HIDDEN if is_hidden else None))
                if len(is_bold) < 2 and len(texts) > 1:
                    is_bold.append(
                        all(
                            cell["style_id"] in self._bold
                            for cell in cells
                            if cell["column"] in texts
                        )
                    )
        grid.has_bold_top = is_bold == [True, False]
        _fill_merged(grid, merged)
        _blank_hidden_columns(grid, parser.column_dimensions)
        if separator or sum(row.filled > 1 for row in grid.rows) < 2:
            grid = _as_typed_lines(grid, separator)
        grid.sheet, grid.sheets = name, tuple(self._parts)
        return grid

    def _shown(self, cell: dict[str, Any]) -> str:
        """A formula gives the value that was saved with it. WPS puts pictures in as formulas."""
        value = cell["value"]
        if isinstance(value, str):
            is_text = cell["data_type"] != "e" and not value.startswith(
                ("=DISPIMG(", "=_xlfn.DISPIMG(")
            )
            return value[:LONGEST_CELL].strip() if is_text else ""
        if value is None or isinstance(value, bool):
            return "" if value is None else str(value).upper()
        if not isinstance(value, int | float):  # The strict format spells its dates out.
            value = to_excel(value, self._epoch)  # type: ignore[no-untyped-call]
        number_format = self._formats.get(cell["style_id"], "General")
        return shown_number(value, number_format, self._epoch == MAC_EPOCH).strip()

    def _tree(self, name: str) -> Element:
        if name not in self._archive.namelist():
            return Element("missing")
        return fromstring(self._archive.counted(self._archive.unpacked(name)))

    def _styles(self) -> tuple[dict[int, str], set[int]]:
        """The number format of each style, and the styles that are bold.

        openpyxl's own reader of styles fails on an empty fill, and forgets the Chinese formats.
        """
        tree = self._tree(ARC_STYLE)
        codes = {
            one.get("numFmtId"): one.get("formatCode") for one in tree.iterfind("{*}numFmts/*")
        }
        fonts = tree.iterfind("{*}fonts/*")
        bold = {
            str(n)
            for n, font in enumerate(fonts)
            if any(b.get("val") not in ("0", "false") for b in font.iterfind("{*}b"))
        }
        styles = dict(enumerate(tree.iterfind("{*}cellXfs/*")))
        formats = {
            index: codes.get(style.get("numFmtId"))
            or built_in_format(int(style.get("numFmtId", 0)))
            for index, style in styles.items()
        }
        return formats, {index for index, style in styles.items() if style.get("fontId") in bold}


def _text_of(item: Element) -> str:
    """With its superscripts and subscripts, and without its phonetic guides."""
    text = (item.findtext(f"{_MAIN}t") or "") if len(item) == 1 else ""
    text = (text or "".join(_runs(item)))[:LONGEST_CELL]
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _runs(item: Element) -> Iterator[str]:
    yield item.findtext(f"{_MAIN}t") or ""
    for run in item.iterfind(f"{_MAIN}r"):
        text, place = (
            (run.findtext(f"{_MAIN}t") or "")[:LONGEST_CELL],
            run.find(f"*/{_MAIN}vertAlign"),
        )
        align = "baseline" if place is None else place.get("val")
        yield text if align == "baseline" else raised_or_lowered(text, align == "superscript")


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _fill_merged(grid: CellGrid, merged: list[tuple[bytes, bytes, bytes]]) -> None:
    """A cell that is merged downwards belongs to each of its rows."""
    last_rows = {(int(top), letter[0] - ord("A")): int(bottom) for letter, top, bottom in merged}
    for column in {column for _, column in last_rows}:
        text, last = "", 0
        for row in grid.rows:
            if (row.number, column) in last_rows:
                text, last = row.cell(column), last_rows[row.number, column]
            elif row.number <= last:
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = text


def _blank_hidden_columns(grid: CellGrid, dimensions: dict[str, dict[str, str]]) -> None:
    spans = [
        range(int(one["min"]) - 1, int(one["max"]))
        for one in dimensions.values()
        if _is_hidden(one)
    ]
    letters = []
    for column in range(MOST_COLUMNS):
        if any(column in span for span in spans) and (
            rows := [row for row in grid.rows if row.cell(column)]
        ):
            letters.append(column_letter(column))
            for row in rows:
                row.cells[column] = ""
    if letters:
        grid.rows = [row for row in grid.rows if any(row.cells)]
        grid.notes.append(
            Phrase("Hidden columns are left out: {letters}.", letters=", ".join(letters))
        )


def _as_typed_lines(grid: CellGrid, separator: str | None) -> CellGrid:
    """For a sheet that has each word and its partner in the same cell."""
    shown = {row.number: tidy(" ".join(row.cells)) for row in grid.rows if not row.left_out}
    lines = [
        shown.get(number, "") for number in range(1, min(max(shown, default=0), MOST_ROWS) + 1)
    ]
    typed = text_grid("\n".join(lines), separator)
    typed.rows = sorted(
        [*typed.rows, *(row for row in grid.rows if row.left_out)], key=lambda row: row.number
    )
    typed.notes += grid.notes
    return typed


def _listed(names: list[str]) -> str:
    return ", ".join(map(quoted, names[:6])) + ", …" * (len(names) > 6)


def _too_large() -> InputError:
    return InputError("this workbook is too large: copy the word list into a new one")
