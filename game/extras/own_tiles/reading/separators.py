"""Which separator a list in plain text has, and whether another is likely too."""

import re
import unicodedata

from game.extras.own_tiles.reading import line_pairs
from game.extras.own_tiles.reading.cells import script_of
from game.extras.own_tiles.reading.grid import ReadingDoubt
from game.extras.own_tiles.reading.headings import sections_of
from game.extras.own_tiles.reading.lines import ListLines
from game.extras.own_tiles.reading.splitting import cut, example_of
from game.i18n import Phrase
from game.plain_text import quoted

_Guess = tuple[str, list[ReadingDoubt]]

# The earlier ones are less likely to be part of a word.
_USUAL = "tab", "bar", "semicolon", "equals", "dash", "comma", "colon", "spaces", "script"
# Where a separator looks like part of the text: in a sentence, a number or a sum.
_INSIDE_TEXT = {"comma": r", |，|\d,\d", "semicolon": "; |；", "dash": r"\d [-–] \d"}
# A line that starts or ends with one of these is more likely one phrase than a pair.
_SMALL_WORD = re.compile(
    "an?|the|to|be|les?|las?|une?|der|die|das|el|los|il|de|se|sich"
    "|up|off?|out|on|in|at|for|with|after|down|away",
    re.IGNORECASE,
)
_OPEN_BRACKET = re.compile(r"\w *[(（\[][^)）\]]*$")
_NEARLY_AS_MANY = 0.85


def likeliest_separator(text: ListLines) -> _Guess:
    """The one that cuts nearly the most lines well, and is least like part of a word."""
    if line_pairs.scripts_alternate(text):
        cause = Phrase("Each word may belong with the line above it, not the line below.")
        return ("lines", []) if line_pairs.is_order_clear(text) else _doubted("lines", cause)
    shares = {name: _share_cut(text, name) for name in _USUAL}
    if shares["tab"] >= 0.5:
        return "tab", []
    if text.scripts.is_latin_first and shares["script"] >= _NEARLY_AS_MANY * shares["spaces"]:
        del shares["spaces"]  # In aligned columns, a long word leaves just one space.
    if (best := max(shares.values())) < 0.5:
        return ("tab", []) if shares["tab"] else _without_a_usual_sign(text)
    close = [name for name, share in shares.items() if share >= _NEARLY_AS_MANY * best]
    taken, *others = sorted(close, key=lambda name: _unlikeliness(text, name))
    for other in ["tab"] if taken == "script" else others:
        cells = example_of(text, other)
        if cells and cells != example_of(text, taken) and _is_rival(text, other, taken, shares):
            word, partner = map(quoted, cells[:2])
            cause = Phrase(
                "With another separator, a row would be {word} and {partner}.",
                word=word,
                partner=partner,
            )
            return _doubted(taken, cause, other)
    return taken, []


def _doubted(taken: str, cause: Phrase, other: str | None = None) -> _Guess:
    return taken, [ReadingDoubt("separator", cause, taken, other)]


def _share_cut(text: ListLines, separator: str) -> float:
    """Of the lines, those that it cuts without leaving a whole pair in one cell."""
    rows = cut(text, text.sample, separator)
    sections = sections_of(rows)
    rows = [row for row in rows if row.number not in sections and any(row.cells)]
    # A title above the list says nothing of its separator.
    first = next((index for index, row in enumerate(rows[:4]) if row.cells[1:]), 0)
    rows = rows[first:] if len(rows) - first > max(first, 1) else rows
    good = [row.cells for row in rows if row.cells[1:] and _is_well_cut(text, row.cells, separator)]
    if separator == "comma" and text.scripts.is_latin_first and text.mostly_have(", "):
        good = [cells for cells in good if not _ends_in_a_pair(text, cells)]
    return len(good) / len(rows) if good[1:] else 0


