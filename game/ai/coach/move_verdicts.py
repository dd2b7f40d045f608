"""Which moves of a position are safe, which lose, and why."""

from dataclasses import replace

from game.ai.coach.explanation import Explainer, Explanation
from game.ai.coach.proof_reuse import reuse_solution
from game.ai.solver import Verdict
from game.engine.board import Board
from game.engine.cells import Line, Move
from game.engine.work import Work

_FIRST_ALLOWANCE = 500
_GROWTH = 4


class MoveVerdicts(Explainer):
    """Judges a board and every legal move. Its findings can be read between any two steps."""

    def __init__(self, board: Board, winning_line: Line = ()) -> None:
        super().__init__()
        verdict = Verdict.SOLVED if winning_line else Verdict.UNKNOWN
        self.whole = Explanation(board, verdict, winning_line)
        self.moves: list[Move] = []
        self.after: dict[Move, Explanation] = {}
        """Of the board after each move that is decided."""

    def verdict_of(self, move: Move) -> Verdict:
        return self.after[move].verdict if move in self.after else Verdict.UNKNOWN

    @property
    def traps(self) -> list[Move]:
        """The moves that are proven to lose a board that is proven winnable."""
        is_winnable = self.whole.verdict is Verdict.SOLVED
        return [m for m in self.moves if is_winnable and self.verdict_of(m) is Verdict.IMPOSSIBLE]

    def run(self) -> Work[None]:
        """Go on until all is decided, in rounds, so that no hard move holds up the easy ones."""
        board, allowance = self.whole.board, _FIRST_ALLOWANCE
        self.moves = sorted((yield from board.position().listing_moves()))
        while self.whole.verdict is Verdict.UNKNOWN or len(self.after) < len(self.moves):
            if self.whole.verdict is Verdict.UNKNOWN:
                self.whole = yield from self.deciding(board, allowance * _GROWTH)
            if self.whole.verdict is Verdict.IMPOSSIBLE and not self.whole.jam:
                jam = yield from self.finding_jam(board, allowance * _GROWTH)
                self.whole = replace(self.whole, jam=jam)
            for move in self.moves:
                if move not in self.after:
                    yield from self.judging(move, allowance)
            self._sum_up()
            allowance *= _GROWTH

    def run_for(self, nodes: int) -> Work[None]:
        for _ in self.run():
            if self.nodes >= nodes:
                return
            yield

    def judging(self, move: Move, nodes: int) -> Work[None]:
        """Decide one legal move, if the budget allows. Where a jam must exist, it is found too."""
        whole, board = self.whole, self.whole.board.play(move)
        self.nodes += 1
        yield
        if (line := self._win_after(move, board)) is not None:
            self.after[move] = Explanation(board, Verdict.SOLVED, line)
            return
        is_lost = whole.verdict is Verdict.IMPOSSIBLE
        found = yield from self.deciding(board, 0 if is_lost else nodes, is_lost)
        if found.verdict is Verdict.IMPOSSIBLE and board.position().only_pairing_matters:
            jam = tuple(cell for cell in whole.jam if cell not in move)
            if not jam or jam != whole.jam:
                jam = yield from self.finding_jam(board, nodes * _GROWTH, jam or None)
            found = replace(found, jam=jam) if jam else Explanation(board)
        if found.verdict is not Verdict.UNKNOWN:
            self.after[move] = found
        if found.verdict is Verdict.SOLVED and whole.verdict is Verdict.UNKNOWN:
            self.whole = replace(whole, verdict=Verdict.SOLVED, line=(move, *found.line))

    def _win_after(self, move: Move, board: Board) -> Line | None:
        """A winning line that follows from the one for the whole board, with no search."""
        if self.whole.verdict is not Verdict.SOLVED:
            return None
        line, position = self.whole.line, board.position()
        if move == line[0]:
            return line[1:]
        return None if position.order_matters else reuse_solution(line, position)

    def _sum_up(self) -> None:
        """A board on which every move loses is lost."""
        if self.whole.verdict is Verdict.UNKNOWN and 0 < len(self.moves) == len(self.after):
            move = self.moves[0]
            line = (move, *self.after[move].line)
            self.whole = replace(self.whole, verdict=Verdict.IMPOSSIBLE, line=line)
