"""The data folder, handled so that no failure stops play and no file is ever destroyed."""

import os
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.documents import LARGEST_DOCUMENT, NewerVersionError
from game.engine import InputError
from game.storage.files_out import retried, set_aside, sweep_drafts, write_atomically

T = TypeVar("T")
Parser = Callable[[bytes], object]

_MOST_NOTICES_A_FOLDER = 3


class StorageError(InputError):
    """Trouble with a stored file. It is passed to the player as a notice, not raised."""


class DataFolder:
    """Files are named by their path within the folder, with `/` between the parts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[InputError] = deque()
        self._told: Counter[str] = Counter()
        self._told_of_failure = False
        self._untouchable: set[str] = set()
        # These could not be opened. Each is left alone until a read of it succeeds.
        self._unread: set[str] = set()
        # A hash of each file's contents when last read or written.
        self._known: dict[str, int] = {}
        self._unwritten: dict[str, tuple[bytes, Parser]] = {}
        self._unwanted: set[str] = set()
        # A disk may take several frames to confirm a write, so one thread does the waiting.
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._last_writes: dict[str, Future[None]] = {}

    def read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """A file's value, or None where there is none to be had."""
        self._wait_for(name)
        if name in self._unwanted or (name in self._untouchable and name not in self._unread):
            return None
        if waiting := self._unwritten.get(name):
            return parse(waiting[0])
        try:
            contents = partial(self._contents, name)
            data = contents() if self._unread else retried(contents)
        except OSError as error:
            # For a file that was sound before, the trouble may well pass. Writing checks it again.
            if name not in self._known:
                self._unread.add(name)
                self._leave_alone(name, _reason(error))
            return None
        if name in self._unread:
            self._unread.remove(name)
            self._untouchable.remove(name)
        return None if data is None else self._parsed(name, data, parse)

    def write(self, name: str, data: bytes, parse: Parser) -> None:
        """Start a write. It waits for the file's last one, so the disk is at most one behind.

        Whatever else has been put there meanwhile is only replaced if `parse` accepts it.
        """
        self._wait_for(name)
        self._last_writes[name] = self._writer.submit(self._write_in_turn, name, data, parse)

    def remove(self, name: str) -> None:
        """Once all that was asked for before has been written, so that nothing is lost."""
        self._wait_for(name)
        self._last_writes[name] = self._writer.submit(self._remove_in_turn, name)

    def names_in(self, subfolder: str) -> list[str]:
        return sorted(f"{subfolder}/{file}" for file in self.files_in(subfolder))

    def files_in(self, subfolder: str) -> list[str]:
        """Their bare names, in no order. With those that a failing disk has yet to take."""
        found = []
        try:
            found = os.listdir(self.folder / subfolder)  # noqa: PTH208 - five times faster
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(subfolder, _reason(error))
        for name in list(self._unwritten):
            folder, _, file = name.rpartition("/")
            if folder == subfolder and file not in found:
                found.append(file)
        return [file for file in found if file.endswith(".json") and file[0] != "."]

    def put_aside(self, name: str, cause: InputError) -> None:
        try:
            kept = set_aside(self.folder / name)
        except FileNotFoundError:
            pass  # Another running copy was quicker.
        except OSError:
            self._leave_alone(name, cause)
        else:
            self._tell(
                name,
                StorageError(
                    "{file} is damaged ({cause}). It has been kept as {kept}.",
                    file=name,
                    cause=cause,
                    kept=kept.name,
                ),
            )

    def has_failed(self, name: str) -> bool:
        """Whether a file's last write is over, and did not reach the disk."""
        pending = self._last_writes.get(name)
        is_over = pending is None or pending.done()
        return is_over and (name in self._unwritten or self.is_left_alone(name))

    def is_left_alone(self, name: str) -> bool:
        return name in self._untouchable

    def is_unread(self, name: str) -> bool:
        """Whether it could not be opened, as when another program has it locked."""
        return name in self._unread

    def flush(self) -> None:
        for name in list(self._last_writes):
            self._wait_for(name)

    def close(self) -> None:
        self.flush()
        self._write_unwritten()
        written_to = {name.rpartition("/")[0] for name in self._known}
        for subfolder in written_to | {"", "saves", "records", "replays", "levels"}:
            sweep_drafts(self.folder / subfolder)

    def _wait_for(self, name: str) -> None:
        if pending := self._last_writes.pop(name, None):
            pending.result()

    def _contents(self, name: str) -> bytes | None:
        """One byte past the limit is enough for a reader to refuse the file."""
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, LARGEST_DOCUMENT) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _parsed(self, name: str, data: bytes, parse: Callable[[bytes], T]) -> T | None:
        try:
            value = parse(data)
        except NewerVersionError as error:
            self._leave_alone(name, error)
        except InputError as error:
            self.put_aside(name, error)
        else:
            self._known[name] = hash(data)
            return value
        return None

    def _leave_alone(self, name: str, cause: object) -> None:
        if name not in self._untouchable:
            self._untouchable.add(name)
            self._tell(
                name,
                StorageError(
                    "{file} cannot be used ({cause}). It is left as it is, and not saved over.",
                    file=name,
                    cause=cause,
                ),
            )

    def _tell(self, name: str, notice: InputError) -> None:
        """A folder of a thousand bad records must not bring a thousand messages."""
        folder = _folder_of(name)
        self._told[folder] += 1
        if self._told[folder] <= _MOST_NOTICES_A_FOLDER:
            self.notices.append(notice)

    # In the writer's thread

    def _write_in_turn(self, name: str, data: bytes, parse: Parser) -> None:
        self._unwritten.pop(name, None)
        self._unwritten[name] = data, parse
        self._unwanted.discard(name)
        self._write_unwritten()

    def _remove_in_turn(self, name: str) -> None:
        self._unwritten.pop(name, None)
        self._unwanted.add(name)
        self._write_unwritten()

    def _write_unwritten(self) -> None:
        """Oldest first, with whatever failed before: the trouble may have passed."""
        failed_folders = set()
        for name, (data, parse) in list(self._unwritten.items()):
            if (folder := _folder_of(name)) in failed_folders:
                continue
            try:
                self._replace(name, data, parse)
            except OSError as error:
                failed_folders.add(folder)
                self._tell_of_failure(error)
            else:
                del self._unwritten[name]
        for name in () if self._unwritten else list(self._unwanted):
            with suppress(OSError):
                if name not in self._untouchable:
                    (self.folder / name).unlink(missing_ok=True)
                self._unwanted.remove(name)

    def _replace(self, name: str, data: bytes, parse: Parser) -> None:
        old = None if name in self._untouchable else self._contents(name)
        if old is not None and hash(old) != self._known.get(name):
            self._parsed(name, old, parse)
        if name not in self._untouchable:
            write_atomically(self.folder / name, data)
            self._known[name] = hash(data)

    def _tell_of_failure(self, error: OSError) -> None:
        if not self._told_of_failure:
            self._told_of_failure = True
            self.notices.append(
                StorageError(
                    "Cannot save to {folder} ({cause}). You can keep playing.",
                    folder=self.folder,
                    cause=_reason(error),
                )
            )


def _folder_of(name: str) -> str:
    """A file at the top counts as a folder of its own."""
    return name.rpartition("/")[0] or name


def _reason(error: OSError) -> str:
    return error.strerror or str(error)
