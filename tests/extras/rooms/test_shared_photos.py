from io import BytesIO

import pytest
from PIL import Image

from game.extras.rooms.page.pictures import photo_files


@pytest.mark.parametrize("opacity", [255, 128])
def test_guests_get_a_photo_s_pixels_and_nothing_else(opacity):
    exif = Image.Exif()
    exif[0x010F] = "Secret camera"
    Image.new("RGB", (16, 16), "red").save(file := BytesIO(), "JPEG", exif=exif, comment="Secret")
    photo = Image.open(file).convert("RGBA")
    photo.putalpha(opacity)
    assert b"Secret" in photo.info["comment"] and b"Secret" in photo.info["exif"]
    (data,) = photo_files([photo])
    assert b"Secret" not in data and b"eXIf" not in data
