import random
from itertools import islice

import pytest

from game.ai import Verdict
from game.engine import Board, parse_board
from game.engine.dealing.stable_random import StableRandom
from game.modes import Basic, Puzzle, Relaxed
from game.modes.starting import Request
from game.play import events
from game.play.actions import Match
from game.play.game import Game, Status
from game.play.jobs import step_first
from game.play.mode_rules import UNLIMITED, ModeRules
from game.play.session import Session
from game.storage.save_format import game_from_bytes, game_to_bytes
from tests.ai.boards import GAME_RULES, is_winnable, small_boards, truth
from tests.play.games import (
    TRAP,
    TRAP_MOVE,
    WALLED_IN,
    click,
    pair,
    prepared,
    refusals,
    row_of_pairs,
    session_on,
    settle,
    state,
)

CLICKS = parse_board("1 2 3 3\n2 1 . X")
# The trap, with a pair to spare: after the losing move there is still one to make.
SLOW_TRAP = Board([*TRAP.grid, [-1, -1, 3, 3]])


def continued(session):
    return Session(game_from_bytes(game_to_bytes(session.game)), StableRandom(2))


def hinted(session):
    session.ask_hint()
    settle(session)
    return session.hint


@pytest.mark.parametrize(
    ("cells", "selected"),
    [
        ([(1, 1)], (1, 1)),
        ([(1, 1), (1, 1)], None),
        ([(1, 1), (1, 1), (1, 1)], (1, 1)),
        ([(1, 1), (1, 2)], (1, 2)),
        ([(1, 1), (2, 3), (2, 4), (0, 0), (-1, 99)], (1, 1)),
    ],
)
def test_clicks_that_only_select(cells, selected):
    session = session_on(CLICKS)
    click(session, *cells)
    assert (session.selected, session.game.actions) == (selected, [])


def test_a_joined_pair_goes_and_a_third_click_lands_on_nothing():
    session = session_on(CLICKS)
    click(session, (1, 3), (1, 4), (1, 4))
    assert [type(event) for event in session.take_events()] == [events.Selected, events.Matched]
    assert (session.selected, session.game.pairs_left) == (None, 2)


def test_an_equal_tile_with_no_path_is_refused_with_what_is_in_the_way():
    session = session_on(CLICKS)
    click(session, (1, 1), (2, 2))
    blocked = session.take_events()[-1]
    assert blocked.obstacles in ([(1, 2)], [(2, 1)])
    assert (session.selected, session.game.board) == (None, CLICKS)


def test_a_prop_is_only_spent_on_a_pair_with_no_path():
    session = session_on(Board([*CLICKS.grid, [-1, -1, 4, 4]]), ModeRules(wands=1))
    session.toggle_wand()
    click(session, (1, 3), (1, 4))
    assert (session.wand_armed, session.game.wands_left) == (True, 1)
    click(session, (1, 1), (2, 2))
    session.toggle_wand()
    assert (session.wand_armed, session.game.wands_left, session.game.pairs_left) == (False, 0, 2)


def test_a_position_is_charged_for_one_hint_however_it_is_come_back_to():
    session = session_on(row_of_pairs(5), ModeRules(hints=2))
    assert len({hinted(session).move for _ in range(3)}) == 3
    click(session, *pair(0))
    assert hinted(session)
    session.undo()
    assert hinted(session)
    click(session, *pair(0))
    assert hinted(continued(session))
    assert (session.game.hints_used, refusals(session)) == (2, [])
    click(session, *pair(1))
    assert (hinted(session), refusals(session)) == (None, ["No hints left."])


def test_a_paid_hint_is_shown_again_after_continue():
    session = session_on(TRAP, ModeRules(hints=1))
    hinted(session)
    session = continued(session)
    settle(session)
    assert session.hint.safe and session.game.hints_used == 1


def test_a_hint_still_being_worked_out_is_dropped_unpaid_when_the_board_changes():
    session = session_on(SLOW_TRAP)
    session.ask_hint()
    assert session.hint is None
    click(session, (4, 3), (4, 4))
    settle(session)
    assert (session.hint, session.game.hints_used) == (None, 0)


def test_an_idle_hint_comes_once_and_is_an_aid_that_spends_nothing():
    session = session_on(row_of_pairs(3), Relaxed.usual_terms)
    session.idle_hint_after = 10
    settle(session)
    session.tick(9.9)
    assert session.hint is None
    for _ in range(3):
        session.tick(10)
    assert [event.idle for event in session.take_events() if type(event) is events.Hinted] == [True]
    assert (session.game.aids_used, session.game.hints_used) == (1, 0)


def test_shuffle_held_down_is_one_shuffle():
    session = session_on(row_of_pairs(6))
    for _ in range(20):
        session.ask_shuffle()
        session.ask_shuffle()
        settle(session)
        session.tick(0.03)
    assert session.game.shuffles_used == 1


@pytest.mark.parametrize("pairs", [0, 1])
def test_undo_calls_off_a_shuffle_that_is_not_made_yet(pairs):
    session = session_on(row_of_pairs(6))
    click(session, *pair(0) * pairs)
    session.ask_shuffle()
    session.undo()
    settle(session)
    session.tick(1)
    game = session.game
    assert (game.shuffle_count, game.pairs_removed, game.clock_ms) == (0, pairs, 1_000)


def test_a_save_taken_at_a_dead_end_reshuffles_for_free_with_the_clock_stopped():
    session = session_on(TRAP)
    click(session, *TRAP_MOVE)
    session = continued(session)
    session.tick(1_000)
    settle(session)
    assert session.take_events() == [events.Shuffled(session.game.board, forced=True)]
    assert (session.game.clock_ms, session.game.shuffles_left) == (0, 3)
    assert is_winnable(session.game.board)


