"""Record what the game really sends to the speakers: `python -m tools.window.listen`.

Needs OpenAL Soft (Debian's libopenal1), whose wave driver writes its mix to a file.
"""

import os
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pyglet
from arcade import key

from game.engine import parse_board
from game.modes.starting import Request
from game.play.mode_rules import ModeRules
from tools.window.driver import FRAME, Driver, fresh_driver

_AUDIBLE = 0.01
_BOARD = "1 1 2 2 3 3 9 9\n4 5 6 6 7 7 8 8\n5 4 1 1 2 2 3 3\n9 9 6 6 7 7 8 8"


class Ear:
    def __init__(self, driver: Driver, recording: Path) -> None:
        self._driver, self._recording = driver, recording
        self.faults = 0

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self._driver.frame(draw=False)
            pyglet.app.platform_event_loop.dispatch_posted_events()
            time.sleep(FRAME)

    def hear(
        self, name: str, act: Callable[[], object], silent: bool = False, seconds: float = 1
    ) -> None:
        self.wait(2)
        start = self._recording.stat().st_size // 4 * 4
        act()
        self.wait(seconds)
        data = self._recording.read_bytes()[start:]
        peak = max(map(abs, array("h", data[: len(data) // 2 * 2]))) / 32_768
        good = peak == 0 if silent else _AUDIBLE < peak < 0.99
        self.faults += not good
        print(f"{name:28} peak {peak:.3f}  {'ok' if good else 'WRONG'}")


def _listen(driver: Driver, ear: Ear) -> None:
    change = driver.window.change_settings

    def start(limit_ms: int | None = None) -> None:
        driver.start(
            Request(board=parse_board(_BOARD), terms=ModeRules(limit_ms=limit_ms, wands=1))
        )

    def flurry() -> None:
        while not driver.play.game.is_over:
            driver.keys(key.H)
            for move in driver.play.game.board.moves()[:1]:
                driver.match(move)
            ear.wait(0.05)

    change(music_volume=0, effects_volume=100, auto_hint_seconds=0)
    ear.hear("nothing", lambda: None, silent=True)
    ear.hear("deal", start)
    ear.hear("select", lambda: driver.click((1, 1)))
    ear.hear("deselect", lambda: driver.click((1, 1)))
    for name, first, second, keys in (
        ("match", (1, 1), (1, 2), ()),
        ("refuse", (2, 1), (3, 2), ()),
        ("wand", (2, 1), (3, 2), (key.W,)),
    ):
        driver.keys(*keys)
        driver.click(first)
        ear.hear(name, partial(driver.click, second))
    for name, symbol in (("hint", key.H), ("undo", key.Z), ("shuffle", key.S)):
        ear.hear(name, partial(driver.keys, symbol))
    ear.hear("button", lambda: driver.press("Outlook"))
    flurry()
    ear.hear("win, stars and fireworks", lambda: None, seconds=2)
    start(limit_ms=6_500)
    ear.hear("last seconds", lambda: None)
    ear.hear("lose", lambda: None, seconds=2)
    ear.hear("music", lambda: change(music_volume=100), seconds=3)
    start()
    ear.hear("all at once, at full volume", flurry, seconds=4)
    start()
    change(muted=True)
    ear.hear("all at once, muted", flurry, silent=True, seconds=2)


def main() -> None:
    if len(sys.argv) > 1:
        with fresh_driver() as driver:
            driver.frame()
            ear = Ear(driver, Path(sys.argv[1]))
            _listen(driver, ear)
        sys.exit(ear.faults)
    # The device opens as Arcade is imported, so the listening needs a process of its own.
    with tempfile.TemporaryDirectory() as folder:
        recording, settings = Path(folder, "output.wav"), Path(folder, "alsoft.conf")
        # Without the limiter and the dither, clipping and silence both show as they are.
        general = "drivers=wave\nsample-type=int16\noutput-limiter=false\ndither=false"
        settings.write_text(f"[general]\n{general}\n[wave]\nfile={recording}\n")
        os.environ |= {"ALSOFT_CONF": str(settings), "PYGLET_AUDIO": "openal"}
        sys.exit(subprocess.call([sys.executable, "-m", "tools.window.listen", recording]))


if __name__ == "__main__":
    main()
