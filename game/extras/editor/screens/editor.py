"""The level editor. Every change is saved, and checked by the AI."""

from functools import partial

import arcade
from arcade import key

from game.engine import Cell
from game.extras.editor.design import (
    LONGEST_TITLE,
    MOST_COLUMNS,
    MOST_ROWS,
    STARTER,
    CellContent,
    Design,
)
from game.extras.editor.mode import Trial
from game.extras.editor.own_levels import OpenLevel
from game.extras.editor.painting import (
    Brush,
    BrushType,
    Draft,
    Symmetry,
    cells_between,
    with_kinds_of,
)
from game.extras.editor.screens import level_drawing
from game.extras.editor.screens.level_check import LevelCheck
from game.extras.editor.screens.palette import Palette
from game.extras.editor.screens.rules_form import rules_dialog
from game.extras.editor.screens.sharing import copy_as_text, offer_to_share
from game.i18n import tr
from game.modes.starting import Prepared, Request, preparing
from game.play.game import Game
from game.play.jobs import Job, Jobs
from game.storage.profile import Started
from game.ui.board import tile_art
from game.ui.board.layout import Layout
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import ARROWS, CONFIRM_KEYS, Callback, Chord, Shortcuts
from game.ui.kit.text_field import text_field
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import dialogs
from game.ui.screens.parts.form import numbers

_ERASER = Brush(BrushType.ERASE)
_SECONDS_BETWEEN_RETRIES = 3


