"""After a round of words: which ones the class missed, and what the teacher can do about it."""

from functools import partial

from game.engine import InputError
from game.extras.rooms import requests
from game.extras.rooms.lesson import HardWord, new_lesson_file, write_lesson
from game.extras.rooms.screens.room_state import RoomState
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.screens.parts import dialogs
from game.ui.view import Dialog

_LISTED = 10
_ROW = 36


def button(screen: Screen, state: RoomState, ui: Canvas, box: Box) -> None:
    action = partial(_open, screen, state) if state.lesson.rows else None
    widgets.button(ui, box, tr("Missed words"), action, "chart", theme.MARIGOLD)


def _open(screen: Screen, state: RoomState) -> None:
    beneath = screen.dialog

    def close() -> None:
        screen.dialog = beneath

    screen.dialog = Dialog(partial(_paint, screen, state, close), close)


def _paint(screen: Screen, state: RoomState, close: Callback, ui: Canvas) -> None:
    hardest = state.lesson.hardest
    height = 210 + _ROW * min(max(len(hardest), 1), _LISTED)
    room = widgets.panel(ui, ui.box.middle(940, height), tr("Missed words"))
    buttons, room = room.cut_bottom(56, 12)
    heading, room = room.cut_top(28, 2)
    captions = tr("Word"), tr("Right partner"), tr("Missed by"), tr("Unfinished")
    for caption, box, align in zip(captions, _columns(heading), (0, 0, 0.5, 0.5), strict=True):
        ui.text(caption, box, 15, theme.SOFT_INK, align)
    for word in hardest[:_LISTED]:
        row, room = room.cut_top(_ROW - 3, 3)
        _paint_word(ui, row, word)
    if not hardest:
        ui.text(tr("Nobody missed a word. Well done!"), room, 20)
    again, save, done = buttons.columns(3, 14)
    deal = partial(state.order, requests.Start(hardest_words=True)) if hardest else None
    widgets.button(ui, again, tr("Play these words"), deal, "play", theme.JADE)
    widgets.button(ui, save, tr("Save the table"), partial(_save, screen, state), "folder")
    widgets.button(ui, done, tr("Close"), close, default=True)


def _columns(row: Box) -> tuple[Box, Box, Box, Box]:
    word, row = row.inset(12, 0).cut_left(250, 12)
    unfinished, row = row.cut_right(96, 4)
    missed, partner = row.cut_right(96, 12)
    return word, partner, missed, unfinished


def _paint_word(ui: Canvas, row: Box, word: HardWord) -> None:
    ui.plate(row, theme.WELL)
    question, partner, missed, unfinished = _columns(row)
    ui.text(word.word, question, 19, align=0)
    ui.text(word.partner, partner, 19, align=0)
    ui.figure(str(word.missed_by), missed, 20, theme.CORAL if word.missed_by else theme.SOFT_INK)
    ui.figure(str(word.unfinished_by), unfinished, 20, theme.SOFT_INK)


def _save(screen: Screen, state: RoomState) -> None:
    path = new_lesson_file(screen.app.profile.data.folder)
    try:
        write_lesson(state.lesson, path)
    except InputError as error:
        screen.window.complain(error)
        return
    choices: list[tuple[str, Callback]] = [
        (tr("Copy its path"), partial(screen.window.copy, str(path))),
        (tr("Close"), lambda: None),
    ]
    dialogs.ask(screen, tr("Missed words"), tr("The table is saved in {path}", path=path), choices)
