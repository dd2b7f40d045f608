"""A room on the network: its page over HTTP, and its guests over WebSockets. It never calls out."""

import asyncio
import errno
import logging
import os
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import Event

from game.extras.rooms.network import addresses, wire
from game.extras.rooms.network.addresses import RoomAddress
from game.extras.rooms.options import LARGEST_MESSAGE, MESSAGES_A_SECOND
from game.extras.rooms.page import files
from game.extras.rooms.page.files import PageFile, Style
from game.extras.rooms.rate_limiter import RateLimiter
from game.extras.rooms.room import Room
from game.extras.rooms.server_messages import Goodbye, ServerMessage, Welcome
from game.i18n import Phrase

WRONG_GUESS_SECONDS = 1.0
STRANGER_SECONDS = 30.0
"""How long a connection may stay without taking a seat or asking for a file."""
DOWNLOAD_SECONDS = 300.0
MOST_STRANGERS = 100
"""From one address. Beyond that its oldest is dropped, so silent ones keep nobody out."""
MOST_CONNECTIONS = 450
"""Beyond that the oldest without a seat is dropped. On Windows, `select` takes only 512."""
LARGEST_BACKLOG = 256 * 1024
"""A guest that has left this much unread is dropped. It can come back to its seat."""
ADDRESS_CHECK_SECONDS = 5.0

# Without the look-alikes, since people type it. Eight of these make 39 bits.
_SECRET_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_SECRET_LENGTH = 8
_FLOOD_A_SECOND = 4 * MESSAGES_A_SECOND
_SLICE = 1_024
_LARGE_FILE = 1_000_000
_LARGE_FILE_SECONDS = 0.2
_TICK_SECONDS = 0.05
_PING_SECONDS = 10.0
_CLOSE_SECONDS = 1.0
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host}; "
    "frame-ancestors 'none'"
)

# A guest's broken request is not logged.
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


def _screen_kept_awake() -> AbstractContextManager[object]:
    """Nobody touches a projector's computer while the guests play."""
    from wakepy import keep

    return keep.presenting(on_fail="pass")


