"""The one table that names the extras, and says what each adds to the game.

A *target* is a name such as `package.module:function`. It is imported only when it is used, so an
extra costs nothing until then. To remove an extra, delete its row, its folder and its tests.
"""

from collections.abc import Mapping
from enum import Enum, auto
from pkgutil import resolve_name
from typing import Any, Literal, NamedTuple

from game.i18n import N_


class Card(NamedTuple):
    """An entry in a menu. `screen` is a target: `(app) -> Screen`."""

    menu: Literal["more", "together"]
    title: str
    note: str
    icon: str
    screen: str


class Command(NamedTuple):
    """`add_flags` and `run` are targets: `(parser)` and `(args)`."""

    name: str
    summary: str
    example: str
    add_flags: str
    run: str


class FileType(NamedTuple):
    """One type of file that people hand to the game. All but `suffixes` are targets."""

    suffixes: tuple[str, ...]
    """What the file picker lists."""
    recognise: str
    """`(paths) -> bool`"""
    open: str
    """`(app, paths)` shows it in the window."""
    paste: str = ""
    """`(app) -> bool` opens what the clipboard holds, if that is of this type."""
    board_reader: str = ""
    """A `BoardReader`, if the commands can take a board from such a file."""


class ModeParts(NamedTuple):
    """The targets that make a mode playable. Its name and its records belong to the core."""

    page: str = ""
    """`(app) -> Screen` lists its boards."""
    complete_request: str = ""
    """`(request, data_folder) -> Request` fills in what only the extra knows."""
    result_panel: str = ""
    """`(game, look) -> ResultPanel` is shown with a game's result."""


class Service(Enum):
    """What one extra can do for the core, or for another extra."""

    HOST_ROOM = auto()
    """`(app, source) -> Screen` opens a room on the boards of a `BoardSource`."""
    LIST_LEVELS = auto()
    """`(profile) -> list[BoardSource]`"""
    ADD_FACES_FLAGS = auto()
    """`(parser)`"""
    READ_FACES = auto()
    """`(args, data_folder) -> Faces`"""
    READ_WORD_LIST = auto()
    """`(file) -> TileWords` reads a stored word list."""
    LIST_WORDINGS = auto()
    """`() -> Iterable[str]` gives the texts to translate that are not in Python files."""


class Extra(NamedTuple):
    name: str
    """Of its folder in `game/extras`."""
    cards: tuple[Card, ...] = ()
    commands: tuple[Command, ...] = ()
    file_types: tuple[FileType, ...] = ()
    modes: Mapping[str, ModeParts] = {}
    services: Mapping[Service, str] = {}


_PICTURE_SUFFIXES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic"

EXTRAS: tuple[Extra, ...] = (
    Extra(
        "rooms",
        cards=(
            Card(
                "together",
                N_("Open a room"),
                N_("Everyone joins from a phone, on the same Wi-Fi"),
                "friends",
                "game.extras.rooms.screens.room:on_the_network",
            ),
            Card(
                "together",
                N_("Two on one computer"),
                N_("Mouse against keyboard"),
                "swords",
                "game.extras.rooms.screens.room:on_one_computer",
            ),
        ),
        commands=(
            Command(
                "serve",
                N_("host a room that phones join, with no window"),
                "--lan --players 4",
                "game.extras.rooms.serve_command:add_flags",
                "game.extras.rooms.serve_command:run",
            ),
        ),
        services={
            Service.HOST_ROOM: "game.extras.rooms.screens.room:on_the_network",
            Service.LIST_WORDINGS: "game.extras.rooms.page.sources:wordings",
        },
    ),
    Extra(
        "editor",
        cards=(
            Card(
                "more",
                N_("My levels"),
                N_("Build one, share it"),
                "hand",
                "game.extras.editor.screens.my_levels:MyLevels",
            ),
        ),
        file_types=(
            FileType(
                (".llkpack",),
                "game.extras.editor.level_packs:is_pack",
                "game.extras.editor.screens.my_levels:open_pack",
                "game.extras.editor.screens.my_levels:paste_pack",
            ),
        ),
        modes={
            "mine": ModeParts(
                page="game.extras.editor.screens.my_levels:MyLevels",
                complete_request="game.extras.editor.mode:with_a_design",
            ),
            "trial": ModeParts(page="game.extras.editor.screens.editor:Editor"),
        },
        services={Service.LIST_LEVELS: "game.extras.editor.level_source:all_levels"},
    ),
    Extra(
        "own_tiles",
        cards=(
            Card(
                "more",
                N_("Your own tiles"),
                N_("Photos and word lists"),
                "heart",
                "game.extras.own_tiles.screens.start:OwnTiles",
            ),
        ),
        file_types=(
            FileType(
                (),
                "game.extras.own_tiles.recognition:is_album",
                "game.extras.own_tiles.screens.start:open_album",
            ),
            FileType(
                (".xlsx",),
                "game.extras.own_tiles.recognition:is_word_list",
                "game.extras.own_tiles.screens.start:open_word_list",
                "game.extras.own_tiles.screens.start:paste_word_list",
                "game.extras.own_tiles.list_as_board:ListRefuser",
            ),
        ),
        commands=(
            Command(
                "words",
                N_("print a word list as the game reads it"),
                "book.xlsx --unit 3",
                "game.extras.own_tiles.words_command:add_flags",
                "game.extras.own_tiles.words_command:run",
            ),
        ),
        modes={
            "words": ModeParts(
                complete_request="game.extras.own_tiles.rounds:with_words",
                result_panel="game.extras.own_tiles.screens.pairs_to_practise:PairsToPractise",
            )
        },
        services={
            Service.ADD_FACES_FLAGS: "game.extras.own_tiles.faces_flag:add_flags",
            Service.READ_FACES: "game.extras.own_tiles.faces_flag:read",
            Service.READ_WORD_LIST: "game.extras.own_tiles.stored_lists:read_word_list",
        },
    ),
    Extra(
        "screenshots",
        cards=(
            Card(
                "more",
                N_("Solve a screenshot"),
                N_("Stuck in another game?"),
                "magnifier",
                "game.extras.screenshots.screens.start:PictureStart",
            ),
        ),
        commands=(
            Command(
                "scan",
                N_("read the board in a screenshot of any game of this kind"),
                "screenshot.png > board.txt",
                "game.extras.screenshots.scan_command:add_flags",
                "game.extras.screenshots.scan_command:run",
            ),
        ),
        file_types=(
            FileType(
                _PICTURE_SUFFIXES,
                "game.extras.screenshots.picture_boards:is_picture",
                "game.extras.screenshots.screens.checking:open_picture",
                "game.extras.screenshots.screens.checking:paste_picture",
                "game.extras.screenshots.picture_boards:PictureReader",
            ),
        ),
    ),
)


def load(target: str) -> Any:
    return resolve_name(target)


def is_offered(wanted: Service) -> bool:
    return any(wanted in extra.services for extra in EXTRAS)


def service(wanted: Service) -> Any:
    """The function that does this, or None if no extra offers it."""
    targets = (extra.services[wanted] for extra in EXTRAS if wanted in extra.services)
    return next(map(load, targets), None)


def parts_of_mode(name: str) -> ModeParts:
    return next((extra.modes[name] for extra in EXTRAS if name in extra.modes), ModeParts())


def cards_in(menu: str) -> list[Card]:
    return [card for extra in EXTRAS for card in extra.cards if card.menu == menu]
