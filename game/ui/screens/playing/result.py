"""How a game ended, and where to go next."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.engine import InputError
from game.extra_table import load, parts_of_mode
from game.i18n import tr
from game.modes import rivals
from game.modes.starting import next_steps
from game.play.game import Game, Status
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
from game.ui.screens.parts import dialogs, unlock_sample
from game.ui.screens.playing import finale, offers
from game.ui.screens.playing.report import Report, Reward
from game.ui.screens.playing.star_banner import StarBanner
from game.ui.view import Dialog

_BEAT = 0.35
_FIREWORKS, _FIREWORKS_IN_TRIUMPH = 9, 30
_SECONDS_TO_COUNT_UP = 0.9
_SECONDS_BETWEEN_REWARDS, _SECONDS_TO_RISE = 0.35, 0.3
_WIDTH, _TALLEST, _GAP = 860, 632, 10
_STARS_HEIGHT, _FACTS_HEIGHT, _REWARDS_HEIGHT = 176, 70, 84
_NEXT_HEIGHT, _OTHERS_HEIGHT, _CHOICE_HEIGHT = 68, 48, 26
_REWARD = theme.Surface(theme.mix(theme.CREAM, theme.MARIGOLD, 0.4), 16, edge=theme.MARIGOLD)

Painter = Callable[[Canvas, Box], object]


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
        self.stars: StarBanner | None = None
        if self._won and mode.policy.stars is not Stars.NONE:
            self.stars = StarBanner(self._window, star_conditions(game), _star_captions(game))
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
        self._age = 0.0
        self._fireworks = Effects()
        is_triumph = bool(self._report.summary.title)
        self._fireworks_due = _FIREWORKS_IN_TRIUMPH if is_triumph else _FIREWORKS * self._won
        self._window.say("")
        self._window.sound.play("finale" if is_triumph else "win" if self._won else "lose")
        self.dialog = Dialog(self._paint, self._app.back, is_unasked=True)

    @property
    def is_moving(self) -> bool:
        rewards_end = self._reward_time(len(self._report.rewards))
        return self._age < max(self._fireworks_due * _BEAT, _SECONDS_TO_COUNT_UP, rewards_end)

    def advance(self, seconds: float) -> None:
        window = self._window
        before, self._age = self._age, self._age + seconds
        if self.stars:
            self.stars.advance(seconds)
        for index, reward in enumerate(self._report.rewards):
            if reward.is_won and before < self._reward_time(index) <= self._age:
                window.sound.play("hint")
        beat = int(before / _BEAT)
        celebrates = beat < self._fireworks_due and not window.settings.reduced_motion
        if celebrates and int(self._age / _BEAT) > beat:
            side = window.ui.box.inset(0, 110).columns(8)[0 if beat % 2 else -1]
            self._fireworks.firework(window.ui.to_pixels(side.inset(30, 0)))
            if before > self._reward_time(len(self._report.rewards)):
                window.sound.play("firework")

    def _reward_time(self, index: int) -> float:
        """The rewards follow the stars, one by one."""
        return (self.stars.seconds if self.stars else 0) + (index + 1) * _SECONDS_BETWEEN_REWARDS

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
        rows = self._rows()
        height = sum(height + _GAP for height, _ in rows) - _GAP + 76
        if self.stars:  # They take the height that the rest leaves.
            stars_height = min(_STARS_HEIGHT, _TALLEST - height - _GAP)
            rows.insert(0, (stars_height, self.stars.paint))
            height += stars_height + _GAP
        ui.show(self._fireworks, ui.box)
        box = ui.box.middle(_WIDTH, height).moved(0, 14)
        room = widgets.panel(ui, box, self._report.title, theme.CORAL if self._won else theme.PLUM)
        for height, paint in rows:
            row, room = room.cut_top(height, _GAP)
            paint(ui, row)
        if self.stars:
            ui.show(self.stars.effects, ui.box)

    def _rows(self) -> list[tuple[float, Painter]]:
        """What is under the stars, from the top, each with its height."""
        rows: list[tuple[float, Painter]] = [(_FACTS_HEIGHT, self._paint_facts)]
        if self._panel and self._panel.height:
            rows.append((self._panel.height, self._panel.paint))
        if self._chapters:
            rows.append(
                (finale.HEIGHT, partial(finale.paint, chapters=self._chapters, age=self._age))
            )
        if self._report.rewards:
            rows.append((_REWARDS_HEIGHT, self._paint_rewards))
        if self._offers:
            rows.append(
                (offers.height_of(self._offers), partial(offers.paint, offers=self._offers))
            )
        if self._onward[1:]:
            choose = tr("Choose a reward for the next board")
            rows.append((_CHOICE_HEIGHT, lambda ui, row: ui.text(choose, row, 19)))
        if self._onward:
            rows.append((_NEXT_HEIGHT, self._paint_next))
        return [*rows, (_OTHERS_HEIGHT, self._paint_others)]

    def _paint_facts(self, ui: Canvas, row: Box) -> None:
        score, well = row.cut_left(190, _GAP)
        counted = 1.0 if ui.look.still else ease_out(min(self._age / _SECONDS_TO_COUNT_UP, 1))
        ui.plate(score, _REWARD if self._won else theme.WELL)
        caption, figure = score.inset(8, 6).cut_top(22)
        ui.text(tr("Score"), caption, 15, theme.SOFT_INK)
        ui.figure(str(round(self._game.score * counted)), figure, 36)
        ui.plate(well, theme.WELL)
        facts, room = self._report.facts, well.inset(8, 6)
        widths = [max(ui.width_of(name, 15), ui.width_of(value, 22)) + 16 for name, value in facts]
        stretch = room.width / sum(widths)
        for (name, value), width in zip(facts, widths, strict=True):
            column, room = room.cut_left(width * stretch)
            caption, figure = column.inset(5, 0).cut_top(24)
            ui.text(name, caption, 15, theme.SOFT_INK)
            ui.text(value, figure, 22)

    def _paint_rewards(self, ui: Canvas, row: Box) -> None:
        rewards = self._report.rewards
        slots = row.middle(min(row.width, 330 * len(rewards)), row.height).columns(
            len(rewards), _GAP
        )
        for index, (reward, slot) in enumerate(zip(rewards, slots, strict=True)):
            risen = (
                1 if ui.look.still else (self._age - self._reward_time(index)) / _SECONDS_TO_RISE
            )
            if risen > 0:
                _paint_reward(ui, slot.moved(0, 10 * (1 - overshoot(min(risen, 1)))), reward)
            else:
                ui.plate(slot, theme.WELL)
                ui.icon("gift", slot.middle(48, 48), 130)

    def _paint_next(self, ui: Canvas, row: Box) -> None:
        count = len(self._onward)
        boxes = row.middle(min(row.width, 460 * count), row.height).columns(count, _GAP)
        for entry, box in zip(self._onward, boxes, strict=True):
            widgets.button(ui, box, *entry, theme.JADE, 28, default=entry is self._onward[0])

    def _paint_others(self, ui: Canvas, row: Box) -> None:
        count = len(self._others)
        boxes = row.middle(min(row.width, 170 * count), row.height).columns(count, 8)
        for entry, box in zip(self._others, boxes, strict=True):
            widgets.button(ui, box, *entry, size=16)


def _paint_reward(ui: Canvas, box: Box, reward: Reward) -> None:
    ui.plate(box, _REWARD if reward.is_won else theme.WELL)
    spot, words = box.inset(10, 5).cut_left(60, 10)
    if isinstance(reward.picture, str):
        ui.icon(reward.picture, spot.middle(56, 56))
    else:
        unlock_sample.paint(ui, spot.middle(60, 60), reward.picture)
    if not reward.is_won:
        ui.icon("lock", Box(spot.right - 22, spot.bottom - 30, 26, 26))
    is_long = len(ui.lines(reward.name, words.width, 20)) > 1
    caption, name = words.middle(words.width, words.height if is_long else 56).cut_top(24)
    ui.text(reward.caption, caption, 15, theme.SOFT_INK, align=0)
    ui.paragraph(reward.name, name, 17 if is_long else 20, down=0.5)


def _star_captions(game: Game) -> tuple[str, str, str]:
    well = tr("No mistakes") if game.setup.board.sides else tr("No undo")
    if game.is_clock_off:
        return tr("Won"), tr("Only with the clock"), tr("Only with the clock")
    return tr("Won"), tr("Half the time left") if game.is_against_the_clock else well, tr("No aids")
