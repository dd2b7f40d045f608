from collections import Counter
from itertools import islice

import pytest

from game.ai import Backtracking, Greedy, Lookahead, Verdict, solve
from game.ai.lookahead import diving, pairing
from game.ai.solve import BUILT_IN
from game.engine import SHIFTS, Board, Recipe, Rules, deal
from tests.ai.boards import CROSSED, four_each, played, small_boards, truth
from tests.engine import plain
from tests.engine.samples import ALL_RULES, PATH_RULES

PLENTY = 10**6
PROVERS = ("backtracking", "lookahead")


def check_against_brute_force(boards):
    verdicts = Counter()
    for board in boards:
        answer = solve(board, nodes=PLENTY)
        assert answer.verdict is truth(board), board
        assert played(board, answer.line).is_cleared == (answer.verdict is Verdict.SOLVED)
        assert answer.move in (board.moves() or [None])
        verdicts[answer.verdict] += 1
    return verdicts


@pytest.mark.parametrize("shift", SHIFTS)
def test_verdicts_agree_with_brute_force_under_every_rule(shift):
    rules = [rules for rules in ALL_RULES if rules.shift == shift]
    verdicts = check_against_brute_force(b for r in rules for b in small_boards(r, 100))
    assert min(verdicts[Verdict.SOLVED], verdicts[Verdict.IMPOSSIBLE]) >= 25


@pytest.mark.parametrize("rules", [r for r in PATH_RULES if r != Rules(turns=3)], ids=str)
def test_learnt_jams_agree_with_brute_force(rules):
    verdicts = check_against_brute_force(small_boards(rules, 400, ((4, 5), (4, 6), (3, 6))))
    assert verdicts[Verdict.IMPOSSIBLE] >= 3


def test_verdicts_agree_with_rules_written_apart_from_the_engine():
    for board in (board for rules in ALL_RULES for board in small_boards(rules, 2, ((3, 4),))):
        answer = solve(board, nodes=PLENTY)
        assert (answer.verdict is Verdict.SOLVED) == plain.is_winnable(board.grid, board.rules)
        if answer.verdict is Verdict.SOLVED:
            plain.assert_clears(board.grid, board.rules, answer.line)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(turns=1), Rules(outside=False), Rules(shift="down")], ids=str
)
@pytest.mark.parametrize("kinds", [12, 15, 20])
def test_a_large_winnable_deal_is_never_called_impossible(rules, kinds):
    for seed in range(6):
        board = deal(Recipe(rows=6, columns=12, kinds=kinds, rules=rules, seed=seed)).board
        answer = solve(board, nodes=PLENTY)
        assert answer.verdict is Verdict.SOLVED
        assert played(board, answer.line).is_cleared


@pytest.mark.parametrize(
    ("rows", "columns", "shift"), [(8, 18, "none"), (10, 14, "none"), (8, 18, "down")]
)
def test_full_size_boards_are_decided(rows, columns, shift):
    boards = [four_each(rows, columns, seed, shift) for seed in range(15)]
    answers = [solve(board, nodes=10_000) for board in boards]
    assert sum(answer.verdict is Verdict.UNKNOWN for answer in answers) <= 1
    for board, answer in zip(boards, answers, strict=True):
        assert played(board, answer.line).is_cleared == (answer.verdict is Verdict.SOLVED)


def test_running_out_of_memory_never_gives_a_wrong_verdict(monkeypatch):
    monkeypatch.setattr(diving, "_MEMORY_BYTES", 4_000)
    monkeypatch.setattr(pairing, "_MOST_JAMS", 1)
    monkeypatch.setattr(pairing, "_TILES_TO_OPEN", 1)
    verdicts = Counter()
    for rules in (Rules(outside=False), Rules(outside=False, shift="down")):
        for board in small_boards(rules, 150, ((4, 4), (3, 6))):
            verdict = solve(board, nodes=300).verdict
            assert verdict in (truth(board), Verdict.UNKNOWN)
            verdicts[verdict] += 1
    assert set(verdicts) == set(Verdict)


