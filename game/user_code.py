"""Load a function or a class from a Python file that is named on the command line."""

import importlib.machinery
import importlib.util
import sys
import traceback
from pathlib import Path

from game.errors import InputError
from game.plain_text import plain


def split_file_name(name: str) -> tuple[Path, str] | None:
    """The two parts of `FILE.py:Name`, or None if the name has another form."""
    file, _, attribute = name.rpartition(":")
    return (Path(file), attribute) if file.lower().endswith(".py") and attribute else None


def load_from_file(file: Path, attribute: str) -> object:
    """Run the file, with its folder importable. Whatever its own code raises is passed on.

    Python keeps one module for each name. So two people's files need a process each, since
    both may import a `utils.py` of their own.
    """
    if not file.is_file():
        raise InputError("{file}: there is no such file", file=plain(file))
    path = str(file.resolve())
    sys.path.insert(0, str(Path(path).parent))
    # Students often call their file `game.py`, and that name is taken.
    name = f"_user_{file.stem}" if file.stem in sys.modules else file.stem
    loader = _FreshLoader(name, path)
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    if not hasattr(module, attribute):
        raise InputError("{file} defines no {name}", file=plain(file), name=plain(attribute))
    return getattr(module, attribute)


class _FreshLoader(importlib.machinery.SourceFileLoader):
    """Never uses `__pycache__`, which misses an edit that keeps the size and the second."""

    def path_stats(self, path: str) -> dict[str, float]:
        raise OSError


def user_traceback(error: BaseException) -> str:
    """Python's report of an error, without the frames of the game and of the import system."""
    report = traceback.TracebackException.from_exception(error)
    modules = (frame.f_globals for frame, _ in traceback.walk_tb(error.__traceback__))
    report.stack[:] = [
        summary
        for summary, module in zip(report.stack, modules, strict=False)
        if (module.get("__package__") or "").partition(".")[0] not in ("game", "importlib")
    ]
    return "".join(report.format(chain=False)).rstrip()
