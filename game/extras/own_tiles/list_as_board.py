"""What a command says when it is given a word list in place of a board."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.board_readers import BoardInFile, TextReader
from game.errors import InputError
from game.extras.own_tiles.recognition import DOCUMENT_SUFFIXES
from game.storage.files_in import naming


class ListRefuser(TextReader):
    def add_flags(self, parser: ArgumentParser, has_size: bool) -> None:
        """The reader of board files has added them."""

    def read(self, path: Path, args: Namespace) -> BoardInFile:
        """`--read-as` says that the file is a board after all."""
        if args.read_as:
            return super().read(path, args)
        with naming(path):
            if path.suffix.lower() in DOCUMENT_SUFFIXES:
                raise InputError(
                    "this is a workbook or a document: play a word list with --faces, "
                    "and save a board as CSV or plain text"
                )
            raise InputError("this looks like a word list, not a board: play it with --faces")
