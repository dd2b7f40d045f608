"""`words`: print a word list as the game reads it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from game.cli import flags
from game.cli.output import say, say_json
from game.extras.own_tiles import reading_flags
from game.extras.own_tiles.labels import width_of
from game.extras.own_tiles.reading.files import read_table
from game.extras.own_tiles.reading.grid import column_letter
from game.extras.own_tiles.reading.table import WordTable
from game.i18n import tr, tr_count
from game.plain_text import plain

_WIDEST_WORD_COLUMN = 32


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help=tr("a word list: .xlsx, CSV or text")
    )
    reading_flags.add_reading_flags(parser)
    flags.add_json(parser)


def run(args: Namespace) -> None:
    """All the files are read first, so that a bad one stops the command before any output."""
    tables = [read_table(path, reading_flags.choices_from(args)) for path in args.files]
    for index, (path, table) in enumerate(zip(args.files, tables, strict=True)):
        doubts = [reading_flags.with_its_flag(doubt).translated() for doubt in table.doubts]
        if args.json:
            say_json(pairs=table.words.pairs, notes=[*doubts, *table.notes()], sure=not doubts)
            continue
        count = tr_count("{count} pair", "{count} pairs", len(table.words.pairs))
        notes = [note.translated() for note in table.assumptions()]
        notes += [tr("Not sure: {doubt}", doubt=doubt) for doubt in doubts]
        lines = [f"{plain(path)}: {count} ({_choices_made(table)})", *_lines(table), *notes]
        say("\n" * bool(index) + "\n".join(lines))


def _choices_made(table: WordTable) -> str:
    grid = table.grid
    columns = ",".join(map(column_letter, table.layout.chosen))
    made = {"sheet": grid.sheet, "encoding": grid.encoding, "separator": grid.separator}
    return " ".join(
        f"--{name} {value}" for name, value in (made | {"columns": columns}).items() if value
    )


def _lines(table: WordTable) -> Iterator[str]:
    widths = (width_of(row.word) for row in table.rows if not row.left_out)
    width, unit = min(max(widths), _WIDEST_WORD_COLUMN), ""
    for row in table.rows:
        if row.unit != unit and len(table.units) > 1:
            yield f"[{(unit := row.unit)}]"
        cells = row.word + " " * max(width - width_of(row.word), 0), row.partner
        reason = row.left_out and tr("(left out: {reason})", reason=tr(row.left_out.value))
        yield "  ".join((f"{row.number or '':>5}", *cells, reason or "")).rstrip()
