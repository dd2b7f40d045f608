"""Small boards on which the obvious move loses."""

from game.engine import Board
from game.i18n import N_, tr
from game.modes import levels
from game.modes.series import Series
from game.play.mode import Captions, Policy, Progress
from game.play.mode_rules import ModeRules
from game.play.presentation import Introduction


class Puzzle(Series):
    name = "puzzle"
    label = N_("Puzzles")
    motto = N_("The obvious move loses")
    description = N_("Small boards on which the obvious move loses. No clock and no shuffles.")
    icon = "puzzle"
    captions = Captions(page=N_("Puzzles"))
    next_caption = N_("Next puzzle")
    usual_terms = ModeRules(shuffles=0, combos=False, reshuffles=False, waits_when_stuck=True)
    # A hint that came unasked would give the puzzle away.
    policy = Policy(has_one_board=True, is_leisurely=True, helps_when_stuck=False)

    @classmethod
    def length(cls) -> int:
        return len(levels.puzzles())

    def source(self, seed: int) -> Board:
        return levels.puzzle(self.number).board

    @property
    def title(self) -> str:
        return tr("Puzzle {number}", number=self.number)

    def introduction(self, progress: Progress, news: str) -> Introduction:
        usual = tr("No shuffles here, and the obvious move loses. Think ahead!")
        return Introduction(news or usual)
