"""A room with no network, whose guests get the JSON that a phone would, and one in a thread."""

import json
import queue
import threading
from contextlib import contextmanager
from dataclasses import replace

from game.engine import Board, Recipe, Rules
from game.extras.rooms import requests
from game.extras.rooms.network import server, wire
from game.extras.rooms.options import PHONE_RECIPE, Options
from game.extras.rooms.page.files import Style
from game.extras.rooms.room import Room
from game.extras.rooms.states import Phase
from tools.rooms.guests import PATIENCE, winning_line

SMALL = Recipe(rows=2, columns=4, kinds=4)


@contextmanager
def in_a_thread(options, port=0, hosted=False):
    host = server.Server(Room(options, lambda _: None, hosted), Style(), port, lan=False)
    opened = queue.SimpleQueue()
    thread = threading.Thread(target=host.run, args=[opened.put])
    thread.start()
    opened.get(timeout=PATIENCE)
    try:
        yield host
    finally:
        host.soon(host.room.close)
        thread.join(PATIENCE)
        assert not thread.is_alive()


class Party:
    def __init__(self, *names, hosted=True, shift="none", recipe=PHONE_RECIPE, **options):
        self.shift, self.public = shift, []
        recipe = replace(recipe, rules=Rules(shift=shift))
        self.room = Room(Options(recipe=recipe, **options), self.public.append, hosted)
        self.guests = [self.join(name) for name in names]

    def join(self, name="", is_person=False, **fields):
        guest = Guest(self, is_person)
        guest.send("join", name=name, **fields)
        return guest

    def rejoin(self, guest):
        return self.join(is_person=guest.is_person, seat=guest.last("welcome")["seat"])

    def wait(self, seconds=0.3, step=0.1):
        for _ in range(max(round(seconds / step), 1)):
            self.room.tick(step)
            while self.room.work():
                pass

    def start(self):
        self.room.handle_order(requests.Start())
        self.wait(0.1)
        assert self.room.phase is Phase.PLAYING
        return self.guests

    def give(self, guest, item):
        self.room.contest.entrants[guest.number].items.append(item)


class Guest:
    def __init__(self, party, is_person=False):
        self.party, self.is_person, self.received = party, is_person, []

    def send_message(self, message):
        self.received.append(json.loads(wire.as_json(message)))

    def send(self, do, **fields):
        """Gives what it receives at once."""
        before = len(self.received)
        self.party.room.receive(self, json.dumps({"do": do, **fields}))
        return self.received[before:]

    def all(self, kind):
        return [message for message in self.received if message["is"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def refusal(self, do, **fields):
        (answer,) = self.send(do, **fields)
        assert answer["is"] == "refused"
        return answer["why"]

    @property
    def notices(self):
        return [notice["why"] for notice in self.all("notice")]

    @property
    def scores(self):
        return {player["name"]: player["points"] for player in self.last("room")["players"]}

    @property
    def number(self):
        return self.last("welcome")["number"]

    @property
    def board(self):
        return Board.from_cells(self.last("board")["cells"], Rules(shift=self.party.shift))

    @property
    def line(self):
        return winning_line(self.board.cells, self.party.shift)

    def play(self, pairs=None):
        for a, b in self.line[:pairs]:
            assert self.send("match", a=a, b=b)[0]["is"] == "board"
            self.party.wait(0.1)
