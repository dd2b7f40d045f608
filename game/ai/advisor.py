"""What is known about the positions of one game: their outlook, and hints that keep them won."""

import time
from collections import OrderedDict
from dataclasses import dataclass, field
from itertools import islice

from game.ai.greedy import rating_moves
from game.ai.hints import Hint, Reason, harmless_hint
from game.ai.lookahead import has_odd_kind, search_of
from game.ai.moves import replaying
from game.ai.pairing import locked_cells
from game.ai.plans import move_between, without_shift
from game.ai.solver import Verdict, any_move, best_first
from game.engine.board import Board
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work, finish

__all__ = ["DEFAULT_NODES", "Advisor", "Hint", "Reason", "hint"]

DEFAULT_NODES = 30_000
_MOST_BOARDS = 1_500
_MOST_HINTS = 12
_RELATIVES = 3
_REASON_RANK = {reason: rank for rank, reason in enumerate(Reason)}


@dataclass
class _Notes:
    """What is known about one board."""

    tiles: int
    verdict: Verdict = Verdict.UNKNOWN
    line: Line = ()
    """The winning line, or else the best plan."""
    wins: dict[Move, Line] = field(default_factory=dict)
    """Other safe moves, each with the line that wins after it."""
    locks: dict[Move, tuple[Cell, ...]] = field(default_factory=dict)
    """Losing moves, each with the tiles that it locks for good."""
    hints: list[Hint] | None = None
    nodes_searched: int = 0
    nodes_studied: int = 0

    def settle(self, verdict: Verdict, line: Line) -> None:
        if self.verdict is Verdict.UNKNOWN:
            self.verdict, self.line, self.hints = verdict, line, None


class Advisor:
    """Keeps its notes by board, so nothing found for one position is ever shown for another."""

    def __init__(self) -> None:
        self._notes: OrderedDict[Board, _Notes] = OrderedDict()

    def learn(self, board: Board, line: Line) -> None:
        """Take a winning line, such as the dealer's. One that does not win is ignored."""
        position = board.position()
        if finish(replaying(position, line)) == len(line) and not position.tiles:
            self._notes_on(board).settle(Verdict.SOLVED, tuple(_ordered(m) for m in line))

    def outlook(self, board: Board) -> Verdict:
        """What is proven so far, without searching."""
        return self._notes_on(board).verdict

    def winning_line(self, board: Board) -> Line | None:
        notes = self._notes_on(board)
        return notes.line if notes.verdict is Verdict.SOLVED else None

    def hints(self, board: Board) -> list[Hint]:
        """Moves to suggest, best first: the safe ones where any is known, or else guesses."""
        notes = self._notes_on(board)
        if notes.hints is None:
            notes.hints = finish(_explaining(board.position(), notes))
        return notes.hints[:]

    def decide(self, board: Board, nodes: int = DEFAULT_NODES) -> Work[Verdict]:
        """Search for the board's verdict, unless it is known or this budget has failed before."""
        notes = self._notes_on(board)
        yield
        if notes.verdict is Verdict.UNKNOWN and nodes > notes.nodes_searched:
            search = search_of(board.position())
            for _ in search.run_for(nodes):
                if len(search.line) > len(notes.line):
                    notes.settle(Verdict.UNKNOWN, search.line)
                yield
            notes.settle(search.verdict, search.line)
            notes.nodes_searched = nodes
        return notes.verdict

    def study(self, board: Board, nodes: int = DEFAULT_NODES) -> Work[None]:
        """Decide the board, then find out which other moves are safe. May be dropped midway."""
        verdict = yield from self.decide(board, nodes)
        notes, position = self._notes_on(board), board.position()
        yield
        if verdict is Verdict.SOLVED and nodes > notes.nodes_studied:
            yield from _trying_other_moves(position, notes, nodes)
            notes.nodes_studied = nodes
        notes.hints = yield from _explaining(position, notes)

    def _notes_on(self, board: Board) -> _Notes:
        if board not in self._notes:
            self._notes[board] = self._first_notes(board)
            if len(self._notes) > _MOST_BOARDS:
                self._notes.popitem(last=False)
        self._notes.move_to_end(board)
        return self._notes[board]

    def _first_notes(self, board: Board) -> _Notes:
        """What is plain to see, or follows from a board met just before."""
        position = board.position()
        tiles = len(position.tiles)
        if not tiles:
            return _Notes(tiles, Verdict.SOLVED)
        if has_odd_kind(position):
            return _Notes(tiles, Verdict.IMPOSSIBLE)
        for earlier, notes in islice(reversed(self._notes.items()), _RELATIVES):
            if notes.tiles <= tiles or notes.verdict is Verdict.UNKNOWN:
                continue
            if notes.verdict is Verdict.SOLVED:
                if line := _inherited_line(notes, position):
                    return _Notes(tiles, Verdict.SOLVED, line)
            elif (move := move_between(earlier.position(), position)) and (
                earlier.play(move) == board
            ):
                return _Notes(tiles, Verdict.IMPOSSIBLE)
        return _Notes(tiles, Verdict.UNKNOWN if any_move(board) else Verdict.IMPOSSIBLE)


