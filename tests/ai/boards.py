"""Small seeded boards, and what brute force says of them."""

import random
from functools import cache

from game.ai import Verdict
from game.ai.coach.review import Step
from game.engine import Board, DealError, Recipe, Rules, shuffle
from game.engine.dealing.dealer import random_deal
from tests.engine.samples import scattered

CROSSED = Board([[1, 2], [2, 1]])
GAME_RULES = [
    Rules(),
    Rules(outside=False),
    Rules(turns=1),
    Rules(shift="down", outside=False),
    Rules(shift="inward", turns=1),
    Rules(shift="shear-horizontal"),
]


@cache
def is_winnable(board):
    """Every line of play, with no shortcut. The engine's own tests vouch for moves and removals."""
    seen = set()

    def wins(position):
        state = frozenset(position.tiles.items()), frozenset(position.specials.items())
        if state in seen:
            return False
        seen.add(state)
        for move in position.each_move():
            after = position.copy()
            after.remove(*move)
            if wins(after):
                return True
        return not position.tiles

    return wins(board.position())


def truth(board):
    return Verdict.SOLVED if is_winnable(board) else Verdict.IMPOSSIBLE


def small_boards(rules, count, sizes=((2, 5), (3, 4), (3, 4), (4, 4), (3, 5), (5, 2))):
    """Full, holed and walled boards with 2, 4, 6 or more tiles of a kind."""
    rng = random.Random(str(rules))
    for _ in range(count):
        rows, columns = rng.choice(sizes)
        walls, empty = rng.choice(((0, 0), (0, 0), (0.15, 0), (0, 0.15), (0.12, 0.12)))
        kinds = max(1, rows * columns // rng.choice((2, 3, 4, 4, 4, 6, 8)))
        yield scattered(rng, rows, columns, rules, walls=walls, empty=empty, kinds=kinds)


def four_each(rows, columns, seed, shift="none"):
    kinds = rows * columns // 4
    rules = Rules(shift=shift)
    return random_deal(Recipe(rows=rows, columns=columns, kinds=kinds, rules=rules, seed=seed))


def played(board, line):
    position = board.position()
    for move in line:
        position.play(move)
    return board.with_tiles(position.tiles, position.specials)


def random_game(board, rng):
    """The steps of a careless game with a few shuffles and wands."""
    steps = []
    while not board.is_cleared:
        moves, luck, move, by_wand = board.moves(), rng.random(), None, False
        if moves and luck < 0.9:
            move = rng.choice(moves)
            after = board.play(move)
        elif rng.random() < 0.5:
            position = board.position()
            move, by_wand = (
                tuple(rng.sample(rng.choice([*position.cells_by_kind().values()]), 2)),
                True,
            )
            position.play(move, by_wand)
            after = board.with_tiles(position.tiles)
        else:
            try:
                after = shuffle(board, len(steps)).board
            except DealError:
                break
        steps.append(Step(board, move, after, by_wand))
        board = after
    return steps
