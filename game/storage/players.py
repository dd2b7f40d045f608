"""Who plays on this computer.

The first player's files lie in the data folder itself, and each other's in `players/ID`. A name is
kept in that player's settings, and never reaches a path. Removing a player only hides them.
"""

import os
import re
import unicodedata
from contextlib import suppress
from hashlib import sha256
from itertools import count
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from game.documents import Stored, document_bytes, read_document
from game.errors import InputError
from game.i18n import tr
from game.plain_text import LONGEST_NAME, plain_text, quoted, tidy_name
from game.storage.data_folder import DataFolder
from game.storage.settings import FILE as SETTINGS_FILE
from game.storage.settings import SettingsFile, settings_from_bytes

VERSION = 1
FILE = "players.json"
MOST_PLAYERS = 12

FIRST_PLAYER = ""
PlayerId = Annotated[str, Meta(pattern=r"\A([0-9a-f]{8})?\Z")]
_ANIMALS = (
    *("panda", "rabbit", "cat", "fox", "owl", "penguin"),
    *("elephant", "duck", "hedgehog", "turtle", "whale", "pig"),
)
_is_id = re.compile("[0-9a-f]{8}").fullmatch


class Player(NamedTuple):
    id: PlayerId
    name: str
    """Empty for one who has never given any."""
    number: int
    is_removed: bool

    @property
    def label(self) -> str:
        return self.name or tr("Player {number}", number=self.number)

    @property
    def icon(self) -> str:
        """So that a child who cannot read finds their place."""
        return f"tiles/cute/{_ANIMALS[(self.number - 1) % len(_ANIMALS)]}"


class PlayersFile(Stored, frozen=True, kw_only=True):
    last: PlayerId = FIRST_PLAYER
    added: tuple[PlayerId, ...] = ()
    """Only for their order: a player is whoever has a folder."""
    removed: tuple[PlayerId, ...] = ()


def players_from_bytes(data: bytes) -> PlayersFile:
    return read_document(data, PlayersFile, VERSION)


def folder_of(player: PlayerId) -> str:
    """Within the data folder, with its closing `/`."""
    return player and f"players/{player}/"


class Players:
    """Every answer comes from the disk as it is now, as another window may have been at work."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._added_here: set[PlayerId] = set()

    def everyone(self) -> list[Player]:
        """In the order in which they came, with those who have been removed."""
        file = self._file()
        return [
            Player(id_, self._name_of(id_), number, id_ in file.removed)
            for number, id_ in enumerate(self._ids(file), 1)
        ]

    def present(self) -> list[Player]:
        everyone = self.everyone()
        return [player for player in everyone if not player.is_removed] or everyone[:1]

    def last(self) -> PlayerId:
        file = self._file()
        present = [id_ for id_ in self._ids(file) if id_ not in file.removed]
        return file.last if file.last in present else (present or [FIRST_PLAYER])[0]

    def named(self, name: str) -> Player | None:
        """Letter case and full-width forms make no difference."""
        alike = (player for player in self.everyone() if _key(player.label) == _key(name))
        return min(alike, key=lambda player: (player.is_removed, not player.name), default=None)

    def remember(self, player: PlayerId) -> None:
        """As the one to start with next time."""
        if self._file().last != player:
            self._change(last=player)

    def add(self, name: str, **settings: Any) -> PlayerId:
        name = self.checked_name(name)
        self._check_room()
        # By the name, so that two windows which add the same player at once agree.
        ids = (sha256(f"{_key(name)} {n}".encode()).hexdigest()[:8] for n in count())
        taken = self._ids(self._file())
        player = next(id_ for id_ in ids if id_ not in taken)
        SettingsFile(self._data, folder_of(player)).change(player_name=name, **settings)
        self._added_here.add(player)
        file = self._file()
        self._change(added=(*file.added, player), removed=_without(file.removed, player))
        return player

    def checked_name(self, name: str, of: PlayerId | None = None) -> str:
        """A name for a new player, or a new name `of` one, which may be empty."""
        name = unicodedata.normalize("NFC", plain_text(name)).strip()
        if not name and of is None:
            raise InputError("a player needs a name")
        if name != tidy_name(name):
            raise InputError("a name may have {most} characters at most", most=LONGEST_NAME)
        if name and (other := self.named(name)) and other.id != of:
            if other.is_removed:
                raise InputError("{name} was removed, and can be brought back", name=quoted(name))
            raise InputError("there is already a player called {name}", name=quoted(name))
        return name

    def remove(self, player: PlayerId) -> None:
        if all(other.id == player for other in self.present()):
            raise InputError("the only player cannot be removed")
        self._change(removed=(*_without(self._file().removed, player), player))

    def bring_back(self, player: PlayerId) -> None:
        self._check_room()
        self._change(removed=_without(self._file().removed, player))

    def _check_room(self) -> None:
        if len(self.present()) >= MOST_PLAYERS:
            raise InputError("there is room for {most} players", most=MOST_PLAYERS)

    def _ids(self, file: PlayersFile) -> list[PlayerId]:
        found = set(self._added_here)
        with suppress(OSError):
            found.update(filter(_is_id, os.listdir(self._data.folder / "players")))  # noqa: PTH208
        in_order = (id_ for id_ in file.added if id_ in found)
        return list(dict.fromkeys((FIRST_PLAYER, *in_order, *sorted(found))))

    def _name_of(self, player: PlayerId) -> str:
        reading = self._data.read(folder_of(player) + SETTINGS_FILE, settings_from_bytes)
        return reading.settings.player_name.strip() if reading else ""

    def _file(self) -> PlayersFile:
        return self._data.read(FILE, players_from_bytes) or PlayersFile()

    def _change(self, **changes: Any) -> None:
        data = document_bytes(self._file().changed(**changes), indent=2)
        self._data.write(FILE, data, players_from_bytes)


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", plain_text(name)).casefold().split())


def _without(players: tuple[PlayerId, ...], player: PlayerId) -> tuple[PlayerId, ...]:
    return tuple(other for other in players if other != player)
