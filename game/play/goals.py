"""What wins a game, where it is not to clear the board."""

from typing import NamedTuple

from game.ai.coach.goal_search import CLEAR_THE_BOARD, WinCondition
from game.engine import Board
from game.i18n import N_, tr
from game.play.mode_rules import ModeRules


class Goal(NamedTuple):
    wording: str
    icon: str
    done: int
    needed: int
    seconds: float = 0
    """For a combo: a pair that comes within this time of the last keeps it going."""

    @property
    def sentence(self) -> str:
        return tr(self.wording, count=self.needed, seconds=self.seconds)

    @property
    def is_met(self) -> bool:
        return self.done >= self.needed


def win_condition(terms: ModeRules, pairs: int) -> WinCondition:
    """What has to leave the board, where the running combo began with this many `pairs` left."""
    if terms.caged_kinds:
        return WinCondition(caged_kinds=terms.caged_kinds)
    if terms.break_crates:
        return WinCondition(break_crates=True)
    if terms.combo_goal:
        return WinCondition(spare_pairs=max(pairs - terms.combo_goal, 0))
    return CLEAR_THE_BOARD


def goal_of(terms: ModeRules, start: Board, board: Board, best_combo: int) -> Goal | None:
    if terms.caged_kinds or terms.break_crates:
        condition = win_condition(terms, start.pairs_left)
        needed, left = (condition.remaining(one.position()) for one in (start, board))
        if terms.caged_kinds:
            return Goal(N_("Free the caged animals."), "tiles/specials/cage", needed - left, needed)
        return Goal(N_("Break every crate."), "tiles/specials/crate", needed - left, needed)
    if needed := terms.combo_goal:
        wording = N_("Make {count} pairs in a row, each within {seconds:g} s of the last.")
        return Goal(wording, "flame", min(best_combo, needed), needed, terms.combo_gap_ms / 1000)
    return None
