"""The solver that searches to the end of the game."""

from collections import Counter
from collections.abc import Iterator

from game.ai.beam import BeamSearch
from game.ai.moves import is_legal, replaying
from game.ai.pairing import PairingSearch
from game.ai.search import Search
from game.ai.solver import Answer, Solver, Verdict, any_move, best_first
from game.engine.board import Board
from game.engine.cells import Line, Move
from game.engine.position import Position

_NODES_TO_CHOOSE = 10_000


class Lookahead(Solver):
    """Searches until the board is proven won or lost, and always has a move to offer."""

    _plan: Line = ()

    def choose(self, board: Board) -> Move:
        """The best move after a fixed amount of search."""
        for answer in self.think(board):
            if answer.nodes >= _NODES_TO_CHOOSE:
                break
        if answer.move is None:
            raise ValueError("there is no legal move to choose")
        return answer.move

    def think(self, board: Board) -> Iterator[Answer]:
        position = board.position()
        plan = self._plan[-(len(position.tiles) // 2) :]
        fallback = plan[0] if plan and is_legal(position, plan[0]) else any_move(board)
        if fallback is None:
            yield Answer(Verdict.IMPOSSIBLE if position.tiles else Verdict.SOLVED)
            return
        answer = Answer(move=fallback, line=(fallback,))
        yield answer
        if has_odd_kind(position):
            yield Answer(Verdict.IMPOSSIBLE, fallback, answer.line)
            return
        search, rest = search_of(position), position.copy()
        for _ in replaying(rest, plan):
            yield answer
        if not rest.tiles:
            search.record(plan, plan[:1])
        else:
            for _ in search.run():
                yield _findings(search, fallback)
        if search.verdict is Verdict.SOLVED:
            self._plan = search.line
        yield _findings(search, fallback)


def search_of(position: Position) -> Search:
    return BeamSearch(position) if position.passes else PairingSearch(position)


def has_odd_kind(position: Position) -> bool:
    return any(count % 2 for count in Counter(position.tiles.values()).values())


def _findings(search: Search, fallback: Move) -> Answer:
    line = search.line or (fallback,)
    return Answer(search.verdict, line[0], line, search.nodes, best_first(search.ratings))
