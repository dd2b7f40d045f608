import shutil
import signal

import pytest

from game import i18n

pytest_plugins = [f"tests.fixtures.{name}" for name in ("speed", "commands", "storage", "window")]


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the games that the tests start."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Without a screen each, the windows would take the focus from one another."""
    return None if shutil.which("Xvfb") else 0


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the language of the desktop that runs the tests."""
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.choose("en")
