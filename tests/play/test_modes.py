import datetime

import pytest

from game.engine import InputError, Recipe, decode, encode, shuffle
from game.modes import Basic, Campaign, Custom, Daily, Puzzle, Race, Relaxed, levels, rivals
from game.modes.custom import custom_terms, free_play
from game.modes.starting import Request, another_like, race_against
from game.play.actions import Match, Redo, Shuffle, Undo, UseWand
from game.play.game import Game, Status
from game.play.playback import Playback, replayed
from game.play.records import Category
from game.play.tutor import LinkShape, next_lesson
from game.progress.results import category_of, record_of
from tests.play.games import TODAY, TRAP, TRAP_MOVE, game_on, prepared, row_of_pairs, take, won

SMALL = Recipe(rows=4, columns=6, kinds=6, seed=2)


def cleared(ready):
    game = Game(ready.setup)
    for move in ready.line:
        game.act(Match(*move))
    return game.status is Status.WON


def test_basic_is_ten_by_sixteen_with_sixteen_kinds_and_five_minutes():
    ready = prepared(Request(Basic()))
    board = ready.setup.board
    assert (board.rows, board.columns, len(set(board.tiles.values()))) == (10, 16, 16)
    assert (ready.setup.mode, ready.setup.terms.limit_ms) == (Basic(), 300_000)
    assert cleared(ready)
    assert prepared(Request(recipe=decode(ready.setup.code)), seed=99).setup.board == board


def test_a_level_brings_the_stock_and_pays_time_for_pairs():
    win = record_of(won(), "", datetime.datetime(2026, 1, 1, tzinfo=datetime.UTC))
    win = win.changed(category=Category(mode="levels", number=1), hints_left=4, shuffles_left=0)
    ready = prepared(Request(Campaign(20)), records=[win])
    game, level = Game(ready.setup), levels.level(20)
    game.act(Match(*ready.line[0]))
    assert (game.hints_left, game.shuffles_left) == (5, 1)
    assert game.ms_left == 1_000 * (level.seconds + level.seconds_per_pair) > 1_000 * level.seconds


def test_a_puzzle_has_its_own_board_no_clock_and_no_shuffle():
    last = Puzzle.length()
    game = Game(prepared(Request(Puzzle(last))).setup)
    assert (game.board, game.setup.mode) == (levels.puzzles()[-1].board, Puzzle(last))
    assert (game.ms_left, game.shuffles_left, game.terms.reshuffles) == (None, 0, False)
    with pytest.raises(InputError, match="no puzzle"):
        Puzzle.numbered(last + 1)


def test_the_daily_board_is_the_same_for_everyone_for_ever():
    one, other = (prepared(Request(Daily()), seed) for seed in (1, 2))
    assert one.setup == other.setup and cleared(one)
    assert (one.setup.mode, one.setup.code) == (Daily(TODAY), "1385-3WS9-CSFM-RRH")
    assert one.setup.board.grid[0] == (22, 2, 21, 13, 13, 16, 6, 18, 20, 16, 10, 10, 24, 6)
    week = [Daily(TODAY + datetime.timedelta(days)).source(0) for days in range(7)]
    assert len(set(map(encode, week))) == 7
    shifts = "out-vertical inward none down left in-horizontal none"
    assert [recipe.rules.shift for recipe in week] == shifts.split()


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (lambda: Request(Daily(), SMALL), "its own board"),
        (lambda: Campaign.numbered(levels.LEVEL_COUNT + 1), "no level"),
        (lambda: Campaign.numbered(0), "no level"),
        (lambda: Race.numbered(9), "no level"),
        (lambda: Basic.numbered(1), "no level"),
        (lambda: Request(recipe=Recipe(kinds=43)), "42 faces"),
        (lambda: Request(board=TRAP.with_tiles({})), "no tiles"),
        (lambda: Request(board=TRAP.with_tiles({(1, 1): 7})), "kind 7"),
        (lambda: race_against(game_on(TRAP)), "was won"),
    ],
)
def test_an_impossible_request_names_its_cause(asked, words):
    with pytest.raises(InputError, match=words):
        asked()


