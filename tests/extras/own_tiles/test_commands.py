import pytest
from PIL import Image

from game.engine.work import finish
from game.modes.demo import DemoPlan
from game.modes.demo.rounds import preparing_round
from game.storage.tile_sets import file_of_tile_set, read_tile_set
from game.ui import launch


@pytest.fixture
def requests(monkeypatch, folder):
    (folder / "list.txt").write_text("apple 苹果\ncat 猫\nlone\n", encoding="gbk")
    (folder / "photos").mkdir()
    (folder / "photos" / "x.jpg").write_bytes(b"\0\0\0\x18ftypheic")
    asked = []
    for name in "play", "demo":
        monkeypatch.setattr(launch, name, lambda request, **_: asked.append(request))
    return asked


@pytest.mark.parametrize("command", ["play", "demo"])
def test_faces_takes_a_list_or_photos(run, requests, folder, command):
    result = run(f"{command} --faces list.txt --size 4x4")
    assert result.status == 0 and "Row 3 is left out" in result.err
    assert requests[0].source.key.pairs[1] == ("cat", "猫") and requests[0].recipe.rows == 4
    assert finish(preparing_round(DemoPlan(requests[0]), 1, 1)).setup.board.sides
    Image.new("RGB", (9, 9)).save(folder / "photos" / "a.png")
    assert "Export it as JPEG" in run(f"{command} --faces photos").err
    assert len(read_tile_set(file_of_tile_set(folder / "home", requests[1].faces))) == 1


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play --faces nowhere", "no such file"),
        ("serve --faces photos", "no picture here"),
        ("play --faces list.txt --mode daily", "words mode"),
        ("play --faces list.txt --board around.txt", "sides"),
        ("serve --faces list.txt --specials ice", "without special tiles"),
    ],
)
def test_refusals(run, requests, command, cause):
    result = run(command)
    assert result.status == 2 and cause in result.err and not requests
