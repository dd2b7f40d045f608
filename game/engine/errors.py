"""The errors that bad input raises."""


class InputError(ValueError):
    """Something asked for or read cannot be used; the message names the cause.

    The wording is kept apart from its values so that the window can translate it.
    """

    def __init__(self, wording: str, /, **values: object) -> None:
        super().__init__(wording)
        self.wording = wording
        self.values = values

    def __str__(self) -> str:
        return self.wording.format(**self.values)


class RulesError(InputError):
    """A rule has a value that the game does not know."""


class BoardError(InputError):
    """A grid or a board file is malformed."""


class IllegalMoveError(InputError):
    """The rules do not allow this move."""


class DealError(InputError):
    """No winnable board can be dealt or shuffled as asked."""


class CodeError(InputError):
    """A game code is mistyped, or comes from a newer release."""
