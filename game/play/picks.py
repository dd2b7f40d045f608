"""What it means to pick a cell. The window, a room's host and so every phone all ask here."""

from typing import NamedTuple

from game.engine import EMPTY, WALL, Board, Cell
from game.engine.board import nearest_miss
from game.i18n import Phrase
from game.play.actions import Match
from game.play.events import Blocked, Refused, Selected, WrongPartner


class Pick(NamedTuple):
    outcome: Match | Selected | Refused | Blocked | None
    """None where the cell is empty or a wall."""
    selected: Cell | None
    """The tile that is selected afterwards."""


def interpret_pick(board: Board, selected: Cell | None, cell: Cell) -> Pick:
    """Say what picking `cell` does while `selected` is selected. Nothing is changed."""
    special = board.specials.get(cell)
    if special and special.refusal:
        return Pick(Refused(cell, special.refusal), selected)
    if board[cell] in (EMPTY, WALL):
        return Pick(None, selected)
    if cell == selected:
        return Pick(Selected(None), None)
    if selected and board.position().are_twins(selected, cell):
        if board.path(selected, cell):
            return Pick(Match(selected, cell), None)
        return Pick(Blocked(selected, cell, *nearest_miss(board, selected, cell)), None)
    if selected and _is_wrong_partner(board, selected, cell):
        return Pick(WrongPartner(cell, Phrase("Those two do not go together."), selected), None)
    return Pick(Selected(cell), cell)


def _is_wrong_partner(board: Board, a: Cell, b: Cell) -> bool:
    """Picking two words of the same side is only a change of mind."""
    sides = board.sides
    return b in sides and sides[a].letter != sides[b].letter and board[a] != board[b]
