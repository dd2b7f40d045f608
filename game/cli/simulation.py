"""`simulate`: how solvers do over many games."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unicodedata import east_asian_width

from game.ai.simulate import Tally, simulate
from game.cli import flags, values
from game.cli.output import aside, say, say_json
from game.engine import Recipe
from game.i18n import N_, tr, tr_count
from game.plain_text import plain

_USUAL_SOLVERS = ("greedy", "lookahead")
_HEADINGS = (
    N_("solver"),
    N_("cleared"),
    N_("rate"),
    N_("95% interval"),
    N_("mean shuffles"),
    N_("seconds"),
    N_("out of time"),
)
_BAR_WIDTH = 30
_LOGGED_STEPS = 10


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=values.count, default=100, metavar="N", help=tr("default 100")
    )
    parser.add_argument(
        "--deal",
        type=values.word,
        choices=("random", "winnable"),
        default="winnable",
        help=tr("mix the tiles blindly, or deal as the game does (the default)"),
    )
    parser.add_argument(
        "--solver",
        type=values.solver,
        action="append",
        metavar="NAME",
        help=tr(
            "{choices}; repeat it to compare (default greedy and lookahead)",
            choices=flags.solver_names(),
        ),
    )
    parser.add_argument(
        "--jobs", type=values.count, default=1, metavar="N", help=tr("play in N processes")
    )
    flags.add_budget(parser, tr("each board"))
    flags.add_dealing(parser)
    flags.add_json(parser)


def run(args: Namespace) -> None:
    if args.deal == "random":
        flags.refuse(args, ("difficulty", "code"), beside="--deal random")
    recipe = flags.recipe_from(args)
    with _progress_bar() as progress:
        tallies = simulate(
            recipe,
            args.solver or _USUAL_SOLVERS,
            args.games,
            winnable=args.deal == "winnable",
            seconds=args.seconds or flags.USUAL_SECONDS,
            nodes=args.nodes,
            jobs=args.jobs,
            progress=progress,
        )
    if not args.json:
        say(f"{_caption(recipe, args)}\n\n{_table(tallies)}")
        return
    for tally in tallies:
        say_json(
            solver=tally.solver,
            games=tally.games,
            cleared=tally.cleared,
            mean_shuffles=tally.mean_shuffles,
            seconds=round(tally.seconds, 4),
            out_of_time=tally.out_of_time,
            interval=[round(end, 4) for end in tally.interval],
        )


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """On a terminal the bar redraws itself and is wiped at the end. A log gets a few lines."""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    bar = ""

    def draw(done: int, total: int) -> None:
        nonlocal bar
        games = tr("{done}/{total} games", done=done, total=total)
        bar = f"[{'#' * (_BAR_WIDTH * done // total):.<{_BAR_WIDTH}}] {games}"
        if on_terminal:
            aside(f"\r{bar}")
        elif done * _LOGGED_STEPS // total > (done - 1) * _LOGGED_STEPS // total:
            aside(f"{bar}\n")

    try:
        yield draw
    finally:
        if on_terminal:
            aside(f"\r{' ' * _width(bar + '^C')}\r")


def _caption(recipe: Recipe, args: Namespace) -> str:
    rules, games = recipe.rules, args.games
    if args.deal == "random":
        deals = tr_count("{count} random deal", "{count} random deals", games)
    else:
        deals = tr_count("{count} winnable deal", "{count} winnable deals", games)
    details = [
        f"{recipe.rows}x{recipe.columns}",
        tr_count("{count} kind", "{count} kinds", recipe.kinds),
        tr_count("{count} turn", "{count} turns", rules.turns),
        tr("shift {name}", name=rules.shift),
        "" if rules.outside else tr("no outside"),
        ",".join(recipe.specials),
        recipe.difficulty if args.deal == "winnable" else "",
    ]
    listed = ", ".join(filter(None, details))
    return tr("{deals} from seed {seed}: {details}", deals=deals, seed=recipe.seed, details=listed)


def _table(tallies: list[Tally]) -> str:
    rows = [tuple(map(tr, _HEADINGS))]
    rows += [
        (
            plain(tally.solver),
            f"{tally.cleared}/{tally.games}",
            f"{tally.rate:.1%}",
            tr("{low:.1%} to {high:.1%}", low=tally.interval[0], high=tally.interval[1]),
            f"{tally.mean_shuffles:.2f}",
            f"{tally.seconds:.2f}",
            str(tally.out_of_time),
        )
        for tally in tallies
    ]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def aligned(row: tuple[str, ...]) -> Iterator[str]:
        for column, (text, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - _width(text))
            yield gap + text if column else text + gap

    return "\n".join("   ".join(aligned(row)) for row in rows)


def _width(text: str) -> int:
    """On a terminal, where a Chinese character takes two places."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
