"""The screen on which a person plays, in any mode."""

from functools import partial

import arcade
from arcade import key

from game.engine import EMPTY, Cell
from game.engine.dealing.stable_random import StableRandom
from game.i18n import tr
from game.modes.starting import another_like, restarted_at
from game.play.actions import TurnClockOff
from game.play.events import Event, Matched, Selected, Shuffled
from game.play.game import Status
from game.play.jobs import Jobs
from game.play.mode import Mode, Restart
from game.play.mode_rules import Pace
from game.play.records import Record
from game.play.session import Session
from game.storage.profile import Started
from game.ui.board.scene import Scene
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import ARROWS, CONFIRM_KEYS, Callback, Chord, Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import dialogs
from game.ui.screens.playing import gauges, hud, offers
from game.ui.screens.playing.aids import Aids
from game.ui.screens.playing.commentary import Commentary, what_is_unusual
from game.ui.screens.playing.countdown import Countdown
from game.ui.screens.playing.lesson import LessonCard
from game.ui.screens.playing.outlook import Outlook
from game.ui.screens.playing.pause import copy_code, pause_dialog
from game.ui.screens.playing.result import Result
from game.ui.screens.playing.rival import Rival

_CLOCK_SAVE_MS = 5_000
# Long enough to see the last pair go, and the tiles leap up.
_RESULT_DELAY = 0.95
_LONGEST_REST = 1.0
_LONG_THINKING_SECONDS = 0.01
# With no combo of three by this pair, a combo goal is explained, and help is offered.
_PAIRS_WITHOUT_COMBO = 5


