"""What a room sends. The window takes these as they are, and `network/wire.py` makes JSON."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from game.engine import Board, Cell, Move
from game.extras.rooms.items import Item
from game.extras.rooms.lesson import ClassLesson, WordResult
from game.extras.rooms.options import Options
from game.extras.rooms.states import Phase
from game.i18n import Phrase
from game.play import events

SHARED = 0
"""The number of the board that everyone shares. Any other has its player's number."""


class BoardChange(StrEnum):
    """Why a board is as it now is."""

    SHOWN = "shown"
    MATCH = "match"
    ATTACK = "attack"
    SHUFFLE = "shuffle"
    DEAD_END = "dead-end"
    BOMB = "bomb"


class GoodbyeCause(StrEnum):
    CLOSED = "closed"
    REMOVED = "removed"
    LEFT = "left"
    OTHER_PAGE = "other-page"


class WaitingFor(Enum):
    HOST = auto()
    ENOUGH_READY = auto()
    ALL_READY = auto()
    ANOTHER_PLAYER = auto()
    PLAYERS = auto()


class Waiting(NamedTuple):
    """Why the next round has not started."""

    what: WaitingFor = WaitingFor.HOST
    players: tuple[int, ...] = ()
    seconds: int | None = None
    """Until it starts anyway."""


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
    gone: bool = False
    """Absent for so long that nobody waits for this player."""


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
    """Of the last round."""
    seconds: int = 0
    """How long the last round took."""
    locked: bool = False
    hosted: bool = False
    waiting: Waiting = field(default_factory=Waiting)
    last_game: bool = False
    """The room closes when this round is won."""
    photos: int = 0
    """How many of the faces are the host's photos."""


@dataclass(frozen=True)
class Dealt:
    game: int
    board: Board
    gifts: Mapping[int, Item]
    words: Mapping[str, str] = field(default_factory=dict)
    """The label of each tile with a side, by its spelling in `cells`."""
    whole_words: Mapping[str, str] = field(default_factory=dict)
    """The whole text of those whose label is shorter."""


@dataclass(frozen=True)
class BoardUpdate:
    number: int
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
    event: events.Blocked | events.Refused | None = None
    """What to show on the board."""


@dataclass(frozen=True)
class PracticeAnswer:
    answer: BoardUpdate | Refusal
    remark: Phrase
    words: Mapping[str, str]


@dataclass(frozen=True)
class Announcement:
    """Something that the host or another guest has done."""

    text: Phrase
    by_host: bool = False


@dataclass(frozen=True)
class WordsToLearn:
    """One pupil's missed and unfinished words of the last round."""

    words: tuple[WordResult, ...]


@dataclass(frozen=True)
class Over:
    winner: str


@dataclass(frozen=True)
class Pong:
    """The answer to a `Ping`."""


@dataclass(frozen=True)
class Goodbye:
    """The last message that a guest gets."""

    why: Phrase
    cause: GoodbyeCause


ServerMessage = (
    Welcome
    | Roster
    | Dealt
    | BoardUpdate
    | Hand
    | RaceProgress
    | HintMessage
    | Attacked
    | Refusal
    | PracticeAnswer
    | Announcement
    | WordsToLearn
    | Over
    | Pong
    | Goodbye
)

Observer = Callable[[ServerMessage | ClassLesson], object]
"""The host's view: all that is public, every board, and the class's results."""


class Peer(Protocol):
    """A guest's connection, as the room sees it."""

    is_person: bool
    """False for a program, which needs no countdown and no time to read."""

    def send_message(self, message: ServerMessage) -> None:
        """Never waits, never fails, and never calls back into the room."""
