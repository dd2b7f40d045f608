from pathlib import Path

import pytest
from arcade import key

from game.ui.desktop import places
from game.ui.screen import Page


@pytest.fixture
def picker(driver, tmp_path, monkeypatch):
    for name in "Desktop", "Downloads":
        (tmp_path / name).mkdir()
        (tmp_path / name / f"in {name}.txt").write_text("1 1")
        asked = f"user_{name.lower()}_path"
        monkeypatch.setattr(places.platformdirs, asked, lambda name=name: tmp_path / name)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    driver.app.open(Page.FILES)
    return driver


def test_the_usual_folders_and_the_drives_are_one_click_away(picker):
    picker.choose("Downloads")
    assert "in Downloads.txt" in picker.texts()
    picker.choose("Drives")
    assert Path.cwd().anchor in picker.texts()
    picker.choose("Desktop", "in Desktop.txt")
    assert picker.play.game.board.grid == ((1, 1),)


def test_a_typed_path_may_start_at_home(picker):
    picker.choose("Drives")
    [field] = [one for one in picker.window.ui.controls if one.field]
    rect = picker.window.ui.to_pixels(field.box)
    picker.click_at(rect.x, rect.y)
    picker.type("~/Desktop")
    picker.keys(key.ENTER)
    assert "in Desktop.txt" in picker.texts()
