"""The search for boards with a shift: three methods, each good at something else.

Dives win an easy board at once. A beam search wins a hard one. An exhaustive breadth-first search
proves a hard one lost.
"""

from itertools import islice

from game.ai.lookahead.batches import Batches
from game.ai.lookahead.beam import FIRST_WIDTH, beam_search, widening_beams
from game.ai.lookahead.diving import DivingSearch
from game.ai.lookahead.exhaustive_bfs import ExhaustiveBfs
from game.ai.solver import Verdict
from game.engine.work import Work

# For each pair on the board: most boards are decided by then, and never pay for a batch.
_NODES_FOR_DIVES_ALONE = 4
# Steps in one round for the breadth-first search, the beam and the dives.
_TURNS_WHEN_A_PROOF_IS_NEAR = 40, 1, 1
_TURNS_OTHERWISE = 1, 14, 4


class SlidingSearch(DivingSearch):
    def _search(self) -> Work[None]:
        dives = super()._search()
        for _ in dives:
            yield
            enough = self.nodes >= _NODES_FOR_DIVES_ALONE * self.start.pairs_left
            if enough and self.verdict is Verdict.UNKNOWN:
                break
        else:
            return
        yield from self._all_three(dives) if Batches.suits(self.start) else dives

    def _all_three(self, dives: Work[None]) -> Work[None]:
        batches = Batches(self.start)
        yield from self._counting_steps(self._first_beam(batches))
        bfs = ExhaustiveBfs(self, batches)
        beams = widening_beams(self, batches, self._beam_line)
        methods = self._counting_steps(bfs.run()), self._counting_steps(beams), dives
        while self.verdict is Verdict.UNKNOWN:
            turns = _TURNS_WHEN_A_PROOF_IS_NEAR if bfs.is_promising else _TURNS_OTHERWISE
            for method, steps in zip(methods, turns, strict=True):
                yield from islice(method, steps)

    def _first_beam(self, batches: Batches) -> Work[None]:
        self._beam_line = yield from beam_search(self, batches, FIRST_WIDTH)
