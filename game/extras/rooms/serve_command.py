"""`serve`: host a room with no window."""

import os
import signal
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import faces, flags, message_box, values
from game.cli.output import aside, can_print, say, say_json
from game.engine import InputError
from game.engine.dealing.dealer import dealing
from game.engine.work import finish
from game.errors import CommandError
from game.extras.rooms.lesson import ClassLesson, new_lesson_file, write_lesson
from game.extras.rooms.network.addresses import (
    FIREWALL_ADVICE,
    LOOPBACK,
    USUAL_PORT,
    RoomAddress,
    qr_code,
)
from game.extras.rooms.options import BIG_RECIPE, MOST_PLAYERS, PHONE_RECIPE, WORD_RECIPE, Options
from game.i18n import tr
from game.modes.rivals import STRENGTHS
from game.modes.starting import BoardSource, check_faces
from game.plain_text import plain
from game.storage.home import data_folder
from game.storage.settings import BACKGROUNDS, TILE_SETS

if TYPE_CHECKING:
    from game.extras.rooms.room import Room
    from game.extras.rooms.server_messages import ServerMessage

_RIVALS = {rival.name.lower(): strength for strength, rival in STRENGTHS.items()}
_HALF_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}
_WORDS_LISTED = 10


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
    add(
        "--report",
        type=Path,
        metavar="CSV",
        help=tr("with a word list, keep a table of who missed which word in this new file"),
    )
    flags.add_dealing(parser, PHONE_RECIPE)
    faces.add_flags(parser)
    flags.add_json(parser)


def run(args: Namespace) -> None:
    from game.extras.rooms.network.server import PortError, Server
    from game.extras.rooms.page.files import Style
    from game.extras.rooms.page.pictures import photo_files
    from game.extras.rooms.requests import AddRival
    from game.extras.rooms.room import Room

    photos, words = faces.read(args)
    options = _options_from(args, words)
    _check_report(args.report, words)
    terminal = Terminal(args.json, args.report)
    room = Room(options, terminal.show)
    room.photos = photo_files(photos)
    for name in args.ai:
        room.handle_order(AddRival(_RIVALS[name]))
    try:
        server = Server(room, Style(args.tiles, args.background), args.port, args.lan)
    except PortError as error:
        raise CommandError(error.wording, **error.values) from None

    def invite(address: RoomAddress) -> None:
        if args.json:
            return
        for line in (*_qr_lines(address), *_invitation(address, args.lan)):
            say(line)

    def opened(address: RoomAddress) -> None:
        signal.signal(signal.SIGTERM, lambda *_: server.soon(room.close))
        terminal.is_open = True
        if args.json:
            say_json(url=address.url(), socket=address.socket)
        invite(address)
        if sys.stdout is None:
            _show_in_a_box(_invitation(address, args.lan), partial(server.soon, room.close))
        if sys.stdin and sys.stdin.isatty():
            _list_commands(room)
            _read_lines(lambda line: server.soon(partial(terminal.handle_line, room, line)))

    usual = signal.getsignal(signal.SIGTERM)
    try:
        server.run(opened, invite)
    finally:
        signal.signal(signal.SIGTERM, usual)
    aside(tr("The room is closed.") + "\n")


