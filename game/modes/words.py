"""Rounds of a word list, in which a word matches its partner. An extra brings the lists."""

from game.engine import Recipe
from game.i18n import N_
from game.play.mode import Captions, Mode, Policy
from game.play.mode_rules import ModeRules


class Words(Mode):
    name = "words"
    label = N_("Word lists")
    description = N_(
        "Match each word with its partner. Those that you miss come back in the next round. "
        "Find it in More games."
    )
    icon = "question"
    usual_terms = ModeRules().rescored()
    # With one pair of each kind, only an easy deal offers a choice of moves.
    usual_recipe = Recipe(rows=5, columns=6, kinds=15, difficulty="easy")
    policy = Policy(is_leisurely=True)
    captions = Captions(another=N_("Next round"))
