import json
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.ai import solve
from game.engine import InputError, Recipe
from game.engine.work import finish
from game.modes import Basic, Campaign, Daily, Marathon, Puzzle, Race, Relaxed
from game.modes.starting import Request, another_like, next_steps
from game.play.actions import Match, TakeHint
from game.play.mode_rules import ModeRules, Pace
from game.progress.results import ranking, win_streaks
from game.storage.save_format import game_from_bytes, game_to_bytes
from game.storage.saves import CURRENT
from tests.play.games import TODAY, game_on, pair, row_of_pairs, state, take, won
from tests.storage.folders import contents, put, told

PLAYER = """
import sys
from pathlib import Path
from game.storage.profile import Profile
from tests.play.games import TODAY, game_on, row_of_pairs, take

profile = Profile(Path(sys.argv[1]))
profile.recover()
made = 4 * len(profile.records.standings().wins)
game = profile.last_unfinished()
made += game.pairs_removed if game else 0
while True:
    if game is None or game.is_over:
        game = game_on(row_of_pairs(4), code="", earlier_aids=made)
    profile.keep(take(game, [game.pairs_removed], 1))
    made += 1
    print(made, flush=True)
"""


def start(profile, request, seed=1):
    return finish(profile.starting(request, seed, TODAY))


def play(profile, game, pairs):
    for move in solve(game.board, nodes=100_000).line[:pairs]:
        game.act(Match(*move))
        profile.keep(game)
    return game


def reopened(launch, profile):
    profile.close()
    return launch()


def test_a_first_start_says_nothing_and_writes_nothing(launch, tmp_path):
    profile = launch()
    profile.recover()
    assert (profile.saves.latest, profile.records.standings().games, told(profile)) == (
        None,
        [],
        [],
    )
    profile.close()
    assert list(tmp_path.iterdir()) == []


def test_continue_restores_the_game(launch):
    profile, game = launch(), take(game_on(row_of_pairs(3)), [0], 2)
    assert profile.keep(game) is None
    assert state(reopened(launch, profile).last_unfinished()) == state(game)


def test_a_finished_game_is_recorded_once_with_its_replay(launch):
    profile, game = launch(), won()
    record = profile.keep(game)
    profile.keep(game)
    profile = reopened(launch, profile)
    profile.recover()
    profile.keep(game_on(row_of_pairs(3)))
    assert profile.records.standings().games == [record]
    assert state(profile.records.replay(record)) == state(game)


@pytest.mark.parametrize("next_step", ["menu", "new game", "next level"])
def test_a_win_just_before_a_kill_is_recorded_whatever_comes_next(launch, tmp_path, next_step):
    game = won(terms=ModeRules(hints=5, shuffles=0), mode=Campaign(1))
    put(tmp_path, CURRENT, game_to_bytes(game))
    profile = launch()
    if next_step == "menu":
        profile.recover()
    elif next_step == "new game":
        profile.keep(game_on(row_of_pairs(3)))
    else:
        setup = start(profile, Request(Campaign())).game.setup
        assert (setup.mode, setup.terms.hints, setup.terms.shuffles) == (Campaign(2), 4, 3)
    assert len(reopened(launch, profile).records.standings().wins) == 1


def test_giving_up_a_game_ends_a_win_streak_but_looking_at_one_or_continuing_it_does_not(launch):
    profile = launch()
    profile.keep(won())
    profile.keep(game_on(row_of_pairs(9)))
    profile.keep(game := take(game_on(row_of_pairs(3)), [0]))
    profile.keep(game := take(game_from_bytes(game_to_bytes(game)), [1]))
    assert win_streaks(profile.records.standings()) == (1, 1)
    profile.keep(game.restarted())
    assert win_streaks(profile.records.standings()) == (0, 1)


def test_a_game_in_which_the_ai_moved_is_not_recorded(launch):
    profile, game = launch(), game_on(row_of_pairs(2))
    game.act(Match(*pair(0), by_ai=True))
    assert profile.keep(take(game, [1])) is None
    assert reopened(launch, profile).records.standings().games == []


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("小明 {x}", "小明 {x}"), ("a\ud83d\x1b\n\u202eb", "ab"), ("名" * 99, "名" * 12)],
    ids=["plain", "unseen", "long"],
)
def test_a_name_is_kept_as_plain_text(launch, typed, kept):
    profile = launch()
    profile.settings.change(player_name=typed)
    profile.keep(won())
    profile = reopened(launch, profile)
    assert [record.name for record in profile.records.standings().wins] == [kept]
    assert profile.keep(won(pairs=3)).name == kept


