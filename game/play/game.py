"""The game in progress. Its state is always the set-up plus the actions taken.

What undo restores is kept in the history. What it must not restore, or it could be farmed, is
kept beside it: the clock, the aids used and the points spent on them.
"""

import math
from collections import Counter
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise

from game.ai.coach.goal_search import WinCondition
from game.ai.coach.review import Step
from game.engine import Board, Cell, InputError
from game.play import actions, mode_rules
from game.play.actions import (
    Action,
    Concede,
    Match,
    Redo,
    Shuffle,
    TakeHint,
    TakeOutlook,
    Timed,
    TurnClockOff,
    Undo,
    UseWand,
)
from game.play.combos import SCORINGS, Combo, Meter
from game.play.events import BoardRestored, CountersChanged, Event, Matched, Shuffled
from game.play.goals import Goal, goal_of, win_condition
from game.play.history import History, Snapshot
from game.play.setup import Setup
from game.play.special_changes import changes


class ActionError(InputError):
    """The game's terms do not allow this action now."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    OUT_OF_TIME = "out-of-time"
    STUCK = "stuck"
    GOAL_MISSED = "goal-missed"
    BLOWN_UP = "blown-up"


class Game:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.terms = setup.terms
        """Those in force. They differ from the set-up's once the clock has been turned off."""
        self.clock_off_at_ms: int | None = None
        self.actions: list[Timed] = []
        self.hints_used = 0
        self._spent_on_hints = 0
        self.idle_hints = 0
        self.shuffles_used = 0
        self.shuffle_count = 0  # Forced ones too.
        self.used_outlook = False
        self.ai_moved = False
        self.best_combo = 0
        self.misses = 0  # Pairs that were refused. They change nothing, so they are not actions.
        self.mixed_up: set[str] = set()  # Words that were given a wrong partner, as in `cells`.
        self._history = History(setup.board)
        self._allowance = actions.allowance(setup.board)
        self._clock_ms = 0.0
        self._total_pairs = setup.board.pairs_left
        self._most_pairs = 0
        self._scoring = SCORINGS[self.terms.scoring]
        self._combo = Combo()
        self._hinted: dict[Board, bool] = {}  # Whether the hint was paid for.
        self._conceded = False
        self.goal = self._goal_now()

    def restarted(self) -> "Game":
        """The same board afresh."""
        return Game(replace(self.setup, earlier_aids=self.aids_remembered))

    def continues(self, earlier: "Game") -> bool:
        """Whether this is the same attempt as `earlier`, played as far or further."""
        return self is earlier or (
            self.setup == earlier.setup
            and self.clock_ms >= earlier.clock_ms
            and self.actions[: len(earlier.actions)] == earlier.actions
        )

    # How things stand

    @property
    def snapshot(self) -> Snapshot:
        return self._history.snapshots[self._history.now]

    @property
    def history(self) -> list[Snapshot]:
        """The snapshots that led here, without what was undone."""
        return self._history.snapshots[: self._history.now + 1]

    @property
    def board(self) -> Board:
        return self.snapshot.board

    @property
    def pairs_removed(self) -> int:
        return self.snapshot.pairs

    @property
    def pairs_left(self) -> int:
        return self._total_pairs - self.snapshot.pairs

    @property
    def at_dead_end(self) -> bool:
        return self.pairs_left > 0 and not self.snapshot.has_move

    @property
    def needs_reshuffle(self) -> bool:
        return self._reshuffles_at_dead_end and self.at_dead_end and not self.board.is_lost

    @property
    def _reshuffles_at_dead_end(self) -> bool:
        return self.terms.reshuffles and (self.terms.lives or math.inf) > self.dead_ends + 1

    @property
    def status(self) -> Status:
        if self.goal.is_met if self.goal else not self.pairs_left:
            return Status.WON
        if not self.pairs_left or self._combo_is_out_of_reach:
            return Status.GOAL_MISSED
        # Where a dead end waits for an undo, so does a bomb.
        if self.board.is_lost and (self._conceded or not self.terms.waits_when_stuck):
            return Status.BLOWN_UP
        goes_on = self._reshuffles_at_dead_end or self.terms.waits_when_stuck
        if self._conceded or (not goes_on and self.at_dead_end):
            return Status.STUCK
        return Status.OUT_OF_TIME if self.ms_left == 0 else Status.PLAYING

    @property
    def _combo_is_out_of_reach(self) -> bool:
        short_by = self.terms.combo_goal - (self._total_pairs - self._most_pairs)
        return short_by > 0 and self.meter.length < short_by

    @property
    def win_condition(self) -> WinCondition:
        return self._win_condition(self._most_pairs - self.meter.length)

    def _win_condition(self, combo_start: int) -> WinCondition:
        return win_condition(self.terms, self._total_pairs - combo_start)

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def is_finished(self) -> bool:
        """Over, and not a board of a run that goes on."""
        return self.is_over and (
            self.setup.mode.policy.win_ends_game or self.status is not Status.WON
        )

    @property
    def dead_ends(self) -> int:
        """Those that brought a shuffle. Undo gives none back."""
        return self.shuffle_count - self.shuffles_used

    @property
    def lives_left(self) -> int | None:
        if self.terms.lives is None:
            return None
        return 0 if self.status is Status.STUCK else self.terms.lives - self.dead_ends

    @property
    def clock_ms(self) -> int:
        return int(self._clock_ms)

    @property
    def limit_ms(self) -> int | None:
        """The time to start with, at this game's pace."""
        return self.terms.limit_ms and self.terms.limit_ms * self.terms.pace.stretch

    @property
    def is_clock_off(self) -> bool:
        return self.clock_off_at_ms is not None

    @property
    def can_turn_clock_off(self) -> bool:
        """A race and a run cannot do without their clock."""
        terms = self.terms
        return (
            bool(terms.limit_ms or terms.combo_goal)
            and self.status in (Status.PLAYING, Status.OUT_OF_TIME, Status.GOAL_MISSED)
            and self.pairs_left > 0
            and self.setup.mode.policy.win_ends_game
            and not self.setup.rival
        )

    @property
    def ms_left(self) -> int | None:
        deadline = self._deadline(self.snapshot)
        return None if deadline is None else deadline - self.clock_ms

    @property
    def is_against_the_clock(self) -> bool:
        """A race has a limit too, but the rival is what there is to beat."""
        return self.terms.limit_ms is not None and not self.setup.rival

    @property
    def time_bonus(self) -> int:
        # In a run, time left is carried over instead.
        counts = self.status is Status.WON and self.setup.mode.policy.win_ends_game
        seconds = (self.ms_left or 0) // 1000 if counts else 0
        return seconds * mode_rules.POINTS_PER_SECOND_LEFT

    @property
    def score(self) -> int:
        terms = self.terms
        spent = self._spent_on_hints + self.shuffles_used * terms.shuffle_cost
        return terms.banked_points + max(self.snapshot.points - spent, 0) + self.time_bonus

    @property
    def run_so_far(self) -> mode_rules.Totals:
        """This board, and any before it in a run."""
        terms = self.terms
        return mode_rules.Totals(
            points=self.score,
            ms=terms.banked_ms + self.clock_ms,
            pairs=terms.banked_pairs + self.pairs_removed,
            aids=terms.banked_aids + self.aids_used,
        )

    @property
    def meter(self) -> Meter:
        return self._scoring.meter(self._combo, self.clock_ms // self.terms.pace.stretch)

    @property
    def hints_left(self) -> int | None:
        return None if self.terms.hints is None else self.terms.hints - self.hints_used

    @property
    def shuffles_left(self) -> int | None:
        return None if self.terms.shuffles is None else self.terms.shuffles - self.shuffles_used

    @property
    def wands_left(self) -> int | None:
        if self.terms.wands is None:
            return None
        return self.terms.wands + self._wands_earned(self.snapshot) - self.snapshot.wands_used

    @property
    def aids_used(self) -> int:
        return self._aids_seen + self.shuffles_used + self.snapshot.wands_used

    @property
    def aids_remembered(self) -> int:
        """Until a board is won, what the player was told about it still counts after a restart."""
        return 0 if self.status is Status.WON else self._aids_seen

    @property
    def _aids_seen(self) -> int:
        return self.setup.earlier_aids + self.hints_used + self.idle_hints + self.used_outlook

    @property
    def is_hinted(self) -> bool:
        """Whether this position has had its hint. Any further hint for it is free."""
        return self.had_hint(self.board)

    def had_hint(self, board: Board) -> bool:
        return board in self._hinted

    @property
    def has_free_hint(self) -> bool:
        """Whether this position's hint came by itself, so that nothing was paid for it."""
        return not self._hinted.get(self.board, True)

    @property
    def can_hint(self) -> bool:
        return self.is_hinted or self.hints_left != 0

    @property
    def hint_price(self) -> int:
        """A player who has too few points pays what they have."""
        return min(self.terms.hint_cost, self.score)

    @property
    def can_undo(self) -> bool:
        return self._history.undo_target is not None

    @property
    def can_redo(self) -> bool:
        return self._history.redo_target is not None

    @property
    def steps(self) -> list[Step]:
        """The history, as a review wants it."""
        steps = []
        for before, after in pairwise(self.history):
            action = after.cause.action if after.cause else None
            wand = (action.a, action.b) if isinstance(action, UseWand) else None
            move, condition = after.move or wand, self._win_condition(after.combo_start)
            steps.append(Step(before.board, move, after.board, wand is not None, condition))
        return steps

    def move_number(self, step_index: int) -> int:
        """Which pair a step removed, counted from 1."""
        return self._history.snapshots[step_index + 1].pairs

    # What can be done

    def tick(self, seconds: float) -> None:
        self.run_clock_to(self._clock_ms + seconds * 1000)

    def run_clock_to(self, ms: float) -> None:
        """The clock never runs backwards, past the limit, or once the game is over."""
        if ms > self._clock_ms and not self.is_over:
            self._clock_ms = min(ms, self._deadline(self.snapshot) or ms)

    def act(self, action: Action) -> Event:
        """Take an action, at once and whole. One that is refused changes nothing."""
        if self.is_over and not isinstance(action, TurnClockOff):
            raise ActionError("The game is over.")
        timed = Timed(self.clock_ms, action)
        event = self._apply(timed)
        self.actions.append(timed)
        self.goal = self._goal_now()
        self._allowance -= actions.weight(action)
        return event

    def check_hint(self) -> None:
        if not self.can_hint:
            raise ActionError("No hints left.")

    def check_shuffle(self) -> None:
        """The shuffle at a dead end is always free."""
        if self.board.is_lost:
            raise ActionError("A bomb has gone off: only Undo can help.")
        if not self.needs_reshuffle:
            self._check_length()
            if self.shuffles_left == 0:
                raise ActionError("No shuffles left.")
            if self.score < self.terms.shuffle_cost:
                raise ActionError("A shuffle costs {cost} points.", cost=self.terms.shuffle_cost)

    def check_wand(self) -> None:
        if self.wands_left == 0:
            raise ActionError("You have no magic wand to use.")

    def check_return_to(self, snapshot: Snapshot) -> None:
        """Going back gives back the time that the pairs since then have earned."""
        self._check_length()
        deadline = self._deadline(snapshot)
        if deadline is not None and deadline <= self.clock_ms:
            raise ActionError("Undo would take back your last seconds.")

    def _check_length(self) -> None:
        if self._allowance <= 0:
            raise ActionError("This game has grown too long for that.")

    def _apply(self, timed: Timed) -> Event:
        match timed.action:
            case Match(a, b, by_ai):
                event = self._remove(a, b, timed)
                self.ai_moved |= by_ai
                return event
            case UseWand(a, b):
                self.check_wand()
                return self._remove(a, b, timed)
            case Shuffle() as shuffle:
                return self._shuffle(shuffle, timed)
            case Undo():
                return self._undo()
            case Redo():
                return self._redo()
            case TakeHint(idle):
                self._take_hint(idle)
            case TakeOutlook():
                if self.used_outlook:
                    raise ActionError("This aid has been counted already.")
                self.used_outlook = True
            case Concede():
                if not self.at_dead_end:
                    raise ActionError("There are still moves to make.")
                self._conceded = True
            case TurnClockOff():
                if not self.can_turn_clock_off:
                    raise ActionError("This game has no clock to turn off.")
                self.clock_off_at_ms = timed.at_ms
                self.terms = self.terms.changed(limit_ms=None, combo_goal=0)
        return CountersChanged()

    def _remove(self, a: Cell, b: Cell, timed: Timed) -> Matched:
        before, board = self.snapshot, self.board
        by_wand = isinstance(timed.action, UseWand)
        position = board.position()
        path = None if by_wand else position.path(a, b)
        came_from = position.play((a, b), by_wand)
        # Pairs made again after an undo are known in advance, so they build no combo.
        fresh = before.pairs == self._most_pairs
        earlier = self._combo if self.terms.combos and fresh else Combo()
        combo = self._scoring.after_pair(earlier, timed.at_ms // self.terms.pace.stretch)
        after = Snapshot(
            board.with_tiles(position.tiles, position.specials),
            timed,
            pairs=before.pairs + 1,
            points=before.points + self._scoring.points(combo),
            wands_used=before.wands_used + by_wand,
            combo_start=self._most_pairs + 1 - combo.length if fresh else self._most_pairs,
        )
        self._history.push(after)
        self._combo = combo if self.terms.combos and fresh else Combo()
        self._most_pairs = max(self._most_pairs, after.pairs)
        self.best_combo = max(self.best_combo, combo.length)
        earned = self._wands_earned(after) > self._wands_earned(before)
        points = after.points - before.points
        changed = changes(board, (a, b), came_from, after.board)
        return Matched(
            a, b, board[a], path, came_from, points, combo.length, earned, self.meter.step, changed
        )

    def _shuffle(self, shuffle: Shuffle, timed: Timed) -> Shuffled:
        self.check_shuffle()
        result = shuffle.result
        same_kinds = result.kind_counts == self.board.kind_counts
        same_kinds &= _words(result) == _words(self.board)
        adds_specials = not _special_types(result) <= _special_types(self.board)
        if adds_specials or not same_kinds or result.with_tiles({}) != self.board.with_tiles({}):
            raise ActionError("A shuffle has to keep the same tiles and walls.")
        after = replace(self.snapshot, board=result, cause=timed, forced=self.needs_reshuffle)
        if not after.has_move:
            raise ActionError("A shuffle has to leave a move.")
        self.shuffle_count += 1
        self.shuffles_used += not after.forced
        self._history.push(after)
        return Shuffled(result, after.forced, shuffle.concessions)

    def _take_hint(self, idle: bool) -> None:
        if self.is_hinted:
            raise ActionError("This aid has been counted already.")
        if idle:
            self.idle_hints += 1
        else:
            self.check_hint()
            self.hints_used += 1
            self._spent_on_hints += self.hint_price
        self._hinted[self.board] = not idle

    def _undo(self) -> BoardRestored:
        if (target := self._history.undo_target) is None:
            raise ActionError("Nothing to undo.")
        self.check_return_to(self._history.snapshots[target])
        self._history.now, self._combo = target, Combo()
        return BoardRestored(self.board)

    def _redo(self) -> BoardRestored:
        if (target := self._history.redo_target) is None:
            raise ActionError("Nothing to redo.")
        self._check_length()
        self._history.now = target
        return BoardRestored(self.board)

    def _goal_now(self) -> Goal | None:
        return goal_of(self.terms, self.setup.board, self.board, self.best_combo)

    def _deadline(self, snapshot: Snapshot) -> int | None:
        earned = snapshot.pairs * self.terms.ms_per_pair * self.terms.pace.stretch
        return self.limit_ms and self.limit_ms + earned

    def _wands_earned(self, snapshot: Snapshot) -> int:
        return snapshot.points // self.terms.points_per_wand if self.terms.points_per_wand else 0


def _special_types(board: Board) -> Counter[str]:
    return Counter(special.name for special in board.specials.values())


def _words(board: Board) -> Counter[tuple[int, str]]:
    return Counter((board[cell], side.suffix) for cell, side in board.sides.items())