def test_a_dead_end_that_no_shuffle_mends_ends_the_game():
    session = session_on(WALLED_IN)
    settle(session)
    assert continued(session).game.status is Status.STUCK
    assert "walls" in refusals(session)[0] and not session.is_shuffling


def lost_two_moves_ago(terms):
    session = session_on(Board([*SLOW_TRAP.grid, [-1, -1, 4, 4]]), terms)
    click(session, *TRAP_MOVE, (4, 3), (4, 4))
    settle(session)
    session.take_events()
    return session


def test_a_rewind_is_one_jump_and_counts_as_an_aid():
    session = lost_two_moves_ago(Basic.usual_terms)
    session.rewind()
    settle(session)
    jumps = [event for event in session.take_events() if type(event) is events.BoardRestored]
    assert jumps == [events.BoardRestored(session.game.setup.board)]
    assert session.game.aids_used == 1


def test_a_rewind_that_time_does_not_allow_goes_nowhere():
    session = lost_two_moves_ago(ModeRules(limit_ms=1_000, ms_per_pair=5_000))
    session.tick(2)
    session.rewind()
    settle(session)
    assert refusals(session) == ["Undo would take back your last seconds."]
    assert session.game.pairs_removed == 2


def do_something(session, rng):
    game, luck = session.game, rng.random()
    if luck < 0.4 and (moves := game.board.moves()):
        session.select(None)
        click(session, *rng.choice(moves))
    elif luck < 0.55:
        tiles = game.board.tiles
        kind = rng.choice([*tiles.values()])
        session.toggle_wand()
        click(session, *rng.sample([cell for cell in tiles if tiles[cell] == kind], 2))
    else:
        requests = session.undo, session.undo, session.redo, session.ask_shuffle, session.ask_hint
        rng.choice([*requests, session.rewind, session.note_outlook_seen])()
    session.tick(rng.choice((0, 0.0167, 0.9, 4)))


def traps(board):
    """The moves that lose a winnable board and yet leave something to do."""
    afters = {move: board.play(move) for move in board.moves()} if is_winnable(board) else {}
    return [move for move, after in afters.items() if after.moves() and not is_winnable(after)]


@pytest.mark.parametrize("rules", GAME_RULES, ids=str)
def test_the_outlook_the_hints_and_the_rewind_agree_with_brute_force(rules):
    rng, rewinds = random.Random(str(rules)), 0
    mixes = (rng.sample([1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4], 12) for _ in range(5_000))
    boards = (Board([cells[:4], cells[4:8], cells[8:]], rules) for cells in mixes)
    for board in [*islice(filter(traps, boards), 4), *small_boards(rules, 6)]:
        session = session_on(board, UNLIMITED)
        game = session.game
        for _ in range(20):
            settle(session)
            if game.is_over:
                break
            assert session.outlook is truth(game.board)
            if hint := session.hint:
                assert hint.safe == is_winnable(game.board.play(hint.move))
            if session.outlook is Verdict.IMPOSSIBLE and rng.random() < 0.5:
                winnable = [snapshot for snapshot in game.history if is_winnable(snapshot.board)]
                expected = winnable[-1] if winnable else game.snapshot
                session.rewind()
                settle(session)
                assert game.snapshot is expected
                rewinds += bool(winnable)
            elif (losing := traps(game.board)) and rng.random() < 0.5:
                session.select(None)
                click(session, *rng.choice(losing))
            else:
                do_something(session, rng)
    assert rewinds >= 3


@pytest.mark.parametrize(
    "terms",
    [
        Basic.usual_terms,
        Puzzle.usual_terms,
        Relaxed.usual_terms.changed(points_per_wand=20, shuffle_cost=20),
        ModeRules(limit_ms=9_000, ms_per_pair=2_000, hints=1, shuffles=1, wands=1),
    ],
    ids=["basic", "puzzle", "relaxed", "level"],
)
def test_whatever_is_done_the_save_reloads_to_the_same_state(terms):
    rng, done = random.Random(5), set()
    for rules in GAME_RULES:
        for board in small_boards(rules, 3, sizes=((4, 5), (3, 4))):
            session = session_on(board, terms)
            while not (game := session.game).is_over and len(game.actions) < 40:
                do_something(session, rng)
                for _ in range(rng.choice((0, 2, 200))):
                    step_first(session.jobs)
                again = continued(session)
                assert state(again.game) == state(game)
                assert min(game.hints_left or 0, game.shuffles_left or 0, game.wands_left) >= 0
                if session.hint:
                    assert game.board.path(*session.hint.move) and game.is_hinted
                session = again if rng.random() < 0.1 else session
            done |= {type(action) for _, action in session.game.actions}
    assert Match in done and len(done) >= 5


@pytest.mark.parametrize("idle", [False, True])
def test_a_hint_lets_go_of_the_picked_tile(idle):
    session = Session(Game(prepared(Request(Puzzle(2))).setup), StableRandom(1))
    settle(session)
    session.pick((1, 4))
    if idle:
        session.idle_hint_after = 1
        session.tick(2)
    else:
        session.ask_hint()
    assert session.selected is None and events.Selected(None) in session.take_events()
    click(session, *(move := session.hint.move))
    settle(session)
    assert session.game.snapshot.move == move and session.outlook is Verdict.SOLVED


def test_the_outlook_follows_a_combo_that_breaks():
    board = parse_board("3 3 4 4 1 2\n. . . . 2 1")
    session = session_on(board, ModeRules(combo_goal=2).rescored())
    click(session, (1, 1), (1, 2))
    settle(session)
    assert session.outlook is Verdict.SOLVED
    session.tick(60)
    settle(session)
    assert session.outlook is Verdict.IMPOSSIBLE
