"""A room on the network: its page over HTTP, and its guests over WebSockets. It never calls out."""

import asyncio
import errno
import logging
import os
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import Event

from game.extras.rooms import addresses, page, server_messages, wire
from game.extras.rooms.addresses import RoomAddress
from game.extras.rooms.options import LARGEST_MESSAGE, MESSAGES_A_SECOND
from game.extras.rooms.rate_limiter import RateLimiter
from game.extras.rooms.room import Room
from game.i18n import Phrase

WRONG_GUESS_SECONDS = 1.0
STRANGER_SECONDS = 30.0
"""How long a connection may stay without taking a seat."""
MOST_STRANGERS = 100
"""From one address. Beyond that its oldest is dropped, so silent ones keep nobody out."""
LARGEST_BACKLOG = 256 * 1024
"""A guest that has left this much unread is dropped. It can come back to its seat."""

# Without the look-alikes, since people type it. Eight of these make 39 bits.
_SECRET_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_SECRET_LENGTH = 8
_FLOOD_A_SECOND = 4 * MESSAGES_A_SECOND
_SLICE = 1_024
_LARGE_FILE = 1_000_000
_LARGE_FILE_SECONDS = 0.2
_TICK_SECONDS = 0.05
_FAREWELL_SECONDS = 1.0
_POLICY = "default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'"

# A guest's broken request is no news to the host.
_SILENT = logging.Logger("guests", logging.CRITICAL + 1)


class PortError(Phrase, Exception):
    """Nothing can listen there."""


