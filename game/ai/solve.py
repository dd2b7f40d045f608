"""Find a solver by its name, and run it on a board within a budget."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from game.ai.backtracking import Backtracking
from game.ai.bots.bot import Bot, load_bot
from game.ai.bots.bot_thread import BotError, BotThread
from game.ai.greedy.solver import Greedy, RandomPlay, greedy_game
from game.ai.lookahead.solver import Lookahead
from game.ai.solver import Answer, Clock, Solver, Verdict, offering, think_within
from game.engine.board import Board
from game.engine.cells import Move
from game.engine.work import Work, finish

BUILT_IN: dict[str, type[Solver]] = {
    "random": RandomPlay,
    "greedy": Greedy,
    "backtracking": Backtracking,
    "lookahead": Lookahead,
}


def solve(
    board: Board,
    solver: Solver | str = "lookahead",
    *,
    seconds: float = 1.0,
    nodes: int | None = None,
) -> Answer:
    """The solver's last answer about a board, without shuffling.

    A budget of `nodes` replaces the one in `seconds`, and makes the result repeat exactly. A
    solver that stops thinking without a verdict has its move played and is asked again.
    """
    player = load_solver(solver, seconds) if isinstance(solver, str) else guarded(solver, seconds)
    return finish(solving(board, player, seconds, nodes))


def solving(
    board: Board,
    solver: Solver,
    seconds: float,
    nodes: int | None,
    clock: Clock = time.perf_counter,
) -> Work[Answer]:
    """`solve`, step by step, for a solver that `load_solver` or `guarded` gave."""
    position = board.position()
    if position.has_odd_kind():
        return replace(offering(position.first_move()), verdict=Verdict.IMPOSSIBLE)
    if isinstance(solver, Bot):
        solver.limit_processor_time(board, nodes)
    answers = greedy_game(board) if type(solver) is Greedy else _playing_on(solver, board)
    if nodes is None:
        answer = yield from think_within(answers, seconds=seconds, clock=clock)
    else:
        answer = yield from think_within(answers, nodes=nodes)
    if len(answer.line) == position.pairs_left:
        return replace(answer, verdict=Verdict.SOLVED)
    return answer


def _playing_on(solver: Solver, board: Board) -> Iterator[Answer]:
    """Answers about this board, while the solver plays on for as long as it has no verdict."""
    for first in solver.think(board):
        yield first
    answer, played, nodes = first, list[Move](), first.nodes
    while answer.verdict is Verdict.UNKNOWN and answer.move:
        played.append(answer.move)
        board = board.play(answer.move)
        for answer in solver.think(board):
            # That a later position is lost proves nothing about the first.
            line = (*played, *answer.line)
            yield Answer(Verdict.UNKNOWN, first.move, line, nodes + answer.nodes, first.candidates)
        nodes += answer.nodes


def guarded(solver: Solver, seconds: float, clock: Clock = time.perf_counter) -> Solver:
    """A built-in solver as it is, and any other as a `Bot`."""
    if type(solver) in (Bot, *BUILT_IN.values()):
        return solver
    return Bot(solver, seconds, BotThread(type(solver).__name__, clock))


def load_solver(name: str, seconds: float = 10.0) -> Solver:
    """A new built-in solver, or a `Bot` for `FILE.py:Name` or `package.module:Name`."""
    return solver_factory(name, seconds)()


def solver_factory(name: str, seconds: float) -> Callable[[], Solver]:
    """Makes a new solver at each call. A bot's file is run only once."""
    check_solver_name(name)
    return BUILT_IN.get(name) or load_bot(name, seconds)


def check_solver_name(name: str) -> None:
    source, _, class_name = name.rpartition(":")
    if name not in BUILT_IN and not (source and class_name):
        raise BotError(
            "there is no solver called {name}; choose from {known}, or FILE.py:Name",
            name=name,
            known=", ".join(BUILT_IN),
        )
