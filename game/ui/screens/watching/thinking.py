"""A solver's mind laid open: its verdict, what separates the moves, and the moves that it plans."""

from game.ai import Answer, Verdict
from game.ai.coach.move_analysis import MoveAnalysis, Prospect
from game.engine import Board, Cell, Move
from game.engine.cells import Line, Path
from game.engine.matching.paths import best_path
from game.i18n import N_, tr, tr_count
from game.play.jobs import Job
from game.ui.board.autoplay import Autoplay
from game.ui.board.marks import PLAN_COLOURS
from game.ui.board.tile_art import at_most, disc
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screens.parts import names

_ROWS = 6
_PROSPECTS = {
    Verdict.SOLVED: N_("Safe"),
    Verdict.IMPOSSIBLE: N_("Losing"),
    Verdict.UNKNOWN: N_("Undecided"),
}
# A count that changed every frame could not be read.
_COUNTING_SECONDS = 0.12


class Thinking:
    def __init__(self) -> None:
        self.is_shown = True
        self._searched = 0
        self._since_counted = 0.0
        self._marked: tuple[Board, Line] | None = None
        self._opinion = MoveAnalysis(_ROWS)
        self._weighed: Board | None = None
        self._ratings: dict[Move, float] = {}
        self.job: Job[None] | None = None

    def toggle(self) -> None:
        self.is_shown = not self.is_shown

    def follow(self, table: Autoplay, seconds: float) -> None:
        """Keep up with the solver, and mark its plan on the board."""
        self._since_counted += seconds
        if self._since_counted > _COUNTING_SECONDS or table.player.decision:
            self._searched, self._since_counted = table.player.positions_searched, 0.0
        answer, marks, board = table.player.present_answer, table.scene.marks, table.game.board
        line = answer.line[: len(PLAN_COLOURS)] if answer and self.is_shown else ()
        if self._marked != (board, line):
            self._marked = board, line
            paths, marks.numbers = _traced(board, line)
            marks.paths = list(zip(paths, PLAN_COLOURS, strict=False))[::-1]
        if self._weighed is not board:
            self.job = None
            if answer and self.is_shown and table.player.decision:
                self._weigh(board, answer)

    def _weigh(self, board: Board, answer: Answer) -> None:
        is_won = answer.verdict is Verdict.SOLVED
        # Every move of a winning line is rated 1, which tells nothing.
        self._weighed, self._ratings = board, {} if is_won else dict(answer.candidates)
        favourites = [*answer.line[:1], *self._ratings]
        self.job = Job(self._opinion.weighing(board, favourites, answer.line if is_won else ()))

    def _summary(self) -> str:
        verdicts = [prospect.verdict for prospect in self._opinion.prospects.values()]
        if losing := verdicts.count(Verdict.IMPOSSIBLE):
            return tr_count("{count} of these loses", "{count} of these lose", losing)
        if verdicts.count(Verdict.SOLVED) == len(self._opinion.moves):
            return tr("All of these are safe")
        return tr("Moves to choose from")

    def paint(self, ui: Canvas, room: Box, table: Autoplay) -> None:
        box = room.middle(room.width, 474)
        ui.plate(box, theme.CHIP)
        heading, room = box.inset(12).cut_top(20)
        ui.text(tr("Verdict"), heading, 13, theme.SOFT_INK, align=0)
        row, room = room.cut_top(34, 8)
        spot, words = row.cut_left(24, 6)
        # Between a move and the next answer the last verdict stays up, rather than flicker.
        verdict = table.player.answer.verdict if table.player.answer else Verdict.UNKNOWN
        ui.icon(names.OUTLOOK_ICONS[verdict], spot)
        ui.text(tr(names.OUTLOOKS[verdict]), words, 18, align=0)
        heading, room = room.cut_top(20)
        ui.text(tr("Positions searched"), heading, 13, theme.SOFT_INK, align=0)
        row, room = room.cut_top(32, 8)
        ui.figure(f"{self._searched:,}", row, 23, align=0)
        heading, room = room.cut_top(20, 4)
        if self._weighed is table.game.board:
            ui.text(self._summary(), heading, 14, align=0)
            for move, row in zip(self._opinion.moves, room.rows(_ROWS, 4), strict=False):
                _paint_move(
                    ui, row, table, move, self._ratings.get(move), self._opinion.prospects.get(move)
                )


def _paint_move(
    ui: Canvas,
    row: Box,
    table: Autoplay,
    move: Move,
    rating: float | None,
    prospect: Prospect | None,
) -> None:
    spot, rest = row.cut_left(40, 8)
    ui.texture(at_most(table.scene.texture_of(table.game.board[move[0]]), ui.px(40)), *spot.centre)
    numbers = table.scene.marks.numbers
    if (number := numbers.get(move[0])) and number == numbers.get(move[1]):
        ui.texture(disc(number, ui.px(19), PLAN_COLOURS[number - 1]), spot.x + 5, spot.y + 7)
    upper, lower = rest.inset(0, 4).rows(2)
    if prospect:
        spot, words = upper.cut_left(17, 4)
        ui.icon(names.OUTLOOK_ICONS[prospect.verdict], spot)
        ui.text(tr(_PROSPECTS[prospect.verdict]), words, 15, align=0)
    if rating is not None:
        digits, track = lower.cut_right(34, 4)
        widgets.bar(ui, track.middle(track.width, 12), rating, theme.MARIGOLD)
        ui.figure(f"{rating:.2f}", digits, 13)
    elif prospect:
        left = tr_count("leaves {count} move", "leaves {count} moves", prospect.moves_open)
        ui.text(left, lower, 13, theme.SOFT_INK, align=0)


def _traced(board: Board, line: Line) -> tuple[list[Path], dict[Cell, int]]:
    """The line's paths, until tiles slide and they would mislead, and its tiles' present cells."""
    if not line:
        return [], {}
    position = board.position()
    origin: dict[Cell, Cell] = {}
    paths, numbers = [], {}
    for number, (a, b) in enumerate(line, 1):
        if not origin and (path := best_path(position.matcher, a, b)):
            paths.append(path)
        numbers[origin.get(a, a)] = numbers[origin.get(b, b)] = number
        origin |= {cell: origin.get(old, old) for cell, old in position.remove(a, b).items()}
    return paths, numbers
