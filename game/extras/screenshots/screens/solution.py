"""The solution of a picture's board, a move at a time, on the picture itself."""

from itertools import accumulate

from arcade import key
from PIL import Image

from game.ai import Answer, Lookahead, Verdict
from game.drawing import marks
from game.drawing.grid import Grid
from game.engine import Board
from game.engine.cells import Line
from game.engine.work import Work
from game.extras.screenshots import drawing
from game.extras.screenshots.screens.picture_view import PictureView, layout
from game.i18n import tr, tr_count
from game.play.jobs import Job, Jobs
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import CONFIRM_KEYS, Callback, Chord, Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import names


class PictureSolution(Screen):
    """The search goes on for as long as the player cares to wait."""

    thinking_seconds = 0.012

    def __init__(self, app: Navigator, picture: Image.Image, grid: Grid, board: Board) -> None:
        super().__init__(app)
        self.verdict, self.step = Verdict.UNKNOWN, 0
        self._picture_view, self._grid = PictureView(picture), grid
        self._boards = [board]
        self._line: Line = ()
        self._job = Job(_solving(board), self._show)

    @property
    def jobs(self) -> Jobs:
        return [self._job]

    def close(self) -> None:
        self._job.cancel()

    def _show(self, answer: Answer) -> None:
        self.verdict = answer.verdict
        if answer.verdict is Verdict.SOLVED:
            self._line = answer.line
            self._boards = list(accumulate(answer.line, Board.play, initial=self._boards[0]))

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._line))

    def _next(self) -> None:
        self.go_to(self.step + 1)

    def _previous(self) -> None:
        self.go_to(self.step - 1)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        keys: dict[int | Chord, Callback] = {
            key.HOME: lambda: self.go_to(0),
            key.END: lambda: self.go_to(len(self._line)),
        }
        if not has_focus:
            keys |= {
                key.LEFT: self._previous,
                **dict.fromkeys((key.RIGHT, *CONFIRM_KEYS), self._next),
            }
        return keys

    def click(self, x: float, y: float, button: int) -> None:
        if self._picture_view.shows(*self.window.ui.to_units(x, y)):
            self._next()

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        bar, room, side = layout(ui)
        ui.text(self._caption(), bar, 20)
        part = self._picture_view.around(self._grid)
        self._picture_view.paint(ui, room, part, self._drawn, (self.step, self.verdict))
        icon, side = side.cut_top(84, 6)
        ui.icon(names.OUTLOOK_ICONS[self.verdict], icon.inset(6))
        title, side = side.cut_top(36, 10)
        ui.text(tr(names.OUTLOOKS[self.verdict]), title, 24)
        caveat = tr("This holds for the board as read, under the rules that you chose.")
        ui.paragraph(caveat, side, 17, theme.SOFT_INK, align=0.5)
        back, side = side.cut_bottom(52, 22)
        widgets.button(ui, back, tr("Check the reading"), self.app.back, "magnifier", size=17)
        if self._line:
            slider, previous, following = side.cut_bottom(200)[0].rows(3, 10)
            widgets.slider(ui, slider, tr("Move"), self.step, len(self._line), self.go_to, 1)
            widgets.button(
                ui, previous, tr("Previous move"), self._previous if self.step else None, "undo"
            )
            onwards = self._next if self.step < len(self._line) else None
            widgets.button(ui, following, tr("Next move"), onwards, "step", theme.JADE)

    def _caption(self) -> str:
        if self._job.is_running:
            return tr("Looking for a way to clear it…")
        if self.verdict is Verdict.IMPOSSIBLE:
            return tr("No order of moves clears this board. Shuffle, and show me again.")
        if self.verdict is Verdict.UNKNOWN:
            return tr("unknown: no win was found, and none is ruled out")
        if self.step == len(self._line):
            return tr_count("Cleared in {count} move!", "Cleared in {count} moves!", self.step)
        return tr("Move {number} of {total}", number=self.step + 1, total=len(self._line))

    def _drawn(self, image: Image.Image) -> Image.Image:
        grid, board = self._picture_view.grid_on(image, self._grid), self._boards[self.step]
        image = drawing.as_it_stands(image, grid, self._boards[0], board)
        paths = marks.next_paths(board, self._line[self.step : self.step + 1])
        return marks.with_next_moves(image, grid, paths, first=self.step + 1)


def _solving(board: Board) -> Work[Answer]:
    answer = Answer()
    for answer in Lookahead().think(board):
        if answer.verdict is not Verdict.UNKNOWN:
            break
        yield
    return answer
