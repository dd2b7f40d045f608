"""The rendered pictures: complete, the right size, and easy to tell apart."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageEnhance

from tools.art import bitmaps, likeness

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SETS = ("cute", "mahjong", "contrast")
CHAPTERS = ("garden", "bamboo", "sunset", "snow", "lanterns", "moon")


@cache
def faces_of(name):
    return bitmaps.load_faces(ASSETS / "tiles" / name)


def index_of(name):
    return json.loads((ASSETS / "tiles" / name / "set.json").read_text(encoding="utf-8"))["faces"]


def disc(colour):
    picture = Image.new("RGBA", (256, 256))
    ImageDraw.Draw(picture).ellipse((8, 8, 248, 248), colour)
    return picture


@pytest.mark.parametrize("name", SETS)
def test_a_set_has_42_faces_and_a_body(name):
    files = {path.stem for path in (ASSETS / "tiles" / name).glob("*.png")}
    assert len(faces_of(name)) == 42
    assert files == {*faces_of(name), "body"}
    assert {face.size for face in faces_of(name).values()} == {(256, 256)}


@pytest.mark.parametrize(
    "path",
    [
        *(f"{name}/body.png" for name in SETS + CHAPTERS),
        *(f"walls/{name}.png" for name in CHAPTERS),
        *("specials/crate.png", "specials/back.png"),
    ],
)
def test_bodies_and_walls_fill_one_cell(path):
    with Image.open(ASSETS / "tiles" / path) as picture:
        left, top, right, bottom = picture.getbbox()
        assert picture.size == (256, 296)
    assert max(left, top, 256 - right, 296 - bottom) <= 8


@pytest.mark.parametrize("vision", likeness.VISIONS)
@pytest.mark.parametrize("name", SETS + CHAPTERS)
def test_no_two_faces_are_near_duplicates(name, vision):
    distance, first, second = likeness.closest_pair(faces_of(name), vision)
    assert distance >= likeness.NEAR_DUPLICATE, f"{first} and {second}"


@pytest.mark.parametrize("vision", likeness.VISIONS)
def test_a_planted_near_duplicate_is_caught(vision):
    faces = faces_of("cute")
    twin = ImageEnhance.Color(ImageChops.offset(faces["fox"], 3, 2)).enhance(0.9)
    distance, *pair = likeness.closest_pair(faces | {"twin": twin}, vision)
    assert pair == ["fox", "twin"]
    assert distance < likeness.NEAR_DUPLICATE


@pytest.mark.parametrize("vision", ["greyscale", "deuteranopia"])
def test_faces_that_differ_only_as_red_from_green_are_caught(vision):
    discs = {"red": disc("#D9604A"), "green": disc("#6E9648")}
    assert likeness.closest_pair(discs, "colour")[0] > likeness.NEAR_DUPLICATE
    assert likeness.closest_pair(discs, vision)[0] < likeness.NEAR_DUPLICATE


def test_the_order_leaves_a_lookalike_until_last():
    colours = {"red": "#F00000", "also red": "#E01010", "blue": "#0000F0", "yellow": "#F0F000"}
    order = likeness.least_alike_first({name: disc(colour) for name, colour in colours.items()})
    assert (order[0], order[-1]) == ("red", "also red")


@pytest.mark.parametrize("name", SETS + CHAPTERS)
def test_the_index_matches_the_pictures(name):
    faces = faces_of(name)
    assert [(entry["name"], entry["colour"]) for entry in index_of(name)] == [
        (face, list(likeness.main_colour(faces[face])))
        for face in likeness.least_alike_first(faces)
    ]


def test_the_main_colour_ignores_white_and_the_outline():
    face = disc("#5B3A29")
    ImageDraw.Draw(face).ellipse((48, 48, 208, 208), "white")
    ImageDraw.Draw(face).ellipse((98, 98, 158, 158), (32, 128, 240))
    assert likeness.main_colour(face) == (32, 128, 240)


def test_bleeding_colours_the_transparent_pixels_and_leaves_them_transparent():
    before = disc("#FF8000")
    after = np.asarray(bitmaps.bleed(before))
    assert (after[..., 3] == np.asarray(before)[..., 3]).all()
    assert after[..., 0].min() > 240


def test_a_palette_keeps_the_colours_of_a_face():
    face = faces_of("cute")["peach"]
    error = np.asarray(bitmaps.paletted(face).convert("RGBA"), float) - np.asarray(face)
    assert np.abs(error).mean() < 1


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_has_24_faces_and_enough_animals_to_cage(name):
    files = {path.stem for path in (ASSETS / "tiles" / name).glob("*.png")}
    assert len(faces_of(name)) == 24
    assert files == {"body", *(entry["name"] for entry in index_of(name) if "from" not in entry)}
    assert {face.size for face in faces_of(name).values()} == {(256, 256)}
    assert sum(entry.get("animal", False) for entry in index_of(name)) >= 6


def test_no_face_is_in_two_chapters():
    assert max(Counter(face for name in CHAPTERS for face in faces_of(name)).values()) == 1


@pytest.mark.parametrize("name", ["ice", "lock", "key", "bomb", "cage", "stack-2", "stack-3"])
def test_a_mark_shows_without_colour_and_leaves_most_of_the_face(name):
    mark = bitmaps.load(ASSETS / "tiles" / "specials" / f"{name}.png")
    plain = bitmaps.load(ASSETS / "tiles" / "cute" / "body.png")
    plain.alpha_composite(faces_of("cute")["fox"].resize((226, 226)), (15, 19))
    tiles = {"plain": plain, "marked": Image.alpha_composite(plain, mark)}
    assert likeness.closest_pair(tiles, "greyscale")[0] > likeness.NEAR_DUPLICATE
    face = np.asarray(mark)[40:220, 38:218, 3]
    if name.startswith("stack"):  # Its top tile is drawn smaller.
        face = np.asarray(mark)[33:180, 31:179, 3]
    assert face.mean() < (0.25 if name == "bomb" else 0.15) * 255


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_wall_is_unlike_a_tile_or_a_crate(name):
    paths = (f"walls/{name}", f"{name}/body", "specials/crate", "specials/back")
    cells = {path: bitmaps.load(ASSETS / "tiles" / f"{path}.png") for path in paths}
    assert likeness.distances(cells, "greyscale")[0].min() > likeness.NEAR_DUPLICATE


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_has_a_scene_and_a_map_with_room_for_twelve_buttons(name):
    for folder, size in (("backgrounds", (3840, 2160)), ("maps", (1600, 1000))):
        with Image.open(ASSETS / folder / f"{name}.jpg") as picture:
            assert picture.size == size
    shares = json.loads((ASSETS / "maps" / f"{name}.json").read_text(encoding="utf-8"))["stops"]
    stops = [complex(1600 * x, 1000 * y) for x, y in shares]
    assert len(stops) == 12
    assert all(110 <= stop.real <= 1490 and 110 <= stop.imag <= 890 for stop in stops)
    assert min(abs(a - b) for a, b in combinations(stops, 2)) >= 170
