"""The workarounds for pyglet. Windows and macOS are only emulated."""

import ast
import ctypes
import sys
import types
from pathlib import Path
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.media import devices, drivers
from pyglet.media.devices.base import DeviceFlow

from game.cli.stray_errors import stray_errors_caught
from game.resources import ASSETS
from game.storage.settings import Settings
from game.ui import frame_timer
from game.ui.desktop import event_loop, placement, windows_input
from game.ui.desktop import window as desktop_window
from game.ui.desktop.fonts import open_font
from game.ui.sound import Sound
from tools.window.driver import Driver

RELIED_ON = {
    "__init__.py": "dpi_scaling debug_gl win32_disable_xinput",
    "app/cocoa.py": "CocoaAlternateEventLoop applicationWillTerminate_ has_exit nsapp_start",
    "display/xlib.py": "_x_im _display",
    "image/codecs/__init__.py": "gdkpixbuf2",
    "media/codecs/__init__.py": "ffmpeg_lib gstreamer",
    "media/drivers/xaudio2/adaptation.py": "_xa2_driver",
    "media/drivers/xaudio2/interface.py": "_check_state _calculate_3d_sources allow_3d _x3d_handle "
    "_xaudio2 _dead _create_xa2 _delete_driver _emitting_voices",
    "window/__init__.py": "_create _file_drops _fullscreen _width _height _requested_width "
    "_requested_height",
    "window/cocoa/__init__.py": "get_requested_size",
    "window/key.py": "_key_names",
    "window/win32/__init__.py": "_hwnd _view_hwnd",
    "window/xlib/__init__.py": "_event_text_symbol _x_ic _window _x_display _clipboard_str "
    "_utf8_atom",
}


def names_in(path):
    nodes = ast.walk(ast.parse(path.read_bytes()))
    return {getattr(node, part, None) for node in nodes for part in ("id", "attr", "name")}


@pytest.mark.parametrize("file", RELIED_ON)
def test_pyglet_still_has_the_names_that_the_workarounds_rely_on(file):
    assert set(RELIED_ON[file].split()) - names_in(Path(pyglet.__file__).parent / file) == set()


