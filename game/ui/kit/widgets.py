"""Buttons, steppers, sliders and panels: each paints itself and registers its input."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import TypeVar

from game.ui.kit import theme
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, State
from game.ui.kit.keys import Callback
from game.ui.kit.theme import CREAM, INK, WHITE, Colour, Surface, mix

T = TypeVar("T")
Entry = tuple[str, Callback, str]
"""A button's text, action and icon."""

_LIP = 5
_CARD_RADIUS = 18
_DIMMED = 110
_MOST_BUBBLE_LINES = 5


def focus_ring(ui: Canvas, box: Box, state: State, radius: float = 14) -> None:
    if state.focused:
        ui.plate(box.inset(-6), Surface(WHITE, radius + 6, edge=theme.NIGHT, edge_width=2))
        ui.plate(box.inset(-4), Surface(theme.MARIGOLD, radius + 4))


def button_body(
    ui: Canvas,
    box: Box,
    name: str,
    action: Callback | None,
    colour: Colour = CREAM,
    radius: float = 14,
    default: bool = False,
) -> Box:
    """The body of a button, greyed if it has no action. Returns the face to put a label on.

    Except on a card, marigold means on or chosen, and a heavy border says the same without colour.
    """
    border = 2.5 if colour == theme.MARIGOLD and action and radius < _CARD_RADIUS else 0
    state = ui.register(Control(box, name, activate=action, is_default=default))
    focus_ring(ui, box, state, radius)
    sunk = 3 if state.pressed and action else 0
    if action is None:
        colour = mix(theme.STONE, CREAM, 0.55)
    elif not _is_pale(colour):
        colour = mix(_behind_label(colour), theme.NIGHT, 0.2 * state.hovered)
    elif state.hovered:
        colour = mix(colour, (255, 226, 140), 0.5)
    body = box.cut_top(sunk)[1]
    surface = theme.raised(colour, radius + border, _LIP - sunk)._replace(edge_width=2 + border)
    ui.plate(body.inset(-border), surface)
    return body.cut_bottom(_LIP - sunk)[1].cut_top(2)[1]


def label(ui: Canvas, text: str, box: Box, size: float, on: Colour, align: float = 0.5) -> None:
    """Text that reads well on a button of this colour."""
    if _is_pale(on):
        ui.text(text, box, size, INK, align)
    else:
        ui.text(text, box, size, WHITE, align, outline=mix(_behind_label(on), theme.NIGHT, 0.45))


def _behind_label(colour: Colour) -> Colour:
    """A strong colour is deepened until white text is easy to read on it."""
    return colour if _is_pale(colour) else theme.legible(colour, WHITE)


@cache
def _is_pale(colour: Colour) -> bool:
    return theme.contrast(colour, INK) >= theme.LEAST_CONTRAST


def button(
    ui: Canvas,
    box: Box,
    text: str,
    action: Callback | None,
    icon: str = "",
    colour: Colour = CREAM,
    size: float = 19,
    default: bool = False,
) -> None:
    face = button_body(ui, box, text or icon, action, colour, default=default).inset(8, 0)
    if icon:
        side = min(face.height - 14, 36)
        width = min(side + 7 + ui.width_of(text, size), face.width) if text else side
        spot, face = face.middle(width, side).cut_left(side, gap=7)
        ui.icon(icon, spot, 255 if action else _DIMMED)
    if action:
        label(ui, text, face, size, colour)
    else:
        ui.text(text, face, size, theme.SOFT_INK)


def icon_button(ui: Canvas, box: Box, name: str, action: Callback, icon: str) -> None:
    """A button with only an icon. Its name is a tooltip."""
    index = len(ui.controls)
    ui.icon(icon, button_body(ui, box, name, action).inset(7))
    if index in (ui.focus_state.hovered, ui.focus_state.focused) and ui.is_top_layer:
        tip = around(box.centre[0], box.bottom + 18, ui.width_of(name, 14) + 18, 24)
        ui.plate(tip, theme.BUBBLE._replace(radius=10))
        ui.text(name, tip, 14, CREAM)


def card(
    ui: Canvas,
    box: Box,
    title: str,
    note: str,
    action: Callback | None,
    icon: str,
    colour: Colour = CREAM,
    default: bool = False,
    size: float = 23,
) -> None:
    """A large button with a line of explanation."""
    face = button_body(ui, box, title, action, colour, _CARD_RADIUS, default).inset(12, 3)
    spot, words = face.cut_left(min(face.height - 10, size * 2.26), gap=10)
    ui.icon(icon, spot, 255 if action else _DIMMED)
    colour = colour if action else CREAM
    title_height, note_size = ui.enlarged(size) * 1.22, max(size * 0.61, 15)
    # Enlarged, a note may take a second line. At the normal size it shrinks to fit one.
    wraps = ui.text_size != "normal" and words.height >= title_height + 2.6 * note_size
    wraps = wraps and len(ui.lines(note, words.width, note_size)) == 2
    note_height = ui.enlarged(note_size) * (2.5 if wraps else 1.38)
    words = words.middle(words.width, min(title_height + note_height, words.height))
    upper, lower = words.cut_top(title_height)
    label(ui, title, upper, size, colour, align=0)
    ink = INK if _is_pale(colour) else WHITE
    if wraps:
        ui.paragraph(note, lower, note_size, ink)
    else:
        ui.text(note, lower, note_size, ink, align=0)


