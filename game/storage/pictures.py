"""Decoding a picture that anybody may have made. Pillow is loaded only once there is one."""

import io
import re
import struct
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from game.engine import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 40_000_000
MAX_PICTURE_BYTES = 128 * 2**20
SUFFIXES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic", ".heif"
SIGNATURE_BYTES = 16

_MAX_PHOTO_PIXELS = 210_000_000
_FORMATS = "PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF"
_SIGNATURES = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*", re.DOTALL
)
# HEIC and AVIF, which phones write and the game cannot decode.
_PHONE_SIGNATURES = re.compile(rb".{4}ftyp(hei[cmsx]|hev[cmsx]|mif1|msf1|avi[fs])", re.DOTALL)
_ORIENTATION_TAG = 0x0112
_TO_UPRIGHT = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


class PictureError(InputError):
    """A picture cannot be used, or shows no board."""


def is_picture(data: bytes) -> bool:
    """By a file's first bytes, whatever its name."""
    return bool(_SIGNATURES.match(data) or _PHONE_SIGNATURES.match(data))


def decode_picture(data: bytes, enough: int = 0) -> "Image":
    """Where `enough` pixels a side will do, a JPEG is decoded small, and may be far larger."""
    from PIL import Image
    from PIL.JpegImagePlugin import JpegImageFile

    if _PHONE_SIGNATURES.match(data):
        raise unreadable_format()
    if not is_picture(data):
        raise PictureError("it is not a PNG, JPEG, GIF, BMP, WebP or TIFF picture")
    try:
        with warnings.catch_warnings(action="ignore"):
            if enough and data.startswith(b"\xff\xd8"):
                photo = JpegImageFile(io.BytesIO(data))
                if photo.width * photo.height <= _MAX_PHOTO_PIXELS:
                    photo.draft(None, (enough, enough))
                return as_seen(photo)
            return as_seen(Image.open(io.BytesIO(data), formats=_FORMATS))
    except Image.DecompressionBombError:
        raise _too_large() from None
    except PictureError:
        raise
    except Exception:  # Pillow's decoders raise errors of a dozen types.
        raise PictureError("the picture is damaged or cut short") from None


def as_seen(picture: "Image") -> "Image":
    """Upright and in plain RGB, with white behind whatever is transparent."""
    from PIL import Image

    if picture.width * picture.height > MAX_PIXELS:
        raise _too_large()
    picture.load()
    # Pillow's `exif_transpose` also writes every tag anew, and raises if one of them is odd.
    with suppress(KeyError, SyntaxError, struct.error):
        turn = _TO_UPRIGHT[picture.getexif()[_ORIENTATION_TAG]]
        picture = picture.transpose(Image.Transpose[turn])
    if picture.mode.startswith("I"):  # 16 bits of grey, which converting would clip.
        picture = picture.convert("I").point(lambda value: value / 256)
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    paper, picture = Image.new("RGB", picture.size, "white"), picture.convert("RGBA")
    paper.paste(picture, mask=picture)
    return paper


def unreadable_format() -> PictureError:
    return PictureError(
        "this format cannot be read. Export it as JPEG; on an iPhone, choose "
        "Settings > Camera > Formats > Most Compatible"
    )


def _too_large() -> PictureError:
    return PictureError(
        "the picture has more than the limit of {limit} million pixels", limit=MAX_PIXELS // 10**6
    )
