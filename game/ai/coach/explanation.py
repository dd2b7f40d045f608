"""Verdicts with their evidence: a line that wins, or a dead end and the jam behind it."""

from dataclasses import dataclass, replace

from game.ai.coach.jams import Jam, JamSearch
from game.ai.lookahead.solver import search_of
from game.ai.solver import Verdict
from game.engine.board import Board
from game.engine.cells import Line
from game.engine.position import Position
from game.engine.work import Work

USUAL_NODES = 20_000
"""For the verdict of one board, and as many again for its jam."""

# A board that is known to be lost is searched only for a good try at clearing it.
NODES_FOR_AN_EXAMPLE = 300


@dataclass(frozen=True)
class Explanation:
    board: Board
    verdict: Verdict = Verdict.UNKNOWN
    line: Line = ()
    """If solved, it clears the board. If impossible, it ends where no move is legal."""
    jam: Jam = ()


def explaining(board: Board, nodes: int = USUAL_NODES, is_lost: bool = False) -> Work[Explanation]:
    """Whether a board can be cleared, and why. `is_lost` says that it is proven not to be."""
    return Explainer().explaining(board, nodes, is_lost)


class Explainer:
    """Explains boards, and counts the positions that it searches."""

    def __init__(self) -> None:
        self.nodes = 0

    def explaining(self, board: Board, nodes: int, is_lost: bool = False) -> Work[Explanation]:
        found = yield from self.deciding(board, NODES_FOR_AN_EXAMPLE if is_lost else nodes, is_lost)
        if found.verdict is Verdict.IMPOSSIBLE:
            found = replace(found, jam=(yield from self.finding_jam(board, nodes)))
        return found

    def deciding(self, board: Board, nodes: int, is_lost: bool = False) -> Work[Explanation]:
        """The verdict and its line, without the jam."""
        position, line = board.position(), Line()
        if not position.has_odd_kind():
            search, before = search_of(position.copy()), self.nodes
            for _ in search.run_for(nodes):
                self.nodes = before + search.nodes
                yield
            self.nodes, line = before + search.nodes, search.line
            if search.verdict is Verdict.SOLVED:
                return Explanation(board, Verdict.SOLVED, line)
            if search.verdict is Verdict.UNKNOWN and not is_lost:
                return Explanation(board)
        return Explanation(board, Verdict.IMPOSSIBLE, (yield from self._playing_on(position, line)))

    def finding_jam(self, board: Board, nodes: int, within: Jam | None = None) -> Work[Jam]:
        search, before = JamSearch(board.position()), self.nodes
        for _ in search.run(within):
            self.nodes = before + search.nodes
            if search.nodes >= nodes:
                break
            yield
        return search.jam

    def _playing_on(self, position: Position, line: Line) -> Work[Line]:
        """The line, continued to a dead end."""
        for played in line:
            position.remove(*played)
            yield
        while move := position.first_move():
            position.remove(*move)
            line += (move,)
            self.nodes += 1
            yield
        return line
