"""A game in progress: for a host who plays, for a projector, and for two side by side."""

from functools import partial

from game.extras.rooms import server_messages
from game.extras.rooms.contest import BOARDS_SHOWN
from game.extras.rooms.screens import people
from game.extras.rooms.screens.miniatures import caption_and_board, slots, snug
from game.extras.rooms.screens.room_state import RoomState
from game.i18n import tr
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control

_ROW = 36
_MOST_ROWS = 10
_TRACK = theme.Surface(theme.mix(theme.SAND, theme.CARAMEL, 0.35), 0)
_GLASS = theme.Surface(theme.NIGHT, 10, opacity=225)
_AIMED_AT = _GLASS._replace(edge=theme.CORAL, edge_width=4)


def paint(party: RoomState, ui: Canvas, room: Box) -> None:
    """The standings change most, so they come late: what follows a change is placed afresh."""
    if len(party.chairs) > 1:
        _side_by_side(party, ui, room)
    elif party.host_plays:
        side, room = room.cut_right(300, 16)
        table, below = side.cut_top(_height_for(min(len(party.standings), 6)), 8)
        _miniatures(party, ui, below.cut_top(min(below.height, 250 * len(party.in_miniature)))[0])
        _standings(party, ui, table)
        party.chairs[0].paint(ui, room)
    else:
        side, room = room.cut_right(250, 8)
        _miniatures(party, ui, room)
        _scenes(party, ui, room)
        _standings(party, ui, side.cut_top(_height_for(min(len(party.standings), _MOST_ROWS)))[0])


def _height_for(rows: int) -> float:
    return rows * _ROW + 22


def _side_by_side(party: RoomState, ui: Canvas, room: Box) -> None:
    mouse, keyboard = party.chairs
    halves = room.rows(2, 4) if party.dealt and party.dealt.columns > 12 else room.columns(2, 16)
    for chair, half in zip((keyboard, mouse), halves, strict=True):
        is_wide = half.width == room.width
        head, half = half.cut_left(250, 4) if is_wide else half.cut_top(_height_for(1), 4)
        head = head.middle(min(head.width, 380), _height_for(1))
        ui.plate(head, theme.CHIP)
        for standing in party.standings:
            if standing.number == chair.number:
                _standing(party, ui, head.inset(12, 10).moved(0, -2), standing)
        chair.paint(ui, half, shows_keys=chair is keyboard)


def _standings(party: RoomState, ui: Canvas, box: Box) -> None:
    ui.plate(box, theme.CHIP)
    shown = list(party.standings[: int((box.height - 21) // _ROW)])
    own = [one for one in party.standings if one.number == party.chairs[0].number]
    if own and own[0] not in shown:
        shown[-1:] = own
    rest = box.inset(12, 9)
    for standing in shown:
        row, rest = rest.cut_top(_ROW)
        place, row = row.cut_left(24, 6)
        ui.figure(str(party.standings.index(standing) + 1), place, 17, theme.SOFT_INK)
        _standing(party, ui, row, standing)


def _standing(party: RoomState, ui: Canvas, row: Box, standing: server_messages.Standing) -> None:
    if (player := party.players.get(standing.number)) is None:
        return
    shared = party.roster.options.shared
    # In a class the leaders change all the time, and each new portrait would cost a frame.
    is_few = len(party.standings) <= BOARDS_SHOWN
    if is_few:
        spot, row = row.cut_left(32, 6)
        people.portrait(ui, player, spot)
    words, track = row.cut_top(22)
    figure, words = words.cut_right(34, 2)
    ui.text(party.name(player.number), words, 16, align=0)
    ui.figure(str(standing.pairs if shared else standing.left), figure, 16, align=1)
    done = standing.pairs if shared else party.pairs - standing.left
    is_here = any(chair.number == player.number for chair in party.chairs)
    share, colour = max(done / party.pairs, 0), theme.JADE if is_here else theme.PLUM
    if is_few:
        widgets.bar(ui, track.cut_top(9)[0], share, colour)
    else:
        ui.plate(track := track.cut_top(7)[0], _TRACK)
        ui.plate(track.cut_left(track.width * share)[0], _TRACK._replace(fill=colour))


def _miniatures(party: RoomState, ui: Canvas, room: Box) -> None:
    if not (party.miniatures and party.dealt and party.in_miniature):
        return
    host, tables = party.chairs[0], party.in_miniature
    boxes = slots(room, len(tables), party.dealt)
    for table, slot in zip(tables[: party.miniatures.shown], boxes, strict=False):
        if party.host_plays and party.roster.options.items:
            aim = partial(host.aim, table)
            widgets.focus_ring(ui, slot, ui.register(Control(slot, party.name(table), aim)))
        glass = _GLASS if len(tables) <= 2 * BOARDS_SHOWN else _GLASS._replace(radius=0)
        ui.plate(slot, _AIMED_AT if table == host.target else glass)
        ui.text(party.name(table), caption_and_board(slot)[0], 14, theme.CREAM)
    ui.show(party.miniatures, room)


def _scenes(party: RoomState, ui: Canvas, room: Box) -> None:
    if not (party.scenes and party.dealt):
        return
    boxes = slots(room, len(party.scenes), party.dealt)
    for (table, scene), slot in zip(party.scenes.items(), boxes, strict=True):
        name = party.name(table) or tr("One big board")
        slot = snug(slot.cut_top(30)[1], party.dealt)
        width = min(ui.width_of(name, 18) + 28, slot.width)
        caption = around(slot.centre[0], slot.y - 16, width, 28)
        ui.plate(caption, theme.BUBBLE._replace(radius=12))
        ui.text(name, caption.inset(8, 0), 18, theme.CREAM)
        ui.show(scene, slot)
