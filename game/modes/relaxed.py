"""No clock: points buy the aids."""

from game.i18n import N_
from game.play.mode import Mode, Policy
from game.play.mode_rules import ModeRules


class Relaxed(Mode):
    name = "relaxed"
    label = N_("Relaxed")
    motto = N_("No clock, no hurry")
    description = N_(
        "No clock. A hint costs up to 20 points and a shuffle 50. Each 100 points earns a wand, "
        "which removes a pair that has no path."
    )
    icon = "teacup"
    usual_terms = ModeRules(hint_cost=20, shuffle_cost=50, points_per_wand=100, combos=False)
    policy = Policy(is_leisurely=True)
