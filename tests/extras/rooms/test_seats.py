"""Guests who join, drop, reload, stall and leave."""

import random

import pytest

from game.extras.rooms import requests
from game.extras.rooms.options import MOST_PLAYERS
from game.extras.rooms.room import COUNTDOWN_SECONDS, STALL_SECONDS
from game.extras.rooms.start_rule import LONG_WAIT, SHORT_WAIT
from game.extras.rooms.states import GRACE_SECONDS, Phase
from tests.extras.rooms.rooms import SMALL, Party

COUNTDOWN = COUNTDOWN_SECONDS + 1
ACTS = ("join", "drop", "come_back", "reload", "leave", "win", "order", *["ready", "wait"] * 2)


def on_phones(*names, **options):
    party = Party(**{"hosted": False, "recipe": SMALL} | options)
    party.guests = [party.join(name, is_person=True) for name in names]
    return party


def get_ready(party, *guests):
    for guest in guests:
        guest.send("ready")
    party.wait(COUNTDOWN, step=1)


def after_a_round(*names, **options):
    party = on_phones(*names, **options)
    get_ready(party, *party.guests)
    party.guests[0].play()
    return party


def test_a_player_who_drops_on_the_results_is_waited_for_and_then_keeps_a_board():
    party = after_a_round("Ann", "Bob", "Cy")
    ann, bob, cy = party.guests
    party.room.disconnect(cy)
    get_ready(party, ann, bob)
    party.wait(GRACE_SECONDS - COUNTDOWN - 1, step=1)
    assert ann.last("room")["waiting"]["why"].startswith("Waiting for Cy.")
    party.wait(2 + COUNTDOWN, step=1)
    assert party.room.phase is Phase.PLAYING
    cy = party.rejoin(cy)
    assert cy.board == ann.board and cy.scores["Cy"] == 1


def test_a_phone_that_locks_in_the_lobby_gets_its_board_when_it_wakes():
    party = Party("Ann", "Bob")
    party.room.disconnect(party.guests[1])
    ann, bob = party.start()
    assert party.rejoin(bob).board == ann.board


@pytest.mark.parametrize("says_ready", [False, True])
def test_someone_who_looks_in_and_goes_changes_no_score(says_ready):
    party = on_phones("Ann", "Bob", "Passer-by", rounds=1)
    ann, bob, stranger = party.guests
    stranger.send("ready", ready=says_ready)
    party.room.disconnect(stranger)
    get_ready(party, ann, bob)
    ann.play()
    assert bob.scores == {"Ann": 3, "Bob": 1, "Passer-by": 0}


@pytest.mark.parametrize("is_person", [False, True])
def test_a_latecomer_never_pushes_the_winner_out(is_person):
    party = Party(hosted=False, players=2, recipe=SMALL)
    ann, bob = party.join("Ann", is_person), party.join("Bob", is_person)
    get_ready(party, ann, bob)
    late = party.join("Late", is_person)
    late.send("ready")
    ann.play()
    get_ready(party, bob)
    assert (party.room.phase is Phase.RESULTS) == is_person
    party.wait(SHORT_WAIT, step=1)
    assert ann.board == bob.board == late.board and ann.board.pairs_left == 4


def test_a_stalled_race_lets_a_ready_newcomer_in_and_keeps_its_boards_and_points():
    party = after_a_round("Ann", "Bob")
    ann, bob = party.guests
    get_ready(party, ann, bob)
    ann.play(1)
    party.wait(STALL_SECONDS + 2, step=1)
    late = party.join("Late", is_person=True)
    party.wait()
    assert not late.all("board")
    get_ready(party, late)
    assert (late.board.pairs_left, ann.board.pairs_left) == (4, 3)
    ann.play()
    assert late.scores == {"Ann": 7, "Bob": 2, "Late": 1}


def test_a_class_goes_on_when_one_of_those_needed_has_gone():
    party = after_a_round("Ann", "Bob", "Cy", players=3)
    ann, bob, cy = party.guests
    cy.send("leave")
    get_ready(party, ann, bob)
    ann.play()
    bob.send("leave")
    get_ready(party, ann)
    assert "Nobody else" in ann.last("room")["waiting"]["why"] and ann.scores == {"Ann": 7}


