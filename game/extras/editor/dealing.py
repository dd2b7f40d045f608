"""From a level to a board, or to the reason why there is none."""

from collections.abc import Iterable
from typing import Self

from game.ai import Verdict
from game.ai.coach.goal_search import CLEAR_THE_BOARD, searching_towards
from game.engine import Board, Cell, Deal, InputError
from game.engine.board import odd_kinds
from game.engine.cells import neighbours
from game.engine.dealing.frozen.generator_1.sweeps import rooms
from game.engine.dealing.frozen.generator_2.filling import filling
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials import Ice, Lock
from game.engine.work import Work
from game.extras.editor.design import DEALT, MOST_KINDS, Design

PROVEN_SEED = 0
"""The deal that the editor checks, and so the one to fall back on."""

_NODES_FOR_A_GOAL = 10_000
_MIXES_FOR_A_GOAL, _NODES_FOR_A_MIX = 10, 2_000


class FlawError(InputError):
    """Why a level cannot be won, and the cells that show it."""

    cells: frozenset[Cell] = frozenset()

    def at(self, cells: Iterable[Cell]) -> Self:
        self.cells = frozenset(cells)
        return self


class DeadEndError(FlawError):
    """A flaw that a shuffle may overcome."""


class NoDealError(FlawError):
    """The dealer gave up, which proves nothing."""


def dealing_level(design: Design, seed: int) -> Work[Deal]:
    """A deal has a line only if the dealer cleared it. Exact tiles are played as they stand."""
    outline = design.outline
    if not outline.kind_counts:
        raise FlawError("There are no tiles yet. Paint some!")
    if design.win_condition == CLEAR_THE_BOARD:
        _check_pairs(design)
    _check_partners(design, last_kind=design.caged_kinds)
    deal = (yield from _filling(design, seed)) if design.needs_dealer else Deal(outline, ())
    _check_goal(design, deal.board)
    return deal


def check_layout(design: Design) -> None:
    """Raise what stops the board being cleared, whichever kinds its tiles get."""
    _check_rooms(design)
    _check_ice(design.outline)


def dead_end(end: Board, started: dict[Cell, Cell]) -> DeadEndError:
    """What stopped one game. `started` gives the cell on which each tile that is left began."""
    specials = {started[cell]: one for cell, one in end.specials.items() if cell in started}
    if cells := [cell for cell, special in specials.items() if special.moves_left == 0]:
        flaw = DeadEndError("In one try, the marked bomb went off first. Give it a longer fuse.")
    elif cells := [cell for cell, special in specials.items() if isinstance(special, Ice)]:
        flaw = DeadEndError("In one try, the marked ice never thawed.")
    elif cells := [cell for cell, special in specials.items() if isinstance(special, Lock)]:
        flaw = DeadEndError("In one try, a key stayed, so the marked locks never opened.")
    else:
        flaw = DeadEndError("In one try, play got stuck with the marked tiles left.")
    return flaw.at(cells or started.values())


def _filling(design: Design, seed: int) -> Work[Deal]:
    """The dealer tries to clear the board. Where it cannot, its best try may yet reach the goal."""
    outline, condition = design.outline, design.win_condition
    if condition == CLEAR_THE_BOARD:
        check_layout(design)
    elif not design.can_be_paired:
        return (yield from _filling_for_the_goal(design, seed))
    for attempt in dict.fromkeys((seed, PROVEN_SEED)):
        game = yield from filling(outline, DEALT, design.kinds, StableRandom(attempt))
        deal = game.dealt()
        if not game.stranded:
            return deal
        if condition != CLEAR_THE_BOARD:
            answer = yield from searching_towards(deal.board, condition, _NODES_FOR_A_GOAL)
            if answer.verdict is Verdict.SOLVED:
                return Deal(deal.board, ())
    end = outline.with_tiles(game.position.tiles, game.position.specials)
    raise _no_deal(dead_end(end, game.stranded))


def _filling_for_the_goal(design: Design, seed: int) -> Work[Deal]:
    """Some tile has to stay without a partner, so kinds are mixed until the goal is in reach."""
    for rng in map(StableRandom, dict.fromkeys((seed, PROVEN_SEED))):
        for _ in range(_MIXES_FOR_A_GOAL):
            board = _mixed(design, rng)
            _check_goal(design, board)
            answer = yield from searching_towards(board, design.win_condition, _NODES_FOR_A_MIX)
            if answer.verdict is Verdict.SOLVED:
                return Deal(board, ())
    raise _no_deal(FlawError("Some tiles have no partner, and none of its tries reached the goal."))


def _mixed(design: Design, rng: StableRandom) -> Board:
    """The blanks first partner the lone tiles, caged ones before others, and then each other."""
    outline = design.outline
    blanks = outline.kind_counts[DEALT]
    stock = sorted(set(odd_kinds(outline)) - {DEALT})[:blanks]
    stock += [tile // 2 % design.kinds + 1 for tile in range((blanks - len(stock)) // 2 * 2)]
    if len(stock) < blanks:
        stock.append(max(design.kinds, design.caged_kinds + 1))
    drawn, tiles, specials = rng.draw(stock), {}, dict(outline.specials)
    for cell in sorted(outline.tiles):
        kinds = (next(drawn) if kind == DEALT else kind for kind in design.contents[cell].kinds)
        tiles[cell], *buried = kinds
        if buried:
            specials[cell] = specials[cell].holding(tuple(buried)) or specials[cell]
    return outline.with_tiles(tiles, specials)


def _no_deal(cause: FlawError) -> NoDealError:
    return NoDealError("The dealer found no way. {cause}", cause=cause).at(cause.cells)


def _check_partners(design: Design, last_kind: int) -> None:
    """The dealer can give a partner to as many tiles as it has blanks."""
    outline = design.outline
    odd = {kind for kind in odd_kinds(outline) if kind <= last_kind}
    if len(odd) > outline.kind_counts[DEALT]:
        cells = (
            cell for cell, content in design.contents.items() if odd.intersection(content.kinds)
        )
        raise FlawError("Each marked kind has a tile without a partner.").at(cells)


def _check_pairs(design: Design) -> None:
    _check_partners(design, last_kind=MOST_KINDS)
    if (count := design.outline.kind_counts.total()) % 2:
        raise FlawError("The number of tiles is odd ({count}). Add one or erase one.", count=count)


def _check_rooms(design: Design) -> None:
    contents, outline = design.contents, design.outline
    filled = [[c for c in room if outline[c] > 0] for room in rooms(outline.with_tiles({}))]
    if odd := [room for room in filled if sum(len(contents[cell].kinds) for cell in room) % 2]:
        smallest = min(odd, key=len)
        raise DeadEndError("Walls shut in an odd number of tiles.").at(smallest)


def _check_ice(outline: Board) -> None:
    if outline.rules.shift == "none":
        ice = (cell for cell, special in outline.specials.items() if isinstance(special, Ice))
        if lone := [cell for cell in ice if max(map(outline.__getitem__, neighbours(cell))) <= 0]:
            raise DeadEndError("The marked ice has no tile beside it, so it never thaws.").at(lone)


def _check_goal(design: Design, board: Board) -> None:
    if design.caged_kinds and min(board.kind_counts) > design.caged_kinds:
        raise FlawError("The goal is to free caged animals, but there are none.")
    if design.break_crates and not board.crates:
        raise FlawError("The goal is to break crates, but there are none.")
    if design.combo_goal > board.pairs_left:
        raise FlawError("The combo needs more pairs than there are.")
