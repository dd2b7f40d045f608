"""What the commands ask of the window. The window itself is tested with the UI."""

import math
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import Greedy
from game.ai.measuring.games import measured_line
from game.engine import Recipe, Rules, parse_board
from game.engine.dealing import dealer
from game.engine.dealing.dealer import random_deal
from game.engine.work import finish
from game.modes import Basic, Campaign, Custom, Daily, Race
from game.modes.demo import DEMO_RECIPE, DemoResult
from game.modes.demo.rounds import preparing_round
from game.modes.starting import Request
from game.play.actions import Match, Shuffle
from game.play.game import Game
from game.play.mode_rules import UNLIMITED, Pace
from game.play.setup import Setup
from game.storage.save_format import game_to_bytes
from game.ui import launch
from tools.fuzz import SAMPLES


@pytest.fixture
def calls(monkeypatch):
    calls = []
    for name in ("menu", "play", "demo", "replay", "review"):
        monkeypatch.setattr(launch, name, lambda *a, name=name, **k: calls.append((name, a, k)))
    return calls


@pytest.fixture
def lost_game(folder):
    """A shuffle, a safe move, and then the move that loses."""
    board = parse_board((folder / "trap.txt").read_text())
    game = Game(Setup(mode=Custom(), board=board, terms=UNLIMITED))
    for action in (Shuffle(board), Match((1, 5), (2, 5)), Match((1, 2), (2, 2))):
        game.act(action)
    (folder / "game.json").write_bytes(game_to_bytes(game))
    return game


def test_no_command_opens_the_menu(run, calls):
    assert run("") == (0, "", "")
    assert calls == [("menu", (), {})]


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ("", Request(Basic())),
        ("--mode race --seed 3", Request(Race(), replace(Race.usual_recipe, seed=3))),
        ("--mode Levels --level 3", Request(Campaign(3))),
        ("--seed 0", Request(recipe=Recipe())),
        ("--no-outside --seed 2", Request(recipe=Recipe(rules=Rules(outside=False), seed=2))),
        ("--board crossed.txt --turns 3", Request(board=parse_board("turns: 3\n1 2\n2 1"))),
    ],
)
def test_play_asks_for_what_was_typed_and_no_more(run, calls, flags, wanted):
    assert run(f"play {flags}").status == 0
    assert calls == [("play", (wanted, None), {})]


def test_demo_passes_its_flags_on(run, calls):
    run("demo --solver greedy --speed max --seconds 0.5 --games 2 --screenshot shot.png")
    [(_, (plan,), _)] = calls
    assert isinstance(plan.solver, Greedy) and not plan.picks_boards
    wanted = math.inf, 0.5, 2, Path("shot.png")
    assert (plan.speed, plan.seconds, plan.games, plan.screenshot) == wanted


@pytest.mark.parametrize("budget", ["--nodes 30", "--seconds 5"])
@pytest.mark.parametrize("deal", ["random", "winnable"])
def test_the_command_printed_for_a_lost_game_opens_that_game(run, calls, deal, budget):
    flags = f"--solver random --size 4x6 --turns 1 --no-outside --seed 5 --deal {deal} {budget}"
    [tally] = run(f"simulate --games 6 --json {flags}").objects
    assert tally["lost"]
    for seed, command in zip(tally["lost"], tally["commands"], strict=True):
        recipe = Recipe(rows=4, columns=6, kinds=6, rules=Rules(turns=1, outside=False), seed=seed)
        board = random_deal(recipe) if deal == "random" else dealer.deal(recipe).board
        line = finish(measured_line(board, "random", 5, 30))
        words = command.split()[1:]
        for typed in words, [*words[: words.index("--solver") + 2], "--nodes", "30"]:
            assert run(*typed).status == 0
            dealt = finish(preparing_round(calls[-1][1][0], 0, seed=0))
            assert (dealt.setup.board, dealt.measured_line or ()) == (board, line)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--moves 5K", "needs --code"),
        ("--seed 1 --moves oops", "mistyped"),
        ("--seed 1 --moves 5K --games 2", "--games makes no sense"),
        ("--deal random --difficulty hard", "--difficulty makes no sense"),
        ("--screenshot nowhere/shot.png", "no such folder"),
        ("--screenshot trap.txt", "this is not a picture"),
    ],
)
def test_demo_refuses_bad_flags_before_the_window_opens(run, calls, flags, words):
    result = run(f"demo {flags}")
    assert (result.status, calls) == (2, []) and words in result.err


