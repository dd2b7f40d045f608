"""The first screen: one obvious next step, the main modes, and the AI quietly playing."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game import i18n
from game.ai import Lookahead
from game.engine import Recipe, deal
from game.extra_table import cards_in
from game.i18n import tr
from game.modes import MODES, Basic, Campaign, Daily, Mode, Progress, Relaxed
from game.modes.custom import free_play
from game.modes.starting import Request
from game.play.game import Game
from game.play.jobs import Jobs
from game.ui.board.autoplay import Autoplay
from game.ui.kit import pictures, theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import PASTE, Callback, Shortcuts
from game.ui.screen import Navigator, Page, Screen
from game.ui.screens.parts import bars, dialogs, names

_SHOWPIECE = Recipe(rows=6, columns=6, kinds=9)
_PACE = 0.45
# Every other mode is under "More games".
_IN_FRONT: dict[type[Mode], theme.Colour] = {
    Campaign: theme.MARIGOLD,
    Daily: theme.SKY,
    Basic: theme.CORAL,
    Relaxed: theme.JADE,
}


class _Card(NamedTuple):
    title: str
    note: str
    action: Callback
    icon: str


class _ModeChooser(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._progress: Progress
        self._unfinished: dict[type[Mode], Game | None] = {}
        self._notes: dict[tuple[type[Mode], str], str] = {}

    def appear(self) -> None:
        self._progress, self._notes = self.progress(), {}
        self._unfinished = {
            mode: self.app.profile.unfinished(mode(), self._progress)
            for mode in MODES.values()
            if mode in (Basic, Relaxed) or (mode.motto and not self.app.has_page(mode))
        }

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return {PASTE: self.app.paste}

    def card_of(self, mode: type[Mode]) -> _Card:
        if game := self._unfinished.get(mode):
            note = names.how_far(game)
        elif not (note := self._notes.get((mode, i18n.current()), "")):
            note = self._notes[mode, i18n.current()] = mode().note(self._progress)
        return _Card(tr(mode.label), note, partial(self.app.choose, mode), mode.icon)


class Menu(_ModeChooser):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._showpiece: Autoplay | None = None
        self._last_game: Game | None = None
        self._next_level = Campaign()
        self._resting = False

    def appear(self) -> None:
        super().appear()
        self._last_game = self.app.profile.last_unfinished()
        self._next_level = Campaign().settled(self._progress)
        self._resting = False
        profile = self.app.profile
        players = profile.players.everyone()
        self._player = next((one for one in players if one.id == profile.player), players[0])
        self._plays_alone = len(profile.players.present()) == 1

    def player_left(self) -> None:
        self._resting = True

    def advance(self, seconds: float) -> None:
        if self._resting or not self.window.frames_drawn:
            return
        if self._showpiece is None or self._showpiece.over_for > 0.5:
            board = deal(replace(_SHOWPIECE, seed=self.app.seed())).board
            self._showpiece = Autoplay(free_play(board), Lookahead(), self.app.seed())
        if not self.settings.reduced_motion:
            self._showpiece.advance(seconds * _PACE)

    @property
    def jobs(self) -> Jobs:
        return self._showpiece.player.jobs if self._showpiece else ()

    def escape(self) -> None:
        choices = [(tr("Quit"), self.app.quit), (tr("Cancel"), lambda: None)]
        dialogs.ask(self, tr("Quit"), tr("Leave the game? Your progress is saved."), choices)

    def paint(self, ui: Canvas) -> None:
        left, right = ui.box.middle(1_040, 630).cut_left(570, 40)
        logo, left = left.cut_top(196, 14)
        ui.texture(pictures.picture(pictures.logo(i18n.current()), ui.px(196)), *logo.centre)
        first, left = left.cut_top(104, 22)
        widgets.card(ui, first, *self._next_step(), theme.ROSE, default=True, size=30)
        cards = [(self.card_of(mode), colour) for mode, colour in _IN_FRONT.items()]
        more = tr("More games"), tr("Marathon, puzzles, races")
        records = tr("Progress"), tr("Pace, records, awards")
        cards += [
            (_Card(*more, partial(self.app.open, Page.MORE), "puzzle"), theme.CREAM),
            (_Card(*records, partial(self.app.open, Page.PROGRESS), "trophy"), theme.CREAM),
        ]
        for (card, colour), box in zip(cards, left.grid(3, 2, 12), strict=True):
            widgets.card(ui, box, *card, colour)
        self._paint_side(ui, right)

    def _next_step(self) -> _Card:
        if game := self._last_game:
            note = f"{game.setup.mode.long_title} · {names.pairs_left(game)}"
            return _Card(tr("Continue"), note, partial(self.app.resume, game), "play")
        start = partial(self.app.start, Request(self._next_level))
        return _Card(tr("Play now"), self._next_level.long_title, start, "play")

    def _paint_side(self, ui: Canvas, room: Box) -> None:
        corner, room = room.cut_top(48, 8)
        box, room = room.cut_top(64, 6)
        note = tr("Add a player") if self._plays_alone else tr("Change player")
        choose = partial(self.app.open, Page.PLAYERS)
        player = self._player
        widgets.card(ui, box, player.label, note, choose, player.icon, size=22)
        row, room = room.cut_bottom(90, 6)
        demo = tr("Demo"), tr("Watch the AI play")
        together = tr("Play together"), tr("With family and friends")
        left, right = row.cut_left(236, 8)
        gather = partial(self.app.open, Page.TOGETHER)
        widgets.card(ui, left, *together, gather, "friends", theme.SKY, size=21)
        widgets.card(ui, right, *demo, self.app.demo, "robot", theme.PLUM, size=21)
        codes = list(i18n.languages())
        other = codes[(codes.index(i18n.current()) + 1) % len(codes)]
        language, icons = corner.cut_right(348)[0].cut_left(100, 8)
        switch = partial(self.window.change_settings, language=other)
        widgets.button(ui, language, i18n.languages()[other], switch, size=17)
        sound, settings, help_, quit_ = icons.columns(4, 8)
        bars.sound_button(self, ui, sound)
        for box, name, action, icon in (
            (settings, tr("Settings"), partial(self.app.open, Page.SETTINGS), "gear"),
            (help_, tr("Help"), partial(self.app.open, Page.HELP), "help"),
            (quit_, tr("Quit"), self.escape, "cross"),
        ):
            widgets.icon_button(ui, box, name, action, icon)
        if self._showpiece:
            ui.show(self._showpiece.scene, room)


class MoreGames(_ModeChooser):
    def paint(self, ui: Canvas) -> None:
        cards = [
            self.card_of(mode) for mode in MODES.values() if mode.motto and mode not in _IN_FRONT
        ]
        cards.append(
            _Card(tr("Duel"), tr("AI against AI"), partial(self.app.open, Page.DUEL), "swords")
        )
        cards += [
            _Card(tr(card.title), tr(card.note), partial(self.open_card, card), card.icon)
            for card in cards_in("more")
        ]
        rows = (len(cards) + 1) // 2
        room = self.page(ui, tr("More games"), 760, 64 + 104 * rows)
        for card, box in zip(cards, room.grid(rows, 2, 14), strict=False):
            widgets.card(ui, box, *card, default=card is cards[0])
