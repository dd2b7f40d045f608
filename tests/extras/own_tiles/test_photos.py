from dataclasses import replace

from PIL import Image, ImageDraw

from game.extras.own_tiles.photos import gather, load_photo, photo_of, too_alike
from game.storage.tile_sets import file_of_tile_set, keep_tile_set


def test_a_folder_as_cameras_and_phones_leave_it(tmp_path):
    turned, exif = Image.new("RGB", (300, 200), "blue"), Image.Exif()
    turned.paste("red", (0, 0, 150, 200))
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    turned.save(tmp_path / "a 奶奶.JPG", exif=exif, comment="Secret place")
    Image.new("CMYK", (90, 90), (255, 0, 255, 0)).save(tmp_path / "b.jpeg")
    Image.new("RGB", (1, 900), "yellow").save(tmp_path / "c.WebP")
    (tmp_path / "d.jpg").write_bytes((tmp_path / "b.jpeg").read_bytes()[:200])
    (tmp_path / "e.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    for stray in "f.txt", ".DS_Store", "Thumbs.db":
        (tmp_path / stray).write_bytes(b"stray")
    photos, notes = gather([tmp_path])
    assert [photo.name for photo in photos] == ["a 奶奶", "b", "c"]
    assert photos[0].picture.size == (200, 300) and photos[0].face.getpixel((64, 2))[0] > 200
    assert photos[1].face.getpixel((64, 64))[1] > 200
    for note, cause in zip(notes, ("damaged", "Export it as JPEG", "not a PNG"), strict=True):
        assert cause in str(note)
    name = keep_tile_set(tmp_path, [photo.face for photo in photos])
    data = file_of_tile_set(tmp_path, name).read_bytes()
    assert b"Secret" not in data and b"eXIf" not in data


def test_a_photo_of_fifty_million_pixels(tmp_path):
    Image.new("L", (8_200, 6_200), 128).save(tmp_path / "huge.jpg")
    assert load_photo(tmp_path / "huge.jpg").picture.height == 512


def test_a_full_set_says_so(tmp_path):
    for number in range(3):
        Image.new("RGB", (9, 9), number).save(tmp_path / f"{number}.png")
    photos, notes = gather([tmp_path], room=2)
    assert len(photos) == 2 and "left out" in str(notes[0])


def test_the_crop_finds_the_subject_and_twins_are_noticed():
    picture = Image.new("RGB", (900, 300), (120, 170, 230))
    ImageDraw.Draw(picture).ellipse((680, 60, 840, 240), (230, 180, 150), "black", 6)
    photo = photo_of("face", picture)
    left, _, right, _ = photo.square
    assert left <= 680 and right >= 840
    brighter = photo_of("again", picture.point(lambda value: value + 5))
    assert too_alike([photo, replace(photo, zoom=4), brighter]) == [(0, 2)]


def test_a_second_copy_of_a_photo_is_skipped(tmp_path):
    for name in "grandpa (1).png", "grandpa.png":
        Image.linear_gradient("L").save(tmp_path / name)
    found, notes = gather([tmp_path])
    assert len(found) == 1 and list(map(str, notes)) == ["Skipped grandpa, a copy of grandpa (1)"]
