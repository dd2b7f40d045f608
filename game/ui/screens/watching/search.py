"""Step through the real searches of backtracking and lookahead, side by side on one board."""

from arcade import key

from game.ai.coach.search_comparison import SearchComparison, comparing, finding_example
from game.ai.trace import StepKind
from game.engine import Board
from game.i18n import tr
from game.play.jobs import Job, Jobs
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars
from game.ui.screens.parts.bars import Tool
from game.ui.screens.watching.search_panel import SearchPanel
from game.ui.screens.watching.stepping import Stepper

_MOST_TILES = 40
_STEPS_A_SECOND = 1.5
_SECONDS_TO_READ = 5
# How much faster one search is played once the other has ended.
_HURRY = 8
_KEY_KINDS = StepKind.DEAD_END, StepKind.LEARN, StepKind.RESERVE


class SearchView(Screen):
    """Without a board, or with one too large to follow, it finds an example."""

    has_board = True

    thinking_seconds = 0.014

    def __init__(self, app: Navigator, board: Board | None = None) -> None:
        super().__init__(app)
        self.stepper = Stepper(_STEPS_A_SECOND)
        self.comparison: SearchComparison | None = None
        self.panels: list[SearchPanel] = []
        self._key_steps: list[int] = []
        self._conclusion = ""
        if board and 0 < len(board.tiles) <= _MOST_TILES:
            self._is_an_example, self._job = False, Job(comparing(board), self._show)
        else:
            self.find_example()

    @property
    def jobs(self) -> Jobs:
        return [self._job]

    def find_example(self) -> None:
        self._is_an_example = True
        self._job = Job(finding_example(self.app.seed()), self._show)

    def go_to_key_step(self) -> None:
        at = self.stepper.at
        self.stepper.seek(next((step for step in self._key_steps if step > at), self.stepper.last))

    def advance(self, seconds: float) -> None:
        at = self.stepper.at
        if at == 0 or at in self._key_steps:
            seconds /= _SECONDS_TO_READ * _STEPS_A_SECOND
        elif any(at >= len(panel.trace) for panel in self.panels):
            seconds *= _HURRY
        self.stepper.advance(seconds)
        # However fast it plays, it rests at each key step.
        if passed := [step for step in self._key_steps if at < step < self.stepper.at]:
            self.stepper.at, self.stepper.pace.paused = passed[0], False
        for panel in self.panels:
            panel.go_to(self.stepper.at)

    @property
    def rest(self) -> float:
        return 1 / 30 if self.stepper.is_playing else super().rest

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys = self.stepper.shortcuts(has_focus)
        return keys | {key.K: self.go_to_key_step, key.N: self.find_example}

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        tools = [
            *self.stepper.tools(),
            Tool(tr("Key step"), self.go_to_key_step, "hint", "K"),
            Tool(tr("New board"), self.find_example, "shuffle", "N"),
        ]
        bar, room = bars.frame(self, ui, tools)
        self._paint_heading(ui, bars.chip(ui, bar))
        foot, room = room._replace(height=room.height + 30).cut_bottom(44, bars.GAP)
        self.stepper.slider(ui, bars.chip(ui, foot))
        for panel, box in zip(self.panels, room.columns(2, bars.GAP), strict=False):
            panel.paint(ui, box, self.stepper.last)

    def _paint_heading(self, ui: Canvas, box: Box) -> None:
        if self._job.is_running:
            ui.text(tr("Looking for a board that tells the two apart…"), box, 19)
            return
        upper, lower = box.cut_top(23)
        title, note = tr("Two searches on one board"), tr("Each step is one that the search took.")
        if self.stepper.at == self.stepper.last:
            title, note = self._totals(), self._conclusion
        elif self._is_an_example:
            note = tr("Each step is one that the search took. The board was picked for its trap.")
        ui.text(title, upper, 19)
        ui.text(note, lower, 15, theme.SOFT_INK)

    def _totals(self) -> str:
        slow, quick = (panel.trace[-1].nodes for panel in self.panels)
        return tr(
            "Positions looked at: backtracking {slow}, lookahead {quick}.", slow=slow, quick=quick
        )

    def _show(self, comparison: SearchComparison) -> None:
        self.comparison, board = comparison, comparison.board
        slow, quick, detour = (
            comparison.backtracking,
            comparison.lookahead,
            comparison.longest_detour,
        )
        undoing, learning = (
            tr("When stuck, it takes back its last move."),
            tr("When stuck, it works out why."),
        )
        self.panels = [
            SearchPanel(tr("Backtracking"), undoing, board, slow, detour),
            SearchPanel(tr("Lookahead"), learning, board, quick),
        ]
        # Steps are counted from 1, since 0 is the board before any.
        dead_ends = [at for at, step in enumerate(slow, 1) if step.kind is StepKind.DEAD_END]
        insights = [at for at, step in enumerate(quick, 1) if step.kind in _KEY_KINDS]
        detour_ends = [detour.end + 1] if detour else []
        self._key_steps = sorted({*dead_ends[:1], *detour_ends, *insights, len(quick)})
        self._conclusion = ""
        if detour and any(step.kind is StepKind.LEARN for step in quick):
            self._conclusion = tr(
                "Backtracking spent {count} of them beyond one wrong move. Lookahead went straight "
                "to the cause.",
                count=detour.positions,
            )
        self.stepper.restart(max(len(slow), len(quick)))
        self.stepper.pace.paused = self.look.still
