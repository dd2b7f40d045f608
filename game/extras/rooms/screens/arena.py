"""A game in progress: for a host who plays, for a projector, and for two side by side."""

from functools import partial

from game.extras.rooms import server_messages
from game.extras.rooms.contest import BOARDS_SHOWN
from game.extras.rooms.screens import people
from game.extras.rooms.screens.local_player import ITEMS_WIDTH
from game.extras.rooms.screens.miniatures import caption_and_board, miniature_slots, slots, snug
from game.extras.rooms.screens.room_state import RoomState
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control

_ROW = 36
_HEADING = 16
_MOST_ROWS = 10
_TRACK = theme.Surface(theme.mix(theme.SAND, theme.CARAMEL, 0.35), 0)
_GLASS = theme.Surface(theme.NIGHT, 10, opacity=225)
_AIMED_AT = _GLASS._replace(edge=theme.CORAL, edge_width=4)


def paint(state: RoomState, ui: Canvas, room: Box) -> None:
    """The standings are painted late: they change often, and all that follows is laid out again."""
    if len(state.local_players) > 1:
        _side_by_side(state, ui, room)
    elif state.host_plays:
        side, room = room.cut_right(300, 16)
        standings, below = side.cut_top(_HEADING + _height_for(min(len(state.standings), 6)), 8)
        _miniatures(state, ui, below.cut_top(min(below.height, 250 * len(state.in_miniature)))[0])
        _standings(state, ui, standings)
        state.local_players[0].paint(ui, room)
    else:
        side, room = room.cut_right(250, 8)
        _miniatures(state, ui, room)
        _scenes(state, ui, room)
        height = _HEADING + _height_for(min(len(state.standings), _MOST_ROWS))
        _standings(state, ui, side.cut_top(height)[0])


def _height_for(rows: int) -> float:
    return rows * _ROW + 22


def _side_by_side(state: RoomState, ui: Canvas, room: Box) -> None:
    mouse, keyboard = state.local_players
    halves = room.rows(2, 4) if state.dealt and state.dealt.columns > 12 else room.columns(2, 16)
    for local, half in zip((keyboard, mouse), halves, strict=True):
        is_wide = half.width == room.width
        head, half = half.cut_left(250, 4) if is_wide else half.cut_top(_height_for(1), 4)
        if local.items and not is_wide:
            head = head.cut_right(ITEMS_WIDTH)[1]
        head = head.middle(min(head.width, 380), _height_for(1))
        ui.plate(head, theme.CHIP)
        for standing in state.standings:
            if standing.number == local.number:
                _standing(state, ui, head.inset(12, 10).moved(0, -2), standing)
        local.paint(ui, half, shows_keys=local is keyboard)


def _standings(state: RoomState, ui: Canvas, box: Box) -> None:
    ui.plate(box, theme.CHIP)
    shown = list(state.standings[: int((box.height - _HEADING - 21) // _ROW)])
    own = [one for one in state.standings if one.number == state.local_players[0].number]
    if own and own[0] not in shown:
        shown[-1:] = own
    heading, rest = box.inset(12, 9).cut_top(_HEADING)
    counted = tr("Pairs taken") if state.roster.options.shared else tr("Pairs to go")
    ui.text(counted, heading, 13, theme.SOFT_INK, align=1)
    for standing in shown:
        row, rest = rest.cut_top(_ROW)
        place, row = row.cut_left(24, 6)
        ui.figure(str(state.standings.index(standing) + 1), place, 17, theme.SOFT_INK)
        _standing(state, ui, row, standing)


def _standing(state: RoomState, ui: Canvas, row: Box, standing: server_messages.Standing) -> None:
    if (player := state.players.get(standing.number)) is None:
        return
    shared = state.roster.options.shared
    # In a class the leaders change all the time, and each new portrait would cost a frame.
    is_few = len(state.standings) <= BOARDS_SHOWN
    if is_few:
        spot, row = row.cut_left(32, 6)
        people.portrait(ui, player, spot)
    words, track = row.cut_top(22)
    figure, words = words.cut_right(34, 2)
    ui.text(state.name(player.number), words, 16, align=0)
    ui.figure(str(standing.pairs if shared else standing.left), figure, 16, align=1)
    done = standing.pairs if shared else state.pairs - standing.left
    is_here = any(local.number == player.number for local in state.local_players)
    share, colour = max(done / state.pairs, 0), theme.JADE if is_here else theme.PLUM
    if is_few:
        widgets.bar(ui, track.cut_top(9)[0], share, colour)
    else:
        ui.plate(track := track.cut_top(7)[0], _TRACK)
        ui.plate(track.cut_left(track.width * share)[0], _TRACK._replace(fill=colour))


def _miniatures(state: RoomState, ui: Canvas, room: Box) -> None:
    if not (state.miniatures and state.dealt and state.in_miniature):
        return
    host, shown = state.local_players[0], state.in_miniature
    boxes = miniature_slots(room, len(shown), state.dealt)
    for number, slot in zip(shown[: state.miniatures.plates_to_paint()], boxes, strict=False):
        if state.host_plays and state.roster.options.items:
            aim = partial(host.aim, number)
            widgets.focus_ring(ui, slot, ui.register(Control(slot, state.name(number), aim)))
        glass = _GLASS if len(shown) <= 2 * BOARDS_SHOWN else _GLASS._replace(radius=0)
        ui.plate(slot, _AIMED_AT if number == host.target else glass)
        ui.text(state.name(number), caption_and_board(slot)[0], 14, theme.CREAM)
    ui.show(state.miniatures, room)


def _scenes(state: RoomState, ui: Canvas, room: Box) -> None:
    if not (state.scenes and state.dealt):
        return
    boxes = slots(room, len(state.scenes), state.dealt)
    for (number, scene), slot in zip(state.scenes.items(), boxes, strict=True):
        name = state.name(number) or tr("One big board")
        slot = snug(slot.cut_top(30)[1], state.dealt)
        width = min(ui.width_of(name, 18) + 28, slot.width)
        caption = around(slot.centre[0], slot.y - 16, width, 28)
        ui.plate(caption, theme.BUBBLE._replace(radius=12))
        ui.text(name, caption.inset(8, 0), 18, theme.CREAM)
        ui.show(scene, slot)