def test_demo_prints_each_game_and_nothing_else(run, monkeypatch):
    start, move = parse_board("shift: down\n1 1i\n. X"), ((1, 1), (1, 2))

    def demo(plan):
        print("a library's remark")
        plan.report(DemoResult(True, 72, 1, start, line=(move,), traps=((0, move),)))

    monkeypatch.setattr(launch, "demo", demo)
    assert run("demo --json").objects == [
        {
            **{"won": True, "moves": 72, "shuffles": 1},
            "start": [["1", "1i"], [".", "X"]],
            "rules": {"shift": "down", "turns": 2, "outside": True},
            "line": [[[1, 1], [1, 2]]],
            "traps": [{"after": 0, "move": [[1, 1], [1, 2]]}],
        }
    ]
    assert run("demo").out == "Won after 72 moves and 1 shuffle\n"


@pytest.mark.parametrize("command", ["", "play", "demo", "replay game.json", "review game.json"])
def test_the_lack_of_a_display_is_a_plain_failure(run, monkeypatch, lost_game, command):
    def open_app(profile):
        raise launch.DisplayError("There is no display.")

    monkeypatch.setattr(launch, "open_app", open_app)
    assert run(command) == (1, "", "lianliankan: There is no display.\n")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_saved_game_opens_in_the_window(run, calls, lost_game, command):
    run(command, "game.json")
    [(name, (game,), _)] = calls
    assert (name, game.board) == (command, lost_game.board)


def test_replay_reports_how_the_game_stands(run, lost_game):
    board = [[1, 0, -1, -1, 0], [-1, 0, 1, -1, 0]]
    wanted = {"moves": 2, "board": board, "score": lost_game.score, "mode": "custom"}
    wanted |= {"pace": "normal", "seconds_left": None}
    wanted["cells"] = [["1", ".", "X", "X", "."], ["X", ".", "1", "X", "."]]
    assert run("replay game.json --json").objects == [wanted]


@pytest.mark.parametrize("budget", ["", "--seconds 5", "--nodes 1000"])
def test_review_counts_moves_and_not_shuffles(run, lost_game, budget):
    [review] = run(f"review game.json --json {budget}").objects
    assert review["lost_at"] == 2
    assert review["better"] in ([[1, 1], [1, 2]], [[2, 2], [2, 3]])


def test_review_of_a_game_that_was_never_lost(run, folder, lost_game):
    (folder / "new.json").write_bytes(game_to_bytes(Game(lost_game.setup)))
    assert run("review new.json --json").objects == [
        {"lost_at": None, "better": None, "ending": "playing"}
    ]


def test_a_seed_changes_nothing_else_about_the_demo(run, calls):
    run("demo --seed 3")
    assert calls[0][1][0].request.recipe == replace(DEMO_RECIPE, seed=3)


def test_replay_names_the_level(run):
    [report] = run("replay --json", str(SAMPLES / "save-levels.json")).objects
    assert (report["mode"], report["level"]) == ("levels", 7)


def test_play_passes_on_the_pace_and_the_player(run, calls):
    assert run("play --mode daily --pace Gentle --player 奶奶").status == 0
    assert calls == [("play", (Request(Daily(), pace=Pace.GENTLE), "奶奶"), {})]
    assert run("play --pace slow").status == 2


def test_a_name_that_cannot_be_a_player_s_is_refused_before_the_window_opens(run):
    status, _, error = run("play --player", "a name that is too long")
    assert status == 2 and "12 characters" in error


@pytest.mark.parametrize(
    ("sample", "wanted"), [("race", ("normal", 15.3)), ("levels-3", ("gentle", None))]
)
def test_replay_gives_the_pace_and_the_time_left(run, sample, wanted):
    [report] = run("replay --json", str(SAMPLES / f"save-{sample}.json")).objects
    assert (report["pace"], report["seconds_left"]) == wanted
