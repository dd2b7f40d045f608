"""Show on a board why it is lost: its jam, or else one line that ends in a dead end."""

from collections.abc import Iterator

from game.ai.coach.explanation import Explanation
from game.engine import Board, Move
from game.engine.cells import Line
from game.i18n import N_, Phrase
from game.modes.custom import free_play
from game.play.actions import Match
from game.play.game import Game
from game.ui.board.marks import FRAMES
from game.ui.board.scene import Scene

_SECONDS_FOR_THE_MOVE = 1.6
_SECONDS_FOR_THE_LINE = 3.2
_SLOWEST_STEP = 0.4
_SECONDS_AT_THE_END = 1.8
_SECONDS_TO_READ = 4.5

_Script = Iterator[float]
"""Changes the picture, then yields how many seconds it should stay."""


class LossDisplay:
    """It takes over a scene until `close`. The screen shows `sentence` and calls `advance`.

    `loss` is of the lost board. `mistake` is the board before it and the move that lost, to be
    shown first. With `plays_out`, the line to the dead end is played even where there is a jam.
    """

    def __init__(
        self,
        scene: Scene,
        loss: Explanation,
        mistake: tuple[Board, Move] | None = None,
        plays_out: bool = False,
    ) -> None:
        self.loss = loss
        self.is_done = False
        """The last picture has been up for long enough to read. It stays until `close`."""
        self._scene, self._mistake = scene, mistake
        self._phrase = Phrase("")
        self._script = self._telling(plays_out or not loss.jam)
        self._wait = next(self._script)

    @property
    def sentence(self) -> str:
        return self._phrase.translated()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        while self._wait <= 0 and not self.is_done:
            wait = next(self._script, None)
            self._wait, self.is_done = self._wait + (wait or 0), wait is None

    def close(self, board: Board) -> None:
        """Hand the scene back, showing this board."""
        self._script, self.is_done, self._scene.is_ghost = iter(()), True, False
        self._scene.show(board)

    def _telling(self, plays_out: bool) -> _Script:
        scene, loss = self._scene, self.loss
        start, line = loss.board, loss.line
        if self._mistake:
            start, move = self._mistake
            line = (move, *line)
            scene.show(start)
            mark_move(scene, start, move, "mistake")
            self._phrase = Phrase("Take this pair, and the board can no longer be cleared.")
            yield _SECONDS_FOR_THE_MOVE
        if plays_out:
            yield from self._playing_out(start, line)
        if loss.jam:
            scene.is_ghost = False
            scene.show(loss.board)
            scene.light(loss.jam)
            scene.marks.frame("stranded", loss.jam)
            self._phrase = jam_sentence(loss)
        yield _SECONDS_TO_READ if loss.jam else _SECONDS_TO_READ - _SECONDS_AT_THE_END

    def _playing_out(self, start: Board, line: Line) -> _Script:
        scene, game = self._scene, Game(free_play(start))
        scene.show(start)
        scene.is_ghost = bool(line)
        self._phrase = Phrase("Suppose we play on from here…")
        for move in line:
            event = game.act(Match(*move))
            if not scene.effects.still:
                scene.depict(event)
                yield min(_SECONDS_FOR_THE_LINE / len(line), _SLOWEST_STEP)
            else:
                yield 0
        scene.show(game.board)
        self._phrase = Phrase(_ending(game.board, bool(self.loss.line), bool(self.loss.jam)))
        yield _SECONDS_AT_THE_END


def mark_move(scene: Scene, board: Board, move: Move, frame: str) -> None:
    """Frame a pair and draw its path, in the colour of one of `FRAMES`."""
    scene.marks.frame(frame, move)
    scene.marks.paths = [(path, FRAMES[frame])] if (path := board.path(*move)) else []


def jam_sentence(loss: Explanation) -> Phrase:
    if len(loss.jam) % 2:
        return Phrase("This kind has an odd number of tiles, so one will always be left over.")
    if len({loss.board[cell] for cell in loss.jam}) == 1:
        return Phrase(
            "These {count} tiles could not all be joined, even with every other tile gone.",
            count=len(loss.jam),
        )
    return Phrase(
        "These {count} tiles lock each other in, even with every other tile gone.",
        count=len(loss.jam),
    )


def _ending(board: Board, is_an_example: bool, has_jam: bool) -> str:
    if is_an_example and not has_jam:
        if board.is_lost:
            return N_("The bomb goes off. This is one example: every other way loses too.")
        return N_("No pair can be joined. This is one example: every other way loses too.")
    return N_("The bomb goes off.") if board.is_lost else N_("A dead end: no pair can be joined.")
