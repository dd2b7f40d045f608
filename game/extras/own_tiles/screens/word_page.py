"""A word list as it was read, to look over before playing it."""

from functools import partial
from typing import Any

from game.engine import InputError
from game.engine.specials.side import ANSWER, QUESTION
from game.extra_table import Service, is_offered, service
from game.extras.own_tiles.rounds import first_round, stored_source
from game.extras.own_tiles.screens.notes import Notes
from game.extras.own_tiles.word_sheets import Sheet, words_of
from game.i18n import tr, tr_count
from game.ui.board.word_art import WIDE_SHAPE, word_tile
from game.ui.kit import glyphs, theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import names
from game.ui.words import sentence

_ROWS, _COLUMNS = 4, 3
_TILE_WIDTH = 132


class WordPage(Screen):
    def __init__(self, app: Navigator, sheet: Sheet) -> None:
        super().__init__(app)
        self._page, self._notes = 0, Notes()
        self._read(sheet)

    def _read(self, sheet: Sheet) -> None:
        self.words, notes = words_of(sheet)
        self._sheet, self._page = sheet, 0
        lacking = names.lacking_note(glyphs.lacking(self.words.labels.values()))
        self._said = [*filter(None, [lacking]), *map(sentence, notes)]

    def paint(self, ui: Canvas) -> None:
        pairs = self.words.pairs
        count = tr_count("{count} pair", "{count} pairs", len(pairs))
        room = self.page(ui, f"{self.words.title[:24]} · {count}", 930, 610)
        buttons, room = room.cut_bottom(54, 8)
        notes, room = room.cut_bottom(48, 8)
        foot, well = room.cut_bottom(42, 10)
        ui.plate(well, theme.WELL)
        size = ui.px(_TILE_WIDTH), ui.px(_TILE_WIDTH * WIDE_SHAPE)
        per_page, boxes = _ROWS * _COLUMNS, well.inset(10).grid(_ROWS, _COLUMNS, 6)
        for pair, box in zip(pairs[self._page * per_page :], boxes, strict=False):
            spots = box.middle(2 * _TILE_WIDTH, box.height).columns(2)
            for word, letter, spot in zip(pair, (QUESTION, ANSWER), spots, strict=True):
                ui.texture(word_tile(word, letter, *size), *spot.centre)
        play, host = buttons.middle(620, 54).columns(2, 14)
        widgets.button(ui, play, tr("Play now"), self._play, "play", theme.JADE, 22, default=True)
        if is_offered(Service.HOST_ROOM):
            widgets.button(ui, host, tr("Open a room"), self._host, "friends")
        last = (len(pairs) - 1) // per_page
        pages = {page: f"{page + 1} / {last + 1}" for page in range(last + 1)}
        turn = partial(setattr, self, "_page")
        spot, foot = foot.cut_right(180, 12)
        widgets.stepper(ui, spot, "page", pages, self._page, turn)
        self._paint_reading(ui, foot)
        self._notes.paint(ui, notes, self._said)

    def _paint_reading(self, ui: Canvas, box: Box) -> None:
        """The guesses that the player may overrule."""
        sheet, (left, right) = self._sheet, box.columns(2, 12)
        firsts = {False: tr("The first row is a pair"), True: tr("The first row is a heading")}
        widgets.stepper(
            ui, left, "heading", firsts, sheet.has_heading, partial(self._overrule, "has_heading")
        )
        first = max(sheet.rows[:_ROWS], key=lambda row: sum(map(bool, row)))
        if len(first) > 2:
            columns = {
                number: tr("Partners: {word}", word=word[:20] or "…")
                for number, word in enumerate(first[1:], 1)
            }
            widgets.stepper(
                ui, right, "column", columns, sheet.answers, partial(self._overrule, "answers")
            )

    def _overrule(self, guess: str, value: Any) -> None:
        try:
            self._read(self._sheet._replace(**{guess: value}))
        except InputError as error:
            self.window.complain(error)

    def _play(self) -> None:
        try:
            self.app.start(first_round(self.words, self.app.profile.data.folder))
        except InputError as error:
            self.window.complain(error)

    def _host(self) -> None:
        host, folder = service(Service.HOST_ROOM), self.app.profile.data.folder
        self.push_screen(lambda app: host(app, stored_source(self.words, folder)))
