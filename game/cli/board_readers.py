"""The boards in the files that a command is given. `game.file_types` says who reads which."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from game.board_files.numbers import EMPTY_CHOICES
from game.board_files.readings import SHAPES
from game.cli import flags, values
from game.cli.output import PROGRAM, aside
from game.drawing.grid import Grid
from game.engine import Board
from game.engine.cells import Line
from game.extra_table import FileType, load
from game.file_types import TYPES_WITH_A_BOARD, type_of
from game.i18n import tr
from game.plain_text import plain
from game.storage.files_in import read_board_with_notes

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class BoardInFile:
    path: Path
    board: Board

    @property
    def doubts(self) -> list[str]:
        """Why the file may hold another board than this. With any, nothing about it is proven."""
        return []

    @property
    def is_sure(self) -> bool:
        return not self.doubts

    @property
    def json_fields(self) -> dict[str, object]:
        """To add to each line of JSON about this board."""
        return {}

    def faces(self) -> Sequence["Image"]:
        """The look of each kind, if the file shows it."""
        return ()

    def as_picture(self) -> tuple["Image", Grid]:
        """What `--draw` draws on."""
        from game.drawing.board_picture import draw_board

        return draw_board(self.board)

    def drawn(self, line: Line) -> "Image":
        """With the first moves of the line. Where no tile ever moves, all moves are numbered."""
        from game.drawing.marks import next_paths, with_next_moves

        paths, cells = next_paths(self.board, line), [cell for move in line for cell in move]
        stay_put = self.board.rules.shift == "none" and len(set(cells)) == len(cells)
        return with_next_moves(*self.as_picture(), paths, later=line[len(paths) :] * stay_put)


class BoardReader(ABC):
    flags: ClassVar[tuple[str, ...]]
    """Those that mean something only for its type of file."""

    @abstractmethod
    def add_flags(self, parser: ArgumentParser, has_size: bool) -> None:
        """`has_size` is true if the command has `--size` already."""

    @abstractmethod
    def read(self, path: Path, args: Namespace) -> BoardInFile:
        """Under the rules that the flags give."""


class TextReader(BoardReader):
    flags = ("empty", "read_as")

    def add_flags(self, parser: ArgumentParser, has_size: bool) -> None:
        group = parser.add_argument_group(tr("how to read a board file"))
        group.add_argument(
            "--empty",
            type=values.word,
            choices=EMPTY_CHOICES,
            help=tr("the number for an empty cell (default 0); with none, each n is kind n + 1"),
        )
        group.add_argument(
            "--read-as",
            type=values.word,
            choices=SHAPES,
            help=tr("the file's shape, where it could have two"),
        )

    def read(self, path: Path, args: Namespace) -> BoardInFile:
        board, notes = read_board_with_notes(path, **flags.given(args, self.flags))
        for note in notes:
            aside(f"{PROGRAM}: {note.translated()}\n")
        rules = replace(board.rules, **flags.given(args, flags.RULE_FLAGS))
        return BoardInFile(path, Board(board.grid, rules, board.specials))


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help=tr("a board file or a picture")
    )
    add_reading_flags(parser, has_size=False)
    flags.add_rules(parser)


def add_reading_flags(parser: ArgumentParser, has_size: bool) -> None:
    for file_type in reversed(TYPES_WITH_A_BOARD):
        _reader(file_type).add_flags(parser, has_size)


def reading_flags() -> set[str]:
    return {name for file_type in TYPES_WITH_A_BOARD for name in _reader(file_type).flags}


def read_boards(paths: Sequence[Path], args: Namespace, flag: str = "") -> list[BoardInFile]:
    """All the files are read first, so that a bad one stops the command before any output.

    `flag` is the one that named the files, if one did.
    """
    readers = [_reader(type_of([path], TYPES_WITH_A_BOARD)) for path in paths]
    boards = [reader.read(path, args) for reader, path in zip(readers, paths, strict=True)]
    useless = reading_flags().difference(*(reader.flags for reader in readers))
    flags.refuse(args, sorted(useless), beside=f"{flag} {plain(paths[0])}".strip())
    return boards


def _reader(file_type: FileType) -> BoardReader:
    reader: BoardReader = load(file_type.board_reader)()
    return reader
