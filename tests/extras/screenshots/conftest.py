from hashlib import sha256

import pytest

from game.extras.screenshots import reader


@pytest.fixture(scope="session")
def readings():
    return {}


@pytest.fixture
def shared_readings(readings, monkeypatch):
    """The same pixels are searched for a board only once."""
    search = reader._search

    def search_once(picture, box, size):
        key = picture.mode, picture.size, sha256(picture.tobytes()).digest(), repr((box, size))
        if key not in readings:
            readings[key] = search(picture, box, size)
        return readings[key]

    monkeypatch.setattr(reader, "_search", search_once)
