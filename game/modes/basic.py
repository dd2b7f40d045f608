"""Against the clock."""

from game.i18n import N_
from game.play.mode import Mode
from game.play.mode_rules import ModeRules


class Basic(Mode):
    name = "basic"
    label = N_("Basic")
    motto = N_("Beat the clock")
    description = N_(
        "Clear the board in five minutes. Quick pairs fill the combo meter and score more, and "
        "time left is a bonus."
    )
    icon = "flame"
    usual_terms = ModeRules(limit_ms=300_000, hints=3, shuffles=3).rescored()
