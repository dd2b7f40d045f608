"""`--faces`: a word list, or photos, in place of the game's own faces."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.faces import Faces
from game.cli.output import PROGRAM, aside
from game.engine import InputError
from game.extras.own_tiles import photos
from game.extras.own_tiles.rounds import source_of, stored_source
from game.extras.own_tiles.word_lists import no_special_tiles
from game.extras.own_tiles.word_sheets import read_sheet, words_of
from game.i18n import Phrase, tr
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


def read(args: Namespace, data_folder: Path | None) -> Faces:
    """With a `data_folder`, a word list is stored there."""
    path: Path = args.faces
    if not (is_folder(path) or is_picture_file(path) or path.suffix.lower() in photos.RAW_SUFFIXES):
        words, notes = words_of(read_sheet(path))
        _mention(notes)
        if args.specials:
            raise no_special_tiles()
        return Faces(words=stored_source(words, data_folder) if data_folder else source_of(words))
    found, notes = photos.gather([path])
    _mention(notes)
    _mention([photos.alike_note(found[i], found[j]) for i, j in photos.too_alike(found)])
    if not found:
        with naming(path):
            raise InputError("there is no picture here that can be read")
    return Faces(tuple(photo.face for photo in found))


def _mention(notes: list[Phrase]) -> None:
    for note in notes[:_MOST_NOTES]:
        aside(f"{PROGRAM}: {plain(note.translated())}\n")
    if more := len(notes[_MOST_NOTES:]):
        aside(f"{PROGRAM}: {tr('Notes not shown: {count}', count=more)}\n")
