"""From a player's photos to the faces of tiles. Pillow is loaded only once there is a photo."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, islice
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import InputError
from game.i18n import Phrase
from game.modes.starting import FACE_COUNT
from game.plain_text import plain
from game.storage.files_in import is_picture_file, naming, read_limited
from game.storage.pictures import MAX_PICTURE_BYTES, decode_picture, unreadable_format
from game.storage.tile_sets import FACE_SIDE

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_ZOOM = 4.0
# Most raw photos have a TIFF header, and would be read as their own thumbnails.
RAW_SUFFIXES = ".dng", ".cr2", ".cr3", ".nef", ".arw"

_KEPT_SIDE = round(FACE_SIDE * MOST_ZOOM)
_LONGEST_ASPECT = 6
_MOST_FILES = 500
_SYSTEM_FILES = "thumbs.db", "desktop.ini"
_ANALYSIS_SIDE = 48
# Out of 255, the mean difference between two faces at 6 by 6 pixels.
_TOO_ALIKE = 14


@dataclass(frozen=True, eq=False)
class Photo:
    """`x` and `y` run from 0 to 1 over the positions that the square can take."""

    name: str
    picture: "Image"
    x: float = 0.5
    y: float = 0.5
    zoom: float = 1.0

    @property
    def square(self) -> tuple[float, float, float, float]:
        width, height = self.picture.size
        side = min(width, height) / self.zoom
        left, top = (width - side) * self.x, (height - side) * self.y
        return left, top, min(left + side, width), min(top + side, height)

    @cached_property
    def face(self) -> "Image":
        from PIL.Image import Resampling

        return self.picture.resize((FACE_SIDE, FACE_SIDE), Resampling.LANCZOS, self.square)

    @cached_property
    def thumbnail(self) -> bytes:
        return self.face.convert("RGB").resize((6, 6)).tobytes()


def gather(paths: Iterable[Path], room: int = FACE_COUNT) -> tuple[list[Photo], list[Phrase]]:
    """The photos in these files and folders, and a note for each thing that was left out."""
    photos, notes = list[Photo](), list[Phrase]()
    for path in islice(_files(paths, notes), _MOST_FILES):
        if len(photos) == room:
            notes.insert(
                0, Phrase("A set holds {most} photos, so the rest are left out.", most=FACE_COUNT)
            )
            break
        try:
            photo = load_photo(path)
        except InputError as error:
            notes.append(Phrase("Skipped {cause}", cause=error))
            continue
        if first := next((one for one in photos if one.picture == photo.picture), None):
            notes.append(Phrase("Skipped {copy}, a copy of {one}", copy=photo.name, one=first.name))
        else:
            photos.append(photo)
    return photos, notes


def load_photo(path: Path) -> Photo:
    with naming(Path(path.name)):
        if path.suffix.lower() in RAW_SUFFIXES:
            raise unreadable_format()
        if not is_picture_file(path):
            raise InputError("it is not a PNG, JPEG, GIF, BMP, WebP or TIFF picture")
    data = read_limited(path, MAX_PICTURE_BYTES)
    with naming(Path(path.name)):
        return photo_of(plain(path.stem), decode_picture(data, enough=_KEPT_SIDE))


def photo_of(name: str, picture: "Image") -> Photo:
    """Small enough to keep many, and cropped to the part with the most detail and skin."""
    from PIL import ImageOps

    short = min(picture.size)
    shrink = min(_KEPT_SIDE / short, 1)
    width, height = (round(min(side, short * _LONGEST_ASPECT) * shrink) for side in picture.size)
    photo = Photo(name, ImageOps.fit(picture, (width, height)))
    if width > height:
        return replace(
            photo, x=_best_position(_detail_and_skin(photo.picture, True), height / width, 0.5)
        )
    # In an upright photo, the face is above the middle.
    return replace(
        photo, y=_best_position(_detail_and_skin(photo.picture, False), width / height, 0.25)
    )


def too_alike(photos: Sequence[Photo]) -> list[tuple[int, int]]:
    """The pairs that a player would mix up, by their indexes."""
    return [
        (i, j)
        for (i, a), (j, b) in combinations(enumerate(photo.thumbnail for photo in photos), 2)
        if sum(map(abs, map(int.__sub__, a, b))) < _TOO_ALIKE * len(a)
    ]


def alike_note(one: Photo, other: Photo) -> Phrase:
    return Phrase("{one} and {other} look too alike to tell apart.", one=one.name, other=other.name)


def _files(paths: Iterable[Path], notes: list[Phrase]) -> Iterator[Path]:
    for path in paths:
        try:
            inside = sorted(path.iterdir()) if path.is_dir() else [path]
        except OSError as error:
            cause = InputError("it cannot be read ({reason})", reason=error.strerror)
            notes.append(Phrase("{file}: {cause}", file=plain(path.name), cause=cause))
            continue
        for file in inside:
            if not file.name.startswith(".") and file.name.lower() not in _SYSTEM_FILES:
                yield file


def _detail_and_skin(picture: "Image", across: bool) -> bytes:
    """For each strip of the picture, how much detail and skin it holds."""
    from PIL import Image, ImageChops, ImageFilter

    small = picture.convert("RGB").resize((_ANALYSIS_SIDE, _ANALYSIS_SIDE))
    detail = ImageChops.difference(small, small.filter(ImageFilter.BoxBlur(2))).convert("L")
    _, blue, red = small.convert("YCbCr").split()
    skin = ImageChops.darker(
        blue.point(lambda value: 60 * (85 <= value <= 125)),
        red.point(lambda value: 60 * (137 <= value <= 172)),
    )
    both = ImageChops.add(detail.point(lambda value: value * 3), skin)
    return both.resize(
        (_ANALYSIS_SIDE, 1) if across else (1, _ANALYSIS_SIDE), Image.Resampling.BOX
    ).tobytes()


def _best_position(scores: bytes, share: float, usual: float) -> float:
    """The position, from 0 to 1, of the crop that covers `share` of the strips and scores most."""
    width = max(round(len(scores) * share), 1)
    if not (last := len(scores) - width):
        return 0.5
    weights = [width / 2 + min(index, width - 1 - index) for index in range(width)]

    def score(start: int) -> float:
        seen = 1 + sum(a * b for a, b in zip(weights, scores[start:], strict=False))
        return seen * (1 - 0.3 * abs(start / last - usual))

    return max(range(last + 1), key=score) / last
