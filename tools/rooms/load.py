"""A class of programs that each make two moves a second, use their items, and time the answers."""

import asyncio
import json
import random
import time
from contextlib import suppress
from statistics import median, quantiles

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.engine import Board, Rules
from game.extras.rooms.options import MOST_PLAYERS
from tools.rooms.guests import PATIENCE

_PAUSE = 0.5
_NUISANCES = (
    [json.dumps({"do": "match", "a": [1, 1], "b": [8, 6]})] * 1_000,
    ["x" * 100_000],
    ["{", "[" * 4_000, '{"do": 1}'] * 10,
)


class _Pupil:
    def __init__(self, connection: ClientConnection, waits: list[float]) -> None:
        self._connection, self._waits = connection, waits
        self._number = 0
        self._board: str | bytes | None = None
        self._items: list[str] = []
        self._sent: dict[int, float] = {}

    async def listen(self) -> None:
        async for text in self._connection:
            received_at = time.perf_counter()
            # Sixty of these share one core, so they read only what they need.
            if text[7:12] == "board":
                self._board = text
                if f'"by":{self._number},' not in str(text):
                    continue
            elif text[7:11] in ("room", "prog", "noti"):
                continue
            message = json.loads(text)
            if sent_at := self._sent.pop(message.get("ticket"), None):
                self._waits.append(received_at - sent_at)
            self._number = message.get("number", self._number)
            if message["is"] == "hand":
                self._items = message["items"]
            elif message["is"] == "over":
                self._board, self._items = None, []
                await self._connection.send('{"do": "ready"}')

    async def play(self, seconds: float, rules: Rules, rng: random.Random) -> None:
        start = time.perf_counter() + rng.random() * _PAUSE
        for ticket in range(round(seconds / _PAUSE)):
            await asyncio.sleep(start + ticket * _PAUSE - time.perf_counter())
            if self._board is None:
                continue
            board = json.loads(self._board)
            if moves := Board.from_cells(board["cells"], rules).moves():
                (a, b), seen = rng.choice(moves), board["revision"]
                match = {"do": "match", "a": a, "b": b, "seen": seen, "ticket": ticket}
                self._sent[ticket] = time.perf_counter()
                await self._connection.send(json.dumps(match))
            if self._items:
                await self._connection.send(
                    json.dumps({"do": "use", "item": rng.choice(self._items)})
                )
        async with asyncio.timeout(PATIENCE):  # Every move has to be answered.
            while self._sent:
                await asyncio.sleep(_PAUSE)


async def _be_a_pupil(
    socket: str, number: int, seconds: float, rules: Rules, waits: list[float]
) -> None:
    async with connect(socket, proxy=None) as connection:
        pupil = _Pupil(connection, waits)
        await connection.send(json.dumps({"do": "join", "name": f"Pupil {number}"}))
        await connection.send('{"do": "ready"}')
        listening = asyncio.create_task(pupil.listen())
        await pupil.play(seconds, rules, random.Random(number))
        listening.cancel()


async def _be_a_nuisance(socket: str, seconds: float) -> None:
    """Once a second: a flood, an oversized message, or nonsense."""
    for turn in range(int(seconds)):
        with suppress(WebSocketException, OSError):
            async with connect(socket, proxy=None, close_timeout=0.1) as connection:
                for text in _NUISANCES[turn % len(_NUISANCES)]:
                    await connection.send(text)
                    await asyncio.sleep(0)
        await asyncio.sleep(1)


def answer_times(
    socket: str,
    seconds: float,
    players: int = MOST_PLAYERS,
    shift: str = "none",
    nuisance: bool = False,
) -> list[float]:
    assert socket.startswith("ws://127.0.0.1:"), "only a room on this machine is put under load"
    waits: list[float] = []

    async def lesson() -> None:
        rules = Rules(shift=shift)
        pupils = (_be_a_pupil(socket, n, seconds, rules, waits) for n in range(players))
        await asyncio.gather(*pupils, _be_a_nuisance(socket, seconds * nuisance))

    asyncio.run(lesson())
    return waits


def summary(seconds: list[float]) -> str:
    ms = [1000 * one for one in seconds]
    worst, percentile = max(ms), quantiles(ms, n=100)[98]
    return f"median {median(ms):.1f} ms, 99th percentile {percentile:.1f} ms, worst {worst:.1f} ms"
