import datetime

import pytest

from game.engine import shuffle
from game.modes import Marathon
from game.modes.starting import Request, next_steps
from game.play.actions import Match, Shuffle, Undo
from game.play.game import Game, Status
from game.progress.results import category_of, listed_under, record_of
from tests.play.games import TRAP, TRAP_MOVE, game_on, prepared


def cleared(ready, seconds=1):
    game = Game(ready.setup)
    for move in ready.line:
        game.tick(seconds)
        game.act(Match(*move))
    return game


@pytest.mark.parametrize("reward", range(3))
def test_a_run_carries_its_score_time_and_aids_over_ever_harder_boards(reward):
    game, sizes, pairs = cleared(prepared(Request(Marathon()))), [], 0
    for board in range(2, 10):
        assert game.status is Status.WON and not game.is_finished
        ready = prepared(next_steps(game)[reward][1])
        following = Game(ready.setup)
        assert (following.setup.mode, following.score) == (Marathon(board), game.score)
        assert following.ms_left > min(game.ms_left, 120_000)
        gained = [getattr(following, n) - getattr(game, n) for n in STOCKS]
        assert min(gained) >= 0 and sum(map(bool, gained)) == (reward > 0)
        assert category_of(ready.setup) == category_of(game.setup)
        assert listed_under(category_of(ready.setup)) is Marathon
        sizes.append(game.board.rows * game.board.columns)
        pairs += game.pairs_removed
        game = cleared(ready)
    record = record_of(game, "", datetime.datetime.now(datetime.UTC))
    assert record.pairs == record.clock_ms / 1000 == pairs + game.pairs_removed
    assert sizes == sorted(sizes) and game.setup.board.specials


STOCKS = "lives_left", "hints_left", "shuffles_left", "wands_left"


def test_a_dead_end_costs_a_life_that_undo_does_not_return_and_the_last_ends_the_run():
    game = game_on(TRAP, Marathon.usual_terms, mode=Marathon())
    for lives in 2, 1:
        game.act(Match(*TRAP_MOVE))
        game.act(Shuffle(shuffle(game.board).board))
        game.act(Undo())
        assert game.lives_left == lives
    game.act(Match(*TRAP_MOVE))
    assert (game.status, game.lives_left, game.is_finished) == (Status.STUCK, 0, True)
