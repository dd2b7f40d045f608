"""Deleting the player's photos, except those that a game or another player still needs."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from game.engine import InputError
from game.storage.save_format import game_from_bytes
from game.storage.tile_sets import UNWANTED, file_of_tile_set

_FILE_NAME = re.compile(r"\.?([0-9a-f]{16})\.")


def stored_tile_sets(data_folder: Path) -> set[str]:
    """Their names, with those of which only a damaged copy or a draft is left."""
    with suppress(OSError):
        files = (data_folder / "tile-sets").iterdir()
        return {found[1] for file in files if (found := _FILE_NAME.match(file.name))}
    return set()


def remove_tile_sets(data_folder: Path, names: Collection[str]) -> set[str]:
    """Delete these sets, and give those that have to stay. Each goes once nothing needs it."""
    staying = _needed(data_folder, names)
    try:
        for name in names:
            file = file_of_tile_set(data_folder, name)
            if name in staying:
                file.with_suffix(UNWANTED).touch()
            else:
                for part in sorted(file.parent.glob(f"*{name}.*")):
                    part.unlink(missing_ok=True)
    except OSError as error:
        raise InputError("the photos cannot be deleted ({reason})", reason=error.strerror) from None
    return staying


def remove_unwanted_tile_sets(data_folder: Path) -> None:
    """Delete the removed sets that had to stay, if nothing needs them any more."""
    with suppress(OSError, InputError):
        marks = (data_folder / "tile-sets").glob(f"*{UNWANTED}")
        if names := {mark.stem for mark in marks if _FILE_NAME.match(mark.name)}:
            remove_tile_sets(data_folder, names)


def _needed(data_folder: Path, names: Collection[str]) -> set[str]:
    """Those that any player's settings or unfinished games name.

    The files are searched as text, so that one from a newer release counts too.
    """
    needed = set[str]()
    for file in *data_folder.rglob("settings.json"), *data_folder.rglob("saves/*.json"):
        try:
            data = file.read_bytes()
        except FileNotFoundError:
            continue
        except OSError:
            return set(names)
        named = {name for name in names if name.encode() in data.replace(b"\0", b"")}
        if named and not (file.name == "current.json" and _is_finished(data)):
            needed |= named
    return needed


def _is_finished(save: bytes) -> bool:
    try:
        return game_from_bytes(save).is_finished
    except InputError:
        return False
