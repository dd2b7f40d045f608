"""The Daily's calendar: today's board, the streak, and past days to play."""

import calendar
import datetime
from functools import partial

from game.i18n import N_, tr, tr_count
from game.modes import Daily, Mode, daily
from game.modes.starting import Request
from game.play.records import Record
from game.progress.sharing import share_text
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import dialogs, names, recorded
from game.ui.words import clock_text

_WEEKDAYS = (
    *(N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu")),
    *(N_("Fri"), N_("Sat"), N_("Sun")),
)
_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April")),
    *(N_("May"), N_("June"), N_("July"), N_("August")),
    *(N_("September"), N_("October"), N_("November"), N_("December")),
)
_MONTHS_BACK = 36


class Calendar(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.appear()
        self._month = _month_of(self._today)

    def appear(self) -> None:
        progress = self.progress()
        self._today, standings = progress.today, progress.standings
        self._streaks = daily.streak(progress), daily.best_streak(standings)
        self._on_time = daily.days_won(standings)
        self._attempts: dict[datetime.date | None, list[Record]] = {}
        for record in standings.games:
            if record.category.mode == Daily.name:
                self._attempts.setdefault(Daily.restored(record.category).day, []).append(record)
        self._is_under_way = self.app.profile.unfinished(Daily(), progress) is not None

    def turn_to(self, mode: Mode) -> None:
        if isinstance(mode, Daily) and mode.day:
            self._month = _month_of(mode.day)

    def paint(self, ui: Canvas) -> None:
        side, month = self.page(ui, tr("Daily"), 930, 590).cut_left(290, 24)
        self._paint_today(ui, side)
        self._paint_month(ui, month)

    def _paint_today(self, ui: Canvas, room: Box) -> None:
        well, room = room.cut_top(130, 12)
        ui.plate(well, theme.WELL)
        spot, words = well.inset(16).cut_left(70, 10)
        ui.icon("flame", spot, 255 if self._streaks[0] else 90)
        caption, streak, best = words.rows(3)
        ui.text(tr("Daily streak"), caption, 16, theme.SOFT_INK, align=0)
        ui.text(_days(self._streaks[0]), streak, 32, align=0)
        ui.text(tr("Best: {days}", days=_days(self._streaks[1])), best, 16, theme.SOFT_INK, align=0)
        first = next(iter(self._attempts.get(self._today, ())), None)
        rules = names.rule_notes(Daily(self._today).source(0).rules) or [tr(names.SHIFTS["none"])]
        title = (
            tr("Continue")
            if self._is_under_way
            else tr("Play again")
            if first
            else tr("Play today")
        )
        box, room = room.cut_top(84, 10)
        start = partial(self.app.start, Request(Daily()))
        widgets.card(ui, box, title, rules[0], start, "play", theme.JADE, default=True)
        if self._today.toordinal() not in self._on_time:
            row, room = room.cut_top(46, 10)
            start = partial(self.app.start, Request(Daily(), without_clock=True))
            widgets.button(ui, row, tr("No clock, for one star"), start, "teacup", size=17)
        if first:
            row, room = room.cut_top(30, 6)
            points = tr("{score} points", score=first.score)
            result = f"{points} · {clock_text(first.clock_ms)}"
            ui.text(tr("First attempt: {result}", result=result), row, 18)
            row, room = room.cut_top(46, 10)
            widgets.button(ui, row, tr("Copy the result"), partial(self._share, first), "share")
        note = tr(
            "Only your first attempt at a board ranks. You can play past days too, but they "
            "mend no streak."
        )
        ui.paragraph(note, room, 15, theme.SOFT_INK)

    def _paint_month(self, ui: Canvas, room: Box) -> None:
        row, room = room.cut_top(44, 6)
        latest = _month_of(self._today)
        months = {
            month: tr("{month} {year}", year=month // 12, month=tr(_MONTHS[month % 12]))
            for month in range(latest - _MONTHS_BACK, latest + 1)
        }
        shown = min(max(self._month, latest - _MONTHS_BACK), latest)
        widgets.stepper(ui, row, "month", months, shown, partial(setattr, self, "_month"))
        row, room = room.cut_top(26, 4)
        for name, box in zip(_WEEKDAYS, row.columns(7, 7), strict=True):
            ui.text(tr(name), box, 15, theme.SOFT_INK)
        year, month = shown // 12, shown % 12 + 1
        days = calendar.Calendar().itermonthdates(year, month)
        for day, box in zip(days, room.grid(6, 7, 7), strict=False):
            if day.month == month:
                self._paint_day(ui, box, day)

    def _paint_day(self, ui: Canvas, box: Box, day: datetime.date) -> None:
        if day > self._today:
            ui.text(str(day.day), box, 20, theme.STONE)
            return
        stars = max((attempt.stars for attempt in self._attempts.get(day, ())), default=0)
        colour = theme.JADE if day.toordinal() in self._on_time else theme.SKY
        colour = colour if stars else theme.MARIGOLD if day == self._today else theme.CREAM
        start = partial(self.app.start, Request(Daily(day)))
        face = widgets.button_body(ui, box, str(day), start, colour)
        widgets.label(ui, str(day.day), face.moved(0, -9 * bool(stars)), 20, colour)
        if stars:
            widgets.stars(ui, around(face.centre[0], face.bottom - 15, 54, 18), stars)

    def _share(self, record: Record) -> None:
        if game := recorded.game_of(self.app, record):
            dialogs.copy_result(self.window, share_text(game, self._streaks[0], True))


def _month_of(day: datetime.date) -> int:
    return day.year * 12 + day.month - 1


def _days(count: int) -> str:
    return tr_count("{count} day", "{count} days", count)
