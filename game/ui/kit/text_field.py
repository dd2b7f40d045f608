"""A line to type in, with a caret and a selection."""

from collections.abc import Callable

from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, TextField
from game.ui.kit.keys import Callback
from game.ui.kit.theme import INK, WHITE, Surface, mix

_SIZE = 18
_MOST_SHOWN = 120
_HIGHLIGHT = Surface(mix(theme.SKY, WHITE, 0.6), 3)


def text_field(
    ui: Canvas,
    box: Box,
    prompt: str,
    text: str,
    change: Callable[[str], object],
    submit: Callback,
    longest: int,
    default: bool = False,
    starts_selected: bool = False,
) -> None:
    """One that `starts_selected` is wholly selected by a first click, to be typed over."""
    inner = box.inset(12, 0)
    editing = ui.focus_state.editing(text)
    is_focused = ui.focus_state.focused == len(ui.controls)
    first, last = _in_view(ui, text, editing.caret if is_focused else 0, inner.width)

    def x_of(index: int) -> float:
        return inner.x + ui.width_of(text[first : min(max(index, first), last)], _SIZE)

    def index_at(share: float) -> int:
        x = box.x + share * box.width
        if not inner.x - 6 <= x <= inner.right + 6:  # Dragging past an end scrolls.
            return first - 1 if x < inner.x else last + 1
        return min(range(first, last + 1), key=lambda index: abs(x_of(index) - x))

    field = TextField(text, change, longest, index_at, starts_selected)
    state = ui.register(Control(box, prompt, submit, field=field, is_default=default))
    widgets.focus_ring(ui, box, state, 12)
    ui.plate(box, Surface(WHITE, 12, edge=theme.CARAMEL))
    if state.focused and editing.selected:
        left, right = map(x_of, editing.span)
        ui.plate(Box(left, box.centre[1] - 13, right - left, 26), _HIGHLIGHT)
    colour = INK if text else mix(theme.SOFT_INK, WHITE, 0.35)
    ui.text(text[first:last] or prompt, inner, _SIZE, colour, align=0)
    if state.focused:
        ui.plate(around(x_of(editing.caret), box.centre[1], 2, 24), Surface(INK, 0))


def _in_view(ui: Canvas, text: str, caret: int, width: float) -> tuple[int, int]:
    """The start and end of the visible text: as much as fits, with the caret in view."""
    first = max(caret - _MOST_SHOWN, 0)
    while ui.width_of(text[first:caret], _SIZE) > width:
        first += 1
    last = min(first + _MOST_SHOWN, len(text))
    while ui.width_of(text[first:last], _SIZE) > width:
        last -= 1
    return first, last
