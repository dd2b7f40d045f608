"""The ways on for a player who was too slow, or who keeps losing a level."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.i18n import N_, tr
from game.modes.starting import Request
from game.play.game import Game, Status
from game.play.mode import Restart
from game.play.mode_rules import Pace
from game.progress import after_loss
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.view import Dialog

_CARD_HEIGHT, _GAP = 66, 8
_PACE_OFFERS = {
    Pace.GENTLE: (
        N_("Try again at a gentle pace"),
        N_("Twice as much time from now on. Settings can change it back."),
    ),
    Pace.UNHURRIED: (
        N_("Try again at an unhurried pace"),
        N_("Four times as much time from now on. Settings can change it back."),
    ),
}


class Offer(NamedTuple):
    title: str
    note: str
    action: Callback
    icon: str
    colour: theme.Colour


def offers_for(
    screen: Screen, game: Game, carry_on: Callback, play_again_at: Callable[[Pace], None]
) -> list[Offer]:
    """For a game that is lost, or whose combo keeps breaking. The first is the default."""
    offers = []
    if game.can_turn_clock_off:
        note = tr("Take all the time you need. A win earns one star.")
        if game.terms.combo_goal:
            note = tr("No combo is needed: clear the board for one star.")
        title = tr("Carry on without the clock")
        offers.append(Offer(title, note, carry_on, "teacup", theme.JADE))
    is_slow = game.status in (Status.PLAYING, Status.OUT_OF_TIME, Status.GOAL_MISSED)
    if screen.kept and is_slow and (pace := after_loss.slower_pace(game)):
        title, note = map(tr, _PACE_OFFERS[pace])
        if game.setup.mode.policy.restart is Restart.UNRANKED:
            note = tr("More time from now on. Only the first attempt ranks.")
        offers.append(Offer(title, note, partial(play_again_at, pace), "clock", theme.SKY))
    if game.is_over and (
        level := after_loss.level_after_passing(game, screen.progress().standings)
    ):
        start = partial(screen.app.start, Request(level))
        note = tr("You can come back to it on the map.")
        offers.append(Offer(tr("Pass this level by"), note, start, "map", theme.MARIGOLD))
    return offers


def height_of(offers: Sequence[Offer]) -> int:
    return len(offers) * (_CARD_HEIGHT + _GAP)


def paint(ui: Canvas, room: Box, offers: Sequence[Offer]) -> Box:
    """Gives the room that is left."""
    for offer in offers:
        row, room = room.cut_top(_CARD_HEIGHT, _GAP)
        box = row.middle(min(row.width, 600), row.height)
        widgets.card(ui, box, *offer, default=offer is offers[0], size=22)
    return room


def combo_dialog(screen: Screen, goal: str, offers: Sequence[Offer]) -> Dialog:
    def paint_dialog(ui: Canvas) -> None:
        box = ui.box.middle(660, 200 + height_of(offers))
        room = widgets.panel(ui, box, tr("This level needs a combo"), theme.SKY)
        words, room = room.cut_top(66, 6)
        ui.paragraph(goal, words, 19, align=0.5)
        room = paint(ui, room, offers)
        widgets.button(ui, room.middle(240, room.height), tr("Keep trying"), screen.close_dialog)

    return Dialog(paint_dialog, screen.close_dialog, is_unasked=True)
