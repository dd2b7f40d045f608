"""`simulate` and `ladder`: how solvers do over many games, and how to see each one that is lost."""

import os
import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager

from game.ai.measuring import ladder
from game.ai.measuring.simulate import GameSeries, Tally, simulate, wilson_interval
from game.ai.solve import BUILT_IN
from game.cli import flags, values
from game.cli.output import PROGRAM, aside, progress_bar, say, say_json, table
from game.engine import InputError, Recipe, encode, format_board
from game.engine.dealing.recipe import check_seed
from game.i18n import N_, Phrase, tr, tr_count
from game.plain_text import plain

_HEADINGS = (
    N_("solver"),
    N_("cleared"),
    N_("rate"),
    N_("95% interval"),
    N_("mean shuffles"),
    N_("seconds"),
    N_("out of time"),
)
_LOST_GAMES_SHOWN = 3


def add_simulate_flags(parser: ArgumentParser) -> None:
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
    _add_shared_flags(parser, tr("greedy and lookahead"), jobs=1)
    flags.add_budget(parser, tr("each board"))
    flags.add_dealing(parser)


def run_simulate(args: Namespace) -> None:
    if args.deal == "random":
        flags.refuse(args, ("difficulty", "code"), beside="--deal random")
    seconds, solvers = args.seconds or flags.USUAL_SECONDS, _solvers(args, "greedy", "lookahead")
    series = GameSeries(
        flags.recipe_from(args), args.games, args.deal == "winnable", seconds, args.nodes
    )
    with _games_bar() as progress:
        results = simulate([series], solvers, args.jobs, progress)
    tallies = [results[name, series] for name in solvers]
    if args.json:
        for tally in tallies:
            say_json(
                solver=tally.solver,
                games=series.games,
                cleared=tally.cleared,
                mean_shuffles=tally.mean_shuffles,
                seconds=round(tally.seconds, 4),
                out_of_time=tally.out_of_time,
                interval=[round(end, 4) for end in wilson_interval(tally.cleared, series.games)],
                seed=series.first.seed,
                lost=[series.recipe(game).seed for game in tally.lost],
                **_shared_fields(tally),
            )
    elif _any_loaded(tallies):
        rows = [tuple(map(tr, _HEADINGS)), *map(_simulation_row, tallies)]
        say(f"{_caption(series)}\n\n{table(rows)}")
        _say_notes([[tally] for tally in tallies], args.lost)
    _report_errors([[tally] for tally in tallies])


def _caption(series: GameSeries) -> str:
    if series.winnable:
        deals = tr_count("{count} winnable deal", "{count} winnable deals", series.games)
    else:
        deals = tr_count("{count} random deal", "{count} random deals", series.games)
    details, seed = _details(series.first, series.winnable), series.first.seed
    return tr("{deals} from seed {seed}: {details}", deals=deals, seed=seed, details=details)


def _details(recipe: Recipe, winnable: bool = True) -> str:
    details = [
        f"{recipe.rows}x{recipe.columns}",
        tr_count("{count} kind", "{count} kinds", recipe.kinds),
        tr_count("{count} turn", "{count} turns", recipe.rules.turns),
        tr("shift {name}", name=recipe.rules.shift),
        "" if recipe.rules.outside else tr("no outside"),
        ",".join(recipe.specials),
        recipe.difficulty if winnable else "",
    ]
    return ", ".join(filter(None, details))


def _simulation_row(tally: Tally) -> tuple[str, ...]:
    low, high = wilson_interval(tally.cleared, tally.series.games)
    return (
        plain(tally.solver),
        f"{tally.cleared}/{tally.series.games}",
        f"{tally.cleared / tally.series.games:.1%}",
        tr("{low:.1%} to {high:.1%}", low=low, high=high),
        f"{tally.mean_shuffles:.2f}",
        f"{tally.seconds:.2f}",
        str(tally.out_of_time),
    )


