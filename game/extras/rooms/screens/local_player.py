"""A player who sits at the window. Like a phone, it only draws and sends picks."""

from collections.abc import Callable
from functools import partial

from arcade import key

from game.engine import EMPTY, Board, Cell
from game.engine.specials.side import ANSWER
from game.extras.rooms import announcements, requests, server_messages
from game.extras.rooms.items import ITEMS, Item
from game.extras.rooms.requests import TooLateError
from game.extras.rooms.screens.miniatures import snug
from game.i18n import tr
from game.play import events
from game.play.actions import Match
from game.play.picks import interpret_pick
from game.ui.board.scene import Scene
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import ARROWS, CONFIRM_KEYS, Callback, Chord
from game.ui.window import GameWindow
from game.ui.words import sentence

ITEMS_WIDTH = 88
"""Of the column of items beside a board, with its gap."""
_FROST = theme.Surface((170, 225, 255), 22, edge=theme.WHITE, edge_width=5, opacity=150)
_DARKNESS = theme.Surface(theme.NIGHT, 22, edge=theme.PLUM, edge_width=5)
_BADGE = (255, 226, 140)


def depict(scene: Scene, change: server_messages.BoardUpdate) -> None:
    if change.matched:
        scene.depict(change.matched)
    else:
        scene.show(change.board, flying=True)


