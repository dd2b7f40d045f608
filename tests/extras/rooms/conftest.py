import pytest


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LIANLIANKAN_HOME", str(tmp_path / "home"))
