"""How long a jam takes to find, and the demo to pick a board."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from game.ai.coach.explanation import explaining
from game.ai.coach.move_verdicts import MoveVerdicts
from game.engine import Board, deal
from game.engine.work import finish
from game.modes.demo import DemoPlan
from game.modes.demo.rounds import preparing_round
from tools.benchmark.measure import Table, four_each, ms, timed


def jams(seeds: range) -> Table:
    """From scratch, for the first trap on the dealer's line of each hard deal that has one."""
    table = []
    for rows, columns in (6, 8), (8, 14):
        lost = [board for seed in seeds for board in _after_first_trap(rows, columns, seed)]
        found = [timed(finish, explaining(board)) for board in lost]
        seconds = [took for _, took in found] or [0.0]
        sizes = [len(loss.jam) for loss, _ in found if loss.jam]
        table.append(
            {
                "Board": f"{rows}x{columns}",
                "Jams found": f"{len(sizes)} of {len(found)}",
                "Median tiles": f"{median(sizes or [0]):g}",
                "Median time": ms(median(seconds)),
                "Longest": ms(max(seconds)),
            }
        )
    return table


def picked_boards(seeds: range) -> Table:
    """The boards of `demo --games N`, in their turn."""
    found = [timed(finish, preparing_round(DemoPlan(games=1), seed, seed)) for seed in seeds]
    traps, seconds = [dealt.trap for dealt, _ in found if dealt.trap], [took for _, took in found]
    return [
        {
            "With a trap": f"{len(traps)} of {len(found)}",
            "Within ten moves": str(sum(len(trap.opening) <= 10 for trap in traps)),
            "Jam of 16 tiles or fewer": str(sum(0 < len(trap.loss.jam) <= 16 for trap in traps)),
            "Median time": ms(median(seconds)),
            "Longest": ms(max(seconds)),
        }
    ]


def _after_first_trap(rows: int, columns: int, seed: int) -> Iterator[Board]:
    dealt = deal(replace(four_each(rows, columns, seed), difficulty="hard"))
    board = dealt.board
    for played, move in enumerate(dealt.line):
        verdicts = MoveVerdicts(board, dealt.line[played:])
        finish(verdicts.run())
        if verdicts.traps:
            yield board.play(verdicts.traps[0])
            return
        board = board.play(move)
