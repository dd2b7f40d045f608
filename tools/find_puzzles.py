"""Search for the puzzles and write assets/puzzles.json: `python -m tools.find_puzzles`.

A puzzle is a small board that can be won, but not by `Greedy`, and not after the obvious move: a
pair of twins that touch. Few deals are like that, so a deal is improved by swapping tiles until it
is. Puzzles are graded by how seldom random play clears them.

The last twelve each turn on a special tile: without it, the obvious move would win. With face-down
tiles, every pair in view loses. `--specials` searches for those alone, and keeps the rest.
"""

import json
import math
import sys
import zlib
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

from game.ai import Verdict, solve
from game.engine import Board, Move, Recipe, Rules
from game.engine.board import odd_kinds
from game.engine.dealing.dealer import random_deal
from game.engine.dealing.frozen.generator_1.dealer import random_play_clears
from game.engine.dealing.stable_random import StableRandom
from game.engine.work import finish

_FILE = Path(__file__).parents[1] / "assets" / "puzzles.json"
_NODES = 600
_CANDIDATES = 20
_SWAPS = 1_500
_FEW_KINDS = 2
_PLAYOUTS = 200

# The top left quarter of each shape, its middle row and column included, and its full size.
_SHAPES = {
    "square": (4, 4, "oo oo"),
    "ribbon": (3, 6, "ooo ooo"),
    "card": (4, 5, "ooo ooo"),
    "brick": (4, 6, "ooo ooo"),
    "ring": (5, 5, "ooo ooo oo."),
    "lantern": (5, 6, ".oo ooo ooo"),
    "bow": (5, 6, "oo. ooo ooo"),
    "tablet": (5, 6, "ooo ooo ooo"),
    "coin": (6, 6, ".oo ooo ooo"),
    "block": (6, 6, "ooo ooo ooo"),
    "well": (5, 5, "ooo ooo ooX"),
    "gate": (5, 6, "ooo ooo ooX"),
    "gem": (6, 8, "..oo .ooo oooo"),
    "scroll": (5, 8, "oooo oooo oooo"),
    "moon": (6, 8, ".ooo oooo oooo"),
    "fort": (6, 8, "ooo. oooo oooo"),
    "pillars": (6, 8, "oooo oXoo oooo"),
    "hall": (6, 8, "oooo oooo oooo"),
}

# The boards, from the easiest puzzle to the hardest, as `shape` or `shape:shift`.
_PLAN = """
    card square ribbon card square ring brick ring bow brick lantern tablet
    bow coin well tablet gem lantern card:down gate coin brick:left gem block
    fort scroll block moon brick:down pillars scroll tablet:in-horizontal fort moon hall hall
"""
# The share of random games that should win the first puzzle, and the last.
_EASIEST, _HARDEST = 0.7, 0.03
_PUZZLES_IN_A_GRADE = 12
# As `special:shape` or `special:shape:shift`.
_SPECIAL_PLAN = """
    ice:square crate:card lock:square bomb:card stack:square hidden:card
    ice:brick crate:brick:down lock:lantern bomb:brick stack:lantern hidden:brick
"""


def main() -> None:
    if "--specials" in sys.argv:
        kept = json.loads(_FILE.read_text("utf-8"))["puzzles"][: len(_PLAN.split())]
        plain = list(map(json.dumps, kept))
    else:
        plain = _plain_entries()
    lines = ",\n".join(f"  {entry}" for entry in (*plain, *_special_entries()))
    _FILE.write_text(f'{{"version": 1, "puzzles": [\n{lines}\n]}}\n', "utf-8")


def _special_entries() -> Iterator[str]:
    seeds = count()
    for slot in _SPECIAL_PLAN.split():
        special, shape, shift, *_ = *slot.split(":"), "none"
        deals = _deals(shape, shift, seeds, (special,))
        # What is buried has to pair off by itself, or the board without it could not be compared.
        fitting = (board for board in deals if board.specials and not odd_kinds(_bare(board)))
        board = next(filter(None, (_improved(board, _special_distance) for board in fitting)))
        print(slot, flush=True)
        cells = [" ".join(row) for row in board.cells]
        name = f"{special}-{zlib.crc32(repr(cells).encode()):08x}"
        yield json.dumps({"id": name, "grade": 4, "shift": shift, "cells": cells})


def _bare(board: Board) -> Board:
    return board.with_tiles(board.tiles)


