import itertools
import math
import threading

import pytest

from game.ai import Answer, Greedy, Lookahead, Solver
from game.engine.dealing.stable_random import StableRandom
from game.modes.demo.rounds import DEMO_TERMS
from game.play import events
from game.play.auto_player import AutoPlayer
from game.play.game import Status
from game.play.jobs import step_first
from game.play.session import Session
from tests.ai.boards import CROSSED, four_each
from tests.play.games import TRAP, game_on, pair, row_of_pairs


def pilot_on(board, solver, tick=0.0001):
    """Its clock gains `tick` seconds each time that it is read."""
    session = Session(game_on(board, DEMO_TERMS), StableRandom(1), advised=False)
    return AutoPlayer(session, solver, 1.0, itertools.count(step=tick).__next__)


def think(player):
    while step_first(player.jobs):
        pass


def fly(player, frame=math.inf):
    while not (player.session.game.is_over or player.failure):
        think(player)
        player.tick(frame)
    return player.session.game


@pytest.mark.parametrize("frame", [1 / 120, 0.31, 60, math.inf])
@pytest.mark.parametrize("solver", [Greedy, Lookahead])
def test_at_any_speed_each_pair_is_picked_and_then_removed(solver, frame):
    player = pilot_on(four_each(4, 6, seed=3, shift="down"), solver())
    game = fly(player, frame)
    shown = [type(e) for e in player.session.take_events() if type(e) is not events.Shuffled]
    assert shown == [events.Selected, events.Matched] * 12
    assert game.status is Status.WON and game.ai_moved


def test_it_shuffles_when_stuck_and_lookahead_need_not_be():
    assert fly(pilot_on(CROSSED, Greedy())).shuffle_count == 1
    assert fly(pilot_on(TRAP, Lookahead())).shuffle_count == 0


@pytest.mark.parametrize("column", range(1, 7))
def test_a_selection_that_it_is_handed_does_not_confuse_it(column):
    player = pilot_on(row_of_pairs(3, kinds=1), Greedy())
    think(player)
    move = player.decision
    player.session.pick((1, column))
    assert player.tick(1)
    assert player.session.game.snapshot.move == move


def test_a_pick_is_dropped_if_the_board_changes_in_the_middle_of_it():
    player = pilot_on(row_of_pairs(3), Greedy())
    think(player)
    player.tick(0.5)
    assert player.session.selected == player.decision[0]
    player.session.pick(player.decision[1])
    assert player.decision is None and not player.tick(60)
    assert not player.session.game.ai_moved


def test_another_solver_can_take_over_in_mid_pick():
    first = pilot_on(TRAP, Greedy())
    think(first)
    first.tick(0.5)
    assert fly(AutoPlayer(first.session, Lookahead(), 1.0, lambda: 0.0)).shuffle_count == 0


class Raises(Solver):
    def choose(self, board):
        return 1 / 0


class Exits(Solver):
    def choose(self, board):
        raise SystemExit


class Cheats(Solver):
    def choose(self, board):
        return pair(0)[0], pair(1)[0]


@pytest.mark.parametrize(
    ("bot", "words"), [(Raises, "ZeroDivisionError"), (Exits, "SystemExit"), (Cheats, "illegal")]
)
def test_a_bad_bot_is_reported_and_harms_nothing(bot, words):
    player = pilot_on(row_of_pairs(3), bot())
    assert fly(player).actions == []
    assert words in str(player.failure)


class Loops(Solver):
    def __init__(self, answers_first):
        self.answers_first = answers_first
        self.looping, self.stopped = threading.Event(), threading.Event()

    def think(self, board):
        if self.answers_first:
            yield Answer(move=board.moves()[0])
        try:
            self.looping.set()
            while True:
                pass
        finally:
            self.stopped.set()


def work_until(player, event):
    while not event.is_set():
        step_first(player.jobs)


def test_an_endless_bot_that_has_answered_is_stopped_and_its_move_stands():
    bot, board = Loops(answers_first=True), row_of_pairs(3)
    ticks = itertools.count()
    player = AutoPlayer(
        pilot_on(board, bot).session, bot, 1.0, lambda: next(ticks) if bot.looping.is_set() else 0
    )
    think(player)
    assert (player.decision, player.failure) == (board.moves()[0], None)
    assert bot.stopped.wait(30)


def test_an_endless_bot_that_never_answers_is_reported_and_stopped():
    bot, now = Loops(answers_first=False), [0.0]
    player = AutoPlayer(pilot_on(row_of_pairs(3), bot).session, bot, 1.0, lambda: now[0])
    work_until(player, bot.looping)
    now[0] = 10.9
    assert step_first(player.jobs) and not player.failure
    now[0] = 11.1
    step_first(player.jobs)
    assert not step_first(player.jobs)
    assert str(player.failure) == "the bot Loops gave no answer for 11 seconds"
    assert bot.stopped.wait(30)


def test_an_endless_bot_is_stopped_when_the_demo_is_left():
    bot = Loops(answers_first=False)
    player = pilot_on(row_of_pairs(3), bot, tick=0)
    work_until(player, bot.looping)
    player.stop()
    assert bot.stopped.wait(30)


class Slow(Solver):
    """Thinks for as long as the test says, and never comes to an end by itself."""

    def __init__(self):
        self.go, self.boards, self.stopped = threading.Semaphore(0), [], []

    def think(self, board):
        self.boards.append(board)
        try:
            while self.go.acquire(timeout=30):
                yield Answer(move=board.moves()[0])
        finally:
            self.stopped.append(board)


def test_a_slow_bot_holds_up_no_frame_and_is_never_left_thinking_about_an_old_board():
    bot, step = Slow(), [0.0]
    clock = itertools.accumulate(iter(lambda: step[0], None)).__next__
    player = AutoPlayer(pilot_on(row_of_pairs(3), bot).session, bot, 1.0, clock)
    bot.go.release()
    while not (player.answer and player.answer.line):
        step_first(player.jobs)
    assert all(step_first(player.jobs) for _ in range(3))
    assert player.decision is None
    step[0] = 0.4
    think(player)
    assert player.decision == pair(0)
    step[0] = 0.0
    assert player.tick(1)
    bot.go.release(2)
    while len(bot.boards) < 2:
        step_first(player.jobs)
    assert bot.stopped == bot.boards[:1]
    player.stop()
