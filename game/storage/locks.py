"""Telling running copies of the game apart. The system lifts a lock when its owner dies."""

import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FileLock:
    """Where a folder cannot be written to or cannot lock, it is granted: play has to go on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False if another copy has it."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o644)
        except OSError:
            return True
        try:
            _take(descriptor)
            # Its last owner may have removed the file between the opening and the locking.
            is_ours = os.path.samestat(os.fstat(descriptor), self._path.stat())
        except OSError as error:
            os.close(descriptor)
            return not isinstance(error, BlockingIOError | PermissionError | FileNotFoundError)
        if is_ours:
            self._descriptor = descriptor
        else:
            os.close(descriptor)
        return is_ours

    def release(self) -> None:
        if self._descriptor is not None:
            # Windows cannot remove a file that is open; elsewhere it has to go while still locked.
            if sys.platform == "win32":
                os.close(self._descriptor)
            with suppress(OSError):
                self._path.unlink()
            if sys.platform != "win32":
                os.close(self._descriptor)
            self._descriptor = None
