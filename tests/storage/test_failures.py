import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.engine import Board
from game.storage.crash import log_crash
from game.storage.profile import Profile
from game.storage.save_format import game_to_bytes
from game.storage.saves import CURRENT
from game.storage.settings import Settings
from tests.play.games import game_on, row_of_pairs, take, won
from tests.storage.folders import contents, put, told

SAVE = game_to_bytes(take(game_on(row_of_pairs(3)), [0]))
DAMAGED = {
    "empty": b"",
    "cut short": SAVE[:-20],
    "zeros, as after a power cut": bytes(500),
    "another program's": b"[1, 2]",
    "nested": b"[" * 50_000,
    "huge": b" " * 5_000_000,
}
NEWER = b'{"version": 99, "all": "changed"}'
FILES = pytest.mark.parametrize("name", [CURRENT, "settings.json"])


class FullFile:
    """Takes half of what is written, and then fails."""

    def __init__(self, file, error):
        self._file, self._error = file, error

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()

    def write(self, data):
        self._file.write(data[: len(data) // 2])
        raise self._error


@contextmanager
def failing(operation, code=errno.EACCES):
    error, real_open = OSError(code, os.strerror(code)), Path.open

    def fail(*_, **__):
        raise error

    def opening(path, mode="r", *args, **options):
        if (operation, mode) in (("create", "xb"), ("read", "rb")):
            raise error
        file = real_open(path, mode, *args, **options)
        return FullFile(file, error) if (operation, mode) == ("write", "xb") else file

    with pytest.MonkeyPatch.context() as patch:
        if operation in ("create", "read", "write"):
            patch.setattr(Path, "open", opening)
        else:
            patch.setattr(Path if hasattr(Path, operation) else os, operation, fail)
        yield


def use(profile):
    """Read and write each file."""
    profile.recover()
    profile.keep(take(game_on(row_of_pairs(5)), [0]))
    profile.settings.change(music_volume=7)
    return told(profile)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES], ids=errno.errorcode.get)
@pytest.mark.parametrize("operation", ["mkdir", "create", "write", "fsync", "replace"])
def test_a_failing_write_is_told_once_spoils_nothing_and_is_made_up_for(
    launch, tmp_path, operation, code
):
    profile, game = launch(), game_on(row_of_pairs(3))
    profile.keep(game)
    profile.settings.change(muted=True)
    profile.data.flush()
    before = contents(tmp_path)
    with failing(operation, code):
        for number in range(3):
            record = profile.keep(take(game, [number]))
        profile.settings.change(music_volume=7)
        assert told(profile) == [
            f"Cannot save to {tmp_path} ({os.strerror(code)}). You can keep playing."
        ]
        assert profile.records.standings().wins == [record]
        assert profile.records.replay(record).score == game.score
    assert contents(tmp_path) == before
    profile.close()
    later = launch()
    assert later.records.standings().wins == [record] and later.saves.latest.is_over
    assert later.settings.current.music_volume == 7


def test_a_file_held_open_for_a_moment_is_waited_for(launch, monkeypatch):
    real, refusals = Path.replace, [PermissionError()] * 2

    def replace(*paths):
        if refusals:
            raise refusals.pop()
        return real(*paths)

    monkeypatch.setattr(Path, "replace", replace)
    assert use(launch()) == [] and not refusals
    assert launch().saves.latest.pairs_left == 4


def test_a_file_that_cannot_be_checked_is_not_replaced_until_it_can(launch, tmp_path):
    profile = launch()
    use(profile)
    before, game = contents(tmp_path), profile.saves.latest
    with failing("read"):
        profile.keep(take(game, [1]))
        assert len(told(profile)) == 1
    assert contents(tmp_path) == before
    profile.settings.change(muted=True)
    assert told(profile) == [] and launch().saves.latest.pairs_removed == 2


def test_a_data_folder_that_is_a_file_stops_nothing(tmp_path, monkeypatch):
    put(tmp_path, "home", b"mine")
    monkeypatch.setenv("LIANLIANKAN_HOME", str(tmp_path / "home"))
    profile = Profile(tmp_path / "home")
    assert ["Cannot save" in notice for notice in use(profile)] == [True]
    profile.close()
    assert log_crash(ValueError()) is None
    assert contents(tmp_path) == {"home": b"mine"}


