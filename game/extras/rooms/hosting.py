"""The window's line to a room: one of its own, or one on the network.

A room on the network runs in another process. A thread would take the GIL from every OpenGL
call, and a long frame would keep sixty phones waiting.
"""

import multiprocessing
import queue
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from game.extras.rooms import requests, server_messages
from game.extras.rooms.addresses import RoomAddress
from game.extras.rooms.options import Options
from game.extras.rooms.page import Style
from game.extras.rooms.room import Room
from game.i18n import Phrase

HOST = 0
"""The chair that gives orders and sees every board. Those from 1 are players in the window."""

_WORK_SECONDS = 0.002
_SECONDS_TO_CLOSE = 3.0
_STOPPED = Phrase("The room has stopped unexpectedly.")


@dataclass(frozen=True)
class Failed:
    why: Phrase
    trace: str = ""
    """For the log, if the game itself is at fault."""


class Envelope(NamedTuple):
    chair: int
    content: server_messages.News | RoomAddress | Failed


Asked = requests.GuestRequest | requests.Order


class _Chair:
    is_person = True

    def __init__(self, number: int, post: Callable[[Envelope], object]) -> None:
        self._number, self._post = number, post

    def tell(self, what: server_messages.News) -> None:
        self._post(Envelope(self._number, what))


class _LocalHost:
    """A room, with the chairs of those who sit at the window."""

    def __init__(self, options: Options, post: Callable[[Envelope], object]) -> None:
        self.room = Room(options, _Chair(HOST, post).tell, hosted=True)
        self._post = post
        self._chairs: dict[int, _Chair] = {}

    def take(self, chair: int, asked: Asked) -> None:
        if isinstance(asked, requests.Order):
            self.room.obey(asked)
        else:
            self.room.hear(self._chairs.setdefault(chair, _Chair(chair, self._post)), asked)


class Connection:
    def ask(self, chair: int, asked: Asked) -> None:
        raise NotImplementedError

    def letters(self, seconds: float) -> Iterator[Envelope]:
        """What has come since the last call, that many seconds ago. It never waits."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class LocalConnection(Connection):
    """To a room that listens nowhere."""

    def __init__(self, options: Options) -> None:
        self.mail: deque[Envelope] = deque()
        self._desk = _LocalHost(options, self.mail.append)
        self.room = self._desk.room

    def ask(self, chair: int, asked: Asked) -> None:
        self._desk.take(chair, asked)

    def letters(self, seconds: float) -> Iterator[Envelope]:
        self.room.tick(seconds)
        until = time.perf_counter() + _WORK_SECONDS
        while self.room.work() and time.perf_counter() < until:
            pass
        while self.mail:
            yield self.mail.popleft()

    def close(self) -> None:
        self.room.close()


class NetworkConnection(Connection):
    """Its first letters bring the `RoomAddress`, or say why there is none."""

    def __init__(self, options: Options, style: Style, lan: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = far_end, options, style, lan
        self._process = context.Process(target=_host, args=arguments, daemon=True)
        self._process.start()
        far_end.close()

    def ask(self, chair: int, asked: Asked) -> None:
        with suppress(OSError):  # `letters` tells of that.
            self._pipe.send((chair, asked))

    def letters(self, seconds: float) -> Iterator[Envelope]:
        try:
            while not self._pipe.closed and self._pipe.poll():
                yield self._pipe.recv()
        except (EOFError, OSError):
            self._pipe.close()
            yield Envelope(HOST, Failed(_STOPPED))

    def close(self) -> None:
        """The room takes a closed pipe as its cue, so it also closes if the window is killed."""
        self._pipe.close()
        self._process.join(_SECONDS_TO_CLOSE)


def _host(pipe: Any, options: Options, style: Style, lan: bool) -> None:
    """The other process. Threads tend the pipe, as a window being dragged reads nothing."""
    from game.extras.rooms.server import PortError

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outbox: queue.SimpleQueue[Envelope | None] = queue.SimpleQueue()

    def write() -> None:
        with suppress(OSError):
            while letter := outbox.get():
                pipe.send(letter)

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    try:
        _serve(pipe, outbox.put, options, style, lan)
    except PortError as error:
        outbox.put(Envelope(HOST, Failed(Phrase(error.wording, **error.values))))
    except Exception:
        outbox.put(Envelope(HOST, Failed(_STOPPED, traceback.format_exc())))
    outbox.put(None)
    writer.join(_SECONDS_TO_CLOSE)


def _serve(
    pipe: Any, post: Callable[[Envelope], object], options: Options, style: Style, lan: bool
) -> None:
    from game.extras.rooms.server import Server

    desk = _LocalHost(options, post)
    server = Server(desk.room, style, None, lan)

    def read() -> None:
        with suppress(EOFError, OSError):
            while True:
                server.soon(partial(desk.take, *pipe.recv()))
        server.soon(desk.room.close)

    def opened(door: RoomAddress) -> None:
        post(Envelope(HOST, door))
        # Python ends its children this way when the window quits.
        signal.signal(signal.SIGTERM, lambda *_: server.soon(desk.room.close))
        threading.Thread(target=read, daemon=True).start()

    server.run(opened)
