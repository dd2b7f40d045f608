"""The samples are frozen: every later release has to load them as is written here."""

import datetime
import json
import tracemalloc

import pytest

from game.documents import LARGEST_DOCUMENT
from game.engine import Board, InputError, Recipe, Rules, deal, decode
from game.modes.levels import Level, level_from_bytes
from game.play.actions import (
    Concede,
    Match,
    Redo,
    Shuffle,
    TakeHint,
    TakeOutlook,
    Undo,
    UseWand,
    allowance,
    weight,
)
from game.play.mode_rules import UNLIMITED, ModeRules
from game.play.records import Category, Ending, Record
from game.progress.results import record_of
from game.storage.files_in import read_board_with_notes
from game.storage.records import record_from_bytes, record_to_bytes
from game.storage.save_format import ending_from_bytes, game_from_bytes, game_to_bytes
from game.storage.saves import read_game
from game.storage.settings import Settings, settings_from_bytes, settings_to_bytes
from tests.play.games import game_on
from tests.storage.folders import put, told
from tools.fuzz import SAMPLES

# status, pairs removed, score, clock, time left, hints left, shuffles left, aids used
SAVES = {
    "basic": ("won", 4, 604, 19_500, 280_500, 2, 2, 4),
    "relaxed": ("playing", 11, 90, 15_000, None, None, None, 2),
    "levels": ("won", 3, 132, 15_000, 51_000, 4, 1, 1),
    "daily": ("out-of-time", 1, 10, 420_000, 0, 3, 2, 0),
    "custom": ("stuck", 1, 10, 500, None, None, None, 0),
    "puzzle": ("stuck", 1, 10, 9_000, None, None, 0, 0),
    "race": ("playing", 1, 10, 4_200, 15_300, 3, 3, 0),
}
SETTINGS = Settings(
    language="zh",
    tile_set="mahjong",
    background="bamboo",
    music_volume=5,
    effects_volume=100,
    muted=True,
    auto_hint_seconds=0,
    animation_speed="fast",
    reduced_motion=True,
    full_screen=True,
    player_name="小明",
    custom_code="16V4-YVG4-DFV5-1",
    custom_seconds=600,
    custom_reshuffles=False,
)
LEVEL = Level(
    names={"en": "Courtyard", "zh": "庭院深深"},
    kinds=3,
    turns=3,
    outside=False,
    shift="left",
    difficulty="hard",
    map=(".oo.", "oXXo", "oooo"),
    seconds=90,
    seconds_per_pair=2,
)
NOTEPAD = pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gbk"])


def sample(name):
    return (SAMPLES / name).read_bytes()


def saved(mode):
    return read_game(SAMPLES / f"save-{mode}.json")


def edited(name, old, new):
    text = sample(name).decode()
    assert old in text
    return text.replace(old, new).encode()


@pytest.mark.parametrize("mode", SAVES)
def test_the_save_of_each_mode(mode):
    game = saved(mode)
    assert game.setup.mode.name == mode
    assert SAVES[mode] == (
        *(game.status, game.pairs_removed, game.score, game.clock_ms, game.ms_left),
        *(game.hints_left, game.shuffles_left, game.aids_used),
    )
    # A record is named after these bytes: were they to change, a game could be recorded twice.
    assert game_to_bytes(game) == sample(f"save-{mode}.json")


def test_every_action_in_a_save():
    def below(first, second):
        return Shuffle(Board([[0, 0, -1, 0], [first, first, -1, 0], [second, second, -1, 0]]))

    assert saved("basic").actions == [
        (1_000, TakeHint()),
        (2_000, Match((1, 4), (2, 4))),
        (3_000, Match((1, 1), (1, 2))),
        (3_000, below(1, 2)),
        (4_000, Undo()),
        (5_000, Redo()),
        (6_000, TakeOutlook()),
        (16_000, TakeHint(idle=True)),
        (17_000, below(2, 1)),
        (18_000, Match((2, 1), (2, 2))),
        (19_500, Match((3, 1), (3, 2))),
    ]
    assert saved("relaxed").actions[-1] == (12_000, UseWand((3, 1), (4, 2)))
    assert saved("custom").actions == [(500, Match((1, 4), (1, 5), by_ai=True)), (500, Concede())]


