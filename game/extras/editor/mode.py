"""Starting a game on a level from the editor."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from game.documents import as_json
from game.engine import Board
from game.engine.work import Work
from game.extras.editor.dealing import dealing_level
from game.extras.editor.design import STARTER, Design
from game.i18n import N_
from game.modes.own_level import OwnLevel, terms_fingerprint
from game.modes.starting import Request
from game.play.mode import BoardAndRules, Captions, Progress, fingerprint
from game.play.mode_rules import ModeRules


@dataclass(frozen=True)
class DesignedLevel(OwnLevel):
    """One of the player's levels, with the design to deal it from."""

    design: Design = field(default=STARTER, compare=False)

    @classmethod
    def of(cls, design: Design) -> Self:
        level = fingerprint(as_json(design.changed(name=""))[0]) + terms_fingerprint(
            design.own_terms
        )
        return cls(level, design.name, design)

    def source(self, seed: int) -> Board:
        return self.design.outline

    def terms(self, progress: Progress) -> ModeRules:
        return self.design.own_terms

    def completing(self, opening: BoardAndRules, seed: int) -> Work[BoardAndRules]:
        deal = yield from dealing_level(self.design, seed)
        return replace(opening, board=deal.board)

    @property
    def deals_afresh(self) -> bool:
        return self.design.needs_dealer


class Trial(DesignedLevel):
    """A level tried out from the editor. It is never saved or ranked."""

    name = "trial"
    captions = Captions(page=N_("Editor"))


def with_a_design(request: Request, data_folder: Path) -> Request:
    """`play --mode mine` names no level, and gets the one that the editor starts with."""
    if isinstance(request.mode, DesignedLevel):
        return request
    return replace(request, mode=DesignedLevel.of(STARTER))
