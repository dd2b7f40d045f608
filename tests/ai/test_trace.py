"""Backtracking, and the steps that it and lookahead report."""

import ast
import inspect
from collections import Counter

import pytest

import game.ai
import game.engine
from game.ai import Verdict, backtracking, solve
from game.ai.trace import StepKind, backtracking_trace, lookahead_trace
from game.engine import Board, Rules
from tests.ai.boards import GAME_RULES, four_each, is_winnable, played, small_boards, truth
from tests.engine import plain_specials

TRACES = {"backtracking": backtracking_trace, "lookahead": lookahead_trace}


def test_backtracking_is_one_page_and_uses_only_the_library():
    source = inspect.getsource(backtracking)
    assert len(source.splitlines()) <= 60
    imports = [n for n in ast.parse(source).body if getattr(n, "module", "").startswith("game")]
    used = {alias.name for node in imports for alias in node.names}
    assert used <= {*game.ai.__all__, *game.engine.__all__}


@pytest.mark.parametrize("memory", [backtracking._MOST_CELLS_REMEMBERED, 40])
def test_backtracking_agrees_with_brute_force(memory, monkeypatch):
    monkeypatch.setattr(backtracking, "_MOST_CELLS_REMEMBERED", memory)
    boards = [board for rules in GAME_RULES for board in small_boards(rules, 20)]
    for board in [*boards, *map(plain_specials.random_board, range(20))]:
        answer = solve(board, "backtracking", nodes=10**6)
        assert answer.verdict is truth(board), board
        assert played(board, answer.line).is_cleared == is_winnable(board)


@pytest.mark.parametrize("solver", TRACES)
def test_a_trace_is_the_search_that_solves(solver):
    kinds = Counter()
    boards = [board for rules in GAME_RULES for board in small_boards(rules, 12, ((4, 4), (3, 5)))]
    if solver == "lookahead":
        boards += [four_each(6, 8, seed) for seed in range(8)]
    for board in [*boards, *map(plain_specials.random_board, range(12))]:
        *steps, last = filter(None, TRACES[solver](board))
        answer = solve(board, solver, nodes=10**6)
        assert last.kind == answer.verdict
        if board.moves() and not board.position().has_odd_kind():
            assert last.nodes == answer.nodes
        assert last.line == (answer.line if answer.verdict is Verdict.SOLVED else ())
        line, met = (), {board}
        for step in steps:
            kinds[step.kind] += 1
            assert step.board == played(board, step.line)
            if step.kind in (StepKind.PLAY, StepKind.SEEN):
                assert step.line[:-1] == line
            if step.kind in (StepKind.SEEN, StepKind.BACK):
                assert step.board in met
            line = line if step.kind is StepKind.SEEN else step.line
            met.add(step.board)
    expected = {StepKind.PLAY, StepKind.SEEN, StepKind.DEAD_END, StepKind.BACK}
    if solver == "lookahead":
        expected |= {StepKind.LEARN, StepKind.RESERVE}
    assert expected <= kinds.keys()


def test_what_lookahead_learns_is_true():
    lessons = 0
    for board in small_boards(Rules(outside=False), 150, ((4, 4), (3, 6))):
        for step in filter(None, lookahead_trace(board)):
            if step.kind is StepKind.LEARN:
                lessons += 1
                assert set(step.cells) <= step.board.tiles.keys()
                assert not wins_without(board, set(step.pairs))
    assert lessons > 30


def wins_without(start, pairs):
    boards = {start}
    for _ in range(start.pairs_left):
        boards = {b.play(move) for b in boards for move in b.moves() if move not in pairs}
    return bool(boards)


def test_listening_does_not_change_a_search_that_uses_batches():
    board = four_each(12, 14, 1002, "down")
    *steps, last = filter(None, lookahead_trace(board))
    assert (last.kind, last.nodes) == (StepKind.IMPOSSIBLE, solve(board, nodes=10**6).nodes)
    assert StepKind.WHOLE_LINE in {step.kind for step in steps}


def test_a_board_prints_as_its_grid():
    assert str(Board.from_cells([["1", "12i", "."], ["X", "12", "1"]])) == (
        "  1 12i   .\n  X  12   1"
    )
