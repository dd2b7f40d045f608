"""The settings, in a file that people may edit by hand. One bad value falls back alone."""

import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, ClassVar, Literal, get_args

from msgspec import Meta

from game import i18n
from game.decoding import decode_text
from game.documents import (
    SMALL_DOCUMENT,
    DocumentError,
    NewerVersionError,
    Stored,
    as_json,
    checked,
    top_level,
    wrong_value,
)
from game.engine import InputError, decode
from game.plain_text import plain_text, quoted, tidy_name
from game.play.mode_rules import Pace
from game.storage.data_folder import DataFolder, StorageError
from game.storage.key_changes import key_changes
from game.storage.tile_sets import TileSetName

VERSION = 3
FILE = "settings.json"

TileSet = Literal[
    "cute", "mahjong", "contrast", "garden", "bamboo", "sunset", "snow", "lanterns", "moon"
]
Background = Literal["garden", "sunset", "lanterns", "bamboo", "snow", "moon"]
TILE_SETS, BACKGROUNDS = get_args(TileSet), get_args(Background)

_Percent = Annotated[int, Meta(ge=0, le=100)]
_Pixels = Annotated[int, Meta(ge=0, le=100_000)]
# No more than can be written back without running out of stack.
_MOST_BRACKETS = 200
_FREE_TEXT = ("player_name", "custom_code", "photos", "keys")
_SETTING = re.compile(r'"(\w{1,40})"\s{0,99}:\s{0,99}("(?:[^"\\\n]|\\.){0,4000}"|[^\s,}]{0,40})')
# What a Chinese keyboard or a word processor makes of JSON's punctuation.
_PUNCTUATION = str.maketrans("“”＂：，\u3000\u00a0", '""":,  ')


