"""The first level's lessons: each points at a pair that shows one part of the rule."""

from enum import Enum
from itertools import pairwise

from game.engine import Board, Move
from game.engine.cells import Path
from game.engine.matching.paths import length
from game.play.game import Game


class LinkShape(Enum):
    STRAIGHT = "straight"
    ONE_TURN = "one turn"
    TWO_TURNS = "two turns"


def next_lesson(game: Game) -> tuple[LinkShape, Move] | None:
    """The simplest thing not yet done that can be done now."""
    done = {
        _lesson_of(_path(before.board, move))
        for before, after in pairwise(game.history)
        if (move := after.move)
    }
    paths = sorted((_path(game.board, move) for move in game.board.moves()), key=length)
    for lesson in LinkShape:
        for path in paths:
            if lesson not in done and _lesson_of(path) is lesson:
                return lesson, (path[0], path[-1])
    return None


def _path(board: Board, move: Move) -> Path:
    return board.path(*move) or move


def _lesson_of(path: Path) -> LinkShape:
    return list(LinkShape)[min(len(path) - 2, 2)]
