"""The window as the host of a room, on the network or just for two at this computer."""

from dataclasses import replace
from functools import partial

import arcade

from game.extras.rooms import requests
from game.extras.rooms.hosting import Connection, LocalConnection, NetworkConnection
from game.extras.rooms.options import PHONE_RECIPE, WORD_RECIPE, Options
from game.extras.rooms.page.files import Style
from game.extras.rooms.page.pictures import photo_files
from game.extras.rooms.screens import arena, people
from game.extras.rooms.screens.lobby import Lobby
from game.extras.rooms.screens.podium import Podium, round_title
from game.extras.rooms.screens.room_state import RoomState
from game.extras.rooms.states import Phase
from game.i18n import tr
from game.modes.starting import BoardSource
from game.storage.tile_sets import file_of_word_list, read_tile_set
from game.ui.board.link_styles import LINK_COLOURS
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Shortcuts
from game.ui.kit.theme import Look
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import bars, dialogs
from game.ui.view import Dialog
from game.ui.words import sentence

# Long enough to see the last pair go.
_RESULT_DELAY = 0.7


class RoomScreen(Screen):
    def __init__(self, app: Navigator, on_network: bool, source: BoardSource | None = None) -> None:
        super().__init__(app)
        words, level = (source, None) if source and source.labels else (None, source)
        self._words = file_of_word_list(app.profile.data.folder, words.faces) if words else None
        recipe = replace(WORD_RECIPE if words else PHONE_RECIPE, seed=app.seed())
        options, look = Options(recipe=recipe, words=words, level=level), super().look
        style = Style(look.tile_set, look.scenery, LINK_COLOURS[look.link_style])
        connection = open_room(options, style) if on_network else LocalConnection(options)
        self.state = RoomState(self.window, connection, options, 1 if on_network else 2)
        photos = photo_files(read_tile_set(look.own_faces) if look.own_faces and not words else ())
        self.lobby = Lobby(self, self.state, on_network, photos)
        self.podium: Podium | None = None
        self._on_network, self._has_failed = on_network, False
        self._phase, self._count, self._phase_age = Phase.LOBBY, 0, 0.0
        if on_network:
            self.lobby.seat_the_host(True)
        else:
            self.state.order(requests.SharePhotos(photos))
            mouse, keyboard = self.state.local_players
            keyboard.send(requests.Join(tr("Keyboard")))
            mouse.send(requests.Join(tr("Mouse")))

    @property
    def look(self) -> Look:
        """The same faces as on the phones, which choose one by its kind's number."""
        look = super().look._replace(words=self._words, exact_faces=True)
        return look if self.state.roster.photos else look._replace(own_faces=None)

    def close(self) -> None:
        self.state.connection.close()

    @property
    def _is_paused(self) -> bool:
        """A room on the network waits for nobody."""
        return not self._on_network and self._phase is Phase.PLAYING and self.dialog is not None

    # Time

    @property
    def rest(self) -> float:
        """The room's messages do not wake the window, so it polls for them."""
        return 1 / 60 if self._phase is Phase.PLAYING else 1 / 15

    def advance(self, seconds: float) -> None:
        state = self.state
        state.advance(0 if self._is_paused else seconds)
        self.lobby.waited += seconds
        self._phase_age += seconds
        if state.failure:
            if not self._has_failed:
                self._has_failed, why = True, sentence(state.failure)
                dialogs.ask(self, tr("Play together"), why, [(tr("Close"), self.app.back)], True)
            return
        if state.roster.phase is not self._phase:
            self._enter(state.roster.phase)
        if self._phase is Phase.COUNTDOWN and state.roster.count != self._count:
            self._count = state.roster.count
            self.window.sound.play("count")
        if self.podium:
            self.podium.advance(seconds)
        elif self._phase in (Phase.RESULTS, Phase.PODIUM) and self._phase_age >= _RESULT_DELAY:
            self.podium = Podium(self, state)
            self.dialog = self.podium.dialog

    def _enter(self, phase: Phase) -> None:
        self._phase, self._phase_age, self._count = phase, 0, 0
        self.dialog = self.podium = None
        self.window.input.start_afresh(unasked=False)
        if phase is Phase.PLAYING:
            self.window.sound.play("go")
            if not self._on_network:
                self.state.local_players[-1].move_cursor(0, 0)

    # Input

    def click(self, x: float, y: float, button: int) -> None:
        if self._phase is Phase.PLAYING and button == arcade.MOUSE_BUTTON_LEFT:
            self.state.local_players[0].click(x, y)

    def point(self, x: float, y: float) -> None:
        self.state.local_players[0].point(x, y)

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        is_playing = self._phase is Phase.PLAYING and self.state.host_plays
        return self.state.local_players[-1].shortcuts(has_focus) if is_playing else {}

    def escape(self) -> None:
        if self._phase is not Phase.LOBBY:
            self.dialog = Dialog(self._paint_controls, self.close_dialog)
        elif self._on_network and len(self.state.players) > 1:
            choices = [(tr("Close the room"), self.app.back), (tr("Cancel"), lambda: None)]
            dialogs.ask(self, tr("Close the room"), tr("Everyone will have to leave."), choices)
        else:
            self.app.back()

    # Painting

    def paint(self, ui: Canvas) -> None:
        in_lobby = self._phase is Phase.LOBBY
        icon = "back" if in_lobby else "sliders" if self._on_network else "pause"
        widgets.button(ui, Box(12, 10, 58, 54), "", self.escape, icon, theme.CORAL)
        bar, room = bars.frame(self, ui, ())
        if in_lobby:
            self.lobby.paint(ui)
            return
        title, bar = bar.cut_left(190, bars.GAP)
        ui.text(round_title(self.state.roster), bars.chip(ui, title), 20)
        if self.lobby.url and not self.state.roster.locked:
            link = bars.chip(ui, bar.cut_right(360)[0])
            ui.text(self.lobby.url.removeprefix("http://"), link, 19)
        if self._phase is Phase.COUNTDOWN:
            disc = ui.box.middle(220, 220)
            ui.plate(disc, theme.raised(theme.MARIGOLD, 110, 9))
            ui.figure(str(self._count or ""), disc.moved(0, -8), 140)
        elif not self._is_paused:
            arena.paint(self.state, ui, room)

    def _paint_controls(self, ui: Canvas) -> None:
        state = self.state
        size = (760, 460) if self._on_network else (560, 132)
        title = tr("Room") if self._on_network else tr("Paused")
        buttons, room = widgets.panel(ui, ui.box.middle(*size), title).cut_bottom(54, 14)
        resume, stop, *lock = buttons.columns(2 + self._on_network, 12)
        widgets.button(
            ui, resume, tr("Resume"), self.close_dialog, "play", theme.JADE, default=True
        )
        widgets.button(ui, stop, tr("End the game"), partial(state.order, requests.Stop()), "flag")
        if lock:
            people.lock_button(state, ui, lock[0])
            people.paint_players(self, state, ui, room)


def on_the_network(app: Navigator, source: BoardSource | None = None) -> RoomScreen:
    return RoomScreen(app, True, source)


def on_one_computer(app: Navigator) -> RoomScreen:
    return RoomScreen(app, False)


def open_room(options: Options, style: Style) -> Connection:
    return NetworkConnection(options, style, lan=True)
