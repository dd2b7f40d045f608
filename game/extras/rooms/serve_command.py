"""`serve`: host a room with no window."""

import os
import signal
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.cli import faces, flags, values
from game.cli.output import aside, can_print, say, say_json
from game.engine.dealing.dealer import dealing
from game.engine.work import finish
from game.errors import CommandError
from game.extras.rooms.addresses import LOOPBACK, USUAL_PORT, RoomAddress, qr_code
from game.extras.rooms.options import BIG_RECIPE, MOST_PLAYERS, PHONE_RECIPE, WORD_RECIPE, Options
from game.i18n import tr
from game.modes.rivals import STRENGTHS
from game.modes.starting import BoardSource, check_faces
from game.storage.settings import BACKGROUNDS, TILE_SETS
from game.storage.tile_sets import as_png

if TYPE_CHECKING:
    from game.extras.rooms.room import Room
    from game.extras.rooms.server_messages import News

_RIVALS = {rival.name.lower(): strength for strength, rival in STRENGTHS.items()}
_HALF_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--port",
        type=_within(0, 65_535),
        metavar="N",
        help=tr("0 takes a free one (default {port}, if it is free)", port=USUAL_PORT),
    )
    add("--lan", action="store_true", help=tr("let in other devices on this network"))
    add(
        "--players",
        type=_within(1, MOST_PLAYERS),
        metavar="N",
        help=tr("start when N players are ready (default: all, and at least two)"),
    )
    add("--games", "--count", type=values.count, metavar="N", help=tr("exit after N games"))
    add("--rounds", type=values.count, metavar="N", help=tr("games to a podium (default 3)"))
    add("--no-items", dest="items", action="store_false", help=tr("a plain race"))
    add("--shared", action="store_true", help=tr("everyone clears one big board together"))
    add(
        "--ai",
        type=values.word,
        choices=list(_RIVALS),
        action="append",
        default=[],
        help=tr("give a seat to an AI rival; may be repeated"),
    )
    add("--tiles", type=values.word, choices=TILE_SETS, default=TILE_SETS[0], help=tr("Tiles"))
    add(
        "--background",
        type=values.word,
        choices=BACKGROUNDS,
        default=BACKGROUNDS[0],
        help=tr("Background"),
    )
    flags.add_dealing(parser, PHONE_RECIPE)
    faces.add_flags(parser)
    flags.add_json(parser)


def run(args: Namespace) -> None:
    from game.extras.rooms.page import Style
    from game.extras.rooms.requests import AddRival
    from game.extras.rooms.room import Room
    from game.extras.rooms.server import PortError, Server

    pictures, words = faces.read(args)
    style = Style(args.tiles, args.background, photos=tuple(map(as_png, pictures)))
    room = Room(_options_from(args, words), partial(_report, args.json))
    for name in args.ai:
        room.obey(AddRival(_RIVALS[name]))
    try:
        server = Server(room, style, args.port, args.lan)
    except PortError as error:
        raise CommandError(error.wording, **error.values) from None

    def opened(door: RoomAddress) -> None:
        signal.signal(signal.SIGTERM, lambda *_: server.soon(room.close))
        if args.json:
            say_json(url=door.url(), socket=door.socket)
        else:
            _invite(door, args.lan)
        if sys.stdin and sys.stdin.isatty():
            aside(tr("You can type: start, stop, lock, unlock, remove NAME, quit") + "\n")
            _take_lines(lambda line: server.soon(partial(obey_typed, room, line)))

    usual = signal.getsignal(signal.SIGTERM)
    try:
        server.run(opened)
    finally:
        signal.signal(signal.SIGTERM, usual)
    aside(tr("The room is closed.") + "\n")


def obey_typed(room: "Room", line: str) -> None:
    from game.extras.rooms import requests

    verb, _, name = line.strip().partition(" ")
    orders: dict[str, requests.Order] = {
        "start": requests.Start(),
        "stop": requests.Stop(),
        "lock": requests.LockRoom(True),
        "unlock": requests.LockRoom(False),
    }
    named = [seat.number for seat in room.seats if seat.name == name.strip()]
    if verb in orders:
        room.obey(orders[verb])
    elif verb == "remove" and named:
        room.obey(requests.Remove(named[0]))
    elif verb == "quit":
        room.close()
    else:
        aside(tr("In the room: {names}", names=", ".join(s.name for s in room.seats)) + "\n")
        aside(tr("You can type: start, stop, lock, unlock, remove NAME, quit") + "\n")


def _options_from(args: Namespace, words: BoardSource | None) -> Options:
    if words:
        recipe = faces.for_words(flags.recipe_from(args, WORD_RECIPE), args)
    else:
        recipe = flags.recipe_from(args, BIG_RECIPE if args.shared else PHONE_RECIPE)
    check_faces(recipe.kinds)
    # A map that cannot be dealt is refused now, not once everyone has come.
    finish(words.dealing(recipe) if words else dealing(recipe))
    return Options(
        recipe=recipe,
        shared=args.shared,
        items=args.items,
        rounds=args.rounds or args.games or Options().rounds,
        players=args.players,
        games=args.games,
        words=words,
    )


def _report(as_json: bool, what: "News") -> None:
    from game.extras.rooms.server_messages import Over, Refusal

    if isinstance(what, Refusal):
        aside(what.why.translated() + "\n")
    elif isinstance(what, Over) and as_json:
        say_json(winner=what.winner)
    elif isinstance(what, Over):
        say(tr("{name} wins!", name=what.winner))


def _invite(door: RoomAddress, lan: bool) -> None:
    if door.hosts[0] != LOOPBACK and can_print("".join(_HALF_BLOCKS.values())):
        rows = qr_code(door.url())
        for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=False):
            say("".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True)))
    say(tr("The room is open: {url}", url=door.url()))
    if not lan:
        say(tr("Only this computer can join. Add --lan to let phones in."))
    elif door.hosts[0] == LOOPBACK:
        say(tr("This computer is on no network. Join a Wi-Fi, and open the room again."))
    else:
        say(tr("Nobody arriving? Use the same Wi-Fi, and say yes if the firewall asks."))
        for other in range(1, len(door.hosts)):
            say(tr("Or try {url}", url=door.url(other)))


def _take_lines(take: Callable[[str], object]) -> None:
    def read() -> None:
        # Not through sys.stdin, whose lock a waiting thread would still hold at exit.
        with suppress(OSError):
            while line := os.read(0, 1_024):
                take(line.decode(os.device_encoding(0) or "utf-8", "replace"))

    if sys.platform != "win32":
        # A command in the background would be stopped for reading the terminal.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    threading.Thread(target=read, daemon=True).start()


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= (found := values.whole(text)) <= most:
            raise ArgumentTypeError(tr("must be from {least} to {most}", least=least, most=most))
        return found

    return number
