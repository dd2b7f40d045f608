"""What the demo and the duel tell about a trap, a lost game or a pair that the viewer picks."""

from game.ai import Verdict
from game.ai.coach.explanation import Explanation
from game.ai.coach.move_verdicts import MoveVerdicts
from game.ai.coach.traps import Trap
from game.engine import Board, Cell, Move
from game.engine.cells import Line, Path
from game.engine.matching.paths import best_path
from game.i18n import Counted, Phrase
from game.ui.board import loss_display
from game.ui.board.loss_display import mark_move, show_for_real
from game.ui.board.marks import PLAN_COLOURS
from game.ui.board.scene import Scene
from game.ui.board.slides import Script, Slide, Topic

SECONDS_TO_ANSWER = 8.0
_SECONDS_TO_GLANCE = 2.2
_SECONDS_TO_READ = 3.4


def asking(scene: Scene, trap: Trap, verdicts: MoveVerdicts) -> Script:
    """Offer the trap among safe pairs. With no answer, go on to give it away."""
    board, choices = trap.board, _choices(trap, verdicts)
    show_for_real(scene, board)
    cells = [cell for move in choices for cell in move]
    scene.marks.frame("twins", cells)
    scene.marks.paths = [
        (board.path(*move) or move, colour)
        for move, colour in zip(choices, PLAN_COLOURS, strict=False)
    ]
    scene.marks.numbers = {
        cell: number
        for number, move in enumerate(choices, 1)
        for cell in move
        if cells.count(cell) == 1
    }
    sentence = Phrase(
        "All {count} of these pairs can be joined, but one of them loses the game.",
        count=len(choices),
    )
    if len(choices) == 2:
        sentence = Phrase("Both of these pairs can be joined, but one of them loses the game.")
    yield Slide(Topic.QUESTION, sentence, SECONDS_TO_ANSWER, "hint", choices)
    yield from revealing(scene, trap, verdicts.moves[0], None)


def revealing(scene: Scene, trap: Trap, safe: Move, answer: Verdict | None) -> Script:
    """Play the trap to its dead end, show the jam, and come back. `answer` is the viewer's."""
    mistake = trap.board, trap.move
    show_for_real(scene, trap.board)
    mark_move(scene, *mistake, "mistake")
    if answer is Verdict.SOLVED:
        sentence = Phrase(
            "Your pair is safe. The one with the cross is the trap. Watch where it leads."
        )
        yield Slide(Topic.WELL_CHOSEN, sentence, _SECONDS_TO_READ, "star")
    elif answer is Verdict.IMPOSSIBLE:
        sentence = Phrase("That very pair is the trap! It looks harmless, but watch.")
        yield Slide(Topic.CAUGHT, sentence, _SECONDS_TO_READ, "refuse")
    elif answer is Verdict.UNKNOWN:
        sentence = Phrase(
            "I cannot be sure of your pair, but the one with the cross is a trap. Watch."
        )
        yield Slide(Topic.TRAP, sentence, _SECONDS_TO_READ)
    else:
        sentence = Phrase("The pair with the cross looks harmless. Watch where it leads.")
        yield Slide(Topic.TRAP, sentence, _SECONDS_TO_GLANCE, "select")
    yield from loss_display.playing_out(scene, trap.loss, mistake)
    if trap.loss.jam:
        yield from loss_display.showing_jam(scene, trap.loss, mistake)
        sentence = Phrase(
            "So the tiles with a cross must wait for other partners. The AI takes the ticked pair."
        )
    else:
        sentence = Phrase("The AI saw all that coming, and takes the ticked pair instead.")
    _show_better(scene, trap, safe)
    yield Slide(Topic.REWIND, sentence, _SECONDS_TO_READ, "undo")


def meeting_its_partner(scene: Scene, board: Board, move: Move) -> Script:
    """A tile of the trap is about to leave, with the twin that it had to wait for."""
    mark_move(scene, board, move, "hint")
    sentence = Phrase(
        "Remember the trap? One of its tiles now meets the partner that it waited for."
    )
    yield Slide(Topic.RIGHT_PARTNER, sentence, _SECONDS_TO_READ, "star")


def warning_of(scene: Scene, trap: Trap) -> Script:
    """The solver itself is about to take the trap."""
    show_for_real(scene, trap.board)
    mark_move(scene, trap.board, trap.move, "mistake")
    sentence = Phrase(
        "The AI is about to take the pair with the cross. After that, no way clears the board."
    )
    yield Slide(Topic.TRAP, sentence, _SECONDS_TO_READ, "refuse")
    if trap.loss.jam:
        yield from loss_display.showing_jam(scene, trap.loss, (trap.board, trap.move))


def stopping_at(scene: Scene, board: Board) -> Script:
    """The end of a game that was not won."""
    if board.position().has_move():
        scene.show(board)
        sentence = Phrase("The solver's budget ran out here, with moves still to make.")
        yield Slide(Topic.OUT_OF_BUDGET, sentence, _SECONDS_TO_READ, "lose")
    else:
        loss_display.show_dead_end(scene, board)
        sentence = loss_display.dead_end_sentence(board)
        yield Slide(Topic.DEAD_END, sentence, _SECONDS_TO_GLANCE, "refuse")


