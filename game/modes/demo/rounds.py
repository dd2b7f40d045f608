"""The demo's games, one after another: each board, and any line that is planned for it."""

from dataclasses import dataclass, replace

from game.ai.coach.traps import Trap
from game.engine import Board, Recipe, Rules, encode
from game.engine.cells import Line
from game.engine.dealing.dealer import dealing, random_deal
from game.engine.dealing.recipe import SEED_LIMIT
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work
from game.modes import Custom
from game.modes.demo import DEMO_RECIPE, DemoPlan
from game.modes.demo.boards import SMALL_JAMS, picking_for_a_trap
from game.play.mode_rules import ModeRules
from game.play.setup import Setup

DEMO_TERMS = ModeRules(combos=False)
TERMS_WITHOUT_SHUFFLES = DEMO_TERMS.changed(reshuffles=False, shuffles=0, waits_when_stuck=True)


def four_of_each(rows: int, columns: int, shift: str = "none", *specials: str) -> Recipe:
    rules = Rules(shift=shift)
    return Recipe(
        rows=rows, columns=columns, kinds=rows * columns // 4, rules=rules, specials=specials
    )


# Each with the sizes of jam wanted. The first is the easiest to see, and the next must differ.
_PLAIN_BOARDS = (
    (four_of_each(6, 8), range(5)),
    (four_of_each(6, 8), range(6, 9)),
    (four_of_each(6, 10), range(11)),
    (four_of_each(6, 8), range(8, 17)),
    (four_of_each(7, 10), SMALL_JAMS),
)
_ALL_BOARDS = (
    *_PLAIN_BOARDS[:3],
    (four_of_each(6, 10, "none", "ice", "crate", "bomb"), SMALL_JAMS),
    *_PLAIN_BOARDS[3:],
    (four_of_each(6, 8, "down"), SMALL_JAMS),
    *_PLAIN_BOARDS[1:3],
    (four_of_each(6, 10, "down", "lock", "stack"), SMALL_JAMS),
)
DUEL_BOARDS = (
    four_of_each(6, 8),
    four_of_each(6, 8, "down"),
    four_of_each(7, 8),
    four_of_each(6, 8, "none", "ice", "bomb", "stack"),
    four_of_each(6, 8),
    four_of_each(7, 8, "down", "crate", "lock"),
)


@dataclass(frozen=True)
class DemoRound:
    setup: Setup
    is_picked: bool = False
    trap: Trap | None = None
    """The one that the board was picked for."""
    measured_line: Line | None = None


def preparing_round(plan: DemoPlan, index: int, seed: int) -> Work[DemoRound]:
    """Games follow on from a recipe's own seed where one was given, so that a run repeats."""
    request = plan.request
    if plan.picks_boards:
        boards = _PLAIN_BOARDS if plan.games else _ALL_BOARDS
        recipe, jam_sizes = boards[index % len(boards)]
        if plan.picks_from:
            recipe, jam_sizes = plan.picks_from, SMALL_JAMS
        picked = yield from picking_for_a_trap(recipe, StableRandom(seed), jam_sizes)
        return DemoRound(_setup(plan, picked.board, encode(picked.recipe)), True, picked.trap)
    usual = (request.mode.usual_recipe if request.source else None) or DEMO_RECIPE
    if request.recipe:
        seed = (request.recipe.seed + index) % SEED_LIMIT
    recipe, code = replace(request.recipe or usual, seed=seed), ""
    if request.board:
        board = request.board
    elif request.source:
        board = (yield from request.source.dealing(recipe)).board
    elif plan.deals_at_random:
        board = random_deal(recipe)
    else:
        board, code = (yield from dealing(recipe)).board, encode(recipe)
    line = (yield from plan.measured.playing(board)) if plan.measured else None
    return DemoRound(_setup(plan, board, code), measured_line=line)


def _setup(plan: DemoPlan, board: Board, code: str) -> Setup:
    terms = TERMS_WITHOUT_SHUFFLES if plan.measured else DEMO_TERMS
    return Setup(mode=Custom(), board=board, terms=terms, code=code, faces=plan.request.faces)
