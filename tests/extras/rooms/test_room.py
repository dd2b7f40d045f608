from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import Recipe, deal
from game.engine.specials import SPECIALS
from game.extras.rooms import requests
from game.extras.rooms.options import BIG_RECIPE, MOST_PLAYERS, PHONE_RECIPE
from game.extras.rooms.room import PATIENCE_SECONDS
from game.extras.rooms.server_messages import Over, Phase
from tests.engine.samples import seeded
from tests.extras.rooms.rooms import Party

SMALL = Recipe(rows=2, columns=4, kinds=4)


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
        guest.say("ready")
    party.wait()
    assert (cy.last("room")["phase"], cy.last("room")["round"]) == ("playing", 1)
    assert {points for _, points, _ in table(cy)} == {0}


def test_who_starts_the_game():
    hosted, alone, counted = Party("A", "B"), Party("A", hosted=False), Party("A", "B", players=1)
    for party in hosted, alone:
        for guest in party.guests:
            guest.say("ready")
        party.wait()
        assert party.room.phase is Phase.LOBBY
    alone.join("B").say("ready")
    counted.guests[0].say("ready")
    for party, boards in (alone, [1]), (counted, [1, 0]):
        party.wait()
        assert [len(guest.all("board")) for guest in party.guests] == boards


def test_people_get_a_countdown_and_no_board_before_its_end():
    party = Party("Ann")
    (ann,) = party.guests
    ann.is_person = True
    party.room.obey(requests.Start())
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
        assert ann.say("match", **picked)[0]["is"] == "board"
        origin |= {new: origin[old] for new, old in position.play((a, b)).items()}
    assert ann.board.tiles == position.tiles and any(new != old for new, old in origin.items())
    assert "gone" in ann.refusal("match", **picked)
    assert "changed" in ann.refusal("match", **picked | {"seen": 999})


def test_a_seat_is_taken_back_with_its_board_even_in_a_locked_room():
    party = Party("Ann", "Bob")
    ann, bob = party.start()
    ann.play(12)
    party.room.obey(requests.LockRoom(True))
    assert "locked" in party.join("Cy").last("refused")["why"]
    assert "no longer" in party.join("Ann", seat="a guess").last("refused")["why"]
    party.room.lose(ann)
    party.wait()
    assert not bob.last("room")["players"][0]["present"]
    back = party.join(seat=ann.last("welcome")["seat"])
    assert (back.board, back.last("hand")) == (ann.board, ann.last("hand"))
    again = party.join(seat=ann.last("welcome")["seat"])
    assert "another page" in back.last("goodbye")["why"]
    again.play()
    assert bob.last("over")["winner"] == "Ann"
    assert ann.last("welcome")["seat"] not in str(bob.heard)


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
    party.room.obey(requests.Remove(bob.number))
    assert "removed" in bob.last("goodbye")["why"] and [n for n, *_ in table(ann)] == ["Ann"]
    assert "Join" in bob.refusal("ready")
    assert party.join(seat=bob.last("welcome")["seat"]).all("refused")
    party.room.obey(requests.Remove(ann.number))
    party.wait()
    assert party.room.phase is Phase.LOBBY


def test_a_head_start_takes_pairs_off_and_leaves_the_board_winnable():
    party = Party("Child", "Parent", shift="down")
    assert "host" in party.guests[0].refusal("handicap", percent=45)
    party.room.obey(requests.SetHandicap(1, 45))
    child, parent = party.start()
    assert (child.board.pairs_left, parent.board.pairs_left) == (14, 24)
    child.play()
    assert parent.last("over")["winner"] == "Child"
    (guest,) = Party("Ann", hosted=False).guests
    assert not guest.say("handicap", percent=30) and guest.refusal("handicap", percent=100)


@pytest.mark.parametrize("shared", [False, True])
def test_ai_rivals_play_a_game_with_every_special_tile_to_its_end(shared):
    party = Party(recipe=replace(PHONE_RECIPE, specials=tuple(SPECIALS)), shared=shared)
    for strength in 1, 2, 3, 3:
        party.room.obey(requests.AddRival(strength))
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


def test_an_abandoned_game_gives_way_only_to_somebody_who_waits():
    party = Party("Ann", hosted=False, players=1)
    party.guests[0].say("ready")
    party.wait(PATIENCE_SECONDS + 1)
    assert party.room.phase is Phase.PLAYING
    late = party.join("Late")
    late.say("ready")
    party.wait()
    assert late.all("board")


def test_names_are_plain_short_and_unlike_each_other():
    party = Party("Ann", " Ann ", "\x1b[2J\u202e{0}", "<b>" + "x" * 99)
    assert [seat.name for seat in party.room.seats] == ["Ann", "Ann 2", "[2J{0}", "<b>xxxxxxxxx"]
    assert "name" in party.join(" \n").last("refused")["why"]


def test_a_full_room_has_a_seat_only_when_somebody_has_left():
    party = Party(*map(str, range(MOST_PLAYERS)))
    assert "full" in party.join("More").last("refused")["why"]
    party.room.lose(party.guests[5])
    assert party.join("More").all("welcome")


def test_a_seat_has_fifty_messages_a_second_however_often_it_comes_back():
    party = Party("Ann", "Bob")
    ann, bob = party.guests
    assert sum(bool(ann.say("ready")) for _ in range(60)) == 10
    assert "fast" in party.join(seat=ann.last("welcome")["seat"]).last("refused")["why"]
    assert not bob.say("ready")
    party.wait(0.1)
    assert not ann.say("ready")


SCRAPS = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
FIELDS = st.sampled_from(["a", "b", "seen", "ticket", "item", "on", "name", "seat", "percent"])
VERBS = st.sampled_from(["join", "ready", "match", "use", "handicap", "start", "remove", "lock"])


@seeded(200)
@given(VERBS, st.dictionaries(FIELDS, SCRAPS | st.sampled_from(["\ud800", "mirror"])), st.binary())
def test_no_message_harms_the_room_or_another_player(verb, fields, junk):
    party = Party("Ann", "Bob", recipe=SMALL)
    ann, bob = party.start()
    ann.say(verb, **fields)
    party.join(**fields)
    party.room.hear(ann, junk)
    assert ann.heard[-1]["is"] == "refused"
    bob.play()
    assert bob.last("over")["winner"] == "Bob"
