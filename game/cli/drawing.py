"""The flag `--draw`, which several commands have."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.errors import InputError


def add_draw_flag(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--draw", type=Path, metavar="OUT.png", help=what)


def check_one_file(args: Namespace) -> None:
    if args.draw and len(args.files) > 1:
        raise InputError("{flag} draws just one board, so give one file", flag="--draw")
