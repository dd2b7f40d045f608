"""A game as a player meets it: picking tiles, asking for aids, and the thinking behind them.

Requests take effect at once where they can. Those that need thought, a hint or a shuffle, become
jobs, which are always for the board as it stands.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.ai import Verdict
from game.ai.coach.advisor import Advisor
from game.ai.coach.hints import Hint
from game.engine import Cell, Deal, InputError, Move
from game.engine.cells import Line
from game.engine.dealing.shuffler import shuffling
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work
from game.play import actions, events
from game.play.events import Event
from game.play.game import ActionError, Game
from game.play.history import Snapshot
from game.play.jobs import Job, Jobs, is_running
from game.play.mode import Restart
from game.play.picks import interpret_pick

SECONDS_TO_LOOK = 8
"""The longest that the clock waits where a board is not meant to be known beforehand."""
_LONGEST_WAIT_FOR_PROOF = 1.5
_DOUBLE_PRESS_MS = 700


class Session:
    """An `advised` session studies each position in the background, for hints and the outlook."""

    def __init__(
        self, game: Game, rng: StableRandom, line: Line = (), advised: bool = True
    ) -> None:
        self.game = game
        self.advisor = Advisor(game.win_condition)
        self.selected: Cell | None = None
        self.wand_armed = False
        self.hint: Hint | None = None
        self.idle_hint_after: float | None = None
        self.clock_waits = False
        """Set for a game that is taken up again, until the player's first pick or action."""
        self._waited = 0.0
        self._rng = rng
        self._advised = advised
        self._events: list[Event] = []
        self.idle_seconds = 0.0
        self._hint_waited: float | None = None
        self._hints_shown: list[Move] = []
        self._shuffle_wanted = False
        self._requested_job: Job[Any] | None = None
        self._analysis_job: Job[None] | None = None
        if line and advised:
            self.advisor.learn(game.board, line)
        self._board_changed()
        if game.is_hinted:
            # The hint that was on show when the game was saved.
            self._hint_waited = 0.0

    @property
    def outlook(self) -> Verdict:
        return self.advisor.outlook(self.game.board)

    @property
    def is_shuffling(self) -> bool:
        return not self.game.is_over and (self._shuffle_wanted or self.game.needs_reshuffle)

    def take_events(self) -> list[Event]:
        taken, self._events = self._events, []
        return taken

    # Requests

    def pick(self, cell: Cell, by_ai: bool = False) -> None:
        if self.game.is_over:
            return
        outcome, selected = interpret_pick(self.game.board, self.selected, cell)
        match outcome:
            case actions.Match(a, b):
                # A pair that has a path needs no wand, so none is spent on it.
                self._act(actions.Match(a, b, by_ai))
            case events.Blocked(a, b) if self.wand_armed:
                self.wand_armed = False
                self._act(actions.UseWand(a, b))
            case events.Blocked() | events.WrongPartner():
                self.select(selected)
                self.game.misses += 1
                if isinstance(outcome, events.WrongPartner):
                    self.game.mixed_up.add(self.game.board.word_at(outcome.first))
                self._events.append(outcome)
            case events.Refused():
                self._events.append(outcome)
            case events.Selected():
                self.select(selected)

    def select(self, cell: Cell | None) -> None:
        self.clock_waits = False
        if cell != self.selected:
            self.selected = cell
            self._events.append(events.Selected(cell))

    def ask_hint(self) -> None:
        if self._hint_waited is None and self._allows(self.game.check_hint):
            self._hint_waited = 0.0
            self._offer_hint(idle=False)

    def ask_shuffle(self) -> None:
        at_ms, last = self.game.actions[-1] if self.game.actions else (0, None)
        if isinstance(last, actions.Shuffle) and self.game.clock_ms - at_ms < _DOUBLE_PRESS_MS:
            return
        if not self.is_shuffling and self._allows(self.game.check_shuffle):
            self._shuffle_wanted = True
            self._requested_job = self._shuffle_job()

    def toggle_wand(self) -> None:
        self.wand_armed = not self.wand_armed and self._allows(self.game.check_wand)
        self._events.append(events.CountersChanged())

    def undo(self) -> None:
        """While a shuffle that was asked for is still being made, this calls it off."""
        if self._shuffle_wanted and not self.game.at_dead_end:
            self._shuffle_wanted, self._requested_job = False, None
        else:
            self._shuffle_wanted = False
            self._act(actions.Undo())

    def redo(self) -> None:
        self._act(actions.Redo())

    def concede(self) -> None:
        self._act(actions.Concede())

    def note_outlook_seen(self) -> None:
        if not self.game.used_outlook and not self.game.is_over:
            self._act(actions.TakeOutlook())

    def rewind(self) -> None:
        """Go back to the last position known to be winnable."""
        if self.outlook is Verdict.IMPOSSIBLE and not self.is_shuffling:
            self.note_outlook_seen()
            self._requested_job = Job(self._last_winnable(), self._return_to)

    # Time

    def tick(self, seconds: float) -> None:
        if self.clock_waits and self.game.setup.mode.policy.restart is Restart.UNRANKED:
            self._waited += seconds
            self.clock_waits = self._waited < SECONDS_TO_LOOK
        elif not self.clock_waits:
            self.idle_seconds += seconds
            self.game.tick(0 if self.is_shuffling else seconds)
            if self.advisor.condition != self.game.win_condition:
                self._study()
        if self._hint_waited is not None:
            self._hint_waited += seconds
            self._offer_hint(idle=False)
        elif (
            self.hint is None and self.idle_hint_after and self.idle_seconds >= self.idle_hint_after
        ):
            self._offer_hint(idle=True)

    @property
    def jobs(self) -> Jobs:
        return () if self.game.is_over else (self._requested_job, self._analysis_job)

    # Behind the requests

    def _allows(self, check: Callable[[], None]) -> bool:
        try:
            check()
        except ActionError as error:
            self._events.append(events.Declined(error))
            return False
        return not self.game.is_over

    def _act(self, action: actions.Action) -> bool:
        before = self.game.snapshot
        # The shuffle at a dead end is not the player's doing.
        self.clock_waits &= self.game.needs_reshuffle
        try:
            self._events.append(self.game.act(action))
        except InputError as error:
            self._events.append(events.Declined(error))
            return False
        if self.game.snapshot is not before:
            self._board_changed()
        return True

    def _board_changed(self) -> None:
        self.selected = self.hint = self._hint_waited = None
        self.wand_armed &= self.game.wands_left != 0
        self._hints_shown = []
        self.idle_seconds = 0.0
        self._requested_job = self._shuffle_job() if self.is_shuffling else None
        self._study()

    def _study(self) -> None:
        self.advisor.change_condition(self.game.win_condition)
        self._analysis_job = Job(self.advisor.study(self.game.board)) if self._advised else None

    def _offer_hint(self, idle: bool) -> None:
        is_studying = is_running(self._analysis_job)
        if self.is_shuffling or self.game.is_over or (idle and is_studying):
            return
        hints = self._fair_hints(idle)
        unseen = [hint for hint in hints if hint.move not in self._hints_shown]
        patient = is_studying and (self._hint_waited or 0) < _LONGEST_WAIT_FOR_PROOF
        if not hints or (patient and not (unseen and unseen[0].safe and not unseen[0].reveals)):
            return
        self._hint_waited = None
        # Only the first hint for a position is an action; the rest come with it.
        if self.game.is_hinted or self._act(actions.TakeHint(idle)):
            if self.selected:
                # Or a click on a hinted tile could pair it with the picked one instead.
                self.select(None)
            self.hint = (unseen or hints)[0]
            self._hints_shown = [*(self._hints_shown if unseen else ()), self.hint.move]
            self._events.append(events.Hinted(self.hint, idle))

    def _fair_hints(self, idle: bool) -> list[Hint]:
        """A face-down tile is given away only as a last resort, and one pair for one paid hint."""
        hints = self.advisor.hints(self.game.board)
        in_view = [hint for hint in hints if not hint.reveals]
        if in_view or idle or self.game.has_free_hint:
            return in_view
        return [self.hint] if self.hint else hints[:1]

    def _shuffle_job(self) -> Job[Deal]:
        return Job(shuffling(self.game.board, self._rng), self._shuffled, self._cannot_shuffle)

    def _shuffled(self, shuffled: Deal) -> None:
        self._shuffle_wanted = False
        if self._advised:
            self.advisor.learn(shuffled.board, shuffled.line)
        self._act(actions.Shuffle(shuffled.board, shuffled.concessions))

    def _cannot_shuffle(self, cause: InputError) -> None:
        self._shuffle_wanted = False
        self._events.append(events.Declined(cause))
        if self.game.at_dead_end:
            self._act(actions.Concede())

    def _return_to(self, target: Snapshot | None) -> None:
        if target is None:
            cause = ActionError("No earlier position is known to be winnable.")
            self._events.append(events.Declined(cause))
        elif self._allows(partial(self.game.check_return_to, target)):
            # One jump, however far: the boards on the way are neither shown nor studied.
            with suppress(ActionError):  # The game may reach its greatest length on the way.
                while self.game.snapshot is not target:
                    self.game.act(actions.Undo())
            self._events.append(events.BoardRestored(self.game.board))
            self._board_changed()

    def _last_winnable(self) -> Work[Snapshot | None]:
        for snapshot in self.game.history[-2::-1]:
            # A position passed in a hurry, or before the game was saved, was never studied.
            if (yield from self.advisor.decide(snapshot.board)) is Verdict.SOLVED:
                return snapshot
        return None
