"""Check what somebody else's bot says, and pass on only what is true and of a sensible size."""

import reprlib
from dataclasses import replace
from itertools import islice
from typing import Any

from game.ai.bots.bot_thread import BotError
from game.ai.solver import Answer, Candidates, Verdict, best_first
from game.engine.board import Board
from game.engine.cells import Line, Move

_MOST_NODES = 10**12
_MOST_CANDIDATES = 1_000
# Far outside any board, and still short enough to quote.
_LARGEST_INDEX = 10**9


class AnswerCheck:
    """Checks one bot's answers about one board."""

    def __init__(self, name: str, board: Board) -> None:
        self.name = name
        self.has_answered = False
        """Whether the bot has offered a move, or said that none wins."""
        self._position = board.position()
        self._last = Answer(move=self._position.first_move())
        self._claims = 0
        self._checked_line: Line = ()

    def check(self, claim: object, positions_made: int) -> Answer:
        """What is true of a claim. One with no move leaves the last move on offer."""
        if not isinstance(claim, Answer):
            raise BotError(
                "the bot {name} yielded {value}, not an Answer", name=self.name, value=_short(claim)
            )
        # Answers count as nodes too, so that a budget stops a bot that only repeats itself. One
        # for each position is free, as a search may answer both on its way down and back.
        self._claims += 1
        claimed = int(_within(claim.nodes, _MOST_NODES))
        nodes = max(claimed, positions_made, self._claims - positions_made, self._last.nodes)
        line = self._legal_line(claim.line)
        clears = len(line) == self._position.pairs_left
        if claim.verdict == Verdict.SOLVED and not clears:
            raise BotError(
                "the bot {name} claimed a win, but its line leaves tiles", name=self.name
            )
        if claim.move is not None:
            move = self._as_move(claim.move)
            if line[:1] != (move,):
                self._replay((move,))
                line = line if clears else (move,)
        self.has_answered |= bool(line) or claim.verdict == Verdict.IMPOSSIBLE
        if line:
            verdict = Verdict.SOLVED if clears else Verdict.UNKNOWN
            self._last = Answer(verdict, line[0], line, nodes, self._legal_candidates(claim))
        else:
            self._last = replace(self._last, nodes=nodes)
        return self._last

    def _legal_line(self, claimed: Line) -> Line:
        # One move more than clears the board is enough to show that a line is wrong.
        moves = tuple(islice(claimed, self._position.pairs_left + 1))
        if moves != self._checked_line:
            line = tuple(map(self._as_move, moves))
            self._replay(line)
            self._checked_line = line
        return self._checked_line

    def _legal_candidates(self, claim: Answer) -> Candidates:
        ratings = {
            self._as_move(pair): _within(rating, 1)
            for pair, rating in islice(claim.candidates, _MOST_CANDIDATES)
        }
        return best_first({m: r for m, r in ratings.items() if self._position.is_legal(m)})

    def _as_move(self, value: Any) -> Move:
        match value:
            case [[int(row_a), int(column_a)], [int(row_b), int(column_b)]]:
                if max(map(abs, (row_a, column_a, row_b, column_b))) <= _LARGEST_INDEX:
                    return (int(row_a), int(column_a)), (int(row_b), int(column_b))
        raise BotError(
            "the bot {name} gave {value}, which is not a pair of cells",
            name=self.name,
            value=_short(value),
        )

    def _replay(self, line: Line) -> None:
        played = self._position.legal_length(line)
        if played < len(line):
            a, b = line[played]
            raise BotError(
                "the bot {name} made an illegal move: {a} and {b}", name=self.name, a=[*a], b=[*b]
            )


def _within(number: Any, most: int) -> float:
    """The nearest number from 0 to `most`. NaN is not above 0, so it gives 0."""
    try:
        return min(float(number), float(most)) if float(number) > 0 else 0.0
    except OverflowError:
        return float(most) if number > 0 else 0.0


def _short(value: object) -> str:
    try:
        return reprlib.repr(value)[:60]
    except ValueError:  # Python refuses to write an integer of thousands of digits.
        return type(value).__name__
