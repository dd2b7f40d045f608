"""Levels that the player made, as saves and records know them. The editor deals them."""

from dataclasses import dataclass
from typing import Self

from game.documents import as_json
from game.engine import Board, InputError
from game.i18n import N_, tr
from game.play.mode import BoardAndRules, Captions, Mode, Progress, fingerprint
from game.play.mode_rules import ModeRules
from game.play.presentation import Appearance
from game.play.records import ModeFields, Standings


@dataclass(frozen=True)
class OwnLevel(Mode):
    level: str = ""
    """A fingerprint of the level, then one of its terms. Any change but a new name alters it."""
    level_name: str = ""

    name = "mine"
    label = N_("My levels")
    description = N_("Paint a level of your own, have the AI check it, and send it to a friend.")
    icon = "hand"
    captions = Captions(page=N_("My levels"))
    usual_recipe = None

    @classmethod
    def stars(cls, standings: Standings) -> dict[str, int]:
        """The most won on each `level`."""
        wins = sorted(standings.wins_in(cls.name), key=lambda record: record.stars)
        return {record.category.level: record.stars for record in wins}

    def resumes(self, unfinished: Mode, progress: Progress) -> bool:
        return not self.level or unfinished.fields().level == self.level

    def source(self, seed: int) -> Board:
        raise InputError("this copy of the game has no level editor")

    def has_usual_terms(self, opening: BoardAndRules) -> bool:
        return self.level.endswith(terms_fingerprint(opening.terms))

    @property
    def deals_afresh(self) -> bool:
        """A save holds its own board, and not the level that it was dealt from."""
        return False

    @property
    def title(self) -> str:
        return level_title(self.level_name)

    @property
    def long_title(self) -> str:
        return tr("{title}: {news}", title=tr(self.label), news=self.title)

    @property
    def appearance(self) -> Appearance:
        return Appearance(has_exact_faces=True)

    def fields(self) -> ModeFields:
        return super().fields().changed(level=self.level, level_name=self.level_name)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls(fields.level, fields.level_name)


def level_title(name: str) -> str:
    return name.strip() or tr("Untitled level")


def terms_fingerprint(terms: ModeRules) -> str:
    return fingerprint(as_json(terms)[0])
