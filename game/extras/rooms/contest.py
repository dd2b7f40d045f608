"""One round in a room: a race on equal boards, or one board that everyone shares."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import Any

from game.engine import Board, Deal, InputError, Move
from game.engine.dealing.stable_random import StableRandom
from game.extras.rooms import items, lesson
from game.extras.rooms.items import Item
from game.extras.rooms.live_board import LiveBoard
from game.extras.rooms.options import Options
from game.extras.rooms.pair_check import refusal_of_pair
from game.extras.rooms.requests import MatchRequest, RefusalError, TooLateError, Use
from game.extras.rooms.seats import Seat
from game.extras.rooms.server_messages import (
    SHARED,
    Attacked,
    BoardUpdate,
    Dealt,
    Hand,
    HintMessage,
    Observer,
    RaceProgress,
    Refusal,
    Standing,
)
from game.modes import rivals
from game.play import events
from game.play.jobs import Job, is_running, step_first

FREEZE_SECONDS = 3.0
BLIND_SECONDS = 4.0
SHIELD_SECONDS = 6.0
"""Nobody can attack a victim again for this long, or a class could stop its leader for good."""
BOARDS_SHOWN = 6


@dataclass(eq=False)
class Entrant:
    seat: Seat
    live: LiveBoard
    start: Board
    items: list[Item] = field(default_factory=list)
    pairs: int = 0
    frozen_until: float = 0
    blind_until: float = 0
    shielded_until: float = 0
    hand: Hand = field(default_factory=Hand)
    """As it was last sent."""
    hint: HintMessage | None = None
    """The one that is showing. Any change of the board ends it."""
    hint_job: Job[None] | None = None
    misses: Counter[str] = field(default_factory=Counter)
    """The wrong partners given to each question, by its spelling."""
    thinking: Job[Any] | None = None
    plan: tuple[float, MatchRequest] | None = None
    """An AI rival's next move, and when it will have spotted it."""


