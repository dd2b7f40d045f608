"""A room: its seats, and the way from the lobby through the rounds to the podium."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.engine import Deal, InputError
from game.engine.dealing.dealer import dealing
from game.engine.dealing.recipe import SEED_LIMIT
from game.engine.dealing.stable_random import StableRandom
from game.extras.rooms import requests, server_messages
from game.extras.rooms.contest import Contest
from game.extras.rooms.options import Options
from game.extras.rooms.requests import RefusalError
from game.extras.rooms.seats import Seat, Seats
from game.extras.rooms.server_messages import Peer, Phase
from game.i18n import Phrase
from game.modes import rivals
from game.play.jobs import Job, step_first

COUNTDOWN_SECONDS = 3
PATIENCE_SECONDS = 60
"""With no host, a game that has stood still this long gives way to those who wait for the next."""
_BULLETIN_SECONDS = 0.25


class Room:
    """`onlooker` hears all that is public. A room that is `hosted` waits for its host to start."""

    def __init__(
        self,
        options: Options,
        onlooker: Callable[[server_messages.News], None],
        hosted: bool = False,
    ) -> None:
        self.options = options
        self.seats = Seats()
        self.phase = Phase.LOBBY
        self.contest: Contest | None = None
        self.is_closed = False
        self._onlooker, self._hosted = onlooker, hosted
        self._rng = StableRandom(options.recipe.seed)
        self._locked = False
        self._now = self._bulletin_at = self._starts_at = 0.0
        self._games_dealt = self._games_won = self._round = self._count = self._took = 0
        self._winner: int | None = None
        self._dealing: Job[Deal] | None = None
        self._deal: Deal | None = None
        self._starters: list[Seat] = []
        self._told = server_messages.Roster()
        self._announce()

    # Guests

    def hear(self, peer: Peer, message: requests.GuestRequest | str | bytes) -> None:
        """Whatever cannot be done is refused, to its sender alone."""
        seat, request = self.seats.of(peer), message
        try:
            too_fast = seat and not seat.allowance.take(self._now)
            if isinstance(request, str | bytes):
                request = requests.read_request(request)
            if too_fast:
                raise RefusalError("Too fast! Slow down a little.")
            if seat:
                self._answer(seat, request)
            elif isinstance(request, requests.Join) and not self.is_closed:
                self._seat(peer, request)
            else:
                raise RefusalError("Join the room first.")
        except InputError as error:
            peer.tell(server_messages.Refusal(error, getattr(request, "ticket", None)))
        self._move_on()

    def lose(self, peer: Peer) -> None:
        """Its seat is kept, for a phone that was locked."""
        if seat := self.seats.of(peer):
            seat.peer = None

    def _answer(self, seat: Seat, request: requests.GuestRequest) -> None:
        match request:
            case requests.Join():
                raise RefusalError("You have a seat already.")
            case requests.Ready(ready):
                seat.ready = ready
            case requests.Handicap(percent):
                if self._hosted:
                    raise RefusalError("The host gives the head starts.")
                seat.set_head_start(percent)
            case _:
                if self.contest is None:
                    raise RefusalError("No game is being played just now.")
                self.contest.hear(seat, request)

    def _seat(self, peer: Peer, join: requests.Join) -> None:
        if join.seat is not None:
            seat = self.seats.with_token(join.seat)
            if not seat.allowance.take(self._now):
                raise RefusalError("Too fast! Slow down a little.")
            seat.tell(server_messages.Goodbye(Phrase("Your seat is now open on another page.")))
        elif self._locked:
            raise RefusalError("The host has locked the room.")
        else:
            seat = self._new_seat(join.name)
        seat.peer = peer
        seat.tell(server_messages.Welcome(seat.token, seat.number))
        if self.contest and self.contest.is_shared and not self._is_playing(seat):
            self.contest.enter(seat)
        seat.tell(self._roster())
        if self.contest:
            self.contest.brief([seat])

    def _new_seat(self, name: str, strength: int = 0) -> Seat:
        """In a full room, it is that of someone who has left."""
        spare = [seat for seat in self.seats if not (seat.is_present or self._is_playing(seat))]
        if spare and self.seats.are_full:
            self._remove(spare[0])
        return self.seats.add(name, strength)

    # The host

    def obey(self, order: requests.Order) -> None:
        try:
            self._carry_out(order)
        except InputError as error:
            self._onlooker(server_messages.Refusal(error))
        self._announce()

    def close(self, why: Phrase | None = None) -> None:
        if not self.is_closed:
            self._back_to_the_lobby()
            self._tell_all(server_messages.Goodbye(why or Phrase("The host has closed the room.")))
            self.is_closed = True

    def _carry_out(self, order: requests.Order) -> None:
        match order:
            case requests.Start():
                if self._is_between_games:
                    self._count_down([s for s in self.seats if s.is_present or s.ready])
            case requests.Stop():
                self._back_to_the_lobby()
            case requests.Choose(options):
                self.options = options
            case requests.LockRoom(locked):
                self._locked = locked
            case requests.AddRival(strength):
                self._new_seat(rivals.STRENGTHS[strength].name, strength)
            case requests.Remove(number):
                self._remove(self.seats.numbered(number))
            case requests.SetHandicap(number, percent):
                self.seats.numbered(number).set_head_start(percent)

    def _remove(self, seat: Seat) -> None:
        seat.tell(server_messages.Goodbye(Phrase("The host has removed you from the room.")))
        self.seats.remove(seat)
        seat.peer = None
        if self.contest:
            self.contest.withdraw(seat)

    # Time

    def tick(self, seconds: float) -> None:
        self._now += seconds
        if self.contest:
            self.contest.tick(seconds)
        self._move_on()
        if self._now >= self._bulletin_at:
            # Gathered up, or sixty players would each hear of every other's every move.
            self._bulletin_at = self._now + _BULLETIN_SECONDS
            self._announce()

    def work(self) -> bool:
        """Take one short step of whatever is being worked out. False if nothing is."""
        worked = self.contest.work() if self.contest else step_first([self._dealing])
        if worked:
            self._move_on()
        return worked

    # From phase to phase

    @property
    def _is_between_games(self) -> bool:
        return self.phase not in (Phase.COUNTDOWN, Phase.PLAYING) and not self.is_closed

    def _is_playing(self, seat: Seat) -> bool:
        return seat.number in self.contest.entrants if self.contest else seat in self._starters

    def _move_on(self) -> None:
        if contest := self.contest:
            if contest.is_won:
                self._finish(contest)
            elif not contest.entrants or self._is_abandoned(contest):
                self._back_to_the_lobby()
        elif self.phase is Phase.COUNTDOWN:
            count = max(math.ceil(self._starts_at - self._now), 0)
            if not count and self._deal:
                self._begin(self._deal)
            elif count and count != self._count:
                self._count = count
                self._announce()
        elif self._is_between_games and self._enough_are_ready():
            self._count_down([seat for seat in self.seats if seat.ready or seat.strength])

    def _enough_are_ready(self) -> bool:
        people = [seat for seat in self.seats if seat.peer]
        ready = sum(seat.ready for seat in people)
        if self.options.players:
            return ready >= self.options.players
        if self._hosted and self.phase is Phase.LOBBY:
            return False
        return 0 < ready == len(people) and sum(seat.is_present for seat in self.seats) > 1

    def _is_abandoned(self, contest: Contest) -> bool:
        if self._hosted or contest.seconds - contest.last_move_at < PATIENCE_SECONDS:
            return False
        return any(seat.ready and seat.peer for seat in self.seats)

    def _count_down(self, starters: list[Seat]) -> None:
        if not starters:
            raise RefusalError("Nobody has joined yet.")
        if self.phase is not Phase.RESULTS:
            self._round = 0
            for seat in self.seats:
                seat.points = 0
        self.phase, self._starters, self._winner = Phase.COUNTDOWN, starters, None
        self._round += 1
        for seat in self.seats:
            seat.ready, seat.gained = False, 0
        has_people = any(seat.peer and seat.peer.is_person for seat in starters)
        self._count = COUNTDOWN_SECONDS * has_people
        self._starts_at = self._now + self._count
        recipe = self.options.recipe
        recipe = replace(recipe, seed=(recipe.seed + self._games_dealt) % SEED_LIMIT)
        self._games_dealt += 1
        source = self.options.level or self.options.words
        work = source.dealing(recipe) if source else dealing(recipe)
        self._dealing = Job(work, self._dealt, self._cannot_deal)
        self._announce()

    def _dealt(self, deal: Deal) -> None:
        self._deal = deal

    def _cannot_deal(self, cause: InputError) -> None:
        self._back_to_the_lobby()
        self._tell_all(server_messages.Refusal(cause))

    def _begin(self, deal: Deal) -> None:
        contest = Contest(self._games_dealt, deal, self.options, self._rng, self._onlooker)
        self._onlooker(contest.dealt)
        for seat in self.seats:
            # Whoever has said "ready" during the countdown is not late.
            if seat in self._starters or seat.ready or (contest.is_shared and seat.peer):
                contest.enter(seat)
                seat.ready = False
        self.phase, self.contest, self._deal, self._starters = Phase.PLAYING, contest, None, []
        self._announce()
        contest.brief(list(self.seats))

    def _finish(self, contest: Contest) -> None:
        """A race earns a point, one more for each rival beaten, and one for winning."""
        contest.close()
        self._announce()
        ranking = contest.ranking()
        lags = [contest.lag(entrant) for entrant in ranking]
        for entrant, lag in zip(ranking, lags, strict=True):
            earned = 1 + sum(other > lag for other in lags) + (entrant is ranking[0])
            entrant.seat.gained = entrant.pairs if contest.is_shared else earned
            entrant.seat.points += entrant.seat.gained
        self.phase = Phase.PODIUM if self._round >= self.options.rounds else Phase.RESULTS
        self.contest, self._winner, self._took = None, ranking[0].seat.number, int(contest.seconds)
        self._games_won += 1
        self._announce()
        self._tell_all(server_messages.Over(ranking[0].seat.name))
        if self._games_won == self.options.games:
            self.close(Phrase("That was the last game. Thanks for playing!"))

    def _back_to_the_lobby(self) -> None:
        if self.contest:
            self.contest.close()
        self.phase, self._starters = Phase.LOBBY, []
        self.contest = self._dealing = self._deal = None

    # Telling

    def _announce(self) -> None:
        if self.is_closed:
            return
        if (roster := self._roster()) != self._told:
            self._told = roster
            self._tell_all(roster)
        if self.contest and self.contest.has_moved:
            self.contest.has_moved = False
            self._tell_all(self.contest.progress())

    def _tell_all(self, what: server_messages.News) -> None:
        for seat in self.seats:
            seat.tell(what)
        self._onlooker(what)

    def _roster(self) -> server_messages.Roster:
        in_order = list(self.seats)
        if self.phase is not Phase.LOBBY:
            in_order.sort(key=_merit, reverse=True)
        merits = list(map(_merit, in_order))
        players = tuple(
            server_messages.PlayerInfo(
                seat.number,
                seat.name,
                seat.strength,
                seat.is_present,
                seat.ready,
                self._is_playing(seat),
                seat.head_start,
                seat.points,
                seat.gained,
                place=merits.index(_merit(seat)) + 1,
            )
            for seat in in_order
        )
        return server_messages.Roster(
            self.phase,
            players,
            self.options,
            self._round,
            self._count,
            self._winner,
            self._took,
            self._locked,
            self._hosted,
        )


def _merit(seat: Seat) -> tuple[int, int]:
    """The latest game breaks a tie."""
    return seat.points, seat.gained
