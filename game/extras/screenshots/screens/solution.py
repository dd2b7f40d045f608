"""The solution of a picture's board, a move at a time, on the picture itself."""

from functools import reduce

from arcade import key
from PIL import Image

from game.ai import Verdict
from game.ai.coach.advisor import Advisor
from game.drawing import marks
from game.drawing.grid import Grid
from game.engine import Board
from game.engine.cells import Line
from game.extras.screenshots import drawing
from game.extras.screenshots.screens.picture_view import PictureView, layout
from game.i18n import tr, tr_count
from game.play.jobs import Jobs
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import CONFIRM_KEYS, Callback, Chord, Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import names
from game.ui.screens.parts.long_search import LongSearch


class PictureSolution(Screen):
    """Until there is a verdict, it offers the longest line found.

    `doubt` says what may be wrong with the reading, on which any verdict then depends.
    """

    thinking_seconds = 0.012

    def __init__(
        self, app: Navigator, picture: Image.Image, grid: Grid, board: Board, doubt: str
    ) -> None:
        super().__init__(app)
        self.search = LongSearch(Advisor(), board)
        self.verdict, self.step = Verdict.UNKNOWN, 0
        self._picture_view, self._grid = PictureView(picture), grid
        self._board, self._doubt = board, doubt
        self._line: Line = ()

    @property
    def jobs(self) -> Jobs:
        return [self.search.job]

    def advance(self, seconds: float) -> None:
        self.search.advance(seconds)
        self.verdict, line = self.search.verdict, self.search.line
        if self.verdict is Verdict.IMPOSSIBLE:
            self._line, self.step = (), 0
        elif line[: self.step] == self._line[: self.step]:
            self._line = line
        elif self.verdict is Verdict.SOLVED:  # Only a win replaces a line that is being followed.
            self._line, self.step = line, 0
            self.window.say(tr("Found a win! It starts again from the board in the picture."), 7)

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
        shown = self.step, self._line[: self.step + 1]
        self._picture_view.paint(ui, room, part, self._drawn, shown)
        back, side = side.cut_bottom(52, 14)
        widgets.button(ui, back, tr("Check the reading"), self.app.back, "magnifier", size=17)
        stepping, side = side.cut_bottom(170, 10)
        self._paint_verdict(ui, side)
        if self._line:
            slider, previous, following = stepping.rows(3, 8)
            widgets.slider(ui, slider, tr("Move"), self.step, len(self._line), self.go_to, 1)
            widgets.button(
                ui, previous, tr("Previous move"), self._previous if self.step else None, "undo"
            )
            onwards = self._next if self.step < len(self._line) else None
            widgets.button(ui, following, tr("Next move"), onwards, "step", theme.JADE)

    def _paint_verdict(self, ui: Canvas, box: Box) -> None:
        icon, box = box.cut_top(56, 4)
        title, box = box.cut_top(36, 6)
        ui.icon("question" if self._doubt else names.OUTLOOK_ICONS[self.verdict], icon)
        if self.verdict is Verdict.UNKNOWN:
            ui.text(self.search.status, title, 22)
            button, box = box.cut_top(46, 8)
            self.search.paint_button(ui, button)
            gauge, box = box.cut_top(14, 8)
            widgets.bar(ui, gauge, len(self.search.line) / self._board.pairs_left, theme.MARIGOLD)
            ui.paragraph(self.search.progress, box, 16, align=0.5)
            return
        heading = tr("If read right…") if self._doubt else tr(names.OUTLOOKS[self.verdict])
        ui.text(heading, title, 24)
        caveat = tr("This holds for the board as read, under the rules that you chose.")
        ui.paragraph(self._doubt or caveat, box, 17, theme.SOFT_INK, align=0.5)

    def _caption(self) -> str:
        number, total = self.step + 1, len(self._line)
        if self.verdict is Verdict.IMPOSSIBLE and self._doubt:
            return tr("I see no way through, but I may have misread the board. Please check it.")
        if self.verdict is Verdict.IMPOSSIBLE:
            return tr("No order of moves clears this board. Shuffle, and show me again.")
        if self.verdict is Verdict.SOLVED and self.step == total:
            return tr_count("Cleared in {count} move!", "Cleared in {count} moves!", total)
        if self.verdict is Verdict.SOLVED:
            return tr("Move {number} of {total}", number=number, total=total)
        if not total:
            return tr("Looking for a way to clear it…")
        if self.step == total:
            return tr("This line ends here, and does not clear the board.")
        return tr("Move {number} of {total}, on a line that is no win", number=number, total=total)

    def _drawn(self, image: Image.Image) -> Image.Image:
        grid = self._picture_view.grid_on(image, self._grid)
        board = reduce(Board.play, self._line[: self.step], self._board)
        image = drawing.as_it_stands(image, grid, self._board, board)
        paths = marks.next_paths(board, self._line[self.step : self.step + 1])
        return marks.with_next_moves(image, grid, paths, first=self.step + 1)
