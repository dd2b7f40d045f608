"""Word lists in which the partner is on the next line."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from game.extras.own_tiles.reading.cells import is_phonetic, script_of
from game.extras.own_tiles.reading.grid import MOST_COLUMNS, GridRow
from game.extras.own_tiles.reading.lines import SAMPLE_SIZE, ListLine, ListLines

_Group = Sequence[ListLine]


def paired_rows(text: ListLines, lines: Sequence[ListLine]) -> list[GridRow]:
    """Blank lines say which lines belong together. Failing that, their scripts do."""
    entries = text.entries(lines)
    groups = blocks_of(entries)
    if not groups and scripts_alternate(text):
        groups = _by_script(text, [line for line in entries if not is_phonetic(line.text)])
    groups = groups or [entries[index : index + 2] for index in range(0, len(entries), 2)]
    rows = [GridRow(number, [title.strip()]) for number, title in set(lines).difference(entries)]
    for group in groups:
        cells = [text.bare(line.text) for line in group[:MOST_COLUMNS]]
        rows.append(GridRow(group[0].number, cells))
    return sorted(rows)


def blocks_of(entries: Sequence[ListLine]) -> list[_Group]:
    """The runs of lines between blank ones, if most have two lines or most have three."""
    runs = groupby(enumerate(entries), lambda item: item[1].number - item[0])
    blocks: list[_Group] = [[line for _, line in run] for _, run in runs]
    for size, count in Counter(map(len, blocks)).most_common(1):
        if size in (2, 3) and count >= max(2, 0.75 * len(blocks)):
            # A block of another size cannot be trusted, so each of its lines stands alone.
            return [
                part
                for block in blocks
                for part in ([block] if len(block) == size else [[line] for line in block])
            ]
    return []


def scripts_alternate(text: ListLines) -> bool:
    texts = _sample_texts(text)
    whole_pairs = sum(text.scripts.is_mixed(one) or "\t" in one for one in texts)
    return _changes(texts) >= max(0.6 * len(texts), 3) and 5 * whole_pairs <= len(texts)


def is_order_clear(text: ListLines) -> bool:
    """A title in the partners' script could shift every pair by one line."""
    texts, (first, last) = _sample_texts(text), _ends_are_latin(text)
    is_regular = first != last and _changes(texts) > 0.85 * len(texts) - 1
    return is_regular or bool(blocks_of(text.entries(text.sample)))


def _by_script(text: ListLines, lines: Sequence[ListLine]) -> list[_Group]:
    first, last = _ends_are_latin(text)
    words_are_latin = first or not last
    groups: list[list[ListLine]] = []
    follows_a_word = False
    for line in lines:
        is_word = _is_latin(line.text) == words_are_latin
        if follows_a_word and not is_word:
            groups[-1].append(line)
        else:
            groups.append([line])
        follows_a_word = is_word
    return list(groups)


def _sample_texts(text: ListLines) -> list[str]:
    texts = (text.bare(line.text) for line in text.entries(text.sample))
    return [one for one in texts if not is_phonetic(one)]


def _changes(texts: Sequence[str]) -> int:
    return sum(a != b for a, b in pairwise(map(_is_latin, texts)))


def _ends_are_latin(text: ListLines) -> tuple[bool, bool]:
    entries = text.entries([*text.sample, *text.all[-SAMPLE_SIZE:]])
    return _is_latin(entries[0].text), _is_latin(entries[-1].text)


def _is_latin(text: str) -> bool:
    return script_of(text) in ("latin", "")
