"""How a player plays, measured from their own replays."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import geometric_mean
from typing import NamedTuple

from game.engine.work import Work
from game.play.actions import Match, Undo
from game.play.game import Game
from game.play.pair_difficulty import Trait, traits_of

# A longer wait is a cup of tea, and a shorter one no search at all.
_SHORTEST_MS, _LONGEST_MS = 200, 30_000
_FEWEST_PAIRS = 12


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


def seconds_to_see(games: Iterable[Habits]) -> dict[Trait | None, float]:
    """The typical time for each trait that has come up often enough. None is for plain pairs."""
    times: dict[Trait | None, list[float]] = defaultdict(list)
    for habits in games:
        for seconds, traits in habits.sightings:
            for trait in traits or (None,):
                times[trait].append(seconds)
    enough = (trait for trait in (None, *Trait) if len(times[trait]) >= _FEWEST_PAIRS)
    return {trait: geometric_mean(times[trait]) for trait in enough}


def slowest_trait(seconds: dict[Trait | None, float]) -> Trait | None:
    return max(filter(None, seconds), key=seconds.__getitem__, default=None)
