"""The data folder, handled so that no failure stops play and no file is ever destroyed."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from game.engine import InputError
from game.play.documents import NewerVersionError
from game.play.saveformat import LARGEST_SAVE
from game.storage.files_out import set_aside, sweep_drafts, write_atomically

T = TypeVar("T")


class StorageError(InputError):
    """Trouble with a stored file. It is passed to the player as a notice, not raised."""


class Vault:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[InputError] = deque()
        self._untouchable: set[str] = set()
        self._told_of_failure = False
        # A disk may take several frames to confirm a write, so one thread does the waiting.
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._last_writes: dict[str, Future[None]] = {}

    def read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """A file's value, or None where there is none to be had."""
        self._wait_for(name)
        try:
            with (self.folder / name).open("rb") as file:
                data = file.read(LARGEST_SAVE + 1)
            if len(data) > LARGEST_SAVE:
                raise StorageError("it is far too large")
            return parse(data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerVersionError as error:
            self._leave_alone(name, error)
        except OSError as error:
            self._leave_alone(name, error.strerror)
        except InputError as error:
            self.put_aside(name, error)
        return None

    def write(self, name: str, data: bytes) -> None:
        """Start a write. It waits for the file's last one, so the disk is at most one behind."""
        if name not in self._untouchable:
            self._wait_for(name)
            self._last_writes[name] = self._writer.submit(self._write_now, name, data)

    def names_in(self, subfolder: str) -> list[str]:
        try:
            found = sorted(path.name for path in (self.folder / subfolder).glob("[!.]*.json"))
        except OSError:
            return []
        return [f"{subfolder}/{name}" for name in found]

    def put_aside(self, name: str, cause: InputError) -> None:
        try:
            kept = set_aside(self.folder / name)
        except OSError:
            self._leave_alone(name, cause)
        else:
            self.notices.append(
                StorageError(
                    "{file} is damaged ({cause}). It has been kept as {kept}.",
                    file=name,
                    cause=cause,
                    kept=kept.name,
                )
            )

    def flush(self) -> None:
        for name in list(self._last_writes):
            self._wait_for(name)

    def close(self) -> None:
        self.flush()
        for subfolder in ("", "saves", "records", "replays"):
            sweep_drafts(self.folder / subfolder)

    def _wait_for(self, name: str) -> None:
        if pending := self._last_writes.pop(name, None):
            pending.result()

    def _leave_alone(self, name: str, cause: object) -> None:
        if name not in self._untouchable:
            self._untouchable.add(name)
            self.notices.append(
                StorageError(
                    "{file} cannot be used ({cause}). It is left as it is, and not saved over.",
                    file=name,
                    cause=cause,
                )
            )

    def _write_now(self, name: str, data: bytes) -> None:
        try:
            write_atomically(self.folder / name, data)
        except OSError as error:
            if not self._told_of_failure:
                self._told_of_failure = True
                self.notices.append(
                    StorageError(
                        "Cannot save to {folder} ({cause}). You can keep playing.",
                        folder=self.folder,
                        cause=error.strerror,
                    )
                )
