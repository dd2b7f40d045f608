"""The ladder: fixed stages of dealt boards, on which bots are ranked. They may never change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.ai.measuring.simulate import GameSeries, Tally
from game.engine.dealing.recipe import SEED_LIMIT, Recipe
from game.engine.rules import Rules

GAMES = 40
NODES = 5_000


class LadderStage(NamedTuple):
    name: str
    recipe: Recipe
    par: tuple[int, int, int, int]
    """What the built-in solvers clear of the boards of seed 0, in the order of `BUILT_IN`.

    `python -m tools.benchmark ladder` measures it again, and fails if it has changed.
    """

    def series(self, seed: int) -> GameSeries:
        """No two seeds share a board."""
        first = replace(self.recipe, seed=seed * GAMES % SEED_LIMIT)
        return GameSeries(first, GAMES, nodes=NODES, counts_shuffles=False)


def _recipe(
    rows: int, columns: int, turns: int = 2, shift: str = "none", difficulty: str = "normal"
) -> Recipe:
    rules, kinds = Rules(turns=turns, shift=shift), rows * columns // 4
    return Recipe(rows=rows, columns=columns, kinds=kinds, rules=rules, difficulty=difficulty)


STAGES = (
    LadderStage("small", _recipe(6, 10), (37, 39, 39, 40)),
    LadderStage("hard", _recipe(8, 12, difficulty="hard"), (8, 23, 36, 40)),
    LadderStage("gravity", _recipe(10, 14, shift="down"), (8, 19, 30, 40)),
    LadderStage("one-turn", _recipe(8, 12, turns=1, difficulty="hard"), (1, 8, 13, 40)),
    LadderStage("inward", _recipe(12, 14, shift="inward"), (0, 9, 10, 39)),
    LadderStage("expert", _recipe(12, 14, turns=1, shift="down"), (0, 4, 9, 27)),
)


def fixed_and_broke(before: Sequence[Tally], after: Sequence[Tally]) -> tuple[int, int]:
    """On the same boards: the games that only the second solver clears, and only the first."""
    lost_before, lost_after = (
        {(tally.series, game) for tally in tallies for game in tally.lost}
        for tallies in (before, after)
    )
    return len(lost_before - lost_after), len(lost_after - lost_before)
