"""The index makes many records quick to read, and never changes what they say."""

import json

import pytest

from game.storage import records
from game.storage.records import record_to_bytes
from tests.play.test_records import WIN
from tests.storage.folders import put, told


@pytest.fixture
def indexed(launch, tmp_path):
    for number in range(1, 121):
        put(tmp_path, f"records/{number}.json", record_to_bytes(WIN.changed(serial=number)))
    return launch().records.standings().games


def test_records_that_are_in_the_index_are_not_opened_again(launch, indexed, monkeypatch):
    monkeypatch.setattr(records, "record_from_bytes", None)
    assert launch().records.standings().games == indexed and len(indexed) == 120


def test_a_record_that_was_changed_removed_damaged_or_added_counts_as_it_is(
    launch, indexed, tmp_path
):
    put(tmp_path, "records/1.json", record_to_bytes(changed := indexed[0].changed(score=7)))
    (tmp_path / "records/2.json").unlink()
    put(tmp_path, "records/3.json", b"{")
    put(tmp_path, "records/new.json", record_to_bytes(new := WIN.changed(serial=999)))
    assert launch().records.standings().games == [changed, *indexed[3:], new]


@pytest.mark.parametrize(
    "spoil",
    [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b'"Mei"', b'"Eve"')],
    ids=["empty", "cut short", "changed"],
)
def test_a_damaged_index_is_rebuilt_in_silence(launch, indexed, tmp_path, spoil):
    sound = (tmp_path / "records.index").read_bytes()
    put(tmp_path, "records.index", spoil(sound))
    profile = launch()
    assert (profile.records.standings().games, told(profile)) == (indexed, [])
    assert json.loads((tmp_path / "records.index").read_bytes()[4:]) == json.loads(sound[4:])
