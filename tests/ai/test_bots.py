import itertools
import json
import math
import re
import sys
import textwrap
import time
from dataclasses import replace
from pathlib import Path

import pytest

import game.ai
from game.ai import Answer, Backtracking, Solver, Verdict, solve
from game.ai.bots.bot_thread import BotError
from game.ai.solve import guarded, load_solver
from game.engine import Board, IllegalMoveError, Recipe, Rules, deal
from tests.ai.boards import CROSSED, four_each, played

BOARD = Board([[1, 1, 2, 2]])
FIRST, SECOND = BOARD.moves()
BOTS_PAGE = Path(__file__).parents[2] / "docs" / "bots.md"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    sys.modules.pop("mybot", None)


def choosing(choose):
    return type("Bot", (Solver,), {"choose": lambda self, board: choose(board)})()


def saying(*answers):
    return type("Bot", (Solver,), {"think": lambda self, board: iter(answers)})()


def last_answer(bot):
    *_, answer = guarded(bot, seconds=60).think(BOARD)
    return answer


def test_the_examples_in_the_docs_run_and_the_bot_beats_random_play(folder):
    bot, *others = re.findall(r"```python\n(.*?)```", BOTS_PAGE.read_text("utf-8"), re.DOTALL)
    assert len(bot.splitlines()) <= 10
    (folder / "mybot.py").write_text(bot, "utf-8")
    boards = [four_each(6, 10, seed, "down") for seed in range(20)]
    example, by_chance = (
        sum(solve(board, name, nodes=1_000).verdict is Verdict.SOLVED for board in boards)
        for name in ("mybot.py:MostMoves", "random")
    )
    assert example >= by_chance + 4
    assert others
    for example in others:
        exec(example, {})


def test_the_docs_name_the_whole_library():
    page = BOTS_PAGE.read_text("utf-8")
    for name in (*game.ai.__all__, *game.engine.__all__):
        assert re.search(rf"`{name}\b", page), name


def test_a_bot_that_only_chooses_is_played_out():
    answer = solve(BOARD, choosing(lambda board: [list(c) for c in board.moves()[-1]]), nodes=10)
    assert (answer.verdict, answer.move, answer.line) == (Verdict.SOLVED, SECOND, (SECOND, FIRST))


def test_a_bot_is_not_asked_where_no_move_is_legal():
    assert solve(CROSSED, choosing(lambda board: 1 / 0)) == Answer()


def test_a_bot_that_only_thinks_can_choose():
    assert saying(Answer(move=FIRST), Answer(move=SECOND)).choose(BOARD) == SECOND


def test_a_claimed_win_is_replayed_and_a_claimed_loss_is_not_believed():
    won = solve(BOARD, saying(Answer(Verdict.SOLVED, line=(FIRST, SECOND))))
    assert won.verdict is Verdict.SOLVED
    assert played(BOARD, won.line).is_cleared
    doubted = last_answer(saying(Answer(Verdict.IMPOSSIBLE, FIRST)))
    assert doubted.verdict is Verdict.UNKNOWN


def test_an_answer_needs_no_move_of_its_own():
    doubted = last_answer(saying(Answer(Verdict.IMPOSSIBLE)))
    assert (doubted.verdict, doubted.move) == (Verdict.UNKNOWN, FIRST)
    kept = last_answer(saying(Answer(nodes=2), Answer(move=SECOND), Answer(nodes=9)))
    assert (kept.move, kept.nodes) == (SECOND, 9)
    lost = Board([[1, 1, 2, 3, 2, 3]], Rules(outside=False))
    assert solve(lost, saying(Answer(Verdict.IMPOSSIBLE))).verdict is Verdict.UNKNOWN


def test_a_board_takes_moves_as_our_json_writes_them():
    move = json.loads(json.dumps(FIRST))
    assert BOARD.play(move) == BOARD.play(FIRST)
    assert BOARD.path(*move) == FIRST
    for wrong in (None, [[1, 1]], [[1, 1], [1, "2"]], [[1, 1], [1, 2.0]]):
        with pytest.raises(IllegalMoveError, match="not a pair of cells"):
            BOARD.play(wrong)


