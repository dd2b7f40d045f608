"""`check`: test a student's own matcher."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.checker import reports
from game.checker.checking import USUAL_SECONDS, Checker, CheckResult
from game.checker.replies import Cause, Reply
from game.checker.submissions import Submission, submission_named, submission_run_by
from game.cli import flags, values
from game.cli.drawing import add_draw_flag
from game.cli.output import progress_bar, say, say_json
from game.engine import InputError, Rules
from game.engine.board import check_size
from game.i18n import tr
from game.storage.files_in import naming
from game.storage.files_out import export
from game.storage.pictures_out import save_picture
from game.storage.spreadsheet import csv_bytes

_Finder = Callable[[Path], Submission]
_LONGEST_WAIT = 3_600  # The system refuses to wait for much longer.


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "matchers",
        nargs="*",
        metavar="MATCHER",
        help=tr("FILE.py:function, a program, or a C, C++, Java or C# file; it runs as you"),
    )
    parser.add_argument(
        "--run",
        dest="commands",
        action="append",
        default=[],
        metavar="COMMAND",
        help=tr("a command that starts a matcher, such as 'java Main'"),
    )
    flags.add_path_rules(parser)
    parser.add_argument(
        "--size", type=values.size, metavar="ROWSxCOLUMNS", help=tr("ask about this size only")
    )
    parser.add_argument(
        "--seconds",
        type=values.positive,
        default=USUAL_SECONDS,
        metavar="S",
        help=tr("time for {job} (default {usual:g})", job=tr("one answer"), usual=USUAL_SECONDS),
    )
    for flag, meaning in (
        ("--csv", tr("save a table with a row for each matcher")),
        ("--report", tr("save a table of named test cases, for a lab report")),
    ):
        parser.add_argument(flag, type=Path, metavar="OUT.csv", help=meaning)
    add_draw_flag(parser, tr("save a picture of the smallest failure"))
    flags.add_json(parser)


def run(args: Namespace) -> None:
    names = [one for name in args.matchers for one in values.expand_pattern(name)]
    finders: list[tuple[str, _Finder]] = [(name, partial(submission_named, name)) for name in names]
    finders += [(command, partial(submission_run_by, command)) for command in args.commands]
    _check_flags(args, len(finders))
    rules = Rules(**flags.given(args, ("turns", "outside")))
    checker = Checker(rules, args.size, min(args.seconds, _LONGEST_WAIT))
    results: list[tuple[str, CheckResult]] = []
    for name, find in finders:
        try:
            result = _check_one(checker, find, with_named=bool(args.report))
        except InputError as error:
            if len(finders) == 1:
                raise
            result = CheckResult(not_started=Reply(text=error.translated(), stop=Cause.CRASH))
        if args.json:
            say_json(**reports.json_fields(name, result, rules))
        else:
            gap = f"\n{'-' * 60}\n" if results else ""
            say(gap + reports.text_for_people(name, result, checker))
        results.append((name, result))
    if args.csv:
        _save_table(args.csv, reports.class_table(results))
    if args.report:
        _save_table(args.report, reports.named_case_table(results, checker))
    if args.draw and (failure := results[0][1].failure):
        from game.drawing.board_picture import draw_board
        from game.drawing.marks import with_search

        case = failure.case
        picture, grid = draw_board(case.as_board(rules))
        marked = with_search(picture, grid, (case.a, case.b), (), case.true_path(rules))
        save_picture(marked, args.draw)


def _check_flags(args: Namespace, matcher_count: int) -> None:
    if not matcher_count:
        raise InputError("name a matcher, such as matcher.py:can_join, or use --run")
    if args.draw and matcher_count > 1:
        raise InputError("{flag} draws just one board, so give one file", flag="--draw")
    if args.size:
        check_size(*args.size)
        if args.size == (1, 1):
            raise InputError("a board of one cell has no room for a pair")
    if args.csv and args.report and args.csv.resolve() == args.report.resolve():
        raise InputError("--csv and --report need a file each")
    for path in filter(None, (args.csv, args.report)):
        with naming(path):
            # In `--csv *.cpp`, the first student's file would otherwise be lost.
            if path.suffix.lower() != ".csv":
                raise InputError("the name of a table has to end in .csv")
            if not path.absolute().parent.is_dir():
                raise InputError("there is no such folder")


def _check_one(checker: Checker, find: _Finder, with_named: bool) -> CheckResult:
    def label(done: int, total: int) -> str:
        return tr("{done}/{total} cases", done=done, total=total)

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, progress_bar(label) as progress:
        return checker.check(find(Path(scratch)), progress, with_named)


def _save_table(path: Path, rows: Iterable[reports.ReportRow]) -> None:
    with naming(path):
        export(path, csv_bytes(rows))
