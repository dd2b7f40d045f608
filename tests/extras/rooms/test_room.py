from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Board, Rules, deal
from game.engine.specials import SPECIALS
from game.extras.rooms import announcements, requests
from game.extras.rooms.options import BIG_RECIPE, PHONE_RECIPE
from game.extras.rooms.server_messages import Announcement, Over, Roster
from game.extras.rooms.states import Phase
from tests.engine.samples import seeded
from tests.extras.rooms.rooms import SMALL, Party


def table(guest):
    return [(one["name"], one["points"], one["place"]) for one in guest.last("room")["players"]]


def test_everyone_gets_the_deal_of_the_seed_and_the_next_game_the_next():
    recipe = replace(PHONE_RECIPE, seed=7, specials=tuple(SPECIALS))
    party = Party("Ann", "Bob", recipe=recipe)
    for seed in 7, 8:
        ann, bob = party.start()
        assert ann.board == bob.board == deal(replace(recipe, seed=seed)).board
        ann.play()
        assert bob.last("over")["winner"] == "Ann"


def test_rounds_add_up_to_a_podium_and_one_tap_each_starts_a_rematch():
    party = Party("Ann", "Bob", "Cy", recipe=SMALL, rounds=2)
    ann, bob, cy = party.start()
    bob.play(1)
    ann.play()
    assert table(cy) == [("Ann", 4, 1), ("Bob", 2, 2), ("Cy", 1, 3)]
    assert party.room.phase is Phase.RESULTS
    party.start()
    bob.play()
    assert table(cy) == [("Bob", 6, 1), ("Ann", 5, 2), ("Cy", 2, 3)]
    assert party.room.phase is Phase.PODIUM
    for guest in party.guests:
        guest.send("ready")
    party.wait()
    assert (cy.last("room")["phase"], cy.last("room")["round"]) == ("playing", 1)
    assert {points for _, points, _ in table(cy)} == {0}


def test_who_starts_the_game():
    hosted, alone, counted = Party("A", "B"), Party("A", hosted=False), Party("A", "B", players=1)
    for party in hosted, alone:
        for guest in party.guests:
            guest.send("ready")
        party.wait()
        assert party.room.phase is Phase.LOBBY
    alone.join("B").send("ready")
    counted.guests[0].send("ready")
    for party, boards in (alone, [1]), (counted, [1, 0]):
        party.wait()
        assert [len(guest.all("board")) for guest in party.guests] == boards


def test_people_get_a_countdown_and_no_board_before_its_end():
    party = Party()
    ann = party.join("Ann", is_person=True)
    party.room.handle_order(requests.Start())
    party.wait(2.8)
    assert [room["count"] for room in ann.all("room")][-3:] == [3, 2, 1]
    assert "No game" in ann.refusal("match", a=[1, 1], b=[1, 2]) and not ann.all("board")
    party.wait(0.4)
    assert ann.all("board")


def test_a_bad_pair_is_refused_with_its_reason_in_each_language():
    (ann,) = Party("Ann").start()
    board, tiles = ann.board, ann.board.tiles
    a, b = next(
        (a, b)
        for a in tiles
        for b in tiles
        if a < b and tiles[a] == tiles[b] and not board.path(a, b)
    )
    assert "No path" in ann.refusal("match", a=a, b=b, ticket=9)
    refused = ann.last("refused")
    assert refused["ticket"] == 9 and refused["obstacles"] and "连不上" in refused["said"]["zh"]
    for other in a, (0, 0), (99, 99):
        assert "not two tiles" in ann.refusal("match", a=a, b=other)
    assert ann.board == board


def test_picks_made_on_an_earlier_board_follow_their_tiles():
    party = Party("Ann", shift="down", items=False)
    (ann,) = party.start()
    position, origin = ann.board.position(), {cell: cell for cell in ann.board.tiles}
    line = ann.line
    for a, b in line[:-1]:
        picked = {"a": origin[a], "b": origin[b], "seen": 0}
        assert ann.send("match", **picked)[0]["is"] == "board"
        origin |= {new: origin[old] for new, old in position.play((a, b)).items()}
    assert ann.board.tiles == position.tiles and any(new != old for new, old in origin.items())
    assert "gone" in ann.refusal("match", **picked)
    assert "changed" in ann.refusal("match", **picked | {"seen": 999})


