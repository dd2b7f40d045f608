"""The ways to cut a text's lines into cells, and which of them fits."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from game.extras.own_tiles.reading.cells import BULLET, NUMBERING, is_phonetic, script_of
from game.extras.own_tiles.reading.grid import (
    MOST_COLUMNS,
    SEPARATORS,
    GridRow,
    LeftOut,
    ReadingDoubt,
)
from game.extras.own_tiles.reading.headings import is_title, section_type, sections_of
from game.extras.own_tiles.reading.scripts import ScriptSplitter
from game.i18n import Phrase
from game.plain_text import quoted

DELIMITERS = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}
"""As in CSV, a cell between these may be quoted."""

_TYPED = {
    "equals": re.compile(r"=(?!>)|＝"),
    "dash": re.compile(r"\s[-–—]+\s|—+|→|-+>|=>|--+"),
    "colon": re.compile(r"：|(?<!\d):+(?!//)|:+(?![\d/])"),
    "spaces": re.compile(r"[ \xa0]*\u3000\s*|\s{2,}"),
}
# These are often inside a word, so they are tried last.
_DOUBTFUL = {"slash": re.compile("/"), "hyphen": re.compile("-"), "every-space": re.compile(r"\s+")}
_FULL_WIDTH = {"comma": "，", "semicolon": "；", "bar": "｜"}
# Where a separator looks like part of the text: in a sentence, a number or a sum.
_INSIDE_TEXT = {
    "comma": re.compile(r", |，|\d,\d"),
    "semicolon": re.compile("; |；"),
    "dash": re.compile(r"\d [-–] \d"),
}
# A line that starts or ends with one of these is more likely one phrase than a pair.
_SMALL_WORD = re.compile(
    "an?|the|to|be|les?|las?|une?|der|die|das|el|los|il|de|se|sich"
    "|up|off?|out|on|in|at|for|with|after|down|away",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(\d{1,5})[ \t]+(?=[^\W\d]\S*\s+[^\d\s=])")
_NUMERAL = re.compile("[0-9一二两三四五六七八九十百千]")
_OPEN_BRACKET = re.compile(r"\w *[(（\[][^)）\]]*$")
_SAMPLE = 300


class ListLine(NamedTuple):
    number: int
    text: str


class LineSplitter:
    def __init__(self, lines: Sequence[ListLine]) -> None:
        """`lines` are those that are not blank."""
        self._lines = lines
        self._sample = lines[:_SAMPLE]
        texts = [line.text.strip() for line in self._sample]
        self._has_sections = 0.6 * len(texts) >= sum(map(bool, map(section_type, texts)))
        self._has_prose_commas = 2 * sum(", " in text for text in texts) > len(texts)
        self._numbering = _numbering_of(texts)
        self._scripts = ScriptSplitter([self._bare(text) for text in texts])

    def rows(self, separator: str) -> list[GridRow]:
        return self._split(self._lines, separator)

    def likeliest(self) -> tuple[str, list[ReadingDoubt]]:
        """The separator that cuts nearly the most lines well, and is least like part of a word."""
        if (is_clear := self._takes_turns()) is not None:
            cause = Phrase("Each word may belong with the line above it, not the line below.")
            return "lines", [] if is_clear else [ReadingDoubt("separator", cause, "lines")]
        names = [*DELIMITERS, *_TYPED, "script"]
        shares = {name: self._share(name) for name in SEPARATORS if name in names}
        if self._scripts.is_latin_first and shares["script"] >= 0.85 * shares["spaces"]:
            del shares["spaces"]  # In aligned columns, a long word leaves just one space.
        best = max(shares.values())
        if best < 0.5 or (shares["tab"] >= 0.5 and shares["tab"] >= shares["script"] / 2):
            return ("tab", []) if shares["tab"] >= 0.5 else self._without_a_sign(shares)
        close = [name for name, share in shares.items() if share >= 0.85 * best]
        close.sort(
            key=lambda name: (name == "script", self._is_text(name) * (1 + (name == "dash")))
        )
        taken, *others = close
        for other in ["tab"] if taken == "script" else others:
            if self._is_rival(other, taken, shares) and (why := self._difference(other, taken)):
                return taken, [ReadingDoubt("separator", why, taken, other)]
        return taken, []

    def example(self, separator: str) -> list[str]:
        """The cells of an early row."""
        rows = [row for row in self._cut(self._sample, separator) if row.filled > 1]
        return [cell for row in rows[1:2] or rows for cell in row.cells if cell]

    # Choosing

    def _share(self, separator: str) -> float:
        """Of the lines, those that it cuts without leaving a whole pair in one cell."""
        rows = self._cut(self._sample, separator)
        sections = sections_of(rows)
        rows = [row for row in rows if row.number not in sections and any(row.cells)]
        # A title above the list says nothing of its separator.
        first = next((index for index, row in enumerate(rows[:4]) if row.cells[1:]), 0)
        rows = rows[first:] if len(rows) - first > max(first, 1) else rows
        good = sum(self._is_well_cut(row.cells, separator) for row in rows)
        return good / len(rows) if good > 1 else 0

    def _is_well_cut(self, cells: list[str], separator: str) -> bool:
        if separator == "script" or len(cells) < 2:
            return len(cells) > 1
        if self._scripts.is_mixed(cells[0]) or cells[1].startswith((",", ";")):
            return False
        if separator != "tab" and _OPEN_BRACKET.search(cells[0]):
            return False
        if separator != "comma" or not self._scripts.is_latin_first:
            return True
        # The commas may be in a phrase, as in: go, went, gone 去
        first = next((cell for cell in cells if script_of(cell) != "latin"), "")
        return not (
            self._scripts.is_mixed(first)
            and self._scripts.split(first)[1:]
            and self._has_prose_commas
        )

    def _is_text(self, separator: str) -> bool:
        pattern = _INSIDE_TEXT.get(separator)
        count = sum(bool(pattern.search(line.text)) for line in self._sample) if pattern else 0
        return 2 * count > len(self._sample)

    def _is_rival(self, other: str, taken: str, shares: dict[str, float]) -> bool:
        if taken == "script":
            return 2 * sum("\t" in self._bare(line.text) for line in self._sample) > len(
                self._sample
            )
        if other in ("script", "spaces") or taken == "bar" or shares[other] < shares[taken]:
            return False
        # 2x = 6,3 may be an equation and its answer, or have a decimal comma.
        is_equation = (taken, other) == ("equals", "comma") and not any(
            ", " in line.text for line in self._sample
        )
        return is_equation or self._is_text(other) == self._is_text(taken)

    def _difference(self, other: str, taken: str) -> Phrase | None:
        cells = self.example(other)
        if len(cells) < 2 or cells == self.example(taken):
            return None
        return Phrase(
            "With another separator, a row would be {word} and {partner}.",
            word=quoted(cells[0]),
            partner=quoted(cells[1]),
        )

    def _without_a_sign(self, shares: dict[str, float]) -> tuple[str, list[ReadingDoubt]]:
        """Only single spaces or blank lines are left to go by."""
        blocks = self._blocks(self._sample)
        if blocks and len(blocks[0]) == 2:
            cause = Phrase("Each two lines are read as a word and its partner.")
            return "lines", [ReadingDoubt("separator", cause, "lines")]
        for sign in "slash", "hyphen":
            if self._share(sign) >= 0.75 and (cells := self.example(sign))[1:]:
                cause = Phrase(
                    "{word} and {partner} may be one word, not a pair.",
                    word=quoted(cells[0]),
                    partner=quoted(cells[1]),
                )
                return sign, [ReadingDoubt("separator", cause, sign)]
        if shares["tab"] or self._share("space") < 0.75:
            return "tab", []
        return self._by_single_spaces()

    def _by_single_spaces(self) -> tuple[str, list[ReadingDoubt]]:
        pieces = [row.cells for row in self._cut(self._sample, "every-space") if row.filled > 1]
        widths = set(map(len, pieces))
        is_a_table = len(widths) == 1 and len(pieces) > 2 and widths < {3, 4, 5}
        if is_a_table and not any(_SMALL_WORD.fullmatch(cell) for row in pieces for cell in row):
            return "every-space", []
        rows = [row for row in self._cut(self._sample, "space") if row.filled > 1]
        if longer := next(
            (row for row in rows if " " in row.cells[1] and not _is_a_picture(row.cells[0])), None
        ):
            cause = Phrase(
                "Row {row} is cut at its first space, but its word may be longer than {word}.",
                row=longer.number,
                word=quoted(longer.cells[0]),
            )
            return "space", [ReadingDoubt("separator", cause, "space", "lines")]
        phrases = [row for row in rows if any(map(_SMALL_WORD.fullmatch, row.cells))]
        phrases += [row for row in rows if is_phonetic(row.cells[1])]
        if 3 * len(phrases) >= len(rows) or 2 * len({row.cells[0] for row in rows}) <= len(rows):
            cause = Phrase(
                "{text} may be one phrase, with its partner on the next line.",
                text=quoted(" ".join((phrases or rows)[0].cells)),
            )
            is_even = len(self._entries(self._lines)) % 2 == 0
            taken, other = ("lines", "space") if is_even else ("space", "lines")
            return taken, [ReadingDoubt("separator", cause, taken, other)]
        return "space", []

    def _takes_turns(self) -> bool | None:
        """None unless the two scripts have lines in turn; False if it is unclear which is first."""
        texts = [self._bare(line.text) for line in self._entries(self._sample)]
        texts = [text for text in texts if not is_phonetic(text)]
        turns = sum(a != b for a, b in pairwise(map(self._is_second_script, texts)))
        whole = sum(self._scripts.is_mixed(text) or "\t" in text for text in texts)
        if turns < max(0.6 * len(texts), 3) or 5 * whole > len(texts):
            return None
        ends = [self._is_second_script(line.text) for line in self._ends()]
        return bool(self._blocks(self._sample)) or (
            ends[0] != ends[1] and turns > 0.85 * len(texts) - 1
        )

    # Cutting

    def _split(self, lines: Sequence[ListLine], separator: str) -> list[GridRow]:
        rows = [row for row in self._cut(lines, separator) if any(row.cells)]
        if separator in ("script", "lines"):
            return rows
        if separator == "tab" and _is_lined_up(rows):
            rows = [row._replace(cells=list(filter(None, row.cells))) for row in rows]
        widths = Counter(len(row.cells) for row in rows[:_SAMPLE] if row.filled > 1)
        width = min(widths, key=lambda width: (-widths[width], width), default=2)
        texts = dict(lines)
        return [self._fitted(row, texts.get(row.number, ""), separator, width) for row in rows]

    def _fitted(self, row: GridRow, text: str, separator: str, width: int) -> GridRow:
        """Another try at a row that has more or fewer cells than the rest."""
        cells = row.cells
        if (
            len(cells) == width
            or '"' in text
            or (cells[1:] and not any(cells[width:]) and separator in DELIMITERS)
        ):
            return row
        if len(cells) == 1:
            is_entry = (
                width == 2 and not self._is_section(cells[0]) and self._scripts.is_mixed(cells[0])
            )
            return (
                row._replace(cells=self._scripts.split(self._bare(cells[0]))) if is_entry else row
            )
        if separator in ("tab", "bar"):
            return row
        if sign := DELIMITERS.get(separator):
            again = [cell.strip() for cell in re.split(f"{sign}(?! )", text)]
            if len(again) == width and f"{sign} " in text:
                return row._replace(cells=again)
        if width == 2 and separator in ("dash", "colon"):
            parts = _TYPED[separator].split(self._bare(text), maxsplit=1)
            return row._replace(cells=[part.strip() for part in parts])
        scripts = set(map(script_of, cells[width - 2 : width]))
        is_clear = len(cells) > width and (
            (len(scripts - {""}) == 2)
            or (separator in DELIMITERS and not re.search(r"[,;] |\d,\d", text))
        )
        return row if is_clear else row._replace(left_out=LeftOut.UNCLEAR)

    def _cut(self, lines: Sequence[ListLine], separator: str) -> list[GridRow]:
        if separator == "lines":
            return sorted(self._paired_lines(lines))
        if separator in DELIMITERS:
            return self._delimited(lines, separator)
        rows = []
        for number, text in lines:
            if self._is_section(text := text.strip()):
                cells = [text]
            elif separator == "script":
                cells = self._scripts.split(self._bare(text))
            elif separator == "space":
                cells = self._bare(text).split(maxsplit=1)
            else:
                cells = (_TYPED | _DOUBTFUL)[separator].split(self._bare(text))
            rows.append(GridRow(number, [cell.strip() for cell in cells[:MOST_COLUMNS]]))
        return rows

    def _delimited(self, lines: Sequence[ListLine], separator: str) -> list[GridRow]:
        sign, texts = DELIMITERS[separator], [line.text for line in lines]
        if wide := _FULL_WIDTH.get(separator):
            texts = [
                text if sign in text or '"' in text else text.replace(wide, sign, 1)
                for text in texts
            ]
        if separator == "bar":
            texts = [text.strip().removeprefix("|").removesuffix("|") for text in texts]
        try:
            records = list(_records(texts, sign, csv.QUOTE_MINIMAL))
        except csv.Error:  # A stray quote.
            records = list(_records(texts, sign, csv.QUOTE_NONE))
        return [GridRow(lines[index].number, cells) for index, cells in records]

    def _paired_lines(self, lines: Sequence[ListLine]) -> Iterator[GridRow]:
        entries = self._entries(lines)
        for number, text in set(lines).difference(entries):
            yield GridRow(number, [text.strip()])
        groups = self._blocks(lines)
        if not groups and self._takes_turns() is not None:
            groups = self._by_script([line for line in entries if not is_phonetic(line.text)])
        for group in groups or (entries[i : i + 2] for i in range(0, len(entries), 2)):
            yield GridRow(group[0].number, [self._bare(line.text) for line in group[:MOST_COLUMNS]])

    def _by_script(self, lines: Sequence[ListLine]) -> list[Sequence[ListLine]]:
        first, last = (self._is_second_script(line.text) for line in self._ends())
        word_is_second_script = first and not last
        groups: list[list[ListLine]] = []
        is_open = False
        for line in lines:
            is_word = self._is_second_script(line.text) == word_is_second_script
            if is_open and not is_word:
                groups[-1].append(line)
            else:
                groups.append([line])
            is_open = is_word
        return list(groups)

    def _blocks(self, lines: Sequence[ListLine]) -> list[Sequence[ListLine]]:
        """The runs of lines between blank ones, if most have the same few lines."""
        runs = groupby(enumerate(self._entries(lines)), lambda item: item[1].number - item[0])
        blocks: list[Sequence[ListLine]] = [[line for _, line in run] for _, run in runs]
        for size, count in Counter(map(len, blocks)).most_common(1):
            if size in (2, 3) and count >= max(2, 0.75 * len(blocks)):
                # A block of another size cannot be trusted, so each of its lines stands alone.
                return [
                    part
                    for block in blocks
                    for part in ([block] if len(block) == size else [[line] for line in block])
                ]
        return []

    def _entries(self, lines: Sequence[ListLine]) -> list[ListLine]:
        """Without the title and the headings of units."""
        return [
            line
            for line in lines
            if not self._is_section(line.text.strip())
            and not (line is self._lines[0] and is_title(line.text))
        ]

    def _ends(self) -> list[ListLine]:
        return [*self._entries(self._sample)[:1], *self._entries(self._lines[-_SAMPLE:])[-1:]]

    def _is_second_script(self, text: str) -> bool:
        return script_of(text) in ("chinese", "other")

    def _is_section(self, text: str) -> bool:
        return self._has_sections and bool(section_type(text))

    def _bare(self, text: str) -> str:
        """Without its number or its bullet."""
        text = text.strip()
        found = (self._numbering and self._numbering.match(text)) or BULLET.match(text)
        return (text[found.end() :] if found else text).replace("**", "")


def _numbering_of(texts: Sequence[str]) -> re.Pattern[str] | None:
    """A number with no dot after it is a row's number only if it counts up, or is a rank."""
    found = [match for match in map(_BARE_NUMBER.match, texts) if match]
    numbers = [int(match[1]) for match in found]
    words = {match.string[match.end() :].split()[0] for match in found}
    steps = sum(b == a + 1 for a, b in pairwise(numbers))
    if 2 * len(found) <= len(texts) or 2 * len(words) <= len(found):
        return NUMBERING
    # A rank need not count up. But in `5 km 五公里` the number is on both sides.
    rests = [match.string[match.end() :] for match in found]
    ranks = sum(script_of(rest) != "latin" and not _NUMERAL.search(rest) for rest in rests)
    return _BARE_NUMBER if 2 * steps >= len(found) or 3 * ranks > 2 * len(found) else NUMBERING


def _is_a_picture(text: str) -> bool:
    return unicodedata.category(text[0]) == "So"


def _is_lined_up(rows: Sequence[GridRow]) -> bool:
    """Whether somebody has typed as many tabs as it took to put the partners under each other."""
    widths = {len(row.cells) for row in rows if row.filled == 2 and row.cells[-1]}
    return len(widths) > 1 and all(row.cells[0] and row.filled <= 2 for row in rows)


def _records(texts: Sequence[str], sign: str, quoting: int) -> Iterator[tuple[int, list[str]]]:
    """Each with the index of its first line."""
    reader = csv.reader(
        (text + "\n" for text in texts),
        delimiter=sign,
        quoting=quoting,  # type: ignore[arg-type]
        skipinitialspace=True,
        strict=True,
    )
    start = 0
    for cells in reader:
        if (
            reader.line_num > start + 1
            and any(sign in text and '"' not in text for text in texts[start + 1 : reader.line_num])
            and sign == "\t"
        ):
            raise csv.Error("two stray quotes have swallowed the rows between them")
        yield start, [cell.strip() for cell in cells[:MOST_COLUMNS]]
        start = reader.line_num
