"""One game in a room: a race on equal boards, or one board that everyone shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import Any

from game.engine import Board, Deal, InputError, Move
from game.engine.board import nearest_miss
from game.engine.dealing.stable_random import StableRandom
from game.extras.rooms import items, server_messages
from game.extras.rooms.items import Item
from game.extras.rooms.live_board import LiveBoard
from game.extras.rooms.options import Options
from game.extras.rooms.requests import MatchRequest, RefusalError, Use
from game.extras.rooms.seats import Seat
from game.modes import rivals
from game.play import events
from game.play.jobs import Job, is_running, step_first

FREEZE_SECONDS = 3.0
BLIND_SECONDS = 4.0
SHIELD_SECONDS = 6.0
"""After an attack, so that a whole class cannot bury its leader."""
BOARDS_SHOWN = 6


@dataclass(eq=False)
class Entrant:
    seat: Seat
    table: LiveBoard
    items: list[Item] = field(default_factory=list)
    pairs: int = 0
    frozen_until: float = 0
    blind_until: float = 0
    shielded_until: float = 0
    told: server_messages.Hand = field(default_factory=server_messages.Hand)
    thought: Job[Any] | None = None
    plan: tuple[float, MatchRequest] | None = None
    """An AI rival's next move, and when it will have spotted it."""


