from itertools import combinations, pairwise

import pytest
from hypothesis import given

from game.engine import Board, BoardError, IllegalMoveError, Rules, RulesError, parse_board
from game.engine.board import nearest_miss
from game.engine.matchers import MATCHERS, trace_search
from game.engine.matching.paths import cells_crossed, length
from tests.engine import plain
from tests.engine.samples import PATH_RULES, grids, seeded


@pytest.mark.parametrize("rules", PATH_RULES, ids=str)
@seeded(80)
@given(grid=grids())
def test_moves_and_paths_agree_with_a_plain_search(rules, grid):
    board = Board(grid, rules)
    best = plain.legal_moves(grid, rules)
    assert board.moves() == sorted(best)
    for a, b in list(combinations(board.tiles, 2))[:40] + list(best)[-20:]:
        for start, end in ((a, b), (b, a)):
            path = board.path(start, end)
            if (a, b) not in best:
                assert path is None
                continue
            assert (path[0], path[-1]) == (start, end)
            assert (len(path) - 2, length(path)) == best[a, b]
            assert all((p[0] == q[0]) != (p[1] == q[1]) for p, q in pairwise(path))
            assert all(plain.is_open(grid, rules, cell) for cell in cells_crossed(path))


@pytest.mark.parametrize("rules", PATH_RULES, ids=str)
@seeded(40)
@given(grid=grids((0, 0, 0, 1, 2, -1), most=6))
def test_every_matcher_finds_the_same_pairs_and_equally_good_paths(rules, grid):
    best = plain.legal_moves(grid, rules)
    for find_paths in MATCHERS.values():
        paths = find_paths(Board(grid, rules))
        assert list(paths) == sorted(best)
        for move, path in paths.items():
            assert ((path[0], path[-1]), (len(path) - 2, length(path))) == (move, best[move])
            assert all((p[0] == q[0]) != (p[1] == q[1]) for p, q in pairwise(path))
            assert all(plain.is_open(grid, rules, cell) for cell in cells_crossed(path))


OPEN_BOARD = parse_board("1 . . 2 .\n. 2 . . .\n. . . 3 .\n3 . . . 1")


def test_breadth_first_takes_each_state_once_from_the_front_of_its_queue():
    _, visited, queues = trace_search("breadth-first", OPEN_BOARD, (1, 1), (4, 5), True)
    assert len({walk.state for walk in visited}) == len(visited) == 38
    assert [walk.turns for walk in visited] == sorted(walk.turns for walk in visited)
    for (before, after), walk in zip(pairwise(queues), visited[1:-1], strict=False):
        assert [one.state for one in before] == [one.state for one in (walk, *after)][: len(before)]


def test_depth_first_keeps_one_unbroken_walk_on_its_stack():
    _, visited, stacks = trace_search("depth-first", OPEN_BOARD, (1, 1), (4, 5), True)
    assert [stack[-1] for stack in stacks] == visited
    assert all(a.step(b.heading) == b for stack in stacks for a, b in pairwise(stack))
    assert any(len(after) < len(before) - 1 for before, after in pairwise(stacks))


def test_the_last_leg_may_be_of_any_length():
    board = parse_board("outside: no\n1 . . . .\nX X X X .\n1 . . . .")
    assert board.path((1, 1), (3, 1)) == ((1, 1), (1, 5), (3, 5), (3, 1))


def test_tiles_in_one_row_join_around_the_tile_between_them():
    assert parse_board("1 2 1").moves() == [((1, 1), (1, 3))]
    assert parse_board("outside: no\n1 2 1\n. . .").moves() == [((1, 1), (1, 3))]
    assert parse_board("outside: no\n1 2 1").moves() == []
    assert parse_board("turns: 1\n1 2 1").moves() == []


def test_the_ring_runs_round_the_largest_board():
    grid = [[-1] * 60 for _ in range(40)]
    grid[39][0] = grid[39][59] = grid[0][59] = 1
    assert Board(grid).path((40, 1), (40, 60)) == ((40, 1), (41, 1), (41, 60), (40, 60))
    assert Board(grid).path((1, 60), (40, 60)) == ((1, 60), (1, 61), (40, 61), (40, 60))
    assert Board(grid).path((40, 1), (1, 60)) is None
    assert len(Board(grid, Rules(turns=3)).path((40, 1), (1, 60))) == 5


@pytest.mark.parametrize(
    "move",
    [((1, 1), (1, 1)), ((1, 1), (1, 2)), ((1, 1), (2, 2)), ((0, 0), (9, 9)), ((1, 3), (2, 3))],
    ids=["one tile", "two kinds", "no path", "beyond the grid", "walls"],
)
def test_an_illegal_move_is_refused(move):
    with pytest.raises(IllegalMoveError):
        parse_board("1 2 X\n2 1 X").play(move)


def test_a_near_miss_names_the_fewest_tiles_in_the_way():
    board = parse_board("outside: no\n1 2 3 1\n. . 4 .")
    assert nearest_miss(board, (1, 1), (1, 4)) == (((1, 1), (2, 1), (2, 4), (1, 4)), [(2, 3)])


@pytest.mark.parametrize(
    "grid", [[], [[]], [[1, 1], [1]], [[-2, 1]], [["1", 1]], [[1.0, 1]], [[1]] * 41, [[1] * 61]]
)
def test_a_malformed_grid_is_refused(grid):
    with pytest.raises(BoardError):
        Board(grid)


@pytest.mark.parametrize("rule", [{"turns": 0}, {"turns": True}, {"outside": 1}, {"shift": "x"}])
def test_an_unknown_rule_value_is_refused(rule):
    with pytest.raises(RulesError, match=next(iter(rule))):
        Rules(**rule)
