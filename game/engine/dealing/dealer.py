"""Deal a recipe, with the generator whose version it names.

A released generator never changes. To deal anything new, write a module with these four
functions and add a row to the table. It may call an older generator's.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.board import Board
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1 import code_fields as fields_1
from game.engine.dealing.frozen.generator_1 import dealer as dealer_1
from game.engine.dealing.frozen.generator_2 import code_fields as fields_2
from game.engine.dealing.frozen.generator_2 import dealer as dealer_2
from game.engine.dealing.recipe import Recipe
from game.engine.errors import DealError
from game.engine.work import Work, finish


class Generator(NamedTuple):
    dealing: Callable[[Recipe], Work[Deal]]
    random_deal: Callable[[Recipe], Board]
    write_fields: Callable[[Recipe], Iterator[tuple[int, int]]]
    """Each field of a game code but the seed, as (digit, base)."""
    read_fields: Callable[[Callable[[int], int]], Recipe]
    """The reverse, given a function that takes the next digit of a base."""


GENERATORS = {
    1: Generator(dealer_1.dealing, dealer_1.random_deal, fields_1.write, fields_1.read),
    2: Generator(dealer_2.dealing, dealer_2.random_deal, fields_2.write, fields_2.read),
}


def generator_of(recipe: Recipe) -> Generator:
    if recipe.generator not in GENERATORS:
        raise DealError(
            "generator {version} needs a newer release of the game", version=recipe.generator
        )
    return GENERATORS[recipe.generator]


def deal(recipe: Recipe) -> Deal:
    """A winnable board and a line that clears it."""
    return finish(dealing(recipe))


def dealing(recipe: Recipe) -> Work[Deal]:
    """`deal`, step by step."""
    return generator_of(recipe).dealing(recipe)


def random_deal(recipe: Recipe) -> Board:
    """A uniformly mixed board, which may or may not be winnable."""
    return generator_of(recipe).random_deal(recipe)