@pytest.mark.parametrize("name", ["mybot:Bot", "mybot.py:Bot"])
def test_a_bot_is_imported_made_and_run_in_one_thread(folder, name):
    source = """
        import sqlite3, game.ai
        shared = sqlite3.connect(":memory:")
        class Bot(game.ai.Solver):
            def __init__(self):
                self.own = sqlite3.connect(":memory:")
            def choose(self, board):
                shared.execute("select 1"), self.own.execute("select 1")
                return board.moves()[0]
    """
    (folder / "mybot.py").write_text(textwrap.dedent(source), "utf-8")
    verdicts = [solve(BOARD, name, nodes=nodes).verdict for nodes in (1, 10, 10)]
    assert verdicts == [Verdict.UNKNOWN, Verdict.SOLVED, Verdict.SOLVED]


class Recursive(Solver):
    """Yields only at the end, and reports no nodes."""

    def think(self, board):
        self.seen, self.plays = set(), 0
        line = self.search(board)
        yield Answer(Verdict.IMPOSSIBLE) if line is None else Answer(Verdict.SOLVED, line=line)

    def search(self, board):
        if board.is_cleared:
            return ()
        for move in board.moves():
            after = board.play(move)
            self.plays += 1
            if after not in self.seen:
                self.seen.add(after)
                if (rest := self.search(after)) is not None:
                    return (move, *rest)
        return None


class Modest(Solver):
    def think(self, board):
        return (replace(answer, nodes=0) for answer in Backtracking().think(board))


@pytest.mark.parametrize("bot", [Recursive, Modest])
def test_the_engine_counts_the_positions_that_a_bot_makes(bot):
    answers = [(b, solve(b, "backtracking", nodes=600)) for b in map(tight_deal, range(12))]
    needs = {board: answer.nodes for board, answer in answers if answer.verdict is Verdict.SOLVED}
    assert max(needs.values()) > 50
    for board, needed in needs.items():
        assert solve(board, bot(), nodes=needed + 1).verdict is Verdict.SOLVED
        assert solve(board, bot(), nodes=needed - 1).verdict is Verdict.UNKNOWN


def tight_deal(seed):
    return deal(
        Recipe(rows=6, columns=6, kinds=9, rules=Rules(turns=1, shift="down"), seed=seed)
    ).board


def test_a_search_that_finds_no_win_need_not_answer():
    class Silent(Recursive):
        def think(self, board):
            return (answer for answer in super().think(board) if answer.line)

    answer = solve(Board([[1, 1, 2, 3, 2, 3]], Rules(outside=False)), Silent(), nodes=99)
    assert (answer.verdict, answer.line) == (Verdict.UNKNOWN, (FIRST,))


def test_a_search_that_yields_late_is_stopped_at_its_budget():
    board, bot = four_each(12, 14, 1002, "down"), Recursive()
    answer = solve(board, bot, nodes=100)
    assert (answer.verdict, answer.move in board.moves()) == (Verdict.UNKNOWN, True)
    assert 100 <= bot.plays <= 120
    assert answer == solve(board, Recursive(), nodes=100)


@pytest.mark.parametrize("inner", ["greedy", "lookahead"])
def test_the_work_of_a_built_in_solver_is_charged_to_the_bot_that_calls_it(inner):
    board = deal(Recipe(rows=6, columns=8, kinds=4)).board

    class Borrowing(Solver):
        def think(self, board):
            yield Answer(line=solve(board, inner, nodes=10**6).line)

    assert solve(board, Borrowing(), nodes=1_000).verdict is Verdict.SOLVED
    assert solve(board, Borrowing(), nodes=10).verdict is Verdict.UNKNOWN


def test_work_that_no_node_shows_is_limited_in_processor_time(monkeypatch):
    monkeypatch.setattr(time, "thread_time", itertools.count(step=2).__next__)
    busy = saying(*[Answer(move=FIRST)] * 9)
    with pytest.raises(BotError, match="over 5 seconds of processor time"):
        solve(BOARD, busy, nodes=100)


