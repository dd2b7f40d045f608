"""The search for boards without a shift: learn from each dead end which pairs must be played.

Where nothing slides, a removal never blocks a path. So the order of moves does not matter, but
only which twin each tile leaves with.

Play the board out. If that gets stuck, the tiles left over are a *jam*: in any winning line one
of them is the first to go, by a path that avoids all the others. Few pairs have such a path; they
are the jam's *exits*. So reserve an exit from every jam met so far and play again. When no
choice of exits opens them all, the board is impossible.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.ai.lookahead.relaxation import pairs_touching, play_relaxed
from game.ai.lookahead.repair import Repair
from game.ai.lookahead.search import Search
from game.ai.solver import Verdict
from game.engine.cells import Cell, Line, Move
from game.engine.position import Position
from game.engine.work import Work

# An exit that frees this many tiles is taken to open the jam, without playing on to make sure.
_TILES_TO_OPEN = 16
# With more twins than this, jams have so many exits that each teaches little. Repair finds the
# wins then, and gets this many steps for each step of learning.
_FEW_TWINS = 4
_REPAIR_TURNS = 2
# Forgetting a jam costs time and never a wrong verdict.
_MOST_JAMS = 2_000
_JAMS_WEIGHED = 100
_EXITS_WEIGHED = 30


class _Playout(NamedTuple):
    line: Line
    end: Position


class PairingSearch(Search):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._twins = start.cells_by_kind()

    def _search(self) -> Work[None]:
        if max(map(len, self._twins.values())) <= _FEW_TWINS:
            return self._learn_from_dead_ends()
        repair = self._counting_steps(Repair(self).run())
        return self._take_turns(self._learn_from_dead_ends(), *[repair] * _REPAIR_TURNS)

    def _learn_from_dead_ends(self) -> Work[None]:
        """The main loop, as in docs/algorithms.md."""
        jams = KnownJams(self)
        while True:
            reserved = yield from jams.choose_exits()
            if reserved is None:
                self.verdict = Verdict.IMPOSSIBLE
                return
            playout = yield from self._play_out(reserved)
            if not playout.end.tiles:
                self.verdict = Verdict.SOLVED
                return
            exits = yield from self._find_exits(playout)
            jams.add(exits)

    def _play_out(self, reserved: list[Move]) -> Work[_Playout]:
        """Play until stuck. A tile of a reserved pair may leave only with the other one."""
        if self.listener:
            self.listener.reserved(reserved, self.nodes)
        position, line = self.start.copy(), list[Move]()
        tiles, taken = position.tiles, {cell for move in reserved for cell in move}
        # A move takes two tiles of one group: a reserved pair, or the rest of a kind.
        groups = [[*move] for move in reserved]
        groups += [[cell for cell in cells if cell not in taken] for cells in self._twins.values()]
        while True:
            moves = yield from position.listing_moves(groups)
            if not moves:
                self.record(tuple(line))
                return _Playout(tuple(line), position)
            for a, b in moves:
                if a in tiles and b in tiles:
                    position.remove(a, b)
                    line.append((a, b))
                    self._count_move(line)
            groups = [left for cells in groups if (left := [c for c in cells if c in tiles])]
            yield

    def _find_exits(self, playout: _Playout) -> Work[list[Move]]:
        """Pairs of which every win plays at least one. The fewer they are, the more is learnt.

        Start with every pair that could take a first tile out of the jam. Then test each in the
        relaxation, where it is allowed and the others are not. If tiles still stay stuck, they
        are a smaller jam that this pair does not open, so drop the pair and go on with that jam.
        """
        jam = playout.end
        possible_exits, other_pairs = yield from self._pairs_around(jam)
        exits = []
        for move in possible_exits:
            self.count_node()
            trial = jam.copy()
            few_enough = max(len(jam.tiles) - _TILES_TO_OPEN, 0)
            allowed = self._with_implied_pair(move) + other_pairs
            unplayed = yield from play_relaxed(trial, allowed, until=few_enough)
            if len(trial.tiles) <= few_enough:
                exits.append(move)
            else:
                jam, other_pairs = trial, unplayed
        if self.listener:
            self.listener.learned(playout.line, list(jam.tiles), exits, self.nodes)
        return exits

    def _pairs_around(self, jam: Position) -> Work[tuple[list[Move], list[Move]]]:
        """The pairs with a tile in the jam: those that a path joins now, and all the others."""
        yield
        groups = [self._twins[kind] for kind in dict.fromkeys(jam.tiles.values())]
        joined = yield from jam.matcher.joining(groups)
        # A pair and the pair that it implies are one choice, which is named by the first of them.
        choices = dict.fromkeys(
            min(self._with_implied_pair((a, b)))
            for a, b in joined
            if a in jam.tiles or b in jam.tiles
        )
        yield
        chosen = {pair for move in choices for pair in self._with_implied_pair(move)}
        return list(choices), [pair for pair in pairs_touching(jam, groups) if pair not in chosen]

    def _with_implied_pair(self, move: Move) -> list[Move]:
        """Pairing two of four twins pairs the other two as well."""
        twins = self._twins[self.start.tiles[move[0]]]
        if len(twins) != 4:
            return [move]
        c, d = (cell for cell in twins if cell not in move)
        return [move, (c, d)]


class KnownJams:
    """Each jam is a bit mask of its exits, at least one of which every winning line plays."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._bit_of: dict[Move, int] = {}
        self._exit_of: dict[int, Move] = {}
        self._exits_at: dict[Cell, int] = {}
        self._jams: list[int] = []

    def add(self, exits: Iterable[Move]) -> None:
        jam = sum(map(self._bit, exits))
        # A jam with all these exits and more now opens whenever this one does.
        self._jams = [old for old in self._jams[-_MOST_JAMS:] if old & jam != jam]
        self._jams.append(jam)

    def choose_exits(self) -> Work[list[Move] | None]:
        """An exit from every jam, no two sharing a tile, found by backtracking; or None."""
        # The exits chosen so far, and the jams that they leave, each with its usable exits.
        stack = [(0, self._jams)]
        while stack:
            chosen, unopened = stack.pop()
            if not unopened:
                return [self._exit_of[bit] for bit in _bits(chosen)]
            self._search.count_node()
            smallest = sorted(unopened, key=int.bit_count)[:_JAMS_WEIGHED]
            if smallest[0]:
                bit = _most_useful(smallest)
                a, b = self._exit_of[bit]
                # Either the exit is taken, which rules out those sharing a tile, or it is not.
                others, usable = ~bit, ~(self._exits_at[a] | self._exits_at[b])
                stack.append((chosen, [jam & others for jam in unopened]))
                stack.append((chosen | bit, [jam & usable for jam in unopened if not jam & bit]))
            yield
        return None

    def _bit(self, pair: Move) -> int:
        if pair not in self._bit_of:
            bit = self._bit_of[pair] = 1 << len(self._bit_of)
            self._exit_of[bit] = pair
            for cell in pair:
                self._exits_at[cell] = self._exits_at.get(cell, 0) | bit
        return self._bit_of[pair]


def _most_useful(jams: list[int]) -> int:
    """The exit from the first jam that opens most others; those with few exits count more."""
    weighed = [(jam, 1 / jam.bit_count()) for jam in jams]
    exits = islice(_bits(jams[0]), _EXITS_WEIGHED)
    return max(exits, key=lambda bit: sum([weight for jam, weight in weighed if jam & bit]))


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
