"""The window's connection to a room: one of its own, or one on the network.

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
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from game.engine.dealing.dealer import dealing
from game.extras.rooms import requests
from game.extras.rooms.lesson import ClassLesson
from game.extras.rooms.network.addresses import RoomAddress
from game.extras.rooms.options import Options
from game.extras.rooms.page.files import Style
from game.extras.rooms.room import Room
from game.extras.rooms.server_messages import Roster, ServerMessage
from game.i18n import Phrase
from game.modes.starting import BoardSource

HOST = 0
"""Whoever gives the orders and sees every board. The window's players count from 1."""

_WORK_SECONDS = 0.002
_SECONDS_TO_CLOSE = 3.0
_STOPPED = Phrase("The room has stopped unexpectedly.")


@dataclass(frozen=True)
class Failed:
    why: Phrase
    trace: str = ""
    """For the log, if the game itself is at fault."""


class Envelope(NamedTuple):
    player: int
    content: ServerMessage | ClassLesson | RoomAddress | Failed


Outgoing = requests.GuestRequest | requests.Order


class _LocalPeer:
    is_person = True

    def __init__(self, number: int, post: Callable[[Envelope], object]) -> None:
        self._number, self._post = number, post

    def send_message(self, message: ServerMessage) -> None:
        self._post(Envelope(self._number, message))


class _LocalHost:
    """A room, with the players who sit at the window."""

    def __init__(self, options: Options, post: Callable[[Envelope], object]) -> None:
        self.room = Room(options, lambda message: post(Envelope(HOST, message)), hosted=True)
        self._post = post
        self._peers: dict[int, _LocalPeer] = {}

    def handle(self, player: int, request: Outgoing) -> None:
        if isinstance(request, requests.Order):
            self.room.handle_order(request)
        else:
            self.room.receive(
                self._peers.setdefault(player, _LocalPeer(player, self._post)), request
            )


class Connection:
    def send(self, player: int, request: Outgoing) -> None:
        raise NotImplementedError

    def receive(self, seconds: float) -> Iterator[Envelope]:
        """What has come since the last call, that many seconds ago. It never waits."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class LocalConnection(Connection):
    """To a room that listens nowhere."""

    def __init__(self, options: Options) -> None:
        self.inbox: deque[Envelope] = deque()
        self._host = _LocalHost(options, self.inbox.append)
        self.room = self._host.room

    def send(self, player: int, request: Outgoing) -> None:
        self._host.handle(player, request)

    def receive(self, seconds: float) -> Iterator[Envelope]:
        self.room.tick(seconds)
        until = time.perf_counter() + _WORK_SECONDS
        while self.room.work() and time.perf_counter() < until:
            pass
        while self.inbox:
            yield self.inbox.popleft()

    def close(self) -> None:
        self.room.close()


class NetworkConnection(Connection):
    """Its first messages bring the `RoomAddress`, or say why there is none."""

    def __init__(self, options: Options, style: Style, lan: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = far_end, options, style, lan
        self._process = context.Process(target=_run_process, args=arguments, daemon=True)
        self._process.start()
        far_end.close()

    def send(self, player: int, request: Outgoing) -> None:
        with suppress(OSError):  # `receive` reports that.
            self._pipe.send((player, request))

    def receive(self, seconds: float) -> Iterator[Envelope]:
        try:
            while not self._pipe.closed and self._pipe.poll():
                yield self._pipe.recv()
        except (EOFError, OSError):
            self._pipe.close()
            yield Envelope(HOST, Failed(_STOPPED))

    def close(self) -> None:
        """The room closes when the pipe does, and so also if the window is killed."""
        self._pipe.close()
        self._process.join(_SECONDS_TO_CLOSE)


def _run_process(pipe: Any, options: Options, style: Style, lan: bool) -> None:
    """Threads read and write the pipe, since a window that is being dragged reads nothing."""
    from game.extras.rooms.network.server import PortError

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outbox: queue.SimpleQueue[Envelope | None] = queue.SimpleQueue()

    def write() -> None:
        with suppress(OSError):
            while envelope := outbox.get():
                pipe.send(_without_word_list(envelope))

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


def _without_word_list(envelope: Envelope) -> Envelope:
    """The window has the list already, and unpickling it with every roster would cost frames."""
    roster = envelope.content
    if not (isinstance(roster, Roster) and (words := roster.options.words)):
        return envelope
    options = replace(roster.options, words=BoardSource(words.title, None, dealing))
    return envelope._replace(content=replace(roster, options=options))


def _serve(
    pipe: Any, post: Callable[[Envelope], object], options: Options, style: Style, lan: bool
) -> None:
    from game.extras.rooms.network.server import Server

    host = _LocalHost(options, post)
    server = Server(host.room, style, None, lan)

    def read() -> None:
        with suppress(EOFError, OSError):
            while True:
                server.soon(partial(host.handle, *pipe.recv()))
        server.soon(host.room.close)

    def opened(address: RoomAddress) -> None:
        post(Envelope(HOST, address))
        # Python ends its children this way when the window quits.
        signal.signal(signal.SIGTERM, lambda *_: server.soon(host.room.close))
        threading.Thread(target=read, daemon=True).start()

    server.run(opened, lambda address: post(Envelope(HOST, address)))
