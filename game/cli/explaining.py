"""`explain`: which moves of a board are safe, which lose, and why."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from game.ai import Verdict
from game.ai.coach.explanation import Explanation
from game.ai.coach.move_verdicts import MoveVerdicts
from game.cli import board_readers, flags
from game.cli.board_readers import BoardInFile
from game.cli.output import move_text, say, say_json
from game.engine import Move
from game.i18n import N_, tr, tr_count
from game.plain_text import plain

_USUAL_SECONDS = 30.0
_BOARDS = {
    Verdict.SOLVED: N_("it can be won"),
    Verdict.IMPOSSIBLE: N_("impossible without a shuffle"),
    Verdict.UNKNOWN: N_("unknown: no win was found, and none is ruled out"),
}
_MOVES = {
    Verdict.SOLVED: N_("safe"),
    Verdict.IMPOSSIBLE: N_("loses"),
    Verdict.UNKNOWN: N_("undecided"),
}


def add_flags(parser: ArgumentParser) -> None:
    board_readers.add_files(parser)
    flags.add_budget(parser, tr("each board"), _USUAL_SECONDS)
    flags.add_json(parser)


def run(args: Namespace) -> None:
    for source in board_readers.read_boards(args.files, args):
        whole, moves = _judged(source, args)
        if args.json:
            listed = [{"move": move, **_fields(after)} for move, after in moves.items()]
            say_json(**_fields(whole), moves=listed, **source.json_fields)
        else:
            say("\n".join(_report(source, whole, moves)))


def _judged(source: BoardInFile, args: Namespace) -> tuple[Explanation, dict[Move, Explanation]]:
    """Of a board that may be misread nothing is proven, so none is searched."""
    verdicts, unknown = MoveVerdicts(source.board), Explanation(source.board)
    if source.is_sure and args.nodes:
        for _ in verdicts.run_for(args.nodes):
            pass
    elif source.is_sure:
        deadline = time.perf_counter() + (args.seconds or _USUAL_SECONDS)
        for _ in verdicts.run():
            if time.perf_counter() >= deadline:
                break
    moves = verdicts.moves or source.board.moves()
    return verdicts.whole, {move: verdicts.after.get(move, unknown) for move in moves}


def _fields(found: Explanation) -> dict[str, object]:
    return {"verdict": found.verdict, "line": found.line, "jam": found.jam or None}


def _report(
    source: BoardInFile, whole: Explanation, moves: dict[Move, Explanation]
) -> Iterator[str]:
    yield f"{plain(source.path)}: {tr(_BOARDS[whole.verdict])}"
    if not source.is_sure:
        doubts = "; ".join(source.doubts)
        yield tr("Nothing is proven, since the picture may be misread ({doubts})", doubts=doubts)
    if whole.verdict is Verdict.IMPOSSIBLE:
        yield from _reason(whole, indent=2)
    for move, after in moves.items():
        yield f"  {move_text(move):<20} {tr(_MOVES[after.verdict])}"
        # On a lost board, the one reason above holds for every move.
        if after.verdict is Verdict.IMPOSSIBLE and whole.verdict is not Verdict.IMPOSSIBLE:
            yield from _reason(after, indent=6)


def _reason(loss: Explanation, indent: int) -> Iterator[str]:
    if loss.jam:
        heading = tr_count(
            "The jam: even with every other tile gone, this tile cannot be cleared.",
            "The jam: even with every other tile gone, these {count} cannot all be cleared.",
            len(loss.jam),
        )
        rows = _grid_of(loss)
    elif loss.line:
        heading = tr("An example of how it ends; every other line loses too:")
        rows = [f"{number:3}. {move_text(move)}" for number, move in enumerate(loss.line, 1)]
    else:
        heading = tr("The bomb goes off.") if loss.board.is_lost else tr("No move is legal.")
        rows = []
    yield " " * indent + heading
    yield from (" " * (indent + 2) + row for row in rows)


def _grid_of(loss: Explanation) -> list[str]:
    """The board with only its jam and its walls, as a board file would hold it."""
    board = loss.board
    words = board.with_tiles({cell: board[cell] for cell in loss.jam}).cells
    width = max(len(word) for row in words for word in row)
    return [" ".join(word.rjust(width) for word in row) for row in words]
