"""`solve` and `hint`: what a solver makes of a board."""

import time
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from game.ai import Answer, Verdict, solve
from game.ai.bots.bot_thread import BotError
from game.cli import board_readers, flags
from game.cli.board_readers import BoardInFile
from game.cli.drawing import add_draw_flag, check_one_file
from game.cli.output import PROGRAM, aside, move_text, results_only, say, say_json
from game.engine.board import odd_counts_error
from game.i18n import N_, tr, tr_count
from game.plain_text import plain
from game.storage.pictures_out import save_picture

_OUTLOOKS = {
    Verdict.SOLVED: N_("safe: the board can be won after it"),
    Verdict.IMPOSSIBLE: N_("but no move can win this board without a shuffle"),
    Verdict.UNKNOWN: N_("a best guess: nothing is proven"),
}


def add_flags(parser: ArgumentParser) -> None:
    board_readers.add_files(parser)
    flags.add_solver(parser)
    flags.add_budget(parser, tr("each board"))
    flags.add_json(parser)


def add_solve_flags(parser: ArgumentParser) -> None:
    add_flags(parser)
    add_draw_flag(parser, tr("save a picture of the board with the moves in order"))


def run_solve(args: Namespace) -> None:
    check_one_file(args)
    for source in board_readers.read_boards(args.files, args):
        began = time.perf_counter()
        answer = _answer(source, args)
        seconds, name = time.perf_counter() - began, plain(source.path)
        line = answer.line if answer.verdict is Verdict.SOLVED else ()
        if args.draw:
            save_picture(source.drawn(line), args.draw, source.path)
        odd = odd_counts_error(source.board) if source.is_sure else None
        if args.json:
            say_json(
                verdict=answer.verdict, line=line, seconds=round(seconds, 4), **source.json_fields
            )
            if odd:
                aside(f"{PROGRAM}: {name}: {odd.translated()}\n")
            continue
        meaning = {
            Verdict.SOLVED: tr_count(
                "solved in {count} move", "solved in {count} moves", len(line)
            ),
            Verdict.IMPOSSIBLE: tr("impossible without a shuffle"),
            Verdict.UNKNOWN: tr("unknown: no win was found, and none is ruled out"),
        }[answer.verdict]
        if odd:
            meaning = tr("impossible: {cause}", cause=odd.translated())
        elif line and not source.is_sure:
            meaning = tr(
                "{verdict}, but only if the picture was read right ({doubts})",
                verdict=meaning,
                doubts="; ".join(source.doubts),
            )
        moves = (f"{number:5}. {move_text(move)}" for number, move in enumerate(line, 1))
        say("\n".join([f"{name}: {meaning} ({seconds:.2f} s)", *moves]))


def run_hint(args: Namespace) -> None:
    for source in board_readers.read_boards(args.files, args):
        answer, board, name = _answer(source, args), source.board, plain(source.path)
        verdict = answer.verdict if source.is_sure else Verdict.UNKNOWN
        move = answer.line[0] if answer.line else answer.move
        if board.face_down:  # Where a pair in view does as well, none is given away.
            as_good = board.position().possible_first_moves(answer.line)
            move = next(filter(board.face_down.isdisjoint, as_good), move)
        if args.json:
            is_safe = move is not None and verdict is Verdict.SOLVED
            say_json(move=move, safe=is_safe, **source.json_fields)
        elif move is None:
            say(tr("{file}: no move is legal", file=name))
        else:
            say(f"{name}: {move_text(move)} ({tr(_OUTLOOKS[verdict])})")


def _answer(source: BoardInFile, args: Namespace) -> Answer:
    """A board that may be misread is never called impossible."""
    seconds = args.seconds or flags.USUAL_SECONDS
    try:
        with results_only():
            answer = solve(source.board, args.solver, seconds=seconds, nodes=args.nodes)
    except BotError as error:
        aside("".join(f"{plain(line)}\n" for line in error.traceback.splitlines()))
        raise
    if answer.verdict is Verdict.IMPOSSIBLE and not source.is_sure:
        return replace(answer, verdict=Verdict.UNKNOWN)
    return answer
