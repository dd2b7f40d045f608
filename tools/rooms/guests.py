"""A real `serve` on the loopback address, and programs that take seats in it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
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


def blocked_pair(cells: list[list[str]]) -> Move:
    board = Board.from_cells(cells)
    position = board.position()
    pairs = product((cell for cell in board.tiles if position.can_pick(cell)), repeat=2)
    return next((a, b) for a, b in pairs if position.are_twins(a, b) and not board.path(a, b))


class Guest:
    def __init__(self, socket: str, origin: str | None = None) -> None:
        self.socket = connect(
            socket, origin=Origin(origin) if origin else None, proxy=None, max_queue=None
        ).__enter__()

    def send(self, do: str, **fields: object) -> None:
        self.socket.send(json.dumps({"do": do, **fields}))

    def receive(self, *kinds: str) -> Message:
        """The next message of one of these kinds."""
        while True:
            message: Message = json.loads(self.socket.recv(PATIENCE))
            if message["is"] in kinds:
                return message

    def join(self, name: str, ready: bool = True) -> Message:
        self.send("join", name=name)
        welcome = self.receive("welcome")
        if ready:
            self.send("ready")
        return welcome

    def play(self, moves: tuple[Move, ...]) -> None:
        for a, b in moves:
            self.send("match", a=a, b=b)
            answer = self.receive("board", "refused")
            assert answer["is"] == "board", answer

    def close(self) -> None:
        self.socket.close()
