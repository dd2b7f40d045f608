"""When the next round starts without the host's order, and what the room waits for until then."""

from collections.abc import Sequence
from typing import NamedTuple

from game.extras.rooms.seats import Seat
from game.extras.rooms.server_messages import Waiting, WaitingFor
from game.extras.rooms.states import Phase, SeatRole

SHORT_WAIT = 20
"""Seconds for the rest to get ready, once most of the guests are."""
LONG_WAIT = 60
"""The same, once anyone is. It keeps a phone that lies on a table from blocking the room."""


class StartTime(NamedTuple):
    seconds: int | None
    """The round starts within so long. None where only something new can start it."""
    waiting: Waiting = Waiting()


_NOW = StartTime(0)


def start_time(seats: Sequence[Seat], phase: Phase, needed: int | None, hosted: bool) -> StartTime:
    """`needed` is the least number of ready guests that starts a room's first round."""
    guests = [seat for seat in seats if seat.is_here and not seat.strength]
    ready = sum(seat.ready for seat in guests)
    enough = needed is not None and ready >= needed
    is_first = phase is Phase.LOBBY or not any(
        seat.is_expected_back or (seat in guests and seat.role is SeatRole.PLAYED) for seat in seats
    )
    if is_first and needed:
        return _NOW if enough else StartTime(None, Waiting(WaitingFor.ENOUGH_READY))
    if is_first and hosted:
        return StartTime(None, Waiting(WaitingFor.HOST))

    late = [seat for seat in seats if seat.is_expected_back or (seat in guests and not seat.ready)]
    if enough:  # Only people get more time to read the results.
        late = [seat for seat in late if seat.is_person]
    waiting = Waiting(WaitingFor.PLAYERS, tuple(seat.number for seat in late))
    if sum(seat.is_here or seat.is_expected_back for seat in seats) < min(needed or 2, 2):
        return StartTime(None, Waiting(WaitingFor.HOST if hosted else WaitingFor.ANOTHER_PLAYER))
    if not ready:
        return StartTime(None, Waiting(WaitingFor.ALL_READY))
    if not late:
        return _NOW
    if hosted or sum(seat.is_here for seat in seats) < min(needed or 2, 2):
        return StartTime(None, waiting)
    if enough or 2 * ready > len(guests):
        return StartTime(SHORT_WAIT, waiting)
    return StartTime(None if is_first else LONG_WAIT, waiting)
