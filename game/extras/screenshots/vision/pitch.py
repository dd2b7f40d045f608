"""How far it is from cell to cell, from the gaps between twins."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.extras.screenshots.vision.landmarks import Twins
from game.extras.screenshots.vision.pixels import Array, box_sums

_PITCHES = np.geomspace(10, 280, 1_900, dtype=np.float32)
"""In grains. A larger tile is found at the next zoom."""
_LONGEST_GAP = 900
_SHORTEST = 13
_PITCHES_KEPT = 3
_MOST_OBLONG = 1.9
_FEWEST_TWINS = 6
_DISTRICT = 130
_DISTRICTS_TRIED = 3
_LEAST_PURITY = 0.25
_USUAL_PURITY = 0.56


class Spacing(NamedTuple):
    steps: Array
    """One cell across and one cell down, in pixels."""
    twins: Twins
    """Those that lie whole steps apart, in places where most do."""
    evidence: float
    purity: float
    """How many of the twins in those places do, from 0 by chance to 1."""


def likely_spacings(twins: Twins) -> list[Spacing]:
    """The best first."""
    twins = twins.only(np.abs(twins.gaps).max(1, initial=0) < _LONGEST_GAP - 1)
    if len(twins.here) < _FEWEST_TWINS:
        return []
    options: list[Spacing] = []
    for local, (across, down) in _districts(twins):
        for pitch in _pitches(_peaks(across), _peaks(down)):
            steps = _fitted(np.diag(pitch), local.gaps)
            if spacing := _spacing(steps, twins):
                options.append(spacing)
    kept: list[Spacing] = []
    for option in sorted(options, key=lambda option: -option.evidence):
        if not any(
            np.allclose(np.diag(option.steps), np.diag(other.steps), 0.02) for other in kept
        ):
            kept.append(option)
    return kept


def _districts(twins: Twins) -> Iterator[tuple[Twins, Array]]:
    """The twins in all the picture and in its most regular parts, with each pitch's support.

    A small board on a desktop would be outvoted by the rest.
    """
    blocks = ((twins.here + twins.there) / (2 * twins.grain * _DISTRICT)).astype(int)
    lengths = np.rint(np.abs(twins.gaps)).astype(int)
    votes = np.zeros((*blocks.max(0) + 1, 2, _LONGEST_GAP), np.float32)
    for axis in (0, 1):
        places = np.ravel_multi_index((*blocks.T, axis, lengths[:, axis]), votes.shape)
        np.add.at(votes.ravel(), places, twins.weight)
    yield twins, votes.sum((0, 1)) @ _multiples()
    # A row of buttons would outvote the last few tiles.
    askew = lengths.min(1) >= _SHORTEST
    tallies = [np.bincount(way, twins.weight[askew], _LONGEST_GAP) for way in lengths[askew].T]
    yield twins.only(askew), np.array(tallies, np.float32) @ _multiples()
    around = box_sums(votes)
    support = (around.reshape(-1, _LONGEST_GAP) @ _multiples()).reshape(*around.shape[:3], -1)
    regularity = support.max(3).min(2)
    if regularity.size <= 36:
        return
    for _ in range(_DISTRICTS_TRIED):
        x, y = map(int, np.unravel_index(regularity.argmax(), regularity.shape))
        if regularity[x, y] > 0:
            yield twins.only(np.abs(blocks - (x, y)).max(1) <= 1), support[x, y]
        regularity[max(x - 2, 0) : x + 3, max(y - 2, 0) : y + 3] = 0


@cache
def _multiples() -> Array:
    """For each gap and each pitch, how nearly the one is a multiple of the other, less chance."""
    lengths = np.arange(_LONGEST_GAP, dtype=np.float32)[:, None]
    slack = 0.9 + 0.003 * lengths
    misses = np.minimum(np.abs(lengths - np.rint(lengths / _PITCHES) * _PITCHES) / slack, 6)
    by_chance = np.minimum(2.5 * slack / _PITCHES, 1)
    return np.asarray((np.exp(-0.5 * misses**2) - by_chance) * (lengths >= _PITCHES[0] - 1))


def _peaks(support: Array) -> list[float]:
    """The lengths of which most gaps are multiples."""
    found: list[float] = []
    left = support.copy()
    for _ in range(2 * _PITCHES_KEPT):
        best = int(left.argmax())
        if left[best] <= 0.25 * support.max() or left[best] <= 0:
            break
        left[np.abs(_PITCHES / _PITCHES[best] - 1) < 0.04] = 0
        # Half of the pitch fits every gap too, whereas twice the pitch fits only every other.
        for times in range(12, 1, -1):
            near = np.abs(_PITCHES / _PITCHES[best] / times - 1) < 0.01
            if (support * near).max() > 0.75 * support[best]:
                best = int((support * near).argmax())
                break
        if all(abs(_PITCHES[best] / other - 1) > 0.03 for other in found):
            found.append(float(_PITCHES[best]))
    return found[:_PITCHES_KEPT]


def _pitches(across: list[float], down: list[float]) -> list[tuple[float, float]]:
    # In a single row or column there is nothing to measure the other pitch by.
    pitches = [*product(across, down), *((pitch, pitch) for pitch in across[:1] + down[:1])]
    # Where every other row or column is nearly empty, the pitch seems twice what it is.
    pitches += [(x, y / 2) if y > x else (x / 2, y) for x, y in pitches if max(x / y, y / x) > 1.6]
    return [pitch for pitch in pitches if max(_SHORTEST, max(pitch) / _MOST_OBLONG) <= min(pitch)]


def _fitted(steps: Array, gaps: Array) -> Array:
    """The steps near these that fit the gaps best, by least squares."""
    for _ in range(3):
        counts, fits = _in_steps(steps, gaps)
        counts, misses = counts[fits], gaps[fits] - counts[fits] @ steps
        steps = steps + np.linalg.solve(counts.T @ counts + np.eye(2), counts.T @ misses)
    return steps


def _in_steps(steps: Array, gaps: Array) -> tuple[Array, Array]:
    """How many steps across and down each gap is, and whether that is a whole number."""
    counts = np.rint(gaps @ np.linalg.inv(steps))
    misses = np.maximum(*np.abs(gaps - counts @ steps).T)
    return counts, (misses < _slack(gaps)) & np.logical_or(*counts.T)


def _slack(gaps: Array) -> Array:
    return np.asarray(1.6 + 0.006 * np.hypot(*gaps.T))


def _spacing(steps: Array, twins: Twins) -> Spacing | None:
    """In print or foliage a few twins fit any steps by chance, but on a board most do."""
    counts, fits = _in_steps(steps, twins.gaps)
    pitch = np.diag(steps)
    ends = [(points / (twins.grain * pitch)).astype(int) for points in (twins.here, twins.there)]
    shape = np.maximum(*ends).max(0) + 1
    here, there = (end[:, 0] * shape[1] + end[:, 1] for end in ends)

    def nearby(weight: Array) -> Array:
        by_cell = sum(np.bincount(end, weight, shape.prod()) for end in (here, there))
        return box_sums(np.reshape(by_cell, shape)).ravel()

    by_chance = np.minimum(2 * _slack(twins.gaps) / pitch.min(), 0.9)
    share = nearby(twins.weight * (fits - by_chance))
    share /= nearby(twins.weight * (1 - by_chance)) + 0.1 * twins.weight.max()
    purity = np.minimum(share[here], share[there])
    fits &= purity > _LEAST_PURITY
    if fits.sum() < _FEWEST_TWINS:
        return None
    # A gap that is a multiple both ways, and of a long pitch, is the least likely by chance.
    surprise = (counts[fits] != 0) @ np.log(np.maximum(pitch / 5, 1))
    evidence = float((twins.weight * purity)[fits] @ surprise)
    steps = _fitted(steps, twins.gaps[fits]) * twins.grain
    usual_purity = float(np.average(purity[fits], weights=twins.weight[fits]))
    # The fewer the twins and the shorter the pitch, the more of it may be luck.
    if usual_purity < _USUAL_PURITY + 1.5 / fits.sum() + 2.5 / pitch.min():
        return None
    return Spacing(steps, twins.only(fits), evidence, usual_purity)
