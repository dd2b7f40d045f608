"""The player's own recipe, a game code or a board file."""

from game.engine import Board
from game.i18n import N_
from game.play.mode import BoardAndRules, Mode
from game.play.mode_rules import UNLIMITED, ModeRules
from game.play.setup import Setup


def custom_terms(seconds: int, reshuffles: bool) -> ModeRules:
    """A limit of 0 seconds means no clock."""
    return ModeRules(
        limit_ms=seconds * 1000 or None, shuffles=None if reshuffles else 0, reshuffles=reshuffles
    ).rescored()


class Custom(Mode):
    name = "custom"
    label = N_("Custom")
    motto = N_("Your size, your rules")
    description = N_("Choose the size and the rules, share a game code, or open a board file.")
    icon = "sliders"
    usual_terms = custom_terms(0, reshuffles=True)

    def has_usual_terms(self, opening: BoardAndRules) -> bool:
        terms = opening.terms
        return terms == custom_terms((terms.limit_ms or 0) // 1000, terms.reshuffles)


def free_play(board: Board) -> Setup:
    """No clock and no limits: for playing back a rival's moves, or a solver's."""
    return Setup(mode=Custom(), board=board, terms=UNLIMITED)
