"""What a teacher may choose about a word list. Each option shows what it would give."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.extras.own_tiles.reading.draft import ListDraft
from game.extras.own_tiles.reading.files import WordFile
from game.extras.own_tiles.reading.grid import SEPARATORS, ChoiceName, column_letter
from game.extras.own_tiles.reading.list_encoding import ENCODINGS, example_in
from game.extras.own_tiles.reading.table import WordTable
from game.extras.own_tiles.reading.texts import separator_examples
from game.i18n import tr, tr_count
from game.plain_text import plain_text
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.kit.text_field import text_field
from game.ui.screen import Screen
from game.ui.view import Dialog

_Changes = dict[str, object]

_ROWS, _COLUMNS = 4, 3
_PAIRS_IN_A_PART = 30
_LONGEST_EXCERPT = 90
_NO_END = 10**7


class ListOption(NamedTuple):
    caption: str
    example: str
    changes: _Changes
    is_chosen: bool


class ListSetting(NamedTuple):
    name: ChoiceName
    caption: str
    value: str
    options: Callable[[], list[ListOption]]


def settings_of(draft: ListDraft) -> list[ListSetting]:
    """Only those that this list has any use for."""
    table, grid, file = draft.table, draft.table.grid, draft.file
    settings = [ListSetting("rows", tr("What to play"), _part_name(table), partial(_parts, table))]
    if len(grid.sheets) > 1:
        sheets = [ListOption(name, "", {"sheet": name}, name == grid.sheet) for name in grid.sheets]
        settings.append(ListSetting("sheet", tr("Sheet"), grid.sheet or "", lambda: sheets))
    if file:
        firsts = {True: tr("In the first row"), False: tr("There are none")}
        now = table.layout.heading is not None
        options = [
            ListOption(text, "", {"heading": value}, value == now) for value, text in firsts.items()
        ]
        settings.append(ListSetting("heading", tr("Column headings"), firsts[now], lambda: options))
    if file and grid.separator:
        caption, value = tr("Between word and partner"), tr(SEPARATORS[grid.separator])
        settings.append(ListSetting("separator", caption, value, partial(_separators, file, table)))
    if file and grid.encoding and grid.encoding != "ascii":
        value = tr(ENCODINGS.get(_family(grid.encoding), grid.encoding))
        settings.append(
            ListSetting(
                "encoding",
                tr("Encoding, if the text is garbled"),
                value,
                partial(_encodings, file, grid.encoding),
            )
        )
    return settings


def columns_of(draft: ListDraft) -> list[ListSetting]:
    """The words' column and the partners', or nothing if there is no choice."""
    layout = draft.table.layout
    if len(layout.columns) < 2:
        return []
    chosen = layout.chosen or tuple(column.index for column in layout.columns[:2])
    headings = {column.index: column.heading for column in layout.columns}

    def options(side: int) -> list[ListOption]:
        """Choosing the other side's column swaps the two."""
        found = []
        for column in layout.columns:
            other = chosen[side] if column.index == chosen[1 - side] else chosen[1 - side]
            pair = (other, column.index) if side else (column.index, other)
            examples = " · ".join(list(filter(None, column.cells))[:3])
            is_chosen = column.index in chosen[side::2]
            found.append(
                ListOption(
                    _column_name([column.index], headings), examples, {"columns": pair}, is_chosen
                )
            )
        return found

    return [
        ListSetting(
            "columns",
            caption,
            _column_name(list(chosen[side::2]), headings),
            partial(options, side),
        )
        for side, caption in enumerate((tr("Word"), tr("Its partner")))
    ]


def _column_name(columns: list[int], headings: dict[int, str]) -> str:
    name = tr("column {letter}", letter=" + ".join(map(column_letter, columns)))
    return f"{name} · {heading[:20]}" if (heading := headings.get(columns[0])) else name


def _part_name(table: WordTable) -> str:
    if table.row_range is not None and table.rows:
        return tr("Rows {first} to {last}", first=table.rows[0].number, last=table.rows[-1].number)
    return table.unit or tr("The whole list")


def _parts(table: WordTable) -> list[ListOption]:
    def option(
        caption: str, count: int, unit: str | None = None, rows: range | None = None
    ) -> ListOption:
        pairs = tr_count("{count} pair", "{count} pairs", count)
        return ListOption(
            caption,
            pairs,
            {"unit": unit, "rows": rows},
            (unit, rows) == (table.unit, table.row_range),
        )

    numbers = [row.number for row in table.all_rows if not row.left_out]
    options = [option(tr("The whole list"), len(numbers))]
    if len(table.units) > 1:
        return options + [option(unit, count, unit) for unit, count in table.units.items()]
    for part in _in_parts(numbers):
        caption = tr("Rows {first} to {last}", first=part[0], last=part[-1])
        options.append(option(caption, len(part), rows=range(part[0], part[-1] + 1)))
    return options