def test_every_part_of_a_set_up():
    level, daily, race = saved("levels").setup, saved("daily").setup, saved("race")
    assert level.board == Board([[1, 1, 2, 1], [1, -1, 0, 2]], Rules(shift="down"))
    assert level.terms == ModeRules(limit_ms=60_000, ms_per_pair=2_000, hints=4, shuffles=1)
    assert (level.mode.number, level.earlier_aids, level.code) == (7, 1, "11WP-6AAX-YSWX-E2")
    assert (str(daily.mode.day), daily.board) == ("2026-03-14", deal(decode(daily.code)).board)
    assert saved("custom").board == Board([[1, -1, 1, 0, 0]], Rules(turns=1, outside=False))
    assert saved("relaxed").terms == ModeRules(
        hint_cost=20, shuffle_cost=50, points_per_wand=100, combos=False
    )
    assert [at for at, _ in race.setup.rival] == [2_000, 3_000, 3_000, 17_000, 18_000, 19_500]
    assert race.board.grid == ((0, 1, -1, 3), (0, 2, -1, 3), (2, 1, -1, 0)) and race.can_redo


def test_the_record():
    record = Record(
        category=Category(mode="basic", rows=3, columns=4, kinds=3, shape="4b7c3b", seconds=300),
        name="小明",
        finished=datetime.datetime(2026, 3, 14, 12, 15, 9, 250_000, datetime.UTC),
        won=True,
        ai_moved=False,
        score=604,
        clock_ms=19_500,
        pairs=4,
        aids=4,
        stars=2,
        hints_left=2,
        shuffles_left=2,
    )
    loaded = record_from_bytes(sample("record.json"))
    ending = Ending(rows=3, columns=4, shift="none", cleared=True, ms_left=280_500)
    assert loaded == record and ending_from_bytes(sample("save-basic.json"), 4) == ending
    assert record_of(saved("basic"), "小明", record.finished) == record.changed(ending=ending)
    assert record_to_bytes(loaded) == sample("record.json")


def test_the_settings_the_level_the_code_and_the_board():
    assert settings_from_bytes(sample("settings.json")).settings == SETTINGS
    assert settings_to_bytes(SETTINGS) == sample("settings.json")
    assert level_from_bytes(sample("level.json")) == LEVEL
    rules = Rules(turns=3, outside=False, shift="left")
    assert LEVEL.recipe == Recipe(
        rows=3, columns=4, kinds=3, rules=rules, difficulty="hard", map=(".oo.", "oXXo", "oooo")
    )
    recipe = decode(sample("code.txt").decode())
    rules = Rules(turns=3, outside=False, shift="inward")
    assert recipe == Recipe(rows=6, columns=14, kinds=21, rules=rules, difficulty="hard", seed=2026)
    assert deal(recipe).board.grid[0] == (10, 8, 18, 10, 17, 16, 3, 1, 9, 20, 11, 12, 14, 6)
    board = Board([[1, 2, 0, 3], [3, -1, 2, 1]], Rules(shift="down"))
    assert read_board_with_notes(SAMPLES / "board.txt") == (board, [])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"a":[1,4]', '"a":[1,1]', "action 2: .* not two tiles of one kind"),
        ('"a":[1,4]', '"a":[-2,4]', 'action 2: "a"'),
        ('"at":4000', '"at":2000', 'action 5: "at"'),
        ('"at":19500', '"at":300000', "action 11: The game is over"),
        ('"hints":3', '"hints":0', "action 1: No hints left"),
        ('"do":"undo"', '"do":"redo"', "action 5: Nothing to redo"),
        ('"do":"idle-hint"', '"do":"outlook"', "action 8: .* counted already"),
        ('"do":"undo"', '"do":7', 'action 5: "do"'),
        ("[2,2,-1,0]]}", "[1,1,-1,0]]}", "action 4: .* same tiles"),
        ('"clock_ms":19500', '"clock_ms":1', '"clock_ms"'),
        ('"code":""', '"code":"16V4-YVG4-DFV5-2"', "mistyped"),
    ],
)
def test_a_save_that_could_not_have_been_played_is_refused(old, new, words):
    with pytest.raises(InputError, match=words):
        game_from_bytes(edited("save-basic.json", old, new))


