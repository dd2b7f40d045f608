"""Game codes: a recipe as a short text that people can pass on.

A code is the generator's version, one big number and a checksum. The number holds the recipe's
fields as digits of mixed bases, in a layout that the generator chooses, and the seed above them.
Version and checksum must stay as they are: by them an old release tells a new code from a
mistyped one.
"""

from dataclasses import replace

from game.engine.dealing.dealer import GENERATORS, generator_of
from game.engine.dealing.recipe import Recipe
from game.engine.dealing.spelling import (
    ALPHABET,
    body_of,
    mistyped,
    tidy,
    to_digits,
    to_number,
    too_new,
    with_checksum,
)
from game.engine.errors import CodeError
from game.errors import InputError


def encode(recipe: Recipe) -> str:
    """The game code of a recipe."""
    number = recipe.seed
    for digit, base in reversed(list(generator_of(recipe).write_fields(recipe))):
        if digit >= base:
            raise CodeError(
                "generator {version} has no code for this deal", version=recipe.generator
            )
        number = number * base + digit
    return with_checksum(ALPHABET[recipe.generator] + to_digits(number))


def decode(code: str) -> Recipe:
    """The recipe that a code names. Letter case, spaces and full-width typing do not matter."""
    text = tidy(code)
    if recipe := _recipe_in(text):
        return recipe
    # The checksum cannot see a 0 added at either end.
    may_be_a_slip = text.startswith("0") or _recipe_in(text.rstrip("0"))
    raise too_new() if len(body_of(text)) >= 2 and not may_be_a_slip else mistyped()


def _recipe_in(text: str) -> Recipe | None:
    """None for any text that this release would not have written."""
    body = body_of(text)
    if len(body) < 2 or not (generator := GENERATORS.get(ALPHABET.index(body[0]))):
        return None
    number = to_number(body[1:])

    def take(base: int) -> int:
        nonlocal number
        number, digit = divmod(number, base)
        return digit

    try:
        unseeded = generator.read_fields(take)
        recipe = replace(unseeded, seed=number)
    except (InputError, IndexError):
        return None
    return recipe if tidy(encode(recipe)) == text else None
