"""`--faces`: a word list, or photos, in place of the game's own faces.

Every `play` adds these flags, so the readers are imported only when there is something to read.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from game.cli import flags
from game.cli.faces import Faces
from game.cli.output import PROGRAM, aside
from game.errors import InputError
from game.extras.own_tiles import reading_flags
from game.extras.own_tiles.word_lists import no_special_tiles
from game.i18n import tr
from game.plain_text import plain
from game.storage.files_in import is_folder, is_picture_file, naming

_MOST_NOTES = 20


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--faces",
        type=Path,
        metavar="PATH",
        help=tr("a folder of photos, or a word list (CSV, text or .xlsx), to show on the tiles"),
    )
    reading_flags.add_reading_flags(parser)


def read(args: Namespace, data_folder: Path | None) -> Faces:
    """With a `data_folder`, a word list is stored there."""
    if args.faces is None:
        for name in flags.given(args, reading_flags.NAMES):
            raise InputError("{flag} needs a word list, given with --faces", flag=f"--{name}")
        return Faces()
    from game.extras.own_tiles.photos import RAW_SUFFIXES

    path: Path = args.faces
    if is_folder(path) or is_picture_file(path) or path.suffix.lower() in RAW_SUFFIXES:
        flags.refuse(args, reading_flags.NAMES, beside=f"--faces {plain(path)}")
        return _photos(path)
    return _words(args, data_folder)


def _words(args: Namespace, data_folder: Path | None) -> Faces:
    from game.extras.own_tiles.reading.files import read_table
    from game.extras.own_tiles.rounds import source_of, stored_source

    table = read_table(args.faces, reading_flags.choices_from(args))
    for doubt in table.doubts:
        raise InputError(
            "{file}: {cause}\nSee `{command}`.",
            file=plain(args.faces),
            cause=reading_flags.with_its_flag(doubt),
            command=f"{PROGRAM} words {plain(args.faces)}",
        )
    _mention(table.notes())
    if args.specials:
        raise no_special_tiles()
    words = table.words
    return Faces(words=stored_source(words, data_folder) if data_folder else source_of(words))


def _photos(path: Path) -> Faces:
    from game.extras.own_tiles import photos

    found, notes = photos.gather([path])
    notes += [photos.alike_note(found[i], found[j]) for i, j in photos.too_alike(found)]
    _mention([note.translated() for note in notes])
    if not found:
        with naming(path):
            raise InputError("there is no picture here that can be read")
    return Faces(tuple(photo.face for photo in found))


def _mention(notes: Sequence[str]) -> None:
    for note in notes[:_MOST_NOTES]:
        aside(f"{PROGRAM}: {plain(note)}\n")
    if more := len(notes[_MOST_NOTES:]):
        aside(f"{PROGRAM}: {tr('Notes not shown: {count}', count=more)}\n")
