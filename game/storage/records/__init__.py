"""Finished games on disk.

Each has a file of its own, named after its contents. So two running copies of the game never
write the same file, keeping a game twice changes nothing, and damage costs at most one record.
"""

import datetime
import time
from contextlib import suppress
from functools import partial
from hashlib import sha256

from game import modes
from game.documents import document_bytes, read_document
from game.plain_text import tidy_name
from game.play.game import Game
from game.play.records import VERSION, Ending, Record, Standings
from game.progress.results import record_of
from game.storage.data_folder import DataFolder
from game.storage.records.index import read_index, stamps_in, write_index
from game.storage.save_format import ending_from_bytes, game_to_bytes
from game.storage.saves import playable_game

_SECONDS_IN_VERSION_1 = {"basic": 300, "relaxed": 0}
_MOST_UNINDEXED = 100
_COARSEST_FILE_TIME_NS = 2 * 10**9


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
    """One player's. `folder` is theirs within the data folder, with its closing `/`."""

    def __init__(self, data: DataFolder, folder: str = "") -> None:
        self._data = data
        self._records_in, self._replays_in = f"{folder}records", f"{folder}replays"
        self._index = data.folder / folder / "records.index"
        self._records: dict[str, Record] = {}
        """By the name of the file, without its folder."""
        self._has_loaded = False
        self._settled_at: int | None = None
        """The folder's time of change, once that is old enough to show any further change."""
        self._standings: Standings | None = None

    def standings(self) -> Standings:
        """With whatever another running copy has added or removed meanwhile."""
        if not self._has_loaded:
            self._load()
        elif self._settled_at is None or self._settled_at != self._changed_at():
            self._read_changes()
        if self._standings is None:
            self._standings = Standings(self._records.values())
        return self._standings

    def has(self, game: Game) -> bool:
        return self._find(_name_for(game)) is not None

    def keep(self, game: Game, player_name: str) -> Record:
        """Record a game that is over or given up, unless it is recorded already."""
        name = _name_for(game)
        record = self._find(name)
        if record is None:
            serial = max((earlier.serial for earlier in self.standings().games), default=0) + 1
            now = datetime.datetime.now().astimezone()
            record = record_of(game, player_name, now).changed(serial=serial)
            self._data.write(f"{self._replays_in}/{name}", game_to_bytes(game), playable_game)
            self._data.write(
                f"{self._records_in}/{name}", record_to_bytes(record), record_from_bytes
            )
        self._records[name], self._standings = record, None
        return record

    def remove(self, game: Game) -> None:
        name = _name_for(game)
        self._data.remove(f"{self._records_in}/{name}")
        self._data.remove(f"{self._replays_in}/{name}")
        self._records.pop(name, None)
        self._standings = None

    def replay(self, record: Record) -> Game | None:
        name = next((name for name, kept in self._records.items() if kept == record), None)
        return self._data.read(f"{self._replays_in}/{name}", playable_game) if name else None

    def _changed_at(self) -> int | None:
        with suppress(OSError):
            return (self._data.folder / self._records_in).stat().st_mtime_ns
        return None

    def _load(self) -> None:
        stamps = stamps_in(self._data.folder / self._records_in)
        indexed = read_index(self._index, stamps)
        self._records, self._has_loaded, self._standings = indexed | self._records, True, None
        self._read_changes()
        if len(self._records) - len(indexed) >= _MOST_UNINDEXED:
            write_index(self._index, stamps, self._records)

    def _read_changes(self) -> None:
        changed_at, listed = self._changed_at(), self._data.files_in(self._records_in)
        for name in sorted(self._records.keys() ^ listed):
            # Reading also waits for a write of ours that the listing has missed.
            if record := self._read(name):
                self._records[name], self._standings = record, None
            elif self._records.pop(name, None):
                self._standings = None
        is_old = changed_at and time.time_ns() - changed_at > _COARSEST_FILE_TIME_NS
        # A file that could not be read is tried again.
        self._settled_at = changed_at if is_old and len(listed) == len(self._records) else None

    def _find(self, name: str) -> Record | None:
        return self._records.get(name) or self._read(name)

    def _read(self, name: str) -> Record | None:
        record = self._data.read(f"{self._records_in}/{name}", record_from_bytes)
        # A run's record tells of the board on which it was lost.
        if record and record.won and not (record.ending or record.boards):
            parse = partial(ending_from_bytes, pairs=record.pairs)
            ending = self._data.read(f"{self._replays_in}/{name}", parse)
            return record.changed(ending=ending or _ending_by_category(record))
        return record


def _ending_by_category(record: Record) -> Ending | None:
    """For an old win whose replay is lost."""
    category = record.category
    if not category.rows or category.terms:
        return None
    return Ending(
        rows=category.rows,
        columns=category.columns,
        shift=category.rules.shift,
        cleared=True,
        ms_left=max(category.seconds * 1000 - record.clock_ms, 0) if category.seconds else None,
    )


def _name_for(game: Game) -> str:
    return f"{sha256(game_to_bytes(game)).hexdigest()[:16]}.json"
