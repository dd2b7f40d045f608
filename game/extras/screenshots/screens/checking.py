"""A picture with its reading laid over it, to be checked before it is solved or played."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from arcade import key
from PIL import Image

from game.drawing.grid import Grid
from game.engine import Board, InputError
from game.engine.board import odd_kinds
from game.extras.screenshots import drawing
from game.extras.screenshots.reader import SMALLEST_CELL, read_grid, read_picture
from game.extras.screenshots.reading import Reading, edges_matter
from game.extras.screenshots.screens.cell_editor import CellEditor
from game.extras.screenshots.screens.clipboard import pasted_picture
from game.extras.screenshots.screens.grid_editor import GridEditor
from game.extras.screenshots.screens.picture_view import PictureView, layout
from game.extras.screenshots.screens.rules_form import RulesForm
from game.extras.screenshots.screens.solution import PictureSolution
from game.extras.screenshots.shift_finder import shifts_between
from game.i18n import tr
from game.modes.custom import custom_terms
from game.modes.starting import Request
from game.play.jobs import Job, Jobs, in_a_thread, is_running
from game.storage.files_in import load_picture
from game.storage.pictures import PictureError
from game.storage.tile_sets import keep_tile_set
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import PASTE, Chord, Shortcuts
from game.ui.screen import Navigator, Page, Screen
from game.ui.screens.choosing.files import FilePicker
from game.ui.screens.parts import names
from game.ui.view import Dialog

_FIRST_GUESS = 8, 12

PictureSource = Callable[[], Image.Image]
"""It may be slow, and may raise an `InputError`."""


class CheckReading(Screen):
    """Until its picture has been read, it only says so."""

    def __init__(self, app: Navigator, source: PictureSource) -> None:
        super().__init__(app)
        self.form = RulesForm(self._close_rules, self._paste, partial(app.open, Page.FILES))
        self.history: list[Reading] = []
        self.editor: CellEditor | GridEditor | None = None
        self.picture_view: PictureView
        self._wanted: tuple[Grid, bool] | None = None
        self._job: Job[Any] = Job(in_a_thread(lambda: _first_look(source)), self._show, self._fail)

    @property
    def reading(self) -> Reading:
        return self.history[-1]

    @property
    def board(self) -> Board:
        return Board(self.reading.board.grid, self.form.rules)

    @property
    def jobs(self) -> Jobs:
        return [self._job]

    @property
    def rest(self) -> float:
        return 0 if self.dialog and not self.settings.reduced_motion else super().rest

    def advance(self, seconds: float) -> None:
        self.form.seconds += seconds
        # One reading at a time, however fast the grid is changed.
        if self._wanted and not is_running(self._job):
            work = in_a_thread(partial(_read_again, self.picture_view.picture, *self._wanted))
            self._job, self._wanted = Job(work, self._show_grid, self.window.complain), None

    def close(self) -> None:
        self._job.cancel()

    # Reading

    def _show(self, look: tuple[Image.Image, Reading | None]) -> None:
        picture, reading = look
        self.picture_view = PictureView(picture)
        if reading:
            self.history.append(reading)
            self._edit_cells()
            return
        width, height = picture.size
        grid = Grid(width / 4, height / 4, width * 3 / 4, height * 3 / 4, *_FIRST_GUESS)
        self.history.append(Reading.of(grid, [[0] * grid.columns] * grid.rows, ()))
        self._edit_grid()
        self.window.say(
            tr("I found no board in this picture. If there is one, drag a box round it."), 7
        )

    def _fail(self, error: InputError) -> None:
        self.app.back()
        self.window.complain(error)

    def _show_grid(self, reading: Reading) -> None:
        if self._wanted is None:
            self.history.append(reading)
            if isinstance(self.editor, GridEditor):
                self.editor.show(reading.grid)
            else:
                self._edit_cells()

    def takes_picture(self, source: PictureSource) -> bool:
        """While the rules are open, a picture is of the same board one move later."""
        if self.dialog and not self._is_busy:
            find = partial(shifts_between, self.picture_view.picture, self.reading)
            self._job = Job(
                in_a_thread(lambda: find(source())), self._show_shifts, self.window.complain
            )
            self.window.say(tr("Reading the picture…"))
        return self.dialog is not None

    def _show_shifts(self, shifts: list[str]) -> None:
        self.form.offer(shifts)
        if len(shifts) == 1:
            self.window.say(tr("Found it: {shift}.", shift=tr(names.SHIFTS[shifts[0]])))
        else:
            self.window.say(
                tr("That move fits all the ticked ones. Another pair may tell more."), 7
            )

    # What the player does

    def _edit_cells(self) -> None:
        self.editor = CellEditor(self.reading, self.history.append)
        self.window.input.focus(None)  # The arrow keys are the editor's again.

    def _edit_grid(self) -> None:
        def change(grid: Grid, finds_size: bool) -> None:
            self._wanted = grid, finds_size

        self.editor = GridEditor(self.picture_view, self.reading.grid, change)
        self.window.input.focus(None)

    def _undo(self) -> None:
        if len(self.history) > 1 and not self._is_busy:
            self.history.pop()
            (self._edit_grid if isinstance(self.editor, GridEditor) else self._edit_cells)()

    def _open_rules(self) -> None:
        self.dialog = Dialog(self.form.paint, self._close_rules, {PASTE: self._paste})

    def _close_rules(self) -> None:
        self.dialog = None
        if edges_matter(self.form.rules):
            advice = tr(
                "Under these rules empty edges matter. If the board has any, add them under Grid."
            )
            self.window.say(advice, 7)

    def _solve(self) -> None:
        picture, grid = self.picture_view.picture, self.reading.grid
        self.app.push(PictureSolution(self.app, picture, grid, self.board, self._doubt()))

    def _doubt(self) -> str:
        if self.reading.doubts:
            return tr("I am not sure of some cells, and the answer depends on them.")
        # The first reading is trimmed to the tiles. A grid set by hand is taken as it is.
        if edges_matter(self.form.rules) and self.reading.grid == self.history[0].grid:
            return tr("If the board has empty edges, the answer may differ. Add them under Grid.")
        return ""

    def _paste(self) -> None:
        paste_picture(self.app)

    def _play(self) -> None:
        terms = custom_terms(self.settings.custom_seconds, self.settings.custom_reshuffles)
        faces = drawing.faces_of(self.picture_view.picture, self.reading)
        try:
            name = keep_tile_set(self.app.profile.data.folder, faces)
            self.app.start(Request(board=self.board, terms=terms, faces=name))
        except InputError as error:
            self.window.complain(error)

    @property
    def _is_busy(self) -> bool:
        return is_running(self._job) or self._wanted is not None

    def escape(self) -> None:
        if isinstance(self.editor, CellEditor) and self.editor.copying_to:
            self.editor.copying_to = None
        else:
            super().escape()

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        if self.editor is None:
            return {}
        return {
            PASTE: self._paste,
            Chord(key.Z, command=True): self._undo,
            key.T: self._edit_cells,
            key.G: self._edit_grid,
            key.R: self._open_rules,
            **self.editor.shortcuts(has_focus),
        }

    def click(self, x: float, y: float, button: int) -> None:
        at = self.window.ui.to_units(x, y)
        if self.editor and self.picture_view.shows(*at):
            if isinstance(self.editor, GridEditor):
                self.editor.press(*self.picture_view.to_picture(*at))
            else:
                self.editor.pick(self.reading.grid.cell_at(*self.picture_view.to_picture(*at)))

    def point(self, x: float, y: float) -> None:
        if isinstance(self.editor, GridEditor):
            self.editor.drag(*self.picture_view.to_picture(*self.window.ui.to_units(x, y)))

    def let_go(self) -> None:
        if isinstance(self.editor, GridEditor):
            self.editor.release()

    # Painting

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        if self.editor is None:
            ui.plate(ui.box.middle(420, 90), theme.PANEL)
            ui.text(tr("Reading the picture…"), ui.box.middle(380, 80).moved(0, -3), 24)
            return
        bar, room, side = layout(ui)
        ui.text(tr("Reading the picture…") if self._is_busy else self.editor.advice, bar, 19)
        on_grid = isinstance(self.editor, GridEditor)
        if on_grid:
            self.picture_view.paint(ui, room, self.picture_view.around(None))
        else:
            part = self.picture_view.around(self.reading.grid)
            self.picture_view.paint(ui, room, part, self._with_kinds, self.reading)
        self.editor.paint_marks(ui, self.picture_view)
        tabs, side = side.cut_top(46, 10)
        for box, name, action, is_open in zip(
            tabs.columns(2, 8),
            (tr("Tiles"), tr("Grid")),
            (self._edit_cells, self._edit_grid),
            (not on_grid, on_grid),
            strict=True,
        ):
            widgets.button(ui, box, name, action, colour=theme.MARIGOLD if is_open else theme.CREAM)
        buttons, tools = side.cut_bottom(236, 18)
        self.editor.paint_tools(ui, tools)
        self._paint_buttons(ui, buttons)

    def _with_kinds(self, image: Image.Image) -> Image.Image:
        grid = self.picture_view.grid_on(image, self.reading.grid)
        return drawing.with_kinds(image, grid, self.reading.board)

    def _paint_buttons(self, ui: Canvas, room: Box) -> None:
        undo, rules, solve, play = room.rows(4, 8)
        can_undo = len(self.history) > 1
        widgets.button(ui, undo, tr("Undo"), self._undo if can_undo else None, "undo", size=17)
        caption = tr("Rules: {shift}", shift=tr(names.SHIFTS[self.form.rules.shift]))
        widgets.button(ui, rules, caption, self._open_rules, "sliders", size=17)
        board = self.reading.board
        is_ready = not (self._is_busy or board.is_cleared or odd_kinds(board))
        solving, playing = (self._solve, self._play) if is_ready else (None, None)
        widgets.button(ui, solve, tr("Solve it"), solving, "hint", theme.JADE)
        widgets.button(ui, play, tr("Play it here"), playing, "play", theme.MARIGOLD)


def _first_look(source: PictureSource) -> tuple[Image.Image, Reading | None]:
    picture = source()
    try:
        return picture, read_picture(picture)
    except PictureError:
        if min(picture.size) < 2 * SMALLEST_CELL * max(_FIRST_GUESS):
            raise
        return picture, None


def _read_again(picture: Image.Image, grid: Grid, finds_size: bool) -> Reading:
    """A box that was drawn by hand is rough, so a board that is found in it has the last word."""
    if finds_size:
        with suppress(PictureError):
            return read_picture(picture, grid.box)
    return read_grid(picture, grid)


def open_picture(app: Navigator, paths: Sequence[Path]) -> None:
    _read(app, partial(load_picture, paths[0]))


def paste_picture(app: Navigator) -> bool:
    """Always true: the screen says so if the clipboard turns out to hold no picture."""
    files = app.window.copied_files()
    _read(app, partial(load_picture, files[0]) if files else pasted_picture)
    return True


def _read(app: Navigator, source: PictureSource) -> None:
    if isinstance(app.stack[-1], FilePicker):
        app.back()
    screen = app.stack[-1]
    if not (isinstance(screen, CheckReading) and screen.takes_picture(source)):
        # It goes over the last picture, so that a failed paste loses no corrections.
        pictures = [one for one in app.stack if isinstance(one, CheckReading | PictureSolution)]
        older = pictures[:-2]
        app.go([*(one for one in app.stack if one not in older), CheckReading(app, source)])
