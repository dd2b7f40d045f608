import io
import struct

import pytest
from PIL import Image, ImageOps

from game.storage.pictures import PictureError, decode_picture

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200)


def photo(exif, form="JPEG"):
    picture = Image.new("RGB", (32, 16), "white")
    picture.paste("red", (0, 0, 16, 8))
    picture.save(file := io.BytesIO(), form, exif=exif)
    return file.getvalue()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(10))
def test_a_picture_is_turned_upright(form, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = photo(exif, form)
    wanted = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert decode_picture(data).tobytes() == wanted.convert("RGB").tobytes()


def test_one_odd_tag_does_not_make_a_photo_damaged():
    turned = struct.pack("<HHII", 0x0112, 3, 1, 6)
    resolution_as_text = struct.pack("<HHI4s", 0x011A, 2, 3, b"7a")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + turned + resolution_as_text + bytes(4)
    with pytest.raises((TypeError, ValueError, struct.error)):
        ImageOps.exif_transpose(Image.open(io.BytesIO(photo(exif))))
    assert decode_picture(photo(exif)).size == (16, 32)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_nor_do_tags_that_cannot_be_read_at_all(form):
    assert decode_picture(photo(b"Exif\0\0nonsense", form)).size == (32, 16)


def test_an_iphone_s_photo_is_known_by_its_contents():
    with pytest.raises(PictureError, match="Most Compatible"):
        decode_picture(HEIC)
