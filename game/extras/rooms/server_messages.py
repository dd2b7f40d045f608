"""What a room tells those in it. The window takes these as they are; `wire.py` makes JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Protocol

from game.engine import Board, Cell, Move
from game.extras.rooms.items import Item
from game.extras.rooms.options import Options
from game.i18n import Phrase
from game.play import events

SHARED = 0
"""The number of the table that everyone shares. Any other has its player's number."""


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULTS = "results"
    PODIUM = "podium"


class BoardChange(StrEnum):
    """Why a board is as it now is."""

    SHOWN = "shown"
    MATCH = "match"
    ATTACK = "attack"
    SHUFFLE = "shuffle"
    DEAD_END = "dead-end"
    BOMB = "bomb"


class PlayerInfo(NamedTuple):
    number: int
    name: str
    strength: int
    """An AI rival's, or 0 for a person."""
    present: bool
    ready: bool
    playing: bool
    head_start: int
    points: int
    gained: int
    place: int


@dataclass(frozen=True)
class Welcome:
    seat: str
    number: int


@dataclass(frozen=True)
class Roster:
    """`players` stand in the order of their points."""

    phase: Phase = Phase.LOBBY
    players: tuple[PlayerInfo, ...] = ()
    options: Options = field(default_factory=Options)
    round: int = 0
    count: int = 0
    """The countdown's number."""
    winner: int | None = None
    seconds: int = 0
    """How long the last game took."""
    locked: bool = False
    hosted: bool = False


@dataclass(frozen=True)
class Dealt:
    game: int
    board: Board
    gifts: Mapping[int, Item]
    words: Mapping[str, str] = field(default_factory=dict)
    """What each tile with a side says, by its spelling in `cells`."""


@dataclass(frozen=True)
class BoardNews:
    table: int
    board: Board
    revision: int
    change: BoardChange
    came_from: Mapping[Cell, Cell] = field(default_factory=dict)
    matched: events.Matched | None = None
    by: int | None = None
    ticket: int | None = None
    concessions: tuple[Phrase, ...] = ()
    """What a shuffle had to change about the special tiles."""


@dataclass(frozen=True)
class Hand:
    items: tuple[Item, ...] = ()
    frozen: bool = False
    blind: bool = False


class Standing(NamedTuple):
    number: int
    pairs: int
    left: int


@dataclass(frozen=True)
class RaceProgress:
    """The leader comes first. Only the first few have their boards shown."""

    standings: tuple[Standing, ...] = ()
    boards: Mapping[int, Board] = field(default_factory=dict)


@dataclass(frozen=True)
class HintMessage:
    move: Move


@dataclass(frozen=True)
class Attacked:
    item: Item
    by: int
    victim: int


@dataclass(frozen=True)
class Refusal:
    why: Phrase
    ticket: int | None = None
    blocked: events.Blocked | None = None


@dataclass(frozen=True)
class Over:
    winner: str


@dataclass(frozen=True)
class Goodbye:
    """The last that a guest hears."""

    why: Phrase


News = (
    Welcome
    | Roster
    | Dealt
    | BoardNews
    | Hand
    | RaceProgress
    | HintMessage
    | Attacked
    | Refusal
    | Over
    | Goodbye
)


class Peer(Protocol):
    """Someone's end of a line to the room."""

    is_person: bool
    """A room of programs needs no countdown."""

    def tell(self, news: News) -> None:
        """Never waits, never fails, and never calls back into the room."""
