"""How light the window is: `python -m tools.window.benchmark [frames|idle|start|age|memory]`.

Linux only.
"""

import argparse
import itertools
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles

import arcade
import pyglet

from game import i18n
from game.engine import Cell, Recipe, Rules, deal
from game.modes import Basic, Campaign, Custom, Mode, Puzzle, Relaxed
from game.modes.demo import DemoPlan
from game.modes.starting import Request
from game.storage.settings import BACKGROUNDS, TILE_SETS
from game.ui.screen import Page
from game.ui.screens.watching.demo import Demo
from tools.storage_costs import write_records
from tools.window.display import private_display
from tools.window.driver import FRAME, Driver, fresh_driver

_SCREEN = "1536x953"  # On which the first window is 1280x800.
_FRAMES = 1_800
_FIRST_FRAME = """
import os, pyglet
def stop(_):
    from pyglet.gl import glFinish
    glFinish()
    os._exit(0)
def run(interval):
    import arcade
    flip = arcade.Window.flip
    arcade.Window.flip = lambda window: stop(flip(window))
    pyglet.app.event_loop.run(interval)
pyglet.app.run = run
"""
_STARTS = {
    "empty Arcade window": "import arcade; arcade.Window(1280, 800, antialiasing=False).run()",
    "menu": "from game.cli import main; main([])",
    "straight into a game": "from game.cli import main; main(['play'])",
}


def frames() -> None:
    """The main thread's processor time for a frame's input, update and drawing, up to the flip."""
    with fresh_driver(size=_SCREEN) as driver:
        driver.frame()
        for shift in ("none", "down"):
            recipe = Recipe(rows=16, columns=30, kinds=42, rules=Rules(shift=shift))
            driver.app.demo(DemoPlan(Request(recipe=recipe), speed=4))
            driver.think()
            _report_frames(driver, f"16x30, demo at 4x, shift {shift}", lambda _: None)
            driver.start(Request(Basic(), recipe))
            clicks = (cell for move in deal(recipe).line for cell in move)
            title = f"16x30, 10 clicks a second, shift {shift}"
            _report_frames(driver, title, _clicker(driver, clicks))
        for title, picks_from in (
            ("the demo as it starts", None),
            ("8x14, demo with traps", Recipe(rows=8, columns=14, kinds=28)),
        ):
            driver.app.demo(DemoPlan(picks_from=picks_from))
            driver.think()
            _report_frames(driver, title, lambda _: None)


def _clicker(driver: Driver, clicks: Iterator[Cell]) -> Callable[[int], None]:
    return lambda frame: None if frame % 6 else driver.click(next(clicks))


def _report_frames(driver: Driver, title: str, act: Callable[[int], None]) -> None:
    window, times = driver.window, []
    driver.frame()
    for frame in range(_FRAMES):
        started = time.thread_time()
        act(frame)
        driver.frame(FRAME, draw=False)
        window.on_draw()
        times.append((time.thread_time() - started) * 1000)
        window.flip()
    print(
        f"{title}: median {median(times):.1f} ms, "
        f"99th percentile {quantiles(times, n=100)[98]:.1f} ms, worst {max(times):.1f} ms"
    )


def idle() -> None:
    """The whole process, renderer included, in the real event loop."""
    with fresh_driver(size=_SCREEN) as driver:
        for title, mode in (("Basic", Basic()), ("Relaxed", Relaxed()), ("minimised", Basic())):
            driver.start(Request(mode))
            driver.send("on_hide" if title == "minimised" else "on_show")
            _report_idle(driver, title)
        driver.send("on_show")
        driver.app.demo()
        driver.until(lambda: (shown := driver.on(Demo).shown) and shown.is_asking)
        driver.on(Demo).pace.paused = True
        _report_idle(driver, "demo paused at its question")


def _report_idle(driver: Driver, title: str) -> None:
    _run_loop(2)
    before = time.process_time(), driver.window.frames_drawn
    _run_loop(30)
    share = (time.process_time() - before[0]) / 30
    drawn = driver.window.frames_drawn - before[1]
    print(f"untouched for 30 s, {title}: {share:.1%} of a core, {drawn} frames")


