"""A real `serve` on the loopback address, and programs that take seats in it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from websockets.sync.client import connect
from websockets.typing import Origin

from game.ai import solve
from game.engine import Board, Move, Rules

PATIENCE = 30
"""Seconds. Nothing should take this long; it only keeps a failure from waiting for ever."""

Message = dict[str, Any]


class Served(NamedTuple):
    process: "subprocess.Popen[str]"
    url: str
    socket: str


@contextmanager
def served(*flags: str) -> Iterator[Served]:
    command = [sys.executable, "-m", "game", "serve", "--port", "0", "--json", *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            assert process.stdout and process.stderr
            opened = json.loads(process.stdout.readline() or sys.exit(process.stderr.read()))
            assert opened["url"].startswith("http://127.0.0.1:")
            yield Served(process, opened["url"], opened["socket"])
        finally:
            process.kill()


def winning_line(cells: list[list[str]], shift: str = "none") -> tuple[Move, ...]:
    return solve(Board.from_cells(cells, Rules(shift=shift)), nodes=100_000, seconds=PATIENCE).line


class Guest:
    def __init__(self, socket: str, origin: str | None = None) -> None:
        self.line = connect(
            socket, origin=Origin(origin) if origin else None, proxy=None, max_queue=None
        ).__enter__()

    def say(self, do: str, **fields: object) -> None:
        self.line.send(json.dumps({"do": do, **fields}))

    def hear(self, *kinds: str) -> Message:
        """The next message of one of these kinds."""
        while True:
            message: Message = json.loads(self.line.recv(PATIENCE))
            if message["is"] in kinds:
                return message

    def join(self, name: str, ready: bool = True) -> Message:
        self.say("join", name=name)
        welcome = self.hear("welcome")
        if ready:
            self.say("ready")
        return welcome

    def play(self, moves: tuple[Move, ...]) -> None:
        for a, b in moves:
            self.say("match", a=a, b=b)
            answer = self.hear("board", "refused")
            assert answer["is"] == "board", answer

    def close(self) -> None:
        self.line.close()
