"""`replay` and `review`: a look back at a save or a finished game."""

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.ai.coach.review import Reviewer
from game.cli import flags
from game.cli.output import say_json
from game.engine.work import finish
from game.i18n import tr
from game.storage.saves import read_game
from game.ui import launch

_REVIEW_SECONDS = 10.0


def add_replay_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=tr("a save or a finished game"))
    parser.add_argument("--json", action="store_true", help=tr("print the result; open no window"))


def run_replay(args: Namespace) -> None:
    game = read_game(args.file)
    if args.json:
        say_json(
            moves=game.pairs_removed,
            board=game.board.grid,
            cells=game.board.cells,
            score=game.score,
            pace=game.terms.pace,
            seconds_left=None if game.ms_left is None else game.ms_left / 1000,
            **game.setup.mode.report(),
        )
    else:
        launch.replay(game)


def add_review_flags(parser: ArgumentParser) -> None:
    add_replay_flags(parser)
    flags.add_budget(parser, tr("the whole game, with --json"), _REVIEW_SECONDS)


def run_review(args: Namespace) -> None:
    # Reading a long game takes time too.
    deadline = time.perf_counter() + (args.seconds or _REVIEW_SECONDS)
    game = read_game(args.file)
    if not args.json:
        flags.refuse(args, ("seconds", "nodes"), beside=tr("a review in the window: add --json"))
        launch.review(game)
        return
    if args.nodes:
        review = finish(Reviewer(game.steps).reviewing(args.nodes))
    else:
        reviewer = Reviewer(game.steps, out_of_time=lambda: time.perf_counter() >= deadline)
        review = reviewer.review_in_time()
    if (index := review.lost_at) is None:
        say_json(lost_at=None, better=None, ending=game.status)
    else:
        better = review.better_lines[index][0]
        say_json(lost_at=game.move_number(index), better=better, ending=game.status)
