"""The tour's way through playing together, with guests who need no network."""

from collections.abc import Iterator

from arcade import key

from game.ai import solve
from game.extras.rooms import requests, server_messages
from game.extras.rooms.hosting import HOST, Connection, Envelope, LocalConnection
from game.extras.rooms.network.addresses import USUAL_PORT, RoomAddress
from game.extras.rooms.options import Options
from game.extras.rooms.page.files import Style
from game.extras.rooms.room import Room
from game.extras.rooms.screens import room as room_screen
from game.extras.rooms.screens.room import RoomScreen
from game.extras.rooms.states import Phase
from tools.window.driver import FRAME, Driver

_NAMES = "小明", "Granny", "Ann", "王老师", "Bob"


def prepare() -> None:
    """Every room of the driver's listens nowhere, and keeps the driver's time."""
    room_screen.open_room = _open_offline


def _open_offline(options: Options, style: Style) -> Connection:
    connection = LocalConnection(options)
    address = RoomAddress(("192.0.2.17", "192.0.2.200"), USUAL_PORT, "k7m2xq9d")
    connection.inbox.append(Envelope(HOST, address))
    return connection


class Visitor:
    is_person = True

    def __init__(self, room: Room, name: str) -> None:
        self.room = room
        self.received: list[server_messages.ServerMessage] = []
        room.receive(self, requests.Join(name))

    def send_message(self, message: server_messages.ServerMessage) -> None:
        self.received.append(message)

    def play(self, pairs: int) -> None:
        board = next(
            one.board for one in self.received[::-1] if isinstance(one, server_messages.BoardUpdate)
        )
        for move in solve(board, nodes=100_000, seconds=60).line[:pairs]:
            self.room.receive(self, requests.MatchRequest(*move))
            self.room.tick(0.05)


def room_of(driver: Driver) -> Room:
    line = driver.on(RoomScreen).state.connection
    assert isinstance(line, LocalConnection), "the driver's rooms listen nowhere"
    return line.room


def begin(driver: Driver, button: str = "Start") -> None:
    driver.press(button)
    driver.until(lambda: driver.on(RoomScreen).state.roster.phase is Phase.PLAYING)
    driver.wait(1)
    driver.look_first()


def tour(driver: Driver) -> Iterator[str]:
    driver.choose("Play together")
    yield from _side_by_side(driver)
    driver.choose("Open a room")
    driver.wait(21, step=0.5)
    yield "empty-room"
    visitors = [Visitor(room_of(driver), name) for name in _NAMES[:3]]
    driver.press("Rounds", along=0.1)
    driver.choose("Owl", "Ann", "head start")
    yield "head-start"
    driver.choose("Close")
    yield "lobby"
    begin(driver)
    _race(driver, visitors)
    driver.wait(0.5, step=FRAME)
    yield "host"
    driver.keys(key.ESCAPE)
    yield "room-controls"
    driver.keys(key.ESCAPE)
    for sight in "results", "podium":
        visitors[0].play(99)
        driver.wait(2)
        yield sight
        if sight == "results":
            begin(driver, "Next round")
    driver.choose("Lobby", "role")
    begin(driver)
    _race(driver, visitors)
    yield "projector"
    driver.keys(key.ESCAPE)
    driver.choose("End the game")
    visitors += [Visitor(room_of(driver), f"{_NAMES[n % 5][:4]}{n}") for n in range(56)]
    driver.wait(1)
    yield "class"
    begin(driver)
    _race(driver, visitors)
    driver.wait(1.5, step=FRAME)
    yield "class-projector"
    driver.keys(key.ESCAPE)
    driver.choose("End the game", "Game", "role")
    begin(driver)
    _race(driver, visitors[:4])
    yield "big-board"


def _race(driver: Driver, visitors: list[Visitor]) -> None:
    for number, visitor in enumerate(visitors):
        visitor.play(3 + number * 4 % 11)
    driver.wait(2.5)


def _side_by_side(driver: Driver) -> Iterator[str]:
    driver.choose("Two on one computer")
    yield "pair-lobby"
    begin(driver)
    yield "pair"
    driver.keys(key.ESCAPE)
    yield "pair-pause"
    driver.choose("End the game")
    driver.keys(key.ESCAPE)
