"""Choosing whom to race."""

from functools import partial

from game.i18n import tr
from game.modes import Basic, Race
from game.modes.rivals import STRENGTHS
from game.modes.starting import Request
from game.play.presentation import GHOST_CHARACTER
from game.play.records import Record
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen
from game.ui.screens.parts import recorded


class RivalList(Screen):
    _best: Record | None = None

    def appear(self) -> None:
        standings = self.progress().standings
        wins = standings.wins_in(Basic.name) or standings.wins
        self._best = max(wins, key=lambda record: record.score, default=None)

    def paint(self, ui: Canvas) -> None:
        room = self.page(ui, tr("Choose a rival"), 560, 600)
        *rows, last = room.rows(len(STRENGTHS) + 1, 10)
        for (strength, rival), box in zip(STRENGTHS.items(), rows, strict=True):
            start = partial(self.app.start, Request(Race(strength)))
            widgets.card(
                ui, box, tr(rival.name), tr(rival.note), start, rival.icon, default=strength == 1
            )
            pace = tr("{seconds:.1f} s", seconds=rival.seconds_per_pair)
            ui.text(
                tr("{pace} a pair", pace=pace),
                box.inset(16, 12).cut_top(26)[0],
                15,
                theme.SOFT_INK,
                1,
            )
        ghost = GHOST_CHARACTER
        race = (
            partial(recorded.race, self.app, self._best, self.app.profile.player)
            if self._best
            else None
        )
        note = tr(ghost.note) if race else tr("Win any game first")
        widgets.card(ui, last, tr(ghost.name), note, race, ghost.icon)
