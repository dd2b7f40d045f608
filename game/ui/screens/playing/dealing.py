"""Shown while a board is dealt, which for a large hard one takes a moment."""

from game.engine import InputError
from game.engine.work import Work
from game.i18n import tr
from game.play.jobs import Job, Jobs
from game.storage.profile import Started
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen

_STEPS_A_SECOND = 4


class Dealing(Screen):
    has_board = True

    thinking_seconds = 0.014

    def __init__(self, app: Navigator, starting: Work[Started], look: Look) -> None:
        super().__init__(app)
        self._job = Job(starting, app.play, self._fail)
        self._look = look
        self._waited = 0.0

    @property
    def look(self) -> Look:
        return self._look

    @property
    def jobs(self) -> Jobs:
        return [self._job]

    def advance(self, seconds: float) -> None:
        self._waited += seconds * _STEPS_A_SECOND

    def paint(self, ui: Canvas) -> None:
        # Most deals are done before this would have had time to be read.
        if self._waited >= 1:
            self.back_button(ui)
            box = ui.box.middle(320, 130)
            ui.plate(box, theme.PANEL)
            upper, lower = box.inset(24).cut_top(40)
            ui.text(tr("Dealing…"), upper, 24)
            widgets.stars(ui, lower.middle(110, 30), int(self._waited) % 4)

    def _fail(self, error: InputError) -> None:
        self.app.back()
        self.window.complain(error)
