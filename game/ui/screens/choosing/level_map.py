"""The campaign's map: a page for each chapter, with a stop for each level."""

import json
from functools import cache, partial

from arcade import key

from game.i18n import tr
from game.modes import Campaign, Mode, levels
from game.modes.chapters import CHAPTERS, chapter_of, levels_of
from game.modes.starting import Request
from game.resources import ASSETS
from game.ui.kit import pictures, theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.kit.painting import Painting
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars

_MAP_SHAPE = 1.6
_LOCKED = theme.mix(theme.STONE, theme.CREAM, 0.55)
_FRAME = theme.PANEL._replace(radius=12)


class LevelMap(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._levels = {n: levels.level(n) for n in range(1, levels.LEVEL_COUNT + 1)}
        self._painting = Painting()
        self.appear()
        self._turn_to_chapter(CHAPTERS.index(chapter_of(self._next)))

    def appear(self) -> None:
        standings = self.progress().standings
        self._stars = Campaign.stars(standings)
        self._stock = Campaign.stock(standings, self.app.profile.aids_spent(Campaign()))
        self._next, self._opened = Campaign.next_number(standings), Campaign.opened(standings)

    def turn_to(self, mode: Mode) -> None:
        if isinstance(mode, Campaign):
            self._turn_to_chapter(CHAPTERS.index(chapter_of(mode.number)))

    def _turn_to_chapter(self, index: int) -> None:
        self.chapter = CHAPTERS[index % len(CHAPTERS)]
        self._painting.show(f"maps/{self.chapter.theme}.jpg")

    @property
    def look(self) -> Look:
        return super().look._replace(scenery=self.chapter.theme)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        here = CHAPTERS.index(self.chapter)
        return {
            key.PAGEUP: partial(self._turn_to_chapter, here - 1),
            key.PAGEDOWN: partial(self._turn_to_chapter, here + 1),
        }

    def paint(self, ui: Canvas) -> None:
        self.back_button(ui)
        bar, room = bars.frame(self, ui, ())
        stars = f"{sum(self._stars.values())}/{3 * levels.LEVEL_COUNT}"
        bar = bars.counter(ui, bar, tr("Stars"), stars, 116)
        bar = bars.counter(ui, bar, tr("Shuffles"), self._stock[1])
        bar = bars.counter(ui, bar, tr("Hints"), self._stock[0])
        titles = {
            index: tr("Chapter {number} · {name}", number=index + 1, name=tr(chapter.name))
            for index, chapter in enumerate(CHAPTERS)
        }
        here = CHAPTERS.index(self.chapter)
        chooser = bars.chip(ui, bar).inset(-6, 0)
        widgets.stepper(ui, chooser, "chapter", titles, here, self._turn_to_chapter)
        room = room._replace(height=room.height + 28).inset(7)
        width = min(room.width, room.height * _MAP_SHAPE)
        picture = room.middle(width, width / _MAP_SHAPE).moved(0, -4)
        ui.plate(Box(*picture.inset(-7)[:3], picture.height + 21), _FRAME)
        ui.show(self._painting, picture)
        for number, (x, y) in zip(levels_of(self.chapter), _stops(self.chapter.theme), strict=True):
            self._paint_stop(
                ui, picture.x + x * picture.width, picture.y + y * picture.height, number
            )

    def _paint_stop(self, ui: Canvas, x: float, y: float, number: int) -> None:
        level, won = self._levels[number], number in self._stars
        is_open = number in self._opened
        is_set_piece = number == levels_of(self.chapter)[-1]
        box = around(x, y, 68, 70) if is_set_piece else around(x, y, 56, 58)
        start = partial(self._start, number)
        colour = theme.JADE if won else theme.CORAL if is_open else _LOCKED
        is_attended = len(ui.controls) in (ui.focus_state.hovered, ui.focus_state.focused)
        face = widgets.button_body(ui, box, str(number), start, colour, 34, number == self._next)
        if is_open:
            widgets.label(ui, str(number), face, 25, colour)
        else:
            ui.text(str(number), face, 22, theme.SOFT_INK)
        if won:
            widgets.stars(ui, around(x, box.y - 7, 66, 22), self._stars[number])
        elif is_set_piece:
            ui.icon("crown", around(x, box.y - 10, 36, 36))
        _paint_badge(ui, around(box.right, box.bottom - 12, 28, 28), level)
        if is_attended or number == self._next:
            text = level.name if is_open else tr("Opens after level {number}", number=number - 1)
            tag = around(x, box.bottom + 17, ui.width_of(text, 15) + 18, 24)
            ui.plate(tag, theme.BUBBLE._replace(radius=11))
            ui.text(text, tag, 15, theme.CREAM)

    def _start(self, number: int) -> None:
        if number in self._opened:
            self.app.start(Request(Campaign(number)))
            return
        how = tr(
            "This level opens once you have won level {number}, or tried it three times.",
            number=number - 1,
        )
        self.window.say(how, 7)


def _paint_badge(ui: Canvas, box: Box, level: levels.Level) -> None:
    """A glimpse of what the level holds."""
    shift, specials = level.recipe.rules.shift, level.recipe.specials
    icon = "flame" if level.combo_goal else "tiles/specials/cage" if level.caged_kinds else ""
    if icon or specials or shift != "none":
        ui.plate(box, theme.Surface(theme.CREAM, 9, edge=theme.INK))
    if icon or shift == "none":
        if icon := icon or (specials and bars.special_icon(specials[-1])) or "":
            ui.icon(icon, box.inset(3))
    else:
        bars.shift_arrows(ui, box.inset(3), shift)


@cache
def _stops(name: str) -> list[tuple[float, float]]:
    """As shares of the picture's width and height."""
    try:
        listed = json.loads((ASSETS / "maps" / f"{name}.json").read_bytes())["stops"]
        return [(float(listed[n][0]), float(listed[n][1])) for n in range(12)]
    except (OSError, ValueError, LookupError, TypeError):
        pictures.missing.add(f"maps/{name}.json")
        return [((n % 4 + 1) / 5, (n // 4 + 1) / 4) for n in range(12)]