@pytest.mark.parametrize("shared", [False, True])
def test_a_full_room_gives_away_the_seat_that_has_been_empty_longest(shared):
    party = Party(*map(str, range(MOST_PLAYERS)), recipe=SMALL, shared=shared)
    guests = party.start()
    assert "full" in party.join("More").last("refused")["why"]
    for number in 7, 3:
        party.room.disconnect(guests[number])
        party.wait(0.1)
    assert "name" in party.join(" ").last("refused")["why"]
    assert party.join("More").all("welcome")
    assert party.rejoin(guests[3]).all("board") and party.rejoin(guests[7]).all("refused")


def test_a_join_that_is_sent_twice_takes_one_seat():
    party = Party()
    first, second = (party.join("Ann", key="k" * 16) for _ in range(2))
    assert first.number == second.number and list(second.scores) == ["Ann"]
    assert party.join("Ann", key="j" * 16).number != first.number


class RandomParty:
    """It judges the room only by what the guests have done and been sent."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.hosted = rng.random() < 0.3
        options = {"players": rng.choice([None, None, 1, 2, 3]), "shared": rng.random() < 0.2}
        self.party = on_phones(hosted=self.hosted, items=False, **options)
        self.room = self.party.room
        self.here, self.away = [], []
        self.said_ready, self.has_had_a_board = set(), set()
        self.points, self.playing = {}, set()

    def join(self):
        guest = self.party.join("Guest", is_person=True)
        if guest.all("welcome"):
            self.here.append(guest)

    def drop(self, guest):
        self.room.disconnect(guest)
        self.here.remove(guest)
        self.away.append(guest)

    def come_back(self, guest):
        self.away.remove(guest)
        self.here.append(self.party.rejoin(guest))

    def reload(self, guest):
        self.drop(guest)
        self.come_back(guest)

    def leave(self, guest):
        guest.send("leave")
        self.here.remove(guest)

    def ready(self, guest):
        self.said_ready.add(guest.number)
        guest.send("ready")

    def win(self, guest):
        if self.is_playing(guest):
            guest.play()

    def is_playing(self, guest):
        players = guest.last("room")["players"]
        return self.room.contest and any(
            p["playing"] for p in players if p["number"] == guest.number
        )

    def step(self):
        rng = self.rng
        act = rng.choice(ACTS)
        if act == "join":
            self.join()
        elif act == "wait":
            self.wait(rng.choice([1, 4, 16, 62]))
        elif act == "order":
            locking = requests.LockRoom(rng.random() < 0.3)
            self.room.handle_order(
                requests.Start() if self.hosted and not locking.locked else locking
            )
        elif guests := self.away if act == "come_back" else self.here:
            getattr(self, act)(rng.choice(guests))
        self.check()
        self.wait(1)

    def wait(self, seconds):
        for _ in range(seconds):
            self.party.wait(1, step=1)
            self.check()

    def check(self):
        room, here = self.room, {guest.number for guest in self.here}
        seats = {seat.number: seat for seat in room.seats}
        assert seats.keys() == here | {guest.number for guest in self.away}
        assert {number for number, seat in seats.items() if seat.ready} <= self.said_ready

        points = {number: seat.points for number, seat in seats.items()}
        if any(points[number] < self.points.get(number, 0) for number in seats):
            assert self.phase is Phase.PODIUM, "points were lost before their series had ended"

        playing = set(room.contest.entrants) if room.contest else set()
        if room.contest and room.contest is not self.contest:
            assert here <= playing, "someone who is here was left out"
        assert playing - self.playing <= here | self.has_had_a_board, "a stranger was dealt in"
        self.has_had_a_board |= playing & here
        self.points, self.playing = points, playing
        self.phase, self.contest = room.phase, room.contest

    phase = contest = None

    def go_on(self):
        """Whatever the others do, newcomers who outnumber them get to play."""
        self.room.handle_order(requests.LockRoom(False))
        stalled = len(self.here)
        for _ in range(max(stalled + 1, 3)):
            self.join()
        newcomers = self.here[stalled:]
        for guest in newcomers:
            self.ready(guest)
        if self.hosted:
            self.room.handle_order(requests.Stop())
            self.room.handle_order(requests.Start())
        self.party.wait(max(STALL_SECONDS, LONG_WAIT) + 2 * COUNTDOWN, step=1)
        assert all(guest.all("board") for guest in newcomers)


@pytest.mark.parametrize("seeds", [range(start, start + 20) for start in (0, 20, 40)], ids=str)
def test_any_sequence_of_comings_and_goings(seeds):
    for seed in seeds:
        print("seed", seed)
        party = RandomParty(seed)
        for _ in range(60):
            party.step()
        party.go_on()
