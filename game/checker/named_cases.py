"""A few small cases with names, for a lab report's table of tests."""

from itertools import product

from game.checker.cases import Case, Size, cells_of, make_case
from game.engine.rules import Rules
from game.i18n import N_

# A and B are the pair, # is another tile, and / starts a row.
_PICTURES = {
    N_("side by side"): "AB",
    N_("one above the other"): "A/B",
    N_("along a row"): "####/A..B/####",
    N_("along a column"): "#B#/#.#/#.#/#A#",
    N_("a tile in between"): "###/A#B/###",
    N_("one turn, along the row first"): "A../##./##B",
    N_("one turn, along the column first"): "A##/.##/..B",
    N_("two turns, like a Z"): "A.#/#.#/#.B",
    N_("two turns, like a U"): "#A#B#/#...#",
    N_("a long last leg"): "#####/A.###/#...B/#####",
    N_("the detour on the left is blocked"): ".A./##./.B.",
    N_("the detour on the right is blocked"): ".A./.##/.B.",
    N_("round the top"): "A#./#.B",
    N_("round the bottom"): "###/A#B",
    N_("round the left"): "A#/##/B#",
    N_("round the right"): "#A/##/#B",
    N_("a tile on each possible corner"): "A.##/##.B",
    N_("the middle leg is blocked"): "A#./.#B",
    N_("an edge tile blocks the way out"): "#A/B#",
    N_("three turns"): "####/A.##/#..#/##B#",
    N_("four turns"): "#####/A.###/#..##/##..B/#####",
    N_("shut in"): ".#..B/#A#../.#...",
}


def case_from_picture(picture: str) -> Case:
    rows = picture.split("/")
    size = len(rows), len(rows[0])
    signs = dict(zip(cells_of(size), "".join(rows), strict=True))
    a, b = (next(cell for cell in signs if signs[cell] == letter) for letter in "AB")
    return make_case(size, a, b, (cell for cell in signs if signs[cell] == "#"))


def picture_of(case: Case) -> str:
    signs = {**dict.fromkeys(case.tiles, "#"), case.a: "A", case.b: "B"}
    rows, columns = (range(1, count + 1) for count in case.size)
    return "/".join("".join(signs.get((row, column), ".") for column in columns) for row in rows)


def named_cases(rules: Rules, size: Size | None = None) -> dict[str, Case]:
    """With a `size`, those that fit it."""
    cases = {name: case_from_picture(picture) for name, picture in _PICTURES.items()}
    if size is None:
        return cases
    return {name: larger for name, case in cases.items() if (larger := _padded(case, size, rules))}


def _padded(case: Case, size: Size, rules: Rules) -> Case | None:
    """In a corner of a full board, where its path has as many turns as before."""
    spare = size[0] - case.size[0], size[1] - case.size[1]
    if min(spare) < 0:
        return None
    for down, right in product((0, spare[0]), (0, spare[1])):
        moved = {(row, column): (row + down, column + right) for row, column in cells_of(case.size)}
        empty = {moved[cell] for cell in moved if not case.kind_at(cell)}
        larger = make_case(size, moved[case.a], moved[case.b], set(cells_of(size)) - empty)
        if len(larger.true_path(rules) or ()) == len(case.true_path(rules) or ()):
            return larger
    return None
