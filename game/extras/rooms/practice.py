"""A tiny board on which a waiting guest learns the rule."""

from game.engine import Board, Move, Rules
from game.extras.rooms.options import Options
from game.extras.rooms.pair_check import refusal_of_pair
from game.extras.rooms.requests import Practise
from game.extras.rooms.seats import Seat
from game.extras.rooms.server_messages import BoardChange, BoardUpdate, PracticeAnswer, Refusal
from game.i18n import Phrase
from game.play import events

# One pair joins straight, one with a turn and one round the outside. The fourth starts blocked.
_PICTURES = "2 . 4 3", "2 4 . .", "1 3 . 1"
_SUMS = "2q . 4a 3q", "2a 4q . .", "1q 3a . 1a"
_LABELS = {
    **{"1q": "1+1", "2q": "2+1", "3q": "3+2", "4q": "4+4"},
    **{"1a": "2", "2a": "3", "3a": "5", "4a": "8"},
}

_TRY_PICTURES = Phrase("Try it: tap two tiles that are the same. They go if a line can join them.")
_TRY_WORDS = Phrase("Try it: tap a sum, then its answer on a blue tile. A line must join them.")
_BY_TURNS = (
    Phrase("Good! That line was straight. Find another pair."),
    Phrase("Good! A line may turn a corner, but it never crosses a tile."),
    Phrase("Good! A line may turn twice, but it never crosses a tile."),
    Phrase("Good! In this room a line may even turn three times."),
)
_OUTSIDE = Phrase("Good! A line may also go round the outside.")
_DONE = Phrase("Well done, that is the whole game!")


def practise(seat: Seat, request: Practise, options: Options) -> PracticeAnswer:
    """Take a pair off the seat's practice board. With no pair, set the board up again."""
    labels = _LABELS if options.words else {}
    if not (seat.practice and request.a and request.b):
        rules = Rules(turns=options.recipe.rules.turns, outside=options.recipe.rules.outside)
        seat.practice = Board.from_cells(map(str.split, _SUMS if labels else _PICTURES), rules)
        update = BoardUpdate(seat.number, seat.practice, 0, BoardChange.SHOWN)
        return PracticeAnswer(update, _TRY_WORDS if labels else _TRY_PICTURES, labels)
    board, move = seat.practice, (request.a, request.b)
    if move not in _both_ways(board.moves()):
        not_a_pair = Refusal(Phrase("Those two do not go together."), request.ticket)
        refusal = refusal_of_pair(board, *move, request.ticket) or not_a_pair
        return PracticeAnswer(refusal, refusal.why, labels)
    path, seat.practice = board.path(*move) or (), board.play(move)
    matched = events.Matched(*move, board[request.a], path, {}, 0, 1, False)
    update = BoardUpdate(
        seat.number, seat.practice, 0, BoardChange.MATCH, {}, matched, seat.number, request.ticket
    )
    is_inside = all(1 <= row <= board.rows and 1 <= column <= board.columns for row, column in path)
    remark = _BY_TURNS[len(path) - 2] if is_inside else _OUTSIDE
    return PracticeAnswer(update, _DONE if seat.practice.is_cleared else remark, labels)


def _both_ways(moves: list[Move]) -> list[Move]:
    return moves + [(b, a) for a, b in moves]
