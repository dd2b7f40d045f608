"""What the host chooses, and the limits that no host can change."""

from dataclasses import dataclass

from game.engine import Recipe
from game.modes.starting import BoardSource

MOST_PLAYERS = 60
LARGEST_MESSAGE = 4_096
MESSAGES_A_SECOND = 50

HEAD_STARTS = (0, 15, 30, 45, 60)
"""The handicaps on offer: the percentage of the pairs that is gone when a player begins."""

PHONE_RECIPE = Recipe(rows=8, columns=6, kinds=12)
"""Its tiles are wide enough for a thumb on a 360-pixel phone, either way up."""
BIG_RECIPE = Recipe(rows=8, columns=12, kinds=24)
"""The largest that such a phone shows whole. Along a longer one it scrolls."""
WORD_RECIPE = Recipe(rows=6, columns=4, kinds=12, difficulty="easy")
"""Four words fit across a phone."""


@dataclass(frozen=True, kw_only=True)
class Options:
    recipe: Recipe = PHONE_RECIPE
    """Each game takes the next seed."""
    level: BoardSource | None = None
    """A level whose board and rules take the recipe's place."""
    shared: bool = False
    """Everyone clears one board together, instead of racing."""
    items: bool = True
    rounds: int = 3
    players: int | None = None
    """Start when this many are ready."""
    games: int | None = None
    """Close after this many games."""
    words: BoardSource | None = None
