"""Each method by itself, since on a small board the first to run would hide the others."""

from collections import Counter
from itertools import islice

import pytest

from game.ai import Verdict, solve
from game.ai.lookahead import exhaustive_bfs, sliding
from game.ai.lookahead.batches import Batches
from game.ai.lookahead.beam import beam_search
from game.ai.lookahead.diving import DivingSearch
from game.ai.lookahead.exhaustive_bfs import ExhaustiveBfs
from game.ai.lookahead.pairing import PairingSearch
from game.ai.lookahead.repair import Repair
from game.ai.lookahead.solver import search_of
from game.engine import SHIFTS, Board, Recipe, Rules, deal
from game.engine.position import Position
from game.engine.work import finish
from tests.ai.boards import four_each, is_winnable, played, small_boards, truth
from tests.engine.samples import ALL_RULES

SLIDING = [shift for shift in SHIFTS if shift != "none"]


def boards_under(shift, count, *sizes):
    return [b for r in ALL_RULES if r.shift == shift for b in small_boards(r, count, *sizes)]


def batch_boards(shift, count, *sizes):
    """One move on, so that holes have closed up."""
    boards = [b.play(b.moves()[0]) for b in boards_under(shift, count, *sizes) if b.moves()]
    return [board for board in boards if board.tiles and Batches.suits(board.position())]


@pytest.mark.parametrize("shift", SHIFTS)
def test_the_general_search_agrees_with_brute_force_under_every_rule(shift):
    verdicts = Counter()
    for board in boards_under(shift, 60):
        search = DivingSearch(board.position())
        finish(search.run())
        assert search.verdict is truth(board), board
        assert played(board, search.line).is_cleared == is_winnable(board)
        verdicts[search.verdict] += 1
    assert min(verdicts[Verdict.SOLVED], verdicts[Verdict.IMPOSSIBLE]) >= 10


def test_only_the_general_search_is_used_where_paths_do_not_decide(monkeypatch):
    still, sliding_down = four_each(4, 4, 0).position(), four_each(4, 4, 0, "down").position()
    assert type(search_of(still)) is PairingSearch
    assert Batches.suits(sliding_down)
    monkeypatch.setattr(Position, "paths_decide", False)
    assert type(search_of(still)) is DivingSearch
    assert not Batches.suits(sliding_down)


@pytest.mark.parametrize("shift", SHIFTS)
def test_a_key_restores_its_position(shift):
    for board in boards_under(shift, 5, ((5, 6),)):
        start, position = board.position(), board.position()
        while move := position.first_move():
            restored = start.restored(position.key())
            assert (restored.tiles, restored.moves()) == (position.tiles, position.moves())
            position.remove(*move)
            restored.remove(*move)
            assert restored.key() == position.key() != start.key()


@pytest.mark.parametrize("shift", SLIDING)
def test_a_batch_makes_the_moves_that_each_position_would(shift):
    boards = batch_boards(shift, 12, ((5, 6), (4, 7), (6, 3), (1, 8), (8, 1)))
    assert len(boards) >= 10
    for board in boards:
        batches, level = Batches(board.position()), [board]
        while level:
            children = [(b, move, b.play(move)) for b in level for move in b.moves()]
            packed = {b: batches.pack(b.position()) for b in [*level, *(c for *_, c in children)]}
            assert {(packed[b], move, packed[child]) for b, move, child in children} == {
                (before, move, after)
                for move, _, positions in finish(batches.moves([packed[b] for b in level]))
                for before, after in zip(positions, batches.after(move, positions), strict=True)
            }
            level = list(dict.fromkeys(child for *_, child in children))[::3][:6]


def test_a_board_that_has_yet_to_settle_is_kept_out_of_batches():
    assert not Batches.suits(Board([[1, 1, 2, 2], [0, 0, 0, 0]], Rules(shift="down")).position())


@pytest.mark.parametrize("shift", SLIDING)
def test_the_exhaustive_search_proves_every_loss_and_a_wide_beam_finds_every_win(shift):
    seen = set()
    for board in batch_boards(shift, 40):
        counted, beamed = DivingSearch(board.position()), DivingSearch(board.position())
        batches = Batches(board.position())
        finish(ExhaustiveBfs(counted, batches).run())
        finish(beam_search(beamed, batches, 10**6))
        seen.add(winnable := is_winnable(board))
        assert counted.verdict is (Verdict.UNKNOWN if winnable else Verdict.IMPOSSIBLE)
        assert played(board, beamed.line).is_cleared == winnable
    assert seen == {True, False}


def test_an_exhaustive_search_without_room_leaves_the_verdict_to_the_dives(monkeypatch):
    monkeypatch.setattr(exhaustive_bfs, "_MEMORY_BYTES", 200)
    monkeypatch.setattr(sliding, "_NODES_FOR_DIVES_ALONE", 0)
    for board in batch_boards("down", 40):
        assert solve(board, nodes=10**6).verdict is truth(board)


@pytest.mark.parametrize("turns", [1, 2])
def test_repair_alone_wins_deals_with_many_twins(turns):
    for seed in range(5):
        board = deal(
            Recipe(rows=8, columns=12, kinds=14, rules=Rules(turns=turns), seed=seed)
        ).board
        search = PairingSearch(board.position())
        for _ in islice(Repair(search).run(), 50_000):
            if search.verdict is Verdict.SOLVED:
                break
        assert played(board, search.line).is_cleared


def test_a_tight_board_is_proven_lost_the_same_way_each_time():
    board = four_each(12, 14, 1002, "down")
    answer = solve(board, nodes=3_000)
    assert answer.verdict is Verdict.IMPOSSIBLE
    assert answer == solve(board, nodes=3_000)