def tool(
    ui: Canvas,
    box: Box,
    caption: str,
    action: Callback | None,
    icon: str,
    key: str,
    badge: str = "",
    lit: bool = False,
) -> None:
    """A button beside the board, with its stock or price on a badge. `key` is its default key."""
    face = button_body(ui, box, caption, action, theme.MARIGOLD if lit else CREAM)
    words, spot = face.inset(4, 4).cut_bottom(max(ui.enlarged(14), 18))
    ui.icon(icon, spot.middle(36, min(spot.height, 36)), 255 if action else _DIMMED)
    ui.text(caption, words, 14, INK if action else theme.SOFT_INK)
    key_hint(ui, face, key)
    if badge:
        pill = around(box.right - 13, box.y + 9, max(24, ui.width_of(badge, 14) + 12), 24)
        ui.plate(
            pill,
            Surface(theme.SOFT_INK if badge == "0" else _behind_label(theme.CORAL), 12, edge=INK),
        )
        ui.figure(badge, pill.inset(2), 14, WHITE)


def key_hint(ui: Canvas, face: Box, default_key: str) -> None:
    """The player's key for a button, in the corner of its face."""
    corner, name = Box(face.x + 7, face.y + 4, 38, 15), ui.keys.label(default_key)
    if len(name) > 1:  # It reaches over the icon.
        ui.plate(corner.inset(-2, -1), Surface(CREAM, 4))
    ui.text(name, corner, 11, theme.SOFT_INK, align=0)


def stepper(
    ui: Canvas,
    box: Box,
    name: str,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    wraps: bool = True,
) -> None:
    """One of several values, with an arrow on each side."""
    values = list(options)

    def step(by: int) -> None:
        index = values.index(value) + by
        if wraps or 0 <= index < len(values):
            choose(values[index % len(values)])

    state = ui.register(
        Control(box, name, lambda: step(1), lambda at: step(-1 if at < 0.5 else 1), adjust=step)
    )
    focus_ring(ui, box, state, 12)
    ui.plate(box, Surface(mix(WHITE, theme.MARIGOLD, 0.2 * state.hovered), 12, theme.CARAMEL))
    left, rest = box.inset(8, 0).cut_left(24, gap=4)
    right, middle = rest.cut_right(24, gap=4)
    if len(values) > 1:
        ui.icon("arrow", left, angle=180)
        ui.icon("arrow", right)
    ui.text(options[value], middle, 18)


def bar(ui: Canvas, box: Box, share: float, colour: Colour) -> None:
    ui.plate(box, Surface(mix(theme.SAND, theme.CARAMEL, 0.35), box.height / 2))
    if share > 0:
        filled = box.cut_left(box.height + (box.width - box.height) * min(share, 1))[0]
        ui.plate(filled, Surface(colour, box.height / 2, edge=mix(colour, INK, 0.3), edge_width=1))


def slider(
    ui: Canvas,
    box: Box,
    name: str,
    value: int,
    most: int,
    choose: Callable[[int], object],
    step: int,
) -> None:
    def set_to(wanted: float) -> None:
        if (whole := min(max(round(wanted), 0), most)) != value:
            choose(whole)

    track = box.middle(box.width - 28, 14)
    state = ui.register(
        Control(
            box,
            name,
            drag=lambda at: set_to((at * box.width - 14) / track.width * most),
            adjust=lambda by: set_to(value + by * step),
        )
    )
    share = value / max(most, 1)
    bar(ui, track, share, theme.JADE)
    knob = around(track.x + track.width * share, track.centre[1], 28, 30)
    focus_ring(ui, knob, state)
    ui.plate(knob, theme.raised(theme.MARIGOLD if state.hovered else CREAM, lip=3))


def tabs(
    ui: Canvas, box: Box, options: Mapping[T, str], value: T, choose: Callable[[T], object]
) -> None:
    for (option, text), spot in zip(options.items(), box.columns(len(options), 10), strict=True):
        colour = theme.MARIGOLD if option == value else CREAM
        button(ui, spot, text, partial(choose, option), "", colour, 17, option == value)


def panel(ui: Canvas, box: Box, title: str, colour: Colour = theme.CORAL) -> Box:
    """A large plate with its title on a ribbon. Returns the room inside."""
    ui.plate(box, theme.PANEL)
    ribbon = around(box.centre[0], box.y + 2, max(ui.width_of(title, 27) + 80, 240), 56)
    ui.plate(ribbon, theme.raised(_behind_label(colour), radius=24))
    label(ui, title, ribbon.cut_bottom(_LIP)[1], 27, colour)
    return Box(box.x + 30, box.y + 46, box.width - 60, box.height - 76)


def bubble(ui: Canvas, text: str, room: Box, surface: Surface, down: float = 1) -> None:
    """A message as large as its text, at the top (`down` 0) or the bottom of the room."""
    lines = ui.lines(text, room.width - 36, 17)[:_MOST_BUBBLE_LINES]
    width = max(ui.width_of(line, 17) for line in lines) + 36
    height = len(lines) * max(ui.enlarged(17) * 1.2, 24) + 10
    box = Box(room.centre[0] - width / 2, room.y + (room.height - height) * down, width, height)
    ui.plate(box, surface)
    for line, row in zip(lines, box.inset(12, 5).rows(len(lines)), strict=True):
        ui.text(line, row, 17, CREAM)


def stars(ui: Canvas, box: Box, count: int) -> None:
    for index, spot in enumerate(box.columns(3)):
        ui.icon("star" if index < count else "star-empty", spot)