def listen(port: int | None, lan: bool) -> socket.socket:
    """With no `port`, the usual one, or any that is free if that is taken."""
    host = "" if lan else addresses.LOOPBACK
    try:
        return socket.create_server((host, addresses.USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, lan)
        if error.errno == errno.EADDRINUSE:
            raise PortError(
                "port {port} is taken by another program; choose another, or 0 for any free one",
                port=port,
            ) from None
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise PortError(
            "port {port} cannot be opened ({reason})", port=port, reason=reason
        ) from None


def _pass_over_network_errors(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Too many open files, or a connection reset: neither is worth a traceback to the host."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


class Server:
    def __init__(self, room: Room, style: page.Style, port: int | None, lan: bool) -> None:
        self.room = room
        self._files = page.files(style)
        hosts = addresses.own_addresses() if lan else (addresses.LOOPBACK,)
        self._listener = listen(port, lan)
        secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))
        self.door = RoomAddress(hosts, self._listener.getsockname()[1], secret)
        self._guests: dict[_Guest, None] = {}  # The oldest first.
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stirred = asyncio.Event()
        self._large_files = asyncio.Lock()
        self._failure: Exception | None = None
        self._last_spelled: tuple[server_messages.News | None, str] = None, ""

    def run(self, opened: Callable[[RoomAddress], object]) -> None:
        """Serve until the room is closed. However this ends, the guests are told."""
        with self._listener:
            asyncio.run(self._serve(opened))

    def soon(self, act: Callable[[], object]) -> None:
        """The way to reach the room from another thread, once it has opened."""
        assert self._loop, "the room has not opened yet"
        with suppress(RuntimeError):  # It has closed since.
            self._loop.call_soon_threadsafe(self._do, act)

    async def _serve(self, opened: Callable[[RoomAddress], object]) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_pass_over_network_errors)
        owner = self

        class Guest(_Guest):
            host = owner

        server = await serve(
            self._talk,
            sock=self._listener,
            create_connection=Guest,
            process_request=self._route,
            max_size=LARGEST_MESSAGE,
            compression=None,
            open_timeout=STRANGER_SECONDS,
            close_timeout=STRANGER_SECONDS,
            server_header=None,
            logger=_SILENT,
            backlog=512,
        )
        try:
            opened(self.door)
            await self._keep_time()
        finally:
            self.room.close()
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), _FAREWELL_SECONDS)
            for guest in list(self._guests):
                guest.drop()
            await server.wait_closed()

    async def _keep_time(self) -> None:
        before = time.monotonic()
        while not (self.room.is_closed or self._failure):
            if (now := time.monotonic()) - before >= _TICK_SECONDS / 2:
                self.room.tick(now - before)
                before = now
            self._stirred.clear()
            if self.room.work():
                await asyncio.sleep(0)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_TICK_SECONDS):
                        await self._stirred.wait()
        if self._failure:
            raise self._failure

    def _do(self, act: Callable[[], object]) -> None:
        """A fault of the game's own ends the room, instead of passing for a guest's."""
        try:
            act()
        except Exception as error:
            self._failure = error
        self._stirred.set()

    # Connections

    def admit(self, guest: "_Guest") -> None:
        self._guests[guest] = None
        strangers = [g for g in self._guests if g.address == guest.address and not g.is_seated]
        if len(strangers) > MOST_STRANGERS:
            self.forget(strangers[0])
            strangers[0].drop()

    def forget(self, guest: "_Guest") -> None:
        self._guests.pop(guest, None)
        self.room.lose(guest)

    def spelled(self, what: server_messages.News) -> str:
        """News for everyone is spelled out once."""
        if what is not self._last_spelled[0]:
            self._last_spelled = what, wire.as_json(what)
        return self._last_spelled[1]

    async def _route(self, guest: ServerConnection, request: Request) -> Response | None:
        assert isinstance(guest, _Guest), "the server makes no other connections"
        secret, slash, name = request.path.partition("?")[0][1:].partition("/")
        if not secrets.compare_digest(secret.lower().encode(errors="replace"), self._secret):
            await asyncio.sleep(WRONG_GUESS_SECONDS)
            no_room = wire.in_each_language(Phrase("There is no room at this link."))
            return guest.respond(HTTPStatus.NOT_FOUND, "\n".join(no_room.values()))
        host = next(iter(request.headers.get_all("Host")), "")
        if name == "socket":
            origins = request.headers.get_all("Origin")
            guest.is_person = bool(origins)
            is_ours = origins in ([], [f"http://{host}"])
            return None if is_ours else guest.respond(HTTPStatus.FORBIDDEN, "")
        if (file := self._files.get(name or "index.html")) is None:
            return guest.respond(HTTPStatus.NOT_FOUND, "")
        if len(file.body) > _LARGE_FILE:
            await self._turn_for_a_large_file()
        # The short link has no closing slash, so the page's own links have to name the folder.
        is_short_link = not slash
        body = file.body.replace(b'="./', b'="%b/' % self._secret) if is_short_link else file.body
        headers = {
            "Content-Type": file.content_type,
            "Content-Length": str(len(body)),
            "Connection": "close",
            "Cache-Control": "private, max-age=86400" if name else "no-cache",
            "Content-Security-Policy": _POLICY.format(host=host),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _turn_for_a_large_file(self) -> None:
        """One at a time, so that asking for the font over and over fills no memory."""
        async with self._large_files:
            await asyncio.sleep(_LARGE_FILE_SECONDS)
            while any(g.transport.get_write_buffer_size() > LARGEST_BACKLOG for g in self._guests):
                await asyncio.sleep(_LARGE_FILE_SECONDS)

    @property
    def _secret(self) -> bytes:
        return self.door.secret.encode()

    async def _talk(self, guest: ServerConnection) -> None:
        assert isinstance(guest, _Guest), "the server makes no other connections"
        with suppress(ConnectionClosed):
            async for message in guest:
                if guest.transport.is_closing() or guest.is_dismissed:
                    return
                self._do(partial(self.room.hear, guest, message))
                # Messages that have piled up must not keep the other guests waiting.
                await asyncio.sleep(0)


class _Guest(ServerConnection):
    """A connection, which is dropped before it can cost the others anything."""

    host: Server
    is_person = is_seated = is_dismissed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._frames = RateLimiter(_FLOOD_A_SECOND)
        self._slices = RateLimiter(_FLOOD_A_SECOND * LARGEST_MESSAGE / _SLICE)
        self._deadline = self.loop.call_later(STRANGER_SECONDS, self.drop)
        # asyncio leaves this off for a socket that was made without naming TCP.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.host.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self.host.forget(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """In slices, so that a flood is cut off without being parsed to its end."""
        for start in range(0, len(data), _SLICE):
            if not self._slices.take(time.monotonic()):
                self.drop()
            if not self.transport.is_closing():
                super().data_received(data[start : start + _SLICE])

    def process_event(self, event: Event) -> None:
        """Pings and fragments count too, though the room never sees them."""
        if self._frames.take(time.monotonic()):
            super().process_event(event)
        else:
            self.drop()

    def tell(self, what: server_messages.News) -> None:
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.drop()
        if self.transport.is_closing() or self.is_dismissed:
            return
        broadcast([self], self.host.spelled(what))
        if isinstance(what, server_messages.Welcome):
            self.is_seated = True
            self._deadline.cancel()
        elif isinstance(what, server_messages.Goodbye):
            self.is_seated, self.is_dismissed = False, True
            self._deadline = self.loop.call_later(_FAREWELL_SECONDS, self.drop)
            self._closing = self.loop.create_task(self.close())

    def drop(self) -> None:
        self.transport.abort()
