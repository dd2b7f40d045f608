"""Grouping faces that are alike. How alike twins are is learnt from the picture itself."""

import math
from typing import NamedTuple

import numpy as np

from game.extras.screenshots.vision.cells import Cells
from game.extras.screenshots.vision.likeness import FaceDistances
from game.extras.screenshots.vision.pixels import Array

_NOISE = 0.04
"""Distances well below this are all the same to the eye."""
_FURTHEST_TWINS = 0.6
_MOST_LINKS_TRIED = 30
_CLEAR_GAP = 1.3


class Grouping(NamedTuple):
    groups: list[Array]
    """Of two cells or more."""
    close_calls: set[int]
    """Cells that nearly went into another group, or nearly stayed out of their own."""


def grouped(cells: Cells, members: Array, way: type[FaceDistances]) -> Grouping:
    if len(members) < 2:
        return Grouping([], set())
    faces = way(cells, members)
    labels = np.arange(len(members))
    for count in (4, 2, 1, *[1] * (len(members) // 500)):
        faces.compare_nearest(count, labels)
        links = _shortest_links(faces.distance)
        limit = _best_limit(links, len(members))
        labels = _joined([link for link in links if link.length <= limit], len(members))
    groups = [members[labels == label] for label in np.flatnonzero(np.bincount(labels) > 1)]
    return Grouping(groups, {int(members[face]) for face in _close_calls(links, limit, labels)})


class _Link(NamedTuple):
    length: float
    a: int
    b: int


def _shortest_links(distance: Array) -> list[_Link]:
    """The links that join all faces at the least cost, shortest first (Kruskal's algorithm)."""
    pairs = np.argwhere(np.triu(distance < 2 * _FURTHEST_TWINS))
    labels, links = np.arange(len(distance)), []
    for a, b in pairs[np.argsort(distance[*pairs.T], kind="stable")].tolist():
        if labels[a] != labels[b]:
            labels[labels == labels[a]] = labels[b]
            links.append(_Link(float(distance[a, b]) + _NOISE, a, b))
    return links


def _joined(links: list[_Link], count: int) -> Array:
    labels = np.arange(count)
    for _, a, b in links:
        labels[labels == labels[a]] = labels[b]
    return labels


def _best_limit(links: list[_Link], count: int) -> float:
    """The longest link between twins: it leaves even groups, and the next is much longer."""
    labels, best = np.arange(count), (-np.inf, 0.0)
    lengths = [link.length for link in links] + [2 * _FURTHEST_TWINS]
    for (length, a, b), following in zip(links, lengths[1:], strict=True):
        if length > _FURTHEST_TWINS:
            break
        labels[labels == labels[a]] = labels[b]
        sizes = np.bincount(labels)
        best = max(best, (_merit(sizes[sizes > 1], length + _NOISE, following + _NOISE), length))
    return best[1]


def _merit(sizes: Array, length: float, following: float) -> float:
    gap = min(math.log(following / length), 1)
    spread = 12 * math.log(sizes.sum()) + 6 * math.log(len(sizes))
    # A fresh board has as many tiles of one kind as of another.
    irregular = min(len(sizes) - np.bincount(sizes).max(), 2)
    return float(10 * gap + spread - 0.5 * (sizes % 2).sum() - irregular - 2 * math.log(length))


def _close_calls(links: list[_Link], limit: float, labels: Array) -> set[int]:
    sizes = np.bincount(labels)[labels]
    inner = [link for link in links if link.length <= limit]
    outer = [link for link in links[len(inner) :] if min(sizes[link.a], sizes[link.b]) > 1]
    if not inner:
        return set()
    usual = float(np.quantile([link.length for link in inner], 0.75))
    longest_clear = min(outer[0].length / _CLEAR_GAP if outer else np.inf, 2 * usual)
    long = [link for link in inner if link.length > longest_clear]
    is_few = len(long) <= _MOST_LINKS_TRIED
    unclear = [link for link in long if not is_few or _parts_evenly(link, inner, len(labels))]
    unclear += [link for link in outer if link.length < max(limit * _CLEAR_GAP, 1.6 * usual)]
    return {face for link in unclear for face in link[1:]}


def _parts_evenly(link: _Link, links: list[_Link], count: int) -> bool:
    """Two kinds that were taken for one would each have an even number of tiles."""
    labels = _joined([other for other in links if other is not link], count)
    return any((labels == labels[end]).sum() % 2 == 0 for end in (link.a, link.b))
