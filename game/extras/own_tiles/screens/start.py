"""The way in to photos and word lists, and what becomes of the files that are dropped for them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from game.errors import InputError
from game.extras.own_tiles.reading.draft import ListDraft
from game.extras.own_tiles.reading.files import WordFile, open_word_file
from game.extras.own_tiles.recognition import LIST_SUFFIXES, is_album, looks_like_words
from game.extras.own_tiles.screens.album import Album
from game.extras.own_tiles.screens.word_choices import excerpt
from game.extras.own_tiles.screens.word_page import WordPage
from game.extras.own_tiles.stored_lists import BUNDLED, bundled_list, kept_word_lists
from game.extras.own_tiles.word_lists import WordList
from game.i18n import tr
from game.storage.files_in import is_picture_file, naming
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
    """A list with no pairs is shown too, since another separator or sheet may give some."""
    file = open_word_file(paths[0])
    with naming(Path(paths[0].name)):
        app.push(WordPage(app, ListDraft.of_file(file)))


def paste_word_list(app: Navigator) -> bool:
    text = app.window.pasted_lines()
    if is_list := looks_like_words(text):
        app.push(WordPage(app, _pasted_draft(text)))
    return is_list


def _pasted_draft(text: str) -> ListDraft:
    """It is named after its first pair."""
    if not text.strip():
        raise InputError("copy a word list first: two columns, such as: apple, 苹果")
    draft = ListDraft.of_file(WordFile("", text))
    first = next((row for row in draft.table.rows if not row.left_out), None)
    title = f"{first.word[:20]} · {first.partner[:20]} …" if first else tr("Word lists")
    return ListDraft(replace(draft.table, title=title), draft.choices, WordFile(title, text))


class OwnTiles(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._lists: list[WordList] = []
        self._first = 0

    def appear(self) -> None:
        self._turn_to(0)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return {PASTE: self._paste}

    def takes_files(self, paths: Sequence[Path]) -> bool:
        try:
            is_photo = is_album(paths) or any(map(is_picture_file, paths))
            (open_album if is_photo else open_word_list)(self.app, paths)
        except InputError as error:
            self.window.complain(error)
        return True

    def paint(self, ui: Canvas) -> None:
        foot, room = self.page(ui, tr("Your own tiles"), 860, 580).cut_bottom(40, 8)
        row, room = room.cut_top(92, 14)
        photos = tr("Photos"), tr("Put your family, pets or holidays on the tiles")
        widgets.card(ui, row, *photos, self._open_album, "heart", theme.ROSE, default=True, size=26)
        row, room = room.cut_top(88, 14)
        left, right = row.columns(2, 14)
        browse = tr("Open a word list"), tr("Excel, CSV, text or Anki")
        widgets.card(ui, left, *browse, self._browse, "folder", theme.JADE)
        paste = tr("Paste a word list"), tr("From the clipboard (Ctrl-V)")
        widgets.card(ui, right, *paste, self._paste, "copy", theme.SKY)
        self._paint_lists(ui, room)
        if len(self._lists) > _LISTS_SHOWN:
            spot, foot = foot.cut_right(170, 10)
            after = self._first + _LISTS_SHOWN
            turn = partial(self._turn_to, after if after < len(self._lists) else 0)
            widgets.button(ui, spot, tr("More lists"), turn, size=17)
        advice = tr("You can also drop photos, a folder or a word list on this window.")
        ui.text(advice, foot, 17, theme.SOFT_INK)

    def _paint_lists(self, ui: Canvas, room: Box) -> None:
        ui.plate(room, theme.WELL)
        boxes = room.inset(14).grid(_LISTS_SHOWN // 2, 2, 10)
        for words, box in zip(self._lists[self._first :], boxes, strict=False):
            title = excerpt(ui, words.title, box.width, 19)
            widgets.button(ui, box, title, partial(self._show, words))

    def _turn_to(self, first: int) -> None:
        """Stored lists are read only as far as is needed to know whether there is another page."""
        ours = []
        with suppress(InputError):
            ours = [bundled_list(name) for name in BUNDLED]
        kept = kept_word_lists(self.app.profile.data.folder)
        own = (one for one in kept if all(one.pairs != words.pairs for words in ours))
        self._lists = [*ours, *islice(own, first + _LISTS_SHOWN + 1 - len(ours))]
        self._first = first

    def _open_album(self) -> None:
        self.app.push(Album(self.app, ()))

    def _browse(self) -> None:
        self.app.push(FilePicker(self.app, LIST_SUFFIXES, self.takes_files))

    def _paste(self) -> None:
        self.push_screen(lambda app: WordPage(app, _pasted_draft(self.window.pasted_lines())))

    def _show(self, words: WordList) -> None:
        self.app.push(WordPage(self.app, ListDraft.of_list(words)))
