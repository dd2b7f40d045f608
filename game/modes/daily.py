"""One board for each date, the same for everyone."""

import datetime
from dataclasses import dataclass, replace
from typing import Self

from game.engine import Recipe, Rules
from game.i18n import N_, tr
from game.play.mode import BoardAndRules, Captions, Mode, Policy, Progress, Restart
from game.play.mode_rules import ModeRules
from game.play.presentation import Summary
from game.play.records import Category, ModeFields, Record, Standings

# Everyone has to get the same daily board, whatever their release: never change these.
_RECIPE = Recipe(rows=8, columns=14, kinds=28)
_SHIFTS = ("none", "down", "left", "in-horizontal", "none", "out-vertical", "inward")


@dataclass(frozen=True)
class Daily(Mode):
    day: datetime.date | None = None
    """None for today."""
    is_late: bool = False
    """Begun after its day, so that it mends no streak."""

    name = "daily"
    label = N_("Daily")
    motto = N_("One board for everyone")
    description = N_(
        "One board for each date, the same for everyone. Only the first attempt ranks. Win every "
        "day to build a streak."
    )
    icon = "calendar"
    usual_terms = ModeRules(limit_ms=420_000, hints=3, shuffles=2).rescored()
    usual_recipe = None
    policy = Policy(has_one_board=True, restart=Restart.UNRANKED)
    captions = Captions(page=N_("Calendar"))

    def settled(self, progress: Progress) -> Self:
        day = self.day or progress.today
        return replace(self, day=day, is_late=day < progress.today)

    def resumes(self, unfinished: Mode, progress: Progress) -> bool:
        return isinstance(unfinished, Daily) and unfinished.day == self.settled(progress).day

    def category(self, opening: BoardAndRules) -> Category:
        return super().category(opening).changed(number=0)

    def recorded(self, record: Record, terms: ModeRules) -> Record:
        return record.changed(late=self.is_late)

    def source(self, seed: int) -> Recipe:
        assert self.day, "the mode has been settled"
        rules = Rules(shift=_SHIFTS[self.day.weekday()])
        return replace(_RECIPE, rules=rules, seed=self.day.toordinal())

    @property
    def title(self) -> str:
        return tr("Daily {date}", date=self.day or "").strip()

    def note(self, progress: Progress) -> str:
        days = streak(progress)
        if progress.today.toordinal() in days_won(progress.standings):
            return tr("Done today · streak {days}", days=days)
        return tr("Keep your streak of {days}", days=days) if days else tr(self.motto)

    def summary(self, progress: Progress, won: bool) -> Summary:
        return Summary([(tr("Daily streak"), str(streak(progress)))])

    def fields(self) -> ModeFields:
        return ModeFields(mode=self.name, number=int(self.is_late), date=str(self.day or ""))

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls(
            datetime.date.fromisoformat(fields.date) if fields.date else None, bool(fields.number)
        )


def days_won(standings: Standings) -> set[int]:
    """On the day itself, as ordinals."""
    dates = {win.category.date for win in standings.wins_in(Daily.name) if not win.late}
    return {datetime.date.fromisoformat(date).toordinal() for date in dates if date}


def streak(progress: Progress) -> int:
    """Days won in a row. A streak lives until today is over."""
    days, today = days_won(progress.standings), progress.today.toordinal()
    return _run_ending_at(today if today in days else today - 1, days)


def best_streak(standings: Standings) -> int:
    days = days_won(standings)
    return max((_run_ending_at(day, days) for day in days if day + 1 not in days), default=0)


def _run_ending_at(day: int, days: set[int]) -> int:
    length = 0
    while day - length in days:
        length += 1
    return length
