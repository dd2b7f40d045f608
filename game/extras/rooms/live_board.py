"""One board in play, which is never left in a state that cannot go on."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Any

from game.engine import Board, Cell, Deal, DealError, Move
from game.engine.dealing.shuffler import shuffling
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials.bomb import Bomb
from game.engine.work import Work
from game.extras.rooms.items import Altered, made_winnable
from game.extras.rooms.requests import RefusalError
from game.extras.rooms.server_messages import BoardChange, BoardUpdate
from game.modes.custom import free_play
from game.play import actions, events
from game.play.game import Game
from game.play.jobs import Job, is_running

NEW_FUSE = 5
"""After a bomb has gone off, no fuse is shorter than this."""
_REVISIONS_FOLLOWED = 128
_MOST_WAITING = 200
_TRIES_IN_THE_BACKGROUND = 4

_Movements = Mapping[Cell, Cell | None]
"""Where each tile went that did not stay put. None for one that has gone."""


class LiveBoard:
    """Requests wait while it is rescued from a dead end or a bomb, but not for an item.

    An item is worked out in the background, and afresh if the player has moved meanwhile.
    """

    def __init__(
        self, number: int, board: Board, rng: StableRandom, send: Callable[[BoardUpdate], None]
    ) -> None:
        self.number = number
        self.game = Game(free_play(board))
        self.revision = 0
        self._start, self._rng, self._send = board, rng, send
        self._movements: deque[_Movements] = deque(maxlen=_REVISIONS_FOLLOWED)
        self._waiting: deque[Callable[[], None]] = deque()
        self._rescue: Job[None] | None = None
        self._item_jobs: deque[Job[None]] = deque()
        self._item_blocks_moves = False

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def is_busy(self) -> bool:
        return self._item_blocks_moves or is_running(self._rescue)

    @property
    def job(self) -> Job[None] | None:
        return self._rescue if is_running(self._rescue) else next(iter(self._item_jobs), None)

    def snapshot(self) -> BoardUpdate:
        return BoardUpdate(self.number, self.board, self.revision, BoardChange.SHOWN)

    def run_or_queue(self, act: Callable[[], None]) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            raise RefusalError("Too fast! Slow down a little.")
        self._waiting.append(act)
        self._run_waiting()

    def close(self) -> None:
        """Cancel the jobs, then run the queued requests."""
        self._rescue, self._item_blocks_moves = None, False
        self._item_jobs.clear()
        self._run_waiting()

    def follow(self, cell: Cell, seen: int | None) -> Cell:
        """Where a tile that was picked on an earlier revision now is."""
        behind = 0 if seen is None else self.revision - seen
        if not 0 <= behind <= len(self._movements):
            raise RefusalError("The board has changed.")
        for back in range(-behind, 0):
            if (went_to := self._movements[back].get(cell, cell)) is None:
                raise RefusalError("That tile has gone already.")
            cell = went_to
        return cell

    def remove(self, move: Move, by: int, ticket: int | None, seconds: float) -> events.Matched:
        """Take a pair off, that many seconds into the game."""
        before = self.board
        self.game.run_clock_to(seconds * 1000)
        matched = self.game.act(actions.Match(*move))
        assert isinstance(matched, events.Matched), "a legal match gives this event"
        stacks = [cell for cell, special in before.specials.items() if special.buried]
        gone = [cell for cell in move if cell not in stacks]
        self._changed(
            BoardChange.MATCH, matched.came_from, gone, matched=matched, by=by, ticket=ticket
        )
        if self.board.is_lost:
            self._start_rescue(_with_longer_fuses(before), BoardChange.BOMB, by)
        elif self.game.at_dead_end:
            self._start_rescue(self.board, BoardChange.DEAD_END, by)
        return matched

    def shuffle(self) -> None:
        self._add_item_job(partial(self._shuffling, BoardChange.SHUFFLE), lambda _: None)

    def prove(
        self, then: Callable[[Deal], object], alter: Callable[[Board], Altered] | None = None
    ) -> Job[None]:
        """Go on with the board, altered or as it is, once it is proven winnable."""
        return self._add_item_job(partial(self._proving, alter), then)

    # Jobs. Each changes the board in its last step, or not at all.

    def _start_rescue(self, board: Board, change: BoardChange, by: int) -> None:
        self._rescue = Job(self._rescuing(board, change, by), lambda _: self._run_waiting())

    def _rescuing(self, board: Board, change: BoardChange, by: int) -> Work[None]:
        try:
            yield from self._shuffling(change, board, by)
        except DealError:
            # Only walls can leave no winnable order, and the board as it was dealt still has one.
            self._replace(self._start, change, by=by)

    def _shuffling(self, change: BoardChange, board: Board, by: int | None = None) -> Work[Deal]:
        shuffled = yield from shuffling(board, self._rng)
        self._replace(shuffled.board, change, by=by, concessions=shuffled.concessions)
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

    def _add_item_job(
        self, work_on: Callable[[Board], Work[Deal]], then: Callable[[Deal], object]
    ) -> Job[None]:
        def finish(_: object) -> None:
            self._item_jobs.popleft()
            self._item_blocks_moves = False
            self._run_waiting()

        self._item_jobs.append(Job(self._retrying_after_moves(work_on, then), finish, finish))
        return self._item_jobs[-1]

    def _retrying_after_moves(
        self, work_on: Callable[[Board], Work[Deal]], then: Callable[[Deal], object]
    ) -> Work[None]:
        for attempt in count():
            self._item_blocks_moves = attempt >= _TRIES_IN_THE_BACKGROUND
            revision, job = self.revision, Job(work_on(self.board), then)
            while self.revision == revision:
                job.step()
                if not job.is_running:
                    return
                yield

    def _run_waiting(self) -> None:
        while self._waiting and not self.is_busy:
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
        self._movements.append(dict.fromkeys(gone) | {old: new for new, old in came_from.items()})
        self._send(
            BoardUpdate(self.number, self.board, self.revision, change, came_from, **details)
        )


def _with_longer_fuses(board: Board) -> Board:
    bombs = {cell: one for cell, one in board.specials.items() if isinstance(one, Bomb)}
    longer = {cell: Bomb(max(bomb.fuse, NEW_FUSE)) for cell, bomb in bombs.items()}
    return board.with_tiles(board.tiles, {**board.specials, **longer})