class Play(Screen):
    has_board = True

    def __init__(self, app: Navigator, started: Started, kept: bool, with_intro: bool) -> None:
        super().__init__(app)
        self.game, self.kept = started.game, kept
        self.session = Session(self.game, StableRandom(app.seed()), started.line)
        self.session.clock_waits = started.is_resumed
        self.scene = Scene(
            self.game.board, start=self.game.setup.board, caged_kinds=self.game.terms.caged_kinds
        )
        self.rival = Rival(self.game) if self.game.setup.rival else None
        intro = self.game.setup.mode.introduction(
            self.progress(), what_is_unusual(self.game, self.look)
        )
        self.aids = Aids(self.session, self.window, intro.points_at_moves)
        self.outlook = Outlook(self.session, self.scene, self.window.messages)
        self.cursor: Cell = (1, 1)
        self.record: Record | None = None
        self.result: Result | None = None
        self._commentary = Commentary(self.window, self.game, self.scene, intro)
        self._started = started
        self._saved: tuple[int, int] | None = None
        self._over_for = 0.0
        self._meter, self._step = gauges.MeterFill(self.game), self.game.meter.step
        is_new = with_intro and not started.is_resumed
        self.countdown = Countdown(self.window.sound, is_new and self.game.ms_left is not None)
        self._lessons = list(intro.lessons) if is_new and not started.is_restart else []
        self.lesson: LessonCard | None = None

    @property
    def look(self) -> Look:
        return self.look_of(self.game.setup)

    @property
    def mode_in_play(self) -> Mode:
        return self.game.setup.mode

    @property
    def paused(self) -> bool:
        return self.dialog is not None and not self.game.is_over

    def appear(self) -> None:
        if self._saved is None:
            self._keep()
            self._next_lesson()
            if self._started.offers_restart:
                self._offer_restart()

    def _offer_restart(self) -> None:
        choices: list[tuple[str, Callback]] = [(tr("Continue"), lambda: None)]
        if self._restart is not Restart.NEVER:
            choices.append((tr("Restart"), self.restart))
        question = tr("You have an unfinished game on this board. Go on with it?")
        dialogs.ask(self, tr("Continue"), question, [*choices, (tr("Cancel"), self.app.back)])

    def _next_lesson(self) -> None:
        self.lesson = self.dialog = None
        if self._lessons:
            title = self.game.setup.mode.long_title
            self.lesson = LessonCard(self._lessons.pop(0), title, self._next_lesson)
            self.dialog = self.lesson.dialog
        elif not self.game.is_over:
            self._commentary.greet(self._started.is_resumed)
            self.window.sound.play("deal")

    def player_left(self) -> None:
        if self.dialog is None:
            self.pause()
        self._keep()

    def paint(self, ui: Canvas) -> None:
        restart = self._if_allowed(self.ask_restart)
        room = hud.paint(self, ui, self.session, self.aids, self.outlook, self.pause, restart)
        room = gauges.paint(ui, room, self.game, self._meter)
        if self.rival:
            side, room = room.cut_right(250, 8)
            self.rival.paint(ui, side, hidden=self.paused)
        if not self.paused:
            ui.show(self.scene, room)
            if self.countdown.is_running:
                self.countdown.paint(ui, room, self.window.input.by_keyboard)

    # Time

    def advance(self, seconds: float) -> None:
        game = self.game
        if game.actions or self.session.is_shuffling:  # A button beside the board was pressed.
            self.countdown.skip()
        if self.lesson:
            self.lesson.advance(seconds)
        elif self.countdown.is_running and not self.paused:
            self.countdown.advance(seconds)
            self._depict()
        elif not self.paused:
            second = hud.shown_ms(game)
            self.aids.watch_for_a_stuck_player(self.settings)
            self.session.tick(seconds)
            if hud.is_urgent(game) and hud.shown_ms(game) != second:
                self.window.sound.play("tick")
            if self.rival:
                self.rival.follow()
            self._depict()
            self._commentary.advance()
            self.outlook.advance(seconds)
            is_awaited = self.outlook.is_thinking
            self.thinking_seconds = _LONG_THINKING_SECONDS if is_awaited else Play.thinking_seconds
        if game.is_over:
            self._wind_up(seconds)

    @property
    def rest(self) -> float:
        if self.game.is_over:
            return 0 if self.result is None or self.result.is_moving else _LONGEST_REST
        is_moving = self.countdown.is_running or hud.is_urgent(self.game) or self.outlook.is_moving
        if self.lesson or (is_moving and not self.paused):
            return 1 / 30
        if self.rival or self.game.meter.length:
            return super().rest
        # Until just after the clock's next second.
        return _LONGEST_REST if self.paused else hud.ms_to_next_second(self.game) / 1000 + 0.002

    @property
    def jobs(self) -> Jobs:
        if self.lesson:
            return self.lesson.jobs
        return () if self.paused or self.game.is_over else (*self.session.jobs, *self.outlook.jobs)

    # Input

    def click(self, x: float, y: float, button: int) -> None:
        self.countdown.skip()
        cell = self.scene.layout.cell_at(x, y)
        self.scene.marks.frame("cursor", ())
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._light_twins(cell)
        elif button == arcade.MOUSE_BUTTON_LEFT and not self.scene.is_double_click(cell):
            self._pick(cell)

    def point(self, x: float, y: float) -> None:
        self.scene.hover(self.scene.layout.cell_at(x, y))

    def swallows_key(self, symbol: int) -> bool:
        """The key that skips the countdown spends nothing. An arrow moves the cursor as well."""
        skips = self.countdown.is_running and not self.dialog and symbol not in (key.ESCAPE, key.P)
        if skips:
            self.countdown.skip()
        return skips and symbol not in ARROWS

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        if self.game.is_over:
            return {}
        session, aids = self.session, self.aids
        keys: dict[int | Chord, Callback] = {
            key.H: session.ask_hint,
            key.S: session.ask_shuffle,
            key.W: aids.toggle_wand,
            key.O: self.outlook.toggle,
            key.B: self.outlook.rewind,
            key.L: self.outlook.toggle_why,
            key.T: partial(self._light_twins, self.cursor),
            key.R: self.ask_restart,
            key.P: self.pause,
            Chord(key.C, command=True): partial(copy_code, self, self.game),
        }
        keys |= dict.fromkeys((key.Z, key.U, Chord(key.Z, command=True)), session.undo)
        redo_keys = key.Y, Chord(key.Y, True), Chord(key.Z, False, True), Chord(key.Z, True, True)
        keys |= dict.fromkeys(redo_keys, session.redo)
        keys |= {symbol: partial(self._move_cursor, *way) for symbol, way in ARROWS.items()}
        if not has_focus:
            keys |= dict.fromkeys(CONFIRM_KEYS, self._pick_at_cursor)
        return keys

    def escape(self) -> None:
        self.pause()

    def pause(self) -> None:
        if not self.game.is_over:
            self._keep()
            self.window.say("")
            self.dialog = pause_dialog(
                self,
                self.game,
                self.kept,
                self._if_allowed(self.ask_restart),
                self._ask_new_board(),
            )

    def ask_restart(self) -> None:
        question = tr("Play this board again from the start?")
        if self._restart is Restart.UNRANKED:
            question = tr("Only the first attempt ranks. Play this board again all the same?")
        if not (self.game.is_over or self._restart is Restart.NEVER):
            self._confirm(tr("Restart"), question, self.restart)

    def _if_allowed(self, restart: Callback) -> Callback | None:
        return None if self._restart is Restart.NEVER else restart

    @property
    def _restart(self) -> Restart:
        return self.game.setup.mode.policy.restart

    def restart(self) -> None:
        asked = self._started.pace
        pace = (asked or self.settings.pace) if self.kept else self.game.terms.pace
        game = restarted_at(self.game, pace)
        self.app.play(Started(game, self._started.line, is_restart=True, pace=asked), self.kept)

    def _offers(self) -> list[offers.Offer]:
        if self.game.status is Status.WON:
            return []
        return offers.offers_for(self, self.game, self._carry_on, self._play_again_at)

    def _carry_on(self) -> None:
        if self.kept:
            self.app.profile.turn_clock_off(self.game)
        else:
            self.game.act(TurnClockOff())
        self.app.play(Started(self.game, pace=self._started.pace), self.kept, with_intro=False)

    def _play_again_at(self, pace: Pace) -> None:
        self.window.change_settings(pace=pace)
        self._started = self._started._replace(pace=None)
        new_run = self._new_board() if self._restart is Restart.NEVER else None
        (new_run or self.restart)()

    def _new_board(self) -> Callback | None:
        request = another_like(self.game, self.app.seed()) if self.kept else None
        return partial(self.app.start, request) if request else None

    def _ask_new_board(self) -> Callback | None:
        deal = self._new_board()
        captions = self.game.setup.mode.captions
        title, question = tr(captions.another), tr(captions.another_question)
        return partial(self._confirm, title, question, deal) if deal else None

    def _confirm(self, title: str, question: str, action: Callback) -> None:
        game = self.game
        if game.can_undo or game.can_redo or game.score or self._restart is Restart.UNRANKED:
            dialogs.ask(self, title, question, [(title, action), (tr("Cancel"), lambda: None)])
        else:
            action()

    def _pick(self, cell: Cell | None) -> None:
        """The background, or an empty cell, lets go of the picked tile."""
        if self.scene.is_ghost:  # What is on show is an example, and not the board as it lies.
            self.outlook.hide_why()
        elif cell and self.game.board[cell] != EMPTY:
            self.session.pick(cell)
        else:
            self.scene.marks.end_spotlight()
            if self.session.selected:
                self.session.select(None)
        self._depict()

    def _pick_at_cursor(self) -> None:
        self._move_cursor(0, 0)
        self._pick(self.cursor)

    def _move_cursor(self, dx: int, dy: int) -> None:
        board = self.game.board
        row, column = self.cursor[0] + dy, self.cursor[1] + dx
        self.cursor = min(max(row, 1), board.rows), min(max(column, 1), board.columns)
        self.scene.marks.frame("cursor", [self.cursor])
        self.window.input.focus(None)

    def _light_twins(self, cell: Cell | None) -> None:
        board = self.game.board
        unseen = board.face_down - {self.session.selected}
        # A word lights up its copies. To light up its partner would give the answer away.
        sides = board.sides
        tiles = {c: (kind, sides.get(c)) for c, kind in board.tiles.items() if c not in unseen}
        marks = self.scene.marks
        twins = tuple(twin for twin in tiles if cell and tiles[twin] == tiles.get(cell))
        marks.frame("twins", () if twins == marks.frames.get("twins") else twins)
        if marks.frames["twins"]:
            marks.spotlight()

    # Consequences

    def _depict(self) -> None:
        for event in self.session.take_events():
            if event != Selected(None):
                self.outlook.hide_why()
            self.scene.depict(event)
            self.window.sound.depict(event)
            self._commentary.depict(event)
            self._cheer(event)
        count, clock_ms = self._saved or (0, 0)
        if count != len(self.game.actions) or self.game.clock_ms - clock_ms > _CLOCK_SAVE_MS:
            self._keep()

    def _cheer(self, event: Event) -> None:
        """What only the player's own game makes a fuss about."""
        game, play = self.game, self.window.sound.play
        if isinstance(event, Matched):
            if event.step > self._step:
                play("fever", 1 + (event.step - 1) / 8)
            self._step = event.step
            if event.kind <= game.terms.caged_kinds:
                play("free")
            if game.status is Status.WON:
                self.scene.celebrate()
            elif game.goal and game.terms.combo_goal and not game.is_over:
                is_due = game.pairs_removed == _PAIRS_WITHOUT_COMBO and game.best_combo < 3
                if is_due:
                    self.dialog = offers.combo_dialog(self, game.goal.sentence, self._offers())
        elif isinstance(event, Shuffled) and event.forced and game.terms.lives:
            play("life")

    def _keep(self) -> None:
        state = len(self.game.actions), self.game.clock_ms
        if self.kept and state != self._saved:
            self.record = self.app.profile.keep(self.game)
        self._saved = state

    def _wind_up(self, seconds: float) -> None:
        self._keep()
        self._over_for += seconds
        self.scene.marks.frame("cursor", ())
        if self.result is None and self._over_for >= _RESULT_DELAY:
            retry = self._if_allowed(self.restart)
            self.result = Result(
                self, self.session, self.record, retry, self._new_board(), self._offers()
            )
            self.dialog = self.result.dialog
        if self.result:
            self.result.advance(seconds)
