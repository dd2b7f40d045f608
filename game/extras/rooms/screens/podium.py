"""After a game: the round's results, or after the last, the podium."""

from functools import partial

from game.extras.rooms import requests, server_messages
from game.extras.rooms.screens import people
from game.extras.rooms.screens.room_state import RoomState, name_of
from game.i18n import tr
from game.ui.board.effects import Effects
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen
from game.ui.view import Dialog
from game.ui.words import clock_text

_STEPS = {1: (150, theme.MARIGOLD), 2: (108, (213, 222, 234))}
_LOWEST_STEP = 76, theme.CARAMEL
_LISTED = 8
_FIREWORKS, _BEAT = 8, 0.35


def round_title(roster: server_messages.Roster) -> str:
    return tr("Round {round} of {rounds}", round=roster.round, rounds=roster.options.rounds)


class Podium:
    def __init__(self, screen: Screen, party: RoomState) -> None:
        self._window, self._party = screen.window, party
        self._is_final = party.roster.phase is server_messages.Phase.PODIUM
        self._fireworks, self._age = Effects(), 0.0
        self._leave = partial(party.order, requests.Stop())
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
        party, roster = self._party, self._party.roster
        title = tr("Podium") if self._is_final else round_title(roster)
        listed = roster.players[:_LISTED]
        height = 560 if self._is_final else 200 + 45 * len(listed)
        room = widgets.panel(ui, ui.box.middle(900 if self._is_final else 560, height), title)
        outcome, room = room.cut_top(40, 8)
        ui.text(self._outcome(), outcome, 22)
        buttons, room = room.cut_bottom(56, 16)
        if self._is_final:
            stand, room = room.cut_left(430, 24)
            _paint_steps(ui, stand, [player for player in roster.players[:3] if player.points])
        rest = room.middle(room.width, 45 * len(listed))
        for player in listed:
            row, rest = rest.cut_top(41, 4)
            _paint_row(ui, row, player)
        again, lobby = buttons.middle(500, 56).columns(2, 14)
        caption = tr("Rematch") if self._is_final else tr("Next round")
        start = partial(party.order, requests.Start())
        widgets.button(ui, again, caption, start, "play", theme.JADE, default=True)
        widgets.button(ui, lobby, tr("Lobby"), self._leave, "friends")

    def _outcome(self) -> str:
        roster = self._party.roster
        time, name = clock_text(roster.seconds * 1000), self._party.name(roster.winner)
        if roster.options.shared:
            return tr("Cleared together in {time}!", time=time)
        if self._is_final and roster.players:
            return tr("{name} wins!", name=name_of(roster.players[0]))
        return tr("{name} took this round, in {time}.", name=name, time=time) if name else ""


def _paint_steps(ui: Canvas, room: Box, best: list[server_messages.PlayerInfo]) -> None:
    second, first, third = room.columns(3, 6)
    for player, column in zip(best, (first, second, third), strict=False):
        height, colour = _STEPS.get(player.place, _LOWEST_STEP)
        step, above = column.cut_bottom(height, 2)
        ui.plate(step, theme.raised(colour))
        ui.figure(str(player.place), step, 46)
        name, above = above.cut_bottom(32)
        ui.text(name_of(player), name, 21)
        face, above = above.cut_bottom(90)
        people.portrait(ui, player, face)
        if player.place == 1:
            ui.icon("crown", above.cut_bottom(60)[0])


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