class Terminal:
    """What the host reads and types. Only the winners go to standard output."""

    def __init__(self, as_json: bool, report: Path | None = None) -> None:
        self.is_open = False
        self._as_json, self._report = as_json, report
        self._lesson = ClassLesson()

    def show(self, message: "ServerMessage | ClassLesson") -> None:
        from game.extras.rooms.server_messages import Announcement, Over, Refusal

        match message:
            case Refusal(text) | Announcement(text) if self.is_open:
                aside(text.translated() + "\n")
            case Over(winner) if self._as_json:
                say_json(winner=winner)
            case Over(winner):
                say(tr("{name} wins!", name=winner))
            case ClassLesson():
                self._lesson = message
                _list_hardest(message)
                if self._report:
                    self._save(self._report)

    def handle_line(self, room: "Room", line: str) -> None:
        from game.extras.rooms import requests

        verb, _, name = line.strip().partition(" ")
        orders: dict[str, requests.Order] = {
            "start": requests.Start(),
            "again": requests.Start(hardest_words=True),
            "stop": requests.Stop(),
            "lock": requests.LockRoom(True),
            "unlock": requests.LockRoom(False),
        }
        named = [seat.number for seat in room.seats if seat.name == name.strip()]
        if verb in orders:
            room.handle_order(orders[verb])
        elif verb == "remove" and named:
            room.handle_order(requests.Remove(named[0]))
        elif verb == "save" and room.options.words:
            self._save(self._report or new_lesson_file(data_folder()))
        elif verb == "quit":
            room.close()
        else:
            aside(tr("In the room: {names}", names=", ".join(s.name for s in room.seats)) + "\n")
            _list_commands(room)

    def _save(self, path: Path) -> None:
        """A failure, as while Excel has the file open, does not end the lesson."""
        try:
            write_lesson(self._lesson, path)
        except InputError as error:
            aside(f"{plain(path)}: {error.translated()}\n")
        else:
            aside(tr("The table is saved in {path}", path=plain(path)) + "\n")


def _list_commands(room: "Room") -> None:
    aside(tr("You can type: start, stop, lock, unlock, remove NAME, quit") + "\n")
    if room.options.words:
        aside(tr("After a round: again (deal the missed words), save (a table by pupil)") + "\n")


def _list_hardest(lesson: ClassLesson) -> None:
    for word in lesson.hardest[:_WORDS_LISTED]:
        counts = tr(
            "missed by {missed}, unfinished by {unfinished}",
            missed=word.missed_by,
            unfinished=word.unfinished_by,
        )
        aside(f"  {plain(word.word)} = {plain(word.partner)}: {counts}\n")


def _check_report(path: Path | None, words: BoardSource | None) -> None:
    if path and not words:
        raise InputError("--report needs a word list; give one with --faces")
    if path and os.path.lexists(path):
        raise InputError("{path} exists already; choose a new name", path=path)
    if path and not path.parent.is_dir():
        raise InputError("there is no folder {path}", path=path.parent)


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


def _qr_lines(address: RoomAddress) -> list[str]:
    """Light on dark, as most terminals are."""
    if address.hosts[0] == LOOPBACK:
        return []
    rows = qr_code(address.url())
    if not can_print("".join(_HALF_BLOCKS.values())):
        return ["".join("  " if is_dark else "##" for is_dark in row) for row in rows]
    return [
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=False)
    ]


def _invitation(address: RoomAddress, lan: bool) -> list[str]:
    opened = tr("The room is open: {url}", url=address.url())
    if not lan:
        return [opened, tr("Only this computer can join. Add --lan to let phones in.")]
    if address.hosts[0] == LOOPBACK:
        return [opened, tr("This computer is on no network. Join a Wi-Fi, and the code appears.")]
    others = (tr("Or try {url}", url=address.url(n)) for n in range(1, len(address.hosts)))
    return [
        opened,
        tr("Nobody arriving? Use the same Wi-Fi, and say yes if the firewall asks."),
        tr(FIREWALL_ADVICE),
        *others,
    ]


def _show_in_a_box(lines: list[str], close_room: Callable[[], None]) -> None:
    """The exe has no console. Its box is then the only sign of the room, and the way to end it."""

    def show() -> None:
        if sys.platform == "win32":
            last = tr("Leave this box open while you play. OK closes the room.")
            message_box.show("\n\n".join([*lines, last]), is_error=False)
            close_room()
        else:
            message_box.show("\n\n".join(lines), is_error=False)

    threading.Thread(target=show, daemon=True).start()


def _read_lines(take: Callable[[str], object]) -> None:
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