def hint(board: Board, seconds: float = 1.0) -> Hint | None:
    """The best hint that can be found in this time. None where no move is legal."""
    deadline = time.perf_counter() + seconds
    advisor = Advisor()
    for _ in advisor.decide(board, nodes=2**62):
        if time.perf_counter() >= deadline:
            break
    return next(iter(advisor.hints(board)), None)


def _ordered(move: Move) -> Move:
    return min(move), max(move)


def _inherited_line(earlier: _Notes, position: Position) -> Line | None:
    for line in (earlier.line, *earlier.wins.values()):
        rest, ending = position.copy(), line[-(len(position.tiles) // 2) :]
        finish(replaying(rest, ending))
        if not rest.tiles:
            return ending
    return None if position.passes else finish(without_shift(earlier.line, position))


def _trying_other_moves(position: Position, notes: _Notes, nodes: int) -> Work[None]:
    known = set(notes.line[:1] if position.passes else notes.line)
    moves = [move for move, _ in best_first((yield from rating_moves(position)))]
    for move in [move for move in moves if move not in known][:_MOST_HINTS]:
        if nodes <= 0:
            return
        if move in notes.wins or move in notes.locks:
            continue
        after = position.copy()
        after.remove(*move)
        line = None if position.passes else (yield from without_shift(notes.line, after))
        if line is None:
            search = search_of(after)
            yield from search.run_for(nodes // 4)
            nodes -= search.nodes
            if search.verdict is Verdict.SOLVED:
                line = search.line
            elif search.verdict is Verdict.IMPOSSIBLE and not position.passes:
                notes.locks[move] = yield from locked_cells(after)
        if line is not None:
            notes.wins[move] = line
        notes.hints = None


def _explaining(position: Position, notes: _Notes) -> Work[list[Hint]]:
    ratings = yield from rating_moves(position)
    ranked = [move for move, _ in best_first(ratings)]
    moves = list(dict.fromkeys([*notes.line[:1], *ranked]))
    if notes.verdict is Verdict.IMPOSSIBLE:
        return [Hint(move, False, Reason.LOST) for move in moves[:_MOST_HINTS]]
    safe = notes.verdict is Verdict.SOLVED
    if len(moves) == 1:
        return [Hint(moves[0], safe, Reason.ONLY_MOVE)]
    if safe:
        proven = {*(notes.line[:1] if position.passes else notes.line), *notes.wins}
        moves = [move for move in moves if move in proven]
    twins = position.cells_by_kind()
    traps = {position.tiles[rival[0]]: rival for rival, cells in notes.locks.items() if cells}
    hints = []
    for move in moves[:_MOST_HINTS]:
        kind = position.tiles[move[0]]
        if rival := traps.get(kind):
            hints.append(Hint(move, safe, Reason.AVOIDS_LOCK, notes.locks[rival], rival))
        else:
            plain = Hint(move, safe, Reason.WINNING_LINE if safe else Reason.BEST_GUESS)
            hints.append(harmless_hint(position, twins[kind], move, safe) or plain)
        yield
    return sorted(hints, key=lambda hint: _REASON_RANK[hint.reason])
