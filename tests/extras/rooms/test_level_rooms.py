"""One of the player's own levels as a room's board."""

import pytest

from game.extras.rooms import requests
from game.extras.rooms.items import Item
from game.extras.rooms.states import Phase
from tests.extras.rooms.rooms import Party

design = pytest.importorskip("game.extras.editor.design")
level_source = pytest.importorskip("game.extras.editor.level_source")


def level(*cells, **more):
    return level_source.source_of(design.Design(cells=cells, kinds=3, seconds=0, **more))


@pytest.mark.parametrize("cells", [("7 o X o", "o % oi 7"), ("9 2 2 9",), ("o o",)])
def test_guests_race_on_the_level(cells):
    party = Party("Ann", "Bob", level=level(*cells))
    ann, bob = party.start()
    assert ann.board == bob.board
    for drawn, dealt in zip(cells, ann.board.cells, strict=True):
        assert all(a == b or "o" in a for a, b in zip(drawn.split(), dealt, strict=True))
    ann.play()
    assert party.room.phase is Phase.RESULTS


def test_a_level_that_cannot_be_cleared_is_refused_with_the_reason():
    party = Party("Ann", "Bob", level=level("1 2", "2 1"))
    party.room.handle_order(requests.Start())
    party.wait()
    assert party.room.phase is Phase.LOBBY
    assert "no way to clear" in party.guests[0].notices[-1]


@pytest.mark.parametrize("item", Item)
def test_every_item_leaves_a_lopsided_level_playable(item):
    cells = "o o X o o .", "X o o % o oh", "ok o o>o ol o 5", "o X o o o o"
    party = Party("Ann", "Bob", level=level(*cells))
    ann, bob = party.start()
    ann.play(1)
    party.give(bob, item)
    bob.send("use", item=item.value)
    party.wait(5)
    assert all(entrant.live.board.moves() for entrant in party.room.contest.entrants.values())
    assert party.room.contest.entrants[bob.number].items == []
