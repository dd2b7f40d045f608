import itertools
import math
import re
import sys
from pathlib import Path

import pytest

import game.ai
from game.ai import Answer, Solver, Verdict, solve
from game.ai.bots.loading import BotError, checked_thinking, load_solver
from game.engine import Board
from tests.ai.boards import CROSSED, played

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


def test_the_examples_in_the_docs_run(folder):
    bot, *others = re.findall(r"```python\n(.*?)```", BOTS_PAGE.read_text("utf-8"), re.DOTALL)
    assert len(bot.splitlines()) <= 10
    (folder / "mybot.py").write_text(bot, "utf-8")
    assert solve(BOARD, "mybot:Nearest", nodes=10).verdict is Verdict.SOLVED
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
    (doubted,) = checked_thinking(saying(Answer(Verdict.IMPOSSIBLE, FIRST)), BOARD)
    assert doubted.verdict is Verdict.UNKNOWN


def test_ratings_are_made_fit_to_show():
    candidates = ((FIRST, -3), (((1, 1), (1, 4)), 0.5), (SECOND, 7))
    (answer,) = checked_thinking(saying(Answer(move=FIRST, candidates=candidates)), BOARD)
    assert answer.candidates == ((SECOND, 1.0), (FIRST, 0.0))


@pytest.mark.parametrize(
    ("value", "rating", "nodes"),
    [(10**5000, 1, 10**12), (-(10**5000), 0, 1), (math.inf, 1, 10**12), (math.nan, 0, 1)],
    ids=["huge", "negative", "infinite", "nan"],
)
def test_absurd_numbers_are_brought_into_range(value, rating, nodes):
    claim = Answer(move=FIRST, nodes=value, candidates=itertools.repeat((FIRST, value)))
    (answer,) = checked_thinking(saying(claim), BOARD)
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