def _is_well_cut(text: ListLines, cells: list[str], separator: str) -> bool:
    return separator == "script" or not (
        text.scripts.is_mixed(cells[0])
        or cells[1].startswith((",", ";"))
        or (separator != "tab" and _OPEN_BRACKET.search(cells[0]))
    )


def _ends_in_a_pair(text: ListLines, cells: list[str]) -> bool:
    """As in: go, went, gone 去"""
    last = next((cell for cell in cells if script_of(cell) != "latin"), "")
    return text.scripts.is_mixed(last) and len(text.scripts.split(last)) > 1


def _is_inside_text(text: ListLines, separator: str) -> bool:
    return separator in _INSIDE_TEXT and text.mostly_have(_INSIDE_TEXT[separator])


def _unlikeliness(text: ListLines, separator: str) -> tuple[bool, bool, bool]:
    is_inside = _is_inside_text(text, separator)
    return separator == "script", is_inside, is_inside and separator == "dash"


def _is_rival(text: ListLines, other: str, taken: str, shares: dict[str, float]) -> bool:
    if taken == "script":
        return text.mostly_have("\t")
    if other in ("script", "spaces") or taken == "bar" or shares[other] < shares[taken]:
        return False
    # 2x = 6,3 may be an equation and its answer, or have a decimal comma.
    is_equation = (taken, other) == ("equals", "comma") and not text.mostly_have(", ")
    return is_equation or _is_inside_text(text, other) == _is_inside_text(text, taken)


def _without_a_usual_sign(text: ListLines) -> _Guess:
    blocks = line_pairs.blocks_of(text.entries(text.sample))
    if any(len(block) == 2 for block in blocks):
        return _doubted("lines", Phrase("Each two lines are read as a word and its partner."))
    for sign in "slash", "hyphen":
        if _share_cut(text, sign) >= 0.75 and (cells := example_of(text, sign)):
            word, partner = map(quoted, cells[:2])
            cause = Phrase(
                "{word} and {partner} may be one word, not a pair.", word=word, partner=partner
            )
            return _doubted(sign, cause)
    return _by_single_spaces(text) if _share_cut(text, "space") >= 0.75 else ("tab", [])


def _by_single_spaces(text: ListLines) -> _Guess:
    """Both sides are in one script, so a space may as well be inside a phrase."""
    rows = [row for row in cut(text, text.all, "every-space") if row.filled > 1]
    phrases = [row for row in rows if any(map(_SMALL_WORD.fullmatch, row.cells))]
    if len(rows) > 2 and not phrases and {row.filled for row in rows} in ({3}, {4}, {5}):
        return "every-space", []
    for row in rows:
        is_after_an_emoji = unicodedata.category(row.cells[0][0]) == "So"
        if row.filled > 2 and not is_after_an_emoji:
            cause = Phrase(
                "Row {row} is cut at its first space, but its word may be longer than {word}.",
                row=row.number,
                word=quoted(row.cells[0]),
            )
            return _doubted("space", cause, "lines")
    if 3 * len(phrases) < len(rows) < 2 * len({row.cells[0] for row in rows}):
        alike = [row.cells for row in rows if _may_be_one_phrase(*row.cells[:2])]
        if 2 * len(alike) <= len(rows):
            return "space", []
        cause = Phrase("{text} may be one phrase, not a pair.", text=quoted(" ".join(alike[0])))
        return _doubted("space", cause)
    cause = Phrase(
        "{text} may be one phrase, with its partner on the next line.",
        text=quoted(" ".join((phrases or rows)[0].cells)),
    )
    is_even = len(text.entries(text.all)) % 2 == 0
    return _doubted("lines", cause, "space") if is_even else _doubted("space", cause, "lines")


def _may_be_one_phrase(first: str, second: str) -> bool:
    """As `hot dog` may, but not `dog Hund`, `7 seven` or `高兴 开心`."""
    is_spaced_script = script_of(first) == script_of(second) in ("latin", "other")
    return is_spaced_script and not (first.islower() and second.istitle())
