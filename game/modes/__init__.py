"""The modes. To add one, write its class in a file here and name it in `MODES`."""

from game.documents import unknown_word
from game.modes.basic import Basic
from game.modes.campaign import Campaign
from game.modes.custom import Custom
from game.modes.daily import Daily
from game.modes.marathon import Marathon
from game.modes.own_level import OwnLevel
from game.modes.practice import Practice
from game.modes.puzzle import Puzzle
from game.modes.race import Race
from game.modes.relaxed import Relaxed
from game.modes.words import Words
from game.play.mode import BoardAndRules, Mode, Progress
from game.play.records import ModeFields

__all__ = [
    "MODES",
    "Basic",
    "BoardAndRules",
    "Campaign",
    "Custom",
    "Daily",
    "Marathon",
    "Mode",
    "OwnLevel",
    "Practice",
    "Progress",
    "Puzzle",
    "Race",
    "Relaxed",
    "Words",
    "restored",
]

MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (
        Basic,
        Relaxed,
        Campaign,
        Daily,
        Marathon,
        Puzzle,
        Race,
        Custom,
        OwnLevel,
        Practice,
        Words,
    )
}


def restored(fields: ModeFields) -> Mode:
    """The mode of a save or a record."""
    if fields.mode not in MODES:
        raise unknown_word(fields.mode)
    return MODES[fields.mode].restored(fields)
