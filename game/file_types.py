"""What opens which file, for the window and the commands alike."""

from collections.abc import Sequence
from pathlib import Path

from game.extra_table import EXTRAS, FileType, load

BOARD_FILE = FileType(
    (".txt", ".csv", ".tsv", ".board"),
    "",
    "game.ui.opening:open_board_file",
    board_reader="game.cli.board_readers:TextReader",
)

# The first type that recognises a file opens it. Whatever is left is taken for a board file.
FILE_TYPES = (
    FileType(
        (".llk",),
        "game.storage.challenges:is_challenge",
        "game.ui.opening:open_challenge",
        "game.ui.opening:paste_challenge",
    ),
    *(file_type for extra in EXTRAS for file_type in extra.file_types),
    FileType((".json",), "game.storage.saves:is_save", "game.ui.opening:open_save"),
    BOARD_FILE,
)
TYPES_WITH_A_BOARD = tuple(file_type for file_type in FILE_TYPES if file_type.board_reader)
SUFFIXES = tuple(suffix for file_type in FILE_TYPES for suffix in file_type.suffixes)


def type_of(paths: Sequence[Path], among: Sequence[FileType] = FILE_TYPES) -> FileType:
    return next(one for one in among if one is BOARD_FILE or load(one.recognise)(paths))