def _in_parts(numbers: list[int]) -> Iterator[list[int]]:
    """A long list without units, in lessons. A few pairs left over join the last."""
    starts = range(0, len(numbers) - _PAIRS_IN_A_PART // 3, _PAIRS_IN_A_PART)
    if len(starts) > 1:
        for start in starts:
            yield numbers[start : None if start == starts[-1] else start + _PAIRS_IN_A_PART]


def _separators(file: WordFile, table: WordTable) -> list[ListOption]:
    """Those that cut anything."""
    typed = "\n".join(" ".join(row.cells) for row in table.grid.rows)
    cells = separator_examples(typed if file.is_workbook else file.text(table.grid.encoding))
    examples = {name: "  ↔  ".join(cells[name][:3]) for name in SEPARATORS}
    return [
        ListOption(tr(caption), examples[name], {"separator": name}, name == table.grid.separator)
        for name, caption in SEPARATORS.items()
        if examples[name] or name == table.grid.separator
    ]


def _encodings(file: WordFile, now: str) -> list[ListOption]:
    """Those that the file can be in."""
    assert isinstance(file.contents, bytes)
    codecs = {name: now if name == _family(now) else name for name in ENCODINGS}
    return [
        ListOption(tr(ENCODINGS[name]), example, {"encoding": codec}, codec == now)
        for name, codec in codecs.items()
        if (example := example_in(file.contents, codec)) is not None
    ]


def _family(encoding: str) -> str:
    return next((name for name in ENCODINGS if encoding.startswith(name)), encoding)


# Painting


def excerpt(ui: Canvas, text: str, width: float, size: float) -> str:
    """The start of a player's text, cut short so that it need not be set in smaller type."""
    text = plain_text(text)
    shown = text[:_LONGEST_EXCERPT]
    while (
        len(shown) > 1 and (excess := ui.width_of(shown + "…" * (shown != text), size) - width) > 0
    ):
        shown = shown[: max(len(shown) - 1 - int(excess / size / 2), 1)]
    return shown + "…" * (shown != text)


def drop_down(ui: Canvas, box: Box, name: str, value: str, action: Callback) -> None:
    """A button that shows a value, and opens the other options."""
    arrow, words = (
        widgets.button_body(ui, box, name, action, radius=12).inset(12, 0).cut_right(16, 6)
    )
    ui.icon("arrow", arrow, angle=270)
    ui.text(excerpt(ui, value, words.width * 1.3, 17), words, 17, align=0)


def open_chooser(
    screen: Screen, setting: ListSetting, choose: Callable[[_Changes], object]
) -> None:
    screen.dialog = Dialog(_Chooser(screen, setting, choose).paint, screen.close_dialog)


class _Chooser:
    def __init__(
        self, screen: Screen, setting: ListSetting, choose: Callable[[_Changes], object]
    ) -> None:
        self._screen, self._setting, self._choose = screen, setting, choose
        self._options = setting.options()
        chosen = next((n for n, option in enumerate(self._options) if option.is_chosen), 0)
        self._page = chosen // (_ROWS * _COLUMNS)
        self._range = ["", ""]

    def paint(self, ui: Canvas) -> None:
        per_page, count = _ROWS * _COLUMNS, len(self._options)
        columns = _COLUMNS if count > 2 * _ROWS else 2 if count > _ROWS else 1
        rows, has_range = min(-(-count // columns), _ROWS), self._setting.name == "rows"
        size = 900 if columns > 1 or has_range else 620, 136 + 82 * rows + 62 * has_range
        foot, room = widgets.panel(ui, ui.box.middle(*size), self._setting.caption).cut_bottom(
            48, 12
        )
        if has_range:
            row, room = room.cut_bottom(48, 14)
            self._paint_range(ui, row)
        for option, box in zip(
            self._options[self._page * per_page :], room.grid(rows, columns, 10), strict=False
        ):
            self._paint_option(ui, box, option)
        if count > per_page:
            spot, foot = foot.cut_left(200)
            last = (count - 1) // per_page
            pages = {page: f"{page + 1} / {last + 1}" for page in range(last + 1)}
            widgets.stepper(ui, spot, "page", pages, self._page, partial(setattr, self, "_page"))
        widgets.button(ui, foot.cut_right(170)[0], tr("Cancel"), self._screen.close_dialog)

    def _paint_option(self, ui: Canvas, box: Box, option: ListOption) -> None:
        colour, take = (
            theme.MARIGOLD if option.is_chosen else theme.CREAM,
            partial(self._take, option.changes),
        )
        face = widgets.button_body(
            ui, box, option.caption, take, colour, default=option.is_chosen
        ).inset(14, 3)
        upper, lower = face.rows(2) if option.example else (face, face)
        caption = option.caption[:1].upper() + option.caption[1:]
        ui.text(excerpt(ui, caption, face.width * 1.3, 18), upper, 18, align=0)
        ui.text(excerpt(ui, option.example, face.width, 16), lower, 16, theme.SOFT_INK, align=0)

    def _paint_range(self, ui: Canvas, row: Box) -> None:
        caption, row = row.cut_left(250, 10)
        ui.text(tr("Or any rows:"), caption, 18, align=1)
        *fields, button = row.columns(3, 12)
        for place, (prompt, box) in enumerate(
            zip((tr("From row"), tr("To row")), fields, strict=True)
        ):
            text_field(
                ui, box, prompt, self._range[place], partial(self._type, place), self._take_range, 6
            )
        widgets.button(
            ui,
            button,
            tr("Use these rows"),
            self._take_range if any(self._range) else None,
            size=17,
        )

    def _type(self, place: int, text: str) -> None:
        self._range[place] = "".join(filter(str.isdecimal, text))

    def _take_range(self) -> None:
        if any(self._range):
            first, last = sorted((int(self._range[0] or 1), int(self._range[1] or _NO_END)))
            self._take({"unit": None, "rows": range(first, last + 1)})

    def _take(self, changes: _Changes) -> None:
        self._screen.close_dialog()
        self._choose(changes)
