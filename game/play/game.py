"""The game in progress. Its state is always the set-up plus the actions taken.

What undo restores is kept in a list of immutable stages. What it must not restore, or it could be
farmed, is kept beside them: the clock, the aids used and the points spent on them.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from game.ai.review import Step
from game.engine import Board, Cell, IllegalMoveError, InputError, Move
from game.engine.board import are_twins
from game.play import modes
from game.play.actions import (
    Action,
    Concede,
    Match,
    Redo,
    Shuffle,
    TakeHint,
    TakeOutlook,
    Timed,
    Undo,
    UseProp,
)
from game.play.events import Event, Jumped, Matched, Noted, Shuffled
from game.play.setup import Setup


class ActionError(InputError):
    """The game's terms do not allow this action now."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    OUT_OF_TIME = "out-of-time"
    STUCK = "stuck"


@dataclass(frozen=True)
class Stage:
    """The game after one removal or shuffle."""

    board: Board
    cause: Timed | None = None
    forced: bool = False
    pairs: int = 0
    points: int = 0
    props_used: int = 0

    @cached_property
    def move_count(self) -> int:
        return len(self.board.position().moves())


class Game:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.terms = setup.terms
        self.actions: list[Timed] = []
        self.hints_used = 0
        self.idle_hints = 0
        self.shuffles_used = 0
        self.used_outlook = False
        self.ai_moved = False
        self.best_combo = 0
        self._stages = [Stage(setup.board)]
        self._now = 0
        self._clock_ms = 0.0
        self._total_pairs = len(setup.board.tiles) // 2
        self._most_pairs = 0
        self._combo = 0
        self._last_pair_ms = 0
        self._hinted: Board | None = None
        self._conceded = False

    # How things stand

    @property
    def stage(self) -> Stage:
        return self._stages[self._now]

    @property
    def history(self) -> list[Stage]:
        """The stages that led here, without what was undone."""
        return self._stages[: self._now + 1]

    @property
    def board(self) -> Board:
        return self.stage.board

    @property
    def pairs_removed(self) -> int:
        return self.stage.pairs

    @property
    def pairs_left(self) -> int:
        return self._total_pairs - self.stage.pairs

    @property
    def at_dead_end(self) -> bool:
        return self.pairs_left > 0 and self.stage.move_count == 0

    @property
    def status(self) -> Status:
        if not self.pairs_left:
            return Status.WON
        if self._conceded or (not self.terms.reshuffles and self.at_dead_end):
            return Status.STUCK
        return Status.OUT_OF_TIME if self.ms_left == 0 else Status.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def clock_ms(self) -> int:
        return int(self._clock_ms)

    @property
    def ms_left(self) -> int | None:
        deadline = self._deadline(self.stage)
        return None if deadline is None else deadline - self.clock_ms

    @property
    def time_bonus(self) -> int:
        seconds = 0 if self.pairs_left else (self.ms_left or 0) // 1000
        return seconds * modes.POINTS_PER_SECOND_LEFT

    @property
    def score(self) -> int:
        terms = self.terms
        spent = self.hints_used * terms.hint_cost + self.shuffles_used * terms.shuffle_cost
        return max(self.stage.points - spent, 0) + self.time_bonus

    @property
    def hints_left(self) -> int | None:
        return None if self.terms.hints is None else self.terms.hints - self.hints_used

    @property
    def shuffles_left(self) -> int | None:
        return None if self.terms.shuffles is None else self.terms.shuffles - self.shuffles_used

    @property
    def props_left(self) -> int | None:
        if self.terms.props is None:
            return None
        return self.terms.props + self._props_earned(self.stage) - self.stage.props_used

    @property
    def aids_asked_for(self) -> int:
        return self.hints_used + self.shuffles_used + self.stage.props_used + self.used_outlook

    @property
    def aids_used(self) -> int:
        return self.aids_asked_for + self.idle_hints

    @property
    def shuffle_count(self) -> int:
        """Forced shuffles too."""
        return sum(isinstance(action, Shuffle) for _, action in self.actions)

    @property
    def can_undo(self) -> bool:
        return any(not stage.forced for stage in self._stages[1 : self._now + 1])

    @property
    def can_redo(self) -> bool:
        return self._now + 1 < len(self._stages)

    @property
    def steps(self) -> list[Step]:
        """The history, as a review wants it."""
        return [
            Step(before.board, move_of(after), after.board)
            for before, after in pairwise(self.history)
        ]

    def move_number(self, step_index: int) -> int:
        """Which pair a step removed, counted from 1."""
        return self._stages[step_index + 1].pairs

    # What can be done

    def tick(self, seconds: float) -> None:
        self.run_clock_to(self._clock_ms + seconds * 1000)

    def run_clock_to(self, ms: float) -> None:
        """The clock never runs backwards, past the limit, or once the game is over."""
        if ms > self._clock_ms and not self.is_over:
            self._clock_ms = min(ms, self._deadline(self.stage) or ms)

    def act(self, action: Action) -> Event:
        """Take an action, at once and whole. One that is refused changes nothing."""
        if self.is_over:
            raise ActionError("The game is over.")
        timed = Timed(self.clock_ms, action)
        event = self._apply(timed)
        self.actions.append(timed)
        return event

    def check_hint(self) -> None:
        """Further hints for the same position are free."""
        if self._hinted is not self.board:
            if self.hints_left == 0:
                raise ActionError("No hints left.")
            if self.score < self.terms.hint_cost:
                raise ActionError("A hint costs {cost} points.", cost=self.terms.hint_cost)

    def check_shuffle(self) -> None:
        """The shuffle at a dead end is always free."""
        if not self.at_dead_end:
            if self.shuffles_left == 0:
                raise ActionError("No shuffles left.")
            if self.score < self.terms.shuffle_cost:
                raise ActionError("A shuffle costs {cost} points.", cost=self.terms.shuffle_cost)

    def check_prop(self) -> None:
        if self.props_left == 0:
            raise ActionError("You have no magic wand to use.")

    def _apply(self, timed: Timed) -> Event:
        match timed.action:
            case Match(a, b, by_ai):
                event = self._remove(a, b, timed)
                self.ai_moved |= by_ai
                return event
            case UseProp(a, b):
                self.check_prop()
                return self._remove(a, b, timed)
            case Shuffle(result):
                return self._shuffle(result, timed)
            case Undo():
                return self._undo()
            case Redo():
                return self._redo()
            case TakeHint(idle):
                self._take_hint(idle)
            case TakeOutlook():
                self.used_outlook = True
            case Concede():
                if not self.at_dead_end:
                    raise ActionError("There are still moves to make.")
                self._conceded = True
        return Noted()

    def _remove(self, a: Cell, b: Cell, timed: Timed) -> Matched:
        before, board = self.stage, self.board
        by_prop = isinstance(timed.action, UseProp)
        path = None if by_prop else board.path(a, b)
        if not (are_twins(board, a, b) if by_prop else path):
            raise IllegalMoveError("{a} and {b} are not a legal pair", a=[*a], b=[*b])
        position = board.position()
        came_from = position.remove(a, b)
        # Pairs made again after an undo are known in advance, so they build no combo.
        fresh = before.pairs == self._most_pairs
        quick = timed.at_ms - self._last_pair_ms <= modes.COMBO_WINDOW_MS
        combo = self._combo + 1 if self.terms.combos and fresh and quick else 1
        after = Stage(
            board.with_tiles(position.tiles),
            timed,
            pairs=before.pairs + 1,
            points=before.points + modes.pair_points(combo),
            props_used=before.props_used + by_prop,
        )
        self._push(after)
        self._combo, self._last_pair_ms = combo if fresh else 0, timed.at_ms
        self._most_pairs = max(self._most_pairs, after.pairs)
        self.best_combo = max(self.best_combo, combo)
        earned = self._props_earned(after) > self._props_earned(before)
        return Matched(a, b, board[a], path, came_from, after.points - before.points, combo, earned)

    def _shuffle(self, result: Board, timed: Timed) -> Shuffled:
        self.check_shuffle()
        tiles = result.tiles
        same_kinds = Counter(tiles.values()) == Counter(self.board.tiles.values())
        if not same_kinds or result.with_tiles({}) != self.board.with_tiles({}):
            raise ActionError("A shuffle has to keep the same tiles and walls.")
        forced = self.at_dead_end
        self.shuffles_used += not forced
        self._push(replace(self.stage, board=result, cause=timed, forced=forced))
        return Shuffled(result, forced)

    def _take_hint(self, idle: bool) -> None:
        if self._hinted is self.board:
            return
        if idle:
            self.idle_hints += 1
        else:
            self.check_hint()
            self.hints_used += 1
        self._hinted = self.board

    def _undo(self) -> Jumped:
        if not self.can_undo:
            raise ActionError("Nothing to undo.")
        # A forced shuffle goes with the move that forced it, or undo would land on a dead end.
        target = self._now
        while self._stages[target].forced:
            target -= 1
        deadline = self._deadline(self._stages[target - 1])
        if deadline is not None and deadline <= self.clock_ms:
            raise ActionError("Undo would take back your last seconds.")
        self._now, self._combo = target - 1, 0
        return Jumped(self.board)

    def _redo(self) -> Jumped:
        if not self.can_redo:
            raise ActionError("Nothing to redo.")
        self._now += 1
        while self.can_redo and self._stages[self._now + 1].forced:
            self._now += 1
        return Jumped(self.board)

    def _push(self, stage: Stage) -> None:
        self._now += 1
        self._stages[self._now :] = [stage]

    def _deadline(self, stage: Stage) -> int | None:
        limit = self.terms.limit_ms
        return None if limit is None else limit + stage.pairs * self.terms.ms_per_pair

    def _props_earned(self, stage: Stage) -> int:
        return stage.points // self.terms.points_per_prop if self.terms.points_per_prop else 0


def move_of(stage: Stage) -> Move | None:
    """The ordinary move that led to a stage, if one did."""
    action = stage.cause.action if stage.cause else None
    return (action.a, action.b) if isinstance(action, Match) else None