def test_ratings_are_made_fit_to_show():
    candidates = ((FIRST, -3), (((1, 1), (1, 4)), 0.5), (SECOND, 7))
    answer = last_answer(saying(Answer(move=FIRST, candidates=candidates)))
    assert answer.candidates == ((SECOND, 1.0), (FIRST, 0.0))


@pytest.mark.parametrize(
    ("value", "rating", "nodes"),
    [(10**5000, 1, 10**12), (-(10**5000), 0, 1), (math.inf, 1, 10**12), (math.nan, 0, 1)],
    ids=["huge", "negative", "infinite", "nan"],
)
def test_absurd_numbers_are_brought_into_range(value, rating, nodes):
    claim = Answer(move=FIRST, nodes=value, candidates=itertools.repeat((FIRST, value)))
    answer = last_answer(saying(claim))
    assert (answer.nodes, answer.candidates) == (nodes, ((FIRST, rating),))


def throw(error):
    raise error


def test_a_node_budget_stops_a_bot_that_counts_nothing():
    class Endless(Solver):
        def think(self, board):
            while True:
                yield Answer(move=FIRST)

    assert solve(BOARD, Endless(), nodes=50).nodes == 50


@pytest.mark.parametrize(
    ("bot", "report"),
    [
        (choosing(lambda board: 1 / 0), r"ZeroDivisionError.*\(test_bots.py:\d+\)"),
        (choosing(lambda board: sys.exit(3)), "SystemExit"),
        (choosing(lambda board: ((1, 1), (1, 3))), r"illegal move: \[1, 1\] and \[1, 3\]"),
        (choosing(lambda board: ((1, 1), (1, 1))), "illegal move"),
        (choosing(lambda board: ((-1, 99), (0, 0))), "illegal move"),
        (choosing(lambda board: None), "not a pair of cells"),
        (choosing(lambda board: "ab"), "not a pair of cells"),
        (choosing(lambda board: ((1, 10**5000), (1, 1))), "not a pair of cells"),
        (choosing(lambda board: throw(BaseException("x" * 10**6))), r"BaseException: x{9,300} \("),
        (saying(10**5000), "not an Answer"),
        (saying(Answer(line=itertools.repeat(FIRST))), "illegal move"),
        (Solver(), "overrides choose"),
        (saying(), "offered no move"),
        (saying(Answer()), "offered no move"),
        (saying(FIRST), "not an Answer"),
        (saying(Answer(Verdict.SOLVED, FIRST, (FIRST,))), "leaves tiles"),
        (saying(Answer(Verdict.SOLVED, FIRST, (FIRST, FIRST))), "illegal move"),
        (saying(Answer(move=FIRST, candidates=5)), "TypeError"),
    ],
)
def test_a_misbehaving_bot_gets_a_clear_report(bot, report):
    with pytest.raises(BotError, match=report):
        solve(BOARD, bot, nodes=10)


@pytest.mark.parametrize(
    ("name", "source", "report"),
    [
        ("clever", "", "no solver called clever"),
        ("nowhere.py:Bot", "", "nowhere.py: there is no such file"),
        ("mybot.py:Bot", "", "mybot.py defines no Bot"),
        ("nowhere:Bot", "", "No module named 'nowhere'"),
        ("mybot:Bot", "", "no attribute 'Bot'"),
        ("mybot:Bot", "Bot = 3", "not a subclass"),
        ("mybot:Bot", "\nclass Bot(", r"SyntaxError.*mybot.py:2"),
        ("mybot:Bot", "raise SystemExit", r"SystemExit \(mybot.py:1\)"),
        ("mybot:Bot", "import game.ai\nclass Bot(game.ai.Solver):\n __init__ = 1", "TypeError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_a_clear_report(folder, name, source, report):
    (folder / "mybot.py").write_text(source, "utf-8")
    with pytest.raises(BotError, match=report):
        load_solver(name)
