"""The search for boards without a shift: learn from each dead end which pairs must be played.

Where nothing slides, a removal never blocks a path. The order of moves is then of no account;
all that matters is which twin each tile leaves with.

Play the board out. If that gets stuck, the tiles left over are a *jam*: in any winning line one
of them is the first to go, by a path that avoids all the others. Few pairs have such a path; they
are the jam's *exits*. So reserve an exit from every jam met so far and play again. When no
choice of exits opens them all, the board is impossible.
"""

from game.ai.lookahead.exits import ExitChooser
from game.ai.lookahead.relaxation import pairs_touching, play_loosely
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


class PairingSearch(Search):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._twins = start.cells_by_kind()

    def _search(self) -> Work[None]:
        learning = self._learn()
        if max(map(len, self._twins.values())) <= _FEW_TWINS:
            return learning
        repairing = Repair(self).run()
        return self._take_turns(learning, *[repairing] * _REPAIR_TURNS)

    def _learn(self) -> Work[None]:
        chooser = ExitChooser()
        while (reserved := (yield from chooser.choose(self._count_node))) is not None:
            end = self.start.copy()
            self.record((yield from self._play_out(end, reserved)))
            if not end.tiles:
                return
            yield
            chooser.add_jam((yield from self._exits_from(end)))
        self.verdict = Verdict.IMPOSSIBLE

    def _count_node(self) -> None:
        self.nodes += 1

    def _play_out(self, position: Position, reserved: list[Move]) -> Work[Line]:
        """Play until stuck. The tiles of a reserved pair leave with each other alone."""
        tiles, line = position.tiles, []
        taken = {cell for move in reserved for cell in move}
        groups = [[*move] for move in reserved]
        groups += [[cell for cell in cells if cell not in taken] for cells in self._twins.values()]
        while moves := (yield from position.listing_moves(groups)):
            for a, b in moves:
                if a in tiles and b in tiles:
                    position.remove(a, b)
                    line.append((a, b))
                    self.nodes += 1
            groups = [left for cells in groups if (left := [c for c in cells if c in tiles])]
            yield
        return tuple(line)

    def _exits_from(self, jam: Position) -> Work[list[Move]]:
        """The exits from a jam, or to a smaller one inside it: the fewer, the more is learnt.

        Each exit is tried in the loose game. One that leaves tiles stuck is no use: those tiles are
        a jam without it.
        """
        groups = [self._twins[kind] for kind in dict.fromkeys(jam.tiles.values())]
        joined = yield from jam.matcher.joining(groups)
        suspects = dict.fromkeys(
            self._name_of(a, b) for a, b in joined if a in jam.tiles or b in jam.tiles
        )
        yield
        barred = {pair for move in suspects for pair in self._pairs_of(move)}
        allowed = [pair for pair in pairs_touching(jam, groups) if pair not in barred]
        exits = []
        for move in suspects:
            self.nodes += 1
            trial, opened = jam.copy(), max(len(jam.tiles) - _TILES_TO_OPEN, 0)
            waiting = yield from play_loosely(trial, self._pairs_of(move) + allowed, opened)
            if len(trial.tiles) <= opened:
                exits.append(move)
            else:
                jam, allowed = trial, waiting
        return exits

    def _name_of(self, a: Cell, b: Cell) -> Move:
        """One name for a pair and the pair that it implies."""
        return min(self._pairs_of((a, b)))

    def _pairs_of(self, move: Move) -> list[Move]:
        """Pairing two of four twins pairs the other two as well."""
        twins = self._twins[self.start.tiles[move[0]]]
        if len(twins) != 4:
            return [move]
        c, d = (cell for cell in twins if cell not in move)
        return [move, (c, d)]
