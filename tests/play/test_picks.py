import pytest

from game.engine import parse_board
from game.play.actions import Match
from game.play.events import Blocked, Refused, Selected, WrongPartner
from game.play.picks import interpret_pick

PLAIN = "outside: no\n1 2 1 . X\n3 3 2i % 2"
WORDS = "outside: no\n1q 2a 1a\n2q 3q 3a"


@pytest.mark.parametrize(
    ("text", "selected", "cell", "outcome", "afterwards"),
    [
        (PLAIN, None, (1, 1), Selected, (1, 1)),
        (PLAIN, (1, 1), (1, 1), Selected, None),
        (PLAIN, (1, 1), (1, 2), Selected, (1, 2)),
        (PLAIN, (2, 1), (2, 2), Match, None),
        (PLAIN, (1, 1), (1, 3), Blocked, None),
        (PLAIN, (1, 1), (1, 4), type(None), (1, 1)),
        (PLAIN, (1, 1), (1, 5), type(None), (1, 1)),
        (PLAIN, (1, 2), (2, 3), Refused, (1, 2)),
        (PLAIN, (1, 2), (2, 4), Refused, (1, 2)),
        (WORDS, (1, 1), (1, 2), WrongPartner, None),
        (WORDS, (1, 1), (2, 1), Selected, (2, 1)),
        (WORDS, (1, 1), (1, 3), Blocked, None),
        (WORDS, (2, 3), (2, 2), Match, None),
    ],
)
def test_what_a_pick_means(text, selected, cell, outcome, afterwards):
    pick = interpret_pick(parse_board(text), selected, cell)
    assert (type(pick.outcome), pick.selected) == (outcome, afterwards)
