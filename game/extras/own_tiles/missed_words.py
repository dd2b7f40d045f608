"""Which pairs of a round of words need more practice."""

from enum import StrEnum
from itertools import pairwise
from statistics import median

from game.engine import Board, Cell
from game.engine.specials.side import ANSWER, QUESTION
from game.extras.own_tiles.word_lists import Pair
from game.play.game import Game

# A pair is slow if it took this long, and this many times the round's usual pair.
_SLOW_MS = 8_000
_SLOW_FACTOR = 2


class PracticeReason(StrEnum):
    MISSED = "missed"
    """It was given a wrong partner, took a hint, or was never found."""
    SLOW = "slow"


def pairs_to_practise(game: Game) -> dict[Pair, PracticeReason]:
    """By the spellings of the question and the answer, the missed ones first."""
    if not game.setup.board.sides:
        return {}
    missed, times, last_ms = list[Pair](), list[tuple[Pair, int]](), 0
    for before, after in pairwise(game.history):
        at_ms = after.cause.at_ms if after.cause else last_ms
        if after.move:
            pair = _spelled(before.board, *after.move)
            # The first pair's time includes reading the board.
            times.append((pair, (at_ms - last_ms) // (1 if times else 2)))
            if game.had_hint(before.board) or not game.mixed_up.isdisjoint(pair):
                missed.append(pair)
        last_ms = at_ms
    limit = max(_SLOW_MS, _SLOW_FACTOR * median([ms for _, ms in times] or [0]))
    left = _pairs_on(game.board)
    missed += left if game.is_over else [p for p in left if not game.mixed_up.isdisjoint(p)]
    slow = [pair for pair, ms in times if ms > limit and pair not in missed]
    return dict.fromkeys(missed, PracticeReason.MISSED) | dict.fromkeys(slow, PracticeReason.SLOW)


def _spelled(board: Board, a: Cell, b: Cell) -> Pair:
    question, answer = (a, b) if board.sides[a].letter == QUESTION else (b, a)
    return board.word_at(question), board.word_at(answer)


def _pairs_on(board: Board) -> list[Pair]:
    sides = board.sides
    answers = {board[cell]: cell for cell in sides if sides[cell].letter == ANSWER}
    return [
        (board.word_at(cell), board.word_at(answers[board[cell]]))
        for cell in sides
        if sides[cell].letter == QUESTION
    ]
