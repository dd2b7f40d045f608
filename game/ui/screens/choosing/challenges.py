"""Sending a win to a friend, and taking up a friend's."""

from functools import partial
from itertools import islice

from game.engine import InputError
from game.i18n import tr
from game.modes import Words, restored
from game.play.records import Record
from game.storage import challenges
from game.ui import opening
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Page, Screen
from game.ui.screens.parts import dialogs
from game.ui.words import clock_text

_WINS_OFFERED = 30


class Challenges(Screen):
    _wins: tuple[Record, ...] = ()
    _chosen = 0

    def appear(self) -> None:
        wins = reversed(self.progress().standings.wins)
        to_send = (win for win in wins if win.category.mode != Words.name)
        self._wins = tuple(islice(to_send, _WINS_OFFERED))
        self._chosen = 0

    def paint(self, ui: Canvas) -> None:
        sending, taking = self.page(ui, tr("A challenge"), 760, 470).cut_top(224, 14)
        buttons, words = _section(ui, sending, tr("Challenge a friend")).cut_bottom(54, 12)
        if self._wins:
            wins = dict(enumerate(map(_described, self._wins)))
            text = tr("Your friend gets your board, and races your ghost.")
            if name := self.settings.player_name.strip():
                text = tr(
                    "Your friend gets your board and the name {name}, and races your ghost.",
                    name=name,
                )
            words = ui.paragraph(text, words)
            choose = partial(setattr, self, "_chosen")
            widgets.stepper(ui, words.cut_bottom(46)[0], "win", wins, self._chosen, choose)
        else:
            ui.paragraph(tr("Win any game first"), words)
        copy, save = buttons.columns(2, 12)
        widgets.button(ui, copy, tr("Copy as text"), self._copy if self._wins else None, "copy")
        widgets.button(ui, save, tr("Save as a file"), self._save if self._wins else None, "share")
        buttons, words = _section(ui, taking, tr("Take up a challenge")).cut_bottom(54, 8)
        ui.paragraph(tr("Copy your friend's text, or drop their file on this window."), words)
        paste, browse = buttons.columns(2, 12)
        widgets.button(ui, paste, tr("Paste and race"), self._paste, "flag", theme.JADE)
        widgets.button(ui, browse, tr("Open a file"), partial(self.app.open, Page.FILES), "folder")

    def _text(self) -> str:
        record = self._wins[self._chosen]
        if (game := self.app.profile.records.replay(record)) is None:
            raise InputError("The replay of that game is no longer there.")
        return challenges.challenge_text(game, self.settings.player_name)

    def _copy(self) -> None:
        try:
            self.window.copy(self._text())
            self.window.say(tr("Copied. Paste it into a message to your friend."))
        except InputError as error:
            self.window.complain(error)

    def _save(self) -> None:
        try:
            path = challenges.write_challenge(self._text(), self.app.profile.data.folder)
        except InputError as error:
            self.window.complain(error)
            return
        copy = partial(self.window.copy, str(path))
        choices: list[tuple[str, Callback]] = [
            (tr("Copy its path"), copy),
            (tr("Close"), lambda: None),
        ]
        dialogs.ask(self, tr("A challenge"), tr("Send this file: {path}", path=path), choices)

    def _paste(self) -> None:
        try:
            pasted = self.window.pasted(challenges.LONGEST_TEXT + 1)
            opening.accept_challenge(self.app, challenges.read_challenge(pasted))
        except InputError as error:
            self.window.complain(error)


def _section(ui: Canvas, box: Box, title: str) -> Box:
    ui.plate(box, theme.WELL)
    heading, rest = box.inset(16, 12).cut_top(32, 4)
    ui.text(title, heading, 22, align=0)
    return rest


def _described(record: Record) -> str:
    day = record.finished.astimezone().date()
    return f"{restored(record.category).long_title} · {clock_text(record.clock_ms)} · {day}"
