"""A room: its seats, and the way from the lobby through the rounds to the podium."""

import math

from game.engine import Deal, InputError
from game.engine.dealing.stable_random import StableRandom
from game.extras.rooms import announcements, requests
from game.extras.rooms.contest import Contest
from game.extras.rooms.lesson import LessonLog, WordResult
from game.extras.rooms.options import Options
from game.extras.rooms.practice import practise
from game.extras.rooms.requests import RefusalError, TooLateError
from game.extras.rooms.round_dealing import dealing_round
from game.extras.rooms.seats import Seat, Seats, checked_name
from game.extras.rooms.server_messages import (
    Announcement,
    Goodbye,
    GoodbyeCause,
    Observer,
    Over,
    Peer,
    PlayerInfo,
    Pong,
    Refusal,
    Roster,
    ServerMessage,
    Waiting,
    Welcome,
    WordsToLearn,
)
from game.extras.rooms.start_rule import StartTime, start_time
from game.extras.rooms.states import (
    GRACE_SECONDS,
    NEXT_PHASE,
    Phase,
    Presence,
    RoomEvent,
    SeatEvent,
    SeatRole,
)
from game.i18n import Phrase
from game.modes import rivals
from game.play.jobs import Job, step_first

COUNTDOWN_SECONDS = 3
STALL_SECONDS = 60
"""With no host, guests who are ready join a race that has stood still this long."""
# Changes are sent in batches, or sixty players would each be told of every other's every move.
_BROADCAST_SECONDS = 0.25


