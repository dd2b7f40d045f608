"""A search that goes on for as long as the player lets it, and shows how it is getting on."""

import sys

from game.ai import Verdict
from game.ai.coach.advisor import Advisor
from game.engine import Board
from game.engine.cells import Line
from game.i18n import tr
from game.play.jobs import Job
from game.ui.kit import widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas

# A window that was left alone should not keep a processor busy.
_SECONDS_BEFORE_A_BREAK = 120


class LongSearch:
    def __init__(self, advisor: Advisor, board: Board) -> None:
        self.seconds = 0.0
        self._advisor, self._board = advisor, board
        self._job = Job(advisor.decide(board, sys.maxsize))
        self._stops_at = float(_SECONDS_BEFORE_A_BREAK)

    @property
    def verdict(self) -> Verdict:
        return self._advisor.outlook(self._board)

    @property
    def line(self) -> Line:
        """The winning line, or else the longest so far."""
        return self._advisor.best_line(self._board)

    @property
    def is_thinking(self) -> bool:
        return self._job.is_running and self.seconds < self._stops_at

    @property
    def job(self) -> Job[Verdict] | None:
        return self._job if self.is_thinking else None

    @property
    def status(self) -> str:
        if self.is_thinking:
            return tr("Thinking… {seconds} s", seconds=int(self.seconds))
        return tr("Not known yet")

    @property
    def progress(self) -> str:
        return tr(
            "The longest line so far takes {found} of {total} pairs. That is no win.",
            found=len(self.line),
            total=self._board.pairs_left,
        )

    def advance(self, seconds: float) -> None:
        self.seconds += seconds * self.is_thinking

    def toggle(self) -> None:
        """Stop, or go on from where it stopped."""
        self._stops_at = self.seconds + (0 if self.is_thinking else _SECONDS_BEFORE_A_BREAK)

    def paint_button(self, ui: Canvas, box: Box) -> None:
        text, icon = (tr("Stop"), "pause") if self.is_thinking else (tr("Think on"), "robot")
        widgets.button(ui, box, text, self.toggle if self._job.is_running else None, icon, size=17)