class Editor(Screen):
    thinking_seconds = 0.008

    def __init__(self, app: Navigator, design: Design = STARTER, name: str = "") -> None:
        super().__init__(app)
        self.file = OpenLevel(app.profile.data, design, name)
        self.draft = Draft(self.file.design, self.file.earlier)
        self.palette = Palette(self)
        self.level_check = LevelCheck()
        self.symmetry = Symmetry.NONE
        self.cursor: Cell = (1, 1)
        self._is_pointed_at = False
        self._dragged: Brush | None = None
        self._trial: Job[Prepared] | None = None
        self._failing_for = 0.0
        self._may_close_unsaved = False

    @property
    def layout(self) -> Layout:
        ui = self.window.ui
        return level_drawing.layout_of(ui, self.draft.design, _areas(ui)[2])

    # Time

    def appear(self) -> None:
        self.level_check.check(self.draft.design)
        if self.file.is_a_copy:
            self.window.say(tr("That level is open in another window, so this is a copy."), 7)

    def advance(self, seconds: float) -> None:
        design = self.draft.design
        self.level_check.check(design)
        self.cursor = self._within(self.cursor)
        self._failing_for = self._failing_for + seconds if self.file.has_failed else 0
        is_due = design != self.file.design and not (self._dragged or design.is_empty)
        if is_due or self._failing_for > _SECONDS_BETWEEN_RETRIES:
            self._failing_for = 0
            self._save()

    def player_left(self) -> None:
        self.let_go()
        self._save()

    def asks_before_closing(self, close: Callback) -> bool:
        self.player_left()
        self.file.flush()
        if not self.file.has_failed or self._may_close_unsaved:
            return False

        def close_anyway() -> None:
            self._may_close_unsaved = True
            close()

        question = tr(
            "The disk refuses to save this level. Copy it as text and paste that somewhere safe, "
            "or it may be lost."
        )
        choices: list[tuple[str, Callback]] = [
            (tr("Copy as text"), partial(copy_as_text, self, [self.file.design])),
            (tr("Leave anyway"), close_anyway),
            (tr("Cancel"), lambda: None),
        ]
        self.dialog = None
        dialogs.ask(self, tr("Not saved"), question, choices)
        return True

    def close(self) -> None:
        self.file.close()

    @property
    def jobs(self) -> Jobs:
        return self._trial, self.level_check.job

    def _save(self) -> None:
        self.file.save(self.draft.design, self.draft.earlier)

    # Input

    def click(self, x: float, y: float, button: int) -> None:
        if cell := self.layout.cell_at(x, y):
            self.cursor, self._is_pointed_at = cell, True
            if button == arcade.MOUSE_BUTTON_MIDDLE:
                self._copy_face()
                return
            self._dragged = _ERASER if button == arcade.MOUSE_BUTTON_RIGHT else self.palette.brush
            self.draft.end_gesture()
            self.draft.paint([cell], self._dragged, self.symmetry)

    def point(self, x: float, y: float) -> None:
        cell = self.layout.cell_at(x, y)
        if cell and self._dragged:
            last = self.cursor if self._is_pointed_at else cell
            self.draft.paint(cells_between(last, cell), self._dragged, self.symmetry)
        self.cursor, self._is_pointed_at = cell or self.cursor, cell is not None

    def let_go(self) -> None:
        self._dragged = None
        self.draft.end_gesture()

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {
            **self.palette.shortcuts(),
            key.S: self._next_symmetry,
            key.R: self._show_rules,
            key.T: self.try_it,
            key.C: self._copy_face,
        }
        keys |= dict.fromkeys((key.Z, Chord(key.Z, command=True)), self.draft.undo)
        keys |= dict.fromkeys(
            (key.Y, Chord(key.Y, True), Chord(key.Z, True, True)), self.draft.redo
        )
        if self._board_has_focus:
            for symbol, way in ARROWS.items():
                keys[symbol] = partial(self._move, *way)
                keys[Chord(symbol, shift=True)] = partial(self._draw_towards, *way)
            keys |= dict.fromkeys(CONFIRM_KEYS, lambda: self._paint_at_cursor(self.palette.brush))
            keys |= dict.fromkeys(
                (key.DELETE, key.BACKSPACE), partial(self._paint_at_cursor, _ERASER)
            )
        return keys

    def escape(self) -> None:
        if self._board_has_focus:
            self.app.back()
        else:
            self._focus_board()

    def try_it(self) -> None:
        def play(prepared: Prepared) -> None:
            started = Started(Game(prepared.setup), prepared.line)
            self.app.play(started, kept=False, with_intro=False)

        work = preparing(Request(Trial.of(self.draft.design)), self.progress(), self.app.seed())
        self._trial = Job(work, play, self.window.complain)

    @property
    def _board_has_focus(self) -> bool:
        """Whether the arrows move on the board, not among the controls."""
        focused = self.window.input.focused
        return focused is None or focused.name == tr("Board")

    def _focus_board(self) -> None:
        self.window.input.focus(None)

    def _within(self, cell: Cell) -> Cell:
        rows, columns = self.draft.design.size
        return min(max(cell[0], 1), rows), min(max(cell[1], 1), columns)

    def _move(self, dx: int, dy: int) -> None:
        self.draft.end_gesture()
        self.cursor = self._within((self.cursor[0] + dy, self.cursor[1] + dx))

    def _draw_towards(self, dx: int, dy: int) -> None:
        start, self.cursor = self.cursor, self._within((self.cursor[0] + dy, self.cursor[1] + dx))
        self.draft.paint([start, self.cursor], self.palette.brush, self.symmetry)

    def _paint_at_cursor(self, brush: Brush) -> None:
        self.draft.end_gesture()
        self.draft.paint([self.cursor], brush, self.symmetry)
        self.draft.end_gesture()

    def _copy_face(self) -> None:
        self.palette.copy_face_of(self.draft.design.contents[self.cursor])

    def _next_symmetry(self) -> None:
        ways = list(Symmetry)
        self.symmetry = ways[(ways.index(self.symmetry) + 1) % len(ways)]

    def _show_rules(self) -> None:
        self.dialog = rules_dialog(self.draft, self.level_check, self.close_dialog)

    def _rename(self, name: str) -> None:
        self.draft.change(self.draft.design.changed(name=name), "name")

    def _set_time(self, seconds: int) -> None:
        self.draft.change(self.draft.design.changed(seconds=seconds))

    def _erase_everything(self) -> None:
        design = self.draft.design
        self.draft.change(design.with_contents(dict.fromkeys(design.contents, CellContent())))

    def _resize(self, rows: int, columns: int) -> None:
        self.draft.change(self.draft.design.with_contents({}, (rows, columns)), "size")

    # Painting

    def paint(self, ui: Canvas) -> None:
        bar, left, middle, foot, right = _areas(ui)
        design = self.draft.design
        self._paint_keys(ui, foot)
        layout = level_drawing.paint_level(ui, design, middle, self.level_check.flawed)
        if self._is_pointed_at or (self.window.input.by_keyboard and self._board_has_focus):
            cells = self.symmetry.images(self._within(self.cursor), design.size)
            level_drawing.mark(
                ui, layout, cells, tile_art.cursor(layout.tile_width, layout.tile_height)
            )
        self.palette.paint(ui, left, design.caged_kinds)
        upper, lower = right.cut_top(318, 8)
        self._paint_controls(ui, upper)
        self._paint_check(ui, lower)
        self._paint_bar(ui, bar)

    def _paint_keys(self, ui: Canvas, box: Box) -> None:
        """This strip stands for the board among the controls, so that Tab can lead back to it."""
        widgets.focus_ring(ui, box, ui.register(Control(box, tr("Board"), self._focus_board)))
        if self.window.messages.remark:  # It shows in the same place.
            return
        ui.plate(box, theme.BUBBLE)
        if self.file.has_failed:
            words = tr("Not saved: the disk refuses. To be safe, use Share and copy it as text.")
        elif self.draft.design.is_empty:
            words = tr("An empty level is not saved. Undo brings your tiles back.")
        elif self.window.input.by_keyboard:
            words = tr(
                "{paint} paints · Shift+arrows draws · Delete erases · {copy} copies a face",
                paint=ui.keys.label("SPACE"),
                copy=ui.keys.label("C"),
            )
        else:
            words = tr("Drag to paint · The right button erases · Every change is saved")
        ui.text(
            words, box.inset(10, 0), 15, theme.MARIGOLD if self.file.has_failed else theme.CREAM
        )

    def _paint_bar(self, ui: Canvas, bar: Box) -> None:
        draft = self.draft
        self.back_button(ui)
        name, rest = bar.cut_left(58, 8)[1].cut_left(340, 8)
        prompt, done = tr("Name your level"), self._focus_board
        text_field(ui, name, prompt, draft.design.name, self._rename, done, LONGEST_TITLE)
        undo, redo = rest.cut_left(248)[0].columns(2, 8)
        widgets.button(
            ui, undo, tr("Undo"), draft.undo if draft.can_undo else None, "undo", size=17
        )
        widgets.button(
            ui, redo, tr("Redo"), draft.redo if draft.can_redo else None, "redo", size=17
        )
        trial, rest = rest.cut_right(250, 8)
        share = partial(offer_to_share, self, [draft.design])
        widgets.button(ui, rest.cut_right(140)[0], tr("Share"), share, "share", size=17)
        caption = tr("Try it ({key})", key=ui.keys.label("T"))
        widgets.button(ui, trial, caption, self.try_it, "play", theme.JADE, 22)

    def _paint_controls(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.CHIP)
        design, change = self.draft.design, self.draft.change
        rows, columns = design.size
        height, width, mirror, rules, fix, wipe = box.inset(10, 12).moved(0, -2).rows(6, 6)
        for caption, row, most, value, resize in (
            (tr("Rows"), height, MOST_ROWS, rows, partial(self._resize, columns=columns)),
            (tr("Columns"), width, MOST_COLUMNS, columns, partial(self._resize, rows)),
        ):
            words, spot = row.cut_left(86, 4)
            ui.text(caption, words, 17, align=0)
            widgets.stepper(ui, spot, caption, numbers(1, most), value, resize, wraps=False)
        ways = {way: tr(way.value) for way in Symmetry}
        choose = partial(setattr, self, "symmetry")
        widgets.stepper(ui, mirror, tr("Symmetry"), ways, self.symmetry, choose)
        widgets.button(ui, rules, tr("Rules, goal and time"), self._show_rules, "sliders", size=16)
        dealt = self.level_check.board if design.needs_dealer else None
        keep = (lambda: change(with_kinds_of(design, dealt))) if dealt else None
        widgets.button(ui, fix, tr("Deal the tiles now"), keep, "shuffle", size=16)
        widgets.button(ui, wipe, tr("Erase everything"), self._erase_everything, "cross", size=16)

    def _paint_check(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.CHIP)
        foot, room = box.inset(12, 10).cut_bottom(46)
        self.level_check.paint(ui, room)
        design, rating = self.draft.design, self.level_check.rating
        if rating and rating.fair_seconds != design.seconds:
            adopt = partial(self._set_time, rating.fair_seconds)
            widgets.button(ui, foot.moved(0, -2), tr("Use this time"), adopt, "clock", size=16)


def _areas(ui: Canvas) -> tuple[Box, Box, Box, Box, Box]:
    """The bar, the brushes, the board, the strip under it, and the right side."""
    bar, below = ui.box.inset(12, 10).cut_top(54, 8)
    left, rest = below.cut_left(164, 8)
    right, middle = rest.cut_right(250, 8)
    foot, middle = middle.cut_bottom(32, 8)
    return bar, left, middle, foot, right
