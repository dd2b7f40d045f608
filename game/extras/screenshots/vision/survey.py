"""A first look at which twins are tiles. Buttons, scenery and empty cells have twins too."""

from typing import NamedTuple

import numpy as np

from game.extras.screenshots.vision.cells import PLAIN, Cells
from game.extras.screenshots.vision.frames import Frames
from game.extras.screenshots.vision.kinds import grouped
from game.extras.screenshots.vision.likeness import FaceDistances
from game.extras.screenshots.vision.pixels import Array

_MOST_COMPARED = 1_200
_NEARBY = 2
_BETWEEN_BOARDS = 6


class Survey(NamedTuple):
    groups: list[Array]
    backdrop: Array
    """For each cell, whether it shows what this game draws in an empty one."""
    dropped: list[Array]
    """Twins that were taken for scenery."""
    has_rival: bool = False
    """Whether a second board lies beside this one."""


def survey(cells: Cells, whole: bool, way: type[FaceDistances]) -> Survey:
    """`whole` says that all the cells belong to the board."""
    detail = cells.detail * cells.in_picture
    is_busy = detail > max(PLAIN, 0.1 * np.sort(detail)[-min(4, len(detail))])
    most = len(cells) if whole else _MOST_COMPARED
    busiest = np.argsort(-detail, kind="stable")[: min(is_busy.sum(), most)]
    groups = grouped(cells, np.sort(busiest), way).groups
    backdrop = np.zeros(len(cells), bool)
    if not groups:
        return Survey([], backdrop, [])
    frames = Frames(cells, firsts(groups))
    for group in groups:
        backdrop[group] = is_too_common(group, groups) and frames.is_usual(group).mean() < 0.5
    groups = [group for group in groups if not backdrop[group[0]]]
    kept = _like_the_core(cells, groups, groups if whole else _clusters(cells, groups)[0])
    dropped = [group for group in groups if not any(group is other for other in kept)]
    kept, has_rival = _on_one_board(cells, kept) if kept and not whole else (kept, False)
    return Survey(kept, backdrop, dropped, has_rival)


def firsts(groups: list[Array]) -> Array:
    return np.array([group[0] for group in groups])


def is_too_common(group: Array, groups: list[Array]) -> bool:
    return len(groups) > 3 and len(group) > 3 * np.quantile(list(map(len, groups)), 0.75) + 2


def _on_one_board(cells: Cells, groups: list[Array]) -> tuple[list[Array], bool]:
    """Two well-filled blocks far apart are two boards. The bolder one is the player's own."""
    members = np.concatenate(groups)
    for line in (cells.rows, cells.columns):
        used = np.unique(line[members])
        for last in used[:-1][np.diff(used) > _BETWEEN_BOARDS]:
            sides = members[line[members] <= last], members[line[members] > last]
            if all(len(side) > max(15, 0.6 * cells.within(side).sum()) for side in sides):
                own = max(sides, key=lambda side: cells.detail[side].sum())
                parts = [part for group in groups if len(part := np.intersect1d(group, own)) > 1]
                return parts or groups, True
    return groups, False


def _clusters(cells: Cells, groups: list[Array]) -> list[list[Array]]:
    """The boldest first. Kinds are mixed on a board, so each has a tile near one of another."""
    members = np.concatenate(groups)
    owners = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    rows, columns = cells.rows[members], cells.columns[members]
    near = np.maximum(np.abs(rows[:, None] - rows), np.abs(columns[:, None] - columns)) <= _NEARBY
    labels = np.arange(len(groups))
    for a, b in np.unique(owners[np.argwhere(near)], axis=0).tolist():
        labels[labels == labels[a]] = labels[b]
    clusters = [[groups[i] for i in np.flatnonzero(labels == label)] for label in np.unique(labels)]
    return sorted(clusters, key=lambda cluster: -cells.detail[firsts(cluster)].sum())


def _like_the_core(cells: Cells, groups: list[Array], core: list[Array]) -> list[Array]:
    """Those that are framed like the core's tiles, or lie among them and are as boldly drawn."""
    # Buttons stand in a row or a column.
    scattered = [g for g in core if np.ptp(cells.rows[g]) and np.ptp(cells.columns[g])]
    core = scattered if len(scattered) > 1 else core
    bold = np.quantile(cells.detail[firsts(core)], 0.75)
    core = [group for group in core if cells.detail[group[0]] > 0.3 * bold]
    frames = Frames(cells, firsts(core))
    core = [g for g in core if frames.outline[g].mean() > 0.6 * frames.usual_outline] or core
    inside = cells.within(np.concatenate(core))
    kept = []
    for group in groups:
        # In a game with frames, it takes a bold drawing to make up for the lack of one.
        is_bold = cells.detail[group].mean() > (0.5 if frames.is_missing(group) else 0.15) * bold
        if frames.is_usual(group).mean() > 0.5 or (inside[group].mean() > 0.5 and is_bold):
            kept.append(group)
    return kept
