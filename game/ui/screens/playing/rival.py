"""The other side of a race, in miniature."""

from game.i18n import tr
from game.modes.custom import free_play
from game.play.game import Game
from game.play.playback import Playback
from game.ui.board.scene import Scene
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas


class Rival:
    def __init__(self, race: Game) -> None:
        self._race = race
        self._playback = Playback(free_play(race.setup.board), race.setup.rival)
        self._playback.run_to(self._ms)
        self.game = self._playback.game
        self.scene = Scene(self.game.board, scores=False, start=race.setup.board)

    @property
    def _ms(self) -> int:
        return self._race.clock_ms // self._race.terms.pace.stretch

    def follow(self) -> None:
        """Make the moves that are due by the race's clock."""
        for event in self._playback.run_to(self._ms):
            self.scene.depict(event)

    def paint(self, ui: Canvas, room: Box, hidden: bool) -> None:
        card, below = room.middle(room.width, 400).cut_top(128, 8)
        ui.plate(card, theme.CHIP)
        rival = self._race.setup.mode.appearance.rival
        sides = (
            (tr("You"), "hand", self._race, theme.JADE),
            (tr(rival.name), rival.icon, self.game, theme.PLUM),
        )
        for (name, icon, game, colour), row in zip(
            sides, card.inset(14, 14).rows(2, 8), strict=True
        ):
            spot, rest = row.cut_left(38, 8)
            words, track = rest.cut_top(24, 2)
            total = game.pairs_removed + game.pairs_left
            ui.icon(icon, spot)
            ui.text(name, words.cut_right(66)[1], 17, align=0)
            ui.figure(f"{game.pairs_removed}/{total}", words, 17, align=1)
            widgets.bar(ui, track.cut_top(14)[0], game.pairs_removed / total, colour)
        if not hidden:
            ui.show(self.scene, below)