def test_two_copies_at_once_lose_no_record_and_see_each_others(launch):
    copies = launch(), launch()
    for pairs in range(1, 21):
        copies[pairs % 2].keep(won(pairs))
        copies[pairs % 2].settings.change(music_volume=pairs)
    assert [told(copy) for copy in copies] == [[], []]
    for copy in (*copies, launch()):
        assert sorted(record.pairs for record in copy.records.standings().wins) == [*range(1, 21)]
        assert copy.saves.latest.is_over


def test_killed_at_any_moment_it_is_at_most_one_action_behind(launch, tmp_path):
    rng = random.Random(1)
    for _ in range(4):
        command = [sys.executable, "-c", PLAYER, str(tmp_path)]
        with subprocess.Popen(command, stdout=-1, cwd=Path(__file__).parents[2]) as player:
            first = player.stdout.readline()
            time.sleep(rng.uniform(0, 0.05))
            player.kill()
            made = int((first + player.stdout.read()).split()[-1])
        profile = launch()
        profile.recover()
        wins, game = profile.records.standings().wins, profile.last_unfinished()
        assert abs(4 * len(wins) + (game.pairs_removed if game else 0) - made) <= 1
        assert all(map(profile.records.replay, wins)) and told(profile) == []
    assert not any("damaged" in name for name in contents(tmp_path))


def test_each_mode_keeps_its_own_game_and_starting_another_loses_nothing(launch):
    profile, modes = launch(), (Basic(), Relaxed(), Campaign(3), Daily(), Puzzle(2), Race(2))
    games = [play(profile, start(profile, Request(mode)).game, 1) for mode in modes]
    play(profile, start(profile, Request(Basic(), Recipe(rows=2, columns=2, kinds=1))).game, 2)
    profile = reopened(launch, profile)
    for mode, game in zip(modes, games, strict=True):
        started = start(profile, Request(type(mode)()), seed=2)
        assert started.is_resumed and state(started.game) == state(game)
    assert len(profile.records.standings().games) == 1


def test_an_earlier_release_s_game_is_kept_when_another_begins(launch, tmp_path):
    game = take(game_on(row_of_pairs(3), mode=Relaxed()), [0])
    put(tmp_path, CURRENT, game_to_bytes(game))
    start(profile := launch(), Request(Basic()))
    assert state(start(reopened(launch, profile), Request(Relaxed())).game) == state(game)


def test_a_new_board_gives_the_old_one_up_and_boards_only_looked_at_do_not_pile_up(launch):
    profile = launch()
    for seed in range(3):
        game = start(profile, Request(Basic()), seed).game
    new = start(profile, another_like(play(profile, game, 1), 9)).game
    assert list(profile.saves.games()) == [new]
    assert [record.won for record in profile.records.standings().games] == [False]


@pytest.mark.parametrize("ending", ["left", "timed out"])
@pytest.mark.parametrize("hint", [TakeHint(), TakeHint(idle=True)])
def test_aids_on_the_daily_board_outlast_other_games(launch, ending, hint):
    profile = launch()
    game = start(profile, Request(Daily())).game
    game.act(hint)
    game.tick(1e6 if ending == "timed out" else 1)
    profile.keep(game)
    play(profile, start(profile, Request(Basic())).game, 1)
    profile = reopened(launch, profile)
    record = profile.keep(play(profile, start(profile, Request(Daily())).game, 99))
    assert (record.won, record.aids, record.stars) == (True, 1, 2)


def test_a_game_that_one_copy_is_playing_is_left_alone_by_another(launch):
    one, other = launch(), launch()
    game = play(one, start(one, Request(Basic())).game, 2)
    one.data.flush()
    with pytest.raises(InputError, match="another window"):
        other.resume(other.last_unfinished())
    second = play(other, start(other, Request(Basic()), seed=2).game, 3)
    play(one, game, 1)
    one.close(), other.close()
    later = launch()
    assert {kept.board for kept in later.saves.games()} == {game.board, second.board}
    assert later.records.standings().games == []


def test_a_copy_never_acts_on_a_stale_save(launch):
    one, other = launch(), launch()
    game = play(one, start(one, Request(Basic())).game, 2)
    one.data.flush()
    stale = other.last_unfinished()
    play(one, game, 1)
    one.leave()
    assert other.resume(stale).game.pairs_removed == 3
    other.leave()
    play(one, one.resume(game).game, 99)
    one.leave()
    with pytest.raises(InputError, match="finished in another window"):
        other.resume(stale)
    start(other, another_like(stale, 5))
    assert [record.won for record in other.records.standings().games] == [True]


def test_two_copies_keep_each_other_s_settings(launch):
    one, other = launch(), launch()
    one.settings.change(muted=True)
    one.data.flush()
    other.settings.change(music_volume=7)
    kept = reopened(launch, other).settings.current
    assert (kept.muted, kept.music_volume) == (True, 7)


