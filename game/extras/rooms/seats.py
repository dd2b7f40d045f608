"""Who is in a room. A seat outlives its guest's connection."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from game.engine import Board
from game.extras.rooms.options import HEAD_STARTS, MESSAGES_A_SECOND, MOST_PLAYERS
from game.extras.rooms.rate_limiter import RateLimiter
from game.extras.rooms.requests import RefusalError
from game.extras.rooms.server_messages import Peer, ServerMessage
from game.extras.rooms.states import NEXT_PRESENCE, NEXT_ROLE, Presence, SeatEvent, SeatRole
from game.plain_text import tidy_name

# Unicode counts these as letters or symbols, but they show as nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")


@dataclass(eq=False)
class Seat:
    number: int
    name: str
    strength: int = 0
    """An AI rival's, or 0 for a person."""
    presence: Presence = Presence.HERE
    role: SeatRole = SeatRole.WAITING
    ready: bool = False
    """Only the guest's own request sets it. A deal clears it."""
    peer: Peer | None = None
    is_person: bool = False
    away_since: float = 0
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    join_key: str | None = None
    limiter: RateLimiter = field(default_factory=lambda: RateLimiter(MESSAGES_A_SECOND))
    practice: Board | None = None
    head_start: int = 0
    points: int = 0
    gained: int = 0

    @property
    def is_here(self) -> bool:
        return self.presence is Presence.HERE

    @property
    def is_expected_back(self) -> bool:
        return self.presence is Presence.AWAY and self.role is SeatRole.PLAYED

    def apply(self, event: SeatEvent) -> None:
        self.presence = NEXT_PRESENCE.get((self.presence, event), self.presence)
        self.role = NEXT_ROLE.get((self.role, event), self.role)

    def connect(self, peer: Peer) -> None:
        self.peer, self.is_person = peer, peer.is_person
        self.apply(SeatEvent.CONNECT)

    def disconnect(self, now: float) -> None:
        self.peer, self.away_since = None, now
        self.apply(SeatEvent.DISCONNECT)

    def send(self, message: ServerMessage) -> None:
        if self.peer:
            self.peer.send_message(message)

    def set_head_start(self, percent: int) -> None:
        if percent not in HEAD_STARTS:
            raise RefusalError("There is no such head start.")
        self.head_start = percent


class Seats:
    def __init__(self) -> None:
        self._by_number: dict[int, Seat] = {}
        self._numbers = count(1)

    def __iter__(self) -> Iterator[Seat]:
        return iter(tuple(self._by_number.values()))

    @property
    def are_full(self) -> bool:
        return len(self._by_number) >= MOST_PLAYERS

    def numbered(self, number: int) -> Seat:
        if number not in self._by_number:
            raise RefusalError("That player has left.")
        return self._by_number[number]

    def of(self, peer: Peer) -> Seat | None:
        return next((seat for seat in self._by_number.values() if seat.peer is peer), None)

    def with_token(self, token: str) -> Seat:
        for seat in self:
            if not seat.strength and _are_equal(seat.token, token):
                return seat
        raise RefusalError("That seat is no longer there.")

    def with_join_key(self, key: str | None) -> Seat | None:
        return next((s for s in self if key and s.join_key and _are_equal(s.join_key, key)), None)

    def longest_away(self) -> Seat | None:
        absent = (seat for seat in self if not seat.is_here)
        return min(absent, key=lambda seat: seat.away_since, default=None)

    def add(self, name: str, strength: int = 0) -> Seat:
        if self.are_full:
            raise RefusalError("The room is full: it has {most} seats.", most=MOST_PLAYERS)
        seat = Seat(next(self._numbers), self._unique(name), strength)
        self._by_number[seat.number] = seat
        return seat

    def rename(self, seat: Seat, name: str) -> None:
        seat.name = self._unique(name, seat)

    def remove(self, seat: Seat) -> None:
        del self._by_number[seat.number]

    def _unique(self, name: str, owner: Seat | None = None) -> str:
        taken = {seat.name for seat in self if seat is not owner}
        numbered = (f"{name} {number}" for number in count(2))
        return next(other for other in numbered if other not in taken) if name in taken else name


def checked_name(typed: str) -> str:
    name = tidy_name(_BLANK.sub("", typed).strip()).strip()
    if all(unicodedata.category(character)[0] in "MZ" for character in name):
        raise RefusalError("Please type a name.")
    return name


def _are_equal(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())
