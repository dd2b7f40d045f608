"""Deal a winnable board with special tiles, of the difficulty asked for."""

from game.engine.board import Board, odd_kinds
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.arranging import arrange, twins_or_any_pair
from game.engine.dealing.frozen.generator_2.layout import laid_out
from game.engine.dealing.frozen.generator_2.marks import marked
from game.engine.dealing.frozen.generator_2.playout import Playout, best_playout
from game.engine.dealing.recipe import Recipe
from game.engine.dealing.stable_random import StableRandom
from game.engine.errors import DealError
from game.engine.work import Work, finish

_STREAK_WANTED = {"easy": 8, "normal": 0, "hard": 6}
_ATTEMPTS = 8
# Where walls strand tiles, each layout after the first few has fewer crates and stacks.
_THINNINGS = 1, 1, 1, 2, 4, 8, 100, 100


def dealing(recipe: Recipe) -> Work[Deal]:
    """The best of some candidates: first by the types that it holds, then by its difficulty."""
    rng = StableRandom(recipe.seed)
    wanted = _STREAK_WANTED[recipe.difficulty]
    # A game costs about the square of the tile count, so this is a fixed amount of work.
    games_left = min(max(380_000 // recipe.tile_count**2, 2), 200)
    best: Deal | None = None
    best_quality = 0, -1
    while games_left > 0 and best_quality < (len(recipe.specials), wanted):
        if not (game := (yield from _won_game(recipe, rng))):
            games_left -= _ATTEMPTS
            continue
        unmarked, streak = game.dealt().board, 0
        while streak < min(wanted, games_left):
            cleared = yield from Playout(unmarked, rng, mix=False).play_without_swaps()
            if cleared != (recipe.difficulty == "easy"):
                break
            streak += 1
        games_left -= streak + 2
        candidate = Deal(marked(game, recipe), tuple(game.line))
        types = {special.name for special in candidate.board.specials.values()}
        if (quality := (len(types.intersection(recipe.specials)), streak)) > best_quality:
            best, best_quality = candidate, quality
    if best is None:
        raise DealError("nothing winnable can be dealt on this map: its walls strand some tiles")
    return best


def random_deal(recipe: Recipe) -> Board:
    """The special tiles of a winnable deal, on uniformly mixed kinds."""
    rng = StableRandom(recipe.seed)
    return Playout(finish(dealing(recipe)).board, rng).dealt().board


def _won_game(recipe: Recipe, rng: StableRandom) -> Work[Playout | None]:
    always_swap = recipe.difficulty == "easy"
    for thinning in _THINNINGS:
        if not odd_kinds(board := laid_out(recipe, rng, thinning)):
            game = yield from best_playout(board, rng, _ATTEMPTS, always_swap)
            if not game.stranded:
                return game
    # The first generator knows more about walls, and nothing of crates and stacks.
    board = laid_out(recipe, rng, thinning=0)
    if board.specials or odd_kinds(board):
        return None
    plain = yield from arrange(board, rng, twins_or_any_pair)
    if plain is None:
        return None
    game = Playout(plain.board, rng, mix=False)
    for move in plain.line:
        game.take(*move)
        yield
    return game
