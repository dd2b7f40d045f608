"""`moves`: every legal pair. `path`: the steps of one search between two tiles."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from game.cli import board_readers, flags, values
from game.cli.drawing import add_draw_flag, check_one_file
from game.cli.output import PROGRAM, aside, cell_text, move_text, say, say_json
from game.engine import Board, Cell, InputError, cells
from game.engine.matchers import MATCHERS, SEARCHES, SearchTrace, trace_search
from game.engine.matching.walking import HEADINGS
from game.i18n import N_, Counted, tr, tr_count
from game.plain_text import plain
from game.storage.files_in import naming
from game.storage.pictures_out import save_picture

_SHORT_NAMES = {"bfs": "breadth-first", "dfs": "depth-first"}
_HEADING_NAMES = {"up": N_("up"), "right": N_("right"), "down": N_("down"), "left": N_("left")}


def add_flags(parser: ArgumentParser) -> None:
    board_readers.add_files(parser)
    _add_matcher(parser, MATCHERS)
    add_draw_flag(parser, tr("save a picture of the board with every path"))
    flags.add_json(parser)


def add_path_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=tr("a board file or a picture"))
    for name, meaning in ("a", tr("the tile to start from")), ("b", tr("the tile to reach")):
        parser.add_argument(name, type=values.cell, metavar="ROW,COLUMN", help=meaning)
    board_readers.add_reading_flags(parser, has_size=False)
    flags.add_rules(parser)
    _add_matcher(parser, SEARCHES)
    add_draw_flag(parser, tr("save a picture of the states visited, and the path"))
    flags.add_json(parser)


def _add_matcher(parser: ArgumentParser, names: Iterable[str]) -> None:
    usual = next(iter(names))
    parser.add_argument(
        "--matcher",
        type=lambda text: _SHORT_NAMES.get(values.word(text), values.word(text)),
        choices=names,
        default=usual,
        help=tr("how paths are found (default {usual}); bfs and dfs are short names", usual=usual),
    )


def run(args: Namespace) -> None:
    check_one_file(args)
    for source in board_readers.read_boards(args.files, args):
        file, board = source.path, source.board
        paths = MATCHERS[args.matcher](board)
        if args.draw:
            from game.drawing.marks import with_all_paths

            save_picture(with_all_paths(*source.as_picture(), paths.values()), args.draw, file)
        if args.json:
            moves = [{"a": a, "b": b, "path": path} for (a, b), path in paths.items()]
            say_json(moves=moves, **source.json_fields)
            continue
        pairs = Counted("{count} legal pair", "{count} legal pairs", len(paths))
        lines = [f"{plain(file)}: {pairs.translated()}"]
        for move, path in paths.items():
            kind = tr("kind {kind}", kind=f"{board[move[0]]:<3}")
            lines.append(f"  {move_text(move):<21}{kind} {corners_text(path)}")
        say("\n".join(lines))


def corners_text(path: cells.Path) -> str:
    corners = " ".join(map(cell_text, path[1:-1]))
    return tr("turning at {corners}", corners=corners) if corners else tr("straight")


def run_path(args: Namespace) -> None:
    (source,) = board_readers.read_boards([args.file], args)
    board, pair = source.board, (args.a, args.b)
    with naming(source.path):
        _check_tiles(board, *pair)
    if board.position().are_twins(*pair):
        trace = trace_search(args.matcher, board, *pair)
    else:
        trace = SearchTrace(None, [], [])
        note = tr("these two tiles are not a pair, so nothing is searched")
        aside(f"{PROGRAM}: {note}\n")
    states, cell_count = len(trace.visited), len({walk.cell for walk in trace.visited})
    counts = tr_count(
        "{matcher}: {count} state visited; cells: {cells}",
        "{matcher}: {count} states visited; cells: {cells}",
        states,
        matcher=args.matcher,
        cells=cell_count,
    )
    if args.draw:
        from game.drawing.marks import with_key, with_search

        picture = with_search(*source.as_picture(), pair, trace.visited, trace.path)
        save_picture(with_key(picture, counts, board.rules.turns), args.draw, source.path)
    if args.json:
        visited = [[*walk.cell, walk.turns, HEADINGS[walk.heading]] for walk in trace.visited]
        say_json(
            path=trace.path, visited=visited, states=states, cells=cell_count, **source.json_fields
        )
        return
    way = corners_text(trace.path) if trace.path else tr("no path")
    say("\n".join([*_steps(trace, args.b), counts, f"{move_text(pair)}: {way}"]))


def _check_tiles(board: Board, a: Cell, b: Cell) -> None:
    for row, column in a, b:
        if not (1 <= row <= board.rows and 1 <= column <= board.columns):
            raise InputError(
                "{cell} is not on the board, which runs from [1, 1] to {last}",
                cell=cell_text((row, column)),
                last=cell_text((board.rows, board.columns)),
            )
        if board[row, column] <= cells.EMPTY:
            raise InputError("there is no tile at {cell}", cell=cell_text((row, column)))
    if a == b:
        raise InputError("name two different tiles, not {cell} twice", cell=cell_text(a))


def _steps(trace: SearchTrace, goal: Cell) -> Iterable[str]:
    for number, walk in enumerate(trace.visited, 1):
        state = tr(
            "turns {turns}, heading {heading}",
            turns=walk.turns,
            heading=tr(_HEADING_NAMES[HEADINGS[walk.heading]]),
        )
        found = "  <- " + tr("the goal") if walk.cell == goal else ""
        yield f"{number:5}. {cell_text(walk.cell):<9}{state}{found}"
