"""A model of a person, for setting time limits. It is not fitted to real players."""

import math
from collections.abc import Callable
from random import Random

from game.ai import Lookahead
from game.ai.solver import Answer, think_within
from game.engine import Board, Move
from game.engine.dealing.shuffler import shuffling
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import Work
from game.modes.rivals import effort
from game.play.actions import Match, Shuffle
from game.play.game import Game

PlayerModel = Callable[[Game, Random], Work[tuple[Move, float]]]
"""Gives the next move, and the seconds that it took."""

_FUSE_THAT_WORRIES = 6
_PLANNING_NODES = 3_000


def playing(game: Game, player: PlayerModel, rng: Random) -> Work[Game]:
    while not game.is_over:
        if game.needs_reshuffle:
            mixed = yield from shuffling(game.board, StableRandom(rng.randrange(2**30)))
            game.act(Shuffle(mixed.board))
            continue
        move, seconds = yield from player(game, rng)
        game.tick(seconds)
        if not game.is_over:
            game.act(Match(*move))
        yield
    return game


def searching(board: Board, nodes: int) -> Work[Answer]:
    """The budget is in positions, not seconds, so that every computer gives the same answer."""
    return think_within(Lookahead().think(board), nodes=nodes)


def against_a_fuse(board: Board) -> Work[Move | None]:
    """With a bomb about to go off, a person works out a way to it."""
    fuses = (special.moves_left or math.inf for special in board.specials.values())
    if min(fuses, default=math.inf) > _FUSE_THAT_WORRIES:
        return None
    return (yield from searching(board, _PLANNING_NODES)).move


def by_formula(game: Game, rng: Random) -> Work[tuple[Move, float]]:
    """Takes any legal pair, and is slower over far or bent ones and when pairs are scarce."""
    board = game.board
    moves = sorted((yield from board.position().listing_moves()))
    planned = yield from against_a_fuse(board)
    move = planned or rng.choice(moves)
    scanning = min(0.16 * len(board.tiles) / len(moves), 6)
    peeks = sum(not special.shows_face for cell in move if (special := board.specials.get(cell)))
    looking = (0.7 + scanning) * effort(board.path(*move) or move)
    return move, 0.7 + looking + 1.5 * peeks + 1.5 * bool(planned)
