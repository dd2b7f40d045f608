"""The players of a room, and what the host can do about each."""

from functools import partial

from game.extras.rooms import requests, server_messages
from game.extras.rooms.options import HEAD_STARTS
from game.extras.rooms.screens.room_state import RoomState, name_of
from game.i18n import tr
from game.modes.rivals import STRENGTHS
from game.ui.kit import pictures, theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen
from game.ui.view import Dialog

_GRIDS = ((3, 2), (4, 3), (5, 4), (7, 5), (10, 6))


def portrait(ui: Canvas, player: server_messages.PlayerInfo, box: Box) -> None:
    """The same as on the phones."""
    if player.strength:
        ui.icon(STRENGTHS[player.strength].icon, box)
    elif faces := pictures.faces(ui.look.tile_set):
        ui.icon(faces[(player.number - 1) % len(faces)].picture, box, 255 if player.present else 90)


def paint_players(screen: Screen, state: RoomState, ui: Canvas, room: Box) -> None:
    """Each is a button. The more there are, the smaller."""
    players = sorted(state.roster.players)
    rows, columns = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(players))
    if len(state.local_players) > 1:
        rows = 1
    for player, box in zip(players, room.grid(rows, columns, 36 / rows), strict=False):
        edit = partial(_edit, screen, state, player.number)
        face = widgets.button_body(ui, box, player.name, edit, theme.SAND, min(box.height / 3, 14))
        words, size = face.inset(6, 2), min(face.height * 0.62, 21)
        side = min(words.height, 44)
        if rows < 7:
            spot, words = words.cut_left(side, 6)
            portrait(ui, player, spot)
        if player.ready:
            spot, words = words.cut_right(side * 0.7, 2)
            ui.icon("check", spot)
        if player.head_start:
            spot, words = words.cut_right(size * 2.2, 2)
            ui.text(f"+{player.head_start}%", spot, size * 0.7, theme.SOFT_INK)
        ui.text(name_of(player), words, size, theme.INK if player.present else theme.STONE, 0)


def lock_button(state: RoomState, ui: Canvas, box: Box) -> None:
    locked = state.roster.locked
    toggle = partial(state.order, requests.LockRoom(not locked))
    caption, colour = (
        (tr("Unlock"), theme.MARIGOLD) if locked else (tr("Lock the room"), theme.CREAM)
    )
    widgets.button(ui, box, caption, toggle, "lock", colour, 17)


def _edit(screen: Screen, state: RoomState, number: int) -> None:
    beneath, name = screen.dialog, state.name(number)

    def close() -> None:
        screen.dialog = beneath

    def remove() -> None:
        close()
        state.order(requests.Remove(number))

    def give(percent: int) -> None:
        state.order(requests.SetHandicap(number, percent))

    def paint(ui: Canvas) -> None:
        buttons, room = widgets.panel(ui, ui.box.middle(540, 290), name).cut_bottom(54, 16)
        row, words = room.cut_top(50, 12)
        starts = {percent: tr("Head start {percent}%", percent=percent) for percent in HEAD_STARTS}
        now = state.players[number].head_start if number in state.players else 0
        widgets.stepper(ui, row, "head start", starts, now, give)
        about = tr(
            "That share of the pairs is gone when a race begins, so a child can race a parent."
        )
        ui.paragraph(about, words, 16, theme.SOFT_INK, 0.5)
        done, out = buttons.columns(2, 14)
        widgets.button(ui, done, tr("Close"), close, colour=theme.JADE, default=True)
        widgets.button(ui, out, tr("Remove"), remove if state.address else None, "cross")

    screen.dialog = Dialog(paint, close)
