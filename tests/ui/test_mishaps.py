"""What the computer may do to a game."""

import json
import os
import subprocess
import sys

import pytest
from arcade import key

from game.modes import Basic, Relaxed
from game.modes.starting import Request
from game.play.game import Status
from game.resources import ASSETS
from game.ui import sound
from game.ui.kit import pictures
from tools.window.driver import Driver


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.keys(key.P),
        lambda driver: driver.send("on_hide"),
        lambda driver: (driver.send("on_deactivate"), driver.frame(0.2)),
        lambda driver: driver.frame(8 * 3_600),
    ],
    ids=["pause key", "minimised", "focus lost", "computer slept"],
)
def test_a_pause_hides_the_board_and_stops_the_clock(driver, interrupt):
    play = driver.start(Request(Basic()))
    clock, (x, y) = play.game.clock_ms, play.scene.layout.centre((5, 1))
    spot = int(x), int(driver.window.height - y)
    interrupt(driver)
    driver.wait(20, step=1)
    driver.click((5, 1))
    assert (play.game.clock_ms, play.session.selected) == (clock, None)
    with_tiles = driver.window.picture().getpixel(spot)
    play.scene.sprites.visible = False
    assert driver.window.picture().getpixel(spot) == with_tiles
    driver.press("Resume")
    driver.frame(1)
    assert play.game.clock_ms == clock + 1_000


def test_an_instant_without_the_focus_is_no_pause(driver):
    play = driver.start(Request(Basic()))
    driver.send("on_deactivate")
    driver.send("on_activate")
    driver.wait(1)
    assert not play.paused


def test_an_untouched_board_is_not_drawn_again(driver):
    driver.start(Request(Relaxed()))
    driver.think()
    driver.wait(20)
    frames = driver.window.frames_drawn
    for _ in range(100):
        driver.frame()
    assert driver.window.frames_drawn == frames


def test_voices_are_capped_and_mute_starts_none(driver, monkeypatch):
    playing = set()

    class Voice:
        def __init__(self, source, volume, pitch):
            self.volume = volume
            playing.add(self)

        def delete(self):
            playing.remove(self)

    monkeypatch.setattr(sound, "_start", Voice)
    mixer = sound.Sound(driver.window.settings)
    for path in (ASSETS / "sounds").glob("[!m]*.wav"):
        mixer.play(path.stem)
    assert len(playing) == sound.MOST_VOICES
    driver.window.toggle_mute()
    mixer.settings = driver.window.settings
    mixer.update(0, "garden")
    mixer.play("match")
    assert not playing


def test_play_goes_on_when_the_audio_device_fails(driver, deal_file, monkeypatch):
    attempts = []

    def unplugged(*_):
        attempts.append(1)
        raise RuntimeError("device lost")

    play = deal_file("1 1 2 2")
    monkeypatch.setattr(driver.window, "sound", sound.Sound(driver.window.settings))
    monkeypatch.setattr(sound, "_start", unplugged)
    driver.clear_board()
    assert (play.game.status, len(attempts)) == (Status.WON, 1)


def test_missing_pictures_are_reported_and_the_tiles_stay_distinct(
    driver, deal_file, monkeypatch, tmp_path
):
    monkeypatch.setattr(pictures, "missing", set())
    monkeypatch.setattr(pictures, "ASSETS", tmp_path)
    pictures.forget_sizes()
    try:
        play = deal_file("1 1 2 2")
        assert any("is missing or damaged" in text for text in driver.texts())
        assert len({tile.texture.image.tobytes() for tile in play.scene.tiles.values()}) == 2
        driver.clear_board()
        assert play.game.status is Status.WON
    finally:
        pictures.forget_sizes()
        pictures.faces.cache_clear()


def test_a_damaged_save_is_told_of_and_kept(driver, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "current.json").write_text('{"version": 1, "mo')
    driver = Driver(driver.window, home)
    driver.frame()
    assert "saves/current.json is damaged" in " ".join(driver.texts())
    assert [path.read_text() for path in (home / "saves").iterdir()] == ['{"version": 1, "mo']


def run_game(home, *arguments, **environment):
    environment = os.environ | {"LIANLIANKAN_HOME": str(home), **environment}
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(
        command, cwd=ASSETS.parent, env=environment, capture_output=True, text=True, timeout=120
    )


def test_the_program_itself_plays_a_demo_and_exits(window, home):
    done = run_game(home, "demo", "--size", "4x4", "--speed", "max", "--games", "2", "--json")
    assert (done.returncode, [json.loads(line)["won"] for line in done.stdout.splitlines()]) == (
        0,
        [True, True],
    )


@pytest.mark.skipif(sys.platform != "linux", reason="these are ways to disable X11 and Mesa")
@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"DISPLAY": ""}, "no display"),
        ({"MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"}, "OpenGL 3.3"),
    ],
)
def test_a_window_that_cannot_open_gets_a_plain_message(window, home, environment, advice):
    done = run_game(home, "demo", "--games", "1", "--speed", "max", **environment)
    assert done.returncode == 1
    assert advice in done.stderr and "Traceback" not in done.stderr
