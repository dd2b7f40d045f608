"""The real server with real clients, all on the loopback address."""

import asyncio
import io
import json
import queue
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.cli import main, message_box
from game.engine import Recipe, deal
from game.extras.rooms import serve_command, server_messages
from game.extras.rooms.hosting import HOST, Failed, NetworkConnection
from game.extras.rooms.network import addresses, server
from game.extras.rooms.network.addresses import RoomAddress
from game.extras.rooms.options import MOST_PLAYERS, Options
from game.extras.rooms.page.files import PageFile, Style
from game.extras.rooms.requests import SharePhotos, Start
from game.extras.rooms.room import Room
from game.i18n import Phrase
from tests.extras.rooms.rooms import SMALL, Party, in_a_thread
from tools.rooms.guests import PATIENCE, Guest, served, winning_line
from tools.rooms.load import answer_times


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setattr(server, "WRONG_GUESS_SECONDS", 0)
    with in_a_thread(Options(recipe=SMALL, players=1)) as host:
        yield host


def get(address, path):
    with closing(HTTPConnection("127.0.0.1", address.port, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()


def still_plays(address):
    with closing(Guest(address.socket)) as guest:
        guest.join("Good")
        guest.play(winning_line(guest.receive("board")["cells"]))
        return guest.receive("over")["winner"] == "Good"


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
                guest.send("ready")
            dealt = deal(Recipe(rows=2, columns=4, kinds=4, seed=seed))
            for guest in guests:
                assert guest.receive("board")["cells"] == list(map(list, dealt.board.cells))
            winner.play(dealt.line)
            assert len({guest.receive("over")["winner"] for guest in guests}) == 1
        assert "last game" in guests[0].receive("goodbye")["why"]
        out, err = room.process.communicate(timeout=PATIENCE)
    assert list(map(json.loads, out.splitlines())) == [{"winner": "Ann"}, {"winner": "小明"}]
    assert (room.process.returncode, err) == (0, "The room is closed.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_when_the_host_quits_both_sides_are_told(how):
    with served() as room, closing(Guest(room.socket)) as guest:
        guest.join("Ann")
        room.process.send_signal(how)
        assert guest.receive("goodbye")["why"] == "The host has closed the room."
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
    address = host.address
    status, body = get(address, f"/{address.secret.upper()}?from=a-scanner")
    assert status == 200 and f'src="{address.secret}/page.js"'.encode() in body
    assert b'src="./page.js"' in get(address, f"/{address.secret}/")[1]
    assert get(address, f"/{address.secret}/scenery.jpg")[1].startswith(b"\xff\xd8")
    inside = "../zh.po", "%2e%2e/locales/zh.po", "photos.json", "/etc/passwd", "main.js", "a\\b"
    for name in inside:
        assert get(address, f"/{address.secret}/{name}") == (404, b""), name
    for path in "/", "/page.js", "/aaaaaaaa/page.js":
        status, body = get(address, path)
        assert (
            status == 404 and b"scan the new code" in body and "这个网址没有房间".encode() in body
        )
    with pytest.raises(InvalidStatus, match="404"):
        Guest(address._replace(secret="aaaaaaaa").socket)


def test_a_wrong_guess_waits_and_each_room_has_its_own_secret(host, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(server, "WRONG_GUESS_SECONDS", 77)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    get(host.address, f"/{host.address.secret}")
    get(host.address, "/aaaaaaaa")
    assert waits.count(77) == 1
    with in_a_thread(Options()) as other:
        assert other.address.secret != host.address.secret


def test_a_socket_from_another_sites_page_is_refused(host):
    for origin in "http://example.invalid", "http://127.0.0.1:1", "null":
        with pytest.raises(InvalidStatus, match="403"):
            Guest(host.address.socket, origin)
    with closing(
        Guest(host.address.socket, f"http://{urlsplit(host.address.url()).netloc}")
    ) as guest:
        assert guest.join("Ann")["seat"]


def test_nonsense_is_refused_and_its_sender_may_go_on(host):
    with closing(Guest(host.address.socket)) as guest:
        for junk in "", "{", "[" * 4_000, "null", '{"do": "start"}', b"\xff", '{"do": "ready"}':
            guest.socket.send(junk)
            assert guest.receive("refused")["why"]
        guest.socket.send(json.dumps({"do": "join", "name": "Ann"}).ljust(4_096))
        assert guest.receive("welcome")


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
    with closing(Guest(host.address.socket)) as bad, pytest.raises(ConnectionClosed):
        bad.join("Bad", ready=False)
        misbehave(bad.socket)
        bad.receive("no such thing")
    assert still_plays(host.address)


def test_silent_and_garbled_connections_keep_nobody_out(host, monkeypatch):
    monkeypatch.setattr(server, "MOST_STRANGERS", 5)
    silent = [
        socket.create_connection(("127.0.0.1", host.address.port), PATIENCE) for _ in range(9)
    ]
    silent[-1].sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
    silent[-2].sendall(b"GET /half a requ")
    assert still_plays(host.address)
    with suppress(ConnectionResetError):
        assert silent[0].recv(1) == b""
    for one in silent:
        one.close()


def test_a_guest_that_reads_nothing_is_dropped_and_keeps_its_seat(host):
    with socket.create_connection(("127.0.0.1", host.address.port), PATIENCE) as slow:
        slow.sendall(
            f"GET /{host.address.secret}/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert b" 101 " in slow.recv(4_096)
        join = b'{"do": "join", "name": "Slow"}'
        slow.sendall(bytes([0x81, 0x80 | len(join), 0, 0, 0, 0]) + join)
        (seat,) = eventually(lambda: [seat for seat in host.room.seats if seat.peer])
        plenty = server_messages.Refusal(Phrase("x" * 20_000))
        host.soon(lambda: [seat.send(plenty) for _ in range(1_000)])
        eventually(lambda: not seat.peer)
    assert still_plays(host.address) and seat in host.room.seats


def test_a_large_file_that_nobody_reads_is_held_in_memory_once(host, monkeypatch):
    monkeypatch.setattr(server, "_LARGE_FILE_SECONDS", 0.001)
    monkeypatch.setitem(host._files, "font.otf", PageFile("font/otf", bytes(30_000_000)))

    def unread():
        guests = list(host._guests)
        return sum(one.transport.get_write_buffer_size() > 0 for one in guests)

    with ExitStack() as stack:
        for _ in range(5):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", host.address.port)))
            slow.sendall(
                f"GET /{host.address.secret}/font.otf HTTP/1.1\r\nHost: a\r\n\r\n".encode()
            )
        eventually(unread)
        assert still_plays(host.address) and unread() == 1
    assert get(host.address, f"/{host.address.secret}/font.otf")[0] == 200


def test_every_move_of_a_full_room_is_answered():
    with served("--players", str(MOST_PLAYERS), "--seed", "1") as room:
        assert len(answer_times(room.socket, 3, nuisance=True)) >= MOST_PLAYERS


def test_the_windows_room_runs_in_a_process_that_ends_with_it(monkeypatch):
    connection, messages = NetworkConnection(Options(recipe=SMALL), Style(), lan=False), []

    def arrived(kind):
        messages.extend(content for _, content in connection.receive(0))
        return next((message for message in messages if isinstance(message, kind)), None)

    with closing(connection):
        address = eventually(lambda: arrived(RoomAddress))
        guest = Guest(address.socket)
        guest.join("Ann")
        connection.send(HOST, Start())
        guest.play(winning_line(guest.receive("board")["cells"]))
        assert eventually(lambda: arrived(server_messages.Over)).winner == "Ann"
    with closing(guest):
        assert "closed the room" in guest.receive("goodbye")["why"]


def test_a_room_that_cannot_open_tells_the_window_why():
    with closing(NetworkConnection(Options(), Style("no such tiles"), lan=False)) as connection:
        messages = iter(lambda: eventually(lambda: next(connection.receive(0), None)).content, None)
        failed = next(message for message in messages if isinstance(message, Failed))
    assert "unexpectedly" in str(failed.why) and "no such tiles" in failed.trace


def adapters(monkeypatch, *listed):
    """Each is a name, whether it is up, its hardware address and its IPv4 address."""
    states, entries = {}, {}
    for name, is_up, hardware, ip in listed:
        families = {socket.AF_INET: ip, socket.AF_INET6: "::1", psutil.AF_LINK: hardware}
        states[name] = SimpleNamespace(isup=is_up)
        entries[name] = [SimpleNamespace(family=f, address=a) for f, a in families.items() if a]
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)


WI_FI = "WLAN", True, "A4-B1-C1-00-00-01", "10.1.2.3"


@pytest.fixture
def no_listener(monkeypatch):
    asked = []
    listener = SimpleNamespace(getsockname=lambda: ("", 1234))
    monkeypatch.setattr(socket, "create_server", lambda where: asked.append(where) or listener)
    monkeypatch.setattr(server.Server, "run", lambda self, opened, moved: opened(self.address))
    adapters(monkeypatch, WI_FI)
    return asked


def test_lan_listens_everywhere_and_names_a_live_address_first(no_listener, monkeypatch, capsys):
    adapters(
        monkeypatch,
        ("lo", True, "", "127.0.0.1"),
        ("Ethernet", False, "A4-B1-C1-00-00-02", "192.168.1.9"),
        ("Ethernet 2", True, "A4-B1-C1-00-00-03", "169.254.3.4"),
        ("Ethernet 3", True, "0A-00-27-00-00-05", "192.168.56.1"),
        ("bridge100", True, "a6:b1:c1:00:00:04", "192.168.64.1"),
        ("公司", True, "", "192.168.200.2"),
        WI_FI,
    )
    assert main(["serve", "--lan", "--port", "1234"]) == 0
    out = capsys.readouterr().out
    assert no_listener == [("", 1234)] and "█" in out and "Allow an app" in out
    named = re.findall(r"http://([0-9.]+):1234/", out)
    assert named == ["10.1.2.3", "192.168.56.1", "192.168.64.1", "192.168.200.2"]
    adapters(monkeypatch)
    main(["serve", "--lan"])
    assert "no network" in capsys.readouterr().out


def test_the_code_is_drawn_in_a_chinese_code_page_too(no_listener, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp936"))
    main(["serve", "--lan"])
    lines = sys.stdout.buffer.getvalue().decode("cp936").splitlines()
    drawn = [[one == " " for one in line[::2]] for line in lines if line.startswith("##")]
    assert drawn == addresses.qr_code(re.search("http://.*", lines[len(drawn)])[0])


def test_with_no_console_a_box_shows_the_link(no_listener, monkeypatch):
    shown = queue.SimpleQueue()
    monkeypatch.setattr(message_box, "show", lambda text, is_error: shown.put(text))
    monkeypatch.setattr(server.Server, "soon", lambda self, act: act())
    monkeypatch.setattr(sys, "stdout", None)
    main(["serve", "--lan"])
    assert "http://10.1.2.3:1234/" in shown.get(timeout=PATIENCE)


def test_a_room_for_phones_keeps_the_screen_awake_and_follows_the_network(
    monkeypatch, screen_saver
):
    listen = server.listen
    monkeypatch.setattr(server, "listen", lambda port, lan: listen(0, lan=False))
    monkeypatch.setattr(server, "ADDRESS_CHECK_SECONDS", 0.01)
    adapters(monkeypatch)
    host = server.Server(Room(Options(), lambda _: None), Style(), 0, lan=True)
    seen = []

    def opened(_):
        adapters(monkeypatch, WI_FI)
        asyncio.get_running_loop().call_later(PATIENCE, host.room.close)

    def moved(address):
        seen.append((address.hosts, screen_saver[:]))
        host.room.close()

    host.run(opened, moved)
    assert seen == [(("10.1.2.3",), ["stay awake"])] and screen_saver[-1] == "release"


def test_a_reset_connection_leaves_the_listener_open(monkeypatch):
    """Windows' default loop closes it, so that loop must not even be made."""
    accept, resets = socket.socket.accept, [ConnectionResetError()]

    def accept_or_fail(listener):
        if resets and listener.getsockname()[1] == host.address.port:
            raise resets.pop()
        return accept(listener)

    monkeypatch.setattr(asyncio.events, "new_event_loop", None)
    with in_a_thread(Options(recipe=SMALL, players=1)) as host:
        monkeypatch.setattr(socket.socket, "accept", accept_or_fail)
        assert still_plays(host.address) and not resets


def test_the_connections_stay_fewer_than_windows_can_select(host, monkeypatch):
    assert server.MOST_CONNECTIONS < 500
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 4)
    with ExitStack() as stack:
        for _ in range(9):
            stack.enter_context(socket.create_connection(("127.0.0.1", host.address.port)))
        assert still_plays(host.address) and len(host._guests) <= 4


def test_a_slow_download_is_not_cut_off(host, monkeypatch):
    monkeypatch.setattr(server, "STRANGER_SECONDS", 1)
    monkeypatch.setitem(host._files, "large", PageFile("font/otf", bytes(30_000_000)))
    with closing(HTTPConnection("127.0.0.1", host.address.port, timeout=PATIENCE)) as slow:
        slow.request("GET", f"/{host.address.secret}/large")
        response = slow.getresponse()
        time.sleep(1.2)
        assert len(response.read()) == 30_000_000


def test_photos_are_served_only_while_they_are_shared(host):
    path = f"/{host.address.secret}/photos.json"
    for photos, answer in ((b"photo",), (200, b'["cGhvdG8="]')), ((), (404, b"")):
        host.soon(partial(host.room.handle_order, SharePhotos(photos)))
        assert get(host.address, path) == answer


def test_orders_typed_at_the_terminal(capsys):
    party, terminal = Party("Ann", "Mr Bob"), serve_command.Terminal(as_json=False)
    terminal.is_open = True
    for line in "remove Mr Bob\n", "lock", "start", "remove Nobody":
        terminal.handle_line(party.room, line)
    party.wait()
    assert party.guests[0].all("board") and party.guests[1].all("goodbye")
    assert party.join("Cy").all("refused") and "In the room: Ann" in capsys.readouterr().err
    terminal.handle_line(party.room, "stop")
    for message in party.public:
        terminal.show(message)
    assert capsys.readouterr().err.splitlines() == party.guests[0].notices != []
    terminal.handle_line(party.room, "quit")
    assert party.room.is_closed


def test_no_network_library_is_loaded_before_a_room_opens():
    code = "import sys, game.cli, game.extras.rooms.hosting; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "game.extras.rooms.room" in loaded.split()
    assert not {"websockets", "segno", "psutil", "wakepy", "asyncio"} & set(loaded.split())
