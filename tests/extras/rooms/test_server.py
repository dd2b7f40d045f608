"""The real server with real clients, all on the loopback address."""

import asyncio
import json
import queue
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.cli import main
from game.engine import Recipe, deal
from game.extras.rooms import addresses, page, serve_command, server, server_messages
from game.extras.rooms.addresses import RoomAddress
from game.extras.rooms.hosting import HOST, Failed, NetworkConnection
from game.extras.rooms.options import MOST_PLAYERS, Options
from game.extras.rooms.requests import Start
from game.extras.rooms.room import Room
from game.i18n import Phrase
from tests.extras.rooms.rooms import Party
from tools.rooms.guests import PATIENCE, Guest, served, winning_line
from tools.rooms.load import answer_times

SMALL = Recipe(rows=2, columns=4, kinds=4)


@contextmanager
def in_a_thread(options):
    host = server.Server(Room(options, lambda _: None), page.Style(), 0, lan=False)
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


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setattr(server, "WRONG_GUESS_SECONDS", 0)
    with in_a_thread(Options(recipe=SMALL, players=1)) as host:
        yield host


def get(door, path):
    with closing(HTTPConnection("127.0.0.1", door.port, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()


def still_plays(door):
    with closing(Guest(door.socket)) as guest:
        guest.join("Good")
        guest.play(winning_line(guest.hear("board")["cells"]))
        return guest.hear("over")["winner"] == "Good"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def test_serve_deals_as_deal_does_names_each_winner_and_exits():
    flags = "--size", "2x4", "--kinds", "4", "--seed", "5", "--players", "2", "--games", "2"
    with served(*flags, "--no-items") as room:
        guests = [Guest(room.socket), Guest(room.socket)]
        for guest, name in zip(guests, ("Ann", "小明"), strict=True):
            guest.join(name, ready=False)
        for seed, winner in enumerate(guests, 5):
            for guest in guests:
                guest.say("ready")
            dealt = deal(Recipe(rows=2, columns=4, kinds=4, seed=seed))
            for guest in guests:
                assert guest.hear("board")["cells"] == list(map(list, dealt.board.cells))
            winner.play(dealt.line)
            assert len({guest.hear("over")["winner"] for guest in guests}) == 1
        assert "last game" in guests[0].hear("goodbye")["why"]
        out, err = room.process.communicate(timeout=PATIENCE)
    assert list(map(json.loads, out.splitlines())) == [{"winner": "Ann"}, {"winner": "小明"}]
    assert (room.process.returncode, err) == (0, "The room is closed.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_when_the_host_quits_both_sides_are_told(how):
    with served() as room, closing(Guest(room.socket)) as guest:
        guest.join("Ann")
        room.process.send_signal(how)
        assert guest.hear("goodbye")["why"] == "The host has closed the room."
        _, err = room.process.communicate(timeout=PATIENCE)
    assert err in ("The room is closed.\n", "lianliankan: interrupted\n")


def test_a_taken_port_is_named_or_if_none_was_asked_for_avoided(capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
        assert f"port {port} is taken" in capsys.readouterr().err
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        with server.listen(None, lan=False) as listener:
            assert listener.getsockname()[0] == "127.0.0.1" and listener.getsockname()[1] != port


@pytest.mark.parametrize("flags", ["--port 70000", "--players 61", "--size 3x3", "--ai cat"])
def test_bad_flags_open_no_room(flags, capsys):
    assert main(["serve", *flags.split()]) == 2
    assert not capsys.readouterr().out


def test_only_the_pages_own_files_are_served_and_only_with_the_secret(host):
    door = host.door
    status, body = get(door, f"/{door.secret.upper()}?from=a-scanner")
    assert status == 200 and f'src="{door.secret}/main.js"'.encode() in body
    assert b'src="./main.js"' in get(door, f"/{door.secret}/")[1]
    assert get(door, f"/{door.secret}/faces/42.png")[1].startswith(b"\x89PNG")
    inside = "../zh.po", "%2e%2e/locales/zh.po", "faces/43.png", "/etc/passwd", "faces/", "a\\b"
    for name in inside:
        assert get(door, f"/{door.secret}/{name}") == (404, b""), name
    for path in "/", "/main.js", "/aaaaaaaa/main.js":
        assert get(door, path) == (
            404,
            "There is no room at this link.\n这个网址没有房间。".encode(),
        )
    with pytest.raises(InvalidStatus, match="404"):
        Guest(door._replace(secret="aaaaaaaa").socket)


def test_a_wrong_guess_waits_and_each_room_has_its_own_secret(host, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(server, "WRONG_GUESS_SECONDS", 77)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    get(host.door, f"/{host.door.secret}")
    get(host.door, "/aaaaaaaa")
    assert waits.count(77) == 1
    with in_a_thread(Options()) as other:
        assert other.door.secret != host.door.secret


def test_a_socket_from_another_sites_page_is_refused(host):
    for origin in "http://example.invalid", "http://127.0.0.1:1", "null":
        with pytest.raises(InvalidStatus, match="403"):
            Guest(host.door.socket, origin)
    with closing(Guest(host.door.socket, f"http://{urlsplit(host.door.url()).netloc}")) as guest:
        assert guest.join("Ann")["seat"]


def test_nonsense_is_refused_and_its_sender_may_go_on(host):
    with closing(Guest(host.door.socket)) as guest:
        for junk in "", "{", "[" * 4_000, "null", '{"do": "start"}', b"\xff", '{"do": "ready"}':
            guest.line.send(junk)
            assert guest.hear("refused")["why"]
        guest.line.send(json.dumps({"do": "join", "name": "Ann"}).ljust(4_096))
        assert guest.hear("welcome")


@pytest.mark.parametrize(
    "misbehave",
    [
        lambda line: line.send(" " * 4_097),
        lambda line: [line.send('{"do": "ready", "ready": false}') for _ in range(20_000)],
        lambda line: [line.ping() for _ in range(20_000)],
    ],
    ids=["oversized", "flooding", "pinging"],
)
def test_past_a_limit_the_sender_is_dropped_and_the_others_play_on(host, misbehave):
    with closing(Guest(host.door.socket)) as bad, pytest.raises(ConnectionClosed):
        bad.join("Bad", ready=False)
        misbehave(bad.line)
        bad.hear("no such thing")
    assert still_plays(host.door)


def test_silent_and_garbled_connections_keep_nobody_out(host, monkeypatch):
    monkeypatch.setattr(server, "MOST_STRANGERS", 5)
    silent = [socket.create_connection(("127.0.0.1", host.door.port), PATIENCE) for _ in range(9)]
    silent[-1].sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
    silent[-2].sendall(b"GET /half a requ")
    assert still_plays(host.door)
    with suppress(ConnectionResetError):
        assert silent[0].recv(1) == b""
    for one in silent:
        one.close()


def test_a_guest_that_reads_nothing_is_dropped_and_keeps_its_seat(host):
    with socket.create_connection(("127.0.0.1", host.door.port), PATIENCE) as slow:
        slow.sendall(
            f"GET /{host.door.secret}/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert b" 101 " in slow.recv(4_096)
        join = b'{"do": "join", "name": "Slow"}'
        slow.sendall(bytes([0x81, 0x80 | len(join), 0, 0, 0, 0]) + join)
        (seat,) = eventually(lambda: [seat for seat in host.room.seats if seat.peer])
        plenty = server_messages.Refusal(Phrase("x" * 20_000))
        host.soon(lambda: [seat.tell(plenty) for _ in range(1_000)])
        eventually(lambda: not seat.peer)
    assert still_plays(host.door) and seat in host.room.seats


def test_a_large_file_that_nobody_reads_is_held_in_memory_once(host, monkeypatch):
    monkeypatch.setattr(server, "_LARGE_FILE_SECONDS", 0.001)
    monkeypatch.setitem(host._files, "font.otf", page.File("font/otf", bytes(30_000_000)))

    def unread():
        guests = list(host._guests)
        return sum(one.transport.get_write_buffer_size() > 0 for one in guests)

    with ExitStack() as stack:
        for _ in range(5):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", host.door.port)))
            slow.sendall(f"GET /{host.door.secret}/font.otf HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        eventually(unread)
        assert still_plays(host.door) and unread() == 1
    assert get(host.door, f"/{host.door.secret}/font.otf")[0] == 200


def test_every_move_of_a_full_room_is_answered():
    with served("--players", str(MOST_PLAYERS), "--seed", "1") as room:
        assert len(answer_times(room.socket, 3, nuisance=True)) >= MOST_PLAYERS


def test_the_windows_room_runs_in_a_process_that_ends_with_it(monkeypatch):
    line, letters = NetworkConnection(Options(recipe=SMALL), page.Style(), lan=False), []

    def arrived(kind):
        letters.extend(content for _, content in line.letters(0))
        return next((letter for letter in letters if isinstance(letter, kind)), None)

    with closing(line):
        door = eventually(lambda: arrived(RoomAddress))
        guest = Guest(door.socket)
        guest.join("Ann")
        line.ask(HOST, Start())
        guest.play(winning_line(guest.hear("board")["cells"]))
        assert eventually(lambda: arrived(server_messages.Over)).winner == "Ann"
    with closing(guest):
        assert "closed the room" in guest.hear("goodbye")["why"]


def test_a_room_that_cannot_open_tells_the_window_why():
    with closing(NetworkConnection(Options(), page.Style("no such tiles"), lan=False)) as line:
        letters = iter(lambda: eventually(lambda: next(line.letters(0), None)).content, None)
        failed = next(letter for letter in letters if isinstance(letter, Failed))
    assert "unexpectedly" in str(failed.why) and "no such tiles" in failed.trace


def test_lan_listens_everywhere_and_names_the_likeliest_address_first(monkeypatch, capsys):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("Ethernet", "169.254.3.4"),
        adapter("VirtualBox Host-Only Adapter", "192.168.56.1"),
        adapter("Wi-Fi", "10.1.2.3"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    asked = []
    listener = SimpleNamespace(getsockname=lambda: ("", 1234))
    monkeypatch.setattr(socket, "create_server", lambda where: asked.append(where) or listener)
    monkeypatch.setattr(server.Server, "run", lambda self, opened: opened(self.door))
    assert main(["serve", "--lan", "--port", "1234"]) == 0
    out = capsys.readouterr().out
    assert asked == [("", 1234)] and "█" in out and "firewall" in out
    places = [out.index(f"http://{ip}:1234/") for ip in ("10.1.2.3", "192.168.56.1", "169.254.3.4")]
    assert places == sorted(places)
    del adapters[1:]
    main(["serve", "--lan"])
    assert "no network" in capsys.readouterr().out


def test_orders_typed_at_the_terminal(capsys):
    party = Party("Ann", "Mr Bob")
    for line in "remove Mr Bob\n", "lock", "start", "remove Nobody":
        serve_command.obey_typed(party.room, line)
    party.wait()
    assert party.guests[0].all("board") and party.guests[1].all("goodbye")
    assert party.join("Cy").all("refused") and "In the room: Ann" in capsys.readouterr().err
    serve_command.obey_typed(party.room, "quit")
    assert party.room.is_closed


def test_no_network_library_is_loaded_before_a_room_opens():
    code = "import sys, game.cli, game.extras.rooms.hosting; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "game.extras.rooms.room" in loaded.split()
    assert not {"websockets", "segno", "ifaddr", "asyncio"} & set(loaded.split())
