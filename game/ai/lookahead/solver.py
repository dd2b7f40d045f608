"""The solver that searches to the end of the game."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from game.ai.lookahead.diving import DivingSearch
from game.ai.lookahead.pairing import PairingSearch
from game.ai.lookahead.search import Search
from game.ai.lookahead.sliding import SlidingSearch
from game.ai.lookahead.specials_without_shift import SpecialsSearch
from game.ai.solver import Answer, Solver, Verdict
from game.engine.board import Board
from game.engine.cells import Line
from game.engine.position import Position
from game.engine.work import count_positions


class Lookahead(Solver):
    """Searches until the board is proven won or lost, and always has a move to offer."""

    # The last win found, from its board and from the next: following it takes no search.
    _wins: Mapping[Board, Line] = MappingProxyType({})

    def think(self, board: Board) -> Iterator[Answer]:
        position = board.position()
        if line := self._wins.get(board):
            candidates = tuple((move, 1.0) for move in position.possible_first_moves(line))
            answer = Answer(Verdict.SOLVED, line[0], line, 0, candidates)
        elif (move := position.first_move()) is None:
            answer = Answer(Verdict.IMPOSSIBLE if position.pairs_left else Verdict.SOLVED)
        elif position.has_odd_kind():
            answer = Answer(Verdict.IMPOSSIBLE, move, (move,))
        else:
            answer = Answer(move=move, line=(move,))
            yield answer
            search = search_of(position)
            for _ in search.run():
                answer = _updated(answer, search)
                if answer.verdict is Verdict.UNKNOWN:
                    yield answer
            answer = _updated(answer, search)
        if answer.verdict is Verdict.SOLVED and answer.move:
            self._wins = {board: answer.line, board.play(answer.move): answer.line[1:]}
        yield answer


def search_of(position: Position) -> Search:
    """The fastest search that is valid for the position."""
    if position.only_pairing_matters:
        return PairingSearch(position)
    if position.tiles_slide:
        return SlidingSearch(position)
    return SpecialsSearch(position) if position.specials else DivingSearch(position)


def _updated(answer: Answer, search: Search) -> Answer:
    count_positions(search.nodes - answer.nodes)
    line = search.line or answer.line
    return Answer(search.verdict, line[0], line, search.nodes, search.candidates)
