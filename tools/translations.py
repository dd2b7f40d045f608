"""Keep the catalogues in step with the source: `python -m tools.translations [NEW_LANGUAGE]`.

New wordings are added to each file with an empty translation, and those no longer used are dropped.
"""

import ast
import json
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, pofile

import game
from game.extra_table import Service, service
from game.i18n.catalogue import LOCALES
from game.resources import ASSETS

_PACKAGE = Path(game.__file__).parent
_ONE_WORDING = ("tr", "N_", "Phrase")
_TWO_WORDINGS = ("tr_count", "Counted")
_ERROR_CLASS = re.compile(r"^class (\w+Error)\((\w+(?:, \w+)*)\)", re.MULTILINE)


def wordings() -> Iterator[tuple[str | tuple[str, ...], str]]:
    """Each wording, or singular and plural, with the file that it stands in."""
    sources = {path: path.read_text("utf-8") for path in sorted(_PACKAGE.rglob("*.py"))}
    names = (*_ONE_WORDING, *_errors_with_wordings("\n".join(sources.values())))
    counts = {**dict.fromkeys(names, 1), **dict.fromkeys(_TWO_WORDINGS, 2)}
    for path, source in sources.items():
        for wording in wordings_in(source, counts):
            yield wording, path.relative_to(_PACKAGE.parent).as_posix()
    if in_other_files := service(Service.LIST_WORDINGS):
        for wording in in_other_files():
            yield wording, in_other_files.__module__.replace(".", "/") + ".py"
    for path in sorted((ASSETS / "levels").glob("*.json")):
        level = json.loads(path.read_bytes())
        yield level["name"]["en"], "assets/levels"
        if "lesson" in level:
            yield level["lesson"]["text"], "assets/levels"


def wordings_in(source: str, counts: dict[str, int]) -> Iterator[str | tuple[str, ...]]:
    """`counts` says how many of each function's first arguments are wordings.

    Babel's own extractor looks inside f-strings on some versions of Python and not on others.
    """
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        count = counts.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))
        texts = [one.value for one in call.args[: count or 0] if isinstance(one, ast.Constant)]
        if len(texts) == count and all(texts):
            yield str(texts[0]) if count == 1 else tuple(map(str, texts))


def _errors_with_wordings(source: str) -> set[str]:
    """The exceptions that descend from `Phrase`."""
    parents = {name: set(listed.split(", ")) for name, listed in _ERROR_CLASS.findall(source)}
    found = {"Phrase"}
    while more := {name for name in parents if parents[name] & found} - found:
        found |= more
    return found - {"Phrase"}


def template() -> Catalog:
    catalogue = Catalog()
    for wording, place in wordings():
        catalogue.add(wording, locations=[(place, 0)])
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem)


def write(path: Path, catalogue: Catalog) -> None:
    """The header is made here, without dates, so that a run with nothing new changes nothing."""
    locale = Locale.parse(path.stem)
    header = {
        "Language": path.stem,
        "X-Language-Name": locale.get_display_name(),
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    for message in catalogue:
        message.flags &= {"fuzzy"}
    body = BytesIO()
    pofile.write_po(body, catalogue, 100, omit_header=True, ignore_obsolete=True)
    heading = "".join(f'"{name}: {value}\\n"\n' for name, value in header.items())
    text = f'msgid ""\nmsgstr ""\n{heading}\n{body.getvalue().decode().rstrip()}\n'
    path.write_text(text, "utf-8", newline="\n")


def main() -> None:
    for path in {*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in sys.argv[1:])}:
        catalogue = read(path) if path.exists() else Catalog(path.stem)
        catalogue.update(template(), no_fuzzy_matching=True)
        write(path, catalogue)
        missing = sum(not any(message.string or "") for message in catalogue if message.id)
        print(f"{path.name}: {len(catalogue)} texts, {missing} still to translate")


if __name__ == "__main__":
    main()
