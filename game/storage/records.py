"""Finished games on disk.

Each has a file of its own, named after its contents. So two running copies of the game never
write the same file, keeping a game twice changes nothing, and damage costs at most one record.
"""

import datetime
from hashlib import sha256

from game import modes
from game.documents import document_bytes, read_document
from game.plain_text import tidy_name
from game.play.game import Game
from game.play.records import VERSION, Record, Standings
from game.progress.results import record_of
from game.storage.data_folder import DataFolder
from game.storage.save_format import game_to_bytes
from game.storage.saves import playable_game

_SECONDS_IN_VERSION_1 = {"basic": 300, "relaxed": 0}


def record_to_bytes(record: Record) -> bytes:
    return document_bytes(record, indent=1)


def record_from_bytes(data: bytes) -> Record:
    record = read_document(data, Record, VERSION)
    category = record.category
    modes.restored(category)  # Refuses a mode that this release lacks.
    # Version 1 ranked a game under its mode even if its time limit had been edited.
    if category.seconds != _SECONDS_IN_VERSION_1.get(category.mode, category.seconds):
        category = category.changed(mode=modes.Custom.name)
    return record.changed(name=tidy_name(record.name), category=category)


class RecordBook:
    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._records: dict[str, Record | None] = {}

    def standings(self) -> Standings:
        """With whatever another running copy has added meanwhile."""
        for name in self._data.names_in("records"):
            if name not in self._records:
                self._records[name] = self._data.read(name, record_from_bytes)
        return Standings(filter(None, self._records.values()))

    def has(self, game: Game) -> bool:
        return self._find(_name_for(game)) is not None

    def keep(self, game: Game, player: str) -> Record:
        """Record a game that is over or given up, unless it is recorded already."""
        name = _name_for(game)
        record = self._find(name)
        if record is None:
            serial = max((earlier.serial for earlier in self.standings().games), default=0) + 1
            now = datetime.datetime.now().astimezone()
            record = record_of(game, player, now).changed(serial=serial)
            self._data.write(_replay_name(name), game_to_bytes(game), playable_game)
            self._data.write(name, record_to_bytes(record), record_from_bytes)
        self._records[name] = record
        return record

    def remove(self, game: Game) -> None:
        name = _name_for(game)
        self._records[name] = None
        self._data.remove(name)
        self._data.remove(_replay_name(name))

    def replay(self, record: Record) -> Game | None:
        return self._data.read(_replay_name(self._name_of(record)), playable_game)

    def _find(self, name: str) -> Record | None:
        return self._records.get(name) or self._data.read(name, record_from_bytes)

    def _name_of(self, record: Record) -> str:
        return next(name for name, kept in self._records.items() if kept == record)


def _name_for(game: Game) -> str:
    return f"records/{sha256(game_to_bytes(game)).hexdigest()[:16]}.json"


def _replay_name(record_name: str) -> str:
    return record_name.replace("records/", "replays/", 1)
