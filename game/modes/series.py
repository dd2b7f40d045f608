"""What the campaign and the puzzles share: numbered boards, taken in order."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from game.i18n import tr
from game.play.mode import Mode, NextStep, Progress, RemainingAids
from game.play.records import ModeFields, Standings

NEXT = 0


@dataclass(frozen=True)
class Series(Mode):
    number: int = NEXT
    """From 1. `NEXT` is the first that the player has yet to win."""

    next_caption: ClassVar[str]
    usual_recipe = None

    @classmethod
    def length(cls) -> int:
        raise NotImplementedError

    @classmethod
    def stars(cls, standings: Standings) -> dict[int, int]:
        """The best result on each that has been won."""
        best: dict[int, int] = {}
        for record in standings.wins_in(cls.name):
            number = record.category.number
            best[number] = max(best.get(number, 0), record.stars)
        return best

    @classmethod
    def next_number(cls, standings: Standings) -> int:
        won, last = cls.stars(standings), cls.length()
        return next((number for number in range(1, last) if number not in won), last)

    @classmethod
    def numbered(cls, number: int) -> Self:
        cls(number).source(0)  # Refuses a number that has no board.
        return cls(number)

    def settled(self, progress: Progress) -> Self:
        return replace(self, number=self.number or self.next_number(progress.standings))

    def resumes(self, unfinished: Mode, progress: Progress) -> bool:
        return isinstance(unfinished, type(self)) and self.number in (NEXT, unfinished.number)

    def after_win(self, left: RemainingAids) -> list[NextStep]:
        if self.number >= self.length():
            return []
        return [NextStep(tr(self.next_caption), type(self)(self.number + 1))]

    def fields(self) -> ModeFields:
        return ModeFields(mode=self.name, number=self.number)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls(fields.number)