class Settings(Stored, frozen=True, kw_only=True):
    language: str = ""
    """Empty for the system's."""
    tile_set: TileSet = "cute"
    background: Background = "garden"
    music_volume: _Percent = 50
    effects_volume: _Percent = 80
    muted: bool = False
    auto_hint_seconds: Annotated[int, Meta(ge=0, le=600)] = 10
    """How long a player is stuck before help comes. 0 for never."""
    animation_speed: Literal["slow", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    full_screen: bool = False
    player_name: str = ""
    custom_code: Annotated[str, Meta(max_length=4_000)] = ""
    custom_seconds: Annotated[int, Meta(ge=0, le=3_600)] = 0
    custom_reshuffles: bool = True
    auto_hint: Literal["offer", "show"] | None = None
    """None until the player has chosen."""
    link_style: Literal["gold", "jade", "blossom", "starlight", "rainbow"] = "gold"
    window_width: _Pixels = 0
    window_height: _Pixels = 0
    photos: TileSetName = ""
    shows_photos: bool = True
    text_size: Literal["normal", "large", "largest"] = "normal"
    keys: Annotated[str, Meta(max_length=2_000)] = ""
    board_size: Literal["small", "medium", "large"] = "large"
    """The last that was chosen for Basic or Relaxed."""
    keeps_tiles_in_levels: bool = False
    pace: Pace = Pace.NORMAL

    since: ClassVar[Mapping[str, int]] = dict.fromkeys(
        ("auto_hint", "link_style", "window_width", "window_height", "photos", "shows_photos"), 2
    ) | dict.fromkeys(("text_size", "keys", "board_size", "keeps_tiles_in_levels", "pace"), 3)

    @property
    def shows_hints_unasked(self) -> bool:
        """A hint is an aid, so it is only offered, unless the player has chosen a delay."""
        if self.auto_hint is None:
            return self.auto_hint_seconds != Settings().auto_hint_seconds
        return self.auto_hint == "show"


@dataclass(frozen=True)
class SettingsReading:
    """`damage` is set where the file was no JSON, and had to be read setting by setting."""

    settings: Settings
    rejected: list[str]
    damage: InputError | None = None
    unknown: dict[str, object] = field(default_factory=dict)
    """The rejected values, which a later release may have written. They are written back."""


def settings_from_bytes(data: bytes) -> SettingsReading:
    damage = None
    try:
        values = _values(data)
    except DocumentError as error:
        if isinstance(error, NewerVersionError) or len(data) > SMALL_DOCUMENT:
            raise
        values, damage = _salvage(decode_text(data)), error
    good, rejected = {}, {}
    for name, value in values.items():
        if name != "version":
            try:
                good[name] = _checked(name, value)
            except InputError:
                rejected[name] = value
    return SettingsReading(Settings(**good), list(rejected), damage, {} if damage else rejected)


def settings_to_bytes(settings: Settings, unknown: Mapping[str, object] | None = None) -> bytes:
    values, version = as_json(settings)
    text = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    everything = {"version": version, **values, **(unknown or {})}
    lines = ",\n".join(f"  {text(name)}: {text(value)}" for name, value in everything.items())
    return f"{{\n{lines}\n}}\n".encode(errors="backslashreplace")


def _values(data: bytes) -> dict[str, Any]:
    values = top_level(data, VERSION, unstated_version=1)[1]
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise DocumentError("it is far too large")
    return values


def _checked(name: str, value: Any) -> Any:
    if name not in _FREE_TEXT:
        value = _as_meant(value)
    elif isinstance(value, str):
        value = tidy_name(value) if name == "player_name" else plain_text(value)
    value = getattr(checked({name: value}, Settings), name)
    if name == "custom_code" and value:
        decode(value)
    if name == "keys":
        try:
            key_changes(value)
        except ValueError:
            raise wrong_value(name) from None
    if name == "language" and value:
        known = {code.lower(): code for code in i18n.languages()}
        if value not in known:
            raise wrong_value(name)
        return known[value]
    return value


def _as_meant(value: object) -> object:
    """People write "ZH", "80", 80.0 and "true", and sometimes in full-width characters."""
    if isinstance(value, str):
        value = unicodedata.normalize("NFKC", value).strip().lower()
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _salvage(text: str) -> dict[str, object]:
    values: dict[str, object] = {}
    for name, value in _SETTING.findall(text.translate(_PUNCTUATION)):
        values[name] = None
        with suppress(ValueError):
            values[name] = json.loads(value)
    return values


class SettingsFile:
    """One player's. `folder` is theirs within the data folder, with its closing `/`."""

    def __init__(self, data: DataFolder, folder: str = "") -> None:
        self._data, self._name = data, folder + FILE
        self.current = Settings()
        self._unwritten: dict[str, Any] = {}
        self._load()

    def retry(self) -> bool:
        """Read a file that was locked when the game started. True once that has worked."""
        return self._data.is_unread(self._name) and self._load()

    def change(self, **changes: Any) -> None:
        if "player_name" in changes:
            changes["player_name"] = tidy_name(changes["player_name"])
        self.current = self.current.changed(**changes)
        if self._data.is_unread(self._name):
            self._unwritten |= changes
            return
        # What another running copy has changed meanwhile stays in the file.
        stored = self._data.read(self._name, settings_from_bytes)
        settings, kept = self.current, {}
        if stored and stored.damage:
            self._data.put_aside(self._name, stored.damage)
        elif stored:
            settings = stored.settings.changed(**changes)
            kept = {name: value for name, value in stored.unknown.items() if name not in changes}
        self._data.write(self._name, settings_to_bytes(settings, kept), _values)

    def _load(self) -> bool:
        reading = self._data.read(self._name, settings_from_bytes)
        if reading is None:
            return False
        self.current = reading.settings
        if reading.damage or self._unwritten:
            self.change(**self._unwritten)
        if reading.rejected:
            self._data.notices.append(
                StorageError(
                    "{file}: {names} cannot be understood, so the usual value is used.",
                    file=self._name,
                    names=", ".join(map(quoted, reading.rejected[:5])),
                )
            )
        return True
