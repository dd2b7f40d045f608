"""The flags that commands share, and what they mean together."""

import random
from argparse import ArgumentParser, Namespace, _ArgumentGroup
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from game.ai.solve import BUILT_IN
from game.cli import values
from game.engine import SHIFTS, InputError, Recipe, Rules
from game.engine.dealing.recipe import DIFFICULTIES
from game.engine.rules import TURNS
from game.engine.specials import SPECIALS
from game.i18n import tr
from game.modes.share_code import read_share_code
from game.modes.starting import FACE_COUNT, SEEDS

RULE_FLAGS = ("shift", "turns", "outside")
DEAL_FLAGS = ("size", "kinds", "difficulty", "specials", "seed", "code")
USUAL_SECONDS = 1.0

_USUAL = Recipe()


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print one JSON object a line"))


def add_rules(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(tr("rules (these override a board file's)"))
    group.add_argument(
        "--shift",
        type=values.word,
        choices=SHIFTS,
        metavar="NAME",
        help=tr("how tiles slide after a removal: {names}", names=", ".join(SHIFTS)),
    )
    add_path_rules(group)


def add_path_rules(group: ArgumentParser | _ArgumentGroup) -> None:
    group.add_argument(
        "--turns",
        type=values.whole,
        choices=TURNS,
        help=tr("how often a path may turn (default 2)"),
    )
    group.add_argument(
        "--no-outside",
        dest="outside",
        action="store_false",
        default=None,
        help=tr("keep paths inside the grid"),
    )


def add_dealing(parser: ArgumentParser, usual: Recipe = _USUAL) -> None:
    group = parser.add_argument_group(tr("what to deal"))
    group.add_argument(
        "--size",
        type=values.size,
        metavar="ROWSxCOLUMNS",
        help=tr("default {rows}x{columns}", rows=usual.rows, columns=usual.columns),
    )
    group.add_argument(
        "--kinds",
        type=values.whole,
        metavar="N",
        help=tr(
            "default 16 on 10x16, else four tiles of each and at most {most} kinds", most=FACE_COUNT
        ),
    )
    group.add_argument(
        "--difficulty", type=values.word, choices=DIFFICULTIES, help=tr("default normal")
    )
    group.add_argument(
        "--specials",
        type=values.specials,
        metavar="NAMES",
        help=tr("special tiles, with commas between them: {names}", names=",".join(SPECIALS)),
    )
    group.add_argument("--seed", type=values.whole, metavar="N", help=tr("default: a random one"))
    group.add_argument("--code", help=tr("a game code, which names all of these and the rules"))
    add_rules(parser)


def solver_names() -> str:
    return tr(
        "{names}, or your own as FILE.py:Name or package.module:Name", names=", ".join(BUILT_IN)
    )


def add_solver(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--solver",
        type=values.solver,
        default="lookahead",
        metavar="NAME",
        help=tr("{choices} (default lookahead)", choices=solver_names()),
    )


def add_budget(parser: ArgumentParser, job: str, usual: float = USUAL_SECONDS) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--seconds",
        type=values.positive,
        metavar="S",
        help=tr("time for {job} (default {usual:g})", job=job, usual=usual),
    )
    either.add_argument(
        "--nodes",
        type=values.count,
        metavar="N",
        help=tr("instead of a time, the positions to search for each board: results then repeat"),
    )


def given(args: Namespace, names: Iterable[str]) -> dict[str, Any]:
    """The values of those of these flags that were typed."""
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def refuse(args: Namespace, names: Iterable[str], beside: str) -> None:
    """Refuse flags that would have no effect."""
    for name in given(args, names):
        raise InputError("{flag} makes no sense with {other}", flag=spelled(name), other=beside)


def seed_from(args: Namespace) -> int:
    return random.SystemRandom().randrange(SEEDS) if args.seed is None else int(args.seed)


def recipe_from(args: Namespace, usual: Recipe | None = None) -> Recipe:
    if args.code is not None:
        return _agreeing_with_flags(read_share_code(args.code).recipe, args)
    usual = usual or _USUAL
    rows, columns = args.size or (usual.rows, usual.columns)
    four_of_each = min(max(rows * columns // 4, 1), FACE_COUNT)
    usual_kinds = {(one.rows, one.columns): one.kinds for one in (_USUAL, usual)}.get(
        (rows, columns), four_of_each
    )
    return Recipe(
        rows=rows,
        columns=columns,
        kinds=usual_kinds if args.kinds is None else args.kinds,
        rules=Rules(**given(args, RULE_FLAGS)),
        difficulty=args.difficulty or _USUAL.difficulty,
        seed=seed_from(args),
        specials=args.specials or (),
    )


def _agreeing_with_flags(recipe: Recipe, args: Namespace) -> Recipe:
    named = {**asdict(recipe), **asdict(recipe.rules), "size": (recipe.rows, recipe.columns)}
    for name, value in given(args, named.keys() & {*DEAL_FLAGS, *RULE_FLAGS}).items():
        if value != named[name]:
            raise InputError(
                "{flag} contradicts --code, which names the whole deal", flag=spelled(name)
            )
    return recipe


def spelled(name: str) -> str:
    return "--no-outside" if name == "outside" else f"--{name.replace('_', '-')}"
