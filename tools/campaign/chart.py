"""The campaign's curve, as a picture for the docs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.modes.chapters import LEVELS_IN_A_CHAPTER

_LEFT, _STEP, _HEIGHT = 46, 10, 150
_COLOURS = ("#ee6048", "#30a47e", "#3e9cd8")


class Row(NamedTuple):
    level: int
    allowed: float
    pace: float
    wins: dict[str, float]


def curve_svg(rows: list[Row]) -> str:
    timed = [row for row in rows if row.allowed]
    seconds = {
        "allowed": [(row.level, row.allowed) for row in timed],
        "taken by the good player": [(row.level, row.pace) for row in rows],
    }
    wins = {name: [(row.level, 100 * row.wins[name]) for row in rows] for name in rows[0].wins}
    width = _LEFT + _STEP * len(rows) + 24
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 440" width="{width}" '
        'font-family="sans-serif" font-size="12">',
        f'<rect width="{width}" height="440" fill="white"/>',
        *_panel("Seconds a pair", seconds, 10, 190, len(rows)),
        *_panel("Games won, %", wins, 100, 410, len(rows)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _panel(
    title: str, curves: dict[str, list[tuple[int, float]]], most: int, floor: int, levels: int
) -> Iterator[str]:
    def point(level: float, value: float) -> str:
        return f"{_LEFT + _STEP * level:.0f},{floor - _HEIGHT * value / most:.0f}"

    def line(points: Iterable[tuple[int, float]], colour: str, width: int = 1) -> str:
        listed = " ".join(point(*one) for one in points)
        return f'<polyline points="{listed}" fill="none" stroke="{colour}" stroke-width="{width}"/>'

    top = floor - _HEIGHT - 16
    yield f'<text x="{_LEFT}" y="{top}" font-weight="bold">{title}</text>'
    for value in range(0, most + 1, most // 5):
        yield line([(0, value), (levels, value)], "#ddd")
        y = floor - _HEIGHT * value // most + 4
        yield f'<text x="{_LEFT - 6}" y="{y}" text-anchor="end">{value}</text>'
    for level in range(LEVELS_IN_A_CHAPTER, levels + 1, LEVELS_IN_A_CHAPTER):
        yield line([(level, 0), (level, most)], "#ddd")
        x = _LEFT + _STEP * level
        yield f'<text x="{x}" y="{floor + 16}" text-anchor="middle">{level}</text>'
    for index, (name, colour) in enumerate(zip(curves, _COLOURS, strict=False)):
        yield line(curves[name], colour, 2)
        yield f'<text x="{_LEFT + 140 + 80 * index}" y="{top}" fill="{colour}">{name}</text>'