def _special_distance(board: Board) -> float:
    return _distance(board) or 0.5 * (not turns_on_its_specials(board))


def turns_on_its_specials(board: Board) -> bool:
    def verdict(start: Board, move: Move) -> Verdict:
        return solve(start.play(move), nodes=_NODES).verdict

    losing = [move for move in board.moves() if verdict(board, move) is Verdict.IMPOSSIBLE]
    if board.face_down:
        in_view = [move for move in board.moves() if board.face_down.isdisjoint(move)]
        return any(map(_touches, in_view)) and set(in_view) <= set(losing)
    return any(_touches(move) and verdict(_bare(board), move) is Verdict.SOLVED for move in losing)


def _touches(move: Move) -> bool:
    a, b = move
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def _plain_entries() -> list[str]:
    seeds, slots, found = count(), _PLAN.split(), []
    for index, slot in enumerate(slots):
        shape, _, shift = slot.partition(":")
        wanted = _EASIEST * (_HARDEST / _EASIEST) ** ((index / (len(slots) - 1)) ** 1.5)
        puzzles = filter(
            None, (_improved(b, _distance) for b in _deals(shape, shift or "none", seeds))
        )
        rates = {board: random_win_rate(board) for board in islice(puzzles, _CANDIDATES)}
        board = min(rates, key=lambda board: abs(rates[board] - wanted))
        print(f"{slot}: random play wins {rates[board]:.0%}", flush=True)
        found.append((rates[board], shape, board))
    found.sort(key=lambda puzzle: -puzzle[0])
    return [
        _entry(shape, index // _PUZZLES_IN_A_GRADE + 1, board)
        for index, (_, shape, board) in enumerate(found)
    ]


def _improved(board: Board, distance_of: Callable[[Board], float]) -> Board | None:
    """A puzzle reached by swaps, none of which takes the board further from being one."""
    rng, distance = StableRandom(0), distance_of(board)
    for _ in range(_SWAPS):
        tiles = board.tiles
        a, b = islice(rng.draw(tiles), 2)
        trial = board.with_tiles(tiles | {a: tiles[b], b: tiles[a]}, board.specials)
        if (nearer := distance_of(trial)) <= distance:
            board, distance = trial, nearer
        if distance == 0:
            return board
    return None


def _distance(board: Board) -> float:
    """Zero for a puzzle. Traps are likeliest where a pair touches and few tiles can go at once."""

    def loses(move: Move) -> bool:
        return solve(board.play(move), nodes=_NODES).verdict is Verdict.IMPOSSIBLE

    moves = board.moves()
    touching = filter(_touches, moves)
    # A pair can only be the wrong one if its kind offers another.
    rivalled = [(a, b) for a, b in touching if sum(board[a] == board[c] for c, _ in moves) > 1]
    kinds_in_play = len({board[a] for a, _ in moves})
    if not rivalled:
        return math.inf
    if kinds_in_play <= _FEW_KINDS:
        if solve(board, nodes=_NODES).verdict is not Verdict.SOLVED:
            return math.inf
        if any(map(loses, rivalled)):
            return int(solve(board, "greedy", nodes=_NODES).verdict is Verdict.SOLVED)
    return max(kinds_in_play, _FEW_KINDS)


def random_win_rate(board: Board) -> float:
    rng = StableRandom(0)
    return sum(finish(random_play_clears(board, rng)) for _ in range(_PLAYOUTS)) / _PLAYOUTS


def _deals(
    shape: str, shift: str, seeds: Iterator[int], specials: tuple[str, ...] = ()
) -> Iterator[Board]:
    rows, columns, quarter = _SHAPES[shape]
    top = [half + half[: columns // 2][::-1] for half in quarter.split()]
    marks = (*top, *top[: rows // 2][::-1])
    kinds, rules = ("".join(marks).count("o") + 2) // 4, Rules(shift=shift)
    for seed in seeds:
        yield random_deal(
            Recipe(
                rows=rows,
                columns=columns,
                kinds=kinds,
                rules=rules,
                map=marks,
                seed=seed,
                specials=specials,
                special_amount=3,
            )
        )


def _entry(shape: str, grade: int, board: Board) -> str:
    # The id changes when the board does, and only then.
    name = f"{shape}-{zlib.crc32(repr(board.grid).encode()):08x}"
    return json.dumps({"id": name, "grade": grade, "shift": board.rules.shift, "grid": board.grid})


if __name__ == "__main__":
    main()
