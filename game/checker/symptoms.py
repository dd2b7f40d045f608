"""The sorts of case that each common mistake gets wrong, and what to tell its author."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from typing import NamedTuple

from game.checker.cases import Case, make_case
from game.checker.replies import heading_of
from game.engine.cells import Cell, Path, neighbours
from game.engine.matching.bit_masks import Matcher
from game.engine.matching.paths import cells_crossed, length, routes
from game.engine.matching.walking import HEADINGS
from game.engine.rules import Rules
from game.i18n import N_, tr


class Symptom(NamedTuple):
    mistake: str
    details: tuple[str, ...] = ()
    """The sides or the headings that it concerns."""
    variety: int = 0
    """Tells apart the forms of one mistake that need the same advice."""


ADVICE = {
    # A false no.
    "always-no": N_("It says no to every pair. Is the function still to be written?"),
    "no-outside": N_(
        "It misses paths round the outside. If your game has none, check it with --no-outside."
    ),
    "some-sides": N_(
        "It misses paths along this side: {details}. Check where your loops start and stop."
    ),
    "neighbours": N_(
        "It misses two tiles that touch. No cell lies between them, and that is fine."
    ),
    "straight": N_("It misses straight paths."),
    "one-turn": N_("It misses paths with one turn."),
    "all-turns": N_("It misses paths that need every turn. Is the first step counted as a turn?"),
    "last-turn": N_(
        "It stops at the last turn. After that turn a path may still go straight on, any distance."
    ),
    "one-heading": N_("It misses paths that leave A in this direction: {details}."),
    # A false yes.
    "always-yes": N_("It says yes to every pair. Does it look at the cells in between?"),
    "diagonal": N_("It takes tiles that touch at a corner for neighbours."),
    "corner": N_("It never looks at a corner cell. The cell where a path turns must be empty too."),
    "edge-tile": N_(
        "Its way out passes through a tile at the edge. Every cell up to the ring must be empty."
    ),
    "leg-end": N_(
        "It overlooks the cell at one end of a leg. Check where your loops start and stop."
    ),
    "unchecked-leg": N_(
        "It does not check one leg of the path. Can a loop run no times, from a high number to a "
        "low one? In C or C++, does a branch return nothing? -Wall shows that."
    ),
    "same-kind": N_(
        "It lets a path cross, or end at, another tile of the same kind. Compare cells, not kinds."
    ),
    "uncounted-turns": N_("It allows too many turns."),
}

_SIDES = N_("top"), N_("bottom"), N_("left"), N_("right")


def advice_for(symptom: Symptom) -> str:
    details = ", ".join(map(tr, symptom.details))
    return tr(ADVICE[symptom.mistake], details=details)


def symptoms_of(case: Case, rules: Rules) -> set[Symptom]:
    """The mistakes that would get this case wrong."""
    paths = legal_paths(case, rules)
    return set(_of_a_joined_pair(case, paths, rules) if paths else _of_a_blocked_pair(case, rules))


def legal_paths(case: Case, rules: Rules) -> list[Path]:
    return _routes(case.matcher(rules), case, rules.turns)


def reachable(case: Case, rules: Rules) -> set[Cell]:
    """The empty cells that A can reach with any number of turns, and B if it is among them."""
    ring = int(rules.outside)
    rows, columns = (range(1 - ring, count + 1 + ring) for count in case.size)
    allowed = set(product(rows, columns)) - {*case.other_tiles, case.a}
    found, waiting = set[Cell](), [case.a]
    while waiting:
        new = allowed.intersection(neighbours(waiting.pop())) - found
        found |= new
        waiting += new - {case.b}
    return found


def _routes(matcher: Matcher, case: Case, most_turns: int) -> list[Path]:
    counts = range(most_turns + 1)
    return [path for turns in counts for path in routes(matcher, case.a, case.b, turns)]


def _of_a_joined_pair(case: Case, paths: list[Path], rules: Rules) -> Iterator[Symptom]:
    yield Symptom("always-no")
    turns = len(paths[0]) - 2
    if length(paths[0]) == 1:
        yield Symptom("neighbours")
    if turns == rules.turns:
        yield Symptom("all-turns")
        if all(length(path[-2:]) > 1 for path in paths):
            yield Symptom("last-turn")
    elif turns < 2:
        yield Symptom("one-turn" if turns else "straight")
    if not any(all(map(case.is_inside, path)) for path in paths):
        yield Symptom("no-outside")
    sides = [_sides_used(case, path, rules) for path in paths]
    for some in _subsets(_SIDES):
        if all(used.intersection(some) for used in sides):
            yield Symptom("some-sides", some)
    headings = {HEADINGS[heading_of(*path[:2])] for path in paths}
    for some in _subsets(tuple(HEADINGS.values())):
        if headings.issubset(some):
            yield Symptom("one-heading", some)


def _subsets(names: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (some for count in range(1, len(names)) for some in combinations(names, count))


def _sides_used(case: Case, path: Path, rules: Rules) -> set[str]:
    """The outermost rows and columns along which a leg runs between two corners."""
    ring, (rows, columns) = int(rules.outside), case.size
    lines = {"top": (0, 1 - ring), "bottom": (0, rows + ring)}
    lines |= {"left": (1, 1 - ring), "right": (1, columns + ring)}
    return {
        side
        for start, end in pairwise(path[1:-1])
        for side, (axis, line) in lines.items()
        if start[axis] == end[axis] == line
    }


def _of_a_blocked_pair(case: Case, rules: Rules) -> Iterator[Symptom]:
    yield Symptom("always-yes")
    a, b = case.a, case.b
    if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
        yield Symptom("diagonal")
    if b in reachable(case, rules):
        yield Symptom("uncounted-turns")
    twins = [cell for cell in case.other_tiles if case.kind_at(cell) == case.kind_at(a)]
    without_twins = make_case(case.size, a, b, set(case.other_tiles).difference(twins))
    if without_twins.is_joined(rules):
        yield Symptom("same-kind")
    if any(case.matcher(rules).joins(a, twin) for twin in twins):
        yield Symptom("same-kind", variety=1)
    for route in _routes(Matcher(*case.size, (a, b), rules), case, min(rules.turns, 2)):
        yield from _of_a_blocked_route(case, route)


def _of_a_blocked_route(case: Case, route: Path) -> Iterator[Symptom]:
    obstacles = {cell for cell in cells_crossed(route) if case.kind_at(cell)}
    corners, legs = route[1:-1], [cells_crossed(leg) for leg in pairwise(route)]
    leaves_the_board = not all(map(case.is_inside, corners))
    next_to_corners = {cell for corner in corners for cell in neighbours(corner)}
    overlooked: dict[str, list[list[Cell]]] = {
        "corner": [[*corners], [*corners[:1]], [*corners[1:]]],
        "edge-tile": [[*next_to_corners] * leaves_the_board],
        "leg-end": [
            [leg[end] for leg in some if leg]
            for some, end in product((legs, [*map(sorted, legs)]), (0, -1))
        ],
        "unchecked-leg": [
            legs[0],
            legs[-1],
            # A path with fewer turns may be taken for one whose outer legs have no length.
            *(legs[1:-1] if len(legs) == 3 else [[cell for leg in legs for cell in leg]]),
            [cell for ends in pairwise(route) if ends[0] > ends[1] for cell in cells_crossed(ends)],
        ],
    }
    for name, varieties in overlooked.items():
        for number, cells in enumerate(varieties):
            if obstacles.issubset(cells):
                yield Symptom(name, variety=number)
