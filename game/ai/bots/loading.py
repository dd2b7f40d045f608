"""Find a solver by name, and guard the game against one that misbehaves."""

import importlib
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.ai.backtracking import Backtracking
from game.ai.bots.answer_check import AnswerCheck
from game.ai.bots.bot_thread import Abandoned, BotError, in_a_thread
from game.ai.greedy.solver import Greedy, RandomPlay
from game.ai.lookahead.solver import Lookahead
from game.ai.solver import Answer, Solver, Verdict
from game.engine.board import Board

__all__ = ["BUILT_IN", "BotError", "checked_thinking", "is_built_in", "load_solver"]

BUILT_IN: dict[str, type[Solver]] = {
    "random": RandomPlay,
    "greedy": Greedy,
    "backtracking": Backtracking,
    "lookahead": Lookahead,
}

# Importing a library may take longer than a small budget for thinking.
_LEAST_SECONDS_TO_LOAD = 3.0
_LONGEST_REPORT = 300


def is_built_in(solver: Solver) -> bool:
    return type(solver) in BUILT_IN.values()


def load_solver(
    name: str, seconds: float = 10.0, clock: Callable[[], float] = time.perf_counter
) -> Solver:
    """A new solver: a built-in one, or `package.module:Name`, which may be in this folder.

    A bot that is still loading after `seconds`, or three if that is more, is given up.
    """
    if name in BUILT_IN:
        return BUILT_IN[name]()
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        raise BotError(
            "there is no solver called {name}; choose from {known}, or package.module:Name",
            name=name,
            known=", ".join(BUILT_IN),
        )
    # Last on the path, so that a stray file here cannot stand in for a library.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    importlib.invalidate_caches()
    patience = max(seconds, _LEAST_SECONDS_TO_LOAD)
    with closing(in_a_thread(_making(name, module, attribute), name, patience, clock)) as made:
        return next(solver for solver in made if solver is not None)


def _making(name: str, module: str, attribute: str) -> Iterator[Solver]:
    def blame(cause: str) -> BotError:
        return BotError("the bot {name} could not be loaded: {cause}", name=name, cause=cause)

    with _reported_as(blame):
        found = getattr(importlib.import_module(module), attribute)
        if not (isinstance(found, type) and issubclass(found, Solver)):
            raise BotError("the bot {name} is not a subclass of game.ai.Solver", name=name)
        yield found()


def checked_thinking(solver: Solver, board: Board) -> Iterator[Answer]:
    """`solver.think(board)`, with nothing taken on trust. The only failure is `BotError`.

    There is at least one answer. Its moves are legal, it is solved only if its line clears the
    board, and it is never impossible unless a built-in solver says so.
    """
    if is_built_in(solver):
        yield from solver.think(board)
        return
    if board.position().first_move() is None:
        yield Answer(Verdict.SOLVED if board.is_cleared else Verdict.UNKNOWN)
        return
    check = AnswerCheck(type(solver).__name__, board)

    def blame(cause: str) -> BotError:
        return BotError("the bot {name} failed: {cause}", name=check.name, cause=cause)

    with _reported_as(blame):
        for claim in solver.think(board):
            answer = check.check(claim)
            yield answer
            if answer.verdict is Verdict.SOLVED:
                return
    if not check.answers:
        raise BotError("the bot {name} offered no move, though there is one", name=check.name)


@contextmanager
def _reported_as(blame: Callable[[str], BotError]) -> Iterator[None]:
    """Whatever a bot raises becomes a `BotError`, but for the ways in which it is stopped."""
    try:
        yield
    except (BotError, Abandoned, GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise blame(_describe(error)) from error


def _describe(error: BaseException) -> str:
    """The exception, and the last line of the bot's own code that led to it."""
    text = traceback.format_exception_only(error)[-1].strip()[:_LONGEST_REPORT]
    if isinstance(error, SyntaxError) and error.filename:
        return f"{text} ({Path(error.filename).name}:{error.lineno})"
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "game" and package not in sys.stdlib_module_names:
            return f"{text} ({Path(frame.f_code.co_filename).name}:{number})"
    return text
