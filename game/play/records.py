"""What is kept of a finished game, and what follows from those records.

Rankings, totals, streaks and campaign progress are never stored: they are worked out from the
records, so they cannot disagree with them.
"""

import datetime
from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.documents import Count, Stored, StoredRules, wrong_value
from game.plain_text import plain_text
from game.play.mode_rules import Pace

VERSION = 3
TABLE_LENGTH = 10

Fingerprint = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,6}\Z")]


class ModeFields(Stored, frozen=True, kw_only=True):
    """A mode as the files spell it. Only the mode's own class knows what `number` means."""

    mode: str
    number: Annotated[int, Meta(ge=0, le=9_999)] = 0
    date: str = ""
    edition: Annotated[int, Meta(ge=1, le=99)] = 1
    """Of the mode's boards, for a mode whose boards have been replaced."""
    level: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,12}\Z")] = ""
    """The fingerprint of one of the player's own levels."""
    level_name: Annotated[str, Meta(max_length=60)] = ""

    since: ClassVar[Mapping[str, int]] = dict.fromkeys(("edition", "level", "level_name"), 2)

    def __post_init__(self) -> None:
        if plain_text(self.level_name) != self.level_name:
            raise wrong_value("level_name")
        try:
            is_sound = not self.date or str(datetime.date.fromisoformat(self.date)) == self.date
        except ValueError:
            is_sound = False
        if not is_sound:
            raise wrong_value("date")


class Category(ModeFields, frozen=True, kw_only=True):
    """Games of one category are comparable, and share a ranking."""

    rows: Count = 0
    columns: Count = 0
    kinds: Count = 0
    rules: StoredRules = StoredRules()
    difficulty: Literal["", "easy", "normal", "hard"] = ""
    shape: Fingerprint = ""
    """Of a board file or a map."""
    seconds: Count = 0
    reshuffles: bool = True
    terms: Fingerprint = ""
    """Of the game's terms, where they are not the mode's own."""
    specials: tuple[str, ...] = ()
    """The names of the special tiles."""
    special_amount: Count = 0
    scoring: Annotated[int, Meta(ge=1, le=99)] = 1
    pace: Pace = Pace.NORMAL

    since: ClassVar[Mapping[str, int]] = dict.fromkeys(
        (*ModeFields.since, "terms", "specials", "special_amount", "scoring"), 2
    ) | {"pace": 3}

    @property
    def ranking(self) -> "Category":
        """What decides its table: a level keeps its ranking under a new name."""
        return self.changed(level_name="") if self.level_name else self


class Ending(Stored, frozen=True, kw_only=True):
    """The board of a win, and how it was left."""

    rows: Count
    columns: Count
    shift: str
    cleared: bool
    """A goal may be reached with tiles left."""
    ms_left: Count | None
    """None with no clock to beat."""


# There may be tens of thousands, and none is part of a cycle: the garbage collector can skip them.
class Record(Stored, frozen=True, kw_only=True, gc=False):
    category: Category
    name: str = ""
    finished: Annotated[datetime.datetime, Meta(tz=True)]
    won: bool
    ai_moved: bool
    score: Count
    clock_ms: Count
    pairs: Count
    aids: Count
    stars: Annotated[int, Meta(ge=0, le=3)]
    hints_left: Count
    shuffles_left: Count
    spent: tuple[Count, Count] | None = None
    """The hints and shuffles used, where they carry over."""
    serial: Count = 0
    """Its place among the player's games, from 1. Unlike `finished`, it trusts no clock."""
    boards: Count = 0
    """Cleared in a run."""
    late: bool = False
    """A daily board that was begun after its day."""
    clock_off: bool = False
    """It was finished without the clock, so it does not rank."""
    ending: Ending | None = None

    since: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(("spent", "serial", "boards", "late"), 2),
        **dict.fromkeys(("clock_off", "ending"), 3),
    }

    @property
    def rank_key(self) -> tuple[int, int, int]:
        """The lower, the better."""
        return -self.score, self.clock_ms, self.aids


class Standings:
    """A player's records, in the order played. Games in which the AI moved count for nothing."""

    def __init__(self, records: Iterable[Record]) -> None:
        now = datetime.datetime.now(datetime.UTC)

        def order(record: Record) -> tuple[int, bool, datetime.datetime]:
            # Without a serial, a date in the future would stay the latest whatever came after.
            return record.serial, record.finished <= now, record.finished

        self.games = sorted((record for record in records if not record.ai_moved), key=order)
        self.wins = [record for record in self.games if record.won]
        self._by_mode: dict[str, list[Record]] = {}

    def games_in(self, mode: str) -> list[Record]:
        if mode not in self._by_mode:
            self._by_mode[mode] = [game for game in self.games if game.category.mode == mode]
        return self._by_mode[mode]

    def wins_in(self, mode: str) -> list[Record]:
        return [record for record in self.games_in(mode) if record.won]

    def top(self, category: Category) -> list[Record]:
        ranking = category.ranking
        entries = (record for record in self.wins if record.category.ranking == ranking)
        return sorted(entries, key=lambda record: record.rank_key)[:TABLE_LENGTH]

    def latest(self, category: Category) -> Record | None:
        """At any pace."""
        alike = [category.changed(pace=pace).ranking for pace in Pace]
        board = category.number, category.date, category.rows
        for record in reversed(self.games_in(category.mode)):
            other = record.category
            if (other.number, other.date, other.rows) == board and other.ranking in alike:
                return record
        return None
