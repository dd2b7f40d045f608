"""The search for plain boards with a shift: three methods, each good at something else.

Dives win a loose board at once. A beam wins a tight one. A census proves a tight one lost.
"""

from itertools import islice

from game.ai.lookahead.batches import Batches
from game.ai.lookahead.beam import FIRST_WIDTH, beam_search, wider_beams
from game.ai.lookahead.diving import DivingSearch
from game.ai.lookahead.exhaustive_bfs import ExhaustiveBfs
from game.ai.solver import Verdict
from game.engine.work import Work

# For each pair on the board: most boards are decided by then, and never pay for a batch.
_NODES_FOR_DIVES_ALONE = 4
# Steps in one round for the census, the beam and the dives.
_TURNS_WITH_PROOF_IN_SIGHT = 40, 1, 1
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
        yield from self._in_turns(dives) if Batches.suits(self.start) else dives

    def _in_turns(self, dives: Work[None]) -> Work[None]:
        batches = Batches(self.start)
        line = yield from self.counted(beam_search(self, batches, FIRST_WIDTH))
        census = ExhaustiveBfs(self, batches)
        methods = self.counted(census.run()), self.counted(wider_beams(self, batches, line)), dives
        while self.verdict is Verdict.UNKNOWN:
            turns = _TURNS_WITH_PROOF_IN_SIGHT if census.is_promising else _TURNS_OTHERWISE
            for method, steps in zip(methods, turns, strict=True):
                yield from islice(method, steps)
