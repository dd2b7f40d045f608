"""A solver plays game after game, and shows the traps on its way."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import partial

import arcade
from arcade import key

from game.ai import Greedy, Lookahead
from game.engine import Cell, InputError, Recipe
from game.i18n import tr
from game.modes.demo import DemoPlan, DemoResult
from game.modes.demo.rounds import DemoRound, preparing_round
from game.modes.starting import Request
from game.play.jobs import Job, Jobs
from game.storage.pictures_out import save_picture
from game.storage.profile import Started
from game.ui.board.autoplay import Autoplay
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import ARROWS, Callback, Chord, Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Page, Screen
from game.ui.screens.parts import bars, dialogs, names
from game.ui.screens.parts.bars import Tool
from game.ui.screens.watching import demo_panel
from game.ui.screens.watching.board_choice import BoardChoice
from game.ui.screens.watching.narrated_game import NarratedGame
from game.ui.screens.watching.pace import PlaybackSpeed
from game.ui.screens.watching.path_search import PathSearch
from game.ui.screens.watching.search import SearchView
from game.ui.view import View
from game.ui.words import sentence

_THINKING_SECONDS_WITH_NOTHING_TO_WATCH = 0.02
_THINKING_SECONDS_AT_REST = 0.005
_SECONDS_BEFORE_SAYING_SO = 0.4
_REST_WHILE_PAUSED = 1.0
_LINK_WIDTH = 88


class Demo(Screen):
    has_board = True

    def __init__(self, app: Navigator, plan: DemoPlan) -> None:
        super().__init__(app)
        self.pace = PlaybackSpeed(plan.speed)
        self.shown: NarratedGame | None = None
        self.results: list[DemoResult] = []
        others = [solver() for solver in (Lookahead, Greedy) if solver is not type(plan.solver)]
        self._solvers = [plan.solver, *others]
        self._wins: defaultdict[str, list[bool]] = defaultdict(list)
        self._screenshot = plan.screenshot
        self._is_reported = False
        self._cursor: Cell = (1, 1)
        self._follow(plan)

    @property
    def look(self) -> Look:
        return self.look_of(self.shown.game.setup) if self.shown else super().look

    @property
    def jobs(self) -> Jobs:
        yield from self.shown.jobs if self.shown else ()
        yield self._dealing

    @property
    def rest(self) -> float:
        """While a slide is read or the viewer thinks, nothing moves."""
        shown = self.shown
        if shown is None or self.dialog:
            return super().rest
        if shown.reply and not shown.reply.is_done:
            return min(shown.reply.seconds_left, super().rest)
        if shown.story and shown.is_running:
            return min(shown.story.seconds_left / self.pace.speed, super().rest)
        return 0 if shown.is_running else _REST_WHILE_PAUSED

    def advance(self, seconds: float) -> None:
        self._waited += seconds
        if self.dialog:
            return
        if (shown := self.shown) and shown.autoplay.player.failure:
            self._report_failure(shown.autoplay.player.failure)
        elif shown:
            self._play(shown, seconds)
        if len(self.results) == self._plan.games:
            if shown and shown.is_finished:
                self.app.quit()
        elif shown is None or (shown.is_finished and shown.is_running):
            self._turn_to_next_round()
        self.thinking_seconds = self._time_to_think()

    def _time_to_think(self) -> float:
        if self.shown is None or self.shown.is_finished or self.pace.speed == math.inf:
            return _THINKING_SECONDS_WITH_NOTHING_TO_WATCH
        is_at_rest = self.pace.paused or self.shown.game.at_dead_end
        return _THINKING_SECONDS_AT_REST if is_at_rest else View.thinking_seconds

    def close(self) -> None:
        if self._dealing:
            self._dealing.cancel()
        if self.shown:
            self.shown.autoplay.player.stop()

    # Input

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = self.pace.shortcuts(has_focus)
        tools = *self._tools(), *self._links()
        keys |= {getattr(key, tool.key): tool.action for tool in tools if tool.action}
        if (shown := self.shown) is None:
            return keys
        choices = shown.slide.choices if shown.slide else ()
        for number, move in enumerate(choices):
            keys[key.KEY_1 + number] = keys[key.NUM_1 + number] = partial(shown.ask, move)
        if not has_focus:
            keys |= {symbol: partial(self._move_cursor, *way) for symbol, way in ARROWS.items()}
            keys |= dict.fromkeys((key.ENTER, key.NUM_ENTER), self._pick_at_cursor)
        return keys

    def click(self, x: float, y: float, button: int) -> None:
        if (shown := self.shown) and button == arcade.MOUSE_BUTTON_LEFT:
            shown.scene.marks.frame("cursor", ())
            if cell := shown.scene.layout.cell_at(x, y):
                shown.pick(cell)

    def point(self, x: float, y: float) -> None:
        if self.shown:
            self.shown.wait_for_an_answer()
            self.shown.scene.hover(self.shown.scene.layout.cell_at(x, y))

    def switch_solver(self) -> None:
        self._solvers.append(self._solvers.pop(0))
        if self.shown:
            self.shown.hand_to(self._solvers[0])

    def take_over(self) -> None:
        if self.shown:
            self.app.play(Started(self.shown.game), kept=False, with_intro=False)
            self.window.say(tr("Your turn. This game is neither saved nor ranked."))

    def choose_boards(self) -> None:
        if self.shown:
            choice = BoardChoice(self, self.shown.game.setup, self._pick_from, self._play_as_given)
            self.dialog = choice.dialog

    def see_the_search(self) -> None:
        """Of the viewer's own board, if there is one."""
        self.push_screen(partial(SearchView, board=self._plan.request.board))

    def see_path_finding(self) -> None:
        board = self.shown.game.board if self.shown else None
        self.push_screen(partial(PathSearch, board=None if board and board.is_cleared else board))

    def _move_cursor(self, dx: int, dy: int) -> None:
        if shown := self.shown:
            board, (row, column) = shown.game.board, self._cursor
            if shown.scene.marks.frames.get("cursor"):
                row, column = row + dy, column + dx
            self._cursor = min(max(row, 1), board.rows), min(max(column, 1), board.columns)
            shown.scene.marks.frame("cursor", [self._cursor])
            self.pace.paused = True

    def _pick_at_cursor(self) -> None:
        if self.shown:
            self._move_cursor(0, 0)
            self.shown.pick(self._cursor)

    # Painting

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        bar, room = bars.frame(self, ui, self._tools())
        if (shown := self.shown) is None:
            self._paint_waiting(ui, room)
            return
        title = tr("Demo: {solver}", solver=self._solver_name)
        bar = bars.title(ui, bar, title, shown.game.setup, "robot")
        wins = self._wins[self._solver_name]
        bar = bars.counter(ui, bar, tr("Pairs left"), shown.game.pairs_left)
        bar = bars.counter(ui, bar, tr("Won with no shuffle"), f"{sum(wins)}/{len(wins)}", 156)
        for link in self._links():
            box, bar = bar.cut_left(_LINK_WIDTH, bars.GAP)
            widgets.tool(ui, box, *link)
        side, room = room._replace(height=room.height + 28).cut_left(demo_panel.WIDTH, bars.GAP)
        demo_panel.paint(ui, side.middle(side.width, min(side.height, 596)), shown)
        ui.show(shown.scene, room)

    def _paint_waiting(self, ui: Canvas, room: Box) -> None:
        if self._waited > _SECONDS_BEFORE_SAYING_SO:
            words = tr("Looking for a trap…") if self._plan.picks_boards else tr("Dealing…")
            box = room.middle(420, 70)
            ui.plate(box, theme.CHIP)
            ui.text(words, box.inset(16, 0), 22)

    def _tools(self) -> list[Tool]:
        if (shown := self.shown) is None:
            return self.pace.tools()
        can_play_on = not (shown.game.is_over or (shown.is_measured and shown.game.at_dead_end))
        return [
            *self.pace.tools(),
            Tool(tr("Back"), shown.step_back if shown.can_step_back else None, "undo", "B"),
            Tool(tr("Step"), shown.step, "step", "N"),
            Tool(tr("Solver"), None if shown.is_measured else self.switch_solver, "robot", "A"),
            Tool(tr("Take over"), self.take_over if can_play_on else None, "hand", "T"),
        ]

    def _links(self) -> list[Tool]:
        return [
            Tool(tr("Boards"), self.choose_boards, "sliders", "C"),
            Tool(tr("Duel"), partial(self.app.open, Page.DUEL), "swords", "D"),
            Tool(tr("Search"), self.see_the_search, "magnifier", "S"),
            Tool(tr("Paths"), self.see_path_finding, "map", "L"),
        ]

    @property
    def _solver_name(self) -> str:
        measured = self._plan.measured
        return measured.solver_name if measured else names.solver_name(self._solvers[0])

    # From one game to the next

    def _pick_from(self, recipe: Recipe | None) -> None:
        self._follow(replace(self._plain_plan(), picks_from=recipe))

    def _play_as_given(self, recipe: Recipe) -> None:
        plan = self._plain_plan()
        self._follow(replace(plan, request=replace(plan.request, recipe=recipe)))

    def _plain_plan(self) -> DemoPlan:
        """The present plan without whatever it says about boards. Photos are kept."""
        plan = self._plan
        request = Request(faces="" if plan.request.source else plan.request.faces)
        return DemoPlan(request, seconds=plan.seconds, games=plan.games, report=plan.report)

    def _follow(self, plan: DemoPlan) -> None:
        if self.shown:
            self.close()
        self._plan, self._rounds_dealt, self._waited = plan, 0, 0.0
        self._next_round: DemoRound | None = None
        self.shown, self.dialog, self.pace.paused = None, None, False
        self._dealing: Job[DemoRound] | None = self._deal()

    def _deal(self) -> Job[DemoRound]:
        work = preparing_round(self._plan, self._rounds_dealt, self.app.seed())
        self._rounds_dealt += 1
        return Job(work, partial(setattr, self, "_next_round"), self.app.quit)

    def _turn_to_next_round(self) -> None:
        if (dealt := self._next_round) is None:
            self._dealing = self._dealing or self._deal()
            return
        plan, solver = self._plan, self._solvers[0]
        if not isinstance(solver, Lookahead):  # Any other solver goes its own way.
            dealt = replace(dealt, trap=None)
        autoplay = Autoplay(dealt.setup, solver, self.app.seed(), plan.seconds)
        stays = bool(plan.measured) and not plan.games
        self.shown = NarratedGame(dealt, autoplay, self.pace, self.window.sound, stays)
        self._next_round, self._is_reported = None, False
        # Picking a board takes a while, so the next one is picked during this game.
        self._dealing = self._deal() if plan.picks_boards else None

    def _play(self, shown: NarratedGame, seconds: float) -> None:
        game = shown.game
        pictured_at = (game.pairs_removed + game.pairs_left) // 3
        if self._screenshot and game.pairs_removed >= pictured_at - 1:
            # Whatever the speed, the picture shows a settled board and one link in mid-glow.
            self.window.repaint()
            shown.scene.update(1)
            if not pictured_at:
                self._take_screenshot(shown)
        shown.advance(seconds)
        if game.pairs_removed >= pictured_at or shown.result:
            self._take_screenshot(shown)
        if (result := shown.result) and not self._is_reported:
            self._is_reported = True
            self.results.append(result)
            self._plan.report(result)
            if shown.has_one_solver:
                self._wins[self._solver_name].append(result.won and not result.shuffles)

    def _take_screenshot(self, shown: NarratedGame) -> None:
        if path := self._screenshot:
            self._screenshot = None
            for seconds in (0.12, 0.1):  # The bursts begin in the first step.
                shown.scene.update(seconds)
            try:
                save_picture(self.window.picture(), path)
            except InputError as error:
                self.app.quit(error)

    def _report_failure(self, failure: InputError) -> None:
        if self._plan.games:
            self.app.quit(failure)
        else:
            choices = [(tr("Switch solver"), self.switch_solver), (tr("Menu"), self.app.menu)]
            dialogs.ask(self, tr("The bot failed"), sentence(failure)[:400], choices, unasked=True)
