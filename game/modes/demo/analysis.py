"""Judge a solver's game as it is played. The solver is told nothing of this."""

from dataclasses import replace
from itertools import islice, takewhile

from game.ai import Answer, Verdict
from game.ai.coach.explanation import USUAL_NODES, Explanation, explaining
from game.ai.coach.move_verdicts import MoveVerdicts
from game.ai.coach.traps import Trap, finding_trap
from game.engine import Board, Move
from game.engine.cells import Line
from game.engine.work import Work
from game.play.game import Game
from game.play.history import Snapshot

_MOVES_JUDGED = 8
_NODES = 1_500
_NODES_WHERE_ORDER_MATTERS = 300
_NODES_AT_A_DEAD_END = 8_000
# Up to these counts of tiles, judging a position takes a few frames at most.
_MOST_TILES = 200
_MOST_TILES_WHERE_ORDER_MATTERS = 60


class GameAnalysis:
    """`planned` is the trap that the board was picked for. No other is then looked for."""

    def __init__(self, game: Game, planned: Trap | None = None, seeks_traps: bool = True) -> None:
        self.planned = planned
        self.verdicts = MoveVerdicts(game.board)
        """Of the board as it stands. Its moves are those being judged, the solver's first."""
        self.traps: dict[Board, Trap] = {}
        """Those to show, by the board on which they are."""
        self.defeat: Trap | Explanation | None = None
        """At the end of a lost game: the move that lost, or else what is known of the deal."""
        self.holds_up_play = False
        """Play waits for this position's analysis, so the same traps are found at any speed."""
        self._game = game
        self._seeks_traps = seeks_traps
        self._has_avoided_a_trap = False
        self.move_on()

    def move_on(self) -> None:
        """Turn to the game's present board, with what the board before it has proven."""
        game, before, whole = self._game, self.verdicts, self.verdicts.whole
        self.verdicts, self.defeat = MoveVerdicts(game.board), None
        if (move := game.snapshot.move) and game.history[-2].board is whole.board:
            if move in before.after:
                self.verdicts.whole = replace(before.after[move], board=game.board)
            elif whole.verdict is Verdict.IMPOSSIBLE or whole.line[:1] == (move,):
                self.verdicts.whole = Explanation(game.board, whole.verdict, whole.line[1:])
        position = game.board.position()
        most_tiles = _MOST_TILES_WHERE_ORDER_MATTERS if position.order_matters else _MOST_TILES
        is_quick = len(position.tiles) <= most_tiles
        self.holds_up_play = self._seeks_traps and is_quick and not game.shuffle_count
        if self.planned and self.planned.board == game.board:
            self.learn(self.planned)
            self.holds_up_play = True

    def learn(self, trap: Trap) -> None:
        """Take over what is proven of a trap on the present board."""
        self.verdicts.whole = Explanation(self._game.board, Verdict.SOLVED, trap.winning_line)
        self.verdicts.after[in_order(trap.move)] = trap.loss

    def judging_position(self, answer: Answer) -> Work[None]:
        """Judge the solver's move and a few others, and note a trap that is worth showing.

        A win that the solver has found is taken over at once.
        """
        if answer.verdict is Verdict.SOLVED:
            self.verdicts.whole = Explanation(self._game.board, Verdict.SOLVED, answer.line)
        return self._judging_position(answer)

    def _judging_position(self, answer: Answer) -> Work[None]:
        verdicts, board = self.verdicts, self._game.board
        position = board.position()
        nodes = _NODES_WHERE_ORDER_MATTERS if position.order_matters else _NODES
        favourites = filter(None, [answer.move, *verdicts.after, *dict(answer.candidates[:3])])
        moves = dict.fromkeys(
            [*map(in_order, favourites), *islice(position.each_move(), _MOVES_JUDGED)]
        )
        verdicts.moves = list(moves)[:_MOVES_JUDGED]
        yield
        if verdicts.whole.verdict is Verdict.UNKNOWN:
            is_lost = answer.verdict is Verdict.IMPOSSIBLE
            verdicts.whole = yield from verdicts.deciding(
                board, 0 if is_lost else 4 * nodes, is_lost
            )
        for move in verdicts.moves:
            if verdicts.whole.verdict is Verdict.SOLVED and move not in verdicts.after:
                yield from verdicts.judging(move, nodes)
        if self.holds_up_play:
            self._note_trap()

    def judging_move(self, move: Move) -> Work[Explanation]:
        """Of the board after any legal move, with a budget that is worth a viewer's wait."""
        verdicts, board = self.verdicts, self.verdicts.whole.board
        if verdicts.whole.verdict is Verdict.IMPOSSIBLE:
            return (yield from explaining(board.play(move), is_lost=True))
        if move not in verdicts.after:
            yield from verdicts.judging(move, USUAL_NODES)
        is_lost = verdicts.verdict_of(move) is Verdict.IMPOSSIBLE
        if is_lost and verdicts.whole.verdict is Verdict.UNKNOWN:
            verdicts.whole = yield from verdicts.deciding(board, USUAL_NODES)
        return verdicts.after.get(move) or Explanation(board.play(move))

    def explaining_defeat(self) -> Work[None]:
        start, line = since_last_shuffle(self._game)
        trap = yield from finding_trap(start.board, line, _NODES_AT_A_DEAD_END)
        if trap and not self._game.shuffle_count:
            self.traps.setdefault(trap.board, trap)
        self.defeat = trap or (yield from explaining(start.board, _NODES_AT_A_DEAD_END))

    def _note_trap(self) -> None:
        verdicts, planned = self.verdicts, self.planned
        board, chosen = verdicts.whole.board, verdicts.moves[0]
        if chosen in verdicts.traps:
            move = chosen
        elif verdicts.verdict_of(chosen) is not Verdict.SOLVED or not verdicts.traps:
            return
        elif planned and planned.board == board:
            move = planned.move
        elif planned or self._has_avoided_a_trap:
            return  # A trap stays open for many moves, and is shown once.
        else:
            move = min(verdicts.traps, key=lambda trap: len(verdicts.after[trap].jam))
        self._has_avoided_a_trap |= move != chosen
        opening = first_line(self._game)
        self.traps[board] = Trap(board, move, verdicts.after[move], opening, verdicts.whole.line)


def in_order(move: Move) -> Move:
    """A bot or a viewer may name the two cells either way round."""
    return min(move), max(move)


def first_line(game: Game) -> Line:
    """The moves played before the first shuffle."""
    snapshots = takewhile(lambda snapshot: not snapshot.forced, game.history)
    return tuple(snapshot.move for snapshot in snapshots if snapshot.move)


def since_last_shuffle(game: Game) -> tuple[Snapshot, Line]:
    history = game.history
    start = max(index for index, snapshot in enumerate(history) if not snapshot.move)
    return history[start], tuple(snapshot.move for snapshot in history[start:] if snapshot.move)
