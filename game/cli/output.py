"""Everything that the commands print goes through here."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout, suppress
from typing import TYPE_CHECKING, TextIO
from unicodedata import east_asian_width

from game.cli import message_box
from game.errors import CommandError
from game.plain_text import plain

if TYPE_CHECKING:
    from game.engine.cells import Cell, Move

PROGRAM = "lianliankan"

_BAR_WIDTH = 30
_LOGGED_STEPS = 10


class OutputClosedError(Exception):
    """The reader has had enough, as `head` does. That is no failure."""


def say(text: str = "") -> None:
    """Print a result."""
    try:
        _write(sys.stdout, text + "\n")
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise OutputClosedError from None
        raise CommandError(
            "the output cannot be written ({reason})", reason=error.strerror
        ) from None


def say_json(**fields: object) -> None:
    say(json.dumps(fields))


def results_only() -> AbstractContextManager[object]:
    """Send whatever a bot or a library prints to standard error, away from the results."""
    return redirect_stdout(sys.stderr)


def aside(text: str) -> None:
    """Write to standard error, if it can be written to."""
    with suppress(OSError):
        _write(sys.stderr, text)


def report_failure(message: str) -> None:
    """Tell the player why the command failed. Every such message passes through here."""
    aside(f"{PROGRAM}: {_plain_lines(message)}\n")
    if message_box.is_needed():
        message_box.show(_plain_lines(message))


@contextmanager
def progress_bar(label: Callable[[int, int], str]) -> Iterator[Callable[[int, int], None]]:
    """Gives `draw(done, total)`. On a terminal the bar is redrawn; a log gets a few lines."""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    bar, logged = "", 0

    def draw(done: int, total: int) -> None:
        nonlocal bar, logged
        bar = f"[{'#' * (_BAR_WIDTH * done // total):.<{_BAR_WIDTH}}] {label(done, total)}"
        if on_terminal:
            aside(f"\r{bar}")
        elif (step := done * _LOGGED_STEPS // total) > logged:
            logged = step
            aside(f"{bar}\n")

    try:
        yield draw
    finally:
        if on_terminal:
            aside(f"\r{' ' * _width(bar + '^C')}\r")


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first column is aligned to the left, and the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def aligned(row: Sequence[str]) -> Iterator[str]:
        for column, (text, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - _width(text))
            yield gap + text if column else text + gap

    return "\n".join("   ".join(aligned(row)).rstrip() for row in rows)


def _width(text: str) -> int:
    """On a terminal, where a Chinese character takes two places."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def can_print(text: str) -> bool:
    """False where the output's encoding would turn it into escapes."""
    encoding = (sys.stdout and sys.stdout.encoding) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def cell_text(cell: "Cell") -> str:
    return f"[{cell[0]}, {cell[1]}]"


def move_text(move: "Move") -> str:
    return " - ".join(map(cell_text, move))


def _plain_lines(text: str) -> str:
    return "\n".join(map(plain, text.split("\n")))


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # A windowed program has no console.
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError:
        # Python flushes once more as it exits, and would complain aloud.
        with suppress(OSError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
