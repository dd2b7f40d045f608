"""Messages to the player: remarks on play at the bottom, notices of trouble at the top."""

from collections import deque

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas

_NOTICE_SECONDS = 5.0
_NOTICE = theme.Surface(theme.mix(theme.CORAL, theme.NIGHT, 0.35), 16, edge=theme.CREAM)


class Messages:
    """A remark replaces the one before it. Notices queue, so that each is seen.

    Both wait for the reader: each stays for some seconds, and then until the player next acts.
    """

    def __init__(self) -> None:
        self.remark = ""
        self.notices: deque[str] = deque()
        self._remark_left = 0.0
        self._remark_waits = True
        self._notice_shown = 0.0

    def say(self, text: str, seconds: float = 4.0, waits: bool = True) -> None:
        """Only a remark that soon stops being true, as in the demo, should not wait."""
        self.remark, self._remark_left, self._remark_waits = text, seconds, waits

    def update(self, seconds: float) -> None:
        self._remark_left -= seconds
        if self._remark_left <= 0 and not self._remark_waits:
            self.remark = ""
        self._notice_shown = self._notice_shown + seconds if self.notices else 0

    def player_acted(self) -> None:
        if self._remark_left <= 0:
            self.remark = ""
        if self.notices and self._notice_shown > _NOTICE_SECONDS:
            self._notice_shown = 0
            self.notices.popleft()

    def paint(self, ui: Canvas) -> None:
        room = ui.box.inset(30, 5).cut_top(69)[1]
        if self.remark.strip():
            widgets.bubble(ui, self.remark, room, theme.BUBBLE)
        if self.notices:
            widgets.bubble(ui, self.notices[0], room, _NOTICE, down=0)
