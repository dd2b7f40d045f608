"""What holds on every screen."""

import pkgutil
from importlib import import_module

import pytest
from arcade import key

import game.extras
import game.ui.screens
from game.ui.desktop.placement import first_size
from game.ui.kit import lettering
from game.ui.screen import Screen
from tools.window.driver import Driver
from tools.window.legibility import faults
from tools.window.monkey import Monkey
from tools.window.tour import tour


def screen_classes():
    """Every screen that can be shown: those with no subclass, in the core and in the extras."""
    for package in game.ui.screens, game.extras:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if ".screens." in module.name:
                import_module(module.name)
    found, todo = set(), [Screen]
    while todo:
        subclasses = (screen := todo.pop()).__subclasses__()
        todo += subclasses
        if not subclasses and screen.__module__.startswith("game."):
            found.add(screen)
    return found


@pytest.mark.parametrize(("language", "size"), [("en", (800, 600)), ("zh", (1187, 668))])
def test_every_screen_can_be_read_at_any_text_size_and_worked_by_keys(driver, language, size):
    driver.resize(*size)
    driver.window.change_settings(language=language)
    driver.draws = False  # Each stop is drawn when it is checked.
    found, toured = [], set()
    for stop in tour(driver):
        toured.add(type(driver.app.screen))
        found += [f"{stop}: {fault}" for fault in faults(driver.window)]
    assert not found, "\n".join(found)
    assert screen_classes() - toured == set()


def test_the_monkey_finds_no_fault(driver, tmp_path):
    monkey = Monkey(driver, 1, tmp_path)
    monkey.run(2_000)
    assert len(monkey.screens) >= 8 and monkey.saves_checked > 10


def test_settings_change_by_keyboard_at_once_and_are_kept(driver, home):
    driver.keys(key.DOWN, key.DOWN, key.DOWN, key.DOWN, key.DOWN)
    while driver.window.input.focused.name != "Settings":
        driver.keys(key.TAB)
    driver.keys(key.ENTER, key.DOWN, key.RIGHT)
    assert "设置" in driver.texts()
    before = driver.window.picture().getpixel((3, 300))
    driver.keys(*[key.TAB] * 4, key.LEFT, key.DOWN, key.DOWN, key.RIGHT, key.M)
    assert driver.window.picture().getpixel((3, 300)) != before
    kept = Driver(driver.window, home).window.settings
    assert (kept.language, kept.tile_set, kept.background, kept.muted) == (
        "zh",
        "contrast",
        "bamboo",
        True,
    )


@pytest.mark.parametrize("screen", [(1366, 768), (1920, 1080), (3840, 2160), (1024, 768)])
def test_the_first_window_leaves_room_for_title_bar_and_task_bar(screen):
    width, height = first_size(screen)
    assert 800 <= width < screen[0] and 600 <= height <= screen[1] - 100


def test_a_paragraph_does_not_end_on_one_character():
    sentence = "消掉冰块旁边的牌，冰就会融化。"
    lines = lettering.wrapped(sentence, 20, lettering.width_of(sentence[:-2], 20))
    assert lines == ("消掉冰块旁边的牌，冰", "就会融化。")
