from contextlib import contextmanager

import pytest


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LIANLIANKAN_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def screen_saver(monkeypatch):
    """What the room has asked of the system, which no test may really ask."""
    calls = []

    @contextmanager
    def presenting(on_fail):
        calls.append("stay awake")
        yield
        calls.append("release")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    return calls
