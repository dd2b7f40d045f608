"""The rules of the game: boards, matching, shifts and winnable deals. No clock and no I/O."""

from typing import TYPE_CHECKING

from game.engine.board import Board
from game.engine.cells import EMPTY, WALL, Cell, Move
from game.engine.dealing.codes import decode, encode
from game.engine.dealing.deal import Deal
from game.engine.dealing.dealer import deal
from game.engine.dealing.recipe import Recipe
from game.engine.dealing.shuffler import shuffle
from game.engine.errors import BoardError, CodeError, DealError, IllegalMoveError, RulesError
from game.engine.rules import Rules
from game.engine.shifts import SHIFTS
from game.errors import InputError

if TYPE_CHECKING:
    from game.board_files.parsing import format_board, parse_board

__all__ = [
    "EMPTY",
    "SHIFTS",
    "WALL",
    "Board",
    "BoardError",
    "Cell",
    "CodeError",
    "Deal",
    "DealError",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Recipe",
    "Rules",
    "RulesError",
    "deal",
    "decode",
    "encode",
    "format_board",
    "parse_board",
    "shuffle",
]


def __getattr__(name: str) -> object:
    """The library offers board files under this name too. They are built on the engine."""
    if name not in ("format_board", "parse_board"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from game.board_files import parsing

    return getattr(parsing, name)
