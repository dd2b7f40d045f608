"""What wins a game, where it is not to clear the board."""

from typing import NamedTuple

from game.engine import Board
from game.i18n import N_, tr
from game.play.mode_rules import ModeRules


class Goal(NamedTuple):
    wording: str
    icon: str
    done: int
    needed: int

    @property
    def sentence(self) -> str:
        return tr(self.wording, count=self.needed)

    @property
    def is_met(self) -> bool:
        return self.done >= self.needed


def goal_of(terms: ModeRules, start: Board, board: Board, best_combo: int) -> Goal | None:
    if terms.caged_kinds:
        needed, left = (_caged(one, terms.caged_kinds) for one in (start, board))
        return Goal(N_("Free the caged animals."), "tiles/specials/cage", needed - left, needed)
    if terms.break_crates:
        # Should a shuffle ever take the last tile from beside a crate, clearing the board will do.
        needed, left = len(start.crates), 0 if board.is_cleared else len(board.crates)
        return Goal(N_("Break every crate."), "tiles/specials/crate", needed - left, needed)
    if needed := terms.combo_goal:
        return Goal(N_("Reach a combo of {count}."), "flame", min(best_combo, needed), needed)
    return None


def _caged(board: Board, kinds: int) -> int:
    return sum(count for kind, count in board.kind_counts.items() if kind <= kinds)