def _run_loop(seconds: float) -> None:
    pyglet.clock.schedule_once(lambda _: arcade.exit(), seconds)
    arcade.run()


def start() -> None:
    """From starting Python to the first frame: the median of nine, taken in turns."""
    times: dict[str, list[float]] = {title: [] for title in _STARTS}
    with private_display(_SCREEN), tempfile.TemporaryDirectory() as bytecode:
        for _, (title, code) in itertools.product(range(9), _STARTS.items()):
            with tempfile.TemporaryDirectory() as home:
                times[title].append(_seconds_to_first_frame(code, home, bytecode))
    empty = median(next(iter(times.values())))
    for title, taken in times.items():
        print(f"first frame, {title}: {median(taken):.2f} s, {median(taken) / empty:.2f} times")


def age() -> None:
    """The first frame with 18,000 records against 11: the median of seven, taken in turns."""
    with private_display(_SCREEN), tempfile.TemporaryDirectory() as folder:
        homes, bytecode = [f"{folder}/young", f"{folder}/old"], f"{folder}/bytecode"
        for home, count in zip(homes, (11, 18_000), strict=True):
            write_records(Path(home), count)
            first = _seconds_to_first_frame(_STARTS["menu"], home, bytecode)
        print(f"the start that builds the index: {first:.2f} s")
        for words in [], ["play"], ["play", "--mode", "levels"]:
            code = f"from game.cli import main; main({words})"
            turns = [[_seconds_to_first_frame(code, h, bytecode) for h in homes] for _ in range(7)]
            young, old = map(median, zip(*turns, strict=True))
            title = " ".join(words) or "menu"
            print(f"{title}: {young:.2f} s and {old:.2f} s, {old / young:.2f} times")


def _seconds_to_first_frame(code: str, home: str, bytecode: str) -> float:
    # An installed game has its bytecode ready, as Arcade has.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    environment["LIANLIANKAN_HOME"] = home
    del environment["PYGLET_DEBUG_GL"]  # The game sets that for itself.
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", _FIRST_FRAME + code], env=environment, check=True)
    return time.perf_counter() - started


def memory() -> None:
    """Four rounds, each of 50 demo games and 25 changes of screen and theme."""
    pages: Iterator[Page | type[Mode]] = itertools.cycle(
        (Campaign, Puzzle, Custom, Page.DUEL, Page.PROGRESS, Page.SETTINGS, Page.HELP)
    )
    themes = zip(*map(itertools.cycle, (TILE_SETS, BACKGROUNDS, i18n.languages())), strict=True)
    with fresh_driver(size=_SCREEN) as driver:
        for number in range(1, 5):
            for tile_set, background, language in itertools.islice(themes, 25):
                driver.window.change_settings(
                    tile_set=tile_set, background=background, language=language
                )
                driver.app.menu()
                page = next(pages)
                if isinstance(page, Page):
                    driver.app.open(page)
                else:
                    driver.app.choose(page)
                driver.think()
                driver.frame()
            driver.app.demo(DemoPlan(speed=math.inf))
            demo, frame = driver.on(Demo), itertools.count()
            while len(demo.results) < 50:
                driver.frame(FRAME, draw=next(frame) % 12 == 0)
            status = dict(
                line.split(":") for line in Path("/proc/self/status").read_text().splitlines()
            )
            now, peak = (int(status[name].split()[0]) / 1024 for name in ("VmRSS", "VmHWM"))
            print(f"{50 * number} games, {25 * number} changes: {now:.0f} MB, peak {peak:.0f} MB")


def main() -> None:
    parts = {part.__name__: part for part in (frames, idle, start, age, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    if part := parser.parse_args().part:
        parts[part]()
    else:
        # Each in a process of its own, so that none inherits another's memory or caches.
        for name in parts:
            subprocess.run([sys.executable, "-m", "tools.window.benchmark", name], check=True)


if __name__ == "__main__":
    main()