@FILES
@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_set_aside(launch, tmp_path, name, running, damage):
    if running:
        use(profile := launch())
    put(tmp_path, name, DAMAGED[damage])
    notices = use(profile if running else launch())
    [aside] = tmp_path.glob(f"{name}.damaged-*")
    assert aside.read_bytes() == DAMAGED[damage]
    assert name in notices[0] and aside.name in notices[0]
    later = launch()
    assert (later.saves.latest.pairs_left, later.settings.current.music_volume) == (4, 7)
    assert told(later) == []


@FILES
@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize(
    "data", [NEWER, NEWER + b" " * 5_000_000, b'{"a":1,"version":7}'], ids=["plain", "huge", "last"]
)
def test_a_newer_file_is_left_untouched(launch, tmp_path, name, running, data):
    if running:
        use(profile := launch())
    put(tmp_path, name, data)
    profile = profile if running else launch()
    [notice] = use(profile) + use(profile)
    profile.close()
    assert "newer release" in notice and contents(tmp_path)[name] == data


@FILES
@pytest.mark.parametrize("operation", ["read", "rename"])
def test_a_file_that_cannot_be_read_or_set_aside_is_left_alone(launch, tmp_path, name, operation):
    put(tmp_path, name, b"precious")
    with failing(operation):
        profile = launch()
        assert any(f"{name} cannot be used" in notice for notice in use(profile))
    assert contents(tmp_path)[name] == b"precious"


def test_a_save_that_the_window_could_not_show_is_set_aside(launch, tmp_path):
    put(tmp_path, CURRENT, game_to_bytes(game_on(Board([[kind] * 2 for kind in range(1, 41)]))))
    assert launch().saves.latest
    put(tmp_path, CURRENT, game_to_bytes(game_on(row_of_pairs(43, kinds=43))))
    profile = launch()
    assert profile.saves.latest is None and "42 faces" in told(profile)[0]


def test_bad_records_cost_only_themselves_and_bring_few_messages(launch, tmp_path):
    first = launch()
    record = first.keep(won())
    first.data.close()
    for number in range(20):
        put(tmp_path, f"records/{number}.json", NEWER if number % 2 else b"{")
    (tmp_path / "records" / "folder.json").mkdir()
    profile = launch()
    assert profile.records.standings().games == [record]
    assert len(told(profile)) == 3 and len(contents(tmp_path / "records")) == 21


def test_a_records_folder_that_cannot_be_listed_is_told_of(launch):
    profile = launch()
    with failing("listdir"):
        assert profile.records.standings().games == profile.records.standings().games == []
    assert ["records cannot be used" in notice for notice in told(profile)] == [True]


def test_a_lost_replay_leaves_its_record(launch, tmp_path):
    profile = launch()
    record = profile.keep(won())
    profile.data.flush()
    next(tmp_path.glob("replays/*")).unlink()
    assert profile.records.replay(record) is None
    assert launch().records.standings().wins == [record]


def test_old_drafts_are_swept_but_not_one_that_another_copy_is_writing(launch, tmp_path):
    for name in (".old.tmp", ".new.tmp"):
        put(tmp_path, f"saves/{name}", b"{")
    os.utime(tmp_path / "saves/.old.tmp", (0, 0))
    with failing("unlink"):
        launch().data.close()
    launch().data.close()
    assert [*contents(tmp_path)] == ["saves/.new.tmp"]


def test_files_that_were_locked_at_the_start_are_taken_up_once_they_are_free(launch, tmp_path):
    first = launch()
    first.settings.change(language="zh")
    record = first.keep(won())
    first.close()
    put(tmp_path, CURRENT, SAVE)
    with failing("read"):
        profile = launch()
        profile.settings.change(muted=True)
        assert profile.records.standings().games == [] and not profile.settings.retry()
        profile.keep(game := game_on(row_of_pairs(5)))
        profile.data.flush()
    assert profile.settings.retry() and profile.records.standings().games == [record]
    profile.keep(take(game, [0]))
    profile.close()
    later = launch()
    assert later.settings.current == profile.settings.current == Settings(language="zh", muted=True)
    assert [game.pairs_left for game in later.saves.games()] == [4, 2]


def test_a_file_that_is_locked_for_an_instant_is_waited_for(launch, tmp_path, monkeypatch):
    put(tmp_path, "settings.json", b'{"language": "zh"}')
    real, refusals = Path.open, [PermissionError()] * 2

    def opening(path, *args):
        if path.name == "settings.json" and refusals:
            raise refusals.pop()
        return real(path, *args)

    monkeypatch.setattr(Path, "open", opening)
    profile = launch()
    assert (profile.settings.current.language, told(profile)) == ("zh", [])
