"""After a game: the round's results, or after the last, the podium."""

from functools import partial

from game.extras.rooms import announcements, requests, server_messages
from game.extras.rooms.screens import missed_words, people
from game.extras.rooms.screens.room_state import RoomState, name_of
from game.extras.rooms.states import Phase
from game.i18n import tr
from game.ui.board.effects import Effects
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.glyphs import without_boxes
from game.ui.screen import Screen
from game.ui.view import Dialog

_STEPS = {1: (150, theme.MARIGOLD), 2: (108, (213, 222, 234))}
_LOWEST_STEP = 76, theme.CARAMEL
_LISTED = 8
_MOST_ON_A_STEP = {1: 8, 2: 4, 3: 3}
_FIREWORKS, _BEAT = 8, 0.35


def round_title(roster: server_messages.Roster) -> str:
    return tr("Round {round} of {rounds}", round=roster.round, rounds=roster.options.rounds)


class Podium:
    def __init__(self, screen: Screen, state: RoomState) -> None:
        self._screen, self._window, self._state = screen, screen.window, state
        self._is_final = state.roster.phase is Phase.PODIUM
        self._fireworks, self._age = Effects(), 0.0
        self._leave = partial(state.order, requests.Stop())
        self.dialog = Dialog(self._paint, self._leave, is_unasked=True)
        self._window.say("")
        self._window.sound.play("win")

    def advance(self, seconds: float) -> None:
        beat, ui = int(self._age / _BEAT), self._window.ui
        self._age += seconds
        if self._is_final and beat < min(int(self._age / _BEAT), _FIREWORKS):
            side = ui.box.inset(0, 110).columns(4)[-(beat % 2)]
            self._fireworks.firework(ui.to_pixels(side.inset(50, 0)))

    def _paint(self, ui: Canvas) -> None:
        ui.show(self._fireworks, ui.box)
        state, roster = self._state, self._state.roster
        title = tr("Podium") if self._is_final else round_title(roster)
        listed = roster.players[:_LISTED]
        height = 560 if self._is_final else 218 + 45 * len(listed)
        has_words = roster.options.words is not None
        width = 900 if self._is_final else 780 if has_words else 560
        room = widgets.panel(ui, ui.box.middle(width, height), title)
        outcome, room = room.cut_top(40, 8)
        ui.text(
            without_boxes(" ".join(line.translated() for line in announcements.outcome(roster))),
            outcome,
            22,
        )
        buttons, room = room.cut_bottom(56, 16)
        if self._is_final:
            stand, room = room.cut_left(430, 24)
            _paint_steps(ui, stand, [player for player in roster.players if player.points])
        heading, rest = room.middle(room.width, 18 + 45 * len(listed)).cut_top(16, 2)
        ui.text(tr("Points: this round, and in all"), heading.inset(10, 0), 13, theme.SOFT_INK, 1)
        for player in listed:
            row, rest = rest.cut_top(41, 4)
            _paint_row(ui, row, player)
        again, lobby, *lesson = buttons.middle(500 + 220 * has_words, 56).columns(2 + has_words, 14)
        caption = tr("Rematch") if self._is_final else tr("Next round")
        start = partial(state.order, requests.Start())
        widgets.button(ui, again, caption, start, "play", theme.JADE, default=True)
        widgets.button(ui, lobby, tr("Lobby"), self._leave, "friends")
        if lesson:
            missed_words.button(self._screen, state, ui, lesson[0])


def _paint_steps(ui: Canvas, room: Box, players: list[server_messages.PlayerInfo]) -> None:
    """Those who tie share a step."""
    by_place = {p: [one for one in players if one.place == p] for p in range(1, 4)}
    steps = [
        (place, tied[: _MOST_ON_A_STEP[place]]) for place in (2, 1, 3) if (tied := by_place[place])
    ]
    width = room.width / max(sum(len(tied) for _, tied in steps), 3)
    rest = room.middle(width * sum(len(tied) for _, tied in steps), room.height)
    for place, tied in steps:
        column, rest = rest.cut_left(width * len(tied))
        height, colour = _STEPS.get(place, _LOWEST_STEP)
        step, above = column.inset(3, 0).cut_bottom(height, 2)
        ui.plate(step, theme.raised(colour))
        ui.figure(str(place), step, 46)
        for player, spot in zip(tied, above.columns(len(tied), 2), strict=True):
            name, spot = spot.cut_bottom(32)
            ui.text(name_of(player), name, 21)
            face, spot = spot.cut_bottom(min(90, spot.width))
            people.portrait(ui, player, face)
            if place == 1:
                ui.icon("crown", spot.cut_bottom(min(60, spot.width))[0])


def _paint_row(ui: Canvas, row: Box, player: server_messages.PlayerInfo) -> None:
    ui.plate(row, theme.WELL)
    place, row = row.inset(10, 3).cut_left(28, 4)
    spot, row = row.cut_left(36, 8)
    points, row = row.cut_right(52, 4)
    gained, row = row.cut_right(48, 4)
    ready, row = row.cut_right(26, 4)
    ui.figure(str(player.place), place, 19, theme.SOFT_INK)
    people.portrait(ui, player, spot)
    ui.text(name_of(player), row, 19, align=0)
    if player.ready:
        ui.icon("check", ready)
    ui.figure(f"+{player.gained}", gained, 16, theme.JADE, align=1)
    ui.figure(str(player.points), points, 22, align=1)
