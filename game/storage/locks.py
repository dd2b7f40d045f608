"""Telling running copies of the game apart. The system lifts a lock when its owner dies."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import filelock


class FileLock:
    """Where a folder cannot be written to or cannot lock, it is granted: play has to go on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock: filelock.BaseFileLock | None = None

    def acquire(self) -> bool:
        """False if another copy has it."""
        import filelock

        lock = self._lock or filelock.FileLock(self._path, timeout=0, thread_local=False)
        try:
            if not lock.is_locked:
                lock.acquire()
        except filelock.Timeout:
            return False
        except OSError:
            return True
        self._lock = lock
        return True

    @property
    def may_be_held(self) -> bool:
        """A quick look that does not import filelock. A lock that is held has a file."""
        return os.path.lexists(self._path)

    def release(self) -> None:
        if self._lock:
            # Outside Windows, filelock leaves its file, and there would be one for every game.
            with suppress(OSError):
                self._path.unlink()
            self._lock.release()
            self._lock = None
