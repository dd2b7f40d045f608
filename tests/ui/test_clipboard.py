"""The real X11 clipboard, with xclip as the other program."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from arcade import key

from game.engine import Board

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("xclip") or os.environ.get("CI")),
    reason="needs X11 and xclip",
)
XCLIP = ["xclip", "-selection", "clipboard"]


def serve_until(window, is_done):
    """The clipboard's requests come through the display, and not as a window's events."""
    for _ in range(2_000):
        window.get_location()
        window.display.select()
        if is_done():
            return
        time.sleep(0.005)
    pytest.fail("the other program never answered")


def pasted_elsewhere(window):
    with subprocess.Popen([*XCLIP, "-o"], stdout=subprocess.PIPE) as other:
        serve_until(window, lambda: other.poll() is not None)
        return other.stdout.read().decode(errors="replace")


@contextmanager
def copied_elsewhere(text, kind="UTF8_STRING"):
    with subprocess.Popen([*XCLIP, "-quiet", "-t", kind], stdin=subprocess.PIPE) as other:
        try:
            other.stdin.write(text.encode())
            other.stdin.close()
            yield
        finally:
            other.terminate()


def test_chinese_is_copied_whole(driver):
    driver.window.copy("欢乐连连看 ★★★")
    assert pasted_elsewhere(driver.window) == driver.window.pasted() == "欢乐连连看 ★★★"


def test_the_clipboard_outlives_full_screen(driver):
    window = driver.window
    window.copy("ours")
    window.fill_screen(True)
    window.fill_screen(False)
    assert pasted_elsewhere(window) == "ours"
    with copied_elsewhere("theirs"):
        serve_until(window, lambda: window.pasted() != "ours")
        assert (window.pasted(), window.copied_files()) == ("theirs", [])


def test_a_copied_file_is_opened_by_pasting(driver, tmp_path):
    (file := tmp_path / "我的 棋盘.txt").write_text("1 2 2 1")
    with copied_elsewhere(f"{file.as_uri()}\r\n", "text/uri-list"):
        serve_until(driver.window, driver.window.copied_files)
        driver.keys(key.V, modifiers=key.MOD_CTRL)
    driver.think()
    assert driver.play.game.board == Board([[1, 2, 2, 1]])
