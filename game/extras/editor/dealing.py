"""From a level to a board, or to the reason why there is none."""

from collections.abc import Iterable
from typing import Self

from game.engine import Board, Cell, Deal, InputError
from game.engine.board import odd_kinds
from game.engine.cells import neighbours
from game.engine.dealing.filling import filling
from game.engine.dealing.frozen.generator_1.sweeps import rooms
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials import Ice, Lock
from game.engine.work import Work
from game.extras.editor.design import DEALT, Design
from game.play.goals import goal_of

PROVEN_SEED = 0
"""The deal that the editor checks, and so the one to fall back on."""


class FlawError(InputError):
    """Why a level cannot be won, and the cells that show it."""

    cells: frozenset[Cell] = frozenset()

    def at(self, cells: Iterable[Cell]) -> Self:
        self.cells = frozenset(cells)
        return self


class NoDealError(FlawError):
    """The dealer gave up, which proves nothing."""


def dealing_level(design: Design, seed: int) -> Work[Deal]:
    """A level of exact tiles is played as it stands, and comes without a winning line."""
    outline = design.outline
    _check_pairs(design, outline)
    deal = Deal(outline, ())
    # The dealer always deals for the whole board to be cleared.
    if design.needs_dealer or not goal_of(design.own_terms, outline, outline, 0):
        _check_rooms(design, outline)
        _check_ice(outline)
    if design.needs_dealer:
        for attempt in dict.fromkeys((seed, PROVEN_SEED)):
            game = yield from filling(outline, DEALT, design.kinds, StableRandom(attempt))
            if not game.stranded:
                break
        else:
            end = outline.with_tiles(game.position.tiles, game.position.specials)
            cause = dead_end(end, game.stranded)
            raise NoDealError("The dealer found no way. {cause}", cause=cause).at(cause.cells)
        deal = game.dealt()
    _check_goal(design, deal.board)
    return deal


def dead_end(end: Board, started: dict[Cell, Cell]) -> FlawError:
    """What stopped a game. `started` gives the cell on which each tile that is left began."""
    specials = {started[cell]: one for cell, one in end.specials.items() if cell in started}
    if blown := [cell for cell, special in specials.items() if special.moves_left == 0]:
        return FlawError("The marked bomb goes off first. Give it a longer fuse.").at(blown)
    if frozen := [cell for cell, special in specials.items() if isinstance(special, Ice)]:
        return FlawError("The marked ice never thaws: no tile beside it goes first.").at(frozen)
    if locked := [cell for cell, special in specials.items() if isinstance(special, Lock)]:
        return FlawError("The marked locks never open: a key is left over.").at(locked)
    return FlawError("Play gets stuck, as here with the marked tiles left.").at(started.values())


def _check_pairs(design: Design, outline: Board) -> None:
    counts = outline.kind_counts
    if not counts:
        raise FlawError("There are no tiles yet. Paint some!")
    odd = odd_kinds(outline).keys() - {DEALT}
    if len(odd) > counts[DEALT]:
        cells = (cell for cell, spot in design.spots.items() if odd.intersection(spot.kinds))
        raise FlawError("Each marked kind has a tile without a partner.").at(cells)
    if counts.total() % 2:
        raise FlawError(
            "The number of tiles is odd ({count}). Add one or erase one.", count=counts.total()
        )


def _check_rooms(design: Design, outline: Board) -> None:
    spots = design.spots
    filled = [[c for c in room if outline[c] > 0] for room in rooms(outline.with_tiles({}))]
    if odd := [room for room in filled if sum(len(spots[cell].kinds) for cell in room) % 2]:
        smallest = min(odd, key=len)
        raise FlawError("Walls shut in an odd number of tiles.").at(smallest)


def _check_ice(outline: Board) -> None:
    if outline.rules.shift == "none":
        ice = (cell for cell, special in outline.specials.items() if isinstance(special, Ice))
        if lone := [cell for cell in ice if max(map(outline.__getitem__, neighbours(cell))) <= 0]:
            raise FlawError("The marked ice has no tile beside it, so it never thaws.").at(lone)


def _check_goal(design: Design, board: Board) -> None:
    if design.caged_kinds and min(board.kind_counts) > design.caged_kinds:
        raise FlawError("The goal is to free caged animals, but there are none.")
    if design.break_crates and not board.crates:
        raise FlawError("The goal is to break crates, but there are none.")
    if design.combo_goal > board.pairs_left:
        raise FlawError("The combo needs more pairs than there are.")
