"""A room with no network, whose guests hear the JSON that a phone would."""

import json
from dataclasses import replace

from game.engine import Board, Rules
from game.extras.rooms import requests, server_messages, wire
from game.extras.rooms.options import PHONE_RECIPE, Options
from game.extras.rooms.room import Room
from tools.rooms.guests import winning_line


class Party:
    def __init__(self, *names, hosted=True, shift="none", recipe=PHONE_RECIPE, **options):
        self.shift, self.public = shift, []
        recipe = replace(recipe, rules=Rules(shift=shift))
        self.room = Room(Options(recipe=recipe, **options), self.public.append, hosted)
        self.guests = [self.join(name) for name in names]

    def join(self, name="", **fields):
        guest = Guest(self)
        guest.say("join", name=name, **fields)
        return guest

    def wait(self, seconds=0.3):
        for _ in range(max(round(seconds * 10), 1)):
            self.room.tick(0.1)
            while self.room.work():
                pass

    def start(self):
        self.room.obey(requests.Start())
        self.wait(0.1)
        assert self.room.phase is server_messages.Phase.PLAYING
        return self.guests

    def give(self, guest, item):
        self.room.contest.entrants[guest.number].items.append(item)


class Guest:
    is_person = False

    def __init__(self, party):
        self.party, self.heard = party, []

    def tell(self, what):
        self.heard.append(json.loads(wire.as_json(what)))

    def say(self, do, **fields):
        """Gives what it hears at once."""
        before = len(self.heard)
        self.party.room.hear(self, json.dumps({"do": do, **fields}))
        return self.heard[before:]

    def all(self, kind):
        return [message for message in self.heard if message["is"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def refusal(self, do, **fields):
        (answer,) = self.say(do, **fields)
        assert answer["is"] == "refused"
        return answer["why"]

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
            assert self.say("match", a=a, b=b)[0]["is"] == "board"
            self.party.wait(0.1)
