"""Show on a board why it is lost: its jam, or else one line that ends in a dead end."""

from game.ai.coach.explanation import Explanation
from game.engine import Board, Move
from game.engine.board import nearest_miss
from game.engine.cells import Line
from game.i18n import Phrase
from game.modes.custom import free_play
from game.play.actions import Match
from game.play.game import Game
from game.ui.board.marks import FRAMES
from game.ui.board.scene import Scene
from game.ui.board.slides import Script, Slide, Slideshow, Topic

_SECONDS_FOR_THE_MOVE = 1.6
_SECONDS_FOR_THE_LINE = 3.2
_SLOWEST_STEP = 0.45
_SECONDS_AT_THE_END = 2.4
_SECONDS_FOR_AN_EXAMPLE = 4.5
_SECONDS_FOR_THE_JAM = 5.0
_MOST_TILES_FRAMED = 24

Mistake = tuple[Board, Move]
"""The move that lost, and the board before it."""


class LossDisplay(Slideshow):
    """It takes over a scene until `close`. The screen shows `sentence` and calls `advance`.

    `loss` is of the lost board. A `mistake` is shown first.
    """

    def __init__(self, scene: Scene, loss: Explanation, mistake: Mistake | None = None) -> None:
        self.loss, self._scene = loss, scene
        super().__init__(self._telling(mistake))

    def close(self, board: Board) -> None:
        """Hand the scene back, showing this board."""
        self.is_done = True
        show_for_real(self._scene, board)

    def _telling(self, mistake: Mistake | None) -> Script:
        if mistake:
            show_for_real(self._scene, mistake[0])
            mark_move(self._scene, *mistake, "mistake")
            sentence = Phrase("Take this pair, and the board can no longer be cleared.")
            yield Slide(Topic.TRAP, sentence, _SECONDS_FOR_THE_MOVE)
        yield from showing_reason(self._scene, self.loss, mistake)


def showing_reason(scene: Scene, loss: Explanation, mistake: Mistake | None = None) -> Script:
    return (showing_jam if loss.jam else playing_out)(scene, loss, mistake)


def showing_jam(scene: Scene, loss: Explanation, mistake: Mistake | None = None) -> Script:
    """Cause and effect in one picture: the pair that lost, and the tiles that it strands."""
    show_for_real(scene, mistake[0] if mistake else loss.board)
    if mistake:
        mark_move(scene, *mistake, "mistake")
    scene.light(loss.jam)
    scene.marks.frame("stranded", loss.jam if len(loss.jam) <= _MOST_TILES_FRAMED else ())
    kinds = tuple(dict.fromkeys(loss.board[cell] for cell in loss.jam))
    yield Slide(Topic.JAM, jam_sentence(loss), _SECONDS_FOR_THE_JAM, "hint", kinds=kinds)


def playing_out(scene: Scene, loss: Explanation, mistake: Mistake | None = None) -> Script:
    """Play the line to its dead end, as a ghost. With motion turned down, show only the end."""
    start: Board = mistake[0] if mistake else loss.board
    line: Line = (mistake[1], *loss.line) if mistake else loss.line
    game, sentence = Game(free_play(start)), Phrase("Suppose we play on from here…")
    scene.show(start)
    scene.is_ghost = bool(line)
    step = min(_SECONDS_FOR_THE_LINE / max(len(line), 1), _SLOWEST_STEP)
    for move in line:
        event = game.act(Match(*move))
        if not scene.effects.still:
            scene.depict(event)
            yield Slide(Topic.WHAT_IF, sentence, step, "flip")
    show_dead_end(scene, game.board, start[line[0][0]] if mistake else 0)
    is_an_example = bool(loss.line) and not loss.jam
    seconds = _SECONDS_FOR_AN_EXAMPLE if is_an_example else _SECONDS_AT_THE_END
    yield Slide(Topic.DEAD_END, dead_end_sentence(game.board, is_an_example), seconds, "refuse")


def show_for_real(scene: Scene, board: Board) -> None:
    scene.is_ghost = False
    scene.show(board)


def show_dead_end(scene: Scene, board: Board, kind: int = 0) -> None:
    """With what stands between two of the twins that are left: of this kind, if there are any."""
    scene.show(board)
    groups = board.position().cells_by_kind()
    twins = groups.get(kind) or next(iter(groups.values()), [])
    if len(twins) > 1 and not board.specials:
        scene.marks.show_refusal(*nearest_miss(board, *twins[:2]))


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


def dead_end_sentence(board: Board, is_an_example: bool = False) -> Phrase:
    if is_an_example and board.is_lost:
        return Phrase("The bomb goes off. This is one example: every other way loses too.")
    if is_an_example:
        return Phrase("No pair can be joined. This is one example: every other way loses too.")
    if board.is_lost:
        return Phrase("The bomb goes off.")
    return Phrase("A dead end: no pair can be joined.")
