"""The settings' tab on which keys are changed."""

from functools import partial

from arcade import key

from game.i18n import N_, tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen
from game.ui.view import Dialog

_ACTIONS = {
    "LEFT": N_("Cursor left"),
    "RIGHT": N_("Cursor right"),
    "UP": N_("Cursor up"),
    "DOWN": N_("Cursor down"),
    "SPACE": N_("Pick a tile"),
    "H": N_("Hint"),
    "S": N_("Shuffle"),
    "W": N_("Wand"),
    "Z": N_("Undo"),
    "Y": N_("Redo"),
    "T": N_("Show twins"),
    "O": N_("Outlook"),
    "L": N_("Show why"),
    "B": N_("Rewind"),
    "R": N_("Restart"),
    "P": N_("Pause"),
    "M": N_("Sound"),
}
# These work the dialog that asks for a key.
_DIALOG_KEYS = key.ESCAPE, key.TAB, key.ENTER, key.NUM_ENTER


class KeySettings:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._window = screen, screen.window
        self._changing = ""

    def paint(self, ui: Canvas, room: Box) -> None:
        foot, room = room.cut_bottom(56, 16)
        boxes = [box for column in room.columns(4, 12) for box in column.rows(5, 8)]
        for (default, action), box in zip(_ACTIONS.items(), boxes, strict=False):
            face = widgets.button_body(ui, box, tr(action), partial(self._ask, default))
            cap, words = face.inset(10, 6).cut_left(72, 10)
            ui.plate(cap, theme.WELL._replace(edge=theme.CARAMEL))
            ui.text(ui.keys.label(default), cap.inset(6, 2), 20)
            ui.text(tr(action), words, 17, align=0)
        button, words = foot.cut_right(280, 16)
        note = tr("Choose an action, then press its new key. If that key is in use, the two swap.")
        ui.paragraph(note, words, 16, theme.SOFT_INK, down=0.5)
        reset = partial(self._window.change_settings, keys="")
        is_changed = bool(self._window.settings.keys)
        widgets.button(ui, button, tr("Usual keys"), reset if is_changed else None, "restart")

    def takes_key(self, symbol: int) -> bool:
        """While a new key is being asked for, any key but the dialog's own is an answer."""
        if not self._screen.dialog or symbol in _DIALOG_KEYS:
            return False
        setting = self._window.keys.swapped(self._changing, symbol)
        if setting is None:
            self._window.say(tr("That key cannot be used. Try a letter or a digit."))
        else:
            self._window.change_settings(keys=setting)
            self._window.say("")
            self._screen.close_dialog()
        return True

    def _ask(self, default: str) -> None:
        self._changing = default
        self._screen.dialog = Dialog(self._paint_question, self._screen.close_dialog)

    def _paint_question(self, ui: Canvas) -> None:
        title = tr("A key for “{action}”", action=tr(_ACTIONS[self._changing]))
        room = widgets.panel(ui, ui.box.middle(560, 220), title, theme.SKY)
        row, words = room.cut_bottom(54, 10)
        ui.paragraph(tr("Press the new key."), words, 24, align=0.5, down=0.5)
        close = self._screen.close_dialog
        widgets.button(ui, row.middle(220, 54), tr("Cancel"), close, default=True)