class LocalPlayer:
    def __init__(self, window: GameWindow, send: Callable[[requests.GuestRequest], None]) -> None:
        self.number: int | None = None
        """Of its seat, while it has one."""
        self.scene: Scene | None = None
        self.board: Board | None = None
        self.hand = server_messages.Hand()
        self.target: int | None = None
        self.selected: Cell | None = None
        self.cursor: Cell = (1, 1)
        self.send = send
        self._window = window
        self._dealt: server_messages.Dealt | None = None
        self._revision = 0

    def receive(self, message: object) -> None:
        match message:
            case server_messages.Welcome(_, number):
                self.number = number
            case server_messages.Goodbye():
                self.number = self.scene = self.board = None
            case server_messages.Dealt():
                self._dealt, self.hand, self.cursor = message, server_messages.Hand(), (1, 1)
                self.scene = self.board = self.selected = self.target = None
            case server_messages.BoardUpdate():
                self._show(message)
            case server_messages.Hand(items):
                if len(items) > len(self.hand.items):
                    self._window.sound.play("star")
                self.hand = message
            case server_messages.HintMessage(move) if self.scene:
                self.selected = None
                self.scene.depict(events.Selected(None))
                self.scene.marks.frame("hint", move)
                self.scene.marks.spotlight()
                self._window.sound.play("hint")
            case server_messages.Refusal(TooLateError()):
                pass
            case server_messages.Refusal(why, _, event):
                self._window.say(sentence(why))
                if event:
                    self._depict(event)
                else:
                    self._window.sound.play("refuse")

    def _show(self, change: server_messages.BoardUpdate) -> None:
        assert self._dealt, "the deal comes first"
        self.board, self._revision = change.board, change.revision
        if self.scene is None:
            self.scene = Scene(change.board, scores=False, start=self._dealt.board)
            return
        depict(self.scene, change)
        if (pair := change.matched) is None:
            self.selected = None
            self._window.sound.play(
                "boom" if change.change is server_messages.BoardChange.BOMB else "shuffle"
            )
            if remarks := announcements.about_shuffle(change, is_own=change.by == self.number):
                self._window.say(" ".join(map(sentence, remarks)))
            return
        if change.by == self.number:
            self._window.sound.depict(pair)
        # A tile that was picked meanwhile stays picked, wherever it has slid to.
        if self.selected in (None, pair.a, pair.b):
            self.selected = None
        else:
            went_to = {old: new for new, old in pair.came_from.items()}
            self.selected = self.selected and went_to.get(self.selected, self.selected)
            self.scene.depict(events.Selected(self.selected))

    # Input

    def pick(self, cell: Cell) -> None:
        if self.board is None:
            return
        first = self.selected
        outcome, selected = interpret_pick(self.board, first, cell)
        if outcome and self.hand.frozen:
            self._window.sound.play("refuse")
            self._window.say(tr("You are frozen!"))
        elif first and isinstance(outcome, Match | events.Blocked | events.WrongPartner):
            # The room judges the pair again, on a board that may be newer than this one.
            self.selected = selected
            if self.scene:
                self.scene.depict(events.Selected(selected))
            self.send(requests.MatchRequest(first, cell, self._revision))
        elif isinstance(outcome, events.Refused):
            self._depict(outcome)
            self._window.say(sentence(outcome.reason))
        elif isinstance(outcome, events.Selected):
            self.selected = selected
            self._depict(outcome)
            whole_words = self._dealt.whole_words if self._dealt else {}
            if selected and (text := whole_words.get(self.board.word_at(selected))):
                self._window.say(text)

    def click(self, x: float, y: float) -> None:
        """The background, or an empty cell, lets go of the picked tile."""
        if not (self.scene and self.board):
            return
        cell = self.scene.layout.cell_at(x, y)
        self.scene.marks.frame("cursor", ())
        if cell and self.board[cell] != EMPTY:
            if not self.scene.is_double_click(cell):
                self.pick(cell)
        elif self.selected:
            self.selected = None
            self._depict(events.Selected(None))

    def point(self, x: float, y: float) -> None:
        if self.scene:
            self.scene.hover(self.scene.layout.cell_at(x, y))

    def aim(self, number: int) -> None:
        self.target = None if number == self.target else number

    def shortcuts(self, has_focus: bool) -> dict[int | Chord, Callback]:
        keys: dict[int | Chord, Callback] = {
            symbol: partial(self.move_cursor, *way) for symbol, way in ARROWS.items()
        }
        for index, item in enumerate(self.items):
            keys[key.KEY_1 + index] = keys[key.NUM_1 + index] = partial(self._use, item)
        return keys if has_focus else keys | dict.fromkeys(CONFIRM_KEYS, self._pick_at_cursor)

    def move_cursor(self, dx: int, dy: int) -> None:
        if self.board and self.scene:
            row, column = self.cursor[0] + dy, self.cursor[1] + dx
            self.cursor = min(max(row, 1), self.board.rows), min(max(column, 1), self.board.columns)
            self.scene.marks.frame("cursor", [self.cursor])
            self._window.input.focus(None)

    def _pick_at_cursor(self) -> None:
        self.move_cursor(0, 0)
        self.pick(self.cursor)

    def _use(self, item: Item) -> None:
        self.send(requests.Use(item, self.target))

    def _depict(self, event: events.Event) -> None:
        if self.scene:
            self.scene.depict(event)
            self._window.sound.depict(event)

    # Painting

    @property
    def items(self) -> list[Item]:
        return list(self._dealt.gifts.values()) if self._dealt else []

    def paint(self, ui: Canvas, room: Box, shows_keys: bool = True) -> None:
        if not (self.scene and self.board and self._dealt):
            return
        if items := self.items:
            height = min(len(items) * 84 - 8, room.height)
            room = snug(room.cut_right(ITEMS_WIDTH)[1], self.board)
            column = around(room.right + 48, room.centre[1], 80, height)
            for index, (item, box) in enumerate(
                zip(items, column.rows(len(items), 8), strict=True)
            ):
                held, info = self.hand.items.count(item), ITEMS[item]
                use = partial(self._use, item) if held else None
                shortcut = str(index + 1) * shows_keys
                widgets.tool(ui, box, tr(info.label), use, info.icon, shortcut, str(held or ""))
        ui.show(self.scene, room)
        self._paint_badges(ui, self.scene, self.board, self._dealt)
        if self.hand.frozen or self.hand.blind:
            tray = self.scene.layout.tray
            veil = around(*ui.to_units(*tray.center), tray.width / ui.scale, tray.height / ui.scale)
            ui.plate(veil, _DARKNESS if self.hand.blind else _FROST)
            ui.icon("blindfold" if self.hand.blind else "snowflake", veil.middle(130, 130))

    def _paint_badges(
        self, ui: Canvas, scene: Scene, board: Board, dealt: server_messages.Dealt
    ) -> None:
        layout, hidden = scene.layout, board.face_down - {self.selected}
        # On both sides of a pair, a badge would give the answer away.
        hidden |= {cell for cell, side in board.sides.items() if side.letter == ANSWER}
        width = layout.unit * (0.7 if board.sides else 1)  # Smaller, so as to hide no word.
        side = max(width * 0.42 / ui.scale, 4)
        left, up = layout.tile_width / 2 - width * 0.19, layout.tile_height / 2 - width * 0.19
        for cell, tile in scene.tiles.items():
            if (item := dealt.gifts.get(board[cell])) and cell not in hidden:
                x, y = ui.to_units(tile.center_x - left, tile.center_y + up)
                badge = around(x, y, side, side)
                ui.plate(badge, theme.Surface(_BADGE, side / 2, theme.INK, 1))
                ui.icon(ITEMS[item].icon, badge.inset(side * 0.08))
