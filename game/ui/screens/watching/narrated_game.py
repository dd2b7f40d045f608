"""One game of the demo: a solver plays, and stops wherever there is something to tell."""

from dataclasses import replace
from functools import partial
from itertools import chain

from game.ai import Solver, Verdict
from game.ai.coach.explanation import Explanation
from game.ai.coach.traps import Trap
from game.engine import Board, Cell, Move
from game.engine.cells import Line
from game.i18n import Counted, Phrase
from game.modes.demo import DemoResult
from game.modes.demo.analysis import GameAnalysis, first_line, in_order, since_last_shuffle
from game.modes.demo.rounds import DemoRound
from game.play import events
from game.play.actions import Match
from game.play.auto_player import LineFollower
from game.play.game import Status
from game.play.jobs import Job, Jobs
from game.play.picks import interpret_pick
from game.ui.board.autoplay import Autoplay
from game.ui.board.loss_display import show_for_real
from game.ui.board.slides import Script, Slide, Slideshow, Topic
from game.ui.screens.watching import stories
from game.ui.screens.watching.pace import PlaybackSpeed
from game.ui.sound import Sound

_FASTEST_TO_FOLLOW = 4.0
_HURRY_TO_A_TRAP = 1.3
_HURRY = 2.4
_SECONDS_TO_CELEBRATE = 2.2
_SECONDS_TO_PICK = 20.0