class Contest:
    def __init__(
        self, number: int, deal: Deal, options: Options, rng: StableRandom, observer: Observer
    ) -> None:
        has_items = options.items and not options.shared
        gifts = items.gifts_for(deal.board, rng) if has_items else {}
        labels, self._texts = dict[str, str](), dict[str, str]()
        if source := options.words:
            for tile in map(deal.board.word_at, deal.board.sides):
                labels[tile], self._texts[tile] = source.labels[tile], source.texts[tile]
        whole = {tile: text for tile, text in self._texts.items() if text != labels[tile]}
        self.dealt = Dealt(number, deal.board, gifts, labels, whole)
        self.entrants: dict[int, Entrant] = {}
        self.seconds = self._last_move_at = 0.0
        self.has_changed = True
        """Set whenever the standings may have changed."""
        self.is_won = self._is_closed = False
        self._line, self._rng, self._observer = deal.line, rng, observer
        self._shared = self._new_board(SHARED, deal.board) if options.shared else None
        self._turn = 0
        self._openings = {0: deal.board}

    @property
    def is_shared(self) -> bool:
        return self._shared is not None

    @property
    def idle_seconds(self) -> float:
        return self.seconds - self._last_move_at

    def enter(self, seat: Seat) -> None:
        live = self._shared or self._new_board(seat.number, self._opening(seat.head_start))
        self.entrants[seat.number] = Entrant(seat, live, live.board)
        self.has_changed = True
        if len(self.entrants) == 1 or not self._shared:
            self._observer(live.snapshot())

    def withdraw(self, seat: Seat) -> None:
        self.entrants.pop(seat.number, None)
        self.has_changed = True

    def send_state(self, seats: Sequence[Seat]) -> None:
        """To those who have just come, or come back."""
        progress = self.progress()
        for seat in seats:
            seat.send(self.dealt)
            if entrant := self.entrants.get(seat.number):
                seat.send(entrant.live.snapshot())
                seat.send(entrant.hand)
                if entrant.hint:
                    seat.send(entrant.hint)
        for seat in seats:
            seat.send(progress)

    def close(self) -> None:
        """Requests that were still waiting are refused, so that none goes unanswered."""
        self._is_closed = True
        for entrant in self.entrants.values():
            entrant.live.close()

    # Results

    def ranking(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=self._lag)

    def _lag(self, entrant: Entrant) -> int:
        """The less, the better."""
        return -entrant.pairs if self._shared else entrant.live.game.pairs_left

    def points(self) -> dict[int, int]:
        """By seat. A race earns a point, one more for each rival beaten, and one for winning."""
        if self._shared:
            return {number: entrant.pairs for number, entrant in self.entrants.items()}
        lags = {number: self._lag(entrant) for number, entrant in self.entrants.items()}
        return {
            number: 1 + sum(other > lag for other in lags.values()) + (lag == 0)
            for number, lag in lags.items()
        }

    def progress(self) -> RaceProgress:
        ranking = self.ranking()
        standings = (Standing(e.seat.number, e.pairs, e.live.game.pairs_left) for e in ranking)
        shown = [] if self._shared else ranking[:BOARDS_SHOWN]
        return RaceProgress(tuple(standings), {e.seat.number: e.live.board for e in shown})

    def word_results(self) -> dict[Seat, list[lesson.WordResult]]:
        """Of everyone but the AI rivals."""
        return {
            one.seat: lesson.word_results(
                self.dealt.board, one.start, one.live.board, one.misses, self._texts
            )
            for one in self.entrants.values()
            if not one.seat.strength
        }

    # Time

    def tick(self, seconds: float) -> None:
        self.seconds += seconds
        for entrant in self.entrants.values():
            if entrant.hand.frozen or entrant.hand.blind:
                self._send_hand(entrant)
            if entrant.seat.strength and not self.is_won:
                self._play_for(entrant)

    def work(self) -> bool:
        """One step of one job. They take turns, but first those that somebody is waiting for."""
        boards = [entrant.live for entrant in self.entrants.values()]
        running = (
            [live.job for live in boards if live.is_busy]
            or [live.job for live in boards if live.job]
            or [one.thinking for one in self.entrants.values() if is_running(one.thinking)]
        )
        self._turn += 1
        return bool(running) and step_first([running[self._turn % len(running)]])

    # Requests

    def receive(self, seat: Seat, request: MatchRequest | Use) -> None:
        if (entrant := self.entrants.get(seat.number)) is None:
            raise RefusalError("You are watching this round.")
        entrant.live.run_or_queue(partial(self._handle, entrant, request))

    def _handle(self, entrant: Entrant, request: MatchRequest | Use) -> None:
        try:
            if self.is_won or self._is_closed:
                raise TooLateError("The game is over.")
            if self.seconds < entrant.frozen_until:
                raise RefusalError("You are frozen!")
            if isinstance(request, MatchRequest):
                self._match(entrant, request)
            else:
                self._use(entrant, request)
        except InputError as error:
            entrant.seat.send(Refusal(error, getattr(request, "ticket", None)))

    def _match(self, entrant: Entrant, request: MatchRequest) -> None:
        live = entrant.live
        a, b = live.follow(request.a, request.seen), live.follow(request.b, request.seen)
        if refusal := refusal_of_pair(live.board, a, b, request.ticket):
            if isinstance(refusal.event, events.WrongPartner):
                entrant.misses[lesson.question_of(live.board, a)] += 1
            entrant.seat.send(refusal)
        else:
            self._remove(entrant, (a, b), request.ticket)

    def _remove(self, entrant: Entrant, move: Move, ticket: int | None = None) -> None:
        live = entrant.live
        matched = live.remove(move, entrant.seat.number, ticket, self.seconds)
        self._last_move_at = self.seconds
        self.is_won = not live.game.pairs_left
        if live.board.is_lost:
            # The pair is put back, so it earns nothing.
            entrant.frozen_until = self.seconds + FREEZE_SECONDS
        else:
            entrant.pairs += 1
            if gift := self.dealt.gifts.get(matched.kind):
                entrant.items.append(gift)
        self._send_hand(entrant)

    def _use(self, entrant: Entrant, request: Use) -> None:
        item, live = request.item, entrant.live
        if item not in entrant.items:
            raise RefusalError("You do not have that item.")
        if item in items.ATTACKS:
            victim = self._victim_of(entrant, request)
            self._attack(item, entrant, victim)
            victim.shielded_until = self.seconds + SHIELD_SECONDS
        elif item is Item.SHUFFLE:
            live.shuffle()
        elif item is Item.HINT:
            if entrant.hint or is_running(entrant.hint_job):
                raise RefusalError("Take the pair in the green frames first.")
            entrant.hint_job = live.prove(partial(self._send_hint, entrant))
        else:
            live.prove(lambda deal: self._remove(entrant, deal.line[0]))
        entrant.items.remove(item)
        self._send_hand(entrant)

    def _send_hint(self, entrant: Entrant, deal: Deal) -> None:
        entrant.hint = HintMessage(deal.line[0])
        entrant.seat.send(entrant.hint)

    def _victim_of(self, attacker: Entrant, use: Use) -> Entrant:
        """The one named, or else the best placed who can be attacked."""
        targets = [
            other
            for other in self.ranking()
            if other is not attacker and self.seconds >= other.shielded_until
            if (other.seat.is_here if use.on is None else other.seat.number == use.on)
        ]
        if not targets:
            raise RefusalError("Nobody to attack just now. Try again in a moment.")
        for other in targets:
            if use.item is not Item.PAIRS or len(items.free_cells(other.live.board)) >= 2:
                return other
        raise RefusalError("That board is still full. Keep the item for later.")

    def _attack(self, item: Item, attacker: Entrant, victim: Entrant) -> None:
        kinds = sorted(self.dealt.board.kind_counts)
        plain = [kind for kind in kinds if kind not in self.dealt.gifts] or kinds
        alterations: dict[Item, Callable[[Board], items.Altered]] = {
            Item.MIRROR: items.mirrored,
            Item.PAIRS: lambda board: items.with_more_pairs(
                board, plain, self._rng, self.dealt.board
            ),
        }

        def take_effect(_: Deal) -> None:
            if item is Item.FREEZE:
                victim.frozen_until = self.seconds + FREEZE_SECONDS
            elif item is Item.BLINDFOLD:
                victim.blind_until = self.seconds + BLIND_SECONDS
            self._send_hand(victim)
            attacked = Attacked(item, attacker.seat.number, victim.seat.number)
            for send in attacker.seat.send, victim.seat.send, self._observer:
                send(attacked)

        victim.live.prove(take_effect, alterations.get(item))

    def _send_hand(self, entrant: Entrant) -> None:
        now = self.seconds
        hand = Hand(tuple(entrant.items), now < entrant.frozen_until, now < entrant.blind_until)
        if hand != entrant.hand:
            entrant.hand = hand
            entrant.seat.send(hand)

    def _play_for(self, rival: Entrant) -> None:
        """An AI rival sends requests as a guest does, so it can be frozen, or beaten to a pair."""
        live = rival.live
        if is_running(rival.thinking) or live.is_busy or rival.hand.frozen or rival.hand.blind:
            return
        if rival.plan is None:
            seen = live.revision

            def plan(spotted: tuple[Move, float]) -> None:
                rival.plan = self.seconds + spotted[1], MatchRequest(*spotted[0], seen)

            strength = rivals.STRENGTHS[rival.seat.strength]
            rival.thinking = Job(rivals.spotting(live.board, strength, self._rng), plan)
        elif self.seconds >= rival.plan[0]:
            move, rival.plan = rival.plan[1], None
            held = rival.items[:]
            self.receive(rival.seat, move)
            if held:
                self.receive(rival.seat, Use(self._rng.choice(held)))

    # Boards

    def _opening(self, head_start: int) -> Board:
        """Some way along the dealer's line, so that it can still be won."""
        if head_start not in self._openings:
            gone = self._line[: len(self._line) * head_start // 100]
            self._openings[head_start] = reduce(Board.play, gone, self.dealt.board)
        return self._openings[head_start]

    def _new_board(self, number: int, board: Board) -> LiveBoard:
        return LiveBoard(number, board, self._rng, self._send_update)

    def _send_update(self, update: BoardUpdate) -> None:
        self.has_changed = True
        for entrant in self.entrants.values():
            if entrant.live.number == update.number:
                entrant.hint = None
                entrant.seat.send(update)
        self._observer(update)
