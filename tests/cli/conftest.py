import pytest


@pytest.fixture(autouse=True)
def in_own_folder(folder):
    return folder
