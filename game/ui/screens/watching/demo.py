"""A solver plays game after game."""

import time

from arcade import key

from game.ai import Greedy, Lookahead
from game.engine import InputError
from game.i18n import tr
from game.modes import Progress
from game.modes.demo import DemoPlan, DemoResult
from game.modes.starting import Prepared, preparing
from game.play import events
from game.play.auto_player import AutoPlayer
from game.play.game import Status
from game.play.jobs import Job, Jobs, is_running
from game.play.records import Standings
from game.storage.profile import Started
from game.ui.board.autoplay import Autoplay
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars, dialogs, names
from game.ui.screens.parts.bars import Tool
from game.ui.screens.watching.pace import PlaybackSpeed
from game.ui.screens.watching.thinking import Thinking
from game.ui.words import sentence

_REST_BETWEEN_GAMES = 1.4


class Demo(Screen):
    has_board = True

    def __init__(self, app: Navigator, plan: DemoPlan) -> None:
        super().__init__(app)
        self.pace = PlaybackSpeed(plan.speed)
        self.table: Autoplay | None = None
        self.results: list[DemoResult] = []
        self._plan = plan
        others = [solver() for solver in (Lookahead, Greedy) if solver is not type(plan.solver)]
        self._solvers = [plan.solver, *others]
        self._dealing = self._deal()
        self._steps_due = 0
        self._reported = False
        self._screenshot = plan.screenshot
        self._thinking = Thinking()

    @property
    def look(self) -> Look:
        return self.look_of(self.table.game.setup) if self.table else super().look

    @property
    def jobs(self) -> Jobs:
        yield self._dealing
        yield from self.table.player.jobs if self.table else ()
        yield self._thinking.job

    @property
    def rest(self) -> float:
        return super().rest if self.pace.paused and not self._steps_due else 0

    def advance(self, seconds: float) -> None:
        table = self.table
        if table is None or is_running(self._dealing) or self.dialog:
            return
        if table.player.failure:
            self._report_failure(table.player.failure)
            return
        # Steps that have piled up are taken faster.
        pace = self._steps_due if self.pace.paused else 1
        self._play(table, self.pace.scaled(seconds) * pace if pace else 0)
        self._thinking.follow(table, seconds)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return self.pace.shortcuts(has_focus) | {
            key.B: self.step_back,
            key.N: self.step,
            key.A: self.switch_solver,
            key.V: self._thinking.toggle,
            key.T: self.take_over,
        }

    def close(self) -> None:
        if self.table:
            self.table.player.stop()

    def step(self) -> None:
        self.pace.paused = True
        self._steps_due += 1

    def step_back(self) -> None:
        self.pace.paused, self._steps_due = True, 0
        if self._can_step_back and self.table:
            self.table.session.undo()

    @property
    def _can_step_back(self) -> bool:
        return bool(self.table and self.table.game.can_undo and not self.table.game.is_over)

    def switch_solver(self) -> None:
        self._solvers.append(self._solvers.pop(0))
        if table := self.table:
            table.player.stop()
            table.player = AutoPlayer(
                table.session, self._solvers[0], self._plan.seconds, time.perf_counter
            )

    def take_over(self) -> None:
        if self.table and not self.table.game.is_over:
            self.app.play(Started(self.table.game), kept=False, with_intro=False)
            self.window.say(tr("Your turn. This game is neither saved nor ranked."))

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        tools = [
            *self.pace.tools(),
            Tool(tr("Back"), self.step_back if self._can_step_back else None, "undo", "B"),
            Tool(tr("Step"), self.step, "step", "N"),
            Tool(tr("Solver"), self.switch_solver, "robot", "A"),
            Tool(tr("Thinking"), self._thinking.toggle, "eye", "V", lit=self._thinking.is_shown),
            Tool(tr("Take over"), self.take_over, "hand", "T"),
        ]
        bar, room = bars.frame(self, ui, tools)
        if (table := self.table) is None:
            return
        title = tr("Demo: {solver}", solver=names.solver_name(self._solvers[0]))
        bar = bars.progress(ui, bars.title(ui, bar, title, table.game.setup, "robot"), table.game)
        bar = bars.counter(ui, bar, tr("Shuffles"), table.game.shuffle_count)
        unaided = sum(result.won and not result.shuffles for result in self.results)
        bars.counter(ui, bar, tr("Won with no shuffle"), f"{unaided}/{len(self.results)}", 156)
        if self._thinking.is_shown:
            side, room = room.cut_left(196, bars.GAP)
            self._thinking.paint(ui, side, table)
        ui.show(table.scene, room)

    def _deal(self) -> Job[Prepared]:
        request = self._plan.request_for(len(self.results), self.app.seed())
        dealing = preparing(request, Progress(Standings(()), self.app.today()), self.app.seed())
        return Job(dealing, self._sit_down, self.app.quit)

    def _sit_down(self, dealt: Prepared) -> None:
        solver, seconds = self._solvers[0], self._plan.seconds
        self.table = Autoplay(dealt.setup, solver, self.app.seed(), seconds, scores=True)
        self._reported = False

    def _play(self, table: Autoplay, seconds: float) -> None:
        game = table.game
        pictured_at = (game.pairs_removed + game.pairs_left) // 3
        if self._screenshot and game.pairs_removed >= pictured_at - 1:
            # Whatever the speed, the picture shows a settled board and one link in mid-glow.
            self.window.repaint()
            table.scene.update(1)
            if not pictured_at:
                self._take_screenshot(table)
        for event in table.advance(seconds):
            self.window.sound.depict(event)
            if isinstance(event, events.Matched):
                self._steps_due = max(self._steps_due - 1, 0)
            elif isinstance(event, events.Shuffled):
                self.window.say(tr("No moves left, so the tiles were reshuffled."), 2.5)
        if game.pairs_removed >= pictured_at or game.is_over:
            self._take_screenshot(table)
        if game.is_over:
            self._finish(table)

    def _finish(self, table: Autoplay) -> None:
        game = table.game
        if not self._reported:
            self._reported = True
            won = game.status is Status.WON
            self.results.append(DemoResult(won, game.pairs_removed, game.shuffle_count))
            self._plan.report(self.results[-1])
            self.window.sound.play("win" if won else "lose")
            loss = tr("The bomb went off") if game.board.is_lost else tr("No moves left")
            self.window.say(tr("Board cleared!") if won else loss, _REST_BETWEEN_GAMES)
        if len(self.results) == self._plan.games:
            self.app.quit()
        elif table.over_for > _REST_BETWEEN_GAMES:
            self._dealing = self._deal()

    def _take_screenshot(self, table: Autoplay) -> None:
        if path := self._screenshot:
            self._screenshot = None
            for seconds in (0.12, 0.1):  # The bursts begin in the first step.
                table.scene.update(seconds)
            try:
                self.window.picture().save(path, "PNG")
            except OSError as error:
                self.app.quit(
                    InputError(
                        "{file}: it cannot be written ({reason})", file=path, reason=error.strerror
                    )
                )

    def _report_failure(self, failure: InputError) -> None:
        if self._plan.games:
            self.app.quit(failure)
        else:
            choices = [(tr("Switch solver"), self.switch_solver), (tr("Menu"), self.app.menu)]
            dialogs.ask(self, tr("The bot failed"), sentence(failure)[:400], choices, unasked=True)
