"""Boards rich in the type of pair that a player is slowest to see."""

from dataclasses import dataclass
from typing import Self

from game.engine import Board
from game.i18n import N_, tr
from game.play.mode import Mode, Progress
from game.play.mode_rules import ModeRules
from game.play.pair_difficulty import Trait, practice_board
from game.play.presentation import Introduction
from game.play.records import ModeFields

_TRAITS = dict(enumerate(Trait, 1))


@dataclass(frozen=True)
class Practice(Mode):
    trait: Trait = Trait.OUTSIDE

    name = "practice"
    label = N_("Practice")
    description = N_("Boards full of the pairs that you are slowest to see. Find it in Progress.")
    icon = "chart"
    usual_terms = ModeRules(shuffles=0).rescored()
    usual_recipe = None

    @classmethod
    def numbered(cls, number: int) -> Self:
        return cls(_TRAITS[number]) if number in _TRAITS else super().numbered(number)

    def source(self, seed: int) -> Board:
        return practice_board(self.trait, seed)

    @property
    def long_title(self) -> str:
        return tr("{title}: {news}", title=self.title, news=tr(self.trait.value))

    def introduction(self, progress: Progress, news: str) -> Introduction:
        return Introduction(self.long_title)

    def fields(self) -> ModeFields:
        return ModeFields(mode=self.name, number=list(Trait).index(self.trait) + 1)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls(_TRAITS.get(fields.number, Trait.OUTSIDE))
