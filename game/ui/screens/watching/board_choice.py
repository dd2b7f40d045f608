"""Choose what the demo plays: a size and rules to pick traps from, or one game code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine import InputError, Recipe, Rules
from game.i18n import tr
from game.modes.share_code import read_share_code
from game.modes.starting import FACE_COUNT, check_faces
from game.play.setup import Setup
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.text_field import text_field
from game.ui.screen import Screen
from game.ui.screens.parts import dialogs, names
from game.ui.screens.parts.form import Form, numbers, translated
from game.ui.view import Dialog
from game.ui.words import sentence

_SIZES = ((4, 6), (6, 8), (6, 10), (7, 10), (8, 12), (8, 14), (10, 14), (8, 18), (12, 24))
_LONGEST_CODE = 2_000


class BoardChoice:
    """`pick_from` gets a recipe to pick boards from, or None for the usual mix."""

    def __init__(
        self,
        screen: Screen,
        present: Setup,
        pick_from: Callable[[Recipe | None], None],
        play_as_given: Callable[[Recipe], None],
    ) -> None:
        self.dialog = Dialog(self._paint, screen.close_dialog)
        self._screen, self._present_code = screen, present.code
        self._pick_from, self._play_as_given = pick_from, play_as_given
        size = present.board.rows, present.board.columns
        self._size = size if size in _SIZES else _SIZES[1]
        self._rules: Rules = present.board.rules
        self._code = self._problem = ""

    def _paint(self, ui: Canvas) -> None:
        room = widgets.panel(ui, ui.box.middle(860, 500), tr("Choose the boards"))
        caption, room = room.cut_top(30, 8)
        ui.text(tr("Pick a size and rules, and I will look for traps."), caption, 19, align=0)
        choices, room = room.cut_top(98, 12)
        self._paint_choices(Form(ui, choices, 2, 140))
        row, room = room.cut_top(52, 20)
        mix, start = row.columns(2, 30)
        widgets.button(
            ui, mix, tr("A bit of everything"), partial(self._pick_from, None), "shuffle"
        )
        widgets.button(ui, start, tr("Look for traps"), self._start, "eye", theme.JADE, 20, True)
        caption, room = room.cut_top(30, 8)
        ui.text(tr("Or give a game code. That board is played as it is."), caption, 19, align=0)
        row, room = room.cut_top(48, 4)
        buttons, field = row.cut_right(300, 12)
        prompt = tr("Type or paste a code")
        text_field(ui, field, prompt, self._code, self._type, self._start_code, _LONGEST_CODE)
        paste, watch = buttons.columns(2, 10)
        widgets.button(ui, paste, tr("Paste"), lambda: self._type(self._screen.window.pasted()))
        widgets.button(ui, watch, tr("Watch"), self._start_code if self._code else None, "play")
        row, note = room.cut_bottom(50, 2)
        ui.text(self._problem, note, 17, theme.mix(theme.CORAL, theme.INK, 0.3))
        copy, cancel = row.columns(2, 30)
        copying = partial(dialogs.copy_code, self._screen, self._present_code)
        action = copying if self._present_code else None
        widgets.button(ui, copy, tr("Copy this board's code"), action, "copy")
        widgets.button(ui, cancel, tr("Cancel"), self._screen.close_dialog)

    def _paint_choices(self, form: Form) -> None:
        rules, sizes = self._rules, {size: "{}×{}".format(*size) for size in _SIZES}
        form.choice(tr("Size"), sizes, self._size, partial(setattr, self, "_size"))
        form.choice(
            tr("Shift"), translated(names.SHIFTS), rules.shift, lambda s: self._rule(shift=s)
        )
        form.choice(tr("Turns"), numbers(1, 3), rules.turns, lambda n: self._rule(turns=n))
        form.switch(tr("Paths outside"), rules.outside, lambda on: self._rule(outside=on))

    def _rule(self, **changes: Any) -> None:
        self._rules = replace(self._rules, **changes)

    def _type(self, code: str) -> None:
        self._code, self._problem = code, ""

    def _start(self) -> None:
        rows, columns = self._size
        kinds = min(rows * columns // 4, FACE_COUNT)
        self._pick_from(Recipe(rows=rows, columns=columns, kinds=kinds, rules=self._rules))

    def _start_code(self) -> None:
        try:
            recipe = read_share_code(self._code).recipe
            check_faces(recipe.kinds)
        except InputError as error:
            self._problem = sentence(error)
        else:
            self._play_as_given(recipe)
