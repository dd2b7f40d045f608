"""The search for boards with special tiles and no shift: dives, with two short cuts to a proof.

A removal harms nothing but a bomb's fuse. So without a bomb, the last two of a kind can always
go at once. And a board that is lost even with its ice, locks, fuses and crates gone is lost.
"""

from game.ai.lookahead.diving import DivingSearch
from game.ai.lookahead.pairing import PairingSearch
from game.ai.solver import Verdict
from game.engine.cells import Move
from game.engine.position import Position
from game.engine.work import Work

_DIVING_TURNS = 3


class SpecialsSearch(DivingSearch):
    def _search(self) -> Work[None]:
        dives = super()._search()
        if any(special.buried for special in self.start.specials.values()):
            return dives
        return self._take_turns(
            *[dives] * _DIVING_TURNS, self._counting_steps(self._try_without_specials())
        )

    def _worth_trying(self, position: Position, scores: dict[Move, float]) -> dict[Move, float]:
        if any(special.moves_left for special in position.specials.values()):
            return scores
        counts = position.kind_counts()
        harmless = (move for move in scores if counts[position.tiles[move[0]]] == 2)
        return {move: 0} if (move := next(harmless, None)) else scores

    def _try_without_specials(self) -> Work[None]:
        start, matcher = self.start, self.start.matcher.copy()
        for crate in start.specials.keys() - start.tiles.keys():
            matcher.toggle(crate)
        easier = PairingSearch(Position(start.tiles.copy(), matcher, ()))
        yield from easier.run()
        if easier.verdict is Verdict.IMPOSSIBLE:
            self.verdict = Verdict.IMPOSSIBLE
