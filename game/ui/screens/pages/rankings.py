"""The rankings and the totals, of the player or of the whole family."""

from functools import partial

from game.i18n import N_, tr, tr_count
from game.modes import MODES, Basic, Mode, Progress, daily
from game.play.records import TABLE_LENGTH, Category, Record
from game.progress import results
from game.storage.players import FIRST_PLAYER, Player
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
        self.app, self._progress = app, progress
        self._category: Category | None = None
        everyone = app.profile.players.everyone()
        self._own = [one for one in everyone if one.id == app.profile.player]
        self._family = [one for one in everyone if one in self._own or not one.is_removed]
        wins = progress.standings.wins
        self.mode = results.listed_under(wins[-1].category) if wins else Basic
        self._include(whole_family=False)

    def _include(self, whole_family: bool) -> None:
        self._shows_family = whole_family
        self._standings = {
            player: self.app.profile.records_of(player.id).standings()
            for player in (self._family if whole_family else self._own)
        }
        games = [game for standings in self._standings.values() for game in standings.games]
        self._totals = {
            tr("Games won"): f"{sum(game.won for game in games)} / {len(games)}",
            tr("Pairs removed"): str(sum(game.pairs for game in games)),
            tr("Time played"): clock_text(sum(game.clock_ms for game in games)),
        }
        if not whole_family:
            progress = self._progress
            days = daily.streak(progress), daily.best_streak(progress.standings)
            wins = results.win_streaks(progress.standings)
            self._totals[tr("Win streak (best)")] = "{} ({})".format(*wins)
            self._totals[tr("Daily streak (best)")] = "{} ({})".format(*days)
        self._show(self.mode)

    def _show(self, mode: type[Mode]) -> None:
        self.mode = mode
        self._tables: dict[Category, list[tuple[Record, Player]]] = {}
        for player, standings in self._standings.items():
            for category, records in results.rankings(standings, mode).items():
                self._tables.setdefault(category, []).extend((one, player) for one in records)
        for entries in self._tables.values():
            entries.sort(key=lambda entry: entry[0].rank_key)
        self._names = {category: names.category_text(category) for category in self._tables}
        if self._category not in self._tables:
            self._category = next(iter(self._tables), None)

    def paint(self, ui: Canvas, room: Box) -> None:
        row, room = room.cut_top(40, 4)
        left, right = row.cut_left(220, 10)
        modes = {mode: tr(mode.label) for mode in MODES.values()}
        widgets.stepper(ui, left, "mode", modes, self.mode, self._show)
        foot, room = room.cut_bottom(54, 8)
        if len(self._family) > 1:
            box, foot = foot.cut_left(170, 8)
            caption = tr("Only mine") if self._shows_family else tr("Whole family")
            switch = partial(self._include, not self._shows_family)
            widgets.button(ui, box, caption, switch, "friends", theme.SKY, 17)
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
        for place, (entry, row) in enumerate(entries, 1):
            self._paint_entry(ui, row, place, *entry)

    def _paint_entry(
        self, ui: Canvas, row: Box, place: int, record: Record, player: Player
    ) -> None:
        if place % 2:
            ui.plate(row, theme.WELL._replace(radius=8))
        # Before there were players, a family shared the first one's records and signed each.
        signed = record.name.strip() if player.id == FIRST_PLAYER else ""
        cells = (
            str(place),
            signed or player.label,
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
        widgets.button(
            ui, watch, tr("Replay"), partial(recorded.watch, self.app, record, player.id), size=14
        )
        if not record.boards:
            widgets.button(
                ui,
                race,
                tr("Race it"),
                partial(recorded.race, self.app, record, player.id),
                size=14,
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
