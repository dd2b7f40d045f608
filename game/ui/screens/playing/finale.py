"""A look back at the six chapters, as part of the last level's result."""

from collections.abc import Sequence

from game.i18n import tr
from game.play.presentation import ChapterStars
from game.ui.board.effects import overshoot
from game.ui.kit import theme
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import thumbnail

HEIGHT = 128
_SECONDS_APART, _SECONDS_TO_LAND = 0.5, 0.4
_FRAME = theme.Surface(theme.CARAMEL, 6)


def paint(ui: Canvas, box: Box, chapters: Sequence[ChapterStars], age: float) -> None:
    """Each chapter comes up in turn, with the stars that were won in it and the most there are."""
    slots = box.cut_bottom(8)[1].columns(len(chapters), 8)
    for number, (chapter, slot) in enumerate(zip(chapters, slots, strict=True), 1):
        landed = 1.0 if ui.look.still else (age - number * _SECONDS_APART) / _SECONDS_TO_LAND
        if landed <= 0:
            break
        frame, words = slot.moved(0, 16 * (1 - overshoot(min(landed, 1)))).cut_top(76, 2)
        ui.plate(frame, _FRAME)
        scene = frame.inset(3)
        ui.texture(thumbnail(chapter.theme, ui.px(scene.width), ui.px(scene.height)), *scene.centre)
        name, tally = words.rows(2)
        ui.text(tr(chapter.name), name.inset(4, 0), 14)
        star, count = around(*tally.centre, 74, tally.height).cut_left(20, 4)
        ui.icon("star", star)
        ui.text(f"{chapter.stars}/{chapter.most}", count, 16, theme.SOFT_INK, align=0)
