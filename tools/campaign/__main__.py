"""Measure the campaign: `python -m tools.campaign [--write] [--chart] [--deals N]`."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import mean

from game.engine import deal
from game.modes import Campaign, levels
from game.modes.chapters import LEVELS_IN_A_CHAPTER
from game.modes.model_player import PlayerModel, by_formula
from game.play.game import Game, Status
from game.play.setup import Setup
from game.resources import ASSETS
from tools.campaign.chart import Row, curve_svg
from tools.campaign.players import SEARCHERS, play

# A level allows the formula's time multiplied by a slack. It falls through each chapter, and
# each chapter begins easier than the one before ended.
_SLACK_BY_CHAPTER = ((4.8, 3.2), (3.0, 2.0), (2.2, 1.6), (1.8, 1.35), (1.5, 1.2), (1.35, 1.12))
_LEAST_SECONDS_A_PAIR, _MOST_SECONDS_A_PAIR = 3.0, 9.0
_FIRST_WITH_A_CLOCK = 2
_CHART = ASSETS.parent / "docs" / "images" / "campaign.svg"


def games(number: int, player: PlayerModel, seeds: range, timed: bool = True) -> Iterator[Game]:
    level = levels.level(number)
    terms = level.terms(hints=0, shuffles=0)
    for seed in seeds:
        board = deal(replace(level.recipe, seed=seed)).board
        setup = Setup(
            mode=Campaign(number),
            board=board,
            terms=terms if timed else terms.changed(limit_ms=None),
        )
        yield play(Game(setup), player, Random(seed))


def pairs_of(number: int) -> int:
    return deal(levels.level(number).recipe).board.position().pairs_left


def write_limit(number: int, deals: int) -> None:
    level, pairs = levels.level(number), pairs_of(number)
    chapter, place = divmod(number - 1, LEVELS_IN_A_CHAPTER)
    first, last = _SLACK_BY_CHAPTER[chapter]
    slack = first + (last - first) * place / (LEVELS_IN_A_CHAPTER - 1)
    played = list(games(number, by_formula, range(deals), timed=False))
    pace = sum(game.clock_ms for game in played) / 1000 / sum(game.pairs_removed for game in played)
    allowed = min(max(pace * slack, _LEAST_SECONDS_A_PAIR), _MOST_SECONDS_A_PAIR)
    if number == _FIRST_WITH_A_CLOCK:
        allowed = _MOST_SECONDS_A_PAIR
    path = ASSETS / "levels" / f"{number:02}.json"
    seconds = round((allowed - level.seconds_per_pair) * pairs / 5) * 5
    values = json.loads(path.read_bytes()) | {"seconds": seconds}
    path.write_text(json.dumps(values, indent=2) + "\n", encoding="utf-8")
    levels.level.cache_clear()


def measured(number: int, deals: int) -> Row:
    """On other deals than those that set the limit."""
    level, seeds = levels.level(number), range(1_000, 1_000 + deals)
    played = {name: list(games(number, player, seeds)) for name, player in SEARCHERS.items()}
    wins = {name: mean(game.status is Status.WON for game in played[name]) for name in played}
    good = played["good"]
    pace = sum(game.clock_ms for game in good) / 1000 / sum(game.pairs_removed for game in good)
    allowed = level.seconds and level.seconds / pairs_of(number) + level.seconds_per_pair
    return Row(number, allowed, pace, wins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="set the limits in the level files")
    parser.add_argument("--chart", action="store_true", help="redraw the chart in the docs")
    parser.add_argument("--deals", type=int, default=20, help="for each level and player")
    args, rows = parser.parse_args(), []
    print("level  s a pair: allowed  good player   wins:", *SEARCHERS)
    for number in range(1, levels.LEVEL_COUNT + 1):
        if args.write and levels.level(number).seconds:
            write_limit(number, args.deals)
        rows.append(row := measured(number, args.deals))
        wins = "".join(f"{share:6.0%}" for share in row.wins.values())
        name = levels.level(number).name
        print(f"{number:5} {row.allowed:18.1f} {row.pace:12.1f}        {wins}  {name}")
    if args.chart:
        _CHART.write_text(curve_svg(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
