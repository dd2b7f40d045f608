"""Looking back: how the game ended, which move was a trap and why, and what was better."""

from functools import partial
from itertools import pairwise

from arcade import key

from game.ai.coach.advisor import DEFAULT_NODES, Advisor
from game.ai.coach.explanation import Explanation
from game.ai.coach.goal_search import explaining_loss
from game.ai.coach.review import GameReview, Mark, Reviewer
from game.engine.work import Work
from game.i18n import N_, tr
from game.modes.custom import free_play
from game.play.actions import Match, Timed
from game.play.game import Game
from game.play.jobs import Job, Jobs
from game.play.playback import Playback
from game.ui.board.loss_display import LossDisplay, mark_move
from game.ui.board.scene import Scene
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import Callback, Chord, Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars, coach_words
from game.ui.screens.parts.bars import Tool

# Heights differ too, so that the timeline reads without colour vision.
_MARKS = {
    Mark.SAFE: (theme.JADE, 18, N_("Safe")),
    Mark.LOSING: (theme.CORAL, 34, N_("A trap")),
    Mark.ALREADY_LOST: (theme.SOFT_INK, 6, N_("Already stuck")),
    Mark.UNDECIDED: (theme.MARIGOLD, 12, N_("Not sure")),
}
# Each is tried in turn, for as long as any move is undecided.
_BUDGETS = DEFAULT_NODES, 4 * DEFAULT_NODES, 16 * DEFAULT_NODES
_FIRST_BETTER_MOVE_MS = 2_000
_BETTER_MOVE_MS = 650
_MOST_BARS = 240


