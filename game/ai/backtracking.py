"""Backtracking: try every line of play, depth first. Read this solver first.

Play a move and go on from there. When a board has no move left to try, go back one move. Many
orders of the same moves lead to the same board, so remember the boards seen and skip them.
Nothing else is skipped, so a search that ends without a win proves that there is none.
"""

from collections.abc import Iterator
from typing import Literal

from game.ai.solver import Answer, Solver, Verdict
from game.engine import Board, Move

# A limit on memory. Forgetting boards costs time, and never changes the verdict.
_MOST_CELLS_REMEMBERED = 5_000_000


def depth_first(start: Board) -> Iterator[tuple[Literal["play", "seen", "back"], tuple[Move, ...]]]:
    """Yield each step of the search, with the line of moves that it has reached."""
    seen = {start}
    line: tuple[Move, ...] = ()
    # A stack in place of recursion, since a game may be longer than Python's recursion limit.
    stack = [(start, iter(start.moves()))]
    while stack:
        board, untried = stack[-1]
        move = next(untried, None)
        if move is None:
            stack.pop()
            if line:
                line = line[:-1]
                yield "back", line
            continue
        after = board.play(move)
        if after in seen:
            yield "seen", (*line, move)
            continue
        if len(seen) * start.rows * start.columns > _MOST_CELLS_REMEMBERED:
            seen.clear()
        seen.add(after)
        line = (*line, move)
        yield "play", line
        stack.append((after, iter(after.moves())))


class Backtracking(Solver):
    """Searches until a line clears the board, or none is left. Offers the longest line so far."""

    def think(self, board: Board) -> Iterator[Answer]:
        pairs, nodes = board.pairs_left, 0
        longest: tuple[Move, ...] = ()
        for step, line in depth_first(board):
            if step != "back":
                nodes += 1
            longest = max(longest, line, key=len)
            if len(longest) == pairs:
                break
            yield Answer(Verdict.UNKNOWN, longest[0], longest, nodes)
        verdict = Verdict.SOLVED if len(longest) == pairs else Verdict.IMPOSSIBLE
        yield Answer(verdict, longest[0] if longest else None, longest, nodes)
