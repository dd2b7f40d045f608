"""One board in play, which is never left in a state that cannot go on."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Any

from game.engine import Board, Cell, Deal, DealError, Move
from game.engine.dealing.shuffler import shuffling
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work
from game.extras.rooms.items import Altered, made_winnable
from game.extras.rooms.requests import RefusalError
from game.extras.rooms.server_messages import BoardChange, BoardNews
from game.modes.custom import free_play
from game.play import actions, events
from game.play.game import Game
from game.play.jobs import Job, is_running

_REVISIONS_FOLLOWED = 128
_MOST_WAITING = 200
_TRIES_IN_THE_BACKGROUND = 4

_Trail = Mapping[Cell, Cell | None]
"""Where each tile went that did not stay put. None for one that has gone."""


class LiveBoard:
    """Requests wait while it is rescued from a dead end or a bomb, but not for an item.

    An item is worked out in the background, and afresh if the player has moved meanwhile.
    """

    def __init__(
        self, number: int, board: Board, rng: StableRandom, tell: Callable[[BoardNews], None]
    ) -> None:
        self.number = number
        self.game = Game(free_play(board))
        self.revision = 0
        self._start, self._rng, self._tell = board, rng, tell
        self._trails: deque[_Trail] = deque(maxlen=_REVISIONS_FOLLOWED)
        self._waiting: deque[Callable[[], None]] = deque()
        self._rescue: Job[None] | None = None
        self._errands: deque[Job[None]] = deque()
        self._errand_insists = False

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def is_held(self) -> bool:
        return self._errand_insists or is_running(self._rescue)

    @property
    def job(self) -> Job[None] | None:
        return self._rescue if is_running(self._rescue) else next(iter(self._errands), None)

    def as_it_stands(self) -> BoardNews:
        return BoardNews(self.number, self.board, self.revision, BoardChange.SHOWN)

    def in_turn(self, act: Callable[[], None]) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            raise RefusalError("Too fast! Slow down a little.")
        self._waiting.append(act)
        self._go_on()

    def close(self) -> None:
        """Its thinking is dropped, so whatever waited for that has its turn now."""
        self._rescue, self._errand_insists = None, False
        self._errands.clear()
        self._go_on()

    def follow(self, cell: Cell, seen: int | None) -> Cell:
        """Where a tile that was picked on an earlier revision now is."""
        behind = 0 if seen is None else self.revision - seen
        if not 0 <= behind <= len(self._trails):
            raise RefusalError("The board has changed.")
        for back in range(-behind, 0):
            if (went_to := self._trails[back].get(cell, cell)) is None:
                raise RefusalError("That tile has gone already.")
            cell = went_to
        return cell

    def remove(self, move: Move, by: int, ticket: int | None, seconds: float) -> events.Matched:
        """Take a pair off, that many seconds into the game."""
        before = self.board
        self.game.run_clock_to(seconds * 1000)
        matched = self.game.act(actions.Match(*move))
        assert isinstance(matched, events.Matched), "that is what comes of a match"
        stacks = [cell for cell, special in before.specials.items() if special.buried]
        gone = [cell for cell in move if cell not in stacks]
        self._changed(
            BoardChange.MATCH, matched.came_from, gone, matched=matched, by=by, ticket=ticket
        )
        if self.board.is_lost:
            self._rescue = Job(self._rescuing(before, BoardChange.BOMB), lambda _: self._go_on())
        elif self.game.at_dead_end:
            self._rescue = Job(
                self._rescuing(self.board, BoardChange.DEAD_END), lambda _: self._go_on()
            )
        return matched

    def shuffle(self) -> None:
        self._add_errand(partial(self._shuffling, BoardChange.SHUFFLE), lambda _: None)

    def prove(
        self, then: Callable[[Deal], object], alter: Callable[[Board], Altered] | None = None
    ) -> None:
        """Go on with the board, altered or as it is, once it is proven winnable."""
        self._add_errand(partial(self._proving, alter), then)

    # Thinking. Each piece changes the board in its last step, or not at all.

    def _rescuing(self, board: Board, change: BoardChange) -> Work[None]:
        try:
            yield from self._shuffling(change, board)
        except DealError:
            # Only walls can leave no winnable order, and the board as it was dealt still has one.
            self._replace(self._start, change)

    def _shuffling(self, change: BoardChange, board: Board) -> Work[Deal]:
        shuffled = yield from shuffling(board, self._rng)
        self._replace(shuffled.board, change, concessions=shuffled.concessions)
        return shuffled

    def _proving(self, alter: Callable[[Board], Altered] | None, board: Board) -> Work[Deal]:
        wanted, came_from = alter(board) if alter else (board, {})
        deal = yield from made_winnable(wanted, self._rng)
        if deal.board != wanted:
            change = BoardChange.ATTACK if alter else BoardChange.DEAD_END
            self._replace(deal.board, change, concessions=deal.concessions)
        elif alter:
            self._replace(wanted, BoardChange.ATTACK, came_from)
        return deal

    def _add_errand(
        self, work_on: Callable[[Board], Work[Deal]], then: Callable[[Deal], object]
    ) -> None:
        def finish(_: object) -> None:
            self._errands.popleft()
            self._errand_insists = False
            self._go_on()

        self._errands.append(Job(self._keeping_up(work_on, then), finish, finish))

    def _keeping_up(
        self, work_on: Callable[[Board], Work[Deal]], then: Callable[[Deal], object]
    ) -> Work[None]:
        for attempt in count():
            self._errand_insists = attempt >= _TRIES_IN_THE_BACKGROUND
            revision, job = self.revision, Job(work_on(self.board), then)
            while self.revision == revision:
                job.step()
                if not job.is_running:
                    return
                yield

    def _go_on(self) -> None:
        while self._waiting and not self.is_held:
            self._waiting.popleft()()

    def _replace(
        self,
        board: Board,
        change: BoardChange,
        came_from: Mapping[Cell, Cell] | None = None,
        **details: Any,
    ) -> None:
        """Without `came_from` the tiles are mixed up, and earlier picks mean nothing."""
        gone = list(self.board.tiles) if came_from is None else []
        self.game = Game(free_play(board))
        self._changed(change, came_from or {}, gone, **details)

    def _changed(
        self, change: BoardChange, came_from: Mapping[Cell, Cell], gone: list[Cell], **details: Any
    ) -> None:
        self.revision += 1
        self._trails.append(dict.fromkeys(gone) | {old: new for new, old in came_from.items()})
        self._tell(BoardNews(self.number, self.board, self.revision, change, came_from, **details))
