"""Run a solver on a board within a budget."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace

from game.ai.bots.bot_thread import in_a_thread
from game.ai.bots.loading import checked_thinking, is_built_in, load_solver
from game.ai.greedy.solver import Greedy, greedy_game
from game.ai.solver import Answer, Solver, Verdict, offering
from game.engine.board import Board
from game.engine.cells import Move

# However small the budget, a bot's thread needs a moment to start and give its first answer.
_SECONDS_TO_START = 0.1
# Nodes cannot measure silence, so under a node budget a bot has this long for each answer.
_PATIENCE_SECONDS = 10.0


def solve(
    board: Board,
    solver: Solver | str = "lookahead",
    *,
    seconds: float = 1.0,
    nodes: int | None = None,
) -> Answer:
    """The solver's last word on a board, without shuffling.

    A budget of `nodes` replaces the one in `seconds`, and makes the result repeat exactly. A
    solver that stops thinking without a verdict has its move played and is asked again.
    """
    player = load_solver(solver, seconds) if isinstance(solver, str) else solver
    return answer_within(board, player, seconds, nodes, time.perf_counter)


def answer_within(
    board: Board, solver: Solver, seconds: float, nodes: int | None, clock: Callable[[], float]
) -> Answer:
    """`solve` by a given clock. A bot that has not answered in time is given the first move."""
    began, position = clock(), board.position()
    if position.has_odd_kind():
        return replace(offering(position.first_move()), verdict=Verdict.IMPOSSIBLE)

    def is_spent(answer: Answer | None) -> bool:
        if nodes is not None:
            return answer is not None and answer.nodes >= nodes
        return clock() - began >= (seconds if answer else max(seconds, _SECONDS_TO_START))

    thoughts = greedy_game(board) if type(solver) is Greedy else _playing(solver, board)
    if is_built_in(solver):
        answer = _last_answer(thoughts, is_spent)
    else:
        name, patience = type(solver).__name__, seconds + _PATIENCE_SECONDS
        with closing(in_a_thread(thoughts, name, patience, clock)) as guarded:
            answer = _last_answer(guarded, is_spent)
    answer = answer or offering(position.first_move())
    if len(answer.line) == position.pairs_left:
        return replace(answer, verdict=Verdict.SOLVED)
    return answer


def _last_answer(
    thoughts: Iterator[Answer | None], is_spent: Callable[[Answer | None], bool]
) -> Answer | None:
    answer = None
    for thought in thoughts:
        if is_spent(answer := thought or answer):
            break
    return answer


def _playing(solver: Solver, board: Board) -> Iterator[Answer]:
    """Answers about this board, while the solver plays on for as long as it has no verdict."""
    for first in checked_thinking(solver, board):
        yield first
    answer, played, nodes = first, list[Move](), first.nodes
    while answer.verdict is Verdict.UNKNOWN and answer.move:
        played.append(answer.move)
        board = board.play(answer.move)
        for answer in checked_thinking(solver, board):
            # That a later position is lost proves nothing about the first.
            line = (*played, *answer.line)
            yield Answer(Verdict.UNKNOWN, first.move, line, nodes + answer.nodes, first.candidates)
        nodes += answer.nodes