def test_a_marathon_resumes_between_boards_and_is_recorded_once_at_its_end(launch):
    profile = launch()
    first = play(profile, start(profile, Request(Marathon())).game, 99)
    profile = reopened(launch, profile)
    waiting = start(profile, Request(Marathon())).game
    assert state(waiting) == state(first) and profile.records.standings().games == []
    start(profile, next_steps(waiting)[1][1])
    profile = reopened(launch, profile)
    second = start(profile, Request(Marathon())).game
    assert (second.setup.mode, second.lives_left) == (Marathon(2), 4)
    second.tick(1e6)
    profile.keep(second)
    [run] = profile.records.standings().wins
    assert (run.boards, run.score, profile.last_unfinished()) == (1, first.score, None)


def test_a_look_at_the_daily_board_uses_up_the_first_attempt(launch):
    profile = launch()
    game = start(profile, Request(Daily())).game
    game.tick(30)
    profile.keep(game)
    profile.keep(again := game.restarted())
    record = profile.keep(play(profile, again, 99))
    assert record.won and ranking(profile.records.standings(), record.category) == []


def spend_hints(profile, game, count):
    for _ in range(count):
        game.act(TakeHint())
        play(profile, game, 1)


def test_hints_that_went_into_an_unfinished_level_are_not_offered_again(launch):
    profile = launch()
    play(profile, start(profile, Request(Campaign(1))).game, 99)
    spend_hints(profile, start(profile, Request(Campaign(2))).game, 4)
    assert start(profile, Request(Campaign(1))).game.hints_left == 0
    play(profile, start(profile, Request(Campaign(2))).game, 99)
    assert Campaign.stock(profile.records.standings())[0] == 1


def test_a_level_that_waits_loses_the_hints_that_are_spent_on_another(launch):
    profile = launch()
    play(profile, start(profile, Request(Campaign(1))).game, 99)
    waiting = play(profile, start(profile, Request(Campaign(2))).game, 2)
    spend_hints(profile, again := start(profile, Request(Campaign(1)), seed=2).game, 4)
    play(profile, again, 99)
    resumed = start(profile, Request(Campaign(2))).game
    assert (waiting.hints_left, resumed.hints_left, resumed.actions) == (4, 0, waiting.actions)
    play(profile, resumed, 99)
    profile = reopened(launch, profile)
    assert Campaign.stock(profile.records.standings())[0] == 1
    assert (profile.last_unfinished(), len(profile.records.standings().games)) == (None, 3)


def test_a_game_that_is_carried_on_without_the_clock_is_recorded_once(launch):
    profile = launch()
    game = play(profile, start(profile, Request(Daily())).game, 3)
    game.tick(1e6)
    profile.keep(game)
    profile.turn_clock_off(game)
    assert profile.records.standings().games == []
    profile = reopened(launch, profile)
    record = profile.keep(play(profile, start(profile, Request(Daily())).game, 99))
    assert reopened(launch, profile).records.standings().games == [record]
    assert (record.won, record.stars, record.pairs) == (True, 1, 56)


def test_asking_for_another_pace_costs_no_game(launch):
    profile = launch()
    basic = play(profile, start(profile, Request(Basic())).game, 1)
    assert start(profile, Request(Basic(), pace=Pace.GENTLE), 2).game.ms_left == 600_000
    assert state(start(profile, Request(Basic(), pace=Pace.NORMAL)).game) == state(basic)
    play(profile, start(profile, Request(Daily())).game, 1)
    with pytest.raises(InputError, match="another pace"):
        start(profile, Request(Daily(), pace=Pace.GENTLE))
    assert profile.settings.current.pace is Pace.NORMAL


def test_a_lock_that_was_put_off_still_keeps_two_copies_apart(launch, tmp_path):
    one, other, late = launch(), launch(), launch()
    one.saves.defers_locks = other.saves.defers_locks = late.saves.defers_locks = True
    for copy in one, other:
        start(copy, Request(Daily()))
    assert not list(tmp_path.rglob("*.lock"))
    one.saves.lock_now()
    with pytest.raises(InputError, match="another window"):
        other.saves.lock_now()
    with pytest.raises(InputError, match="another window"):
        start(late, Request(Daily()))
    one.close()
    assert not list(tmp_path.rglob("*.lock"))


def test_settings_that_this_release_does_not_know_are_kept(launch, tmp_path):
    unknown = {"fog": {"depth": [1, "雾\ud83d"]}, "tile_set": "ocean", "background": "sea"}
    put(tmp_path, "settings.json", json.dumps(unknown).encode())
    profile = launch()
    profile.settings.change(muted=True, background="bamboo")
    profile.close()
    kept = json.loads((tmp_path / "settings.json").read_bytes())
    assert (unknown | {"muted": True, "background": "bamboo"}).items() <= kept.items()
