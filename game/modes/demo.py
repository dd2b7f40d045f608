"""What a demo is asked to show, and what it reports."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.ai import Lookahead, Solver
from game.engine import Recipe, Rules
from game.engine.dealing.recipe import SEED_LIMIT
from game.engine.specials import SPECIALS
from game.modes import Custom
from game.modes.starting import Request
from game.play.mode_rules import ModeRules

DEMO_TERMS = ModeRules(combos=False)
# Four tiles of a kind: where looking ahead starts to matter.
DEMO_RECIPE = Recipe(rows=10, columns=14, kinds=35)
# What a demo that is left to itself shows in turn.
SHOWCASE = (
    DEMO_RECIPE,
    *(
        Recipe(rows=8, columns=12, kinds=24, specials=specials, rules=Rules(shift=shift))
        for specials, shift in (
            (("ice", "crate", "bomb"), "none"),
            (("lock", "stack", "hidden"), "down"),
            (tuple(SPECIALS), "none"),
        )
    ),
)
DUEL_RECIPES = tuple(
    Recipe(
        rows=10,
        columns=10,
        kinds=25,
        difficulty="hard",
        rules=Rules(shift=shift),
        specials=specials,
    )
    for shift, specials in (
        ("none", ()),
        ("down", ()),
        ("none", ("ice", "bomb", "stack")),
        ("down", ("crate", "lock")),
    )
)


@dataclass(frozen=True)
class DemoResult:
    won: bool
    moves: int
    shuffles: int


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

    def request_for(self, index: int, seed: int) -> Request:
        """Games follow on from a recipe's own seed where one was given, so that a run repeats."""
        given = self.request.recipe
        if given:
            seed = (given.seed + index) % SEED_LIMIT
        usual = DEMO_RECIPE if self.games else SHOWCASE[index % len(SHOWCASE)]
        if self.request.source:
            usual = self.request.mode.usual_recipe or usual
        recipe = replace(given or usual, seed=seed)
        return replace(self.request, mode=Custom(), recipe=recipe, terms=DEMO_TERMS)
