"""The states of a room and of a seat, and every way from one to another.

An event that a table does not list for a state leaves that state as it is.
"""

from enum import Enum, StrEnum, auto

GRACE_SECONDS = 15
"""How long the others wait between rounds for a player whose connection has dropped."""


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULTS = "results"
    """Between two rounds of a series. Only from here does the next round keep the points."""
    PODIUM = "podium"


class RoomEvent(Enum):
    START = auto()
    DEAL = auto()
    WIN_ROUND = auto()
    WIN_LAST_ROUND = auto()
    CANCEL_ROUND = auto()
    """A later round has no players or no board. The series goes on."""
    STOP = auto()


NEXT_PHASE = {
    (Phase.LOBBY, RoomEvent.START): Phase.COUNTDOWN,
    (Phase.COUNTDOWN, RoomEvent.DEAL): Phase.PLAYING,
    (Phase.COUNTDOWN, RoomEvent.CANCEL_ROUND): Phase.RESULTS,
    (Phase.COUNTDOWN, RoomEvent.STOP): Phase.LOBBY,
    (Phase.PLAYING, RoomEvent.WIN_ROUND): Phase.RESULTS,
    (Phase.PLAYING, RoomEvent.WIN_LAST_ROUND): Phase.PODIUM,
    (Phase.PLAYING, RoomEvent.CANCEL_ROUND): Phase.RESULTS,
    (Phase.PLAYING, RoomEvent.STOP): Phase.LOBBY,
    (Phase.RESULTS, RoomEvent.START): Phase.COUNTDOWN,
    (Phase.RESULTS, RoomEvent.STOP): Phase.LOBBY,
    (Phase.PODIUM, RoomEvent.START): Phase.COUNTDOWN,
    (Phase.PODIUM, RoomEvent.STOP): Phase.LOBBY,
}


class Presence(Enum):
    HERE = auto()
    AWAY = auto()
    """Disconnected, for less than `GRACE_SECONDS`."""
    GONE = auto()
    """Disconnected for longer. The seat keeps its points, but nobody waits for it."""


class SeatRole(Enum):
    WAITING = auto()
    """In neither the present round nor, between rounds, the last."""
    RESERVED = auto()
    """Absent when the round was dealt. It counts in the round only if its guest comes back."""
    PLAYING = auto()
    PLAYED = auto()
    """Played the last round, and so is in the next."""


class SeatEvent(Enum):
    CONNECT = auto()
    DISCONNECT = auto()
    TIME_OUT = auto()
    DEAL_IN = auto()
    MISS_DEAL = auto()
    END_ROUND = auto()


NEXT_PRESENCE = {
    (Presence.HERE, SeatEvent.DISCONNECT): Presence.AWAY,
    (Presence.AWAY, SeatEvent.CONNECT): Presence.HERE,
    (Presence.AWAY, SeatEvent.TIME_OUT): Presence.GONE,
    (Presence.GONE, SeatEvent.CONNECT): Presence.HERE,
}

NEXT_ROLE = {
    (SeatRole.WAITING, SeatEvent.DEAL_IN): SeatRole.PLAYING,
    (SeatRole.WAITING, SeatEvent.MISS_DEAL): SeatRole.RESERVED,
    (SeatRole.RESERVED, SeatEvent.DEAL_IN): SeatRole.PLAYING,
    (SeatRole.RESERVED, SeatEvent.END_ROUND): SeatRole.WAITING,
    (SeatRole.PLAYING, SeatEvent.END_ROUND): SeatRole.PLAYED,
    (SeatRole.PLAYED, SeatEvent.DEAL_IN): SeatRole.PLAYING,
    (SeatRole.PLAYED, SeatEvent.MISS_DEAL): SeatRole.RESERVED,
}
