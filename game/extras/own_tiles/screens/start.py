"""The way in to photos and word lists, and what becomes of the files that are dropped for them."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from game.engine import InputError
from game.extras.own_tiles import word_sheets
from game.extras.own_tiles.recognition import is_album
from game.extras.own_tiles.screens.album import Album
from game.extras.own_tiles.screens.word_page import WordPage
from game.extras.own_tiles.stored_lists import BUNDLED, bundled_sheet, kept_word_lists
from game.extras.own_tiles.word_sheets import Sheet, read_sheet, sheet_from_text, words_of
from game.i18n import tr
from game.storage.files_in import is_picture_file
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import PASTE, Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.choosing.files import FilePicker

_LISTS_SHOWN = 8


def open_album(app: Navigator, paths: Sequence[Path]) -> None:
    app.push(Album(app, paths))


def open_word_list(app: Navigator, paths: Sequence[Path]) -> None:
    app.push(WordPage(app, read_sheet(paths[0])))


class OwnTiles(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._sheets: list[Sheet] = []

    def appear(self) -> None:
        try:
            self._sheets = [bundled_sheet(name) for name in BUNDLED]
        except InputError as error:
            self.window.complain(error)
        ours = [words_of(sheet).words.pairs for sheet in self._sheets]
        kept = (
            one for one in kept_word_lists(self.app.profile.data.folder) if one.pairs not in ours
        )
        for words in islice(kept, _LISTS_SHOWN - len(ours)):
            self._sheets.append(Sheet(words.title, list(map(list, words.pairs)), False))

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return {PASTE: self._paste}

    def takes_files(self, paths: Sequence[Path]) -> bool:
        if is_album(paths) or any(map(is_picture_file, paths)):
            open_album(self.app, paths)
        else:
            try:
                self._show(read_sheet(paths[0]))
            except InputError as error:
                self.window.complain(error)
        return True

    def paint(self, ui: Canvas) -> None:
        foot, room = self.page(ui, tr("Your own tiles"), 860, 580).cut_bottom(26, 8)
        advice = tr("You can also drop photos, a folder or a word list on this window.")
        ui.text(advice, foot, 17, theme.SOFT_INK)
        row, room = room.cut_top(92, 14)
        photos = tr("Photos"), tr("Put your family, pets or holidays on the tiles")
        widgets.card(ui, row, *photos, self._open_album, "heart", theme.ROSE, default=True, size=26)
        row, room = room.cut_top(88, 14)
        left, right = row.columns(2, 14)
        browse = tr("Open a word list"), tr("Two columns: Excel, CSV or text")
        widgets.card(ui, left, *browse, self._browse, "folder", theme.JADE)
        paste = tr("Paste a word list"), tr("From the clipboard (Ctrl-V)")
        widgets.card(ui, right, *paste, self._paste, "copy", theme.SKY)
        self._paint_lists(ui, room)

    def _paint_lists(self, ui: Canvas, room: Box) -> None:
        ui.plate(room, theme.WELL)
        boxes = room.inset(14).grid(_LISTS_SHOWN // 2, 2, 10)
        for sheet, box in zip(self._sheets, boxes, strict=False):
            widgets.button(ui, box, sheet.title, partial(self._show, sheet))

    def _open_album(self) -> None:
        self.app.push(Album(self.app, ()))

    def _browse(self) -> None:
        self.app.push(FilePicker(self.app, word_sheets.SUFFIXES, self.takes_files))

    def _paste(self) -> None:
        try:
            sheet = sheet_from_text(self.window.pasted_lines(), "")
            first = words_of(sheet).words.pairs[0]
            self._show(sheet._replace(title=f"{first[0][:20]} · {first[1][:20]} …"))
        except InputError as error:
            self.window.complain(error)

    def _show(self, sheet: Sheet) -> None:
        self.app.push(WordPage(self.app, sheet))