@pytest.mark.parametrize("solver", BUILT_IN)
@pytest.mark.parametrize("shift", ["none", "down", "inward"])
def test_a_node_budget_repeats_exactly(solver, shift):
    board = four_each(8, 18, 3, shift)
    assert solve(board, solver, nodes=300) == solve(board, solver, nodes=300, seconds=0)


@pytest.mark.parametrize("solver", BUILT_IN)
@pytest.mark.parametrize("budget", [{"nodes": 5}, {"seconds": 0}], ids=str)
def test_a_spent_budget_is_unknown_but_offers_a_move(solver, budget):
    board = four_each(8, 18, 1, "down")
    answer = solve(board, solver, **budget)
    assert answer.verdict is Verdict.UNKNOWN
    assert answer.move == answer.line[0]
    assert not played(board, answer.line).is_cleared


@pytest.mark.parametrize("solver", BUILT_IN.values())
@pytest.mark.parametrize("shift", ["none", "left"])
def test_every_answer_on_the_way_is_usable(solver, shift):
    board = four_each(6, 12, 4, shift)
    legal = board.moves()
    for answer in islice(solver().think(board), 400):
        assert answer.move in legal
        assert answer.line[0] == answer.move
        ratings = [rating for _, rating in answer.candidates]
        assert ratings == sorted(ratings, reverse=True)
        assert all(move in legal and 0 <= rating <= 1 for move, rating in answer.candidates)
        assert not ratings or answer.candidates[0][0] == answer.move
    assert answer.candidates or solver in (BUILT_IN["random"], Backtracking)


@pytest.mark.parametrize("shift", ["none", "down"])
def test_lookahead_follows_its_own_line_without_searching(shift):
    board = deal(Recipe(rows=6, columns=10, kinds=15, rules=Rules(shift=shift))).board
    solver = Lookahead()
    board = board.play(solver.choose(board))
    while not board.is_cleared:
        (answer,) = solver.think(board)
        assert (answer.verdict, answer.nodes) == (Verdict.SOLVED, 0)
        assert answer.candidates[0] == (answer.move, 1.0)
        board = board.play(answer.move)
    assert solve(CROSSED, solver).verdict is Verdict.IMPOSSIBLE


@pytest.mark.parametrize("solver", BUILT_IN)
def test_empty_odd_and_stuck_boards(solver):
    assert solve(Board([[0, -1]]), solver).verdict is Verdict.SOLVED
    assert solve(Board([[1, 1, 1]]), solver).verdict is Verdict.IMPOSSIBLE
    stuck = Verdict.IMPOSSIBLE if solver in PROVERS else Verdict.UNKNOWN
    assert solve(CROSSED, solver).verdict is stuck
    with pytest.raises(ValueError, match="no legal move"):
        BUILT_IN[solver]().choose(CROSSED)


@pytest.mark.parametrize("shift", ["none", "down"])
@pytest.mark.parametrize("solver", BUILT_IN)
def test_one_kind_and_huge_kind_numbers(solver, shift):
    for grid in ([[7] * 8] * 6, [[10**30, 70_000, 70_000, 10**30]]):
        board = Board(grid, Rules(shift=shift))
        assert played(board, solve(board, solver, nodes=PLENTY).line).is_cleared


@pytest.mark.parametrize("shift", ["none", "down", "outward"])
def test_solve_plays_the_moves_that_greedy_chooses(shift):
    board = four_each(6, 12, 2, shift)
    for move in solve(board, "greedy", nodes=PLENTY).line:
        assert Greedy().choose(board) == move
        board = board.play(move)
    assert not board.moves()


@pytest.mark.parametrize("rules", PATH_RULES, ids=str)
def test_greedys_shortlist_never_changes_its_move(rules):
    for board in small_boards(rules, 25, ((6, 8), (7, 10))):
        for move in solve(board, "greedy", nodes=PLENTY).line:
            assert Greedy().choose(board) == move
            board = board.play(move)
        assert not board.moves()


@pytest.mark.parametrize("shift", ["none", "down"])
def test_greedy_clearly_beats_random_play(shift):
    boards = [four_each(10, 14, seed, shift) for seed in range(150)]

    def wins(solver):
        return sum(solve(b, solver, nodes=PLENTY).verdict is Verdict.SOLVED for b in boards)

    assert wins(Greedy()) >= 1.4 * wins("random") > 0
