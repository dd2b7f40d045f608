"""The errors that bad input to the engine raises."""

from game.errors import InputError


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