def test_a_seat_is_taken_back_with_its_board_even_in_a_locked_room():
    party = Party("Ann", "Bob")
    ann, bob = party.start()
    ann.play(12)
    party.room.handle_order(requests.LockRoom(True))
    assert "locked" in party.join("Cy").last("refused")["why"]
    assert "no longer" in party.join("Ann", seat="a guess").last("refused")["why"]
    party.room.disconnect(ann)
    party.wait()
    assert not bob.last("room")["players"][0]["present"]
    back = party.join(seat=ann.last("welcome")["seat"])
    assert (back.board, back.last("hand")) == (ann.board, ann.last("hand"))
    again = party.join(seat=ann.last("welcome")["seat"])
    assert "another page" in back.last("goodbye")["why"]
    again.play()
    assert bob.last("over")["winner"] == "Ann"
    assert ann.last("welcome")["seat"] not in str(bob.received)


def test_a_latecomer_watches_and_then_plays():
    party = Party("Ann", recipe=SMALL)
    (ann,) = party.start()
    late = party.join("Late")
    ann.play(1)
    party.wait()
    assert "watching" in late.refusal("match", a=[1, 1], b=[1, 2]) and not late.all("board")
    assert late.last("progress")["standings"] == [[1, 1, 3]]
    assert "".join(late.last("progress")["boards"]["1"]).count(".") == 2
    ann.play()
    party.start()
    assert late.board == ann.board


def test_a_removed_player_is_told_and_cannot_take_the_seat_back():
    party = Party("Ann", "Bob")
    ann, bob = party.start()
    party.room.handle_order(requests.Remove(bob.number))
    assert "removed" in bob.last("goodbye")["why"] and [n for n, *_ in table(ann)] == ["Ann"]
    assert "Join" in bob.refusal("ready")
    assert party.join(seat=bob.last("welcome")["seat"]).all("refused")
    party.room.handle_order(requests.Remove(ann.number))
    party.wait()
    assert party.room.phase is Phase.LOBBY


def test_a_head_start_takes_pairs_off_and_leaves_the_board_winnable():
    party = Party("Child", "Parent", shift="down")
    assert "host" in party.guests[0].refusal("handicap", percent=45)
    party.room.handle_order(requests.SetHandicap(1, 45))
    child, parent = party.start()
    assert (child.board.pairs_left, parent.board.pairs_left) == (14, 24)
    child.play()
    assert parent.last("over")["winner"] == "Child"
    (guest,) = Party("Ann", hosted=False).guests
    assert not guest.send("handicap", percent=30) and guest.refusal("handicap", percent=100)


@pytest.mark.parametrize("shared", [False, True])
def test_ai_rivals_play_a_game_with_every_special_tile_to_its_end(shared):
    party = Party(recipe=replace(PHONE_RECIPE, specials=tuple(SPECIALS)), shared=shared)
    for strength in 1, 2, 3, 3:
        party.room.handle_order(requests.AddRival(strength))
    party.start()
    party.wait(200)
    (over,) = [what for what in party.public if isinstance(what, Over)]
    assert over.winner in ("Owl", "Owl 2", "Rabbit")


def test_one_big_board_is_shared_and_a_pair_goes_only_once():
    party = Party("Ann", "Bob", recipe=BIG_RECIPE, shared=True)
    ann, bob = party.start()
    (a, b), *_ = ann.line
    ann.play(1)
    assert "gone" in bob.refusal("match", a=a, b=b, seen=0)
    late = party.join("Late")
    late.play(3)
    assert ann.board == bob.board == late.board and not ann.last("deal")["gifts"]
    bob.play()
    assert table(ann) == [("Bob", 44, 1), ("Late", 3, 2), ("Ann", 1, 3)]


def test_names_are_plain_short_and_unlike_each_other():
    party = Party("Ann", " Ann ", "\x1b[2J\u202e{0}", "<b>" + "x" * 99)
    assert [seat.name for seat in party.room.seats] == ["Ann", "Ann 2", "[2J{0}", "<b>xxxxxxxxx"]
    for blank in " \n", "\u3164", "\u2800 \ufe0f":
        assert "name" in party.join(blank).last("refused")["why"]