class NarratedGame:
    """A `story` holds up play until it is told. A `reply` answers the viewer, while paused.

    A game that `stays` is not left after its end: it pauses at the move that lost.
    """

    def __init__(
        self, dealt: DemoRound, autoplay: Autoplay, pace: PlaybackSpeed, sound: Sound, stays: bool
    ) -> None:
        self.autoplay, self.game, self.scene = autoplay, autoplay.game, autoplay.scene
        self.is_picked = dealt.is_picked
        self.analysis = GameAnalysis(self.game, dealt.trap, dealt.measured_line is None)
        self.story: Slideshow | None = None
        self.reply: Slideshow | None = None
        self.result: DemoResult | None = None
        self.has_one_solver = True
        self.steps_due = 0
        self.is_told = False
        """Whatever there is to say about the present position has been said."""
        self._pace, self._sound, self._stays = pace, sound, stays
        self._measured_line = dealt.measured_line
        self._snapshot = self.game.snapshot
        self._analysis_job: Job[None] | None = None
        self._reply_job: Job[Explanation] | None = None
        self._selected: Cell | None = None
        self._marked: Line | None = None
        self._warned_of: Board | None = None
        self._waiting_tiles: set[Cell] = set()
        line = dealt.trap.opening + dealt.trap.winning_line if dealt.trap else dealt.measured_line
        if line is not None:
            autoplay.hand_to(LineFollower(self.game.board, line))

    # How things stand

    @property
    def slide(self) -> Slide | None:
        show = self.reply or self.story
        return show.slide if show else None

    @property
    def is_measured(self) -> bool:
        return self._measured_line is not None

    @property
    def is_asking(self) -> bool:
        return bool(self.story and self.story.slide.choices)

    @property
    def is_running(self) -> bool:
        return not self._pace.paused or self.steps_due > 0

    @property
    def is_finished(self) -> bool:
        return self._is_at_end and self.is_told and not (self.story or self._stays)

    @property
    def moves_to_trap(self) -> int | None:
        """To the one that the board was picked for. None once that has been shown."""
        if (planned := self.analysis.planned) is None:
            return None
        moves = len(planned.opening) - self.game.pairs_removed
        return moves if moves > 0 or (moves == 0 and not self.is_told) else None

    @property
    def is_hurrying(self) -> bool:
        """There is little to see in following a line that is known, or in playing on when lost."""
        answer = self.autoplay.player.answer
        is_plain = (
            isinstance(self.autoplay.player.solver, LineFollower)
            or (answer and answer.verdict is Verdict.SOLVED)
            or self.analysis.verdicts.whole.verdict is Verdict.IMPOSSIBLE
        )
        return bool(is_plain) and not self._pace.paused

    @property
    def can_step_back(self) -> bool:
        return self.game.can_undo and not self.game.is_over

    @property
    def jobs(self) -> Jobs:
        yield self._reply_job
        if self._is_defeated and not self.is_told:
            self._analysis_job = self._analysis_job or Job(self.analysis.explaining_defeat())
        elif not (self._is_at_measured_end or (self._is_defeated and self.story)):
            yield from self.autoplay.player.jobs
            player = self.autoplay.player
            is_due = self._snapshot is self.game.snapshot and not self._analysis_job
            if is_due and player.decision and player.present_answer:
                self._analysis_job = Job(self.analysis.judging_position(player.present_answer))
        if self.analysis.holds_up_play or self._is_defeated or not self.is_hurrying:
            yield self._analysis_job

    @property
    def _is_at_end(self) -> bool:
        return self.game.is_over or self._is_at_measured_end

    @property
    def _is_at_measured_end(self) -> bool:
        line = self._measured_line
        return line is not None and self.game.pairs_removed == len(line)

    @property
    def _is_defeated(self) -> bool:
        return self.game.at_dead_end or (self._is_at_measured_end and not self.game.is_over)

    @property
    def _is_analysed(self) -> bool:
        if self.game.status is Status.WON:
            return True
        if not (self.analysis.holds_up_play or self._is_defeated):
            return True
        return self._analysis_job is not None and not self._analysis_job.is_running

    # Time

    def advance(self, seconds: float) -> None:
        if self.reply and self.is_running:
            self._close_reply()
        if self._stays and self._is_at_end and self.is_running and not self.story:
            self.is_told = False  # There is no next game, so Play tells the ending again.
        if self.reply:
            self.reply.advance(seconds)
        elif self.story:
            self._tell(0 if self._pace.paused else self._pace.scaled(seconds))
        elif self.is_running and not self.is_told and self._is_analysed:
            self._start_story()
        may_play = self.is_running and self.is_told and not (self.story or self._is_at_measured_end)
        for event in self.autoplay.advance(self._playing_time(seconds) if may_play else 0):
            self._sound.depict(event)
            self.steps_due -= isinstance(event, events.Matched) and self.steps_due > 0
        self._follow_game()
        self._mark_plan()
        if self.is_told and self._is_at_end and not self.result:
            self.result = self._result()

    def _playing_time(self, seconds: float) -> float:
        pace = self._pace
        if pace.paused:  # Steps that have piled up are taken faster.
            return pace.scaled(seconds * self.steps_due)
        if not self.is_hurrying or self.scene.effects.still:
            return pace.scaled(seconds)
        hurry = _HURRY_TO_A_TRAP if self.moves_to_trap else _HURRY
        return pace.scaled(seconds * max(min(hurry, _FASTEST_TO_FOLLOW / pace.speed), 1))

    def _follow_game(self) -> None:
        if self._snapshot is not self.game.snapshot:
            self._snapshot, self.is_told = self.game.snapshot, False
            self._analysis_job = self._selected = self._marked = None
            self.analysis.move_on()

    def _mark_plan(self) -> None:
        if self.slide:
            self._marked = None
            return
        answer = self.autoplay.player.present_answer
        line = answer.line[:3] if answer and not (self.is_hurrying or self._selected) else ()
        if line != self._marked and (line or self._marked):
            stories.mark_line(self.scene, self.game.board, line)
        self._marked = line

    # Stories

    def _start_story(self) -> None:
        self.is_told = True
        is_wanted = self._pace.speed <= _FASTEST_TO_FOLLOW or (self._stays and self._is_at_end)
        if is_wanted and (script := self._script_here()):
            self.autoplay.session.select(None)
            self.autoplay.advance(0)
            self.story, self.steps_due = Slideshow(script, self._sound.play), 0

    def _script_here(self) -> Script | None:
        board, analysis = self.game.board, self.analysis
        if self.game.status is Status.WON:
            return self._celebrating()
        if analysis.defeat:
            return chain(stories.stopping_at(self.scene, board), self._blaming(analysis.defeat))
        verdicts = analysis.verdicts
        if self.is_measured or not verdicts.moves:
            return None
        chosen, trap, waiting = verdicts.moves[0], analysis.traps.get(board), self._waiting_tiles
        if trap and trap.move == chosen:
            self._warned_of = board
            return stories.warning_of(self.scene, trap)
        if verdicts.verdict_of(chosen) is not Verdict.SOLVED:
            return None
        if trap:
            self._waiting_tiles = set(trap.move) if trap.loss.jam else set()
            return stories.asking(self.scene, trap, verdicts)
        if waiting.intersection(chosen) and all(board[cell] for cell in waiting):
            return stories.meeting_its_partner(self.scene, board, chosen)
        return None

    def _blaming(self, defeat: Trap | Explanation) -> Script:
        if isinstance(defeat, Trap):
            if defeat.board != self._warned_of:
                yield from stories.going_back_to(self.scene, defeat, self._moves_before(defeat))
        elif defeat.verdict is Verdict.IMPOSSIBLE:
            yield from stories.lost_from_the_start(self.scene, defeat)
        elif self.game.at_dead_end:
            yield from stories.with_no_move_blamed()

    def _moves_before(self, defeat: Trap) -> int:
        return since_last_shuffle(self.game)[0].pairs + len(defeat.opening)

    def _celebrating(self) -> Script:
        self.scene.celebrate()
        if shuffles := self.game.shuffle_count:
            sentence: Phrase = Counted(
                "It took {count} shuffle.", "It took {count} shuffles.", shuffles
            )
        elif self.analysis.traps:
            sentence = Phrase("Past the trap, and not one shuffle was needed.")
        else:
            sentence = Phrase("Not one shuffle was needed.")
        yield Slide(Topic.WON, sentence, _SECONDS_TO_CELEBRATE, "win")

    def _tell(self, seconds: float) -> None:
        assert self.story
        self.story.advance(seconds)
        if not self.story.is_done:
            return
        story, self.story, self._selected = self.story, None, None
        if self._stays and self._is_at_measured_end:
            self._stay_at_the_loss()
            self.reply, self._pace.paused = story, True
        else:
            show_for_real(self.scene, self.game.board)

    def _stay_at_the_loss(self) -> None:
        """Take the game back to the board that the story has ended on."""
        defeat, game = self.analysis.defeat, self.game
        if isinstance(defeat, Trap) or (defeat and defeat.verdict is Verdict.IMPOSSIBLE):
            while game.board != defeat.board and game.can_undo:
                self.autoplay.session.undo()
            self.autoplay.session.take_events()
            self._follow_game()
            if isinstance(defeat, Trap):
                self.analysis.learn(defeat)

    def _result(self) -> DemoResult:
        game, line = self.game, first_line(self.game)
        traps = [
            (len(trap.opening), trap.move)
            for trap in self.analysis.traps.values()
            if line[: len(trap.opening)] == trap.opening
        ]
        won, moves = game.status is Status.WON, game.pairs_removed
        return DemoResult(won, moves, game.shuffle_count, game.setup.board, line, (*sorted(traps),))

    # The viewer

    def step(self) -> None:
        """One pair, or within a story one sentence."""
        self._pace.paused = True
        if self.story:
            self.story.skip()
        elif not (self._is_at_end and self.is_told):
            self.steps_due += 1

    def step_back(self) -> None:
        self._pace.paused, self.steps_due = True, 0
        if self.can_step_back:
            self.interrupt()
            self.autoplay.session.undo()

    def interrupt(self) -> None:
        """Drop whatever is being told, and show the game as it stands."""
        self.story = None
        self._close_reply()

    def hand_to(self, solver: Solver) -> None:
        self.interrupt()
        self.autoplay.hand_to(solver)
        self.has_one_solver &= not self.game.pairs_removed
        self.analysis.planned = self._analysis_job = None
        self.is_told &= self.game.is_over

    def wait_for_an_answer(self) -> None:
        """Somebody is moving the pointer, so the question's countdown starts again."""
        if self.story and self.is_asking:
            self.story.seconds_left = max(self.story.seconds_left, stories.SECONDS_TO_ANSWER)

    def pick(self, cell: Cell) -> None:
        """Pick a tile, to answer the question or to ask about a pair."""
        if self.game.is_over or (self.story and not self.is_asking):
            return
        if self.story:
            self.story.seconds_left = _SECONDS_TO_PICK
        else:
            was_ghost, selected = self.scene.is_ghost, self._selected
            self._pause()
            if was_ghost:  # The click was not aimed at the board that is back now.
                return
            self._selected = selected
        outcome, self._selected = interpret_pick(self.game.board, self._selected, cell)
        self.scene.depict(events.Selected(self._selected))
        if isinstance(outcome, Match):
            self.ask(in_order((outcome.a, outcome.b)))
        elif outcome:
            self.scene.depict(outcome)
            self._sound.depict(outcome)

    def ask(self, move: Move) -> None:
        """Have a legal move judged."""
        if self.story:
            then = partial(self._reveal, move)
        else:
            self._pause()
            then = partial(self._reply_with, move)
            self.reply = Slideshow(stories.thinking_about(self.scene, self.game.board, move))
        self._reply_job = Job(self.analysis.judging_move(move), then)

    def _pause(self) -> None:
        self._pace.paused, self.steps_due = True, 0
        self.autoplay.session.select(None)
        self.autoplay.advance(0)
        self._close_reply()

    def _close_reply(self) -> None:
        self.reply = self._reply_job = self._selected = self._marked = None
        show_for_real(self.scene, self.game.board)

    def _reply_with(self, move: Move, after: Explanation) -> None:
        script = stories.replying(self.scene, self.analysis.verdicts.whole, move, after)
        self.reply = Slideshow(script, self._sound.play)

    def _reveal(self, move: Move, after: Explanation) -> None:
        if not self.is_asking:
            return
        trap, safe = self.analysis.traps[self.game.board], self.analysis.verdicts.moves[0]
        if after.verdict is Verdict.IMPOSSIBLE:
            trap = replace(trap, move=move, loss=after)
        script = stories.revealing(self.scene, trap, safe, after.verdict)
        self.story, self._pace.paused = Slideshow(script, self._sound.play), False
