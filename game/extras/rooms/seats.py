"""Who is in a room. A seat outlives its guest's connection."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from game.extras.rooms.options import HEAD_STARTS, MESSAGES_A_SECOND, MOST_PLAYERS
from game.extras.rooms.rate_limiter import RateLimiter
from game.extras.rooms.requests import RefusalError
from game.extras.rooms.server_messages import News, Peer
from game.plain_text import tidy_name


@dataclass(eq=False)
class Seat:
    number: int
    name: str
    strength: int = 0
    """An AI rival's, or 0 for a person."""
    peer: Peer | None = None
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    allowance: RateLimiter = field(default_factory=lambda: RateLimiter(MESSAGES_A_SECOND))
    ready: bool = False
    head_start: int = 0
    points: int = 0
    gained: int = 0

    @property
    def is_present(self) -> bool:
        return bool(self.peer or self.strength)

    def tell(self, news: News) -> None:
        if self.peer:
            self.peer.tell(news)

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
            if not seat.strength and secrets.compare_digest(seat.token.encode(), token.encode()):
                return seat
        raise RefusalError("That seat is no longer there.")

    def add(self, name: str, strength: int = 0) -> Seat:
        if self.are_full:
            raise RefusalError("The room is full: it has {most} seats.", most=MOST_PLAYERS)
        seat = Seat(next(self._numbers), self._unlike_the_others(name), strength)
        self._by_number[seat.number] = seat
        return seat

    def remove(self, seat: Seat) -> None:
        del self._by_number[seat.number]

    def _unlike_the_others(self, name: str) -> str:
        name, taken = tidy_name(name.strip()).strip(), {seat.name for seat in self}
        if not name:
            raise RefusalError("Please type a name.")
        numbered = (f"{name} {number}" for number in count(2))
        return next(other for other in numbered if other not in taken) if name in taken else name