def test_a_save_with_more_actions_than_any_game_is_refused_before_any_is_replayed():
    values = json.loads(sample("save-basic.json")) | {"actions": [{}] * 20_100}
    with pytest.raises(InputError, match="far too large"):
        game_from_bytes(json.dumps(values).encode())


@pytest.mark.parametrize("unit", [b"[", b"[],", b'{"a":', b"9"])
@pytest.mark.parametrize("size", [90_000, 4_000_000, 20_000_000])
def test_a_monstrous_file_is_refused_in_little_memory(tmp_path, unit, size):
    put(tmp_path, "save.json", b"[" + unit * (size // len(unit)))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"save\.json"):
            read_game(tmp_path / "save.json")
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


@NOTEPAD
def test_files_saved_from_notepad(encoding):
    def resaved(name):
        return (sample(name).decode() + "\n").replace("\n", "\r\n").encode(encoding)

    reading = settings_from_bytes(resaved("settings.json"))
    assert (reading.settings, reading.rejected, reading.damage) == (SETTINGS, [], None)
    assert level_from_bytes(resaved("level.json")) == LEVEL
    assert game_from_bytes(resaved("save-basic.json")).score == 604


def test_bytes_that_could_be_utf_8_or_gbk_are_utf_8_as_the_game_itself_writes():
    data = '{"player_name": "Zoé"}'.encode()
    assert "茅" in data.decode("gbk")
    assert settings_from_bytes(data).settings.player_name == "Zoé"


@pytest.mark.parametrize(
    ("old", "new"),
    [('"left"', '"Left "'), ('"hard"', '"HARD"'), ('"oXXo"', '"O x X o"')],
)
def test_a_level_may_be_typed_loosely(old, new):
    assert level_from_bytes(edited("level.json", old, new)) == LEVEL


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"shift"', '"shfit"', "'shfit' is not part of a level"),
        ('"left"', '"sideways"', '"shift"'),
        ('"oooo"', '"ooo"', "not 3x4"),
        ('"oooo"', '"ooo."', "odd"),
        ("90,", "90", "line 13"),
    ],
)
def test_a_slip_in_a_level_is_named(old, new, words):
    with pytest.raises(InputError, match=words):
        level_from_bytes(edited("level.json", old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [(": 5,", ': "5",'), (": 5,", ": 5.0,"), (": true", ': "True"'), ('"zh"', '"ＺＨ"')],
)
def test_a_setting_may_be_typed_loosely(old, new):
    reading = settings_from_bytes(edited("settings.json", old, new))
    assert (reading.settings, reading.rejected) == (SETTINGS, [])


@pytest.mark.parametrize("value", ["101", "5.5", "-1", "true", '"loud"', "null", "[5]", "NaN"])
def test_one_bad_setting_falls_back_alone_with_a_message(launch, tmp_path, value):
    put(tmp_path, "settings.json", edited("settings.json", ": 5,", f": {value},"))
    profile = launch()
    assert profile.settings.current == SETTINGS.changed(music_volume=50)
    assert ["'music_volume'" in notice for notice in told(profile)] == [True]


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("false\n}", "false,\n}", {}),
        ("\n}", "", {}),
        (": 5,", ": 5", {}),
        (": 5,", ": 5, // quiet", {}),
        ('"language": "zh",', "“language”：“zh”，", {}),
        (",\n", ",,", {}),
        ('"muted": true', '"muted": yes', {"muted": False}),
        ('"bamboo"', "bamboo", {"background": "garden"}),
    ],
)
def test_settings_that_are_no_longer_json_are_rescued(launch, tmp_path, old, new, lost):
    put(tmp_path, "settings.json", data := edited("settings.json", old, new))
    profile = launch()
    assert len(told(profile)) == 1 + len(lost)
    assert next(tmp_path.glob("*.damaged-*")).read_bytes() == data
    assert profile.settings.current == launch().settings.current == SETTINGS.changed(**lost)


