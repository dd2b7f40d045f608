"""The two ways in which the game refuses to go on. Each has a message for the player."""

from game.i18n import Phrase


class InputError(Phrase, ValueError):
    """Something asked for or read cannot be used; the message names the cause.

    `str` gives it in English. The window and the commands show it in the player's language.
    """

    def __init__(self, wording: str, /, **values: object) -> None:
        Phrase.__init__(self, wording, **values)
        ValueError.__init__(self, wording)


class CommandError(Phrase, Exception):
    """A failure that is not the input's fault."""
