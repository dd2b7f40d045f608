"""The clock, the counters and the tools around a person's board."""

import math

from game.i18n import tr
from game.play.game import Game
from game.play.mode import Stars
from game.play.session import Session
from game.progress.results import pace_note
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.screens.parts import bars
from game.ui.screens.parts.bars import Tool
from game.ui.screens.playing.aids import Aids
from game.ui.screens.playing.outlook import Outlook
from game.ui.words import clock_text

_URGENT_MS = 10_000


def is_urgent(game: Game) -> bool:
    return game.is_against_the_clock and (game.ms_left or 0) <= _URGENT_MS and not game.is_over


def paint(
    screen: Screen,
    ui: Canvas,
    session: Session,
    aids: Aids,
    outlook: Outlook,
    pause: Callback,
    restart: Callback | None,
) -> Box:
    """Gives the room that is left for the board."""
    game, mode = session.game, session.game.setup.mode
    widgets.button(ui, Box(12, 10, 58, 54), "", pause, "pause", theme.CORAL)
    tools = _tools(session, aids, outlook, restart)
    if game.is_over:
        tools = [tool._replace(action=None) for tool in tools]
    bar, room = bars.frame(screen, ui, tools)
    bar = bars.title(ui, bar, mode.title, game.setup, note=pace_note(game))
    if outlook.has_buttons:  # They take the room of the count of possible moves.
        bar = bars.counter(ui, bar, tr("Score"), game.score)
        bar = bars.counter(ui, bar, tr("Pairs left"), game.pairs_left)
    else:
        bar = bars.progress(ui, bar, game)
    bar = outlook.paint(ui, bar)
    if game.terms.waits_when_stuck and game.at_dead_end and not game.is_over:
        widgets.button(ui, bar.cut_right(150)[0], tr("Give up"), session.concede, "flag", size=17)
    elif game.is_against_the_clock:
        _clock(ui, bar, game, 0 if ui.look.still else _pulse(game))
    elif not (mode.policy.is_leisurely or game.is_clock_off):
        _clock(ui, bar.cut_right(132)[0], game)
    return room


def _clock(ui: Canvas, box: Box, game: Game, pulse: int = 0) -> None:
    spot, rest = bars.chip(ui, box).cut_left(34, 6)
    digits, track = rest.cut_right(62, 6)
    ui.icon("clock", spot.middle(32 + 2 * pulse, 32 + 2 * pulse))
    colour = theme.CORAL if is_urgent(game) else theme.INK
    ui.figure(clock_text(shown_ms(game)), digits, 23 + pulse, colour)
    if game.limit_ms and not game.setup.rival and track.width > 30:
        share = shown_ms(game) / game.limit_ms
        fill = theme.JADE if share > 0.4 else theme.MARIGOLD if share > 0.15 else theme.CORAL
        widgets.bar(ui, track.middle(track.width, 18 + 2 * pulse), share, fill)
        if game.setup.mode.policy.stars is Stars.COLLECTED:
            ui.icon("star" if share >= 0.5 else "star-empty", track.middle(26, 26))


def ms_to_next_second(game: Game) -> int:
    return ((game.ms_left or 0) if game.is_against_the_clock else -game.clock_ms) % 1000 or 1000


def shown_ms(game: Game) -> int:
    if not game.is_against_the_clock:
        return game.clock_ms // 1000 * 1000
    # A running clock reaches zero as time runs out; a stopped one agrees with the time bonus.
    return (math.floor if game.is_over else math.ceil)((game.ms_left or 0) / 1000) * 1000


def _pulse(game: Game) -> int:
    """From 4 down to 0 within each of the last seconds."""
    return max((game.ms_left or 0) % 1000 // 100 - 5, 0) if is_urgent(game) else 0


def _tools(session: Session, aids: Aids, outlook: Outlook, restart: Callback | None) -> list[Tool]:
    game, terms = session.game, session.game.terms
    badge = _badge(game.hints_left, game.hint_price)
    tools = [Tool(tr("Hint"), session.ask_hint, "hint", "H", badge, aids.offers_hint)]
    if terms.reshuffles:
        badge = _badge(game.shuffles_left, terms.shuffle_cost)
        tools.append(Tool(tr("Shuffle"), session.ask_shuffle, "shuffle", "S", badge))
    if terms.points_per_wand or terms.wands:
        badge = _badge(game.wands_left)
        tools.append(Tool(tr("Wand"), aids.toggle_wand, "prop", "W", badge, session.wand_armed))
    return [
        *tools,
        Tool(tr("Undo"), session.undo if game.can_undo else None, "undo", "Z"),
        Tool(tr("Redo"), session.redo if game.can_redo else None, "redo", "Y"),
        Tool(tr("Outlook"), outlook.toggle, "eye", "O", lit=outlook.is_shown),
        Tool(tr("Restart"), restart, "restart", "R"),
    ]


def _badge(left: int | None, cost: int = 0) -> str:
    return f"-{cost}" if cost else "" if left is None else str(left)