def test_every_private_name_of_another_s_that_the_window_uses_is_listed():
    listed = set(" ".join(RELIED_ON.values()).split())
    package = ASSETS.parent / "game"
    for path in (*package.glob("ui/**/*.py"), *package.glob("extras/*/screens/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Attribute) and node.attr[0] == "_" and node.attr[-1] != "_":
                is_own = getattr(node.value, "id", "") == "self" or node.attr == "_replace"
                assert is_own or (path.parent.name == "desktop" and node.attr in listed), path


@pytest.fixture
def xaudio2(monkeypatch):
    """pyglet's real driver for Windows, over a DLL that only takes notes."""
    dll = MagicMock(FLT_MAX=1e30)
    dll.IXAudio2SourceVoice = dll.X3DAUDIO_EMITTER = dll.IXAudio2 = lambda: MagicMock()
    dll.XAUDIO2_VOICE_STATE = lambda: types.SimpleNamespace(BuffersQueued=0, SamplesPlayed=0)
    dll.XAUDIO2_VOICE_DETAILS = lambda: types.SimpleNamespace(InputChannels=2)
    name = "pyglet.media.drivers.xaudio2"
    package, libraries = types.ModuleType(name), types.ModuleType("pyglet.libs.win32")
    package.__path__, package.lib_xaudio2 = [str(Path(drivers.__file__).parent / "xaudio2")], dll
    libraries.com = types.SimpleNamespace(COMObject=object)
    for part in ("adaptation", "interface"):
        monkeypatch.setitem(sys.modules, f"{name}.{part}", None)
        del sys.modules[f"{name}.{part}"]
    monkeypatch.setitem(sys.modules, name, package)
    monkeypatch.setitem(sys.modules, libraries.__name__, libraries)
    listeners = []
    manager = MagicMock(push_handlers=lambda *whole, **one: listeners.append(one or whole[0]))
    monkeypatch.setattr(devices, "get_audio_device_manager", lambda: manager)
    from pyglet.media.drivers.xaudio2 import adaptation, interface

    interface.byref, interface.pointer = lambda value: value, lambda _: MagicMock()
    driver = adaptation.XAudio2Driver()
    monkeypatch.setattr(drivers, "_audio_driver", driver)

    def plug(device):
        for one in listeners:
            tell = one["on_default_changed"] if isinstance(one, dict) else one.on_default_changed
            tell(device, DeviceFlow.OUTPUT)

    sound = Sound(Settings())
    yield types.SimpleNamespace(engine=driver._xa2_driver, dll=dll, plug=plug, sound=sound)
    sound.close()
    driver.delete()


@pytest.mark.parametrize("frames_unplugged", [0, 3])
def test_sound_comes_back_after_the_speakers_are_replugged(xaudio2, frames_unplugged):
    sound, engine = xaudio2.sound, xaudio2.engine
    sound.update(0.1, "garden")
    sound.play("match")
    old = set(engine.active_voices)
    xaudio2.plug(None)
    for _ in range(frames_unplugged):
        sound.update(1, "garden")
        sound.play("select")
        assert not engine.active_voices
    xaudio2.plug(object())
    xaudio2.dll.XAudio2Create.side_effect = [OSError("not yet"), None]
    for _ in range(2):
        sound.update(1, "garden")
    sound.play("hint")
    assert len(old) == len(engine.active_voices) == 2 and old.isdisjoint(engine.active_voices)
    assert set(engine._emitting_voices) == set(engine.active_voices)


def test_a_combo_s_note_keeps_its_pitch(xaudio2):
    xaudio2.sound.play("match", pitch=1.5)
    [voice] = xaudio2.engine.active_voices
    xaudio2.engine.apply3d(voice)
    clock = pyglet.clock.get_default()
    assert xaudio2.engine not in [
        getattr(item.func, "__self__", None) for item in clock._schedule_interval_items
    ]
    assert voice._voice.SetFrequencyRatio.call_args.args == (1.5, 0)


def test_an_error_that_pyglet_s_audio_raises_on_purpose_is_only_logged(xaudio2, monkeypatch, home):
    monkeypatch.setenv("LIANLIANKAN_HOME", str(home))
    monkeypatch.setattr(sys, "unraisablehook", lambda _: None)
    with stray_errors_caught():
        ctypes.CFUNCTYPE(None, ctypes.c_int)(xaudio2.engine._engine_callback.OnCriticalError)(7)
    assert "Critical Error" in (home / "errors.log").read_text("utf-8")


def test_windows_input_method_is_on_only_for_a_text_field_and_shows_beside_it(monkeypatch):
    imm = MagicMock()
    imm.ImmGetContext.return_value = 9
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: imm, raising=False)
    window = types.SimpleNamespace(_hwnd=1, _view_hwnd=2)
    windows_input.set_input_method(window, None)
    windows_input.set_input_method(window, (10, 20, 110, 60))
    switched = [(c.args[0].value, c.args[2]) for c in imm.ImmAssociateContextEx.call_args_list]
    assert switched == [(1, 0), (2, 0), (1, 0x10), (2, 0x10)]
    area = imm.ImmSetCandidateWindow.call_args.args[1]._obj.area
    assert (area.left, area.top, area.right, area.bottom) == (10, 20, 110, 60)


def test_the_input_method_follows_the_focus(driver):
    assert driver.window._text_field is None
    driver.choose("Player 1")
    assert driver.window._text_field
    driver.choose("back")
    assert driver.window._text_field is None


def test_on_a_retina_screen_windows_are_asked_for_in_pixels(monkeypatch):
    screen = types.SimpleNamespace(width=1440, height=900, get_scale=lambda: 2.0)
    display = types.SimpleNamespace(get_default_screen=lambda: screen)
    ask = desktop_window.DesktopWindow.get_requested_size
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(pyglet.display, "get_display", lambda: display)
        assert desktop_window.screen_pixels() == (2880, 1800)
        full = types.SimpleNamespace(screen=screen, _fullscreen=True, _width=1440, _height=900)
        back = types.SimpleNamespace(screen=screen, _fullscreen=False, _width=2000, _height=1200)
        assert (ask(full), ask(back)) == ((2880, 1800), (2000, 1200))


def test_on_a_mac_the_loop_idles_and_cmd_q_saves_first(monkeypatch):
    calls, platform = [], type("CocoaPlatformEventLoop", (), {})()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(pyglet.app, "platform_event_loop", platform)
        patch.setattr(pyglet.app, "event_loop", type("CocoaAlternateEventLoop", (), {})())
        patch.setattr(pyglet.app, "run", calls.append)
        event_loop.run(lambda: calls.append("saved"))
    platform.has_exit = True
    assert calls == [1 / 120, "saved"]


def test_the_window_is_placed_on_its_own_monitor():
    left = types.SimpleNamespace(x=-1366, y=300, width=1366, height=768)
    main = types.SimpleNamespace(x=0, y=0, width=3840, height=2160)
    assert placement.centred((1000, 600), left) == (-1183, 384)
    assert placement.monitor_under((-900, 400), (1000, 600), [main, left]) is left
    assert placement.monitor_under((-100, 400), (1000, 600), [main, left]) is main


def test_the_window_s_size_is_remembered_as_far_as_the_screen_allows(driver, home):
    driver.resize(900, 580)
    driver.app.save_all()
    kept = Driver(driver.window, home).window.settings
    assert placement.first_size((1920, 1080), (kept.window_width, kept.window_height)) == (900, 580)
    assert placement.first_size((1366, 768), (3000, 2000)) == (1366, 691)


def test_a_resize_is_laid_out_once_it_has_come_to_rest(driver):
    window, scale = driver.window, driver.window.ui.scale
    for width in range(900, 800, -20):
        window.set_size(width, 560)
        driver.send("on_resize", width, 560)
        driver.frame()
        assert window.ui.scale == scale
    driver.wait(0.2)
    assert window.ui.pixels == window.size


def test_a_font_under_a_chinese_path_is_not_copied_into_memory(tmp_path, monkeypatch):
    (folder := tmp_path / "小明").mkdir()
    (folder / "a.otf").write_bytes((ASSETS / "fonts" / "LianliankanSans.otf").read_bytes())
    here = Path.cwd()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        font = open_font(folder / "a.otf", 20)
    assert not hasattr(font, "font_bytes") and font.getlength("连连看") == 60 and Path.cwd() == here


def test_frames_go_on_after_one_that_failed(monkeypatch):
    beats = []
    monkeypatch.setattr(pyglet.clock, "schedule_once", lambda beat, _: beats.append(beat))
    frame_timer.FrameTimer(lambda _: 1 / 0, lambda: None, lambda: 1)
    with pytest.raises(ZeroDivisionError):
        beats[0](0)
    assert len(beats) == 2
