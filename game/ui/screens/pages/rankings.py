"""The rankings, and the player's totals."""

from functools import partial

from game.i18n import N_, tr, tr_count
from game.modes import MODES, Basic, Mode, Progress, daily
from game.play.records import TABLE_LENGTH, Category, Record
from game.progress import results
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Navigator
from game.ui.screens.parts import names, recorded
from game.ui.words import clock_text

_COLUMN_WIDTHS = (44, 176, 140, 74, 60, 124)


class Rankings:
    title = N_("Records")

    def __init__(self, app: Navigator, progress: Progress) -> None:
        self.app, self._standings = app, progress.standings
        self._category: Category | None = None
        standings, games = progress.standings, progress.standings.games
        self._totals = {
            tr("Games won"): f"{len(standings.wins)} / {len(games)}",
            tr("Pairs removed"): str(sum(record.pairs for record in games)),
            tr("Time played"): clock_text(sum(record.clock_ms for record in games)),
            tr("Win streak (best)"): "{} ({})".format(*results.win_streaks(standings)),
            tr("Daily streak (best)"): f"{daily.streak(progress)} ({daily.best_streak(standings)})",
        }
        wins = standings.wins
        self._show(results.listed_under(wins[-1].category) if wins else Basic)

    def _show(self, mode: type[Mode]) -> None:
        self.mode, self._tables = mode, results.rankings(self._standings, mode)
        self._names = {category: names.category_text(category) for category in self._tables}
        if self._category not in self._tables:
            self._category = next(iter(self._tables), None)

    def paint(self, ui: Canvas, room: Box) -> None:
        row, room = room.cut_top(40, 4)
        left, right = row.cut_left(220, 10)
        modes = {mode: tr(mode.label) for mode in MODES.values()}
        widgets.stepper(ui, left, "mode", modes, self.mode, self._show)
        foot, room = room.cut_bottom(54, 8)
        self._paint_totals(ui, foot)
        if (category := self._category) is None:
            ui.icon("trophy", room.middle(84, 84).moved(0, -40), opacity=130)
            ui.text(
                tr("Win a game in this mode to see it here."), room.moved(0, 36), 20, theme.SOFT_INK
            )
            return
        widgets.stepper(
            ui, right, "table", self._names, category, partial(setattr, self, "_category")
        )
        heading, room = room.cut_top(26)
        captions = "", tr("Name"), tr("Score"), tr("Time"), tr("Aids"), tr("Date")
        _paint_cells(ui, heading, captions, 14, theme.SOFT_INK)
        entries = zip(self._tables[category], room.rows(TABLE_LENGTH, 2), strict=False)
        for place, (record, row) in enumerate(entries, 1):
            self._paint_entry(ui, row, place, record)

    def _paint_entry(self, ui: Canvas, row: Box, place: int, record: Record) -> None:
        if place % 2:
            ui.plate(row, theme.WELL._replace(radius=8))
        cells = (
            str(place),
            record.name.strip() or tr("Player"),
            tr_count(
                "{score} ({count} board)",
                "{score} ({count} boards)",
                record.boards,
                score=record.score,
            )
            if record.boards
            else str(record.score),
            clock_text(record.clock_ms),
            str(record.aids),
            record.finished.date().isoformat(),
        )
        watch, race = _paint_cells(ui, row, cells, 17, theme.INK).columns(2, 8)
        widgets.button(ui, watch, tr("Replay"), partial(recorded.watch, self.app, record), size=14)
        if not record.boards:
            widgets.button(
                ui, race, tr("Race it"), partial(recorded.race, self.app, record), size=14
            )

    def _paint_totals(self, ui: Canvas, box: Box) -> None:
        totals = self._totals
        for (caption, value), spot in zip(totals.items(), box.columns(len(totals), 8), strict=True):
            ui.plate(spot, theme.WELL)
            upper, lower = spot.inset(6, 4).cut_top(18)
            ui.text(caption, upper, 13, theme.SOFT_INK)
            ui.text(value, lower, 20)


def _paint_cells(
    ui: Canvas, row: Box, cells: tuple[str, ...], size: int, colour: theme.Colour
) -> Box:
    for index, (text, width) in enumerate(zip(cells, _COLUMN_WIDTHS, strict=True)):
        box, row = row.cut_left(width, 6)
        ui.text(text, box, size, colour, align=0 if index == 1 else 0.5)
    return row