def _ignore_network_errors(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Too many open files, or a connection reset: neither is worth a traceback to the host."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


class Server:
    def __init__(self, room: Room, style: Style, port: int | None, lan: bool) -> None:
        self.room = room
        self._lan = lan
        self._files = files.page_files(style)
        hosts = addresses.own_addresses() if lan else (addresses.LOOPBACK,)
        self._listener = listen(port, lan)
        secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))
        self.address = RoomAddress(hosts, self._listener.getsockname()[1], secret)
        self._guests: dict[_Guest, None] = {}  # The oldest first.
        self._loop: asyncio.AbstractEventLoop | None = None
        self._has_work = asyncio.Event()
        self._large_files = asyncio.Lock()
        self._failure: Exception | None = None
        self._last_encoded: tuple[ServerMessage | None, str] = None, ""

    def run(
        self,
        opened: Callable[[RoomAddress], object],
        moved: Callable[[RoomAddress], object] = lambda _: None,
    ) -> None:
        """Serve until the room is closed. However this ends, the guests are told.

        `moved` gets the room's new address whenever this computer joins or leaves a network.
        """
        # Windows' default loop closes its listener for good when one connection is reset.
        runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        with self._listener, _screen_kept_awake() if self._lan else nullcontext(), runner:
            runner.run(self._serve(opened, moved))

    def soon(self, act: Callable[[], object]) -> None:
        """The way to reach the room from another thread, once it has opened."""
        assert self._loop, "the room has not opened yet"
        with suppress(RuntimeError):  # It has closed since.
            self._loop.call_soon_threadsafe(self._do, act)

    async def _serve(
        self, opened: Callable[[RoomAddress], object], moved: Callable[[RoomAddress], object]
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_ignore_network_errors)
        owner = self

        class Guest(_Guest):
            host = owner

        server = await serve(
            self._read_messages,
            sock=self._listener,
            create_connection=Guest,
            process_request=self._route,
            max_size=LARGEST_MESSAGE,
            compression=None,
            open_timeout=None,  # Each `_Guest` keeps its own deadline.
            ping_interval=_PING_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            server_header=None,
            logger=_SILENT,
            backlog=512,
        )
        watching = asyncio.create_task(self._watch_addresses(moved))
        try:
            opened(self.address)
            await self._keep_time()
        finally:
            watching.cancel()
            self.room.close()
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), _CLOSE_SECONDS)
            for guest in list(self._guests):
                guest.drop()
            await server.wait_closed()

    async def _keep_time(self) -> None:
        before = time.monotonic()
        while not (self.room.is_closed or self._failure):
            if (now := time.monotonic()) - before >= _TICK_SECONDS / 2:
                self.room.tick(now - before)
                before = now
            self._has_work.clear()
            if self.room.work():
                await asyncio.sleep(0)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_TICK_SECONDS):
                        await self._has_work.wait()
        if self._failure:
            raise self._failure

    async def _watch_addresses(self, moved: Callable[[RoomAddress], object]) -> None:
        while self._lan:
            await asyncio.sleep(ADDRESS_CHECK_SECONDS)
            hosts = await asyncio.to_thread(addresses.own_addresses)
            if hosts != self.address.hosts:
                self.address = self.address._replace(hosts=hosts)
                moved(self.address)

    def _do(self, act: Callable[[], object]) -> None:
        """A fault of the game's own ends the room, instead of passing for a guest's."""
        try:
            act()
        except Exception as error:
            self._failure = error
        self._has_work.set()

    # Connections

    def admit(self, guest: "_Guest") -> None:
        self._guests[guest] = None
        strangers = [other for other in self._guests if not other.is_seated]
        neighbours = [other for other in strangers if other.ip == guest.ip]
        if len(neighbours) > MOST_STRANGERS or len(self._guests) > MOST_CONNECTIONS:
            oldest = neighbours[0] if len(neighbours) > MOST_STRANGERS else strangers[0]
            self.forget(oldest)
            oldest.drop()

    def forget(self, guest: "_Guest") -> None:
        self._guests.pop(guest, None)
        self.room.disconnect(guest)

    def encoded(self, message: ServerMessage) -> str:
        """A message for everyone is encoded once."""
        if message is not self._last_encoded[0]:
            self._last_encoded = message, wire.as_json(message)
        return self._last_encoded[1]

    async def _route(self, guest: ServerConnection, request: Request) -> Response | None:
        assert isinstance(guest, _Guest), "the server makes no other connections"
        secret, slash, name = request.path.partition("?")[0][1:].partition("/")
        if not secrets.compare_digest(secret.lower().encode(errors="replace"), self._secret):
            await asyncio.sleep(WRONG_GUESS_SECONDS)
            return _response(request, files.no_room_page(), HTTPStatus.NOT_FOUND)
        if name == "socket":
            origins = request.headers.get_all("Origin")
            guest.is_person = bool(origins)
            is_ours = origins in ([], [f"http://{_host_of(request)}"])
            return None if is_ours else guest.respond(HTTPStatus.FORBIDDEN, "")
        if name == files.PHOTOS and self.room.photos:
            file = files.photo_file(self.room.photos)
        elif (name or files.INDEX) in self._files:
            file = self._files[name or files.INDEX]
        else:
            return guest.respond(HTTPStatus.NOT_FOUND, "")
        guest.allow_download()
        if len(file.body) > _LARGE_FILE:
            await self._turn_for_a_large_file()
        if not slash:  # The short link has no closing slash, so the page has to name its folder.
            file = PageFile(file.content_type, file.body.replace(b'="./', b'="%b/' % self._secret))
        return _response(request, file)

    async def _turn_for_a_large_file(self) -> None:
        """One at a time, so that asking for the font over and over fills no memory."""
        async with self._large_files:
            await asyncio.sleep(_LARGE_FILE_SECONDS)
            while any(g.transport.get_write_buffer_size() > LARGEST_BACKLOG for g in self._guests):
                await asyncio.sleep(_LARGE_FILE_SECONDS)

    @property
    def _secret(self) -> bytes:
        return self.address.secret.encode()

    async def _read_messages(self, guest: ServerConnection) -> None:
        assert isinstance(guest, _Guest), "the server makes no other connections"
        with suppress(ConnectionClosed):
            async for message in guest:
                if guest.transport.is_closing() or guest.is_dismissed:
                    return
                self._do(partial(self.room.receive, guest, message))
                # Messages that have piled up must not keep the other guests waiting.
                await asyncio.sleep(0)


def _host_of(request: Request) -> str:
    return next(iter(request.headers.get_all("Host")), "")


def _response(request: Request, file: PageFile, status: HTTPStatus = HTTPStatus.OK) -> Response:
    accepts_gzip = "gzip" in ",".join(request.headers.get_all("Accept-Encoding"))
    body = file.gzipped if file.gzipped and accepts_gzip else file.body
    headers = {
        "Content-Type": file.content_type,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "private, max-age=86400" if file.may_be_cached else "no-store",
        "Content-Security-Policy": _POLICY.format(host=_host_of(request)),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    if body is file.gzipped:
        headers["Content-Encoding"] = "gzip"
    return Response(status, status.phrase, Headers(headers), body)


class _Guest(ServerConnection):
    """A connection, which is dropped before it can cost the others anything."""

    host: Server
    is_person = is_seated = is_dismissed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.ip = (transport.get_extra_info("peername") or ("",))[0]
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

    def allow_download(self) -> None:
        """Thirty phones on one weak Wi-Fi can take minutes over a file."""
        self.close_timeout = DOWNLOAD_SECONDS
        self._drop_after(DOWNLOAD_SECONDS)

    def send_message(self, message: ServerMessage) -> None:
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.drop()
        if self.transport.is_closing() or self.is_dismissed:
            return
        broadcast([self], self.host.encoded(message))
        if isinstance(message, Welcome):
            self.is_seated = True
            self._deadline.cancel()
        elif isinstance(message, Goodbye):
            self.is_seated, self.is_dismissed = False, True
            self._drop_after(_CLOSE_SECONDS)
            self._closing = self.loop.create_task(self.close())

    def _drop_after(self, seconds: float) -> None:
        self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.drop)

    def drop(self) -> None:
        self.transport.abort()
