"""The rules of the source tree that import-linter cannot state."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import game
from game.extra_table import EXTRAS

PACKAGE = Path(game.__file__).parent
SOURCES = sorted(PACKAGE.rglob("*.py"))
TARGET = re.compile(r'"(game(?:\.\w+)+):(\w+)"')


@cache
def statements_of(path):
    return ast.parse(path.read_bytes()).body


def names_defined_in(path):
    return {getattr(node, "name", None) for node in statements_of(path)}


def test_the_table_names_every_extra():
    folders = {path.parent.name for path in PACKAGE.glob("extras/*/__init__.py")}
    assert {extra.name for extra in EXTRAS} == folders


def test_every_target_exists_and_only_the_table_names_an_extra():
    targets = [(path, *one) for path in SOURCES for one in TARGET.findall(path.read_text("utf-8"))]
    assert len(targets) > 30
    for path, module, name in targets:
        assert name in names_defined_in(PACKAGE.parent / f"{module.replace('.', '/')}.py"), module
        assert path.name == "extra_table.py" or not module.startswith("game.extras"), path


def test_no_folder_has_more_than_twenty_files():
    counts = defaultdict(int)
    for path in SOURCES:
        counts[path.parent] += 1
    assert {folder: count for folder, count in counts.items() if count > 20} == {}


def test_no_public_type_name_means_two_things():
    places = defaultdict(list)
    for path in SOURCES:
        for node in statements_of(path):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(path)
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                places[node.targets[0].id].append(path)
    is_a_type = re.compile(r"[A-Z][a-z]\w*").fullmatch
    assert {name: found for name, found in places.items() if is_a_type(name) and found[1:]} == {}
