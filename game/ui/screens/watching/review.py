"""Looking back: which moves were safe, which one lost, and what would have won."""

from functools import partial
from itertools import pairwise

from arcade import key

from game.ai.coach import review
from game.ai.coach.advisor import Advisor
from game.ai.coach.review import Mark
from game.i18n import N_, tr
from game.modes.custom import free_play
from game.play.actions import Match, Timed
from game.play.game import Game
from game.play.jobs import Job, Jobs
from game.play.playback import Playback
from game.ui.board.marks import FRAMES
from game.ui.board.scene import Scene
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import Callback, Chord, Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars
from game.ui.screens.parts.bars import Tool

# Heights differ too, so that the timeline reads without colour vision.
_MARKS = {
    Mark.SAFE: (theme.JADE, 18, N_("Safe")),
    Mark.LOSING: (theme.CORAL, 34, N_("Losing")),
    Mark.ALREADY_LOST: (theme.SOFT_INK, 6, N_("Already lost")),
    Mark.UNDECIDED: (theme.MARIGOLD, 12, N_("Undecided")),
}
_BETTER_MOVE_MS = 650
_MOST_BARS = 240


class Review(Screen):
    has_board = True

    thinking_seconds = 0.005

    def __init__(self, app: Navigator, game: Game, advisor: Advisor | None) -> None:
        super().__init__(app)
        self.scene = Scene(game.setup.board, scores=False, caged_kinds=game.terms.caged_kinds)
        self.findings: review.GameReview | None = None
        self.index = 0
        self.better: Playback | None = None
        self._game, self._history, self._steps = game, game.history, game.steps
        self._job = Job(review.reviewing(self._steps, advisor=advisor), self._show_findings)
        self._better_ms = 0.0
        times = [snapshot.cause.at_ms if snapshot.cause else 0 for snapshot in self._history]
        self._waits = [after - before for before, after in pairwise(times)]
        self._slowest = max(range(len(self._waits)), key=self._waits.__getitem__, default=0)

    @property
    def jobs(self) -> Jobs:
        return [self._job]

    @property
    def look(self) -> Look:
        return self.look_of(self._game.setup)

    def advance(self, seconds: float) -> None:
        if self.better and not self.better.at_end:
            self._better_ms += seconds * 1000
            for event in self.better.run_to(self._better_ms):
                self.scene.depict(event)
                self.window.sound.depict(event)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {
            key.L: self.go_to_loss,
            key.B: self.play_better,
            key.H: self.go_to_hesitation,
        }
        if not has_focus:
            keys |= {key.LEFT: partial(self.step, -1), key.RIGHT: partial(self.step, 1)}
        return keys

    def go_to(self, index: int) -> None:
        """Stand just before a step."""
        self.index, self.better = min(max(index, 0), len(self._steps)), None
        self.scene.show(self._history[self.index].board)
        self._mark_move()

    def step(self, by: int) -> None:
        self.go_to(self.index + by)

    def go_to_hesitation(self) -> None:
        self.go_to(self._slowest)

    def go_to_loss(self) -> None:
        if self.findings and self.findings.lost_at is not None:
            self.go_to(self.findings.lost_at)

    def play_better(self) -> None:
        if self.findings and self.findings.better_line:
            self.go_to_loss()
            self.scene.marks.clear()
            setup = free_play(self._history[self.index].board)
            line = enumerate(self.findings.better_line, 1)
            self.better = Playback(setup, [Timed(n * _BETTER_MOVE_MS, Match(*m)) for n, m in line])
            self._better_ms = 0.0

    def paint(self, ui: Canvas) -> None:
        lost = self.findings is not None and self.findings.lost_at is not None
        self.back_button(ui)
        tools = [
            Tool(tr("Back"), partial(self.step, -1), "undo", "←"),
            Tool(tr("Step"), partial(self.step, 1), "step", "→"),
            Tool(tr("Mistake"), self.go_to_loss if lost else None, "cross", "L"),
            Tool(
                tr("Better line"),
                self.play_better if lost else None,
                "hint",
                "B",
                lit=bool(self.better),
            ),
            Tool(tr("Slowest"), self.go_to_hesitation, "clock", "H"),
        ]
        bar, room = bars.frame(self, ui, tools)
        bar = bars.title(ui, bar, self._game.setup.mode.title, self._game.setup, "magnifier")
        ui.text(self._summary(), bars.chip(ui, bar), 19)
        foot, room = room._replace(height=room.height + 30).cut_bottom(96, bars.GAP)
        ui.show(self.scene, room)
        timeline, caption = bars.chip(ui, foot).cut_top(56)
        self._paint_timeline(ui, timeline)
        legend, caption = caption.cut_right(440, 10)
        ui.text(self._caption(), caption, 17, align=0)
        for (colour, height, name), box in zip(_MARKS.values(), legend.columns(4), strict=True):
            spot, words = box.cut_left(10, 5)
            ui.plate(spot.middle(9, height * 0.6), theme.Surface(colour, 2))
            ui.text(tr(name), words, 14, theme.SOFT_INK, align=0)

    def _show_findings(self, findings: review.GameReview) -> None:
        self.findings = findings
        self.go_to(self.index or findings.lost_at or 0)

    def _mark_of(self, index: int) -> Mark:
        return self.findings.marks[index] if self.findings else Mark.UNDECIDED

    def _summary(self) -> str:
        if self.findings is None:
            return tr("Studying the game…")
        if (lost_at := self.findings.lost_at) is not None:
            return tr(
                "Move {number} lost a board that could be won.",
                number=self._game.move_number(lost_at),
            )
        if not self._steps:
            return tr("No move was made.")
        if set(self.findings.marks) == {Mark.SAFE}:
            return tr("Not one wrong move.")
        return tr("No move is proven to have lost the board.")

    def _caption(self) -> str:
        if self.better:
            return tr("The better line. Pairs left: {count}", count=self.better.game.pairs_left)
        if self.index == len(self._steps):
            return tr("The end of the game")
        if self.findings and self.index == self.findings.lost_at:
            return tr("Red is the move that lost. Green would have won.")
        step, number = self._steps[self.index], self._game.move_number(self.index)
        is_shuffle = number == self._history[self.index].pairs
        parts = [
            tr("Shuffle") if is_shuffle else tr("Move {number}", number=number),
            tr("Wand") if step.by_wand else "",
            tr(_MARKS[self._mark_of(self.index)][2]),
            tr("{seconds:.1f} s", seconds=self._waits[self.index] / 1000),
            tr("your longest think") if self.index == self._slowest else "",
        ]
        return " · ".join(filter(None, parts))

    def _mark_move(self) -> None:
        if self.index == len(self._steps):
            return
        step, marks = self._steps[self.index], self.scene.marks
        name = {Mark.SAFE: "hint", Mark.LOSING: "mistake"}.get(
            self._mark_of(self.index), "selected"
        )
        marks.clear()
        shown = [(step.move, name)] if step.move else []
        if self.findings and self.index == self.findings.lost_at:
            shown.append((self.findings.better_line[0], "hint"))
        paths = ((step.before.path(*move), FRAMES[frame]) for move, frame in shown)
        marks.paths = [(path, colour) for path, colour in paths if path]  # A wand's pair has none.
        # One frame to a tile. One that is in both moves is the tile to pair differently.
        shared = set.intersection(*(set(move) for move, _ in shown)) if len(shown) > 1 else set()
        marks.frame("selected", shared)
        for move, frame in shown:
            marks.frame(frame, (cell for cell in move if cell not in shared))

    def _paint_timeline(self, ui: Canvas, box: Box) -> None:
        count = len(self._steps)

        def drag(share: float) -> None:
            if (index := int(share * (count + 1))) != self.index:
                self.go_to(index)

        widgets.focus_ring(
            ui, box, ui.register(Control(box, "timeline", drag=drag, adjust=self.step))
        )
        ui.plate(box, theme.WELL)
        pitch, y = box.width / (count + 1), box.bottom - 20
        here = around(box.x + (self.index + 0.5) * pitch, y, max(min(pitch, 22), 4) + 2, 40)
        ui.plate(here, theme.Surface(theme.WHITE, 5, edge=theme.INK))
        for index in range(count):
            mark = self._mark_of(index)
            if mark is Mark.LOSING or index % (count // _MOST_BARS + 1) == 0:
                colour, height, _ = _MARKS[mark]
                spot = around(
                    box.x + (index + 0.5) * pitch, y, max(min(pitch * 0.62, 14), 2), height
                )
                ui.plate(spot, theme.Surface(colour, 0))
        if count:
            ui.icon("clock", around(box.x + (self._slowest + 0.5) * pitch, box.y + 9, 20, 20))