def add_ladder_flags(parser: ArgumentParser) -> None:
    _add_shared_flags(parser, "greedy", jobs=os.cpu_count() or 1)
    names = [stage.name for stage in ladder.STAGES]
    parser.add_argument(
        "--stage",
        type=values.word,
        choices=names,
        action="append",
        metavar="NAME",
        help=tr("play only this stage; may be repeated: {names}", names=", ".join(names)),
    )
    parser.add_argument(
        "--seed",
        type=values.whole,
        default=0,
        metavar="N",
        help=tr("other boards of the same stages; the par is then measured too (default 0)"),
    )


def run_ladder(args: Namespace) -> None:
    check_seed(args.seed)
    solvers = _solvers(args, "greedy")
    stages = {
        stage: stage.series(args.seed)
        for stage in ladder.STAGES
        if not args.stage or stage.name in args.stage
    }
    with _games_bar() as progress:
        players = [*solvers, *BUILT_IN] if args.seed else solvers
        results = simulate(list(stages.values()), players, args.jobs, progress)
    pars = [
        [results[name, series].cleared for name in BUILT_IN] if args.seed else stage.par
        for stage, series in stages.items()
    ]
    by_solver = [[results[name, series] for series in stages.values()] for name in solvers]
    if args.json:
        for place, tallies in enumerate(by_solver):
            for stage, par, tally, first in zip(stages, pars, tallies, by_solver[0], strict=True):
                paired = zip(
                    ("fixed", "broke"), ladder.fixed_and_broke([first], [tally]), strict=True
                )
                say_json(
                    solver=tally.solver,
                    stage=stage.name,
                    games=ladder.GAMES,
                    cleared=tally.cleared,
                    par=dict(zip(BUILT_IN, par, strict=True)),
                    nodes=ladder.NODES,
                    out_of_time=tally.out_of_time,
                    **(dict(paired) if place == 1 and len(solvers) == 2 else {}),
                    lost=[encode(tally.series.recipe(game)) for game in tally.lost],
                    **_shared_fields(tally),
                )
    elif _any_loaded(list(results.values())):
        _say_ladder(list(stages), pars, by_solver)
        _say_notes(by_solver, args.lost)
    _report_errors(by_solver)


def _say_ladder(
    stages: list[ladder.LadderStage], pars: Sequence[Sequence[int]], by_solver: list[list[Tally]]
) -> None:
    def row(name: str, cleared: Sequence[int]) -> list[str]:
        return [name, *map(str, cleared), str(sum(cleared))]

    caption = tr(
        "Boards cleared of {games} a stage, with {nodes} positions to search for each:",
        games=ladder.GAMES,
        nodes=ladder.NODES,
    )
    ranked = sorted(by_solver, key=lambda tallies: -sum(tally.cleared for tally in tallies))
    rows = [
        [tr("solver"), *[stage.name for stage in stages], tr("total")],
        *[row(plain(one[0].solver), [tally.cleared for tally in one]) for one in ranked],
        [""] * (len(stages) + 2),
        *[
            row(tr("par: {solver}", solver=name), par)
            for name, *par in zip(BUILT_IN, *pars, strict=True)
        ],
    ]
    legend = [f"{stage.name:10}{_details(stage.recipe)}" for stage in stages]
    say("\n".join([*legend, "", caption, "", table(rows)]))
    if len(by_solver) == 2:
        fixed, broke = ladder.fixed_and_broke(*by_solver)
        first, second = (plain(tallies[0].solver) for tallies in by_solver)
        paired = N_("{second} against {first}, on the same boards: fixed {fixed}, broke {broke}")
        say("\n" + tr(paired, first=first, second=second, fixed=fixed, broke=broke))


# What the two commands share


