"""Seconds a pair and mistakes over time, and what the player is slowest to see."""

from functools import partial

from game.engine.work import Work
from game.i18n import N_, tr, tr_count
from game.modes import Practice, Puzzle
from game.modes.starting import Request
from game.play.jobs import Job
from game.play.pair_difficulty import Trait
from game.play.records import Record, Standings
from game.progress import habits
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Navigator

_MOST_GAMES = 30
_FEWEST_PAIRS = 10


class HabitCharts:
    title = N_("Your play")

    def __init__(self, app: Navigator, standings: Standings) -> None:
        self._app = app
        self.games: list[tuple[Record, habits.Habits]] = []
        self._times: dict[Trait | None, habits.TypicalTime] = {}
        # A puzzle's time goes on thinking, not on looking.
        records = [
            record
            for record in standings.games
            if record.pairs >= _FEWEST_PAIRS and record.category.mode != Puzzle.name
        ]
        self.job = Job(self._studying(records[-_MOST_GAMES:]))

    def _studying(self, records: list[Record]) -> Work[None]:
        for record in records:
            yield
            if game := self._app.profile.records.replay(record):
                self.games.append((record, (yield from habits.studying(game))))
        self._times = habits.times_to_see(found for _, found in self.games)

    def paint(self, ui: Canvas, room: Box) -> None:
        if not (self.games or self.job.is_running):
            ui.icon("chart", room.middle(84, 84).moved(0, -40), opacity=130)
            text = tr("Play a game or two, and your pace will show here.")
            ui.text(text, room.moved(0, 36), 20, theme.SOFT_INK)
            return
        side, charts = room.cut_right(330, 14)
        upper, lower = charts.rows(2, 12)
        paces = [found.seconds_per_pair for _, found in self.games]
        self._paint_chart(ui, upper, tr("Seconds a pair"), paces, theme.SKY)
        mistakes = [float(found.mistakes) for _, found in self.games]
        self._paint_chart(
            ui, lower, tr("Mistakes: refused pairs, undos, dead ends"), mistakes, theme.CORAL
        )
        self._paint_weak_spot(ui, side)

    def _paint_chart(
        self, ui: Canvas, box: Box, title: str, values: list[float], colour: theme.Colour
    ) -> None:
        """A bar for each game, the oldest first."""
        ui.plate(box, theme.WELL)
        heading, room = box.inset(14, 8).cut_top(28, 12)
        ui.text(title, heading, 17, align=0)
        if not values:
            return
        dates, room = room.cut_bottom(22)
        scale, plot = room.cut_left(30, 6)
        most = 2 * max(int(max(values) / 2 + 0.999), 1)
        for share in 0, 0.5, 1:
            y = plot.bottom - share * plot.height
            ui.plate(Box(plot.x, y, plot.width, 1), theme.Surface(theme.CARAMEL, 0))
            ui.figure(
                f"{most * share:g}", Box(scale.x, y - 8, scale.width, 16), 13, theme.SOFT_INK, 1
            )
        slots = plot.columns(max(len(values), 10), 3)
        for value, slot in zip(values, slots, strict=False):
            ui.plate(
                slot.cut_bottom(max(plot.height * value / most, 2))[0], theme.Surface(colour, 0)
            )
        first, last = (self.games[index][0].finished.date() for index in (0, -1))
        games = tr_count("{count} game", "Last {count} games", len(values))
        span = f"{first}" if first == last else f"{first} – {last}"
        ui.text(f"{games} · {span}", dates.moved(0, 3), 13, theme.SOFT_INK)

    def _paint_weak_spot(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.WELL)
        heading, room = box.inset(16, 8).cut_top(28, 6)
        ui.text(tr("How long a pair takes to see"), heading, 17, align=0)
        slowest = habits.slowest_trait(self._times)
        if slowest is None:
            waiting = (
                tr("Studying your games…")
                if self.job.is_running
                else tr("A few more games will tell.")
            )
            ui.text(waiting, room, 17, theme.SOFT_INK)
            return
        weak_spot = habits.weak_spot(self._times)
        for trait, time in self._times.items():
            seconds = time.seconds
            row, room = room.cut_top(54, 6)
            words, track = row.cut_top(28)
            figure, words = words.cut_right(70, 6)
            ui.text(tr(trait.value) if trait else tr("Near and simple"), words, 16, align=0)
            ui.text(tr("{seconds:.1f} s", seconds=seconds), figure, 16, align=1)
            colour = theme.CORAL if weak_spot and trait is weak_spot else theme.JADE
            widgets.bar(
                ui, track.cut_top(16)[0], seconds / max(self._times.values()).seconds, colour
            )
        button, room = room.cut_bottom(66, 6)
        verdict, caption = tr("No weak spot stands out."), tr("Practise")
        if weak_spot:
            verdict = tr("Slowest for you: {trait}", trait=tr(weak_spot.value))
            caption = tr("Practise these")
        ui.paragraph(verdict, room.cut_bottom(64)[0], 19, align=0.5, down=0.5)
        start = partial(self._app.start, Request(Practice(slowest)))
        widgets.button(ui, button.cut_top(58)[0], caption, start, "play", theme.JADE, 21)
