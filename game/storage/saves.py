"""Unfinished games, and save files that people hand to the game.

Each game has a file of its own, so starting another never costs one. `current.json` is a copy of
the latest, and is written first: where the two differ, it is the one to believe. A running copy
of the game *holds* the one that it is playing, and no other copy touches that.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

from game.documents import LARGEST_DOCUMENT
from game.engine import InputError
from game.modes.starting import check_playable
from game.play.game import Game
from game.play.setup import Setup
from game.storage.data_folder import DataFolder
from game.storage.files_in import naming, read_limited
from game.storage.locks import FileLock
from game.storage.save_format import game_from_bytes, game_to_bytes, setup_bytes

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
    check_playable(game.setup.board, bool(game.setup.faces))
    return game


@lru_cache(maxsize=16)
def file_of(setup: Setup) -> str:
    """The same for a game and its restarts, at any pace."""
    setup = replace(setup, earlier_aids=0, terms=setup.terms.at_normal_pace())
    digest = sha256(setup_bytes(setup)).hexdigest()
    return f"saves/{setup.mode.name}-{digest[:12]}.json"


class Saves:
    """Every answer comes from the disk as it is now, as another copy may have been at work."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._held = ""
        self._lock: FileLock | None = None
        self._parsed: dict[str, tuple[bytes, Game]] = {}

    @property
    def latest(self) -> Game | None:
        """The game saved last, finished or not."""
        return self._read(CURRENT)

    def games(self, mode: str = "") -> Iterator[Game]:
        """Those of one mode, or of all, the latest first. Each is read only when it is reached."""
        self._data.flush()
        seen = set()
        ours = re.compile(f"saves/{mode or '[a-z]+'}-[0-9a-f]{{12}}[.]json").fullmatch
        names = filter(ours, self._data.names_in("saves"))
        for name in CURRENT, *sorted(names, key=self._written_at, reverse=True):
            game = self._read(name)
            if game and name in (CURRENT, own := file_of(game.setup)) and own not in seen:
                seen.add(own)
                if mode in ("", game.setup.mode.name):
                    yield game

    def hold(self, setup: Setup) -> Game | None:
        """Take charge of a game, in place of the last one held. Gives its save, if it has one."""
        name = file_of(setup)
        if name != self._held:
            lock = self._lock_on(name)
            if not lock.acquire():
                raise InUseError("That game is open in another window.")
            self.release()
            self._held, self._lock = name, lock
        return self._stored(name)

    def release(self) -> None:
        if self._lock:
            self._data.flush()
            self._lock.release()
        self._held, self._lock = "", None

    def borrowing(self, setup: Setup) -> Iterator[Game]:
        """A game's save, held for the length of a loop. Nothing if it is being played, or gone."""
        name = file_of(setup)
        lock = self._lock_on(name)
        if name != self._held and lock.acquire():
            try:
                if game := self._stored(name):
                    yield game
            finally:
                self._data.flush()
                lock.release()

    def save(self, game: Game) -> None:
        self._write(CURRENT, game)
        self.shelve(game)

    def shelve(self, game: Game) -> None:
        """Write a game to its own file alone."""
        self._write(file_of(game.setup), game)

    def has_file(self, game: Game) -> bool:
        return self._read(file_of(game.setup)) is not None

    def is_shelved(self, game: Game) -> bool:
        own = self._read(file_of(game.setup))
        return own is not None and game_to_bytes(own) == game_to_bytes(game)

    def remove(self, game: Game) -> None:
        self._parsed.pop(file_of(game.setup), None)
        self._data.remove(file_of(game.setup))

    def _stored(self, name: str) -> Game | None:
        latest = self.latest
        return latest if latest and file_of(latest.setup) == name else self._read(name)

    def _read(self, name: str) -> Game | None:
        return self._data.read(name, partial(self._parse, name))

    def _parse(self, name: str, data: bytes) -> Game:
        """Replaying a game takes a while, so it is done again only if the file has changed."""
        if self._parsed.get(name, (None,))[0] != data:
            twins = (game for known, game in self._parsed.values() if known == data)
            self._parsed[name] = data, next(twins, None) or playable_game(data)
        return self._parsed[name][1]

    def _write(self, name: str, game: Game) -> None:
        self._parsed[name] = game_to_bytes(game), game
        self._data.write(name, self._parsed[name][0], playable_game)

    def _lock_on(self, name: str) -> FileLock:
        path = self._data.folder / name
        return FileLock(path.with_name(f".{path.stem}.lock"))

    def _written_at(self, name: str) -> int:
        with suppress(OSError):
            return (self._data.folder / name).stat().st_mtime_ns
        return 0
