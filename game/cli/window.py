"""The commands that open the window on a game: `play` and `demo`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from game.ai.bots.bot_thread import BotError
from game.ai.measuring.games import line_from_text, measured_line
from game.ai.solve import load_solver
from game.cli import board_readers, faces, flags, values
from game.cli.output import aside, results_only, say, say_json
from game.engine import Board, InputError, Recipe
from game.engine.cells import Line
from game.engine.work import Work, finish
from game.i18n import tr, tr_count
from game.modes import MODES, Basic, Custom, Mode, Words
from game.modes.demo import DEMO_RECIPE, DemoPlan, DemoResult, MeasuredGame
from game.modes.demo.rounds import preparing_round
from game.modes.share_code import read_share_code
from game.modes.starting import Request, check_playable
from game.plain_text import plain
from game.play.mode_rules import Pace
from game.storage.files_in import naming
from game.storage.home import data_folder
from game.storage.pictures_out import check_picture_path
from game.storage.tile_sets import keep_tile_set
from game.ui import launch


def add_play_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode",
        type=values.word,
        choices=list(MODES),
        metavar="NAME",
        help=tr(
            "{names} (default basic, or custom where flags name a deal); "
            "alone, it goes on with that mode's "
            "unfinished game",
            names=", ".join(MODES),
        ),
    )
    parser.add_argument(
        "--level",
        type=values.count,
        metavar="N",
        help=tr("which level or puzzle, or how strong a rival to race"),
    )
    parser.add_argument(
        "--pace",
        type=values.word,
        choices=[pace.value for pace in Pace],
        help=tr("for this game: gentle gives twice the time, and unhurried four times"),
    )
    parser.add_argument(
        "--player",
        metavar="NAME",
        help=tr("play as this player, who is added if new (default: the last one)"),
    )
    _add_board_flags(parser)


def run_play(args: Namespace) -> None:
    request = _request_with_faces_flag(args, keeps_faces=True)
    launch.play(replace(request, pace=args.pace and Pace(args.pace)), args.player)


def add_demo_flags(parser: ArgumentParser) -> None:
    flags.add_solver(parser)
    flags.add_budget(parser, tr("each board"))
    parser.add_argument(
        "--deal",
        type=values.word,
        choices=("random", "winnable"),
        help=tr("mix the tiles blindly, or deal as the game does (the default)"),
    )
    parser.add_argument(
        "--moves",
        metavar="TEXT",
        help=tr("the moves of a lost game, as simulate or ladder prints them"),
    )
    parser.add_argument(
        "--speed", type=values.speed, default=1.0, metavar="N|max", help=tr("1 is the usual pace")
    )
    parser.add_argument("--games", type=values.count, metavar="N", help=tr("exit after N games"))
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help=tr("save a picture mid-game")
    )
    _add_board_flags(parser)
    flags.add_json(parser)
    parser.set_defaults(mode=None, level=None)


def run_demo(args: Namespace) -> None:
    def report(result: DemoResult) -> None:
        moves = tr_count("{count} move", "{count} moves", result.moves)
        shuffles = tr_count("{count} shuffle", "{count} shuffles", result.shuffles)
        with redirect_stdout(results):
            if args.json:
                say_json(
                    won=result.won,
                    moves=result.moves,
                    shuffles=result.shuffles,
                    start=result.start.cells,
                    rules=asdict(result.start.rules),
                    line=result.line,
                    traps=[{"after": after, "move": move} for after, move in result.traps],
                )
            elif result.won:
                say(tr("Won after {moves} and {shuffles}", moves=moves, shuffles=shuffles))
            else:
                say(tr("Lost after {moves} and {shuffles}", moves=moves, shuffles=shuffles))

    plan, results = _plan_from(args, report), sys.stdout
    try:
        with results_only():
            launch.demo(plan)
    except BotError as error:
        aside("".join(f"{plain(line)}\n" for line in error.traceback.splitlines()))
        raise


def _plan_from(args: Namespace, report: Callable[[DemoResult], None]) -> DemoPlan:
    if args.deal == "random":
        flags.refuse(args, ("difficulty", "board"), beside="--deal random")
    if args.screenshot:
        check_picture_path(args.screenshot)
    request, seconds = (
        _request_with_faces_flag(args, DEMO_RECIPE),
        args.seconds or flags.USUAL_SECONDS,
    )
    plan = DemoPlan(
        request,
        speed=args.speed,
        seconds=seconds,
        games=args.games,
        screenshot=args.screenshot,
        report=report,
        deals_at_random=args.deal == "random",
    )
    if args.moves is not None:
        return _with_moves(plan, args)
    with results_only():  # A bot may print as it loads.
        solver = load_solver(args.solver)
    if args.nodes:
        playing = partial(measured_line, solver=args.solver, seconds=seconds, nodes=args.nodes)
        return replace(plan, measured=MeasuredGame(args.solver, playing))
    return replace(plan, solver=solver)


def _with_moves(plan: DemoPlan, args: Namespace) -> DemoPlan:
    """The solver is only named, so the game can be watched without its code."""

    def reading(board: Board) -> Work[Line]:
        yield
        return line_from_text(board, args.moves)

    if not flags.given(args, ("code", "seed", "board")):
        raise InputError("{flag} needs --code, --seed or --board", flag="--moves")
    if (args.games or 1) > 1:
        flags.refuse(args, ("games",), beside="--moves")
    plan = replace(plan, measured=MeasuredGame(plain(args.solver), reading))
    finish(preparing_round(plan, 0, 0))  # Refuse bad moves before the window opens.
    return plan


def _add_board_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--board", type=Path, metavar="FILE", help=tr("a board file or a picture, as it stands")
    )
    board_readers.add_reading_flags(parser, has_size=True)
    flags.add_dealing(parser)
    faces.add_flags(parser)


def _request_with_faces_flag(
    args: Namespace, usual: Recipe | None = None, keeps_faces: bool = False
) -> Request:
    """With what `--faces` names, which is copied into the player's data."""
    pictures, words = faces.read(args, data_folder())
    if words is None:
        request = _request_from(args, usual, keeps_faces)
        return (
            replace(request, faces=keep_tile_set(data_folder(), pictures)) if pictures else request
        )
    if args.mode not in (None, Words.name):
        raise InputError("a word list is played in words mode, not {mode}", mode=args.mode)
    request = _request_from(Namespace(**vars(args) | {"mode": Words.name}))
    if request.board and not request.board.sides:
        raise InputError("a word list needs a board whose tiles have sides, such as 3q and 3a")
    if request.recipe:
        request = replace(request, recipe=faces.for_words(request.recipe, args))
    return replace(request, source=words, faces=words.faces)


