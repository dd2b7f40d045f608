"""Draw the table of clear rates as the bar chart in docs/algorithms.md."""

from pathlib import Path

from tools.benchmark.measure import Table

_FILE = Path(__file__).parents[2] / "docs" / "images" / "clear-rates.svg"
_COLOURS = {"random": "#a9b1ba", "greedy": "#e9a23b", "lookahead": "#2a8c82"}
_WIDTH, _TOP, _LEFT, _FULL_BAR, _BAR, _GAP = 680, 52, 200, 420, 22, 18


def draw(table: Table, boards: int) -> None:
    group = len(_COLOURS) * _BAR + _GAP
    height = _TOP + len(table) * group
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'width="{_WIDTH}" font-family="sans-serif" font-size="14" fill="#24292f">',
        f'<rect width="{_WIDTH}" height="{height}" fill="#fff"/>',
        '<text x="16" y="28" font-weight="bold">'
        f"Random boards cleared without a shuffle ({boards} of each sort)</text>",
    ]
    for index, row in enumerate(table):
        top = _TOP + index * group
        parts.append(f'<text x="16" y="{top + 15}" font-weight="bold">{row["Boards"]}</text>')
        for place, (solver, colour) in enumerate(_COLOURS.items()):
            y, width = top + place * _BAR, round(float(row[solver][:-1]) / 100 * _FULL_BAR)
            parts += [
                f'<text x="{_LEFT - 8}" y="{y + 15}" text-anchor="end">{solver}</text>',
                f'<rect x="{_LEFT}" y="{y}" width="{_FULL_BAR}" height="19" fill="#f1f3f5"/>',
                f'<rect x="{_LEFT}" y="{y}" width="{width}" height="19" fill="{colour}"/>',
                f'<text x="{_LEFT + width + 6}" y="{y + 15}">{row[solver]}</text>',
            ]
    _FILE.write_text("\n".join([*parts, "</svg>\n"]), "utf-8")