@pytest.mark.parametrize(
    "asked",
    [
        Request(Relaxed()),
        Request(Campaign(3)),
        Request(Race(2), SMALL),
        Request(Custom(), SMALL, terms=custom_terms(90, reshuffles=False)),
    ],
)
def test_playing_again_deals_another_board_for_the_same_ranking(asked):
    first = prepared(asked).setup
    second = prepared(another_like(Game(first), 77), 77).setup
    assert second.board != first.board and category_of(second) == category_of(first)


def test_a_race_is_lost_when_the_rival_finishes_and_stronger_rivals_are_quicker():
    times = {}
    for strength in rivals.STRENGTHS:
        setup = prepared(Request(Race(strength), SMALL)).setup
        rival, game = replayed(free_play(setup.board), setup.rival), Game(setup)
        game.tick(1e6)
        assert (rival.status, game.status) == (Status.WON, Status.OUT_OF_TIME)
        assert game.clock_ms == rival.clock_ms
        times[strength] = rival.clock_ms
    assert list(times.values()) == sorted(times.values(), reverse=True)
    assert times[1] > 4 * 12 * 1_000 and 0.7 < times[5] / (12 * 1_000) < 1.15


def test_a_rival_takes_longer_over_far_and_bent_pairs():
    near, far, bent = ((1, 1), (1, 2)), ((1, 1), (1, 7)), ((1, 1), (0, 1), (0, 5), (1, 5))
    assert rivals.effort(near) < rivals.effort(far) < rivals.effort(bent)


def test_a_ghost_makes_its_moves_shuffles_and_props_at_their_times_and_skips_what_was_undone():
    game = game_on(TRAP, Basic.usual_terms.changed(wands=1))
    stuck = TRAP.play(TRAP_MOVE)
    mixed = shuffle(stuck).board
    first = mixed.moves()[0]
    last = tuple(mixed.play(first).tiles)
    script = (
        *(Match((1, 1), (2, 1)), Undo(), Match(*TRAP_MOVE), Shuffle(mixed)),
        *(Undo(), Redo(), Match(*first), UseWand(*last)),
    )
    for action in script:
        game.tick(1)
        game.act(action)
    setup = prepared(race_against(game)).setup
    assert [timed.at_ms for timed in setup.rival] == [3_000, 4_000, 7_000, 8_000]
    assert (setup.board, setup.mode, setup.terms.limit_ms) == (TRAP, Race(rivals.GHOST), 8_000)
    ghost = Playback(free_play(setup.board), setup.rival)
    assert (len(ghost.run_to(6_999)), ghost.game.board) == (2, mixed)
    ghost.run_to(8_000)
    assert ghost.game.status is Status.WON
    assert another_like(Game(setup), 1) is None


def test_a_replay_seeks_both_ways():
    game = take(game_on(row_of_pairs(5)), range(5), seconds=2)
    playback = Playback(game.setup, game.actions)
    for count in (3, 1, 99, 0, 4):
        playback.seek(count)
        assert playback.game.board == game.history[min(count, 5)].board
        assert playback.game.clock_ms == 2_000 * min(count, 5)


def test_the_tutor_shows_each_kind_of_link_once_and_truly():
    taught = []
    for seed in range(30):
        game, lessons = Game(prepared(Request(Campaign(1)), seed).setup), []
        while found := next_lesson(game):
            lesson, move = found
            assert len(game.act(Match(*move)).path) - 2 == list(LinkShape).index(lesson)
            lessons.append(lesson)
        assert len(set(lessons)) == len(lessons) and lessons[0] is LinkShape.STRAIGHT
        taught.append(len(lessons))
    assert set(taught) == {3}


def test_the_tutor_takes_up_an_undone_lesson_again():
    game = Game(prepared(Request(Campaign(1))).setup)
    first = next_lesson(game)
    game.act(Match(*first[1]))
    assert next_lesson(game)[0] is not first[0]
    game.act(Undo())
    assert next_lesson(game) == first
