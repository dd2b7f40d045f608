"""The pairs of a round of words that need more practice, as part of its result."""

from game.extras.own_tiles.missed_words import PracticeReason, pairs_to_practise
from game.i18n import tr
from game.play.game import Game
from game.ui.board.word_art import labels_in
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Look

_COLUMNS, _MOST_ROWS = 3, 5
_ROW_HEIGHT = 25


class PairsToPractise:
    def __init__(self, game: Game, look: Look) -> None:
        labels = labels_in(look.words)
        self._lines = [
            (" – ".join(labels.get(tile, tile) for tile in pair), reason)
            for pair, reason in pairs_to_practise(game).items()
        ]
        if (more := len(self._lines) - _COLUMNS * _MOST_ROWS) > 0:
            self._lines[-more - 1 :] = [
                (tr("and {count} more", count=more + 1), PracticeReason.MISSED)
            ]
        self._columns = _COLUMNS if len(self._lines) > 2 * _MOST_ROWS else 2
        self._rows = -(-len(self._lines) // self._columns)
        self.height = (self._rows + 1) * _ROW_HEIGHT + 10

    def paint(self, ui: Canvas, box: Box) -> None:
        title, box = box.cut_top(_ROW_HEIGHT)
        if not self._lines:
            ui.text(tr("No pair was missed or slow."), title, 18, theme.JADE)
            return
        ui.text(tr("These come back in the next round"), title, 17, theme.SOFT_INK)
        spots = box.cut_bottom(10)[1].grid(self._rows, self._columns)
        for (line, reason), spot in zip(self._lines, spots, strict=False):
            mark, words = spot.inset(4, 0).cut_left(20, 5)
            ui.icon("clock" if reason is PracticeReason.SLOW else "cross", mark)
            ui.text(line, words, 17, align=0)
