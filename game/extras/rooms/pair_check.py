"""Whether two cells that a player has sent may go, and if not, why."""

from game.engine import Board, Cell
from game.extras.rooms.server_messages import Refusal
from game.i18n import Phrase
from game.play import events
from game.play.picks import interpret_pick

_NO_PATH = {
    1: Phrase("A right pair! No path joins it yet: a line may turn only once."),
    2: Phrase("A right pair! No path joins it yet: a line may turn only twice."),
    3: Phrase("A right pair! No path joins it yet: a line may turn only three times."),
}


def refusal_of_pair(board: Board, a: Cell, b: Cell, ticket: int | None) -> Refusal | None:
    """Judge them as two picks. What no pick refuses is left for the engine to check."""
    outcome, selected = interpret_pick(board, None, a)
    if selected:
        outcome, _ = interpret_pick(board, selected, b)
    match outcome:
        case events.Blocked():
            return Refusal(_NO_PATH[board.rules.turns], ticket, outcome)
        case events.Refused(reason=reason):
            return Refusal(reason, ticket, outcome)
    return None
