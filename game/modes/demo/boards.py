"""Pick boards that are worth watching.

Few positions have a trap, so deals are tried one after another. Each is played out blindly, and
where that gets stuck, the move that lost is a trap.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.ai.coach.traps import Trap, finding_trap, with_opening_of
from game.ai.greedy.solver import greedy_game
from game.engine import Board, Recipe
from game.engine.cells import Line
from game.engine.dealing.dealer import dealing
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work
from game.modes.starting import SEEDS

SMALL_JAMS = range(17)
"""As many tiles as a person can take in."""
SHORT_OPENING = 10

_NODES = 2_000
_OPENING_LENGTHS = range(4, 9)
_SHORTEST_EXAMPLE = 3
_EXAMPLES_TRIED = 8
# After the first amount of work any trap will do, and after the second a board with none.
_WORK_FOR_A_GOOD_TRAP = 2_500_000
_WORK_FOR_ANY_TRAP = 3_500_000
_TRIES_FOR_A_SEARCH_WHERE_ORDER_MATTERS = 15


@dataclass(frozen=True)
class PickedBoard:
    recipe: Recipe
    board: Board
    trap: Trap | None
    line: Line
    """The game in which the trap was found, up to its dead end."""
    tries: int
    wins: int
    """How many of the deals that were tried were cleared all the same."""


def picking_for_a_trap(
    recipe: Recipe, rng: StableRandom, jam_sizes: range = SMALL_JAMS
) -> Work[PickedBoard]:
    """A deal with an early trap and a small jam, where one can be found."""

    def bringing_forward(start: Board, trap: Trap) -> Work[Trap]:
        if trap.loss.jam:
            trap = yield from with_opening_of(rng.choice(_OPENING_LENGTHS), start, trap)
        return trap

    def faults(trap: Trap) -> tuple[int, ...]:
        return (
            _excess(trap),
            len(trap.opening) > SHORT_OPENING,
            len(trap.loss.line) < _SHORTEST_EXAMPLE,
            bool(trap.loss.jam) and len(trap.loss.jam) not in jam_sizes,
        )

    playing = partial(_random_line, rng=rng)
    picked = yield from _picking(recipe, rng, playing, faults, bringing_forward)
    if (trap := picked.trap) is None:
        return picked
    # The longest line leaves the least beside the jam.
    lines = [trap.loss.line]
    for _ in range(_EXAMPLES_TRIED):
        lines.append((yield from playing(trap.loss.board)))
    loss = replace(trap.loss, line=max(lines, key=len))
    return replace(picked, trap=replace(trap, loss=loss))


def picking_for_a_duel(recipe: Recipe, rng: StableRandom) -> Work[PickedBoard]:
    """A deal on which greedy falls into a trap."""
    return _picking(recipe, rng, _greedy_line, lambda trap: (_excess(trap),))


def _picking(
    recipe: Recipe,
    rng: StableRandom,
    playing: Callable[[Board], Work[Line]],
    faults: Callable[[Trap], tuple[int, ...]],
    improving: Callable[[Board, Trap], Work[Trap]] | None = None,
) -> Work[PickedBoard]:
    best: PickedBoard | None = None
    tries = wins = work = 0
    while True:
        recipe = replace(recipe, seed=rng.below(SEEDS))
        board = (yield from dealing(recipe)).board
        line = yield from playing(board)
        tries, wins = tries + 1, wins + (len(line) == board.pairs_left)
        trap, cost = None, 1
        if len(line) < board.pairs_left:
            trap = yield from finding_trap(board, line, _NODES)
            cost += _TRIES_FOR_A_SEARCH_WHERE_ORDER_MATTERS * board.position().order_matters
        if trap and improving:
            trap = yield from improving(board, trap)
        if not (best and best.trap) or (trap and faults(trap) < faults(best.trap)):
            best = PickedBoard(recipe, board, trap, line, tries, wins)
        work += cost * _work_of_a_try(recipe)
        is_good = best.trap and (work >= _WORK_FOR_A_GOOD_TRAP or not any(faults(best.trap)))
        if is_good or work >= _WORK_FOR_ANY_TRAP:
            return replace(best, tries=tries, wins=wins)


def _work_of_a_try(recipe: Recipe) -> int:
    """Fitted to the time taken, so that picking is about as quick on any size, and repeats."""
    return (recipe.tile_count + 20) ** 2


def _excess(trap: Trap) -> int:
    """By how many tiles the jam is too large. One that exists but was not found is the largest."""
    if not trap.board.position().only_pairing_matters:
        return 0
    return max(len(trap.loss.jam or trap.board.tiles) - SMALL_JAMS[-1], 0)


def _random_line(board: Board, rng: StableRandom) -> Work[Line]:
    position, line = board.position(), []
    while moves := (yield from position.listing_moves()):
        line.append(rng.choice(moves))
        position.remove(*line[-1])
        yield
    return tuple(line)


def _greedy_line(board: Board) -> Work[Line]:
    line = Line()
    for answer in greedy_game(board):
        line = answer.line
        yield
    return line