class Room:
    """A room that is `hosted` has someone at the window to start and stop its games."""

    def __init__(self, options: Options, observer: Observer, hosted: bool = False) -> None:
        self.options = options
        self.seats = Seats()
        self.phase = Phase.LOBBY
        self.contest: Contest | None = None
        self.photos: tuple[bytes, ...] = ()
        self.is_closed = False
        self._observer, self._hosted = observer, hosted
        self._rng = StableRandom(options.recipe.seed)
        self._locked = self._started_by_host = False
        self._now = self._broadcast_at = self._deals_at = 0.0
        self._starts_at = math.inf
        self._games_dealt = self._games_won = self._round = self._count = self._took = 0
        self._winner: int | None = None
        self._dealing: Job[Deal] | None = None
        self._deal: Deal | None = None
        self._lesson = LessonLog()
        self._to_learn: dict[int, WordsToLearn] = {}
        self._last_roster = self._roster()
        observer(self._last_roster)

    # Guests

    def receive(self, peer: Peer, message: requests.GuestRequest | str | bytes) -> None:
        """Whatever cannot be done is refused, to its sender alone."""
        seat, request = self.seats.of(peer), message
        try:
            too_fast = seat and not seat.limiter.take(self._now)
            if isinstance(request, str | bytes):
                request = requests.read_request(request)
            if too_fast:
                raise RefusalError("Too fast! Slow down a little.")
            if seat:
                self._handle_request(seat, request)
            elif isinstance(request, requests.Join) and not self.is_closed:
                self._join(peer, request)
            else:
                raise RefusalError("Join the room first.")
        except InputError as error:
            peer.send_message(Refusal(error, getattr(request, "ticket", None)))
        self._advance()

    def disconnect(self, peer: Peer) -> None:
        """Its seat is kept, for a phone that was locked."""
        if seat := self.seats.of(peer):
            seat.disconnect(self._now)

    def _handle_request(self, seat: Seat, request: requests.GuestRequest) -> None:
        match request:
            case requests.Join():
                raise RefusalError("You have a seat already.")
            case requests.Ready(ready):
                seat.ready = ready
            case requests.Rename(name):
                self.seats.rename(seat, checked_name(name))
            case requests.Leave():
                self._remove(seat, Goodbye(Phrase("You have left the room."), GoodbyeCause.LEFT))
            case requests.Handicap(percent):
                if self._hosted:
                    raise RefusalError("The host gives the head starts.")
                seat.set_head_start(percent)
            case requests.Practise():
                seat.send(practise(seat, request, self.options))
            case requests.Ping():
                seat.send(Pong())
            case _:
                if self.contest is None:
                    raise TooLateError("No game is being played just now.")
                self.contest.receive(seat, request)

    def _join(self, peer: Peer, join: requests.Join) -> None:
        if join.seat is None:
            seat = self.seats.with_join_key(join.key)
        else:
            seat = self.seats.with_token(join.seat)
        if seat:
            if not seat.limiter.take(self._now):
                raise RefusalError("Too fast! Slow down a little.")
            moved = Phrase("Your seat is now open on another page.")
            seat.send(Goodbye(moved, GoodbyeCause.OTHER_PAGE))
        elif self._locked:
            raise RefusalError("The host has locked the room.")
        else:
            seat = self._new_seat(checked_name(join.name))
            seat.join_key = join.key
        seat.connect(peer)
        seat.send(Welcome(seat.token, seat.number))
        if self.contest and (seat.role is SeatRole.RESERVED or self.contest.is_shared):
            self._deal_in(seat, self.contest)
        seat.send(self._roster())
        if self.contest:
            self.contest.send_state([seat])
        if seat.number in self._to_learn:
            seat.send(self._to_learn[seat.number])

    def _new_seat(self, name: str, strength: int = 0) -> Seat:
        if self.seats.are_full and (spare := self.seats.longest_away()):
            self._remove(spare)
        return self.seats.add(name, strength)

    def _remove(self, seat: Seat, goodbye: Goodbye | None = None) -> None:
        if goodbye:
            seat.send(goodbye)
        seat.disconnect(self._now)
        self.seats.remove(seat)
        self._to_learn.pop(seat.number, None)
        if self.contest:
            self.contest.withdraw(seat)

    # The host

    def handle_order(self, order: requests.Order) -> None:
        self._broadcast()
        try:
            self._carry_out(order)
        except InputError as error:
            self._observer(Refusal(error))
        self._broadcast(by_host=True)

    def close(self, why: Phrase | None = None) -> None:
        if not self.is_closed:
            self._end_round(RoomEvent.STOP)
            why = why or Phrase("The host has closed the room.")
            self._send_to_all(Goodbye(why, GoodbyeCause.CLOSED))
            self.is_closed = True

    def _carry_out(self, order: requests.Order) -> None:
        match order:
            case requests.Start(hardest_words) if self._can(RoomEvent.START):
                if not any(seat.is_here for seat in self.seats):
                    raise RefusalError("Nobody has joined yet.")
                self._start(by_host=True, hardest_words=hardest_words)
            case requests.Stop() if self._can(RoomEvent.STOP):
                self._end_round(RoomEvent.STOP)
                for seat in self.seats:
                    seat.ready = False
                self._broadcast()
                self._announce(Phrase("The host has ended the game."), by_host=True)
            case requests.Choose(options):
                self.options = options
            case requests.SharePhotos(photos):
                self.photos = photos
            case requests.LockRoom(locked):
                self._locked = locked
            case requests.AddRival(strength):
                self._new_seat(rivals.STRENGTHS[strength].name, strength)
            case requests.Remove(number):
                why = Phrase("The host has removed you from the room.")
                self._remove(self.seats.numbered(number), Goodbye(why, GoodbyeCause.REMOVED))
            case requests.SetHandicap(number, percent):
                self.seats.numbered(number).set_head_start(percent)

    # Time

    def tick(self, seconds: float) -> None:
        self._now += seconds
        for seat in self.seats:
            if seat.presence is Presence.AWAY and self._now - seat.away_since > GRACE_SECONDS:
                seat.apply(SeatEvent.TIME_OUT)
        if self.contest:
            self.contest.tick(seconds)
            self._let_in_if_stalled(self.contest)
        self._advance()
        if self._now >= self._broadcast_at:
            self._broadcast_at = self._now + _BROADCAST_SECONDS
            self._broadcast()

    def work(self) -> bool:
        """Take one short step of whatever is being worked out. False if nothing is."""
        worked = self.contest.work() if self.contest else step_first([self._dealing])
        if worked:
            self._advance()
        return worked

    # From phase to phase

    def _can(self, event: RoomEvent) -> bool:
        return (self.phase, event) in NEXT_PHASE and not self.is_closed

    def _apply(self, event: RoomEvent) -> None:
        self.phase = NEXT_PHASE.get((self.phase, event), self.phase)

    def _advance(self) -> None:
        if self.contest and self.contest.is_won and self.contest.entrants:
            self._finish(self.contest)
        elif self.contest and not self.contest.entrants:
            self._cancel_round(Phrase("Everyone in that round has left."))
        elif self._can(RoomEvent.DEAL):
            self._count_down()
        elif self._can(RoomEvent.START):
            seconds = self._start_time().seconds
            latest = math.inf if seconds is None else min(self._starts_at, self._now + seconds)
            self._starts_at = latest
            if self._now >= latest:
                self._start()

    def _start_time(self) -> StartTime:
        return start_time(list(self.seats), self.phase, self.options.players, self._hosted)

    def _start(self, by_host: bool = False, hardest_words: bool = False) -> None:
        if self.phase is not Phase.RESULTS:
            self._round = 0
            for seat in self.seats:
                seat.points = seat.gained = 0
        self._apply(RoomEvent.START)
        self._round += 1
        self._started_by_host, self._winner, self._starts_at = by_host, None, math.inf
        self._count = COUNTDOWN_SECONDS * any(s.is_person and s.is_here for s in self.seats)
        self._deals_at = self._now + self._count
        first = [word.tile for word in self._lesson.hardest()] if hardest_words else []
        work = dealing_round(self.options, self._games_dealt, len(self.photos), first)
        self._games_dealt += 1
        self._dealing = Job(work, self._keep_deal, self._cancel_round)
        self._broadcast()
        if first:
            self._announce(Phrase("This round has the words that were missed most."))

    def _keep_deal(self, deal: Deal) -> None:
        self._deal = deal

    def _count_down(self) -> None:
        count = max(math.ceil(self._deals_at - self._now), 0)
        if not count and self._deal:
            self._begin(self._deal)
        elif count and count != self._count:
            self._count = count
            self._broadcast()

    def _begin(self, deal: Deal) -> None:
        contest = Contest(self._games_dealt, deal, self.options, self._rng, self._observer)
        self._observer(contest.dealt)
        for seat in self.seats:
            if seat.is_expected_back or (seat.is_here and self._wants_to_play(seat)):
                self._deal_in(seat, contest)
            elif not seat.is_here:
                seat.apply(SeatEvent.MISS_DEAL)
            seat.ready = False
        self._apply(RoomEvent.DEAL)
        self.contest, self._deal, self._to_learn = contest, None, {}
        self._broadcast()
        contest.send_state(list(self.seats))

    def _wants_to_play(self, seat: Seat) -> bool:
        """Only a program that has neither played nor asked to is left to watch."""
        takes_all = self._started_by_host or self.options.shared
        has_asked = seat.ready or seat.role is SeatRole.PLAYED
        return takes_all or has_asked or seat.is_person or bool(seat.strength)

    def _deal_in(self, seat: Seat, contest: Contest) -> None:
        if seat.role is not SeatRole.PLAYING:
            seat.apply(SeatEvent.DEAL_IN)
            seat.ready = False
            contest.enter(seat)

    def _let_in_if_stalled(self, contest: Contest) -> None:
        """So that a race which nobody finishes blocks no one, and costs no one their board."""
        is_deserted = all(one.seat.presence is Presence.GONE for one in contest.entrants.values())
        if self._hosted or not (is_deserted or contest.idle_seconds >= STALL_SECONDS):
            return
        if eager := [s for s in self.seats if s.ready and s.is_here and s.role is SeatRole.WAITING]:
            for seat in eager:
                self._deal_in(seat, contest)
            self._broadcast()
            contest.send_state(eager)

    def _finish(self, contest: Contest) -> None:
        self._broadcast()
        earned, winner = contest.points(), contest.ranking()[0].seat
        for seat in self.seats:
            seat.gained = earned.get(seat.number, 0)
            seat.points += seat.gained
        self._winner, self._took = winner.number, int(contest.seconds)
        self._games_won += 1
        is_last = self._round >= self.options.rounds
        self._end_round(RoomEvent.WIN_LAST_ROUND if is_last else RoomEvent.WIN_ROUND)
        self._broadcast()
        self._send_to_all(Over(winner.name))
        if self._games_won == self.options.games:
            self.close(Phrase("That was the last game. Thanks for playing!"))

    def _cancel_round(self, why: Phrase) -> None:
        self._round -= 1
        self._end_round(RoomEvent.CANCEL_ROUND if self._round else RoomEvent.STOP)
        if isinstance(why, InputError):  # Or a board that cannot be dealt is tried again at once.
            for seat in self.seats:
                seat.ready = False
        self._broadcast()
        self._announce(why)

    def _end_round(self, event: RoomEvent) -> None:
        if self.contest:
            self.contest.close()
            if self.options.words:
                self._review_words(self.contest.word_results())
        for seat in self.seats:
            seat.apply(SeatEvent.END_ROUND)
        self._apply(event)
        self.contest = self._dealing = self._deal = None

    def _review_words(self, results: dict[Seat, list[WordResult]]) -> None:
        for seat, words in results.items():
            to_learn = WordsToLearn(tuple(word for word in words if word.needs_practice))
            self._to_learn[seat.number] = to_learn
            seat.send(to_learn)
            self._lesson.add(seat.number, seat.name, words)
        self._observer(self._lesson.summary())

    # Sending

    def _broadcast(self, by_host: bool = False) -> None:
        if self.is_closed:
            return
        if (roster := self._roster()) != self._last_roster:
            changes = list(announcements.changes(self._last_roster, roster, by_host))
            self._last_roster = roster
            self._send_to_all(roster)
            for change in changes[: announcements.MOST_AT_ONCE]:
                self._announce(change, by_host)
        if self.contest and self.contest.has_changed:
            self.contest.has_changed = False
            self._send_to_all(self.contest.progress())

    def _announce(self, text: Phrase, by_host: bool = False) -> None:
        self._send_to_all(Announcement(text, by_host))

    def _send_to_all(self, message: ServerMessage) -> None:
        for seat in self.seats:
            seat.send(message)
        self._observer(message)

    def _roster(self) -> Roster:
        in_order = list(self.seats)
        if self.phase is not Phase.LOBBY:
            in_order.sort(key=_merit, reverse=True)
        merits = list(map(_merit, in_order))
        waiting = self._start_time().waiting if self._can(RoomEvent.START) else Waiting()
        if self._starts_at < math.inf:
            waiting = waiting._replace(seconds=max(math.ceil(self._starts_at - self._now), 0))
        return Roster(
            phase=self.phase,
            players=tuple(_info(seat, merits.index(_merit(seat)) + 1) for seat in in_order),
            options=self.options,
            round=self._round,
            count=self._count,
            winner=self._winner,
            seconds=self._took,
            locked=self._locked,
            hosted=self._hosted,
            waiting=waiting,
            last_game=self._games_won + 1 == self.options.games,
            photos=len(self.photos),
        )


def _merit(seat: Seat) -> tuple[int, int]:
    """The latest round breaks a tie."""
    return seat.points, seat.gained


def _info(seat: Seat, place: int) -> PlayerInfo:
    return PlayerInfo(
        seat.number,
        seat.name,
        seat.strength,
        present=seat.is_here,
        ready=seat.ready,
        playing=seat.role is SeatRole.PLAYING,
        head_start=seat.head_start,
        points=seat.points,
        gained=seat.gained,
        place=place,
        gone=seat.presence is Presence.GONE,
    )
