"""`deal` and `shuffle`: boards that come with a line that clears them."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from game.cli import board_readers, flags, values
from game.cli.output import PROGRAM, aside, say, say_json
from game.engine import deal, encode, format_board, shuffle
from game.engine.dealing.recipe import SEED_LIMIT, check_seed
from game.i18n import tr
from game.plain_text import plain
from game.storage.files_in import naming


def add_deal_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--count", type=values.count, default=1, metavar="N", help=tr("deal N successive seeds")
    )
    flags.add_dealing(parser)
    flags.add_json(parser)


def run_deal(args: Namespace) -> None:
    first = flags.recipe_from(args)
    for number in range(args.count):
        recipe = replace(first, seed=(first.seed + number) % SEED_LIMIT)
        dealt = deal(recipe)
        if args.json:
            say_json(
                code=encode(recipe),
                board=dealt.board.grid,
                cells=dealt.board.cells,
                line=dealt.line,
            )
        else:
            # A title, not a comment, so that several boards are never read back as one.
            # Being part of a file, it is the same in every language.
            say(f"Game code {encode(recipe)}\n{format_board(dealt.board)}")


def add_shuffle_flags(parser: ArgumentParser) -> None:
    board_readers.add_files(parser)
    parser.add_argument("--seed", type=values.whole, metavar="N", help=tr("default: a random one"))
    flags.add_json(parser)


def run_shuffle(args: Namespace) -> None:
    seed = flags.seed_from(args)
    check_seed(seed)
    shuffled = []
    for source in board_readers.read_boards(args.files, args):
        with naming(source.path):
            shuffled.append((source, shuffle(source.board, seed)))
    for source, dealt in shuffled:
        file, board = source.path, dealt.board
        for concession in dealt.concessions:
            aside(f"{PROGRAM}: {plain(file)}: {concession.translated()}\n")
        if args.json:
            say_json(board=board.grid, cells=board.cells, line=dealt.line, **source.json_fields)
        else:
            say(f"Shuffled board  # {plain(file)}, seed {seed}\n{format_board(board)}")
