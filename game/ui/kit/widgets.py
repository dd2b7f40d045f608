"""Buttons, steppers, sliders and panels: each paints itself and registers its input."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.ui.kit import theme
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import LINE_SPACING, Canvas
from game.ui.kit.controls import Control, State
from game.ui.kit.keys import Callback
from game.ui.kit.theme import CREAM, INK, WHITE, Colour, Surface, mix

T = TypeVar("T")
Entry = tuple[str, Callback, str]
"""A button's text, action and icon."""

_LIP = 5
_DIMMED = 110


def focus_ring(ui: Canvas, box: Box, state: State, radius: float = 14) -> None:
    if state.focused:
        ui.plate(box.inset(-6), Surface(WHITE, radius + 6, edge=theme.NIGHT, edge_width=2))
        ui.plate(box.inset(-4), Surface(theme.MARIGOLD, radius + 4))


def key_cap(
    ui: Canvas,
    box: Box,
    name: str,
    action: Callback | None,
    colour: Colour = CREAM,
    radius: float = 14,
    default: bool = False,
) -> Box:
    """The body of a button, greyed if it has no action. Gives the face to put a label on."""
    state = ui.register(Control(box, name, activate=action, is_default=default))
    focus_ring(ui, box, state, radius)
    sunk = 3 if state.pressed and action else 0
    if action is None:
        colour = mix(theme.STONE, CREAM, 0.55)
    elif state.hovered:
        colour = mix(
            colour, (255, 226, 140) if colour == CREAM else WHITE, 0.5 if colour == CREAM else 0.2
        )
    body = box.cut_top(sunk)[1]
    ui.plate(body, theme.raised(colour, radius, _LIP - sunk))
    return body.cut_bottom(_LIP - sunk)[1]


def label(ui: Canvas, text: str, box: Box, size: float, on: Colour, align: float = 0.5) -> None:
    """Text that reads well on a button of this colour."""
    if on in (CREAM, theme.MARIGOLD, theme.SAND):
        ui.text(text, box, size, INK, align)
    else:
        ui.text(text, box, size, WHITE, align, outline=mix(on, theme.NIGHT, 0.55))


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
    face = key_cap(ui, box, text or icon, action, colour, default=default).inset(8, 0)
    if icon:
        side = min(face.height - 14, 36)
        width = min(side + 7 + ui.width_of(text, size), face.width) if text else side
        spot, face = face.middle(width, side).cut_left(side, gap=7)
        ui.icon(icon, spot, 255 if action else _DIMMED)
    if action:
        label(ui, text, face, size, colour)
    else:
        ui.text(text, face, size, mix(theme.SOFT_INK, CREAM, 0.3))


def icon_button(ui: Canvas, box: Box, name: str, action: Callback, icon: str) -> None:
    """It shows its name while it is pointed at."""
    index = len(ui.controls)
    ui.icon(icon, key_cap(ui, box, name, action).inset(7))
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
    face = key_cap(ui, box, title, action, colour, radius=18, default=default).inset(12, 8)
    spot, words = face.cut_left(min(face.height, size * 2.26), gap=10)
    ui.icon(icon, spot, 255 if action else _DIMMED)
    upper, lower = words.middle(words.width, size * 2.1).cut_top(size * 1.26)
    label(ui, title, upper, size, colour if action else CREAM, align=0)
    label(ui, note, lower, size * 0.61, colour if action else CREAM, align=0)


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
    """A button beside the board, which shows its key and, on a badge, its stock or price."""
    face = key_cap(ui, box, caption, action, theme.MARIGOLD if lit else CREAM)
    words, spot = face.inset(4, 4).cut_bottom(18)
    ui.icon(icon, spot.middle(36, min(spot.height, 36)), 255 if action else _DIMMED)
    ui.text(caption, words, 14, INK if action else theme.SOFT_INK)
    ui.text(key, Box(face.x + 7, face.y + 6, 18, 12), 11, theme.SOFT_INK, align=0)
    if badge:
        pill = around(box.right - 13, box.y + 9, max(24, ui.width_of(badge, 14) + 12), 24)
        ui.plate(pill, Surface(theme.STONE if badge == "0" else theme.CORAL, 12, edge=INK))
        ui.figure(badge, pill, 14, WHITE)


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
        pick = lambda option=option: choose(option)  # noqa: E731
        button(ui, spot, text, pick, colour=colour, size=17, default=option == value)


def panel(ui: Canvas, box: Box, title: str, colour: Colour = theme.CORAL) -> Box:
    """A sheet with its title on a ribbon. Gives the room inside."""
    ui.plate(box, theme.PANEL)
    ribbon = around(box.centre[0], box.y + 2, max(ui.width_of(title, 27) + 80, 240), 56)
    ui.plate(ribbon, theme.raised(colour, radius=24))
    label(ui, title, ribbon.cut_bottom(_LIP)[1], 27, colour)
    return Box(box.x + 30, box.y + 46, box.width - 60, box.height - 76)


def bubble(ui: Canvas, text: str, x: float, bottom: float, widest: float, surface: Surface) -> None:
    """A message that grows upwards from a point."""
    lines = ui.lines(text, widest - 36, 17)[:4]
    width = max(ui.width_of(line, 17) for line in lines) + 36
    height = len(lines) * 17 * LINE_SPACING + 10
    box = Box(x - width / 2, bottom - height, width, height)
    ui.plate(box, surface)
    for line, row in zip(lines, box.inset(12, 5).rows(len(lines)), strict=True):
        ui.text(line, row, 17, CREAM)


def stars(ui: Canvas, box: Box, count: int) -> None:
    for index, spot in enumerate(box.columns(3)):
        ui.icon("star" if index < count else "star-empty", spot)
