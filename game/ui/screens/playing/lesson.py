"""Something new, taught by one sentence and a tiny board that plays itself over and over."""

from dataclasses import replace

from game.ai import Lookahead
from game.i18n import tr
from game.modes.custom import free_play
from game.play.jobs import Jobs
from game.play.presentation import Lesson
from game.ui.board.autoplay import Autoplay
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.view import Dialog

_PACE = 0.55
_REST = 0.7


class LessonCard:
    def __init__(self, lesson: Lesson, title: str, done: Callback) -> None:
        self.dialog = Dialog(self._paint, done)
        self._lesson, self._title, self._done = lesson, title, done
        self.table = self._set_table()

    @property
    def jobs(self) -> Jobs:
        return self.table.player.jobs

    def advance(self, seconds: float) -> None:
        if self.table.over_for > _REST:
            self.table = self._set_table()
        self.table.advance(seconds * _PACE)

    def _set_table(self) -> Autoplay:
        setup = free_play(self._lesson.board)
        terms = setup.terms.changed(caged_kinds=self._lesson.caged_kinds)
        return Autoplay(replace(setup, terms=terms), Lookahead(), seed=0)

    def _paint(self, ui: Canvas) -> None:
        room = widgets.panel(ui, ui.box.middle(600, 510).moved(0, 24), self._title, theme.SKY)
        button, room = room.cut_bottom(56, 8)
        words, board = room.cut_bottom(68, 8)
        ui.paragraph(self._lesson.sentence, words, 21, align=0.5, down=0.5)
        widgets.button(
            ui, button.middle(260, 56), tr("Got it"), self._done, "check", theme.JADE, 22, True
        )
        ui.show(self.table.scene, board)
