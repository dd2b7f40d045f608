"""Load somebody else's solver, and make it as safe to call as a built-in one."""

import importlib
import math
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from game.ai.bots.answer_check import AnswerCheck
from game.ai.bots.bot_thread import BotError, BotThread, StopBot
from game.ai.solver import Answer, Solver, Verdict, solver_types_made
from game.engine.board import Board
from game.engine.work import T, position_counter
from game.errors import InputError
from game.i18n import Phrase
from game.user_code import load_from_file, split_file_name, user_traceback

# Importing a library may take longer than a small budget for thinking.
_LEAST_SECONDS_TO_LOAD = 3.0
# Nodes cannot measure silence, so a bot may be silent for this long beyond its seconds.
_SECONDS_OF_SILENCE = 10.0
# Nor can they measure a search on the bot's own copy of the board. This is over ten times what a
# search by `board.play` needs.
_PROCESSOR_SECONDS, _PROCESSOR_SECONDS_PER_NODE_AND_CELL = 5.0, 1e-5
_POSITIONS_PER_REPORT = 16
_LONGEST_CAUSE = 300


class _Report(NamedTuple):
    positions: int
    """How many the bot has made for this board."""
    answer: Answer | None


class Bot(Solver):
    """A user's solver, with nothing taken on trust. The only failure is `BotError`.

    It answers every millisecond or so. Its moves are legal, it is solved only if its line clears
    the board, and it is never impossible.
    """

    def __init__(self, solver: Solver, seconds: float, thread: BotThread) -> None:
        self.name = type(solver).__name__
        self.solver_types: set[type] = set()
        """Of the solvers that the bot has made."""
        self._solver, self._patience = solver, seconds + _SECONDS_OF_SILENCE
        self._thread = thread
        self._processor_limit, self._processor_seconds = math.inf, 0.0

    def limit_processor_time(self, board: Board, nodes: int | None) -> None:
        """From now on, allow the time that goes with a budget of nodes for this board."""
        work = min(nodes, sys.maxsize) * board.rows * board.columns if nodes else math.inf
        self._processor_limit = _PROCESSOR_SECONDS + _PROCESSOR_SECONDS_PER_NODE_AND_CELL * work
        self._processor_seconds = 0.0

    def think(self, board: Board) -> Iterator[Answer]:
        answer = Answer(move=board.position().first_move())
        if answer.move is None:
            yield Answer(Verdict.SOLVED if board.is_cleared else Verdict.UNKNOWN)
            return
        with closing(self._thread.run(partial(self._report_on, board), self._patience)) as reports:
            for report in reports:
                positions, new_answer = report or (0, None)
                if positions - 1 > answer.nodes:
                    # Let the budget end here, before an answer that took more positions.
                    answer = replace(answer, nodes=positions - 1)
                    yield answer
                if self._processor_seconds > self._processor_limit:
                    raise BotError(
                        "the bot {name} used over {seconds} seconds of processor time on one board",
                        name=self.name,
                        seconds=f"{self._processor_limit:.0f}",
                    )
                answer = new_answer or answer
                yield answer

    def _report_on(self, board: Board, send: Callable[[_Report], None]) -> None:
        """Runs in the bot's thread. A search that yields late still pauses in `board.play`."""
        check = AnswerCheck(self.name, board)
        made = reported = 0
        time_at_start = time.thread_time() - self._processor_seconds

        def report(answer: Answer | None) -> None:
            nonlocal reported
            reported, self._processor_seconds = made, time.thread_time() - time_at_start
            send(_Report(made, answer))

        def count(positions: int) -> None:
            nonlocal made
            made += positions
            if made - reported >= _POSITIONS_PER_REPORT:
                report(None)

        position_counter.set(count)
        solver_types_made.set(self.solver_types)
        with _reported_as(lambda cause: _failure(self.name, cause)):
            for claim in self._solver.think(board):
                answer = check.check(claim, made)
                report(answer)
                if answer.verdict is Verdict.SOLVED:
                    return
        if not check.has_answered:
            if not made:
                raise BotError(
                    "the bot {name} offered no move, though there is one", name=self.name
                )
            report(check.check(Answer(), made))  # A search that finds no win may just end.


def load_bot(name: str, seconds: float) -> Callable[[], Bot]:
    """Import `FILE.py:Name` or `package.module:Name`, and give a function that makes the bot.

    Each of the two steps is given up after `seconds`, or three if that is more.
    """
    thread, patience = _thread_for(name), max(seconds, _LEAST_SECONDS_TO_LOAD)
    solver_types: set[type] = set()

    def in_its_thread(step: Callable[[], T]) -> T:
        def task(send: Callable[[T], None]) -> None:
            solver_types_made.set(solver_types)
            with _reported_as(lambda cause: _loading_failure(name, cause)):
                result = step()
            send(result)

        with closing(thread.run(task, patience)) as results:
            return next(result for result in results if result is not None)

    def make() -> Bot:
        bot = Bot(in_its_thread(solver_type), seconds, thread)
        bot.solver_types = solver_types
        return bot

    solver_type = in_its_thread(partial(_import_class, name))
    return make


@cache
def _thread_for(name: str) -> BotThread:
    """Python imports a module once, and what the module opened then belongs to that thread."""
    return BotThread(name, time.perf_counter)


def _import_class(name: str) -> type[Solver]:
    if file_and_class := split_file_name(name):
        found = load_from_file(*file_and_class)
    else:
        # Last on the path, so that a stray file here cannot stand in for a library.
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.append(folder)
        importlib.invalidate_caches()
        module, _, class_name = name.rpartition(":")
        found = getattr(importlib.import_module(module), class_name)
    if not (isinstance(found, type) and issubclass(found, Solver)):
        raise BotError("the bot {name} is not a subclass of game.ai.Solver", name=name)
    return found


def _failure(name: str, cause: str | Phrase) -> BotError:
    return BotError("the bot {name} failed: {cause}", name=name, cause=cause)


def _loading_failure(name: str, cause: str | Phrase) -> BotError:
    return BotError("the bot {name} could not be loaded: {cause}", name=name, cause=cause)


@contextmanager
def _reported_as(failure: Callable[[str | Phrase], BotError]) -> Iterator[None]:
    """Whatever a bot raises becomes a `BotError`, but for the way in which it is stopped."""
    try:
        yield
    except (BotError, StopBot):
        raise
    except BaseException as error:
        reported = failure(_cause_of(error))
        frames = user_traceback(error).removeprefix("Traceback (most recent call last):\n")
        reported.traceback = frames if frames.startswith("  File") else ""
        raise reported from error


def _cause_of(error: BaseException) -> str | Phrase:
    """The exception, and the last line of the bot's own code that led to it."""
    text = traceback.format_exception_only(error)[-1].strip()[:_LONGEST_CAUSE]
    if isinstance(error, SyntaxError) and error.filename:
        return f"{text} ({Path(error.filename).name}:{error.lineno})"
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "game" and package not in sys.stdlib_module_names:
            return f"{text} ({Path(frame.f_code.co_filename).name}:{number})"
    return error if isinstance(error, InputError) else text
