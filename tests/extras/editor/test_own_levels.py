"""Levels on the disk, and on their way to and from a friend."""

import base64
import errno
import json
import textwrap
import zlib
from pathlib import Path

import pytest

from game.documents import NewerVersionError
from game.engine import InputError
from game.extras.editor import level_packs
from game.extras.editor.design import STARTER
from game.extras.editor.level_packs import pack_from_bytes, pack_to_bytes, pack_to_text
from game.extras.editor.mode import DesignedLevel
from game.extras.editor.own_levels import OpenLevel, OwnLevels
from game.storage import data_folder
from game.storage.data_folder import DataFolder
from game.storage.save_format import game_from_bytes

SAMPLES = Path(__file__).parents[2] / "samples"
PACK = (SAMPLES / "pack.llkpack").read_bytes()


def names_in(folder):
    return [design.name for design in OwnLevels(DataFolder(folder)).all().values()]


def with_level(**changes):
    pack = json.loads(PACK)
    pack["levels"][0] |= changes
    return json.dumps(pack).encode()


def test_the_frozen_samples_keep_their_meaning():
    first, second = designs = pack_from_bytes(PACK)
    assert (first.name, first.size, first.own_terms.limit_ms) == ("Courtyard 小院", (3, 7), 90_000)
    assert (second.cells, second.as_rules.shift) == (("1 2", "2 1"), "down")
    assert pack_from_bytes((SAMPLES / "pack.txt").read_bytes()) == designs
    assert pack_to_bytes(designs) == PACK
    game = game_from_bytes((SAMPLES / "save-mine-2.json").read_bytes())
    assert game.setup.mode.fields() == DesignedLevel.of(first).fields()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_pack_survives_chat_programs_and_notepad(encoding, tmp_path):
    designs = pack_from_bytes(PACK)
    chat = "试试这个:\r\n" + textwrap.fill(pack_to_text(designs), 40) + " have fun"
    for text in chat, f"看:\n```json\n{PACK.decode()}```", PACK.decode().replace("\n", "\r\n"):
        (path := tmp_path / "renamed.txt").write_bytes(text.encode(encoding))
        assert level_packs.is_pack([path])
        assert level_packs.read_pack_file(path) == designs


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"hello", "no level here"),
        (pack_to_text([STARTER])[:-20].encode(), "cut short"),
        (b"LLKP1." + base64.b64encode(zlib.compress(b" " * 10**7)), "too large"),
        (b" " * (level_packs.LARGEST_PACK + 1), "too large"),
        (b'{"version": 1, "levels": []}', "levels"),
        (with_level(cells=["o o"] * 17), "cells"),
        (with_level(cells=["o import"]), "not a cell"),
        (with_level(name="x" * 31), "name"),
        (with_level(kinds=43), "kinds"),
        (with_level(seconds=-1), "seconds"),
    ],
    ids=range(10),
)
def test_a_bad_pack_is_refused_with_its_cause(data, why):
    with pytest.raises(InputError, match=why):
        pack_from_bytes(data)


@pytest.mark.parametrize("data", [b"LLKP2.abc.", b'{"version": 2,}', with_level(portals=2)])
def test_a_later_format_is_told_from_damage(data):
    with pytest.raises(NewerVersionError):
        pack_from_bytes(data)


def test_no_pack_is_made_that_could_not_be_read():
    with pytest.raises(InputError, match="too much"):
        pack_to_text([STARTER] * (level_packs.MOST_LEVELS + 1))


@pytest.mark.parametrize("name", ["../../out", "/out", "..\\..\\out", "C:out", "\0", "CON"])
def test_a_name_never_leads_out_of_the_data_folder(name, tmp_path):
    home, designs = tmp_path / "a" / "b" / "home", pack_from_bytes(with_level(name=name))
    OwnLevels(data := DataFolder(home)).import_levels(designs)
    level_packs.write_pack_file(designs[:1], home)
    data.close()
    folders = sorted(path.parent for path in tmp_path.rglob("*") if path.is_file())
    assert folders == [home / "levels", home / "levels", home / "shared"]


def test_a_pack_keeps_its_order_and_is_added_once(tmp_path):
    levels = OwnLevels(DataFolder(tmp_path))
    first, count = levels.import_levels(pack_from_bytes(PACK))
    assert levels.import_levels(pack_from_bytes(PACK)) == (first, 0) and count == 2
    assert names_in(tmp_path) == ["Courtyard 小院", "Crossed"]


def test_a_deleted_level_is_kept_aside(tmp_path):
    levels = OwnLevels(DataFolder(tmp_path))
    assert levels.delete(levels.add(STARTER)) == STARTER
    (kept,) = (tmp_path / "deleted-levels").iterdir()
    assert levels.all() == {} and pack_from_bytes(kept.read_bytes()) == (STARTER,)


def test_two_copies_both_keep_their_work(tmp_path):
    one, two = DataFolder(tmp_path), DataFolder(tmp_path)
    first = OpenLevel(one, STARTER)
    first.save(STARTER.changed(name="one"))
    one.flush()
    second = OpenLevel(two, STARTER, first.name)
    assert second.is_a_copy and second.design.name == "one"
    with pytest.raises(InputError, match="another window"):
        OwnLevels(two).delete(first.name)
    second.save(STARTER.changed(name="two"))
    first.close()
    second.close()
    assert sorted(names_in(tmp_path)) == ["one", "two"]


def test_work_outlasts_a_disk_that_is_full_for_a_while(tmp_path, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    level = OpenLevel(data := DataFolder(tmp_path), STARTER)
    with monkeypatch.context() as patch:
        patch.setattr(data_folder, "write_atomically", full)
        level.save(STARTER.changed(name="mine"))
        level.close()
        assert level.has_failed and names_in(tmp_path) == []
        assert OwnLevels(data).all()[level.name].name == "mine"
    data.close()
    assert names_in(tmp_path) == ["mine"]


def test_a_newer_file_is_left_alone_and_the_work_goes_beside_it(tmp_path):
    level = OpenLevel(DataFolder(tmp_path), STARTER)
    (path := tmp_path / level.name).write_bytes(newer := b'{"version": 2, "levels": 0}')
    level.save(STARTER.changed(name="mine"))
    level.close()
    assert path.read_bytes() == newer and names_in(tmp_path) == ["mine"]
