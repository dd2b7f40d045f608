"""Choosing a puzzle."""

from functools import partial
from itertools import groupby

from game.i18n import N_, tr
from game.modes import Puzzle, levels
from game.modes.starting import Request
from game.ui.kit import theme, widgets
from game.ui.kit.box import around
from game.ui.kit.canvas import Canvas
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import names

_GRADES = (*names.DIFFICULTIES.values(), N_("Special tiles"))


class PuzzleList(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        numbered = sorted(enumerate(levels.puzzles(), 1), key=lambda item: item[1].grade)
        self._grades = [
            [n for n, _ in group] for _, group in groupby(numbered, lambda i: i[1].grade)
        ]

    def appear(self) -> None:
        standings = self.progress().standings
        self._solved = Puzzle.stars(standings)
        self._next = Puzzle.next_number(standings)

    def paint(self, ui: Canvas) -> None:
        heading, room = self.page(ui, tr("Puzzles"), 920, 600).cut_top(34, 10)
        ui.text(tr("No shuffles here, and the obvious move loses. Think ahead!"), heading, 19)
        grades = zip(self._grades, _GRADES, room.rows(len(_GRADES), 10), strict=False)
        for numbers, grade, band in grades:
            ui.plate(band, theme.WELL)
            heading, row = band.inset(14, 10).cut_top(30, 4)
            ui.text(tr(grade), heading, 19, align=0)
            solved = sum(number in self._solved for number in numbers)
            ui.text(f"{solved}/{len(numbers)}", heading, 17, theme.SOFT_INK, align=1)
            for number, box in zip(numbers, row.columns(len(numbers), 8), strict=True):
                start = partial(self.app.start, Request(Puzzle(number)))
                colour = theme.JADE if number in self._solved else theme.CREAM
                widgets.button(
                    ui,
                    box,
                    str(number),
                    start,
                    colour=colour,
                    size=24,
                    default=number == self._next,
                )
                if number in self._solved:
                    ui.icon("star", around(box.right - 8, box.y + 6, 24, 24))
