"""Before a game: the invitation, who has come, and what will be played."""

from dataclasses import replace
from functools import partial
from typing import Any

import arcade
from PIL import Image

from game.engine import Rules
from game.engine.specials import SPECIALS
from game.extra_table import Service, service
from game.extras.rooms import requests
from game.extras.rooms.network.addresses import (
    FIREWALL_ADVICE,
    LOOPBACK,
    USUAL_PORT,
    RoomAddress,
    qr_code,
)
from game.extras.rooms.options import BIG_RECIPE, PHONE_RECIPE
from game.extras.rooms.screens import missed_words, people
from game.extras.rooms.screens.room_state import RoomState
from game.i18n import tr
from game.modes.rivals import STRENGTHS
from game.modes.starting import BoardSource
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import by_size, texture_of
from game.ui.screen import Screen
from game.ui.screens.parts import names
from game.ui.screens.parts.form import Form, numbers, translated

PATIENCE_SECONDS = 20
"""With no guest by then, the lobby says what to check."""

_KINDS_FOR_SIZE = {
    (6, 5): 8,
    (PHONE_RECIPE.rows, PHONE_RECIPE.columns): PHONE_RECIPE.kinds,
    (10, 7): 17,
    (10, 8): 20,
    (BIG_RECIPE.rows, BIG_RECIPE.columns): BIG_RECIPE.kinds,
    (8, 16): 28,
    (12, 20): 42,
}
_KINDS_FOR_WORDS = {size: size[0] * size[1] // 2 for size in ((4, 3), (6, 4), (8, 4), (10, 4))}


class Lobby:
    def __init__(
        self, screen: Screen, state: RoomState, on_network: bool, photos: tuple[bytes, ...]
    ) -> None:
        self.waited = 0.0
        self._photos = photos if on_network else ()
        self._screen, self._state, self._on_network = screen, state, on_network
        self._host_index = 0
        list_levels = not state.options.words and service(Service.LIST_LEVELS)
        self._levels: list[BoardSource] = list_levels(screen.app.profile) if list_levels else []

    @property
    def url(self) -> str:
        address = self._state.address
        return address.url(self._host_index % len(address.hosts)) if address else ""

    def seat_the_host(self, plays: bool) -> None:
        local = self._state.local_players[0]
        if plays:
            local.send(requests.Join(self._screen.settings.player_name.strip() or tr("Host")))
        elif local.number:
            self._state.order(requests.Remove(local.number))

    def paint(self, ui: Canvas) -> None:
        """What comes and goes is last, or the keyboard's focus would slip as guests arrive."""
        whole = ui.box.middle(1_076, 580).moved(0, 22)
        left, sheet = whole.cut_left(350, 10)
        if self._on_network:
            present = sum(player.present for player in self._state.roster.players)
            room = widgets.panel(ui, sheet, tr("Lobby · {count} here", count=present)).inset(-8, -2)
        else:
            room = widgets.panel(ui, whole.middle(780, 470), tr("Two on one computer"))
        buttons, room = room.cut_bottom(54, 12)
        rows = 4 if self._photos else 3
        form, room = room.cut_bottom(rows * 50 - 10, 10)
        note, room = room.cut_bottom(22, 4)
        self._paint_options(Form(ui, form, rows, caption_width=104), ui)
        if self._on_network:
            start, buttons = buttons.cut_right(170, 8)
            self._paint_rivals_and_lock(ui, buttons)
            hint = tr("Click a player to give a head start. The animals below join as AI rivals.")
        else:
            start, (keys, room) = buttons.middle(260, buttons.height), room.cut_bottom(70)
            words = tr(
                "Keyboard: {move} move, {pick} picks, and the digits use items.",
                move=" ".join(map(ui.keys.label, "←↑→↓")),
                pick=ui.keys.label("SPACE"),
            )
            ui.text(words, keys, 19)
            hint = tr("Click a player to give a head start.")
        ui.text(hint, note, 14, theme.SOFT_INK)
        begin = partial(self._state.order, requests.Start())
        widgets.button(ui, start, tr("Start"), begin, "play", theme.JADE, 22, default=True)
        if self._on_network:
            self._paint_invitation(ui, widgets.panel(ui, left, tr("Scan to join"), theme.JADE))
        people.paint_players(self._screen, self._state, ui, room)

    def _paint_rivals_and_lock(self, ui: Canvas, row: Box) -> None:
        lock, row = row.cut_right(160, 8)
        for (strength, rival), box in zip(
            STRENGTHS.items(), row.columns(len(STRENGTHS), 6), strict=True
        ):
            add = partial(self._state.order, requests.AddRival(strength))
            caption, spot = (
                widgets.button_body(ui, box, tr(rival.name), add).inset(3, 2).cut_bottom(15)
            )
            ui.icon(rival.icon, spot)
            ui.text(tr(rival.name), caption, 13)
        people.lock_button(self._state, ui, lock)

    def _paint_invitation(self, ui: Canvas, room: Box) -> None:
        state, room = self._state, room.inset(-10, -2)
        if (address := state.address) is None:
            ui.text(tr("Opening the room…"), room, 20, theme.SOFT_INK)
            return
        code, room = room.cut_top(250, 2)
        if address.hosts[0] == LOOPBACK:  # No phone could open that link.
            ui.icon("cross", code.middle(110, 110))
        else:
            ui.texture(_qr_texture(self.url, ui.px(code.height)), *code.centre)
        link, room = room.cut_top(36, 6)
        copy = partial(self._screen.window.copy, self.url)
        face = widgets.button_body(ui, link, "link", copy, radius=10).inset(6, 0)
        ui.text(self.url.removeprefix("http://"), face, 19)
        role, room = room.cut_bottom(44, 6)
        if len(address.hosts) > 1:
            row, room = room.cut_bottom(36, 4)
            count = len(address.hosts)
            hosts = {n: tr("Address {n} of {count}", n=n + 1, count=count) for n in range(count)}
            choose = partial(setattr, self, "_host_index")
            widgets.stepper(ui, row, "address", hosts, self._host_index % count, choose)
        ui.paragraph(self._advice(address), room, 14, theme.SOFT_INK, 0.5)
        roles = {True: tr("I play too"), False: tr("Projector: show everyone")}
        widgets.stepper(
            ui, role, "role", roles, bool(state.local_players[0].number), self.seat_the_host
        )

    def _advice(self, address: RoomAddress) -> str:
        state = self._state
        host = state.local_players[0].number
        has_guests = any(not one.strength and one.number != host for one in state.roster.players)
        if address.hosts[0] == LOOPBACK:
            return tr("This computer is on no network. Join a Wi-Fi, and the code appears.")
        if self.waited > PATIENCE_SECONDS and not has_guests:
            advice = tr("Nobody arriving? Use the same Wi-Fi, and say yes if the firewall asks.")
            other = tr("Or try another address.") if len(address.hosts) > 1 else ""
            return f"{advice} {tr(FIREWALL_ADVICE)} {other}".strip()
        advice = tr("On the same Wi-Fi, scan the code or type the link. Nothing to install.")
        if address.port != USUAL_PORT:
            taken = tr(
                "Port {usual} was taken, so this is {port}.", usual=USUAL_PORT, port=address.port
            )
            return f"{advice} {taken}"
        return advice

    def _paint_options(self, form: Form, ui: Canvas) -> None:
        options = self._state.options
        recipe, change, deal = options.recipe, self._change, self._change_recipe
        ways = {False: tr("Race"), True: tr("One big board")}
        form.choice(tr("Game"), ways, options.shared, self._share)
        self._paint_boards(form)
        form.choice(tr("Rounds"), numbers(1, 9), options.rounds, lambda n: change(rounds=n))
        if options.shared:
            form.choice(tr("Items"), {False: tr("Off")}, False, lambda _: None)
        else:
            form.switch(tr("Items"), options.items, lambda on: change(items=on))
        if self._photos:
            sharing = {False: tr("Keep private"), True: tr("Show to guests")}
            form.choice(
                tr("My photos"), sharing, bool(self._state.roster.photos), self._show_photos
            )
        if options.level:  # It brings its own rules and special tiles.
            return
        shifts = translated(names.SHIFTS)
        form.choice(tr("Shift"), shifts, recipe.rules.shift, lambda s: deal(rules=Rules(shift=s)))
        if options.words:
            missed_words.button(self._screen, self._state, ui, form.field(tr("Lesson")))
            return
        specials: dict[tuple[str, ...], str] = {(): tr("Off")}
        specials |= {(name,): tr(special.title) for name, special in SPECIALS.items()}
        specials[tuple(SPECIALS)] = tr("All of them")
        form.choice(tr("Special tiles"), specials, recipe.specials, lambda s: deal(specials=s))

    def _show_photos(self, shown: bool) -> None:
        self._state.order(requests.SharePhotos(self._photos if shown else ()))

    def _paint_boards(self, form: Form) -> None:
        """The sizes, and after them the player's own levels."""
        recipe, level = self._state.options.recipe, self._state.options.level
        boards: dict[tuple[int, int] | BoardSource, str] = {
            size: f"{size[0]} × {size[1]}" for size in self._kinds_for_size
        }
        boards |= {one: one.title for one in (*self._levels, level) if one}
        caption = tr("Board") if self._levels else tr("Size")
        form.choice(caption, boards, level or (recipe.rows, recipe.columns), self._choose_board)

    def _choose_board(self, board: tuple[int, int] | BoardSource) -> None:
        if isinstance(board, BoardSource):
            self._change(level=board)
        else:
            self._change(level=None)
            self._resize(board)

    @property
    def _kinds_for_size(self) -> dict[tuple[int, int], int]:
        return _KINDS_FOR_WORDS if self._state.options.words else _KINDS_FOR_SIZE

    def _change(self, **changes: Any) -> None:
        self._state.choose(replace(self._state.options, **changes))

    def _change_recipe(self, **changes: Any) -> None:
        self._change(recipe=replace(self._state.options.recipe, **changes))

    def _resize(self, size: tuple[int, int]) -> None:
        self._change_recipe(rows=size[0], columns=size[1], kinds=self._kinds_for_size[size])

    def _share(self, shared: bool) -> None:
        usual = BIG_RECIPE if shared else PHONE_RECIPE
        self._change(shared=shared)
        if not self._state.options.words:
            self._resize((usual.rows, usual.columns))


@by_size(2)
def _qr_texture(url: str, side: int) -> arcade.Texture:
    """Every module is the same whole number of pixels, or a camera would struggle."""
    rows = qr_code(url)
    image = Image.new("RGBA", (len(rows), len(rows)))
    image.putdata([theme.NIGHT if dark else theme.WHITE for row in rows for dark in row])
    side = max(side // len(rows), 1) * len(rows)
    return texture_of(image.resize((side, side), Image.Resampling.NEAREST))
