import json
import shutil

import pytest

from game.engine import InputError
from game.modes import Basic, Campaign, Daily, Relaxed
from game.modes.starting import Request
from game.play.mode_rules import Pace
from game.storage.players import FIRST_PLAYER, PlayersFile, players_from_bytes
from game.storage.save_format import game_to_bytes
from game.storage.saves import CURRENT, read_game
from tests.play.games import game_on, row_of_pairs, state, take, won
from tests.storage.folders import contents, put, told
from tests.storage.test_profile import play, reopened, start
from tools.fuzz import SAMPLES


def launched_as(launch, name):
    profile = launch()
    profile.switch_to_name(name)
    return profile


def labels(profile):
    return [player.label for player in profile.players.present()]


def test_each_player_has_their_own_games_records_and_settings(launch, tmp_path):
    profile = launch()
    profile.settings.change(player_name="奶奶", language="zh", pace=Pace.GENTLE)
    play(profile, start(profile, Request(Campaign())).game, 99)
    hers = play(profile, start(profile, Request(Campaign())).game, 2)
    profile.switch_to_name("Ming")
    assert (profile.last_unfinished(), profile.records.standings().games) == (None, [])
    assert (profile.settings.current.language, profile.settings.current.pace) == ("zh", "normal")
    his = play(profile, start(profile, Request(Campaign())).game, 1)
    profile = reopened(launch, profile)
    assert state(profile.last_unfinished()) == state(read_game(tmp_path / CURRENT)) == state(his)
    profile.switch_to_name("奶奶")
    assert state(profile.last_unfinished()) == state(hers)
    assert (hers.setup.mode, hers.terms.pace, his.setup.mode) == (
        Campaign(2),
        "gentle",
        Campaign(1),
    )
    assert (reopened(launch, profile).player, told(profile)) == (FIRST_PLAYER, [])


def test_what_a_folder_already_holds_is_the_first_player_s_and_stays_where_it_is(launch, tmp_path):
    put(tmp_path, "settings.json", (SAMPLES / "settings.json").read_bytes())
    put(tmp_path, "records/0.json", (SAMPLES / "record.json").read_bytes())
    before = contents(tmp_path)
    put(tmp_path, CURRENT, (SAMPLES / "save-relaxed.json").read_bytes())
    child = launched_as(launch, "Mei")
    play(child, start(child, Request(Relaxed())).game, 1)
    child.close()
    first = launched_as(launch, "小明")
    assert first.player == FIRST_PLAYER and before.items() <= contents(tmp_path).items()
    assert first.last_unfinished().pairs_removed == 11 and len(first.records.standings().wins) == 1


def test_a_win_just_before_a_kill_goes_to_its_own_player_whoever_comes_next(launch, tmp_path):
    mei = launched_as(launch, "Mei")
    mei.close()
    put(tmp_path, CURRENT, game_to_bytes(won(), mei.player))
    other = launched_as(launch, "Player 1")
    other.keep(take(game_on(row_of_pairs(3)), [0]))
    other.close()
    assert other.records.standings().games == []
    assert [win.name for win in launched_as(launch, "mei").records.standings().wins] == ["Mei"]


def test_two_windows_may_be_two_players_on_the_same_board(launch):
    copies = launched_as(launch, "A"), launched_as(launch, "B")
    games = [start(copy, Request(Daily())).game for copy in copies]
    for pairs, copy, game in zip((2, 3, 1, 99), copies * 2, games * 2, strict=True):
        play(copy, game, pairs)
    for copy in copies:
        copy.close()
    a, b = launched_as(launch, "A"), launched_as(launch, "B")
    assert (a.last_unfinished().pairs_removed, a.records.standings().games) == (3, [])
    assert (b.last_unfinished(), len(b.records.standings().wins)) == (None, 1)


@pytest.mark.parametrize("name", ["../..", "a/b\\c", "C:", "CON", ".", "{0} =1+1", "王小明"])
def test_a_name_is_only_text(launch, tmp_path, name):
    profile = launched_as(launch, name)
    profile.close()
    assert set(contents(tmp_path)) == {"players.json", f"players/{profile.player}/settings.json"}
    assert profile.player.isalnum() and launch().settings.current.player_name == name


@pytest.mark.parametrize(
    ("name", "why"),
    [(" ＭＥＩ ", "already a player"), (" \u202e", "needs a name"), ("x" * 13, "12 characters")],
)
def test_a_name_that_would_not_tell_players_apart_is_refused(launch, name, why):
    profile = launched_as(launch, "Mei")
    with pytest.raises(InputError, match=why):
        profile.add_player(name)
    assert labels(profile) == ["Player 1", "Mei"]


def test_a_name_that_was_given_up_starts_afresh(launch):
    profile = launched_as(launch, "Mei")
    profile.keep(won())
    profile.rename_player(profile.player, "Meimei")
    profile.switch_to_name("Mei")
    assert (labels(profile), profile.records.standings().games) == (
        ["Player 1", "Meimei", "Mei"],
        [],
    )


@pytest.mark.parametrize("name", ["Player 1", "Mei"])
def test_removing_a_player_can_be_undone_after_a_restart(launch, name):
    profile = launched_as(launch, "Mei")
    profile.switch_to_name(name)
    game = play(profile, start(profile, Request(Basic())).game, 2)
    profile.players.remove(profile.player)
    profile = reopened(launch, profile)
    assert name not in labels(profile) and profile.last_unfinished() is None
    with pytest.raises(InputError, match="only player"):
        profile.players.remove(profile.player)
    profile.switch_to_name(name)
    assert state(profile.last_unfinished()) == state(game) and len(labels(profile)) == 2


def test_a_damaged_list_of_players_loses_none_of_them(launch, tmp_path):
    launched_as(launch, "Mei").close()
    put(tmp_path, "players.json", b'{"version": 1, "last": "../.."}')
    profile = launch()
    assert (profile.player, labels(profile)) == (FIRST_PLAYER, ["Player 1", "Mei"])
    assert ["damaged" in notice for notice in told(profile)] == [True]


def test_a_player_whose_folder_was_deleted_leaves_nothing_to_the_others(launch, tmp_path):
    profile = launched_as(launch, "Mei")
    profile.keep(won())
    profile.close()
    shutil.rmtree(tmp_path / "players")
    profile = launch()
    profile.recover()
    assert (labels(profile), profile.records.standings().games) == (["Player 1"], [])
    assert not (tmp_path / "players").exists()


def test_the_frozen_list_of_players_and_another_player_s_latest_game():
    listed = PlayersFile(last="0a1b2c3d", added=("0a1b2c3d", "99887766"), removed=("", "99887766"))
    assert players_from_bytes((SAMPLES / "players.json").read_bytes()) == listed
    data = (SAMPLES / "save-levels-3.json").read_bytes()
    game = read_game(SAMPLES / "save-levels-3.json")
    assert game_to_bytes(game, json.loads(data)["player"]) == data
    assert (game.terms.pace, game.clock_off_at_ms, game.status) == ("gentle", 224_000, "won")
    assert (game.score, game.clock_ms) == (30, 233_000)
