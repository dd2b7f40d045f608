"""The brushes, and what each is set to."""

from functools import partial

from arcade import key

from game.engine.cells import WALL
from game.extras.editor.design import DEALT, LONGEST_FUSE, MOST_KINDS, CellContent
from game.extras.editor.painting import Brush, BrushType
from game.extras.editor.screens.level_drawing import paint_cell
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback, Chord, Shortcuts
from game.ui.screen import Screen
from game.ui.screens.parts.form import numbers
from game.ui.view import Dialog

_KEYS = dict(zip(BrushType, "1234567890HN", strict=True))
_ICONS = {BrushType.ERASE: "cross", BrushType.PLAIN: "restart"}
_SETTINGS = {
    BrushType.EXACT: list(range(1, MOST_KINDS + 1)),
    BrushType.STACK: [DEALT, *range(1, MOST_KINDS + 1)],
    BrushType.BOMB: list(range(1, LONGEST_FUSE + 1)),
}


class Palette:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.tool = BrushType.DEALT
        self._settings = {BrushType.EXACT: 1, BrushType.BOMB: 10}

    @property
    def brush(self) -> Brush:
        return self._brush_of(self.tool)

    def take(self, tool: BrushType) -> None:
        self.tool = tool
        self._screen.window.input.focus(None)

    def copy_face_of(self, content: CellContent) -> None:
        """To place the partner of a tile that is already there."""
        if content.kinds and content.kind != DEALT:
            self._settings[BrushType.EXACT] = content.kind
            self.take(BrushType.EXACT)

    def shortcuts(self) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {
            ord(letter.lower()): partial(self.take, tool) for tool, letter in _KEYS.items()
        }
        return {**keys, key.Q: partial(self._step, -1), key.E: partial(self._step, 1)}

    def paint(self, ui: Canvas, room: Box, caged_kinds: int) -> None:
        foot, room = room.cut_bottom(84, 8)
        for tool, box in zip(BrushType, room.grid(len(BrushType) // 2, 2, 6), strict=True):
            colour = theme.MARIGOLD if tool is self.tool else theme.CREAM
            face = widgets.button_body(ui, box, tr(tool.value), partial(self.take, tool), colour)
            words, spot = face.inset(3, 4).cut_bottom(16, 2)
            spot = spot.cut_left(15)[1]  # Room for the key.
            if tool in _ICONS:
                ui.icon(_ICONS[tool], spot.inset(6))
            else:
                paint_cell(ui, self._brush_of(tool).over(CellContent(WALL)), spot, caged_kinds)
            ui.text(tr(tool.value), words, 13)
            widgets.key_hint(ui, face, _KEYS[tool])
        if self.tool in _SETTINGS:
            self._paint_setting(ui, foot, caged_kinds)

    def _paint_setting(self, ui: Canvas, box: Box, caged_kinds: int) -> None:
        ui.plate(box, theme.CHIP)
        caption, row = box.inset(8, 6).cut_top(22, 2)
        row, setting = row.cut_top(42)[0], self.brush.setting
        keys = ", ".join(map(ui.keys.label, "QE"))
        if self.tool is BrushType.BOMB:
            ui.text(tr("Fuse ({keys})", keys=keys), caption, 14)
            widgets.stepper(ui, row, tr("Fuse"), numbers(1, LONGEST_FUSE), setting, self._set)
        else:
            ui.text(tr("Face ({keys})", keys=keys), caption, 14)
            widgets.button(ui, row, tr("Choose"), partial(self._show_faces, caged_kinds), size=16)

    def _show_faces(self, caged_kinds: int) -> None:
        screen = self._screen

        def choose(kind: int) -> None:
            self._set(kind)
            screen.close_dialog()

        def paint(ui: Canvas) -> None:
            room = widgets.panel(ui, ui.box.middle(860, 440), tr("Choose a face"))
            for kind, box in zip(_SETTINGS[self.tool], room.grid(4, 11, 6), strict=False):
                is_chosen = kind == self.brush.setting
                colour, pick = theme.MARIGOLD if is_chosen else theme.SAND, partial(choose, kind)
                face = widgets.button_body(
                    ui, box, CellContent(kind).word, pick, colour, default=is_chosen
                )
                paint_cell(ui, CellContent(kind), face.inset(6), caged_kinds)

        screen.dialog = Dialog(paint, screen.close_dialog)

    def _brush_of(self, tool: BrushType) -> Brush:
        return Brush(tool, self._settings.get(tool, DEALT))

    def _set(self, setting: int) -> None:
        self._settings[self.tool] = setting

    def _step(self, by: int) -> None:
        if settings := _SETTINGS.get(self.tool):
            self._set(settings[(settings.index(self.brush.setting) + by) % len(settings)])
