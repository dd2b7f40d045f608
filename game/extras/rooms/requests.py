"""What can be asked of a room. A guest's requests arrive as JSON; the host's never do."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from game.engine import InputError
from game.extras.rooms.items import Item
from game.extras.rooms.options import Options

_Number = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class RefusalError(InputError):
    """A request is turned down, and nothing has changed."""


class TooLateError(RefusalError):
    """A move or an item has arrived after the end of its round."""


class _Message(msgspec.Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Join(_Message, frozen=True):
    name: str = ""
    seat: str | None = None
    key: Annotated[str, msgspec.Meta(min_length=16)] | None = None
    """A secret of the client's own. A join that is repeated with it gets the same seat."""


class Ready(_Message, frozen=True):
    ready: bool = True


class MatchRequest(_Message, frozen=True, tag="match"):
    a: tuple[_Number, _Number]
    b: tuple[_Number, _Number]
    seen: _Number | None = None
    """The revision of the board that the cells were picked on, if not the present one."""
    ticket: _Number | None = None
    """Comes back with the answer."""


class Use(_Message, frozen=True):
    item: Item
    on: _Number | None = None
    """The number of an attack's victim. Without it, the room chooses."""


class Handicap(_Message, frozen=True):
    percent: _Number


class Rename(_Message, frozen=True):
    name: str


class Leave(_Message, frozen=True):
    """Give the seat up, with its points."""


class Practise(_Message, frozen=True, tag="practice"):
    """A pair on the practice board. With no cells, it asks for a new one."""

    a: tuple[_Number, _Number] | None = None
    b: tuple[_Number, _Number] | None = None
    ticket: _Number | None = None


class Ping(_Message, frozen=True):
    """A page cannot send the protocol's own pings, so it checks its connection with this."""


GuestRequest = Join | Ready | MatchRequest | Use | Handicap | Rename | Leave | Practise | Ping

_DECODER: msgspec.json.Decoder[GuestRequest] = msgspec.json.Decoder(GuestRequest)


def read_request(text: str | bytes) -> GuestRequest:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise RefusalError(
            "That message is not understood ({cause}).", cause=str(error)[:200]
        ) from None


@dataclass(frozen=True)
class Start:
    """Begin the next game, with everyone who is there."""

    hardest_words: bool = False
    """Deal the words that the class has missed most."""


@dataclass(frozen=True)
class Stop:
    """Call the game off, or leave the results, and go back to the lobby."""


@dataclass(frozen=True)
class Choose:
    options: Options


@dataclass(frozen=True)
class SharePhotos:
    photos: tuple[bytes, ...]
    """Picture files, which take the place of the first faces."""


@dataclass(frozen=True)
class LockRoom:
    locked: bool


@dataclass(frozen=True)
class AddRival:
    strength: int


@dataclass(frozen=True)
class Remove:
    number: int


@dataclass(frozen=True)
class SetHandicap:
    number: int
    percent: int


Order = Start | Stop | Choose | SharePhotos | LockRoom | AddRival | Remove | SetHandicap
