"""The same deal as a rival: the AI, or the ghost of an earlier win."""

from dataclasses import dataclass, field, replace
from typing import Self

from game.engine import Board, Recipe
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work
from game.i18n import N_, tr
from game.modes import rivals
from game.play.actions import Match
from game.play.mode import BoardAndRules, Mode, Policy, Progress, board_shape, fingerprint
from game.play.mode_rules import ModeRules
from game.play.presentation import Appearance
from game.play.records import Category, ModeFields


@dataclass(frozen=True)
class Race(Mode):
    strength: int | None = None
    """A key of `rivals.STRENGTHS`, or of `rivals.GHOSTS`. None for whichever comes first."""
    ghost: BoardAndRules | None = field(default=None, compare=False)
    """To start a race against a ghost: its board, with its moves as the `rival`."""

    name = "race"
    label = N_("Race")
    motto = N_("You against the AI")
    description = N_(
        "Clear the same deal before the AI does, or before the ghost of your own best game."
    )
    icon = "flag"
    usual_terms = ModeRules(hints=3, shuffles=3).rescored()
    usual_recipe = Recipe(rows=8, columns=10, kinds=20)
    policy = Policy(helps_when_stuck=False)  # The rival gets no help either.

    @classmethod
    def numbered(cls, number: int) -> Self:
        return cls(number) if number in rivals.STRENGTHS else super().numbered(number)

    @property
    def appearance(self) -> Appearance:
        characters = {**rivals.STRENGTHS, **rivals.GHOSTS}
        return Appearance(rival=characters[self.strength or rivals.GHOST])

    def settled(self, progress: Progress) -> Self:
        return replace(self, strength=1) if self.strength is None else self

    def resumes(self, unfinished: Mode, progress: Progress) -> bool:
        if self.ghost or not isinstance(unfinished, Race):
            return False
        return self.strength in (None, unfinished.strength)

    def source(self, seed: int) -> Recipe | Board:
        return self.ghost.board if self.ghost else super().source(seed)

    def completing(self, opening: BoardAndRules, seed: int) -> Work[BoardAndRules]:
        if self.ghost:
            opening = replace(opening, code=self.ghost.code, rival=self.ghost.rival)
        else:
            strength = rivals.STRENGTHS[self.strength or 1]
            moves = yield from rivals.ai_moves(opening.board, strength, StableRandom(seed))
            opening = replace(opening, rival=moves)
        return replace(opening, terms=self._terms_against(opening))

    def has_usual_terms(self, opening: BoardAndRules) -> bool:
        return bool(opening.rival) and opening.terms == self._terms_against(opening)

    def category(self, opening: BoardAndRules) -> Category:
        category = super().category(opening).changed(seconds=0)
        if self.strength in rivals.GHOSTS:
            return category.changed(shape=fingerprint(board_shape(opening.board)))
        return category

    @property
    def deals_afresh(self) -> bool:
        return self.strength not in rivals.GHOSTS

    @property
    def title(self) -> str:
        return tr("Race: {rival}", rival=tr(self.appearance.rival.name))

    def fields(self) -> ModeFields:
        return ModeFields(mode=self.name, number=self.strength or rivals.GHOST)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        is_known = fields.number in rivals.STRENGTHS or fields.number in rivals.GHOSTS
        return cls(fields.number if is_known else rivals.GHOST)

    def _terms_against(self, opening: BoardAndRules) -> ModeRules:
        """A race is a timed game whose time is up when the rival finishes, if it ever does."""
        pairs = sum(isinstance(action, Match) for _, action in opening.rival)
        if self.strength != rivals.GHOST and pairs < opening.board.pairs_left:
            return self.usual_terms.changed(limit_ms=None)
        return self.usual_terms.changed(limit_ms=max(opening.rival[-1].at_ms, 1))
