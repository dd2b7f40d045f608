"""How a game began: all that it needs to be played again from the start."""

from dataclasses import dataclass

from game.play.mode import BoardAndRules, Mode


@dataclass(frozen=True, kw_only=True)
class Setup(BoardAndRules):
    mode: Mode
    earlier_aids: int = 0
    """Those used on this board before it was restarted."""
    faces: str = ""
    """The name of one of the player's own tile sets or word lists, if it is played with that."""
