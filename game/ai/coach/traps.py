"""Find traps: moves that are proven to lose a board that is proven winnable."""

from dataclasses import dataclass, replace

from game.ai.coach.explanation import NODES_FOR_AN_EXAMPLE, Explainer, Explanation, explaining
from game.ai.coach.review import Reviewer, Step
from game.engine.board import Board
from game.engine.cells import Line, Move
from game.engine.work import Work


@dataclass(frozen=True)
class Trap:
    board: Board
    move: Move
    loss: Explanation
    """Of the board after the move."""
    opening: Line
    """The moves that led to `board`."""
    winning_line: Line
    """It clears `board`."""


def finding_trap(start: Board, line: Line, nodes: int) -> Work[Trap | None]:
    """The move of a line that lost the game, if that can be proven. `nodes` is for each search."""
    steps, board = [], start
    for move in line:
        steps.append(Step(board, move, board := board.play(move)))
        yield
    review = yield from Reviewer(steps).reviewing(nodes)
    if (index := review.lost_at) is None:
        return None
    loss = yield from explaining(steps[index].after, nodes, is_lost=True)
    return Trap(steps[index].before, line[index], loss, line[:index], review.better_lines[index])


def with_opening_of(length: int, start: Board, trap: Trap) -> Work[Trap]:
    """The same trap and jam, reached in at most `length` moves, or else in as few as will do.

    Where there is a jam, the order of moves is free. So any move of a winning line may be put off
    or brought forward, unless it takes a kind of the jam or opens the way for a later move.
    """
    position, jam = start.position(), trap.loss.jam
    jam_kinds = {start[cell] for cell in jam}
    needed = list(trap.opening)
    for move in reversed(trap.opening):
        rest = [other for other in needed if other != move]
        if start[move[0]] not in jam_kinds and position.legal_length([*rest, trap.move]) > len(
            rest
        ):
            needed = rest
        yield
    whole, filler = trap.opening + trap.winning_line, list[Move]()
    for move in whole:
        is_spare = move not in needed and start[move[0]] not in jam_kinds
        if is_spare and len(filler) + len(needed) < length and position.is_legal(move):
            position.remove(*move)
            filler.append(move)
    for move in needed:
        position.remove(*move)
    opening, board = (*filler, *needed), start.with_tiles(position.tiles)
    loss = yield from Explainer().deciding(
        board.play(trap.move), NODES_FOR_AN_EXAMPLE, is_lost=True
    )
    winning_line = tuple(move for move in whole if move not in opening)
    return Trap(board, trap.move, replace(loss, jam=jam), opening, winning_line)
