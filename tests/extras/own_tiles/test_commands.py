import json
import re

import pytest
from PIL import Image

from game.engine.work import finish
from game.extra_table import Service, is_offered
from game.modes.demo import DemoPlan
from game.modes.demo.rounds import preparing_round
from game.storage.tile_sets import file_of_tile_set, read_tile_set
from game.ui import launch

NEEDS_ROOMS = pytest.mark.skipif(not is_offered(Service.HOST_ROOM), reason="rooms are taken out")


@pytest.fixture
def requests(monkeypatch, folder):
    (folder / "list.txt").write_text("apple 苹果\ncat 猫\nlone\n", encoding="gbk")
    (folder / "photos").mkdir()
    (folder / "photos" / "x.jpg").write_bytes(b"\0\0\0\x18ftypheic")
    asked = []
    monkeypatch.setattr(launch, "play", lambda request, *_: asked.append(request))
    monkeypatch.setattr(launch, "demo", lambda plan: asked.append(plan.request))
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
        pytest.param("serve --faces photos", "no picture here", marks=NEEDS_ROOMS),
        ("play --faces list.txt --mode daily", "words mode"),
        ("play --faces list.txt --board around.txt", "sides"),
        pytest.param(
            "serve --faces list.txt --specials ice", "without special tiles", marks=NEEDS_ROOMS
        ),
        ("play --faces list.txt --specials ice", "without special tiles"),
    ],
)
def test_refusals(run, requests, command, cause):
    result = run(command)
    assert result.status == 2 and cause in result.err and not requests


def test_words_prints_the_rows_and_why_some_are_left_out(run, requests):
    assert run("words list.txt").out.splitlines()[1:] == [
        "    1  apple  苹果",
        "    2  cat    猫",
        "    3  lone     (left out: it has no partner)",
    ]
    assert json.loads(run("words list.txt --json").out) == {
        "pairs": [["apple", "苹果"], ["cat", "猫"]],
        "notes": ["Row 3 is left out: it has no partner."],
        "sure": True,
    }


@pytest.mark.parametrize(
    "text", ["猫,māo,cat\n狗,gǒu,dog", "1/2 = 0,5\n1/4 = 0,25", "Animal,Young\ncow,calf\ndog,puppy"]
)
def test_a_doubt_is_refused_with_flags_that_settle_it(run, requests, folder, text):
    (folder / "odd.txt").write_text(text, encoding="utf-8")
    assert not json.loads(run("words odd.txt --json").out)["sure"]
    assert run("serve --faces odd.txt").status == 2
    result = run("play --faces odd.txt")
    flags = re.findall(r"--\w+ (?:[a-z]+|[A-Z],[A-Z])", result.err)
    assert result.status == 2 and len(flags) == 2 and not requests
    readings = [json.loads(run(f"words odd.txt --json {flag}").out) for flag in flags]
    assert all(one["sure"] for one in readings) and readings[0]["pairs"] != readings[1]["pairs"]
    assert run(f"play --faces odd.txt {flags[1]}").status == 0
    assert list(map(list, requests[0].source.words.pairs)) == readings[1]["pairs"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("words list.txt --columns A,C", "nothing in column C"),
        ("words list.txt --columns 1,1", "not two columns"),
        ("words list.txt --rows 9-2", "not a range"),
        ("words list.txt --rows 2-", "fewer than two pairs"),
        ("words list.txt --unit 3", "no units"),
        ("words list.txt --sheet 1", "not a workbook"),
        ("words list.txt --encoding utf-8", "not in the encoding utf-8"),
        ("words list.txt --encoding hex", "no encoding called"),
        ("play --rows 1-9", "needs a word list"),
        ("play --faces photos --unit 1", "makes no sense"),
        ("play --board list.txt", "play it with --faces"),
        ("solve list.txt", "play it with --faces"),
    ],
)
def test_a_flag_or_a_command_that_does_not_fit_the_list(run, requests, command, cause):
    result = run(command)
    assert result.status == 2 and cause in result.err and not result.out
