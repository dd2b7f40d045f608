"""The mouse and the keyboard, led to a view's controls, its shortcuts or its board."""

from typing import Protocol

import arcade
from arcade import key

from game.plain_text import plain_text
from game.ui.input_guard import InputGuard
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, FocusState, TextField
from game.ui.kit.editing import Editing
from game.ui.kit.keys import ARROWS, CONFIRM_KEYS, Chord, KeyMap, action_for, chord_of
from game.ui.view import View


class Host(Protocol):
    """What input needs of the window."""

    @property
    def keys(self) -> KeyMap: ...

    def copy(self, text: str) -> None: ...
    def pasted(self) -> str: ...
    def toggle_mute(self) -> None: ...
    def play_click(self) -> None: ...


class Input:
    def __init__(self, ui: Canvas, host: Host) -> None:
        self.guard = InputGuard()
        self.by_keyboard = False
        self.pointer: tuple[float, float] = -1, -1
        self._ui, self._host = ui, host

    @property
    def focused(self) -> Control | None:
        return self._ui.controls.get(self._ui.focus_state.focused)

    def focus(self, index: int | None) -> None:
        focus_state = self._ui.focus_state
        if index != focus_state.focused:
            focus_state.focused, focus_state.selection = index, None

    def start_afresh(self, unasked: bool) -> None:
        """Other controls have taken the place of the old."""
        self._ui.focus_state = FocusState()
        self.guard.screen_changed(unasked)

    def focus_default(self) -> None:
        """A mouse user sees no focus ring, unless there is something to type."""
        controls = self._ui.controls
        default = controls.get(controls.default)
        self.focus(controls.default if default and (self.by_keyboard or default.field) else None)

    def find_hovered(self) -> None:
        self._ui.focus_state.hovered = self._ui.control_at(*self.pointer)

    # The mouse

    def move(self, view: View, x: float, y: float) -> None:
        self.pointer = x, y
        self.find_hovered()
        if view.dialog is None:
            view.point(x, y)
        if control := self._ui.controls.get(self._ui.focus_state.pressed):
            self._drag(control, selecting=True)

    def press(self, view: View, x: float, y: float, button: int) -> None:
        if not self.guard.lets_click(x, y):
            return
        self.by_keyboard, self.pointer = False, (x, y)
        index = self._ui.control_at(x, y)
        control, was_focused = self._ui.controls.get(index), self._ui.focus_state.focused
        self.focus(index if control and control.field else None)
        if control is None:
            if view.dialog is None:
                view.click(x, y, button)
        elif button == arcade.MOUSE_BUTTON_LEFT and not (
            control.field and control.field.starts_selected and index != was_focused
        ):
            self._ui.focus_state.pressed = index
            self._drag(control, selecting=False)

    def release(self, x: float, y: float) -> None:
        self.pointer = x, y
        pressed, self._ui.focus_state.pressed = self._ui.focus_state.pressed, None
        control = self._ui.controls.get(pressed)
        if control and not control.field and self._ui.control_at(x, y) == pressed:
            if control.click:
                control.click(self._share(control))
                self._host.play_click()
            else:
                self._activate(control)

    def _drag(self, control: Control, selecting: bool) -> None:
        if field := control.field:
            editing = self._ui.focus_state.editing(field.text)
            self._edit(field, editing.moved_to(field.index_at(self._share(control)), selecting))
        elif control.drag:
            control.drag(self._share(control))

    def _share(self, control: Control) -> float:
        return (self._ui.to_units(*self.pointer)[0] - control.box.x) / control.box.width

    # The keyboard

    def press_key(self, view: View, symbol: int, modifiers: int) -> None:
        chord = chord_of(symbol, modifiers)
        if chord is None or not self.guard.lets_key(symbol):
            return
        self.by_keyboard = True
        field = self.focused.field if self.focused else None
        pressed = chord
        if not (field or chord.command):
            chord = chord._replace(symbol=self._host.keys.default_of(symbol))
        if view.swallows_key(chord.symbol) or (field and self._edit_by_key(field, chord)):
            return
        shortcuts = view.dialog.shortcuts if view.dialog else view.shortcuts(bool(self.focused))
        if (chord.command or not field) and (action := action_for(chord, shortcuts)):
            action()
        elif not chord.command:
            # The real arrows and Space work in menus whatever has been changed.
            is_basic = (symbol in ARROWS or symbol in CONFIRM_KEYS) and chord.symbol != key.M
            self._navigate(view, pressed if is_basic else chord)

    def may_repeat(self, symbol: int) -> bool:
        """False for an arrow that has been given to an action, which must not repeat."""
        meant = self._host.keys.default_of(symbol)
        return meant == symbol or meant in ARROWS or bool(self.focused and self.focused.field)

    def type(self, text: str) -> None:
        field = self.focused.field if self.focused else None
        if field and (text := plain_text(text)) and self.guard.lets_text(text):
            self._edit(field, self._ui.focus_state.editing(field.text).typed(text, field.longest))

    def _navigate(self, view: View, chord: Chord) -> None:
        controls, index, focused = self._ui.controls, self._ui.focus_state.focused, self.focused
        if chord.symbol == key.ESCAPE:
            (view.dialog or view).escape()
        elif chord.symbol == key.TAB and controls:
            step = -1 if chord.shift else 1
            self.focus((min(step, 0) if index is None else index + step) % len(controls))
        elif chord.symbol in ARROWS and controls:
            dx, dy = ARROWS[chord.symbol]
            if dx and focused and focused.adjust:
                focused.adjust(dx)
            else:
                self.focus(controls.towards(index, dx, dy))
        elif chord.symbol in CONFIRM_KEYS:
            if control := focused or controls.get(controls.default):
                self._activate(control)
        elif chord.symbol == key.M:
            self._host.toggle_mute()

    def _edit_by_key(self, field: TextField, chord: Chord) -> bool:
        """False for the keys that lead out of a text field."""
        editing = self._ui.focus_state.editing(field.text)
        way = -1 if chord.symbol in (key.LEFT, key.HOME, key.BACKSPACE) else 1
        match chord:
            case Chord(key.LEFT | key.RIGHT, command=False):
                editing = editing.stepped(way, chord.shift)
            case Chord(key.LEFT | key.RIGHT | key.HOME | key.END):
                editing = editing.moved_to(way * len(field.text), chord.shift)
            case Chord(key.BACKSPACE | key.DELETE):
                editing = editing.erased(way)
            case Chord(key.A, command=True):
                editing = editing.with_all_selected()
            case Chord(key.V, command=True):
                editing = editing.typed(self._host.pasted(), field.longest)
            case Chord(key.C | key.X, command=True) if editing.selected:
                self._host.copy(editing.selected)
                editing = editing.erased(way) if chord.symbol == key.X else editing
            case Chord(symbol, command):
                leaves = (key.ESCAPE, key.TAB, key.UP, key.DOWN, key.ENTER, key.NUM_ENTER)
                return not command and symbol not in leaves
        self._edit(field, editing)
        return True

    def _edit(self, field: TextField, editing: Editing) -> None:
        self._ui.focus_state.selection = editing.anchor, editing.caret
        if editing.text != field.text:
            field.change(editing.text)

    def _activate(self, control: Control) -> None:
        if control.activate:
            control.activate()
            self._host.play_click()
