import random
from collections import Counter
from dataclasses import replace

import pytest

from game.engine import SHIFTS, parse_board
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials import SPECIALS
from game.engine.work import finish
from game.extras.rooms import items
from game.extras.rooms.contest import FREEZE_SECONDS, SHIELD_SECONDS
from game.extras.rooms.items import ATTACKS, Item
from game.extras.rooms.live_board import NEW_FUSE, LiveBoard
from game.extras.rooms.options import PHONE_RECIPE
from game.extras.rooms.server_messages import BoardChange
from tests.extras.rooms.rooms import Party


def attack(party, attacker, item, **fields):
    party.give(attacker, item)
    attacker.send("use", item=item, **fields)
    party.wait(0.1)


def test_a_pair_of_a_lucky_kind_earns_its_item_unless_items_are_off():
    (ann,) = Party("Ann").start()
    gifts, start = ann.last("deal")["gifts"], ann.board.kind_counts
    assert "do not have" in ann.refusal("use", item="hint")
    ann.play(23)
    gone = start - ann.board.kind_counts
    earned = {item: gone[int(kind)] // 2 for kind, item in gifts.items()}
    assert len(gifts) == 3 and Counter(ann.last("hand")["items"]) == earned
    (plain,) = Party("Ann", items=False).start()
    plain.play(23)
    assert not plain.last("hand")["items"]


@pytest.mark.parametrize("specials", [(), tuple(SPECIALS)])
@pytest.mark.parametrize("shift", SHIFTS)
def test_after_any_attack_the_board_can_be_won_however_badly_it_was_played(shift, specials):
    rng = random.Random(shift)
    party = Party("Ann", "Bob", shift=shift, recipe=replace(PHONE_RECIPE, specials=specials))
    ann, bob = party.start()
    for item in ATTACKS:
        for _ in range(4):
            party.wait(FREEZE_SECONDS + 0.1)
            a, b = rng.choice(bob.board.moves())
            bob.send("match", a=a, b=b)
        party.wait()
        before = bob.board.pairs_left
        attack(party, ann, item)
        assert bob.last("attack")["item"] == item
        board = bob.board
        assert board.pairs_left == before + items.PAIRS_ADDED * (item is Item.PAIRS)
        for move in bob.line:
            board = board.play(move)
        assert board.is_cleared


def test_a_board_that_cannot_be_won_is_shuffled_and_one_that_can_is_kept():
    crossed, easy = parse_board("1 2\n2 1"), parse_board("1 1\n2 2")
    assert finish(items.made_winnable(easy, StableRandom(1))).board == easy
    assert finish(items.made_winnable(crossed, StableRandom(1))).board.moves()


def test_a_mirror_turns_the_board_round_and_taps_in_flight_still_count():
    party = Party("Ann", "Bob")
    ann, bob = party.start()
    before, (a, b) = bob.board, bob.line[0]
    attack(party, ann, Item.MIRROR)
    assert bob.board.grid == tuple(row[::-1] for row in before.grid)
    assert bob.send("match", a=a, b=b, seen=0)[0]["left"] == 23


def test_added_tiles_rest_on_others():
    board = parse_board("shift: down\n. . . .\n. . . .\n1 . . 1")
    for seed in range(20):
        tiles = items.with_more_pairs(board, [2], StableRandom(seed)).board.tiles
        assert len(tiles) == 6 and all(r == 3 or (r + 1, c) in tiles for r, c in tiles)


def test_a_freeze_passes_and_its_victim_is_shielded_for_a_while():
    party = Party("Ann", "Bob", "Cy")
    ann, bob, cy = party.start()
    cy.play(1)
    attack(party, ann, Item.FREEZE)
    a, b = cy.line[0]
    assert cy.last("hand")["frozen"] and "frozen" in cy.refusal("match", a=a, b=b)
    attack(party, ann, Item.BLINDFOLD)
    assert bob.last("hand")["blind"]
    attack(party, ann, Item.MIRROR, on=cy.number)
    assert "Nobody" in ann.last("refused")["why"]
    party.wait(SHIELD_SECONDS)
    assert not cy.last("hand")["frozen"] and not bob.last("hand")["blind"]
    ann.send("use", item="mirror", on=bob.number)
    party.wait()
    assert bob.last("attack")["item"] == "mirror"


def test_the_aids():
    party = Party("Ann")
    (ann,) = party.start()
    start = ann.board
    attack(party, ann, Item.HINT)
    assert start.path(*map(tuple, ann.last("hint")["move"]))
    attack(party, ann, Item.SHUFFLE)
    assert ann.board != start and ann.board.kind_counts == start.kind_counts
    attack(party, ann, Item.FREE_PAIR)
    assert ann.board.pairs_left == len(ann.line) == 23


def test_more_tiles_are_kept_while_the_board_is_full():
    party = Party("Ann", "Bob")
    ann, bob = party.start()
    party.give(ann, Item.PAIRS)
    assert "full" in ann.refusal("use", item="pairs")
    bob.play(1)
    ann.send("use", item="pairs")
    party.wait()
    assert bob.board.pairs_left == 24


def test_a_hint_outlasts_a_reload_and_a_second_is_not_spent_on_the_same_pair():
    party = Party("Ann")
    (ann,) = party.start()
    for _ in range(2):
        party.give(ann, Item.HINT)
    for _ in range(2):
        ann.send("use", item="hint")
    party.wait()
    back = party.rejoin(ann)
    assert back.last("hint") == ann.last("hint") and back.last("hand")["items"] == ["hint"]
    assert "green" in back.refusal("use", item="hint")
    back.play(1)
    assert not party.rejoin(back).all("hint")


def test_a_move_does_not_wait_for_an_attack_to_be_proven():
    party = Party("Ann", "Bob", shift="down")
    ann, bob = party.start()
    bob.play(1)
    party.give(ann, Item.PAIRS)
    ann.send("use", item="pairs")
    for a, b in bob.line[:3]:
        party.room.work()
        assert bob.send("match", a=a, b=b)[0]["match"]
    party.wait()
    assert bob.board.pairs_left == len(bob.line) == 24 - 4 + items.PAIRS_ADDED


@pytest.mark.parametrize(
    ("text", "change", "pairs"),
    [("3 3\n1 2\n2 1", BoardChange.DEAD_END, 2), ("3 3\n1b1 1\n2 2", BoardChange.BOMB, 3)],
)
def test_neither_a_dead_end_nor_a_bomb_ends_a_players_game(text, change, pairs):
    told = []
    table = LiveBoard(1, parse_board(text), StableRandom(1), told.append)
    table.remove(((1, 1), (1, 2)), 1, None, 0)
    table.run_or_queue(lambda: told.append("the next request"))
    while table.job:
        table.job.step()
    assert told[-2].change is change and told[-1] == "the next request"
    assert all(bomb.fuse == NEW_FUSE for bomb in table.board.specials.values())
    assert table.board.moves() and table.board.pairs_left == pairs


def test_a_move_that_waits_for_a_shuffle_is_answered_when_the_game_ends():
    party = Party("Ann", "Bob")
    ann, bob = party.start()
    contest = party.room.contest
    stuck = LiveBoard(bob.number, parse_board("3 3\n1 2\n2 1"), StableRandom(1), bob.send_message)
    contest.entrants[bob.number].live = stuck
    bob.send("match", a=[1, 1], b=[1, 2])
    assert not bob.send("match", a=[2, 1], b=[3, 2], ticket=7)
    for a, b in ann.line:
        ann.send("match", a=a, b=b)
    assert bob.last("refused")["ticket"] == 7 and bob.last("over")["winner"] == "Ann"
