"""What the game says during play: why a pair was refused, what a hint knows, and the lessons."""

import math
from typing import TYPE_CHECKING

from game.ai.hints import Hint, Reason
from game.engine import WALL
from game.play import events
from game.play.game import Game
from game.play.tutor import Lesson, next_lesson
from game.ui import names
from game.ui.board.marks import FRAMES
from game.ui.board.scene import Scene
from game.ui.language import explain, later, tr

if TYPE_CHECKING:
    from game.ui.window import GameWindow

_LESSONS = {
    Lesson.STRAIGHT: later("Pick two equal tiles. If a line can join them, they vanish."),
    Lesson.ONE_TURN: later("The line may turn a corner, as long as it crosses no tile."),
    Lesson.TWO_TURNS: later("It may turn twice, even around the outside, but never three times."),
}
_TOO_WINDING = {
    1: later("No clear path with at most one turn: the red tiles are in the way."),
    2: later("No clear path with at most two turns: the red tiles are in the way."),
    3: later("No clear path with at most three turns: the red tiles are in the way."),
}


class Commentary:
    def __init__(self, window: "GameWindow", game: Game, scene: Scene) -> None:
        self._window, self._game, self._scene = window, game, scene
        self.is_teaching = (game.setup.mode, game.setup.number) == ("levels", 1)

    def greet(self) -> None:
        setup = self._game.setup
        if self.is_teaching:
            self.teach()
        elif setup.mode == "puzzle":
            self._window.say(tr("No shuffles here, and the obvious move loses. Think ahead!"), 6)
        elif notes := " · ".join(names.rule_notes(setup.board.rules)):
            slides = setup.board.rules.shift != "none"
            self._window.say(
                tr("Tiles move after each pair: {way}", way=notes) if slides else notes, 6
            )

    def depict(self, event: events.Event) -> None:
        say = self._window.say
        match event:
            case events.Blocked(obstacles=obstacles):
                board = self._game.board
                if any(board[cell] == WALL for cell in obstacles):
                    say(tr("No clear path: a wall is in the way."))
                else:
                    say(tr(_TOO_WINDING[board.rules.turns]))
            case events.Declined(cause):
                say(explain(cause))
            case events.Hinted(hint, idle):
                self._show_hint(hint, idle)
            case events.Shuffled(forced=True):
                say(tr("No moves left, so the tiles were reshuffled."))
            case events.Matched(earned_prop=True):
                say(tr("You earned a magic wand! It removes an equal pair that has no path."))
            case events.Matched() | events.Jumped() | events.Shuffled():
                say("")
                self.teach()
            case events.Selected(cell) if self._scene.marks.hand:
                pair = self._scene.marks.frames["hint"]
                self._scene.marks.hand = pair[1] if cell == pair[0] else pair[0]

    def teach(self) -> None:
        if not self.is_teaching or self._game.is_over:
            return
        if found := next_lesson(self._game):
            lesson, move = found
            self._scene.marks.frame("hint", move)
            self._scene.marks.lines = [(self._game.board.path(*move) or move, FRAMES["hint"])]
            self._scene.marks.hand = move[0]
            self._window.say(tr(_LESSONS[lesson]), math.inf)
        else:
            self._window.say(tr("That is the idea! Clear the board to win."), math.inf)

    def _show_hint(self, hint: Hint, idle: bool) -> None:
        marks = self._scene.marks
        marks.hand = None
        marks.frame("hint", hint.move)
        if idle:
            self._window.say(tr("Proven safe.") if hint.safe else tr("Not proven safe."))
            return
        locks = hint.reason is Reason.AVOIDS_LOCK
        others = [cell for cell in hint.cells if cell not in hint.move]
        marks.frame("locked", others if locks else ())
        marks.frame("twins", () if locks else others)
        marks.lines = [(self._game.board.path(*hint.move) or hint.move, FRAMES["hint"])]
        self._window.say(names.hint_sentence(hint), 8)
