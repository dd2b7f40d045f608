"""A word list as it was read, to check and mend before it is played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.errors import InputError
from game.extra_table import Service, is_offered, service
from game.extras.own_tiles.reading.draft import ListDraft
from game.extras.own_tiles.reading.grid import LeftOut, ReadingDoubt
from game.extras.own_tiles.reading.table import TableRow
from game.extras.own_tiles.rounds import first_round, stored_source
from game.extras.own_tiles.screens import word_choices
from game.extras.own_tiles.screens.notes import Notes
from game.extras.own_tiles.screens.row_editor import RowEditor
from game.extras.own_tiles.screens.word_choices import ListSetting
from game.extras.own_tiles.screens.word_rows import WordRows
from game.extras.own_tiles.stored_lists import keep_word_list
from game.i18n import tr, tr_count
from game.modes.starting import BoardSource
from game.ui.kit import glyphs, theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import dialogs, names
from game.ui.words import sentence

_QUESTION = theme.Surface(theme.mix(theme.MARIGOLD, theme.WHITE, 0.7), 14, theme.MARIGOLD, 3)
_LONGEST_TITLE = 26


class WordPage(Screen):
    def __init__(self, app: Navigator, draft: ListDraft) -> None:
        super().__init__(app)
        self._rows = WordRows(self._edit, self._drop_or_restore)
        self._kept_edits = draft.table.edits
        self._show(draft)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return self._rows.shortcuts()

    def scroll(self, steps: int) -> None:
        self._rows.scroll(steps)

    def escape(self) -> None:
        if self.draft.table.edits == self._kept_edits or self._problem:
            self.app.back()
            return
        choices = [(tr("Keep"), self._keep_and_leave), (tr("Discard"), self.app.back)]
        question = tr("Keep this list with your changes? Your own file is not touched.")
        dialogs.ask(self, tr("Word lists"), question, [*choices, (tr("Cancel"), lambda: None)])

    # Painting

    def paint(self, ui: Canvas) -> None:
        title = self.draft.table.title or tr("Word lists")
        title = title[:_LONGEST_TITLE] + "…" * (len(title) > _LONGEST_TITLE)
        room = widgets.panel(ui, ui.box.middle(1060, 612).moved(0, 22), title).inset(-8, -6)
        widgets.button(ui, Box(12, 10, 58, 54), "", self.escape, "back", theme.CORAL)
        foot, room = room.cut_bottom(68, 10)
        side, room = room.cut_right(236, 16)
        self._rows.paint(
            ui, room, [partial(self._open, one) for one in self._columns], self._headings()
        )
        self._paint_settings(ui, side)
        if self.draft.table.doubts and not self._problem:
            self._paint_question(ui, foot, self.draft.table.doubts[0])
        else:
            self._paint_play(ui, foot)

    def _headings(self) -> list[str]:
        captions = [f"{one.caption}: {one.value}" for one in self._columns]
        return captions or [tr("Word"), tr("Its partner")]

    def _paint_settings(self, ui: Canvas, side: Box) -> None:
        count, side = side.cut_top(42, 4)
        ui.text(tr_count("{count} pair", "{count} pairs", self._pair_count), count, 28, theme.JADE)
        for setting in self._settings:
            caption, side = side.cut_top(26)
            button, side = side.cut_top(46, 10)
            ui.text(setting.caption, caption.inset(4, 0), 15, theme.SOFT_INK, align=0)
            word_choices.drop_down(
                ui, button, setting.caption, setting.value, partial(self._open, setting)
            )
        advice = tr("Click a row to mend it. The cross leaves it out.")
        ui.paragraph(advice, side.inset(4, 0), 15, theme.SOFT_INK, down=1)

    def _paint_question(self, ui: Canvas, box: Box, doubt: ReadingDoubt) -> None:
        ui.plate(box, _QUESTION)
        buttons, words = box.inset(12, 4).cut_right(330, 12)
        icon, words = words.cut_left(40, 10)
        ui.icon("question", icon)
        question = tr("{doubt} Is the table right?", doubt=sentence(doubt.cause))
        ui.paragraph(question, words, 16, down=0.5)
        yes, no = buttons.middle(330, 50).columns(2, 10)
        keep = partial(self._choose, {doubt.choice: doubt.taken})
        widgets.button(ui, yes, tr("It is right"), keep, "check", theme.JADE, 18)
        widgets.button(ui, no, tr("Change it"), partial(self._change, doubt), size=18)

    def _paint_play(self, ui: Canvas, box: Box) -> None:
        play, box = box.cut_right(236, 12)
        start, host = (None, None) if self._problem else (self._play, self._host)
        widgets.button(
            ui, play.middle(236, 58), tr("Play now"), start, "play", theme.JADE, 23, True
        )
        if is_offered(Service.HOST_ROOM):
            spot, box = box.cut_right(200, 14)
            widgets.button(ui, spot.middle(200, 58), tr("Open a room"), host, "friends")
        self._notes.paint(ui, box, self._note_texts, is_warning=bool(self._problem))

    # Changes

    def _show(self, draft: ListDraft) -> None:
        self.draft, table = draft, draft.table
        self._settings, self._columns = (
            word_choices.settings_of(draft),
            word_choices.columns_of(draft),
        )
        self._pair_count = sum(not row.left_out for row in table.rows)
        self._notes, self._problem = Notes(), ""
        self._rows.show(table.rows)
        try:
            lacking = glyphs.lacking(word for pair in table.words.pairs for word in pair)
        except InputError as error:
            self._problem = sentence(error)
            self._note_texts = [self._problem]
        else:
            notes = [names.lacking_note(lacking), *map(sentence, table.assumptions())]
            self._note_texts = list(filter(None, notes))

    def _try(self, change: Callable[[], ListDraft]) -> None:
        try:
            self._show(change())
        except InputError as error:
            self.window.complain(error)

    def _choose(self, changes: dict[str, object]) -> None:
        self._try(lambda: self.draft.with_choices(replace(self.draft.choices, **changes)))  # type: ignore[arg-type]
        self._rows.go_to_top()

    def _open(self, setting: ListSetting) -> None:
        word_choices.open_chooser(self, setting, self._choose)

    def _change(self, doubt: ReadingDoubt) -> None:
        """Where there are just two readings, take the other. Else show all the choices."""
        if doubt.choice == "heading" or (doubt.choice == "columns" and len(doubt.taken) > 2):
            self._choose({doubt.choice: doubt.other})
        else:
            self._open(
                [one for one in self._settings + self._columns if one.name == doubt.choice][-1]
            )

    def _edit(self, index: int) -> None:
        def save(pair: tuple[str, str] | None) -> None:
            self._try(partial(self.draft.with_edit, index, pair))

        RowEditor(self, self.draft.table.rows[index], save).open()

    def _drop_or_restore(self, index: int, row: TableRow) -> None:
        if row.left_out is LeftOut.DROPPED:
            self._try(partial(self.draft.with_edit, index, (row.word, row.partner)))
        elif row.left_out:
            self._edit(index)
        else:
            self._try(partial(self.draft.with_edit, index, None))

    # Leaving

    def _keep(self) -> BoardSource:
        """The whole list is stored too, so that its other units can be played without the file."""
        table, folder = self.draft.table, self.app.profile.data.folder
        is_part = table.unit is not None or table.row_range is not None
        if is_part and (whole := table.whole_list()):
            keep_word_list(folder, whole)
        source = stored_source(table.words, folder, is_part)
        self._kept_edits = table.edits
        return source

    def _keep_and_leave(self) -> None:
        self._with_source(lambda _: self.app.back())

    def _play(self) -> None:
        self._with_source(lambda source: self.app.start(first_round(source)))

    def _host(self) -> None:
        self._with_source(
            lambda source: self.app.push(service(Service.HOST_ROOM)(self.app, source))
        )

    def _with_source(self, action: Callable[[BoardSource], object]) -> None:
        try:
            action(self._keep())
        except InputError as error:
            self.window.complain(error)
