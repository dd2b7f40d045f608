"""Finding a file, without a toolkit's file dialog to carry in the exe."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.file_types import SUFFIXES
from game.i18n import tr
from game.plain_text import plain_text
from game.ui.desktop import places
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.text_field import text_field
from game.ui.screen import Navigator, Screen

_LONGEST_PATH = 1_000
_ROWS, _COLUMNS = 7, 3
_SIDE = 150


class FilePicker(Screen):
    """With `take`, what is chosen goes back to the screen that asked for it."""

    def __init__(
        self,
        app: Navigator,
        suffixes: Sequence[str] = SUFFIXES,
        take: Callable[[Sequence[Path]], object] | None = None,
        takes_folders: bool = False,
    ) -> None:
        super().__init__(app)
        self._suffixes, self._take, self._takes_folders = suffixes, take, takes_folders
        self._page = 0
        self._entries: list[tuple[bool, Path]] = []
        self._places = places.usual_folders()
        self._folder: Path | None = None
        """None while the drives are listed."""
        self._typed = ""
        with suppress(OSError):
            self.enter(Path.cwd())

    def enter(self, path: Path) -> None:
        """Look into a folder, or open a file."""
        try:
            with os.scandir(path) as found:
                entries = [(not e.is_dir(), Path(e.path)) for e in found if e.name[0] != "."]
        except (OSError, ValueError):
            self.app.open_files([path])
            return
        wanted = (
            entry for entry in entries if not entry[0] or entry[1].suffix.lower() in self._suffixes
        )
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].name.lower()))
        self._folder, self._typed, self._page = path, "", 0

    def list_drives(self) -> None:
        self._entries = [(False, drive) for drive in places.drives()]
        self._folder, self._typed, self._page = None, "", 0

    def takes_files(self, paths: Sequence[Path]) -> bool:
        if self._take:
            self.app.back()
            self._take(paths)
        return self._take is not None

    def paint(self, ui: Canvas) -> None:
        row, room = self.page(ui, tr("Open a file"), 960, 590).cut_top(48, 14)
        up, field = row.cut_left(_SIDE, 14)
        action = self._go_up if self._folder else None
        widgets.button(ui, up, tr("Parent folder"), action, size=16, default=True)
        typed = partial(setattr, self, "_typed")
        where = plain_text(str(self._folder))[-70:] if self._folder else tr("Drives")
        text_field(ui, field, where, self._typed, typed, self._enter_typed, _LONGEST_PATH)
        side, room = room.cut_left(_SIDE, 14)
        foot, room = room.cut_bottom(44, 12)
        per_page = _ROWS * _COLUMNS
        listed = self._entries[self._page * per_page :]
        for (is_file, path), box in zip(listed, room.grid(_ROWS, _COLUMNS, 8), strict=False):
            colour = theme.CREAM if is_file else theme.SAND
            name = path.name or str(path)
            face = widgets.button_body(ui, box, name, partial(self.enter, path), colour)
            spot, words = face.inset(10, 6).cut_left(28, 8)
            ui.icon("copy" if is_file else "folder", spot)
            ui.text(plain_text(name), words, 16, align=0)
        if self._takes_folders and self._folder:
            whole = partial(self.takes_files, [self._folder])
            widgets.button(
                ui, foot.cut_right(260)[0], tr("Use this folder"), whole, "check", theme.JADE
            )
        if not listed and not self._take:
            ui.text(
                tr("No board files (.txt, .csv), saved games (.json) or pictures here."),
                room,
                18,
                theme.SOFT_INK,
            )
        self._paint_places(ui, side)
        count = max(len(self._entries) - 1, 0) // per_page + 1
        pages = {page: f"{page + 1} / {count}" for page in range(count)}
        widgets.stepper(
            ui, foot.middle(220, 44), "page", pages, self._page, partial(setattr, self, "_page")
        )

    def _paint_places(self, ui: Canvas, side: Box) -> None:
        ui.plate(side, theme.WELL)
        listed = {**self._places, tr("Drives"): None}
        for (name, folder), box in zip(listed.items(), side.inset(8).rows(_ROWS, 8), strict=False):
            action = partial(self.enter, folder) if folder else self.list_drives
            colour = theme.MARIGOLD if folder == self._folder else theme.CREAM
            widgets.button(ui, box, name, action, colour=colour, size=16)

    def _go_up(self) -> None:
        if self._folder and self._folder.parent != self._folder:
            self.enter(self._folder.parent)
        else:
            self.list_drives()

    def _enter_typed(self) -> None:
        # Windows puts quotes around a path that it copies.
        typed = os.path.expanduser(self._typed.strip(' "'))  # noqa: PTH111
        # A full path takes the folder's place.
        self.enter(Path(os.path.normpath((self._folder or Path()).absolute() / typed)))