class Contest:
    """`onlooker` hears of every board and every attack."""

    def __init__(
        self,
        number: int,
        deal: Deal,
        options: Options,
        rng: StableRandom,
        onlooker: Callable[[server_messages.News], None],
    ) -> None:
        has_items = options.items and not options.shared
        gifts = items.gifts_for(deal.board, rng) if has_items else {}
        labels = options.words.labels if options.words else {}
        words = {
            tile: labels[tile]
            for tile in map(deal.board.word_at, deal.board.sides)
            if tile in labels
        }
        self.dealt = server_messages.Dealt(number, deal.board, gifts, words)
        self.entrants: dict[int, Entrant] = {}
        self.seconds = self.last_move_at = 0.0
        self.has_moved = True
        """Set whenever the standings may have changed."""
        self.is_won = self._is_closed = False
        self._line, self._rng, self._onlooker = deal.line, rng, onlooker
        self._shared = self._table(server_messages.SHARED, deal.board) if options.shared else None
        self._turn = 0
        self._openings = {0: deal.board}

    @property
    def is_shared(self) -> bool:
        return self._shared is not None

    def enter(self, seat: Seat) -> None:
        table = self._shared or self._table(seat.number, self._opening(seat.head_start))
        self.entrants[seat.number] = Entrant(seat, table)
        self.has_moved = True
        if len(self.entrants) == 1 or not self._shared:
            self._onlooker(table.as_it_stands())

    def withdraw(self, seat: Seat) -> None:
        self.entrants.pop(seat.number, None)
        self.has_moved = True

    def brief(self, seats: Sequence[Seat]) -> None:
        """Tell those who have just come, or come back, how things stand."""
        progress = self.progress()
        for seat in seats:
            seat.tell(self.dealt)
            if entrant := self.entrants.get(seat.number):
                seat.tell(entrant.table.as_it_stands())
                seat.tell(entrant.told)
        for seat in seats:
            seat.tell(progress)

    def close(self) -> None:
        """Requests that were still waiting are refused, so that none goes unanswered."""
        self._is_closed = True
        for entrant in self.entrants.values():
            entrant.table.close()

    def ranking(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=self.lag)

    def lag(self, entrant: Entrant) -> int:
        """The less, the better."""
        return -entrant.pairs if self._shared else entrant.table.game.pairs_left

    def progress(self) -> server_messages.RaceProgress:
        ranking = self.ranking()
        standings = (
            server_messages.Standing(e.seat.number, e.pairs, e.table.game.pairs_left)
            for e in ranking
        )
        shown = [] if self._shared else ranking[:BOARDS_SHOWN]
        return server_messages.RaceProgress(
            tuple(standings), {e.seat.number: e.table.board for e in shown}
        )

    # Time

    def tick(self, seconds: float) -> None:
        self.seconds += seconds
        for entrant in self.entrants.values():
            if entrant.told.frozen or entrant.told.blind:
                self._show_hand(entrant)
            if entrant.seat.strength and not self.is_won:
                self._play_for(entrant)

    def work(self) -> bool:
        """One step of one job. They take turns, but first those that somebody is waiting for."""
        tables = [entrant.table for entrant in self.entrants.values()]
        running = (
            [table.job for table in tables if table.is_held]
            or [table.job for table in tables if table.job]
            or [one.thought for one in self.entrants.values() if is_running(one.thought)]
        )
        self._turn += 1
        return bool(running) and step_first([running[self._turn % len(running)]])

    # Requests

    def hear(self, seat: Seat, request: MatchRequest | Use) -> None:
        if (entrant := self.entrants.get(seat.number)) is None:
            raise RefusalError("You are watching this game, and will play in the next.")
        entrant.table.in_turn(partial(self._answer, entrant, request))

    def _answer(self, entrant: Entrant, request: MatchRequest | Use) -> None:
        try:
            if self.is_won or self._is_closed:
                raise RefusalError("The game is over.")
            if self.seconds < entrant.frozen_until:
                raise RefusalError("You are frozen!")
            if isinstance(request, MatchRequest):
                self._match(entrant, request)
            else:
                self._use(entrant, request)
        except InputError as error:
            entrant.seat.tell(server_messages.Refusal(error, getattr(request, "ticket", None)))

    def _match(self, entrant: Entrant, request: MatchRequest) -> None:
        table = entrant.table
        a, b = table.follow(request.a, request.seen), table.follow(request.b, request.seen)
        board = table.board
        if board.position().are_twins(a, b) and not board.path(a, b):
            blocked = events.Blocked(a, b, *nearest_miss(board, a, b))
            why = RefusalError("No path joins those two.")
            entrant.seat.tell(server_messages.Refusal(why, request.ticket, blocked))
        else:
            self._remove(entrant, (a, b), request.ticket)

    def _remove(self, entrant: Entrant, move: Move, ticket: int | None = None) -> None:
        table = entrant.table
        matched = table.remove(move, entrant.seat.number, ticket, self.seconds)
        self.last_move_at = self.seconds
        self.is_won = not table.game.pairs_left
        if table.board.is_lost:
            # The pair is put back, so it earns nothing.
            entrant.frozen_until = self.seconds + FREEZE_SECONDS
        else:
            entrant.pairs += 1
            if gift := self.dealt.gifts.get(matched.kind):
                entrant.items.append(gift)
        self._show_hand(entrant)

    def _use(self, entrant: Entrant, request: Use) -> None:
        item, table = request.item, entrant.table
        if item not in entrant.items:
            raise RefusalError("You do not have that item.")
        if item in items.ATTACKS:
            victim = self._victim_of(entrant, request.on)
            self._strike(item, entrant, victim)
            victim.shielded_until = self.seconds + SHIELD_SECONDS
        elif item is Item.SHUFFLE:
            table.shuffle()
        elif item is Item.HINT:
            table.prove(lambda deal: entrant.seat.tell(server_messages.HintMessage(deal.line[0])))
        else:
            table.prove(lambda deal: self._remove(entrant, deal.line[0]))
        entrant.items.remove(item)
        self._show_hand(entrant)

    def _victim_of(self, attacker: Entrant, number: int | None) -> Entrant:
        """The one named, or else the best placed who can be attacked."""
        for other in self.ranking():
            is_meant = other.seat.is_present if number is None else other.seat.number == number
            if is_meant and other is not attacker and self.seconds >= other.shielded_until:
                return other
        raise RefusalError("Nobody to attack just now. Try again in a moment.")

    def _strike(self, item: Item, attacker: Entrant, victim: Entrant) -> None:
        kinds = sorted(self.dealt.board.kind_counts)
        plain = [kind for kind in kinds if kind not in self.dealt.gifts] or kinds
        alterations: dict[Item, Callable[[Board], items.Altered]] = {
            Item.MIRROR: items.mirrored,
            Item.PAIRS: lambda board: items.with_more_pairs(
                board, plain, self._rng, self.dealt.board
            ),
        }

        def land(_: Deal) -> None:
            if item is Item.FREEZE:
                victim.frozen_until = self.seconds + FREEZE_SECONDS
            elif item is Item.BLINDFOLD:
                victim.blind_until = self.seconds + BLIND_SECONDS
            self._show_hand(victim)
            blow = server_messages.Attacked(item, attacker.seat.number, victim.seat.number)
            for tell in attacker.seat.tell, victim.seat.tell, self._onlooker:
                tell(blow)

        victim.table.prove(land, alterations.get(item))

    def _show_hand(self, entrant: Entrant) -> None:
        now = self.seconds
        hand = server_messages.Hand(
            tuple(entrant.items), now < entrant.frozen_until, now < entrant.blind_until
        )
        if hand != entrant.told:
            entrant.told = hand
            entrant.seat.tell(hand)

    def _play_for(self, rival: Entrant) -> None:
        """An AI rival asks as a guest does, so it can be frozen, or beaten to a pair."""
        table = rival.table
        is_busy = is_running(rival.thought) or table.is_held
        if is_busy or rival.told.frozen or rival.told.blind:
            return
        if rival.plan is None:
            seen = table.revision

            def plan(spotted: tuple[Move, float]) -> None:
                rival.plan = self.seconds + spotted[1], MatchRequest(*spotted[0], seen)

            strength = rivals.STRENGTHS[rival.seat.strength]
            rival.thought = Job(rivals.spotting(table.board, strength, self._rng), plan)
        elif self.seconds >= rival.plan[0]:
            move, rival.plan = rival.plan[1], None
            held = rival.items[:]
            self.hear(rival.seat, move)
            if held:
                self.hear(rival.seat, Use(self._rng.choice(held)))

    # Tables

    def _opening(self, head_start: int) -> Board:
        """Some way along the dealer's line, so that it can still be won."""
        if head_start not in self._openings:
            gone = self._line[: len(self._line) * head_start // 100]
            self._openings[head_start] = reduce(Board.play, gone, self.dealt.board)
        return self._openings[head_start]

    def _table(self, number: int, board: Board) -> LiveBoard:
        return LiveBoard(number, board, self._rng, self._pass_on)

    def _pass_on(self, change: server_messages.BoardNews) -> None:
        self.has_moved = True
        for entrant in self._sitting_at(change.table):
            entrant.seat.tell(change)
        self._onlooker(change)

    def _sitting_at(self, table: int) -> Sequence[Entrant]:
        return [entrant for entrant in self.entrants.values() if entrant.table.number == table]
