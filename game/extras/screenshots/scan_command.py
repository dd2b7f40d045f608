"""`scan`: the board in a picture, as a board file."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from game.cli import flags
from game.cli.output import PROGRAM, aside, say, say_json
from game.engine import Board, InputError, format_board
from game.extras.screenshots.picture_boards import PictureReader, ScannedBoard, mention_doubts, scan
from game.i18n import tr
from game.plain_text import plain
from game.storage.files_in import load_picture, naming


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="PICTURE", help=tr("a screenshot"))
    parser.add_argument(
        "--after",
        type=Path,
        metavar="PICTURE",
        help=tr("the same board one move later, from which to work out the shift"),
    )
    PictureReader().add_flags(parser, has_size=False)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(args: Namespace) -> None:
    if args.after:
        flags.refuse(args, ["shift"], beside="--after")
        if len(args.files) > 1:
            raise InputError("{flag} takes just one picture", flag="--after")
    for scanned in [scan(path, args) for path in args.files]:
        more = {}
        if args.after:
            more["shifts"] = shifts = _shifts(scanned, args.after)
            rules = replace(scanned.board.rules, shift=shifts[0])
            scanned = replace(scanned, board=Board(scanned.board.grid, rules))
        board, grid = mention_doubts(scanned).board, scanned.reading.grid
        box = [round(edge) for edge in grid.box]
        if args.json:
            say_json(board=board.grid, cells=board.cells, box=box, **scanned.json_fields, **more)
            continue
        size = f"{grid.rows}x{grid.columns}"
        say(f"# {plain(scanned.path)}: --box={','.join(map(str, box))} --size {size}")
        for doubt in scanned.doubts:
            say(f"# {doubt}")
        say(format_board(board).rstrip("\n"))


def _shifts(before: ScannedBoard, path: Path) -> list[str]:
    from game.extras.screenshots.shift_finder import shifts_between

    after = load_picture(path)
    with naming(path):
        shifts = shifts_between(before.picture, before.reading, after)
    if len(shifts) > 1:
        note = tr("this move fits several shifts: {names}", names=", ".join(shifts))
        aside(f"{PROGRAM}: {note}\n")
    return shifts
