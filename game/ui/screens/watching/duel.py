"""Greedy and lookahead, side by side on one hard board, with no shuffles."""

from dataclasses import replace

from game.ai import Greedy, Lookahead, Verdict
from game.engine import Deal
from game.engine.dealing.dealer import dealing
from game.i18n import tr
from game.modes import Custom
from game.modes.custom import custom_terms
from game.modes.demo import DUEL_RECIPES
from game.play.game import Status
from game.play.jobs import Job, Jobs, is_running
from game.play.setup import Setup
from game.ui.board.autoplay import Autoplay
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars, names
from game.ui.screens.watching.pace import PlaybackSpeed

# Quick enough for a viewer to see several boards decided within a minute.
_HURRY = 4.5
_REST = 2.2 * _HURRY


class Duel(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.pace = PlaybackSpeed()
        self.tables: list[Autoplay] = []
        self.wins = [0, 0]
        self.rounds = 0
        self._dealing = self._deal()
        self._counted = False

    @property
    def jobs(self) -> Jobs:
        yield self._dealing
        for table in self.tables:
            yield from table.player.jobs

    @property
    def rest(self) -> float:
        return super().rest if self.pace.paused else 0

    def advance(self, seconds: float) -> None:
        if is_running(self._dealing):
            return
        for table in self.tables:
            table.advance(0 if self.pace.paused else self.pace.scaled(seconds * _HURRY))
        if all(table.game.is_over for table in self.tables):
            if not self._counted:
                self._counted = True
                self.rounds += 1
                for side, table in enumerate(self.tables):
                    self.wins[side] += table.game.status is Status.WON
                self.window.sound.play("star")
            elif min(table.over_for for table in self.tables) > _REST:
                self._dealing = self._deal()

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return self.pace.shortcuts(has_focus)

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        bar, room = bars.frame(self, ui, self.pace.tools())
        if self.tables:
            bar = bars.title(ui, bar, tr("Duel"), self.tables[0].game.setup, "swords")
        ui.text(tr("The same hard board, no shuffles. Who clears it?"), bars.chip(ui, bar), 20)
        for table, wins, half in zip(self.tables, self.wins, room.columns(2, 14), strict=False):
            heading, half = half.cut_top(62, 6)
            self._paint_heading(ui, heading, table, wins)
            ui.show(table.scene, half)
            if table.game.is_over:
                won = table.game.status is Status.WON
                banner, colour = half.middle(300, 60), theme.JADE if won else theme.CORAL
                text = (
                    tr("Board cleared!")
                    if won
                    else tr("Stuck. Pairs left: {count}", count=table.game.pairs_left)
                )
                text = tr("The bomb went off") if table.game.board.is_lost else text
                ui.plate(banner, theme.raised(colour, radius=24))
                widgets.label(ui, text, banner.inset(16, 0).moved(0, -2), 22, colour)

    def _paint_heading(self, ui: Canvas, box: Box, table: Autoplay, wins: int) -> None:
        box = bars.counter(ui, box, tr("Boards won"), f"{wins}/{self.rounds}", 110)
        upper, lower = bars.chip(ui, box).cut_top(28)
        ui.text(names.solver_name(table.player.solver), upper, 22, align=0)
        answer = table.player.answer
        if isinstance(table.player.solver, Greedy):
            note = tr("Takes the best-looking move")
        elif answer and answer.verdict is Verdict.SOLVED:
            note = tr("Has found a way to the end")
        else:
            note = tr("Searches to the end of the game")
        ui.text(note, lower, 14, theme.SOFT_INK, align=0)

    def _deal(self) -> Job[Deal]:
        recipe = DUEL_RECIPES[self.rounds % len(DUEL_RECIPES)]
        return Job(dealing(replace(recipe, seed=self.app.seed())), self._sit_down)

    def _sit_down(self, dealt: Deal) -> None:
        setup = Setup(mode=Custom(), board=dealt.board, terms=custom_terms(0, reshuffles=False))
        solvers = Greedy(), Lookahead()
        self.tables = [Autoplay(setup, solver, self.app.seed()) for solver in solvers]
        self._counted = False
