"""Print the tables of docs/benchmarks.md."""

import argparse
import platform

from tools.benchmark import chart, dealing, explaining, matching, simulating, solving, special_tiles
from tools.benchmark.measure import markdown

SECTIONS = {
    "solver": solving.strength,
    "hard": solving.hard_boards,
    "simulate": simulating.against_plain_play,
    "ladder": simulating.ladder_par,
    "players": solving.clear_rates,
    "limits": solving.limits,
    "matcher": matching.against_the_textbook,
    "growth": matching.growth,
    "jams": explaining.jams,
    "picking": explaining.picked_boards,
    "dealer": dealing.difficulties,
    "specials": special_tiles.with_every_special,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--boards", type=int, default=200, help="boards of each sort (default 200)")
    parser.add_argument("--seed", type=int, default=0, help="the first board's seed")
    parser.add_argument("--chart", action="store_true", help="redraw the chart of clear rates")
    args = parser.parse_args()
    if unknown := [name for name in args.sections if name not in SECTIONS]:
        parser.error(f"there is no section called {unknown[0]}")
    if args.boards < 1 or args.seed < 0:
        parser.error("--boards starts at 1 and --seed at 0")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    seeds = range(args.seed, args.seed + args.boards)
    for name in args.sections or SECTIONS:
        rows = SECTIONS[name](seeds)
        print(f"\n## {name}\n\n{markdown(rows)}", flush=True)
        if name == "players" and args.chart:
            chart.draw(rows, len(seeds))


if __name__ == "__main__":
    main()