def _add_shared_flags(parser: ArgumentParser, solvers: str, jobs: int) -> None:
    parser.add_argument(
        "--solver",
        type=values.solver,
        action="extend",
        nargs="+",
        metavar="NAME",
        help=tr(
            "{choices}; name several to compare them (default {usual})",
            choices=flags.solver_names(),
            usual=solvers,
        ),
    )
    parser.add_argument(
        "--jobs",
        type=values.count,
        default=jobs,
        metavar="N",
        help=tr("play in N processes (default {usual})", usual=jobs),
    )
    parser.add_argument(
        "--lost", action="store_true", help=tr("print the command that opens each lost game")
    )
    flags.add_json(parser)


def _solvers(args: Namespace, *usual: str) -> list[str]:
    return [name for pattern in args.solver or usual for name in values.expand_pattern(pattern)]


def _games_bar() -> AbstractContextManager[Callable[[int, int], None]]:
    return progress_bar(lambda done, total: tr("{done}/{total} games", done=done, total=total))


def _any_loaded(tallies: list[Tally]) -> bool:
    return any(tally.outcomes[0].is_loaded for tally in tallies)


def _shared_fields(tally: Tally) -> dict[str, object]:
    error = _error_of(tally)
    return {
        "commands": list(_commands(tally)),
        "uses": tally.built_ins_used,
        "error": error and str(error),
    }


def _commands(tally: Tally) -> Iterator[str]:
    """For each game that was played and lost, the command that shows it."""
    series = tally.series
    budget = ("--nodes", series.nodes) if series.nodes else ("--seconds", series.seconds)
    for game, outcome in enumerate(tally.outcomes):
        if outcome.is_loaded and not outcome.is_cleared:
            words = [PROGRAM, "demo", "--code", encode(series.recipe(game))]
            words += [] if series.winnable else ["--deal", "random"]
            words += ["--solver", plain(tally.solver), *map(str, budget)]
            words += ["--moves", outcome.moves] if outcome.moves else []
            yield subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _say_notes(by_solver: list[list[Tally]], every_loss: bool) -> None:
    is_shortened = False
    for tallies in by_solver:
        name = plain(tallies[0].solver)
        if used := sorted({one for tally in tallies for one in tally.built_ins_used}):
            note = tr(
                "{solver} calls a built-in solver: {names}", solver=name, names=", ".join(used)
            )
            say(f"\n{note}")
        if any(tally.error for tally in tallies):
            say("\n" + tr("{solver} failed, and the games left count as lost.", solver=name))
        commands = [command for tally in tallies for command in _commands(tally)]
        # A whole class's commands would bury its results.
        shown = commands if every_loss else commands[: _LOST_GAMES_SHOWN * (len(by_solver) <= 4)]
        is_shortened |= len(shown) < len(commands)
        if shown:
            heading = tr("See why {solver} lost (without --moves, it plays afresh):", solver=name)
            say("\n  ".join([f"\n{heading}", *shown]))
    if is_shortened:
        say("\n" + tr("Add --lost for a command that opens each lost game."))


def _error_of(tally: Tally) -> Phrase | None:
    if not (tally.error and tally.outcomes[-1].is_loaded):
        return tally.error
    seed = tally.series.recipe(len(tally.outcomes) - 1).seed
    return Phrase("on seed {seed}, {cause}", seed=seed, cause=tally.error)


def _report_errors(by_solver: list[list[Tally]]) -> None:
    """Each solver's first error. The command fails only if no solver is without one."""
    failed = [next((one for one in tallies if one.error), None) for tallies in by_solver]
    for tally in filter(None, failed):
        error = _error_of(tally)
        assert error and tally.error
        lines = [error.translated(), *tally.error.traceback.splitlines()]
        if tally.outcomes[-1].is_loaded:
            lines[0] = f"{tally.solver}: {lines[0]}"
            board = tally.series.board(len(tally.outcomes) - 1)
            lines += [tr("It was stopped there. The board was dealt like this:")]
            lines += [*format_board(board).splitlines(), [*_commands(tally)][-1]]
        aside("\n".join(["", *map(plain, lines), ""]))
    if all(failed):
        raise InputError("no solver finished its games")