def test_settings_written_from_scratch_need_no_version(launch, tmp_path):
    put(tmp_path, "settings.json", b'{"language": " ZH"}')
    profile = launch()
    assert (profile.settings.current, told(profile)) == (Settings(language="zh"), [])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("save-basic.json", '"turns":2', '"turns":2,"diagonals":true'),
        ("save-basic.json", '"turns":2', '"turns":4'),
        ("save-basic.json", '"shift":"none"', '"shift":"spiral"'),
        ("save-basic.json", '"hints":3', '"hints":3,"fog":1'),
        ("save-basic.json", '"mode":"basic"', '"mode":"zen"'),
        ("save-basic.json", '"mode":"basic"', '"mode":"basic","portals":[]'),
        ("save-basic.json", '"do":"undo"', '"do":"fly"'),
        ("save-basic.json", '"do":"undo"', '"do":"undo","twice":true'),
        ("record.json", '"mode": "basic"', '"mode": "zen"'),
        ("record.json", '"turns": 2', '"turns": 2, "diagonals": true'),
    ],
)
def test_a_rule_that_this_release_does_not_know_leaves_the_file_alone(
    launch, tmp_path, name, old, new
):
    place = "records/0.json" if name == "record.json" else "saves/current.json"
    put(tmp_path, place, data := edited(name, old, new))
    profile = launch()
    assert (profile.saves.latest, profile.records.standings().games) == (None, [])
    profile.keep(game := saved("relaxed"))
    assert ["needs a newer release" in notice for notice in told(profile)] == [True]
    profile.close()
    assert (tmp_path / place).read_bytes() == data
    assert launch().last_unfinished().actions == game.actions


def test_an_old_record_with_an_edited_time_limit_leaves_the_ranking_of_basic():
    record = record_from_bytes(edited("record.json", '"seconds": 300', '"seconds": 1000000'))
    assert (record.category.mode, record.score) == ("custom", 604)


@pytest.mark.parametrize(("seconds", "shows"), [(10, False), (5, True)])
def test_a_hint_comes_unasked_only_to_a_player_who_once_chose_its_delay(seconds, shows):
    data = edited("settings.json", '"auto_hint_seconds": 0', f'"auto_hint_seconds": {seconds}')
    assert settings_from_bytes(data).settings.shows_hints_unasked == shows


def test_the_saves_of_version_2():
    run, level = saved("marathon-2"), saved("levels-2")
    assert (run.setup.mode.board, run.score, run.lives_left, run.misses) == (3, 746, 4, 2)
    assert (level.setup.mode.edition, level.status, level.pairs_left) == (2, "won", 1)
    assert level.score == 140
    assert game_to_bytes(run) == sample("save-marathon-2.json")
    assert game_to_bytes(level) == sample("save-levels-2.json")


def test_the_record_the_settings_and_the_level_of_version_2():
    record = record_from_bytes(sample("record-2.json"))
    assert (record.serial, record.boards, record.score, record.category.scoring) == (7, 2, 746, 2)
    assert settings_from_bytes(sample("settings-2.json")).settings == Settings(
        tile_set="moon",
        background="snow",
        auto_hint="show",
        link_style="rainbow",
        window_width=1200,
        window_height=700,
    )
    level = level_from_bytes(sample("level-2.json"))
    assert (level.features, level.caged_kinds) == ({"ice", "crate", "cages"}, 2)
    assert level.lesson.board.cells[1] == ("%", "1i", "1i", "%")


def test_the_record_and_the_settings_of_version_3():
    record = record_from_bytes(sample("record-3.json"))
    assert record == record_of(saved("levels-3"), "奶奶", record.finished).changed(serial=4)
    assert (record.category.pace, record.clock_off, record.stars) == ("gentle", True, 1)
    assert record_to_bytes(record) == sample("record-3.json")
    assert settings_from_bytes(sample("settings-3.json")).settings == Settings(
        text_size="largest",
        keys="H=J J=H",
        board_size="small",
        keeps_tiles_in_levels=True,
        pace="unhurried",
    )


def test_a_game_that_spends_its_whole_allowance_on_shuffles_fits_in_a_save():
    """With the longest words that a cell can have, and a dead end after every pair besides."""
    board = Board.from_cells([["42", "42"] + ["41>40", "42b99"] * 14] * 16)
    game = game_on(board, UNLIMITED)
    before = len(game_to_bytes(game))
    game.act(Shuffle(board))
    shuffles = allowance(board) // weight(Shuffle(board)) + board.pairs_left
    assert 4 * 2**20 < shuffles * (len(game_to_bytes(game)) - before) < LARGEST_DOCUMENT
