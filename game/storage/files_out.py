"""Writing a file so that a crash at any moment leaves the old one or the new one, whole."""

import os
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.errors import InputError

T = TypeVar("T")

# On Windows a virus scanner or an indexer often holds a file open for a moment.
_RETRY_WAITS = (0.01, 0.03, 0.06)
_STALE_SECONDS = 3_600


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        retried(partial(draft.replace, path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def export(path: Path, data: bytes) -> None:
    """Write a file that the player has asked for."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError("the file cannot be written ({reason})", reason=error.strerror) from None


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that nothing will ever write to."""
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}"
    return path.rename(path.with_name(f"{path.name}.damaged-{stamp}"))


def sweep_drafts(folder: Path) -> None:
    """Remove what killed writes left behind. A fresh draft may be another running copy's."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def retried(operation: Callable[[], T]) -> T:
    """Wait for a file that another program has open."""
    for wait in _RETRY_WAITS:
        try:
            return operation()
        except PermissionError:
            time.sleep(wait)
    return operation()


def _sync_folder(folder: Path) -> None:
    """Make the new name survive a power cut. Windows and some file systems cannot be asked to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