def going_back_to(scene: Scene, trap: Trap, moves_before: int) -> Script:
    """From a dead end to the move that lost."""
    show_for_real(scene, trap.board)
    mark_move(scene, trap.board, trap.move, "mistake")
    sentence = Phrase(
        "This pair, move {number}, lost the game. Until then the board could be won.",
        number=moves_before + 1,
    )
    yield Slide(Topic.REWIND, sentence, _SECONDS_TO_READ, "undo")
    if trap.loss.jam:
        yield from loss_display.showing_jam(scene, trap.loss, (trap.board, trap.move))
        return
    _show_better(scene, trap, trap.winning_line[0])
    sentence = Phrase(
        "That dead end was one example: after this move, every way loses. The ticked pair wins."
    )
    yield Slide(Topic.TRAP, sentence, _SECONDS_TO_READ + 1)


def lost_from_the_start(scene: Scene, deal: Explanation) -> Script:
    show_for_real(scene, deal.board)
    sentence = Phrase("No move was to blame: nobody could have cleared this board.")
    yield Slide(Topic.REWIND, sentence, _SECONDS_TO_READ, "undo")
    if deal.jam:
        yield from loss_display.showing_jam(scene, deal)


def with_no_move_blamed() -> Script:
    sentence = Phrase("I could not prove which move lost this game.")
    yield Slide(Topic.UNDECIDED, sentence, _SECONDS_TO_GLANCE)


def thinking_about(scene: Scene, board: Board, move: Move) -> Script:
    show_for_real(scene, board)
    mark_move(scene, board, move, "selected")
    yield Slide(Topic.THINKING, Phrase("Let me look ahead from this pair…"), 0)


def replying(scene: Scene, before: Explanation, move: Move, after: Explanation) -> Script:
    """Whether a pair that the viewer picked is safe, and why."""
    board = before.board
    show_for_real(scene, board)
    if after.verdict is Verdict.SOLVED:
        mark_line(scene, board, (move, *after.line))
        scene.marks.frame("hint", move)
        yield Slide(Topic.SAFE, _why_safe(board, move), 0, "hint")
    elif after.verdict is Verdict.UNKNOWN:
        mark_move(scene, board, move, "selected")
        sentence = Phrase("I found no win after this pair, and cannot prove that there is none.")
        yield Slide(Topic.UNDECIDED, sentence, 0)
    else:
        mark_move(scene, board, move, "mistake")
        sentence = Phrase("Take this pair, and the board can no longer be cleared.")
        if before.verdict is Verdict.IMPOSSIBLE:
            sentence = Phrase("The board is lost already, whichever pair you take.")
        topic = Topic.TRAP if before.verdict is Verdict.SOLVED else Topic.DEAD_END
        yield Slide(topic, sentence, _SECONDS_TO_GLANCE, "refuse")
        yield from loss_display.showing_reason(scene, after, (board, move))


def mark_line(scene: Scene, board: Board, line: Line) -> None:
    """Number the first pairs of a line. Paths are drawn until tiles slide, and would mislead."""
    position = board.position()
    origin: dict[Cell, Cell] = {}
    paths: list[Path] = []
    numbers = {}
    for number, (a, b) in enumerate(line[: len(PLAN_COLOURS)], 1):
        if not origin and (path := best_path(position.matcher, a, b)):
            paths.append(path)
        numbers[origin.get(a, a)] = numbers[origin.get(b, b)] = number
        origin |= {cell: origin.get(old, old) for cell, old in position.remove(a, b).items()}
    scene.marks.numbers = numbers
    scene.marks.paths = list(zip(paths, PLAN_COLOURS, strict=False))[::-1]


def _show_better(scene: Scene, trap: Trap, safe: Move) -> None:
    show_for_real(scene, trap.board)
    mark_move(scene, trap.board, safe, "hint")
    scene.marks.frame("mistake", trap.move)


def _why_safe(board: Board, move: Move) -> Phrase:
    if board.pairs_left == 1:
        return Phrase("It is the last pair!")
    if board.kind_counts[board[move[0]]] == 2 and not board.position().order_matters:
        return Phrase("They are the last two of their kind, so taking them only opens paths.")
    return Counted(
        "After it, I can clear the last pair too.",
        "After it, I have a way to clear the other {count} pairs. The numbers show how it starts.",
        board.pairs_left - 1,
    )


def _choices(trap: Trap, verdicts: MoveVerdicts) -> tuple[Move, ...]:
    """The trap, the solver's own move, and a third pair that shares no tile with them."""
    choices = [trap.move, verdicts.moves[0]]
    taken = {cell for move in choices for cell in move}
    safe = [move for move in verdicts.moves if verdicts.verdict_of(move) is Verdict.SOLVED]
    choices += [move for move in safe if taken.isdisjoint(move)][:1]
    # In the order of their places, the trap would most often come last.
    return tuple(sorted(choices, key=lambda move: (trap.board[move[0]], move)))
