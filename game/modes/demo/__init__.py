"""What a demo is asked to show, and what it reports."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.ai import Lookahead, Solver
from game.engine import Board, Move, Recipe
from game.engine.cells import Line
from game.engine.work import Work
from game.modes.starting import Request

# Four tiles of a kind: where looking ahead starts to matter.
DEMO_RECIPE = Recipe(rows=10, columns=14, kinds=35)


@dataclass(frozen=True)
class DemoResult:
    won: bool
    moves: int
    shuffles: int
    start: Board
    line: Line
    """The moves played, up to the first shuffle."""
    traps: tuple[tuple[int, Move], ...]
    """Those shown, each with how many moves of the line came before it."""


@dataclass(frozen=True)
class MeasuredGame:
    """A game as `simulate` and `ladder` play it, which ends at its first dead end."""

    solver_name: str
    playing: Callable[[Board], Work[Line]]


@dataclass(frozen=True)
class DemoPlan:
    """`speed` may be infinite. With no number of `games`, the demo goes on for ever."""

    request: Request = field(default_factory=Request)
    solver: Solver = field(default_factory=Lookahead)
    speed: float = 1.0
    seconds: float = 1.0
    games: int | None = None
    screenshot: Path | None = None
    report: Callable[[DemoResult], None] = lambda _: None
    deals_at_random: bool = False
    """The tiles are mixed blindly, so a board may be lost from the start."""
    measured: MeasuredGame | None = None
    picks_from: Recipe | None = None
    """The size and rules of the boards to pick, in place of the usual mix."""

    @property
    def picks_boards(self) -> bool:
        """Only where the viewer has named nothing. What is named is played as given."""
        request = self.request
        names_a_deal = request.recipe or request.board or request.source or self.deals_at_random
        return not (names_a_deal or self.measured) and type(self.solver) is Lookahead