def test_a_seat_has_fifty_messages_a_second_however_often_it_comes_back():
    party = Party("Ann", "Bob")
    ann, bob = party.guests
    assert sum(bool(ann.send("ready")) for _ in range(60)) == 10
    assert "fast" in party.join(seat=ann.last("welcome")["seat"]).last("refused")["why"]
    assert not bob.send("ready")
    party.wait(0.1)
    assert not ann.send("ready")


def test_a_tie_is_named_as_one_and_so_is_the_winner_of_the_last_round():
    party = Party("Ann", "Bob", "Cy", recipe=SMALL, rounds=1)
    ann, bob, cy = party.start()
    party.room.seats.numbered(bob.number).points = 9
    ann.play()
    assert [line["why"] for line in cy.last("room")["outcome"]] == [
        "Bob wins!",
        "Ann took this round, in 0:00.",
    ]
    roster = next(one for one in party.public[::-1] if isinstance(one, Roster))
    tied = replace(roster, players=tuple(one._replace(place=1) for one in roster.players))
    assert str(announcements.outcome(tied)[0]) == "Bob, Ann and Cy share first place!"


def test_whatever_the_host_does_and_whoever_leaves_is_said():
    party = Party("Ann", "Bob", "Cy", "Di", recipe=SMALL)
    ann, bob, cy, di = party.start()
    for order in (
        *(requests.LockRoom(True), requests.LockRoom(False), requests.Remove(bob.number)),
        *(requests.Stop(), requests.AddRival(3), requests.SetHandicap(di.number, 60)),
        requests.Choose(replace(party.room.options, rounds=5)),
    ):
        party.room.handle_order(order)
    assert cy.send("leave")[0]["cause"] == "left"
    di.send("rename", name="Ann")
    party.wait()
    party.room.disconnect(di)
    party.wait(16, step=1)
    assert ann.notices == [
        *("The host has locked the room.", "The host has unlocked the room."),
        *("The host has removed Bob.", "The host has ended the game."),
        "The host has added an AI rival: Owl.",
        "Di gets a head start, with 60% of the pairs already gone.",
        "The host has changed the game's settings.",
        *("Cy left the room.", "Di is now called Ann 2.", "Ann 2 left the room."),
    ]
    assert [str(one.text) for one in party.public if isinstance(one, Announcement)] == ann.notices


@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize("outside", [False, True])
def test_the_practice_board_can_be_cleared_under_the_rooms_rules(turns, outside):
    party, rules = Party("Ann"), Rules(turns=turns, outside=outside)
    party.room.options = replace(party.room.options, recipe=replace(SMALL, rules=rules))
    (ann,) = party.guests
    (reply,) = ann.send("practice")
    assert ann.send("practice", a=[1, 1], b=[0, 99])[0]["answer"]["is"] == "refused"
    if turns < 3:
        assert ann.send("practice", a=[1, 4], b=[3, 2])[0]["answer"]["cause"] == "blocked"
    for _ in range(4):
        a, b = Board.from_cells(reply["answer"]["cells"], rules).moves()[0]
        (reply,) = ann.send("practice", a=b, b=a)
    assert "Well done" in reply["why"] and not ann.all("board")


def test_every_photo_is_dealt_in_turn():
    party = Party("Ann", recipe=replace(PHONE_RECIPE, specials=("stack",)))
    party.room.handle_order(requests.SharePhotos((b"",) * 22))
    dealt = set()
    for _ in range(2):
        (ann,) = party.start()
        assert len(ann.board.kind_counts) == 12
        dealt |= ann.board.kind_counts.keys()
        ann.play()
    assert dealt == set(range(1, 23))


SCRAPS = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
FIELDS = st.sampled_from(
    ["a", "b", "seen", "ticket", "item", "on", "name", "seat", "key", "percent"]
)
VERBS = st.sampled_from(
    ["join", "ready", "match", "use", "handicap", "rename", "practice", "start", "remove", "lock"]
)


@seeded(200)
@given(VERBS, st.dictionaries(FIELDS, SCRAPS | st.sampled_from(["\ud800", "mirror"])), st.binary())
def test_no_message_harms_the_room_or_another_player(verb, fields, junk):
    party = Party("Ann", "Bob", recipe=SMALL)
    ann, bob = party.start()
    ann.send(verb, **fields)
    party.join(**fields)
    party.room.receive(ann, junk)
    assert ann.received[-1]["is"] == "refused"
    bob.play()
    assert bob.last("over")["winner"] == "Bob"
