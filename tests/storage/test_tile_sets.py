import pytest
from PIL import Image

from game.engine import InputError
from game.storage.save_format import game_from_bytes, game_to_bytes
from game.storage.tile_set_removal import (
    remove_tile_sets,
    remove_unwanted_tile_sets,
    stored_tile_sets,
)
from game.storage.tile_sets import file_of_tile_set, keep_tile_set, read_tile_set
from tools.fuzz import SAMPLES

SAVE = (SAMPLES / "save-picture.json").read_bytes()
NAME = b"0123456789abcdef"


def test_faces_come_back_in_order_and_in_shape(tmp_path):
    faces = [Image.new("RGB", (20, 40), "red"), Image.new("RGB", (30, 30), "blue")]
    name = keep_tile_set(tmp_path, faces)
    red, blue = read_tile_set(file_of_tile_set(tmp_path, name))
    assert (red.getbbox(), red.getpixel((64, 64))) == ((32, 0, 96, 128), (255, 0, 0, 255))
    assert blue.getpixel((0, 0)) == (0, 0, 255, 255)
    assert keep_tile_set(tmp_path, faces) == name != keep_tile_set(tmp_path, faces[::-1])


def test_a_missing_or_damaged_set_has_no_faces(tmp_path):
    file = file_of_tile_set(tmp_path, keep_tile_set(tmp_path, [Image.new("RGB", (9, 9))]))
    file.write_bytes(file.read_bytes()[:60])
    assert read_tile_set(file) == read_tile_set(tmp_path / "absent.png") == []


def test_a_save_names_its_set():
    game = game_from_bytes(SAVE)
    assert game.setup.faces == NAME.decode()
    assert game_to_bytes(game) == SAVE


@pytest.mark.parametrize("name", [b"../settings", b"0123456789abcdef\\n", b"C:"])
def test_a_save_can_name_no_other_file(name):
    with pytest.raises(InputError, match="faces"):
        game_from_bytes(SAVE.replace(NAME, name))


def test_a_damaged_set_is_set_aside_and_not_written_over(tmp_path):
    faces = [Image.new("RGB", (9, 9))]
    file = file_of_tile_set(tmp_path, keep_tile_set(tmp_path, faces))
    file.write_bytes(b"damaged")
    keep_tile_set(tmp_path, faces)
    keep_tile_set(tmp_path, faces)
    [aside] = file.parent.glob("*damaged*")
    assert aside.read_bytes() == b"damaged" and len(read_tile_set(file)) == 1
    remove_tile_sets(tmp_path, stored_tile_sets(tmp_path))
    assert not list(file.parent.iterdir())


@pytest.mark.parametrize("user", ["saves/custom-1.json", "players/2/settings.json"])
def test_a_removed_set_stays_only_as_long_as_it_is_needed(tmp_path, user):
    needed, _ = (keep_tile_set(tmp_path, [Image.new("L", (9, 9), n)]) for n in (1, 2))
    (tmp_path / user).parent.mkdir(parents=True)
    (tmp_path / user).write_text(f'{{"version": 99, "faces": "{needed}"}}')
    assert remove_tile_sets(tmp_path, stored_tile_sets(tmp_path)) == {needed}
    remove_unwanted_tile_sets(tmp_path)
    assert stored_tile_sets(tmp_path) == {needed}
    (tmp_path / user).unlink()
    remove_unwanted_tile_sets(tmp_path)
    assert not stored_tile_sets(tmp_path)
