"""The list of commands, and the parser built from it. Only the one that is run is imported."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import Any, NoReturn

from game import __version__
from game.cli.argparse_texts import argparse_translated
from game.cli.output import PROGRAM, say
from game.errors import InputError
from game.extra_table import EXTRAS, Command, load
from game.garbage import collector_paused
from game.i18n import N_, tr
from game.plain_text import plain

COMMANDS = (
    Command(
        "play",
        N_("open the window straight on a game"),
        "--size 8x18 --shift down --difficulty hard",
        "game.cli.window:add_play_flags",
        "game.cli.window:run_play",
    ),
    Command(
        "demo",
        N_("watch the AI play"),
        "--solver greedy --speed 4",
        "game.cli.window:add_demo_flags",
        "game.cli.window:run_demo",
    ),
    Command(
        "deal",
        N_("deal a winnable board"),
        "--size 8x18 --seed 7 > board.txt",
        "game.cli.dealing:add_deal_flags",
        "game.cli.dealing:run_deal",
    ),
    Command(
        "shuffle",
        N_("rearrange a board so that it can be won"),
        "board.txt --seed 1",
        "game.cli.dealing:add_shuffle_flags",
        "game.cli.dealing:run_shuffle",
    ),
    Command(
        "moves",
        N_("list every legal pair and its path"),
        "board.txt --turns 3",
        "game.cli.moves:add_flags",
        "game.cli.moves:run",
    ),
    Command(
        "path",
        N_("show the steps of one search between two tiles"),
        "board.txt 1,1 3,4 --matcher depth-first --draw search.png",
        "game.cli.moves:add_path_flags",
        "game.cli.moves:run_path",
    ),
    Command(
        "check",
        N_("test your own code for joining two tiles"),
        "matcher.py:can_join --no-outside",
        "game.cli.checking:add_flags",
        "game.cli.checking:run",
    ),
    Command(
        "solve",
        N_("find a line that clears a board, or prove that there is none"),
        "board.txt --seconds 5",
        "game.cli.solving:add_solve_flags",
        "game.cli.solving:run_solve",
    ),
    Command(
        "hint",
        N_("suggest a move, and say whether it is proven safe"),
        "board.txt --json",
        "game.cli.solving:add_flags",
        "game.cli.solving:run_hint",
    ),
    Command(
        "explain",
        N_("judge every legal move, and show why each losing one loses"),
        "board.txt",
        "game.cli.explaining:add_flags",
        "game.cli.explaining:run",
    ),
    Command(
        "simulate",
        N_("compare solvers over many games"),
        "--games 200 --size 8x18 --deal random --jobs 2",
        "game.cli.simulation:add_simulate_flags",
        "game.cli.simulation:run_simulate",
    ),
    Command(
        "ladder",
        N_("rank bots on fixed stages of boards, from easy to hard"),
        "--solver greedy --solver mybot.py:Mine",
        "game.cli.simulation:add_ladder_flags",
        "game.cli.simulation:run_ladder",
    ),
    Command(
        "replay",
        N_("watch a saved or finished game again"),
        "game.json",
        "game.cli.recorded:add_replay_flags",
        "game.cli.recorded:run_replay",
    ),
    Command(
        "review",
        N_("find the move that lost a game"),
        "game.json --json",
        "game.cli.recorded:add_review_flags",
        "game.cli.recorded:run_review",
    ),
    *(command for extra in EXTRAS for command in extra.commands),
)

_ABOUT = N_(
    "Lianliankan: clear the board by joining equal tiles with a line of at most two turns.\n"
    "With no command, the menu opens."
)
_NOTES = N_(
    "A board file has one number a cell and one line a row: 0 or . is empty, X is a wall.\n"
    "Cells are [row, column], from [1, 1] at the top left.\n"
    "Exit status: 0 done, 2 bad input or usage, 1 any other failure.\n"
    "`lianliankan COMMAND --help` lists a command's flags."
)


class _Parser(ArgumentParser):
    """Prints and fails as the rest of the program does."""

    command: Command | None = None

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self.command:
            load(self.command.add_flags)(self)
            self.set_defaults(run=load(self.command.run))
        return super().parse_known_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        raise InputError(
            "{cause}\nSee `{command} --help`.", cause=plain(message), command=self.prog
        )

    def _print_message(self, message: str, file: object = None) -> None:
        say(message.rstrip("\n"))


def parse(argv: Sequence[str] | None) -> Namespace:
    """The flags of a command line, with the function to call as `run`."""
    with argparse_translated(), collector_paused():
        return _parser().parse_args(argv)


def _parser() -> _Parser:
    examples = {one.name: f"  {PROGRAM} {one.name} {one.example}" for one in COMMANDS}
    parser = _Parser(
        prog=PROGRAM,
        description=tr(_ABOUT),
        epilog="\n".join([tr("examples:"), *examples.values(), "", tr(_NOTES)]),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"{PROGRAM} {__version__}",
        help=tr("show the version and exit"),
    )
    parser.set_defaults(run=_open_the_menu)
    choices = parser.add_subparsers(title=tr("commands"), metavar="COMMAND")
    for command in COMMANDS:
        summary, example = tr(command.summary), tr("example:")
        subparser = choices.add_parser(
            command.name,
            help=summary,
            description=summary[0].upper() + summary[1:],
            epilog=f"{example}\n{examples[command.name]}",
            formatter_class=RawDescriptionHelpFormatter,
            # An abbreviation that works today would break when a flag is added.
            allow_abbrev=False,
        )
        subparser.command = command
    return parser


def _open_the_menu(_: Namespace) -> None:
    with collector_paused():
        from game.ui import launch

    launch.menu()
