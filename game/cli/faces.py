"""`--faces`, as the commands see it. An extra reads the photos or the words."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine import Recipe
from game.extra_table import Service, service
from game.modes.starting import FACE_COUNT, BoardSource

if TYPE_CHECKING:
    from PIL.Image import Image


class Faces(NamedTuple):
    pictures: tuple["Image", ...] = ()
    words: BoardSource | None = None


def add_flags(parser: ArgumentParser) -> None:
    parser.set_defaults(faces=None)
    if add := service(Service.ADD_FACES_FLAGS):
        add(parser)


def read(args: Namespace, data_folder: Path | None = None) -> Faces:
    """With a `data_folder`, a word list is stored there."""
    read_faces = service(Service.READ_FACES)
    return read_faces(args, data_folder) if read_faces else Faces()


def for_words(recipe: Recipe, args: Namespace) -> Recipe:
    """Unless flags say otherwise, each pair is a different word, on a board with many moves."""
    if args.code is not None:
        return recipe
    kinds = args.kinds or min(recipe.tile_count // 2, FACE_COUNT)
    return replace(recipe, kinds=kinds, difficulty=args.difficulty or "easy")
