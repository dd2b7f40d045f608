"""Achievements, and what stars have unlocked."""

from functools import partial

from game.i18n import N_, tr
from game.play.records import Standings
from game.progress import achievements
from game.progress.achievements import ACHIEVEMENTS, UNLOCKS, Unlock
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.pager import Pager
from game.ui.screens.parts import names, unlock_sample
from game.ui.window import GameWindow

_EARNED = theme.WELL._replace(fill=theme.mix(theme.CREAM, theme.MARIGOLD, 0.45), edge=theme.CARAMEL)


class Achievements:
    title = N_("Achievements")

    def __init__(self, standings: Standings) -> None:
        self._counts = {one: one.progress(standings) for one in ACHIEVEMENTS}
        self._pager = Pager()

    def paint(self, ui: Canvas, room: Box) -> None:
        rows, columns = (-(-len(ACHIEVEMENTS) // 3), 3) if ui.text_size == "normal" else (7, 2)
        room, shown = self._pager.paint(ui, room, list(self._counts.items()), rows * columns)
        for (one, count), box in zip(shown, room.grid(rows, columns, 5), strict=False):
            is_earned = count == one.needed
            ui.plate(box, _EARNED if is_earned else theme.WELL)
            spot, words = box.inset(7, 4).cut_left(36, 6)
            upper, lower = words.cut_top(words.height * 0.55)
            state, name = upper.cut_right(74)
            ui.icon(one.icon, spot, 255 if is_earned else 90)
            ui.text(tr(one.name), name, 16, theme.INK if is_earned else theme.SOFT_INK, align=0)
            ui.text(tr(one.task), lower, 13, theme.SOFT_INK, align=0)
            if is_earned:
                ui.icon("check", state.cut_right(20)[0])
            elif count:
                ui.text(f"{count}/{one.needed}", state, 13, theme.SOFT_INK, align=1)


class Unlocks:
    title = N_("Unlocks")

    def __init__(self, window: GameWindow, standings: Standings) -> None:
        self._window, self._stars = window, achievements.stars(standings)

    def paint(self, ui: Canvas, room: Box) -> None:
        heading, room = room.cut_top(32, 8)
        text = tr("Stars from levels, puzzles and Relaxed: {stars}", stars=self._stars)
        ui.text(text, heading, 19)
        for unlock, box in zip(UNLOCKS, room.grid(3, 4, 10), strict=True):
            self._paint_unlock(ui, box, unlock)

    def _paint_unlock(self, ui: Canvas, box: Box, unlock: Unlock) -> None:
        is_open = unlock.stars <= self._stars
        in_use = getattr(self._window.settings, unlock.setting) == unlock.value
        use = partial(self._window.change_settings, **{unlock.setting: unlock.value})
        name, colour = names.unlock_name(unlock), theme.MARIGOLD if in_use else theme.CREAM
        face = widgets.button_body(ui, box, name, use if is_open else None, colour).inset(10, 6)
        state, face = face.cut_bottom(24)
        words, sample = face.cut_bottom(26, 2)
        unlock_sample.paint(ui, sample, unlock)
        ui.text(name, words, 16)
        if is_open:
            ui.text(tr("In use") if in_use else tr("Use it"), state, 14, theme.SOFT_INK)
        else:
            spot, price = state.middle(64, 22).cut_left(22, 4)
            ui.icon("star", spot)
            ui.text(str(unlock.stars), price, 16, align=0)
