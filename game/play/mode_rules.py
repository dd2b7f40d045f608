"""What a game allows, charges and scores."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from msgspec import Meta, field

from game.documents import Count, Stored
from game.i18n import N_, tr
from game.play.combos import LATEST_SCORING, SCORINGS

POINTS_PER_SECOND_LEFT = 2

# Low enough that whatever a game adds up to still fits in its record.
Stock = Annotated[int, Meta(ge=0, le=10**9)]


class Pace(StrEnum):
    """A slower pace stretches the time limit, the combo meter and the rival, all alike."""

    NORMAL = "normal"
    GENTLE = "gentle"
    UNHURRIED = "unhurried"

    @property
    def stretch(self) -> int:
        """How many times as long. Saves are replayed with it, so it may never change."""
        return {Pace.NORMAL: 1, Pace.GENTLE: 2, Pace.UNHURRIED: 4}[self]

    @property
    def label(self) -> str:
        return tr(_PACE_LABELS[self])


_PACE_LABELS = {
    Pace.NORMAL: N_("Normal pace"),
    Pace.GENTLE: N_("Gentle pace"),
    Pace.UNHURRIED: N_("Unhurried pace"),
}


class Totals(NamedTuple):
    """Of the boards of a run."""

    points: int = 0
    ms: int = 0
    pairs: int = 0
    aids: int = 0


class ModeRules(Stored, frozen=True, kw_only=True):
    """A game's terms. A save keeps its own, so retuning a mode spoils none.

    None stands for no limit. Without `reshuffles` a dead end ends the game, unless it
    `waits_when_stuck` for the player to undo or concede.
    """

    limit_ms: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    ms_per_pair: Annotated[int, Meta(ge=0, le=10**6)] = 0
    hints: Stock | None = None
    shuffles: Stock | None = None
    wands: Stock | None = field(default=0, name="props")
    hint_cost: Count = 0
    shuffle_cost: Count = 0
    points_per_wand: Count = field(default=0, name="points_per_prop")
    combos: bool = True
    reshuffles: bool = True
    waits_when_stuck: bool = False
    scoring: Literal[1, 2] = 1
    """A key of `combos.SCORINGS`."""
    caged_kinds: Stock = 0
    """Kinds 1 to this one are caged animals, and freeing them wins the game."""
    break_crates: bool = False
    combo_goal: Stock = 0
    lives: Annotated[int, Meta(ge=1, le=9)] | None = None
    """A dead end costs one."""
    banked_points: Stock = 0
    """This and the rest are from the earlier boards of a run."""
    banked_ms: Stock = 0
    banked_pairs: Stock = 0
    banked_aids: Stock = 0
    pace: Pace = Pace.NORMAL
    """The times above are those of the normal pace."""

    since: ClassVar[Mapping[str, int]] = dict.fromkeys(
        (
            *("scoring", "caged_kinds", "break_crates", "combo_goal", "lives"),
            *("banked_points", "banked_ms", "banked_pairs", "banked_aids"),
        ),
        2,
    ) | {"pace": 3}

    @property
    def rewards_speed(self) -> bool:
        """Whether the pace makes any difference."""
        return self.combos or self.limit_ms is not None

    @property
    def combo_gap_ms(self) -> int:
        return SCORINGS[self.scoring].longest_gap_ms * self.pace.stretch

    def at_normal_pace(self) -> Self:
        return self.changed(pace=Pace.NORMAL)

    def banking(self, run: Totals) -> Self:
        return self.changed(
            banked_points=run.points, banked_ms=run.ms, banked_pairs=run.pairs, banked_aids=run.aids
        )

    def rescored(self) -> Self:
        """The same terms under today's scoring, which differs only where there are combos."""
        return self.changed(scoring=LATEST_SCORING) if self.combos else self


UNLIMITED = ModeRules(wands=None)
