"""Deal a winnable board with special tiles, of the difficulty asked for."""

from game.engine.board import Board, odd_kinds
from game.engine.dealing.deal import Deal
from game.engine.dealing.frozen.generator_1.arranging import arrange
from game.engine.dealing.frozen.generator_2.layout import count_of, laid_out
from game.engine.dealing.frozen.generator_2.playout import Playout, rehearse
from game.engine.dealing.recipe import Recipe
from game.engine.dealing.stable_random import StableRandom
from game.engine.errors import DealError
from game.engine.specials import SPECIALS
from game.engine.specials.timeline import Timeline
from game.engine.work import Work, finish

_STREAK_WANTED = {"easy": 8, "normal": 0, "hard": 6}
_SLACK = {"easy": 11, "normal": 6, "hard": 2}
_ATTEMPTS = 8
# Where walls strand tiles, each layout after the first few has fewer crates and stacks.
_THINNINGS = 1, 1, 1, 2, 4, 8, 100, 100


def dealing(recipe: Recipe) -> Work[Deal]:
    """The best of some candidates: first by the sorts that it holds, then by its difficulty."""
    rng = StableRandom(recipe.seed)
    wanted = _STREAK_WANTED[recipe.difficulty]
    # A game costs about the square of the tile count, so this is a fixed amount of work.
    games_left = min(max(380_000 // recipe.tile_count**2, 2), 200)
    best: Deal | None = None
    best_merit = 0, -1
    while games_left > 0 and best_merit < (len(recipe.specials), wanted):
        if not (game := (yield from _won_game(recipe, rng))):
            games_left -= _ATTEMPTS
            continue
        unmarked, streak = game.dealt().board, 0
        while streak < min(wanted, games_left):
            cleared = yield from Playout(unmarked, rng, mix=False).play_fairly()
            if cleared != (recipe.difficulty == "easy"):
                break
            streak += 1
        games_left -= streak + 2
        candidate = Deal(_marked(game, recipe), tuple(game.line))
        sorts = {special.name for special in candidate.board.specials.values()}
        if (merit := (len(sorts.intersection(recipe.specials)), streak)) > best_merit:
            best, best_merit = candidate, merit
    if best is None:
        raise DealError("nothing winnable can be dealt on this map: its walls strand some tiles")
    return best


def random_deal(recipe: Recipe) -> Board:
    """The special tiles of a winnable deal, on uniformly mixed kinds."""
    rng = StableRandom(recipe.seed)
    return Playout(finish(dealing(recipe)).board, rng).dealt().board


def _won_game(recipe: Recipe, rng: StableRandom) -> Work[Playout | None]:
    gentle = recipe.difficulty == "easy"
    for thinning in _THINNINGS:
        if not odd_kinds(board := laid_out(recipe, rng, thinning)):
            game = yield from rehearse(board, rng, _ATTEMPTS, gentle)
            if not game.stranded:
                return game
    # The first generator knows more about walls, and nothing of crates and stacks.
    board = laid_out(recipe, rng, thinning=0)
    if board.specials or odd_kinds(board) or not (plain := (yield from arrange(board, rng))):
        return None
    game = Playout(plain.board, rng, mix=False)
    for move in plain.line:
        game.take(*move)
        yield
    return game


def _marked(game: Playout, recipe: Recipe) -> Board:
    board = game.dealt().board
    timeline = Timeline(game.lives(), len(game.line), _SLACK[recipe.difficulty])
    specials = dict(board.specials)
    # The rarest choose first, as they are also the most particular.
    for sort in sorted((SPECIALS[name] for name in recipe.specials), key=lambda sort: sort.share):
        specials.update(sort.along(timeline, count_of(sort, recipe)))
    return board.with_tiles(board.tiles, specials)