class Review(Screen):
    has_board = True

    thinking_seconds = 0.005

    def __init__(self, app: Navigator, game: Game, advisor: Advisor | None) -> None:
        super().__init__(app)
        self.scene = Scene(game.setup.board, scores=False, caged_kinds=game.terms.caged_kinds)
        self.findings: GameReview | None = None
        self.index = 0
        self.better: Playback | None = None
        self.why: LossDisplay | None = None
        self._game, self._history, self._steps = game, game.history, game.steps
        self._review_job = Job(self._reviewing(Reviewer(self._steps, advisor)))
        self._why_job: Job[Explanation] | None = None
        self._better_ms = 0.0
        times = [snapshot.cause.at_ms if snapshot.cause else 0 for snapshot in self._history]
        self._waits = [after - before for before, after in pairwise(times)]
        self._slowest = max(range(len(self._waits)), key=self._waits.__getitem__, default=0)

    @property
    def jobs(self) -> Jobs:
        return self._why_job, self._review_job

    @property
    def look(self) -> Look:
        return self.look_of(self._game.setup)

    def advance(self, seconds: float) -> None:
        if self.why:
            self.why.advance(seconds)
        if self.better and not self.better.at_end:
            self._better_ms += seconds * 1000
            for event in self.better.run_to(self._better_ms):
                self.scene.depict(event)
                self.window.sound.depict(event)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {
            key.L: self.go_to_mistake,
            key.B: self.play_better,
            key.H: self.go_to_hesitation,
        }
        if not has_focus:
            keys |= {key.LEFT: partial(self.step, -1), key.RIGHT: partial(self.step, 1)}
        return keys

    def go_to(self, index: int) -> None:
        """Stand just before a step. At a trap, show why it is one."""
        self._stand_before(min(max(index, 0), len(self._steps)))
        if self.index == len(self._steps):
            return
        step, mark = self._steps[self.index], self._mark_of(self.index)
        if step.move:
            frame = {Mark.SAFE: "hint", Mark.LOSING: "mistake"}.get(mark, "selected")
            mark_move(self.scene, step.before, step.move, frame)
        if self.index in self._mistakes:
            self._why_job = Job(explaining_loss(step.after, step.condition), self._show_why)

    def step(self, by: int) -> None:
        self.go_to(self.index + by)

    def go_to_hesitation(self) -> None:
        self.go_to(self._slowest)

    def go_to_mistake(self) -> None:
        """The next one, or the first after the last."""
        if mistakes := self._mistakes:
            self.go_to(next((index for index in mistakes if index > self.index), mistakes[0]))

    def play_better(self) -> None:
        if not (self.findings and (main := self.findings.main_mistake) is not None):
            return
        self._stand_before(self.index if self.index in self._mistakes else main)
        board, line = self._history[self.index].board, self.findings.better_lines[self.index]
        mark_move(self.scene, board, line[0], "hint")
        moves = [
            Timed(_FIRST_BETTER_MOVE_MS + played * _BETTER_MOVE_MS, Match(*move))
            for played, move in enumerate(line)
        ]
        self.better, self._better_ms = Playback(free_play(board), moves), 0.0

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        to_mistake, better = (
            (self.go_to_mistake, self.play_better) if self._mistakes else (None, None)
        )
        tools = [
            Tool(tr("Back"), partial(self.step, -1), "undo", "←"),
            Tool(tr("Step"), partial(self.step, 1), "step", "→"),
            Tool(tr("Show why"), to_mistake, "magnifier", "L", lit=bool(self.why)),
            Tool(tr("Better line"), better, "hint", "B", lit=bool(self.better)),
            Tool(tr("Slowest"), self.go_to_hesitation, "clock", "H"),
        ]
        bar, room = bars.frame(self, ui, tools)
        bar = bars.title(ui, bar, self._game.setup.mode.title, self._game.setup, "magnifier")
        self._paint_summary(ui, bars.chip(ui, bar))
        foot, room = room._replace(height=room.height + 30).cut_bottom(104, bars.GAP)
        ui.show(self.scene, room)
        caption, below = bars.chip(ui, foot).cut_top(34)
        ui.text(self._caption(), caption, 19)
        legend, timeline = below.cut_right(260, 14)
        self._paint_timeline(ui, timeline)
        cells = legend.inset(0, 4).moved(0, 3).grid(2, 2)
        for (colour, height, name), box in zip(_MARKS.values(), cells, strict=True):
            spot, words = box.cut_left(10, 5)
            ui.plate(spot.middle(9, height * 0.6), theme.Surface(colour, 2))
            ui.text(tr(name), words, 14, theme.SOFT_INK, align=0)

    @property
    def _mistakes(self) -> list[int]:
        return list(self.findings.better_lines) if self.findings else []

    def _mark_of(self, index: int) -> Mark:
        return self.findings.marks[index] if self.findings else Mark.UNDECIDED

    def _reviewing(self, reviewer: Reviewer) -> Work[None]:
        for nodes in _BUDGETS:
            self.findings = yield from reviewer.reviewing(nodes)
            if not (self.why or self.better):
                self.go_to(self.index or self.findings.main_mistake or 0)
            if Mark.UNDECIDED not in self.findings.marks:
                return

    def _stand_before(self, index: int) -> None:
        board = self._history[index].board
        if self.why:
            self.why.close(board)
        self.index, self.better, self.why, self._why_job = index, None, None, None
        self.scene.show(board)

    def _show_why(self, loss: Explanation) -> None:
        step = self._steps[self.index]
        # A wand's pair has no path, so it cannot be played as a move.
        mistake = (step.before, step.move) if step.move and not step.by_wand else None
        self.why = LossDisplay(self.scene, loss, mistake)

    def _paint_summary(self, ui: Canvas, box: Box) -> None:
        game, (upper, lower) = self._game, box.cut_top(22)
        ending = coach_words.ending_sentence(game), coach_words.words_sentence(game)
        ui.text(" ".join(filter(None, ending)), upper, 18)
        if self.findings is None or (self._review_job.is_running and not self._mistakes):
            ui.text(tr("Studying the game…"), lower, 16, theme.SOFT_INK)
        else:
            ui.text(coach_words.moves_sentence(game, self.findings), lower, 16)

    def _caption(self) -> str:
        if self.why:
            return self.why.sentence
        if self.better and not self.better.done:
            return tr("This pair is better. Watch how it goes on.")
        if self.better and self.better.at_end:
            return tr("That way there is no dead end.")
        if self.better:
            left = len(self.better.actions) - self.better.done
            return tr("The better line. Pairs left: {count}", count=left)
        if self.index == len(self._steps):
            return tr("The end of the game")
        step, number = self._steps[self.index], self._game.move_number(self.index)
        parts = [
            tr("Move {number}", number=number) if step.move else tr("Shuffle"),
            tr("Wand") if step.by_wand else "",
            tr(_MARKS[self._mark_of(self.index)][2]),
            tr("{seconds:.1f} s", seconds=self._waits[self.index] / 1000),
            tr("your longest think") if self.index == self._slowest else "",
        ]
        return " · ".join(filter(None, parts))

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
