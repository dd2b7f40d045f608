"""What runs in the child process: it puts each question to the student's code.

It first sends None, or why the code cannot be started. Then it is sent lists of questions. It
sends a message for each: `ANSWER` with the fields of a `Reply`, or `CRASH` with the details.
"""

import ctypes
import os
import re
import reprlib
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from numbers import Number
from operator import index
from pathlib import Path
from typing import Any

from game import i18n
from game.errors import InputError
from game.i18n import tr
from game.plain_text import plain
from game.user_code import load_from_file, user_traceback

Question = tuple[list[list[int | None]], tuple[int, int], tuple[int, int]]
"""A grid and two cells, as the student's code is to get them."""

ANSWER, CRASH, PRINTED, REFUSED = range(4)
"""What a message begins with. `REFUSED` is for bad input, such as a missing function."""

_LONGEST_PATH, _LONGEST_LINE = 10_000, 100_000
_LINES_PASSED_ON = 8
_ANSWER_LINE = re.compile(rb"\s*@\s*(?:0\s*|(1)(?![0-9])([-0-9\s,;()\[\]>]*))")


def host_function(connection: Any, language: str, file: Path, name: str) -> None:
    i18n.choose(language)
    try:
        function = _load_function(file, name)
    except InputError as error:
        connection.send((REFUSED, error.translated()))
    except BaseException as error:
        connection.send((CRASH, user_traceback(error)))
    else:
        connection.send(None)
        while True:
            for question in connection.recv():
                connection.send(_call(function, *question))


def _load_function(file: Path, name: str) -> Callable[..., object]:
    if (file.parent / "game.py").is_file():  # A usual name for a student's module, and ours too.
        for module in [one for one in sys.modules if one.partition(".")[0] == "game"]:
            del sys.modules[module]
    function = load_from_file(file, name)
    if not callable(function):
        raise InputError("{name} in {file} is not a function", file=plain(file), name=plain(name))
    return function


def _call(function: Callable[..., object], grid: list[Any], a: object, b: object) -> object:
    copy = [row[:] for row in grid]
    try:
        value = function(copy, a, b)
        says_yes, path = _read_value(value)
        is_plain = value is None or isinstance(value, bool)
        return ANSWER, says_yes, path, repr(value) if is_plain else _short(value), copy != grid
    except BaseException as error:
        return CRASH, user_traceback(error)


def _read_value(value: Any) -> tuple[bool, object]:
    if hasattr(value, "tolist"):  # NumPy's arrays and truth values.
        value = value.tolist()
    if not value or isinstance(value, Number):
        return bool(value), None
    points = list(islice(value, _LONGEST_PATH)) if isinstance(value, Iterable) else [value]
    try:
        return bool(points), tuple((index(row), index(column)) for row, column in points) or None
    except (TypeError, ValueError):
        return True, ()


def _short(value: object) -> str:
    text = repr(value) if isinstance(value, list | tuple) else reprlib.repr(value)
    return text if len(text) < 200 else f"{text[:200]}..."


def host_program(
    connection: Any, language: str, command: tuple[str, ...], compile_command: tuple[str, ...]
) -> None:
    i18n.choose(language)
    _hide_bundled_libraries()
    try:
        if compile_command:
            compiler = _start(compile_command)
            output = _text(compiler.communicate()[0])
            if compiler.returncode:
                connection.send((CRASH, "\n".join(output.splitlines()[:20])))
                return
        program = _start(command)
    except OSError as error:
        reason = tr("it cannot be started ({reason})", reason=error.strerror)
        connection.send((REFUSED, f"{plain(error.filename or command[0])}: {reason}"))
        return
    connection.send(None)
    while True:
        for question in connection.recv():
            connection.send(_ask(program, question, lambda text: connection.send((PRINTED, text))))


def question_line(question: Question) -> str:
    grid, a, b = question
    numbers = len(grid), len(grid[0]), *a, *b, *(kind for row in grid for kind in row)
    return " ".join(map(str, numbers))


def status_text(status: int) -> str:
    """POSIX gives a signal as a negative status, and Windows an exception as a large one."""
    if status in (-11, -7, 0xC0000005, 0xC00000FD):
        return tr("The program ended with a segmentation fault or a stack overflow.")
    return tr("The program ended, with exit status {status}.", status=status)


def _ask(
    program: "subprocess.Popen[bytes]", question: Question, pass_on: Callable[[str], None]
) -> object:
    assert program.stdin and program.stdout
    with suppress(OSError):  # It has ended, and its last words are still to be read.
        program.stdin.write(f"{question_line(question)}\n".encode())
        program.stdin.flush()
    printed: list[bytes] = []
    while line := program.stdout.readline(_LONGEST_LINE):
        if answer := _ANSWER_LINE.fullmatch(line):
            numbers = [int(word[:12]) for word in re.findall(rb"-?[0-9]+", answer[2] or b"")]
            path = () if len(numbers) % 2 else tuple(zip(numbers[::2], numbers[1::2], strict=True))
            return ANSWER, bool(answer[1]), path if numbers else None, _text(line[:200]), False
        if line.strip():
            printed = [*printed[1 - _LINES_PASSED_ON :], line[:200]]
            if len(printed) == 1:  # Should no answer follow, this may show why.
                pass_on(_text(printed[0]))
    return CRASH, "\n".join([*map(_text, printed), status_text(program.wait())])


def _start(command: tuple[str, ...]) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _hide_bundled_libraries() -> None:
    """The packaged game's own libraries are not for other programs to load."""
    if not getattr(sys, "frozen", False):
        return
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    else:
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")


def _text(output: bytes) -> str:
    """A program on Windows prints in the system's own code page."""
    return output.decode("oem" if sys.platform == "win32" else "utf-8", "replace").rstrip()
