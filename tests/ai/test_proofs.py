"""Proofs on boards of real size, which brute force cannot check and small boards never reach.

A dealt board comes with a line that clears it, so it is never impossible. Every line is replayed.
"""

from functools import cache
from itertools import islice
from math import comb

import pytest

from game.ai import Answer, Solver, Verdict, backtracking, solve
from game.ai.bots.bot_thread import BotError
from game.ai.coach import goal_search, move_verdicts
from game.ai.coach.advisor import Advisor
from game.ai.coach.explanation import explaining
from game.ai.coach.goal_search import WinCondition, searching_towards
from game.ai.coach.move_verdicts import MoveVerdicts
from game.ai.lookahead import batches, diving, exhaustive_bfs
from game.ai.lookahead.batches import Batches
from game.ai.lookahead.diving import DivingSearch
from game.ai.lookahead.exhaustive_bfs import ExhaustiveBfs
from game.ai.lookahead.pairing import KnownJams
from game.ai.lookahead.relaxation import jammed_cells
from game.ai.solve import solving
from game.ai.trace import StepKind, lookahead_trace
from game.engine import Board, Recipe, Rules, deal, format_board
from game.engine.specials import Bomb
from game.engine.work import finish
from tests.ai.boards import played


@cache
def dealt(rows, columns, seed, *specials, **rules):
    size = {"rows": rows, "columns": columns, "kinds": rows * columns // 4}
    return deal(Recipe(**size, seed=seed, specials=specials, rules=Rules(**rules))).board


def tight():
    """Winnable, though no search here finds that out within a few thousand nodes."""
    return dealt(12, 14, 5, turns=1, shift="down")


def assert_sound(board, verdict, line):
    assert verdict is not Verdict.IMPOSSIBLE
    assert played(board, line).is_cleared == (verdict is Verdict.SOLVED)


@pytest.mark.parametrize("special", ["crate", "ice", "lock", "bomb", "stack", "hidden"])
def test_a_deal_with_special_tiles_is_never_impossible_and_its_lines_are_true(special):
    verdicts = []
    for seed in range(12):
        board = dealt(8, 12, seed, special, turns=1)
        answer = solve(board, nodes=400)
        assert_sound(board, answer.verdict, answer.line)
        verdicts.append(answer.verdict)
    assert verdicts.count(Verdict.SOLVED) >= 6


@pytest.mark.parametrize("memory", [diving._MEMORY_BYTES, 200_000])
def test_long_dives_never_give_up(memory, monkeypatch):
    monkeypatch.setattr(diving, "_MEMORY_BYTES", memory)
    search = DivingSearch(tight().position())
    finish(search.run_for(5_000 if memory > 200_000 else 500))
    assert search.verdict is Verdict.UNKNOWN
    assert len(search._seen) > 2_500 or memory == 200_000


def test_a_level_too_large_to_list_proves_nothing(monkeypatch):
    monkeypatch.setattr(exhaustive_bfs, "_MEMORY_BYTES", 20_000)
    search = DivingSearch(tight().position())
    finish(ExhaustiveBfs(search, Batches(search.start)).run())
    assert search.verdict is Verdict.UNKNOWN


def lost_with_free_pairs(count, shift):
    """Every set of the free pairs can go, which makes 2**count positions. The square never can."""
    rows = [[kind, kind] for kind in range(3, 3 + count)]
    return Board([[1, 2], [2, 1], *rows], Rules(shift=shift)).position()


def test_dives_prove_a_loss_only_after_seeing_every_position():
    search = DivingSearch(lost_with_free_pairs(10, "none"))
    finish(search.run())
    assert (search.verdict, len(search._seen)) == (Verdict.IMPOSSIBLE, 2**10)


def test_each_level_of_the_exhaustive_search_is_whole(monkeypatch):
    monkeypatch.setattr(exhaustive_bfs, "_MOVES_PER_STEP", 3)
    monkeypatch.setattr(batches, "_MOST_IN_A_BATCH", 16)
    start = lost_with_free_pairs(10, "left")
    bfs = ExhaustiveBfs(DivingSearch(start), Batches(start))
    level = [Batches(start).pack(start)]
    for taken in range(1, 12):
        level = finish(bfs._level_after(level))
        assert len(level) == comb(10, taken)


def test_the_dealers_line_uses_an_exit_of_every_jam_that_is_learnt():
    sizes = []
    for kinds, seed in (42, 0), (42, 3), (42, 6), (42, 7), (28, 3), (28, 7), (21, 5):
        game = deal(Recipe(rows=12, columns=14, kinds=kinds, rules=Rules(turns=1), seed=seed))
        pairs = {tuple(sorted(move)) for move in game.line}
        lessons = (s for s in lookahead_trace(game.board) if s and s.kind is StepKind.LEARN)
        for step in islice(lessons, 8):
            assert pairs.intersection(step.pairs)
            sizes.append(len(step.pairs))
    assert len(sizes) > 15 and max(sizes) > 20


def test_a_choice_of_exits_is_found_after_many_wrong_guesses():
    jams = []
    for row in range(20):
        a, b, c, d, e, f, g, h = [(row, column) for column in range(8)]
        # The first exit opens two jams, and leaves the third with none.
        jams += [{(a, b), (c, d)}, {(a, b), (e, f)}, {(a, g), (b, h)}]
    known = KnownJams(DivingSearch(tight().position()))
    for exits in jams:
        known.add(sorted(exits))
    chosen = finish(known.choose_exits())
    assert all(exits.intersection(chosen) for exits in jams)
    assert len({cell for pair in chosen for cell in pair}) == 2 * len(chosen)


def test_no_tile_of_a_deal_is_stuck_for_good():
    for seed in range(5):
        board = deal(Recipe(rules=Rules(turns=1), seed=seed)).board
        assert finish(jammed_cells(board.position())) == ()


def test_a_bots_line_is_replayed_to_its_last_move():
    game = deal(Recipe())

    class Careless(Solver):
        def think(self, board):
            yield Answer(Verdict.SOLVED, line=(*game.line[:-1], game.line[0]))

    with pytest.raises(BotError, match="illegal move"):
        solve(game.board, Careless(), nodes=10)


def test_a_loss_that_follows_a_guess_proves_nothing_about_the_board():
    class Guessing(Solver):
        def think(self, board):
            yield Answer(move=board.moves()[0]) if board == tight() else Answer(Verdict.IMPOSSIBLE)

    assert finish(solving(tight(), Guessing(), 1, 10)).verdict is Verdict.UNKNOWN


def test_a_board_is_not_lost_while_one_move_is_undecided(monkeypatch):
    monkeypatch.setattr(move_verdicts, "_FIRST_ALLOWANCE", 5)
    game = deal(Recipe(rows=8, columns=14, kinds=28, rules=Rules(shift="down")))
    # Any move but the dealer's first sets the bomb off.
    verdicts = MoveVerdicts(game.board.with_tiles(game.board.tiles, {game.line[0][0]: Bomb(1)}))
    finish(verdicts.run_for(100))
    assert Verdict.IMPOSSIBLE in map(verdicts.verdict_of, verdicts.moves)
    assert verdicts.whole.verdict is not Verdict.IMPOSSIBLE


def test_backtracking_that_forgets_never_gives_up(monkeypatch):
    monkeypatch.setattr(backtracking, "_MOST_CELLS_REMEMBERED", 20_000)
    assert solve(tight(), "backtracking", nodes=500).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("budget", ["--nodes 50", "--solver greedy", "--solver random"])
def test_a_hint_that_is_not_proven_is_not_safe(run, folder, budget):
    (folder / "tight.txt").write_text(format_board(tight()))
    [hint] = run(f"hint tight.txt {budget} --json").objects
    assert hint["move"] and hint["safe"] is False
    assert "nothing is proven" in run(f"hint tight.txt {budget}").out


@pytest.mark.parametrize(("nodes", "memory"), [(200, 50_000), (1_000, 50)])
def test_a_goal_search_that_is_cut_short_proves_nothing(nodes, memory, monkeypatch):
    monkeypatch.setattr(goal_search, "_MOST_POSITIONS", memory)
    answer = finish(searching_towards(tight(), WinCondition(caged_kinds=40), nodes))
    assert answer.verdict is Verdict.UNKNOWN


def test_a_long_goal_search_never_gives_up():
    search = goal_search._GoalSearch(tight().position(), WinCondition(caged_kinds=40))
    for _ in search.run():
        if search.nodes > 4_000:
            break
    assert search.verdict is Verdict.UNKNOWN


def test_the_coach_claims_nothing_when_its_budget_ends():
    board, advisor, verdicts = tight(), Advisor(), MoveVerdicts(tight())
    finish(advisor.study(board, nodes=100))
    assert advisor.outlook(board) is Verdict.UNKNOWN
    assert {hint.safe for hint in advisor.hints(board)} == {False}
    assert finish(explaining(board, nodes=100)).verdict is Verdict.UNKNOWN
    finish(verdicts.run_for(100))
    assert (verdicts.whole.verdict, verdicts.after) == (Verdict.UNKNOWN, {})
