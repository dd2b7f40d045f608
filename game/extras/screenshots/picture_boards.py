"""Pictures on the command line: reading one, and saying how far the reading can be trusted."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import flags, values
from game.cli.board_readers import BoardInFile, BoardReader
from game.cli.output import PROGRAM, aside, cell_text
from game.drawing.grid import Grid
from game.engine import Board, Rules
from game.engine.board import odd_counts_error
from game.engine.cells import Line
from game.extras.screenshots.reading import Reading, edges_matter
from game.i18n import tr
from game.plain_text import plain
from game.storage.files_in import is_picture_file, load_picture, naming

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_CELLS_NAMED = 12


def is_picture(paths: Sequence[Path]) -> bool:
    return is_picture_file(paths[0])


@dataclass(frozen=True)
class ScannedBoard(BoardInFile):
    picture: "Image"
    reading: Reading
    is_grid_given: bool
    """`--box` and `--size` together keep the empty edges, which a reading otherwise drops."""

    @property
    def doubts(self) -> list[str]:
        notes = []
        if cells := sorted(self.reading.doubts):
            named = [*map(cell_text, cells[:_MOST_CELLS_NAMED])]
            named += ["..."] * (len(cells) > len(named))
            notes.append(tr("these cells may be misread: {cells}", cells=" ".join(named)))
        if odd := odd_counts_error(self.board):
            notes.append(tr("something is misread or hidden: {cause}", cause=odd.translated()))
        if self.board.is_cleared:
            notes.append(tr("no tile was found"))
        if edges_matter(self.board.rules) and not self.is_grid_given:
            notes.append(
                tr(
                    "the grid was trimmed to its tiles, but empty edges matter under these rules; "
                    "if it has any, give --box and --size"
                )
            )
        return notes

    @property
    def json_fields(self) -> dict[str, object]:
        return {"sure": self.is_sure, "doubts": sorted(self.reading.doubts)}

    def faces(self) -> Sequence["Image"]:
        from game.extras.screenshots.drawing import faces_of

        return faces_of(self.picture, self.reading)

    def as_picture(self) -> tuple["Image", Grid]:
        return self.picture, self.reading.grid

    def drawn(self, line: Line) -> "Image":
        """With no line, the copy shows how the board was read."""
        from game.extras.screenshots.drawing import with_kinds

        return super().drawn(line) if line else with_kinds(*self.as_picture(), self.board)


class PictureReader(BoardReader):
    flags = ("box", "size")

    def add_flags(self, parser: ArgumentParser, has_size: bool) -> None:
        group = parser.add_argument_group(tr("optional help in reading a picture"))
        group.add_argument(
            "--box",
            type=values.box,
            metavar="LEFT,TOP,RIGHT,BOTTOM",
            help=tr("where the board is, in pixels; with --size, empty edges are kept"),
        )
        if not has_size:
            group.add_argument(
                "--size", type=values.size, metavar="ROWSxCOLUMNS", help=tr("the board's size")
            )

    def read(self, path: Path, args: Namespace) -> ScannedBoard:
        return mention_doubts(scan(path, args))


def scan(path: Path, args: Namespace) -> ScannedBoard:
    from game.extras.screenshots.reader import read_picture

    picture, rules = load_picture(path), Rules(**flags.given(args, flags.RULE_FLAGS))
    with naming(path):
        reading = read_picture(picture, args.box, args.size)
    board = Board(reading.board.grid, rules)
    return ScannedBoard(path, board, picture, reading, bool(args.box and args.size))


def mention_doubts(scanned: ScannedBoard) -> ScannedBoard:
    """Say on standard error what a person should check."""
    for doubt in scanned.doubts:
        aside(f"{PROGRAM}: {plain(scanned.path)}: {doubt}\n")
    return scanned
