"""`moves`: every legal pair."""

from argparse import ArgumentParser, Namespace

from game.cli import board_readers, flags, values
from game.cli.output import cell_text, move_text, say, say_json
from game.engine.matchers import MATCHERS
from game.i18n import Counted, tr
from game.plain_text import plain

_SHORT_NAMES = {"bfs": "breadth-first", "dfs": "depth-first"}


def add_flags(parser: ArgumentParser) -> None:
    board_readers.add_files(parser)
    parser.add_argument(
        "--matcher",
        type=_matcher,
        choices=MATCHERS,
        default="bit-masks",
        help=tr("how paths are found (default bit-masks); bfs and dfs are short for the others"),
    )
    flags.add_json(parser)


def _matcher(text: str) -> str:
    name = values.word(text)
    return _SHORT_NAMES.get(name, name)


def run(args: Namespace) -> None:
    for source in board_readers.read_boards(args.files, args):
        file, board = source.path, source.board
        paths = MATCHERS[args.matcher](board)
        if args.json:
            moves = [{"a": a, "b": b, "path": path} for (a, b), path in paths.items()]
            say_json(moves=moves, **source.json_fields)
            continue
        pairs = Counted("{count} legal pair", "{count} legal pairs", len(paths))
        lines = [f"{plain(file)}: {pairs.translated()}"]
        for move, path in paths.items():
            corners = " ".join(map(cell_text, path[1:-1]))
            way = tr("turning at {corners}", corners=corners) if corners else tr("straight")
            kind = tr("kind {kind}", kind=f"{board[move[0]]:<3}")
            lines.append(f"  {move_text(move):<21}{kind} {way}")
        say("\n".join(lines))
