"""How a player plays, measured from their own replays."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from statistics import fmean, variance
from typing import NamedTuple

from game.engine.work import Work
from game.play.actions import Match, Undo
from game.play.game import Game
from game.play.pair_difficulty import Trait, traits_of

# A longer wait is a break, and a shorter one is no search.
_SHORTEST_MS, _LONGEST_MS = 200, 30_000
_FEWEST_PAIRS = 12
# A weak spot is slower than all else by this factor, and by this many standard errors.
_LEAST_FACTOR, _LEAST_ERRORS = 1.15, 2


class Sighting(NamedTuple):
    """One pair that the player found unaided."""

    seconds: float
    traits: set[Trait]


class Habits(NamedTuple):
    """Of one game. Mistakes are refused pairs, undos and dead ends."""

    seconds_per_pair: float
    mistakes: int
    sightings: list[Sighting]


def studying(game: Game) -> Work[Habits]:
    sightings = []
    for sighting in _sightings(game):
        sightings.append(sighting)
        yield
    undos = sum(isinstance(action, Undo) for _, action in game.actions)
    pace = game.clock_ms / 1000 / max(game.pairs_removed, 1)
    return Habits(pace, game.misses + undos + game.dead_ends, sightings)


def _sightings(game: Game) -> Iterator[Sighting]:
    """Timed from the action before, unless that gave the pair away."""
    earlier = {id(timed): before for before, timed in pairwise(game.actions)}
    for before, after in pairwise(game.history):
        last = earlier.get(id(after.cause))
        if after.cause and after.move and last and isinstance(last.action, Match):
            position = before.board.position()
            ms = min(max(after.cause.at_ms - last.at_ms, _SHORTEST_MS), _LONGEST_MS)
            yield Sighting(ms / 1000, traits_of(position.path(*after.move) or after.move, position))


class TypicalTime(NamedTuple):
    """The mean of the logarithms of some times, and its standard error."""

    log_seconds: float
    error: float

    @property
    def seconds(self) -> float:
        return math.exp(self.log_seconds)

    def is_clearly_over(self, other: "TypicalTime") -> bool:
        noise = _LEAST_ERRORS * math.hypot(self.error, other.error)
        return self.log_seconds - other.log_seconds > max(noise, math.log(_LEAST_FACTOR))


def times_to_see(games: Iterable[Habits]) -> dict[Trait | None, TypicalTime]:
    """For each trait that has come up often enough. None is for plain pairs."""
    logs: dict[Trait | None, list[float]] = defaultdict(list)
    for habits in games:
        for seconds, traits in habits.sightings:
            for trait in traits or (None,):
                logs[trait].append(math.log(seconds))
    return {
        trait: TypicalTime(fmean(sample), math.sqrt(variance(sample) / len(sample)))
        for trait in (None, *Trait)
        if len(sample := logs[trait]) >= _FEWEST_PAIRS
    }


def slowest_trait(times: Mapping[Trait | None, TypicalTime]) -> Trait | None:
    return max(filter(None, times), key=times.__getitem__, default=None)


def weak_spot(times: Mapping[Trait | None, TypicalTime]) -> Trait | None:
    """The slowest trait, unless its lead over any other may be chance."""
    slowest = slowest_trait(times)
    others = [time for trait, time in times.items() if trait is not slowest]
    is_clear = slowest and others and all(map(times[slowest].is_clearly_over, others))
    return slowest if is_clear else None
