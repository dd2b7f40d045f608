import datetime

import pytest

from game.engine import Recipe, deal, encode, parse_board
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials import SPECIALS
from game.engine.work import finish
from game.modes import BoardAndRules, Puzzle, Race, rivals
from game.modes.custom import free_play
from game.play import events
from game.play.actions import Match, Shuffle, Undo
from game.play.game import ActionError, Status
from game.play.jobs import step_first
from game.play.playback import replayed
from game.progress.results import category_of, record_of
from game.storage.records import record_from_bytes, record_to_bytes
from game.storage.save_format import game_from_bytes, game_to_bytes
from tests.play.games import game_on, session_on
from tools.fuzz import SAMPLES

FIRST_TWO = (1, 1), (1, 2)


def think(session):
    while step_first(session.jobs):
        pass
    session.tick(0.1)
    return session.take_events()


def test_a_refused_pick_says_why_and_keeps_the_selection():
    session = session_on(parse_board("1 1i % 2 2"))
    for cell in (1, 1), (1, 2), (1, 3):
        session.pick(cell)
    _, ice, crate = session.take_events()
    assert "frozen" in str(ice.reason) and "crate" in str(crate.reason)
    assert session.selected == (1, 1)


def test_a_bomb_ends_the_game_with_no_shuffle():
    game = game_on(parse_board("1 1 2b1 2"))
    game.act(Match(*FIRST_TWO))
    assert game.status is Status.BLOWN_UP and not game.needs_reshuffle
    assert game.restarted().status is Status.PLAYING


def test_in_a_puzzle_it_can_be_undone():
    game = game_on(parse_board("1 1 2b1 2"), Puzzle.usual_terms)
    game.act(Match(*FIRST_TWO))
    with pytest.raises(ActionError, match="gone off"):
        game.check_shuffle()
    game.act(Undo())
    assert game.board == game.setup.board


def test_a_lone_stack_is_taken_apart_and_the_player_told():
    session = session_on(parse_board("2>2 ."))
    (shuffled,) = think(session)
    assert shuffled.forced and "stack" in str(shuffled.concessions[0])
    assert session.game.board.cells == (("2", "2"),)


def test_a_shuffle_may_not_add_special_tiles_or_lose_buried_ones():
    game = game_on(parse_board("1>2 1>2 3 3"))
    for forged in "1>2 1>2 3h 3", "1 1 3 3":
        with pytest.raises(ActionError, match="same tiles"):
            game.act(Shuffle(parse_board(forged)))


def test_a_face_down_tile_is_hinted_only_as_a_last_resort_and_never_for_free():
    session = session_on(parse_board("1h 1 . 2 2"))
    think(session)
    for _ in range(3):
        session.ask_hint()
        assert session.hint.move == ((1, 4), (1, 5))
    session = session_on(parse_board("1h 1 . 2h 2"))
    session.idle_hint_after = 0.01
    assert think(session) == []
    shown = set()
    for _ in range(3):
        session.ask_hint()
        shown |= {event.hint.move for event in think(session) if isinstance(event, events.Hinted)}
    assert len(shown) == session.game.hints_used == 1


@pytest.mark.parametrize("strength", rivals.STRENGTHS.values(), ids=lambda s: s.solver)
def test_a_rival_plays_them_all_and_loses_time_peeking(strength):
    def race(board):
        moves = finish(rivals.ai_moves(board, strength, StableRandom(0)))
        return replayed(free_play(board), moves)

    board = deal(Recipe(rows=6, columns=8, kinds=10, specials=tuple(SPECIALS))).board
    assert race(board).status is Status.WON
    assert race(parse_board("1h 1h")).clock_ms > race(parse_board("1 1")).clock_ms


def test_a_rival_that_blows_up_sets_no_time_to_beat():
    opening = BoardAndRules(board=parse_board("1b1 1b1 2b1 2"), terms=Race.usual_terms)
    assert finish(Race(1).completing(opening, 0)).terms.limit_ms is None


def test_rankings_keep_special_tiles_apart():
    recipes = [Recipe(rows=4, columns=6, kinds=4, specials=s) for s in ((), ("ice",), ("bomb",))]
    games = [game_on(deal(recipe).board, code=encode(recipe)) for recipe in recipes]
    games += [game_on(parse_board(text)) for text in ("1i 1 2 2", "1 1i 2 2")]
    assert len({category_of(game.setup) for game in games}) == len(games)
    record = record_of(games[1], "", datetime.datetime.fromtimestamp(0, datetime.UTC))
    assert record_from_bytes(record_to_bytes(record)) == record


def test_the_frozen_save_loads():
    game = game_from_bytes((SAMPLES / "save-specials.json").read_bytes())
    assert game.setup.board == parse_board((SAMPLES / "board-specials.txt").read_bytes())
    assert (game.pairs_removed, game.pairs_left, game.shuffle_count) == (1, 5, 1)
    assert game_from_bytes(game_to_bytes(game)).board == game.board
