"""The levels, with hints and shuffles carried from one to the next."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from game.engine import InputError, Recipe
from game.i18n import N_, tr
from game.modes import chapters, levels
from game.modes.series import Series
from game.play.mode import BoardAndRules, Captions, Policy, Progress, Stars
from game.play.mode_rules import ModeRules
from game.play.presentation import Appearance, ChapterStars, Introduction, Lesson, Summary
from game.play.records import ModeFields, Record, Standings

FIRST_STOCK = (3, 2)
LARGEST_STOCK = 9
LOSSES_TO_PASS = 3
_MOST_LESSONS = 3
# The limits that a level had in earlier releases. A game begun under one still ranks as usual.
_EARLIER_LIMITS_MS = {2: (80_000,)}
# Deals of the first level that offer a straight link, then one turn, then two.
_TEACHING_SEEDS = (0, 1, 2, 5, 6, 8, 11, 15)


@dataclass(frozen=True)
class Campaign(Series):
    edition: int = levels.EDITION
    """A save or a record may be of the levels that came before these."""

    name = "levels"
    label = N_("Levels")
    description = N_(
        "Six chapters of ice, crates, bombs and sliding tiles. Pairs earn time, and unused hints "
        "and shuffles carry over."
    )
    icon = "map"
    captions = Captions(page=N_("Map"))
    next_caption = N_("Next level")
    policy = Policy(stars=Stars.COLLECTED)

    @classmethod
    def length(cls) -> int:
        return levels.LEVEL_COUNT

    @classmethod
    def passable(cls, standings: Standings) -> set[int]:
        """The levels that have been lost often enough to be passed by."""
        losses = Counter(r.category.number for r in standings.games_in(cls.name) if not r.won)
        return {number for number, count in losses.items() if count >= LOSSES_TO_PASS}

    @classmethod
    def opened(cls, standings: Standings) -> set[int]:
        won = cls.stars(standings).keys()
        return {1, *won, *(number + 1 for number in won | cls.passable(standings))}

    @classmethod
    def next_number(cls, standings: Standings) -> int:
        """The first that is neither won nor passed by. Those passed by come again at the end."""
        won, passable = cls.stars(standings), cls.passable(standings)
        furthest = max((game.category.number for game in standings.games_in(cls.name)), default=0)
        left = [number for number in range(1, cls.length() + 1) if number not in won]
        ahead = [number for number in left if number not in passable or number >= furthest]
        return (ahead or left or [cls.length()])[0]

    @classmethod
    def stock(cls, standings: Standings, spent: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        """The hints and shuffles to take into a level: those left, and one more for a first win.

        `spent` have gone into unfinished levels. A lost level gives its own back.
        """
        stock, seen = FIRST_STOCK, set()
        for record in standings.wins_in(cls.name):
            reward = record.category.number not in seen
            seen.add(record.category.number)
            # A level may have been begun long ago, so what it had left is not what is left now.
            left = record.hints_left, record.shuffles_left
            hints, shuffles = _less(stock, record.spent) if record.spent else left
            stock = min(hints + reward, LARGEST_STOCK), min(shuffles + reward, LARGEST_STOCK)
        return _less(stock, spent)

    def draws_on_stock(self, opening: BoardAndRules) -> bool:
        return self._level is not None and self.is_played_as_usual(opening)

    def source(self, seed: int) -> Recipe:
        if self.number == 1:
            seed = _TEACHING_SEEDS[seed % len(_TEACHING_SEEDS)]
        return replace(levels.level(self.number).recipe, seed=seed)

    def terms(self, progress: Progress) -> ModeRules:
        return levels.level(self.number).terms(*self.stock(progress.standings, progress.aids_spent))

    def has_usual_terms(self, opening: BoardAndRules) -> bool:
        terms = opening.terms
        stock = (min(count or 0, LARGEST_STOCK) for count in (terms.hints, terms.shuffles))
        if self._level is None:
            return True
        usual = self._level.terms(*stock)
        limits = usual.limit_ms, *_EARLIER_LIMITS_MS.get(self.number, ())
        return any(terms == usual.changed(limit_ms=limit) for limit in limits)

    def recorded(self, record: Record, terms: ModeRules) -> Record:
        hints, shuffles = terms.hints or 0, terms.shuffles or 0
        return record.changed(spent=(hints - record.hints_left, shuffles - record.shuffles_left))

    def again(self) -> Self:
        return type(self)(self.number)

    @property
    def title(self) -> str:
        return tr("Level {number}", number=self.number)

    @property
    def long_title(self) -> str:
        if self._level is None:
            return tr("{title} (earlier version)", title=self.title)
        return tr("Level {number} · {name}", number=self.number, name=self._level.name)

    def note(self, progress: Progress) -> str:
        stars = sum(self.stars(progress.standings).values())
        return tr("{stars} of {most} stars", stars=stars, most=3 * self.length())

    @property
    def appearance(self) -> Appearance:
        return Appearance(chapters.chapter_of(self.number).theme if self._level else None)

    def introduction(self, progress: Progress, news: str) -> Introduction:
        return Introduction(self._greeting(news), self._lessons(progress), self.number == 1)

    def summary(self, progress: Progress, won: bool) -> Summary:
        if not won or self._level is None or self.number % chapters.LEVELS_IN_A_CHAPTER:
            return Summary()
        if self.number < self.length():
            return Summary(title=tr("Chapter complete!"))
        stars, most = self.stars(progress.standings), 3 * chapters.LEVELS_IN_A_CHAPTER
        totals = [
            ChapterStars(
                one.name, one.theme, sum(stars.get(n, 0) for n in chapters.levels_of(one)), most
            )
            for one in chapters.CHAPTERS
        ]
        return Summary(title=tr("You reached the moon!"), chapters=totals)

    def _greeting(self, news: str) -> str:
        if self._level and self._level.lesson and not self._level.has_goal:
            news = self._level.lesson.sentence
        elif not news and self._level and self._level.seconds:
            news = tr("Each pair earns time. Finish with half the time left for another star.")
        return tr("{title}: {news}", title=self.long_title, news=news) if news else self.long_title

    def _lessons(self, progress: Progress) -> list[Lesson]:
        """Its own, the first time. Before that, any which a player of the old levels has missed."""
        played = {
            record.category.number
            for record in progress.standings.games_in(self.name)
            if record.category.edition == levels.EDITION
        }
        if self._level is None or self.number in played:
            return []
        due = {levels.first_with(feature) for feature in self._level.features} | {self.number}
        seen = set().union(*(levels.level(n).features for n in played if 0 < n <= self.length()))
        missed = (
            n for n in sorted(due) if n == self.number or not levels.level(n).features <= seen
        )
        return [lesson for n in missed if (lesson := levels.level(n).lesson)][-_MOST_LESSONS:]

    def fields(self) -> ModeFields:
        return super().fields().changed(edition=self.edition)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls(fields.number, fields.edition)

    def report(self) -> dict[str, object]:
        return super().report() | {"level": self.number}

    @property
    def _level(self) -> levels.Level | None:
        """A save or a record may name a level that this release lacks."""
        try:
            return levels.level(self.number) if self.edition == levels.EDITION else None
        except InputError:
            return None


def _less(stock: tuple[int, int], spent: tuple[int, int]) -> tuple[int, int]:
    return max(stock[0] - spent[0], 0), max(stock[1] - spent[1], 0)
