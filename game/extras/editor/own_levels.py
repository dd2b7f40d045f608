"""The player's own levels, a file for each. The editor locks the one that it has open."""

import re
import time
import uuid
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.documents import wrong_value
from game.engine import InputError
from game.extras.editor.design import Design
from game.extras.editor.level_packs import pack_from_bytes, pack_to_bytes
from game.storage.data_folder import DataFolder
from game.storage.locks import FileLock

MOST_KEPT = 1_000
_FOLDER, _DELETED, _HISTORY = "levels", "deleted-levels", "level-history"
# This many copies of the largest level fit in one pack.
_UNDOS_STORED = 60
_OURS = re.compile(rf"{_FOLDER}/[0-9a-f]{{20}}[.]json")


class OwnLevels:
    """A level is identified by the name of its file, which never comes from its contents."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._last_stamp = 0

    def all(self) -> dict[str, Design]:
        """As they are on the disk now, the newest first."""
        self._data.flush()
        names = filter(_OURS.fullmatch, reversed(self._data.names_in(_FOLDER)))
        return {name: design for name in names if (design := self._data.read(name, _level_from))}

    def add(self, design: Design) -> str:
        name = self.new_name()
        self.write(name, design)
        return name

    def import_levels(self, designs: Iterable[Design]) -> tuple[str, int]:
        """Add those that are not here yet. Gives the name of the first, and how many were new."""
        names = {design: name for name, design in self.all().items()}
        wanted = list(dict.fromkeys(designs))
        new = [design for design in wanted if design not in names]
        if new and len(names) + len(new) > MOST_KEPT:
            raise InputError("there is room for {most} levels; delete some first", most=MOST_KEPT)
        names |= {design: self.add(design) for design in reversed(new)}
        return names[wanted[0]], len(new)

    def delete(self, name: str) -> Design | None:
        """Move its file to another folder. Gives the level."""
        lock = self.lock_on(name)
        if not lock.acquire():
            raise InputError("That level is open in another window.")
        if design := self.read(name):
            self.write(name.replace(_FOLDER, _DELETED), design)
            self._data.remove(_history_of(name))
            self._data.remove(name)
            self._data.flush()
        lock.release()
        return design

    def read(self, name: str) -> Design | None:
        return self._data.read(name, _level_from)

    def write(self, name: str, design: Design) -> None:
        self._data.write(name, pack_to_bytes([design]), _level_from)

    def new_name(self) -> str:
        """Names sort by age."""
        self._last_stamp = max(time.time_ns() // 1_000_000, self._last_stamp + 1)
        return f"{_FOLDER}/{self._last_stamp:012x}{uuid.uuid4().hex[:8]}.json"

    def lock_on(self, name: str) -> FileLock:
        path = self._data.folder / name
        return FileLock(path.with_name(f".{path.stem}.lock"))


class OpenLevel:
    """A level in the editor. Nothing is written until it differs from how it began.

    Its last undo steps are stored too, so that leaving the editor makes no change final.
    """

    def __init__(self, data: DataFolder, design: Design, name: str = "") -> None:
        self._data, self._levels = data, OwnLevels(data)
        self.is_a_copy = bool(name) and not self._lock_file(name)
        """Whether another running copy has it, so that the changes here go to a new level."""
        if self.is_a_copy or not name:
            self._lock_file(self._levels.new_name())
        self.design = (self._levels.read(name) if name else None) or design
        self.earlier = (data.read(_history_of(name), pack_from_bytes) if name else None) or ()

    @property
    def has_failed(self) -> bool:
        return self._data.has_failed(self.name)

    def save(self, design: Design, earlier: Sequence[Design] = ()) -> None:
        """An empty level never replaces one with something in it."""
        design = self.design if design.is_empty else design
        if self._data.is_left_alone(self.name):  # A newer release has put its file there.
            self._lock.release()
            self._lock_file(self._levels.new_name())
        elif design == self.design and not self.has_failed:
            return
        if earlier:
            history = pack_to_bytes(earlier[-_UNDOS_STORED:])
            self._data.write(_history_of(self.name), history, pack_from_bytes)
        self.design = design
        self._levels.write(self.name, design)

    def flush(self) -> None:
        """Wait for the disk, and try once more if it has refused."""
        self._data.flush()
        self.save(self.design)
        self._data.flush()

    def close(self) -> None:
        self.flush()
        self._lock.release()

    def _lock_file(self, name: str) -> bool:
        self.name, self._lock = name, self._levels.lock_on(name)
        return self._lock.acquire()


def _history_of(name: str) -> str:
    return name.replace(_FOLDER, _HISTORY)


@lru_cache(maxsize=MOST_KEPT)
def _level_from(data: bytes) -> Design:
    design, *others = pack_from_bytes(data)
    if others:
        raise wrong_value("levels")
    return design
