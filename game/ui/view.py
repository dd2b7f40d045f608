"""What the window asks of whatever it shows."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.play.jobs import Jobs
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback, Shortcuts
from game.ui.kit.theme import Look


@dataclass(frozen=True, eq=False)
class Dialog:
    paint: Callable[[Canvas], None]
    escape: Callback
    shortcuts: Shortcuts = field(default_factory=dict)
    is_unasked: bool = False
    """It comes up by itself, so that input meant for what was there before may still be coming."""


class View:
    dialog: Dialog | None = None

    thinking_seconds = 0.003
    """How far into a frame its jobs may run."""

    @property
    def look(self) -> Look:
        raise NotImplementedError

    def paint(self, ui: Canvas) -> None:
        """Describe all that is on the screen, and change nothing. It is asked for every frame."""
        raise NotImplementedError

    def escape(self) -> None:
        raise NotImplementedError

    def appear(self) -> None:
        """It has come to the top, or the player has come back to it from another program."""

    def player_left(self) -> None:
        """The window lost the focus, was minimised or is closing, or the computer slept."""

    def advance(self, seconds: float) -> None:
        """Let time pass."""

    @property
    def rest(self) -> float:
        """While nothing moves, how many seconds may go by before the next `advance`."""
        return 0.125

    @property
    def jobs(self) -> Jobs:
        return ()

    def swallows_key(self, symbol: int) -> bool:
        """For a view on which any key at all means something."""
        return False

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        """`has_focus` is true while a control has the keyboard's focus."""
        return {}

    def click(self, x: float, y: float, button: int) -> None:
        """A press that hit no control, in pixels."""

    def point(self, x: float, y: float) -> None:
        """The pointer has moved, in pixels."""

    def scroll(self, steps: int) -> None:
        """The mouse wheel has turned. Steps down the page are positive."""

    def let_go(self) -> None:
        """The button has come up after such a press."""
