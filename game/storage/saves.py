"""Unfinished games, and save files that people hand to the game.

Each game has a file of its own, so starting another never costs one. `current.json` is a copy of
the latest game of any player, and is written first: where the two differ, it is the one to believe.
A running copy of the game *holds* the one that it is playing, and no other copy touches that.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.documents import LARGEST_DOCUMENT
from game.engine import InputError
from game.modes.starting import check_showable
from game.play.game import Game
from game.play.setup import Setup
from game.storage.data_folder import DataFolder
from game.storage.files_in import naming, read_limited
from game.storage.locks import FileLock
from game.storage.players import FIRST_PLAYER, PlayerId, folder_of
from game.storage.save_format import game_from_bytes, game_to_bytes, player_of, setup_bytes

CURRENT = "saves/current.json"


class InUseError(InputError):
    """Another running copy is playing this game."""


def is_save(paths: Sequence[Path]) -> bool:
    return paths[0].suffix.lower() == ".json"


def read_game(path: Path) -> Game:
    data = read_limited(path, LARGEST_DOCUMENT)
    with naming(path):
        return game_from_bytes(data)


def playable_game(data: bytes) -> Game:
    """A saved game that the window can show."""
    game = game_from_bytes(data)
    check_showable(game.setup.board, bool(game.setup.faces))
    return game


@lru_cache(maxsize=16)
def file_of(setup: Setup) -> str:
    """The same for a game and its restarts, at any pace."""
    setup = replace(setup, earlier_aids=0, terms=setup.terms.at_normal_pace())
    digest = sha256(setup_bytes(setup)).hexdigest()
    return f"saves/{setup.mode.name}-{digest[:12]}.json"


class _Parsed(NamedTuple):
    data: bytes
    game: Game
    player: PlayerId


class Saves:
    """One player's. Every answer comes from the disk as it is now, as another copy may write."""

    def __init__(self, data: DataFolder, player: PlayerId = FIRST_PLAYER) -> None:
        self._data, self._player, self._folder = data, player, folder_of(player)
        self._held = ""
        self._lock: FileLock | None = None
        self._parsed: dict[str, _Parsed] = {}
        self.defers_locks = False
        """Until `lock_now`, a lock that nobody has is not taken: its library is slow to import."""

    @property
    def latest(self) -> Game | None:
        """The game saved last, finished or not, if it is this player's."""
        parsed = self._read(CURRENT)
        return parsed.game if parsed and parsed.player == self._player else None

    @property
    def latest_player(self) -> PlayerId:
        parsed = self._read(CURRENT)
        return parsed.player if parsed else self._player

    def games(self, mode: str = "") -> Iterator[Game]:
        """Those of one mode, or of all, the latest first. Each is read only when it is reached."""
        self._data.flush()
        latest = self.latest
        if latest and mode in ("", latest.setup.mode.name):
            yield latest
        ours = re.compile(f"{self._folder}saves/{mode or '[a-z]+'}-[0-9a-f]{{12}}[.]json").fullmatch
        names = set(filter(ours, self._data.names_in(f"{self._folder}saves")))
        names -= {self._name_of(latest.setup)} if latest else set()
        for name in sorted(names, key=lambda name: (self._written_at(name), name), reverse=True):
            if (parsed := self._read(name)) and name == self._name_of(parsed.game.setup):
                yield parsed.game

    def hold(self, setup: Setup) -> Game | None:
        """Take charge of a game, in place of the last one held. Gives its save, if it has one."""
        name = self._name_of(setup)
        if name != self._held:
            lock = self._lock_on(name)
            if not self._acquire(lock):
                raise _in_use()
            self.release()
            self._held, self._lock = name, lock
        return self._stored(name)

    def lock_now(self) -> None:
        self.defers_locks = False
        if self._lock and not self._lock.acquire():
            raise _in_use()

    def release(self) -> None:
        if self._lock:
            self._data.flush()
            self._lock.release()
        self._held, self._lock = "", None

    def borrowing(self, setup: Setup) -> Iterator[Game]:
        """A game's save, held for the length of a loop. Nothing if it is being played, or gone."""
        name = self._name_of(setup)
        lock = self._lock_on(name)
        if name != self._held and self._acquire(lock):
            try:
                if game := self._stored(name):
                    yield game
            finally:
                self._data.flush()
                lock.release()

    def save(self, game: Game) -> None:
        self._write(CURRENT, game, self._player)
        self.save_own_file(game)

    def save_own_file(self, game: Game) -> None:
        self._write(self._name_of(game.setup), game)

    def has_own_file(self, game: Game) -> bool:
        return self._read(self._name_of(game.setup)) is not None

    def own_file_is_current(self, game: Game) -> bool:
        own = self._read(self._name_of(game.setup))
        return own is not None and game_to_bytes(own.game) == game_to_bytes(game)

    def remove(self, game: Game) -> None:
        name = self._name_of(game.setup)
        self._parsed.pop(name, None)
        self._data.remove(name)

    def _name_of(self, setup: Setup) -> str:
        return self._folder + file_of(setup)

    def _stored(self, name: str) -> Game | None:
        if (latest := self.latest) and self._name_of(latest.setup) == name:
            return latest
        return parsed.game if (parsed := self._read(name)) else None

    def _read(self, name: str) -> _Parsed | None:
        return self._data.read(name, partial(self._parse, name))

    def _parse(self, name: str, data: bytes) -> _Parsed:
        """Replaying a game takes a while, so it is done again only if the file has changed."""
        same = (parsed for parsed in self._parsed.values() if parsed.data == data)
        self._parsed[name] = next(same, None) or _Parsed(data, playable_game(data), player_of(data))
        return self._parsed[name]

    def _write(self, name: str, game: Game, player: PlayerId = FIRST_PLAYER) -> None:
        self._parsed[name] = _Parsed(game_to_bytes(game, player), game, player)
        self._data.write(name, self._parsed[name].data, playable_game)

    def _acquire(self, lock: FileLock) -> bool:
        return (self.defers_locks and not lock.may_be_held) or lock.acquire()

    def _lock_on(self, name: str) -> FileLock:
        path = self._data.folder / name
        return FileLock(path.with_name(f".{path.stem}.lock"))

    def _written_at(self, name: str) -> int:
        with suppress(OSError):
            return (self._data.folder / name).stat().st_mtime_ns
        return 0


def _in_use() -> InUseError:
    return InUseError("That game is open in another window.")
