"""What the name of a matcher stands for: a Python function, a program, or a source file."""

import os
import re
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from game.decoding import decode_text
from game.errors import InputError
from game.plain_text import plain
from game.storage.files_in import naming, read_limited
from game.user_code import split_file_name

_LARGEST_SOURCE = 2**20
_IS_WINDOWS = sys.platform == "win32"
_C_COMPILERS = {".c": "gcc", ".cc": "g++", ".cpp": "g++", ".cxx": "g++"}


@dataclass(frozen=True)
class PythonFunction:
    file: Path
    name: str


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    compile_command: tuple[str, ...] = ()


Submission = PythonFunction | Program


def submission_named(name: str, scratch: Path) -> Submission:
    """A source file will be compiled into the `scratch` folder."""
    if function := split_file_name(name):
        return PythonFunction(*function)
    file = Path(name)
    suffix = file.suffix.lower()
    if suffix in (*_C_COMPILERS, ".java", ".cs"):
        return _compiled(file, scratch)
    # A shell on Windows lets one leave out the `.exe`.
    program = Path(shutil.which(file.absolute()) or file.absolute())
    with naming(file):
        if not program.exists():
            raise InputError("there is no such file")
        if suffix == ".py" and (_IS_WINDOWS or not os.access(program, os.X_OK)):
            raise InputError("name its function too, as in {name}:can_join", name=plain(name))
        if not (program.is_file() and os.access(program, os.X_OK)):
            raise InputError("this is not a program; give the command that starts it with --run")
    return Program((str(program),))


def submission_run_by(command: str, _scratch: Path) -> Program:
    """No shell is involved. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if _IS_WINDOWS else command)
    except ValueError:
        words = []
    if not words:
        raise InputError("{command} is not a whole command", command=repr(plain(command)))
    return Program((_installed(words[0]), *words[1:]))


def _compiled(file: Path, scratch: Path) -> Program:
    data = read_limited(file, _LARGEST_SOURCE)
    source, program = str(file.absolute()), str(scratch / "matcher.exe")
    if compiler := _C_COMPILERS.get(file.suffix.lower()):
        return Program((program,), (_installed(compiler), source, "-o", program))
    if file.suffix.lower() == ".java":
        with naming(file):
            text = decode_text(data)
        return _compiled_java(file, text, scratch)
    if _IS_WINDOWS:
        return Program((program,), (_installed("csc"), "-nologo", f"-out:{program}", source))
    compile_command = _installed("mcs"), f"-out:{program}", source
    return Program((_installed("mono"), program), compile_command)


def _compiled_java(file: Path, text: str, scratch: Path) -> Program:
    """From a copy: javac has to be told the encoding, and wants the public class's name on it."""
    public = re.search(r"^public\s+(?:final\s+)?class\s+(\w+)", text, re.MULTILINE)
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", text, re.MULTILINE)
    name = public[1] if public else file.stem
    copy = scratch / f"{name}.java"
    copy.write_bytes(text.encode())
    flags = "-encoding", "UTF-8", "-sourcepath", str(file.absolute().parent), "-d", str(scratch)
    compile_command = _installed("javac"), *flags, str(copy)
    main_class = f"{package[1]}.{name}" if package else name
    return Program((_installed("java"), "-cp", str(scratch), main_class), compile_command)


def _installed(program: str) -> str:
    if found := shutil.which(program):
        return found
    raise InputError(
        "there is no program called {name}: install it, or add its folder to PATH",
        name=plain(program),
    )