def _request_from(
    args: Namespace, usual: Recipe | None = None, keeps_faces: bool = False
) -> Request:
    """Flags change the mode's own recipe, or `usual`, and leave the rest of it as it is."""
    names_a_deal = flags.given(args, flags.DEAL_FLAGS + flags.RULE_FLAGS)
    kind = MODES[args.mode] if args.mode else Custom if names_a_deal or args.board else Basic
    if args.board is not None:
        return _request_for_file(kind(), args, keeps_faces)
    useless = board_readers.reading_flags().difference(flags.DEAL_FLAGS)
    for name in flags.given(args, sorted(useless)):
        raise InputError("{flag} needs --board", flag=flags.spelled(name))
    mode = kind() if args.level is None else kind.numbered(args.level)
    if not names_a_deal:
        return Request(mode)
    terms = read_share_code(args.code).terms if args.code else None
    return Request(mode, flags.recipe_from(args, usual or kind.usual_recipe), terms=terms)


def _request_for_file(mode: Mode, args: Namespace, keeps_faces: bool) -> Request:
    useless = sorted({*flags.DEAL_FLAGS, "level"} - board_readers.reading_flags())
    flags.refuse(args, useless, beside="--board")
    [source] = board_readers.read_boards([args.board], args, "--board")
    own_faces = source.faces() if keeps_faces else ()
    with naming(args.board):
        check_playable(source.board, bool(own_faces))
    name = keep_tile_set(data_folder(), own_faces) if own_faces else ""
    return Request(mode, board=source.board, faces=name)
