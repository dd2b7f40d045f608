"""How a game ended, and where to go next."""

from functools import partial
from typing import Protocol

from game.engine import InputError
from game.extra_table import load, parts_of_mode
from game.i18n import tr
from game.modes import rivals
from game.modes.starting import next_steps
from game.play.game import Status
from game.play.mode import Stars
from game.play.records import Record
from game.play.session import Session
from game.progress.results import star_conditions
from game.storage.challenges import challenge_text
from game.ui.board.effects import Effects, ease_out, overshoot
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.screens.parts import dialogs
from game.ui.screens.playing import finale, offers
from game.ui.screens.playing.report import Report
from game.ui.view import Dialog

_BEAT = 0.35
_FIREWORKS, _FIREWORKS_IN_TRIUMPH = 9, 30
_SECONDS_TO_COUNT_UP = 0.9


class ResultPanel(Protocol):
    """What an extra adds to the result of one of its games."""

    height: int

    def paint(self, ui: Canvas, box: Box) -> None: ...


class Result:
    def __init__(
        self,
        screen: Screen,
        session: Session,
        record: Record | None,
        retry: Callback | None,
        new_board: Callback | None,
        ways_on: list[offers.Offer],
    ) -> None:
        self._offers = ways_on
        self._app, self._window = screen.app, screen.window
        self._game = session.game
        game, mode = self._game, self._game.setup.mode
        self._won = game.status is Status.WON
        self._stars = (
            star_conditions(game) if self._won and mode.policy.stars is not Stars.NONE else ()
        )
        progress = screen.progress()
        self._report = Report(game, record, progress, screen.kept)
        panel = parts_of_mode(mode.name).result_panel
        self._panel: ResultPanel | None = load(panel)(game, screen.look) if panel else None
        self._chapters = self._report.summary.chapters
        self._onward: list[widgets.Entry] = [
            (step.caption, partial(self._app.start, request), step.icon)
            for step, request in next_steps(game)
        ]
        self._others = self._other_steps(session, retry, new_board)
        if not (self._onward or self._offers):
            self._onward = [self._others.pop(0)]
        if self._panel or self._chapters:  # Either needs the room.
            del self._report.news[1:]
            self._report.place = 0
        self._age = 0.0
        self._fireworks = Effects()
        is_triumph = bool(self._report.summary.title)
        self._fireworks_due = _FIREWORKS_IN_TRIUMPH if is_triumph else _FIREWORKS * self._won
        self._window.say("")
        self._window.sound.play("finale" if is_triumph else "win" if self._won else "lose")
        self.dialog = Dialog(self._paint, self._app.back, is_unasked=True)

    @property
    def is_moving(self) -> bool:
        return self._age < max(self._fireworks_due * _BEAT, _SECONDS_TO_COUNT_UP)

    def advance(self, seconds: float) -> None:
        window = self._window
        beat, self._age = int(self._age / _BEAT), self._age + seconds
        celebrates = beat < self._fireworks_due and not window.settings.reduced_motion
        if celebrates and int(self._age / _BEAT) > beat:
            side = window.ui.box.inset(0, 110).columns(6)[0 if beat % 2 else -1]
            self._fireworks.firework(window.ui.to_pixels(side.inset(40, 0)))
            window.sound.play("star" if beat < sum(self._stars) else "firework")

    def _other_steps(
        self, session: Session, retry: Callback | None, new_board: Callback | None
    ) -> list[widgets.Entry]:
        """The most natural first."""
        app, game, mode = self._app, self._game, self._game.setup.mode
        steps: list[widgets.Entry] = [(tr("Retry"), retry, "restart")] if retry else []
        if new_board and not self._onward:
            steps.insert(0 if self._won else 1, (tr(mode.captions.another), new_board, "shuffle"))
        if self._report.to_share:
            share = partial(dialogs.copy_result, self._window, self._report.to_share)
            steps.insert(0 if self._won else 1, (tr("Copy the result"), share, "share"))
        if self._won and mode.appearance.rival is rivals.GHOSTS[rivals.FRIEND]:
            steps.insert(0, (tr("Send it back"), self._send_back, "share"))
        steps.append((tr("Review"), partial(app.review, game, session.advisor), "magnifier"))
        if self._won:
            steps.append((tr("Replay"), partial(app.replay, game), "film"))
        if mode.captions.page:
            to_the_map = tr(mode.captions.page), partial(app.choose, type(mode)), mode.icon
            steps.insert(0 if self._chapters else len(steps), to_the_map)
        return [*steps, (tr("Menu"), app.menu, "home")]

    def _send_back(self) -> None:
        try:
            text = challenge_text(self._game, self._window.settings.player_name)
            dialogs.copy_result(self._window, text)
        except InputError as error:
            self._window.complain(error)

    def _paint(self, ui: Canvas) -> None:
        report, has_choice = self._report, len(self._onward) > 1
        summary = max(30 * len(report.facts) + 8, 156 if self._stars else 70)
        extras = 34 * len(report.news) + 58 * bool(report.place) + 30 * has_choice
        extras += (self._panel.height if self._panel else 0) + finale.HEIGHT * bool(self._chapters)
        extras += offers.height_of(self._offers) - 66 * (not self._onward)
        # Below the bar, so that the clock and the counters stay in view.
        box = ui.box.cut_top(92)[1].cut_bottom(20)[1].middle(760, summary + extras + 202)
        ui.show(self._fireworks, ui.box)
        room = widgets.panel(ui, box, report.title, theme.CORAL if self._won else theme.PLUM)
        top, room = room.cut_top(summary, 10)
        self._paint_summary(ui, top)
        if self._panel:
            row, room = room.cut_top(self._panel.height)
            self._panel.paint(ui, row)
        if self._chapters:
            row, room = room.cut_top(finale.HEIGHT)
            finale.paint(ui, row, self._chapters, self._age)
        for icon, text in report.news:
            row, room = room.cut_top(30, 4)
            spot, words = row.middle(min(ui.width_of(text, 19) + 38, row.width), 30).cut_left(28, 8)
            ui.icon(icon, spot)
            ui.text(text, words, 19, theme.mix(theme.CORAL, theme.INK, 0.25), align=0)
        if report.place:
            row, room = room.cut_top(46, 12)
            self._paint_place(ui, row.middle(170, 46))
        if has_choice:
            row, room = room.cut_top(28, 2)
            ui.text(tr("Choose a reward for the next board"), row, 19)
        self._paint_buttons(ui, room)

    def _paint_summary(self, ui: Canvas, box: Box) -> None:
        left, well = box.columns(2, 16)
        if self._stars:
            stars, left = left.cut_top(100)
            self._paint_stars(ui, stars)
        counted = 1.0 if ui.look.still else ease_out(min(self._age / _SECONDS_TO_COUNT_UP, 1))
        if counted < 1:
            ui.figure(str(round(self._game.score * counted)), left, 40, theme.CARAMEL)
        else:
            points = tr("{score} points", score=self._game.score)
            ui.text(points, left, 40, theme.MARIGOLD, outline=theme.INK)
        ui.plate(well, theme.WELL)
        facts = self._report.facts
        for (caption, value), row in zip(facts, well.inset(16, 4).rows(len(facts)), strict=True):
            figure, words = row.cut_right(104)
            ui.text(caption, words, 17, theme.SOFT_INK, align=0)
            ui.text(value, figure, 18, align=1)

    def _paint_stars(self, ui: Canvas, box: Box) -> None:
        pace = tr("No mistakes") if self._game.setup.board.sides else tr("No undo")
        pace = tr("Half the time left") if self._game.is_against_the_clock else pace
        captions = tr("Won"), pace, tr("No aids")
        for index, column in enumerate(box.columns(3)):
            words, spot = column.cut_bottom(26)
            due = sum(self._stars[: index + 1]) * _BEAT
            grown = 1.0 if ui.look.still else min((self._age - due) / 0.3, 1)
            ui.icon("star-empty", spot.middle(66, 66))
            if self._stars[index] and grown > 0:
                # A few sizes are enough, and each is a texture.
                side = 6 * max(round(12 * overshoot(grown)), 1)
                ui.icon("star", spot.middle(side, side))
            ui.text(captions[index], words, 13, theme.SOFT_INK)

    def _paint_place(self, ui: Canvas, row: Box) -> None:
        spot, words = row.cut_left(40, 8)
        ui.icon("trophy", spot)
        ui.text(tr("Rank {place}", place=self._report.place), words, 22, align=0)

    def _paint_buttons(self, ui: Canvas, room: Box) -> None:
        lower = offers.paint(ui, room, self._offers)
        if self._onward:
            upper, lower = room.cut_top(56, 10)
            upper = upper.middle(min(upper.width, 400 * len(self._onward)), 56)
            for entry, box in zip(self._onward, upper.columns(len(self._onward), 10), strict=True):
                is_default = entry is self._onward[0]
                widgets.button(ui, box, *entry, theme.JADE, 22, is_default)
        for entry, box in zip(self._others, lower.columns(len(self._others), 8), strict=True):
            widgets.button(ui, box, *entry, size=16)
