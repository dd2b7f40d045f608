"""The board of a room's next round."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.engine import Board, Deal
from game.engine.dealing.dealer import dealing
from game.engine.dealing.recipe import SEED_LIMIT
from game.engine.work import Work
from game.extras.rooms.options import Options

_KIND = re.compile(r"(?:^|(?<=>))\d+")


def dealing_round(
    options: Options, games_dealt: int, photos: int, first_words: Sequence[str]
) -> Work[Deal]:
    recipe = replace(options.recipe, seed=(options.recipe.seed + games_dealt) % SEED_LIMIT)
    if options.level:
        return (yield from options.level.dealing(recipe))
    if words := options.words:
        return (
            yield from (words.dealing_first(first_words) if first_words else words).dealing(recipe)
        )
    deal = yield from dealing(recipe)
    if photos <= recipe.kinds:
        return deal
    # With more photos than kinds, each round takes the next ones.
    return replace(deal, board=_renumbered(deal.board, recipe.seed * recipe.kinds, photos))


def _renumbered(board: Board, offset: int, count: int) -> Board:
    def renumber(kind: re.Match[str]) -> str:
        return str((int(kind[0]) - 1 + offset) % count + 1)

    cells = ([_KIND.sub(renumber, word) for word in row] for row in board.cells)
    return Board.from_cells(cells, board.rules)
