"""Run a solver on a board within a budget."""

import time
from collections.abc import Callable
from dataclasses import replace

from game.ai.bots import checked_thinking, load_solver
from game.ai.moves import first_move, has_odd_kind
from game.ai.solver import Answer, Solver, Verdict
from game.engine.board import Board
from game.engine.cells import Move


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
    deadline = time.perf_counter() + seconds

    def is_spent(used: int) -> bool:
        return time.perf_counter() >= deadline if nodes is None else used >= nodes

    player = load_solver(solver) if isinstance(solver, str) else solver
    if has_odd_kind(board.position()):
        move = first_move(board.position())
        return Answer(Verdict.IMPOSSIBLE, move, (move,) if move else ())
    first = answer = _last_answer(player, board, is_spent, 0)
    played: list[Move] = []
    used = answer.nodes
    while answer.verdict is Verdict.UNKNOWN and answer.move and not is_spent(used):
        played.append(answer.move)
        board = board.play(answer.move)
        answer = _last_answer(player, board, is_spent, used)
        used += answer.nodes
    line = (*played, *answer.line)
    if 2 * len(answer.line) == len(board.tiles):
        return replace(first, verdict=Verdict.SOLVED, line=line, nodes=used)
    # That a later position is lost proves nothing about the first.
    return replace(first, line=line, nodes=used)


def _last_answer(
    solver: Solver, board: Board, is_spent: Callable[[int], bool], used: int
) -> Answer:
    for answer in checked_thinking(solver, board):
        if is_spent(used + answer.nodes):
            break
    return answer
