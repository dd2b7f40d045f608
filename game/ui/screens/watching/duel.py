"""Greedy and lookahead side by side, with no shuffles, on boards that tell them apart."""

from itertools import chain

from game.ai import Greedy, Lookahead, Solver, Verdict
from game.engine.dealing.stable_random import StableRandom
from game.i18n import N_, tr
from game.modes import Custom
from game.modes.demo.boards import PickedBoard, picking_for_a_duel
from game.modes.demo.rounds import DEMO_TERMS, DUEL_BOARDS
from game.play.auto_player import LineFollower
from game.play.game import Status
from game.play.jobs import Job, Jobs
from game.play.setup import Setup
from game.ui.board.autoplay import Autoplay
from game.ui.board.slides import Slideshow, Topic
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars, names
from game.ui.screens.watching import stories
from game.ui.screens.watching.demo_panel import HEADINGS, PanelHeading, paint_heading
from game.ui.screens.watching.pace import PlaybackSpeed
from game.ui.view import View

_HURRY = 2.0
_SECONDS_AT_THE_END = 1.5
_THINKING_SECONDS_WITH_NO_BOARD = 0.02
_TERMS = DEMO_TERMS.changed(reshuffles=False, shuffles=0)
_SOLVERS: tuple[Solver, Solver] = Greedy(), Lookahead()


class Duel(Screen):
    """Greedy has the first board. `story` tells on it which move lost, and why."""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.pace = PlaybackSpeed()
        self.autoplays: list[Autoplay] = []
        self.picked: PickedBoard | None = None
        self.story: Slideshow | None = None
        self.wins = [0, 0]
        self.rounds = 0
        self._next_board: PickedBoard | None = None
        self._rounds_dealt = 0
        self._dealing: Job[PickedBoard] = self._deal()
        self._over_for = 0.0

    @property
    def jobs(self) -> Jobs:
        for autoplay in self.autoplays:
            yield from autoplay.player.jobs
        yield self._dealing

    @property
    def rest(self) -> float:
        is_playing = any(not autoplay.game.is_over for autoplay in self.autoplays)
        return 0 if is_playing and not self.pace.paused else super().rest

    def advance(self, seconds: float) -> None:
        seconds = 0 if self.pace.paused else self.pace.scaled(seconds)
        for side, autoplay in enumerate(self.autoplays):
            self._play(side, autoplay, seconds)
        if self.story:
            self.story.advance(seconds)
        is_told = self.story is None or self.story.is_done
        if is_told and all(autoplay.game.is_over for autoplay in self.autoplays):
            self._over_for += seconds
            if self._next_board and (self._over_for > _SECONDS_AT_THE_END or not self.autoplays):
                self._start(self._next_board)
        self.thinking_seconds = (
            View.thinking_seconds if self.autoplays else _THINKING_SECONDS_WITH_NO_BOARD
        )

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return self.pace.shortcuts(has_focus)

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        bar, room = bars.frame(self, ui, self.pace.tools())
        if (picked := self.picked) is None:
            ui.text(tr("Looking for a board that tells the two apart…"), bars.chip(ui, bar), 20)
            return
        bar = bars.title(ui, bar, tr("Duel"), self.autoplays[0].game.setup, "swords")
        upper, lower = bars.chip(ui, bar).cut_top(24)
        ui.text(tr("The same board, no shuffles. Who clears it?"), upper, 19)
        fairness = tr(
            "Picked to tell them apart. Greedy's wins on all the deals tried: {wins}/{tries}",
            wins=picked.wins,
            tries=picked.tries,
        )
        ui.text(fairness, lower, 14, theme.SOFT_INK)
        halves = room._replace(height=room.height + 28).columns(2, 14)
        for side, (autoplay, half) in enumerate(zip(self.autoplays, halves, strict=True)):
            top, half = half.cut_top(56, 6)
            foot, half = half.cut_bottom(76, 6)
            heading, sentence = self._remark_on(side)
            top = bars.counter(ui, top, tr("Boards won"), f"{self.wins[side]}/{self.rounds}", 110)
            status, name = top.cut_right(240, bars.GAP)
            ui.text(names.solver_name(_SOLVERS[side]), bars.chip(ui, name), 22)
            paint_heading(ui, status.inset(0, 2), heading)
            ui.paragraph(sentence, bars.chip(ui, foot), 18, align=0.5, down=0.5)
            ui.show(autoplay.scene, half)
            if autoplay.game.status is Status.WON:
                ui.icon("trophy", half.middle(128, 128))

    def _remark_on(self, side: int) -> tuple[PanelHeading, str]:
        autoplay, trap = self.autoplays[side], self.picked and self.picked.trap
        answer = autoplay.player.answer
        if autoplay.game.status is Status.WON:
            return HEADINGS[Topic.WON], tr("Not one shuffle was needed.")
        if side == 0 and self.story:
            return HEADINGS[self.story.slide.topic], self.story.sentence
        if autoplay.game.is_over:
            return HEADINGS[Topic.DEAD_END], tr("A dead end: no pair can be joined.")
        if side == 0 and trap and autoplay.game.pairs_removed > len(trap.opening):
            words = tr(
                "Move {number} was a trap, but greedy does not know it yet.",
                number=len(trap.opening) + 1,
            )
            return (N_("Uh-oh"), "question", theme.CORAL), words
        if side == 0:
            words = tr("It takes the pair that looks best now, and never looks ahead.")
            return (N_("Playing by eye"), "eye", theme.SKY), words
        if answer and answer.verdict is Verdict.SOLVED:
            words = tr("It searched before its first move, and found a way to the very end.")
            return (N_("Following its plan"), "map", theme.JADE), words
        return (N_("Searching"), "magnifier", theme.SKY), tr("Searches to the end of the game")

    def _play(self, side: int, autoplay: Autoplay, seconds: float) -> None:
        if autoplay.game.is_over:
            return
        autoplay.advance(seconds * (1 if autoplay.scene.effects.still else _HURRY))
        if not autoplay.game.is_over:
            return
        if autoplay.game.status is Status.WON:
            autoplay.scene.celebrate()
            self.window.sound.play("star")
        elif side == 0 and self.picked and (trap := self.picked.trap):
            script = chain(
                stories.stopping_at(autoplay.scene, autoplay.game.board),
                stories.going_back_to(autoplay.scene, trap, len(trap.opening)),
            )
            self.story = Slideshow(script, self.window.sound.play)
        if all(other.game.is_over for other in self.autoplays):
            self.rounds += 1
            for index, other in enumerate(self.autoplays):
                self.wins[index] += other.game.status is Status.WON

    def _deal(self) -> Job[PickedBoard]:
        recipe = DUEL_BOARDS[self._rounds_dealt % len(DUEL_BOARDS)]
        self._rounds_dealt += 1
        work = picking_for_a_duel(recipe, StableRandom(self.app.seed()))
        return Job(work, self._keep_for_next)

    def _keep_for_next(self, picked: PickedBoard) -> None:
        if picked.trap:
            self._next_board = picked
        else:
            self._dealing = self._deal()

    def _start(self, picked: PickedBoard) -> None:
        setup = Setup(mode=Custom(), board=picked.board, terms=_TERMS)
        # Greedy has played this board already, when it was picked.
        solvers = LineFollower(picked.board, picked.line), Lookahead()
        self.autoplays = [Autoplay(setup, solver, self.app.seed()) for solver in solvers]
        self.picked, self.story, self._next_board, self._over_for = picked, None, None, 0.0
        self._dealing = self._deal()
