"""A bot that never returns still obeys the budget and Ctrl-C. The clocks here are made up."""

import itertools
import sys
import threading
import time

import pytest

from game.ai import Answer, Solver, Verdict
from game.ai.bots import bot as bots
from game.ai.bots.bot_thread import BotError, BotThread
from game.ai.solve import guarded, load_solver, solving
from game.ai.solver import think_within
from game.engine import Board
from game.engine.work import finish

BOARD = Board([[1, 1, 2, 2]])
FIRST, SECOND = BOARD.moves()


class Stuck(Solver):
    def __init__(self, hang, *answers):
        self.hang, self.answers, self.hanging = hang, answers, threading.Event()
        self.now = 0.0

    def think(self, board):
        yield from self.answers
        self.thread = threading.current_thread()
        self.hang(self.hanging)

    def clock(self):
        """Stands still until the bot hangs, and then races past any budget."""
        self.now += 100.0 * self.hanging.is_set()
        return self.now


def answer_within(board, bot, seconds, nodes, clock):
    """A budget of nodes leaves only the thread's clock, and one of seconds is the first to end."""
    player = guarded(bot, seconds, clock if nodes else lambda: 0.0)
    return finish(solving(board, player, seconds, nodes, clock))


def spin(hanging):
    while True:
        hanging.set()


def sleep(hanging):
    hanging.set()
    time.sleep(600)


def swallow(hanging):
    while True:
        try:  # noqa: SIM105
            spin(hanging)
        except:  # noqa: E722
            pass


@pytest.mark.parametrize("hang", [spin, sleep, swallow])
class TestABotThatNeverReturns:
    def test_leaves_a_move_on_offer(self, hang):
        bot = Stuck(hang)
        answer = answer_within(BOARD, bot, 95, None, bot.clock)
        assert (answer.verdict, answer.move) == (Verdict.UNKNOWN, FIRST)

    def test_has_its_last_answer_taken(self, hang):
        bot = Stuck(hang, Answer(move=SECOND))
        assert answer_within(BOARD, bot, 95, None, bot.clock).move == SECOND

    def test_is_reported_under_a_node_budget(self, hang):
        bot = Stuck(hang)
        with pytest.raises(BotError, match="no answer for 11 seconds"):
            answer_within(BOARD, bot, 1, 50, bot.clock)

    def test_cannot_catch_ctrl_c(self, hang):
        bot = Stuck(hang)

        def interrupted_clock():
            if bot.hanging.is_set():
                raise KeyboardInterrupt
            return 0.0

        with pytest.raises(KeyboardInterrupt):
            answer_within(BOARD, bot, 1, None, interrupted_clock)
        assert bot.thread is not threading.main_thread()


def test_a_bot_that_swallows_the_order_to_stop_is_halted():
    bot = Stuck(swallow)
    answer_within(BOARD, bot, 95, None, bot.clock)
    for _ in range(3_000):
        frame = sys._current_frames()[bot.thread.ident]
        if frame.f_code.co_name == "wait":
            break
        time.sleep(0.01)
    assert frame.f_code.co_name == "wait"


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("hangs_at_import", "while True: open('hanging', 'w').close()"),
        (
            "hangs_later",
            "class Bot(Solver):\n def __init__(s):\n  while True: open('hanging', 'w').close()",
        ),
    ],
)
def test_a_bot_that_never_loads_is_given_up(module, source, tmp_path, monkeypatch):
    (tmp_path / f"{module}.py").write_text(f"from game.ai import Solver\n{source}", "utf-8")
    hanging = tmp_path / "hanging"
    ticks = itertools.count()
    thread = BotThread(module, lambda: next(ticks) if hanging.exists() else 0)
    monkeypatch.setattr(bots, "_thread_for", lambda name: thread)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BotError, match="no answer for 5 seconds"):
        load_solver(f"{module}:Bot", 5)


def test_a_budget_is_not_charged_for_pauses():
    now, answers = [0.0], (Answer(move=FIRST, line=(FIRST,), nodes=n) for n in range(1, 99))

    def taking_a_second(answer):
        now[0] += 1
        return answer

    spent = []
    for _ in think_within(
        map(taking_a_second, answers),
        seconds=3,
        clock=lambda: now[0],
        on_answer=lambda answer, seconds: spent.append(seconds),
    ):
        now[0] += 100
    assert spent == [1, 2, 3]
