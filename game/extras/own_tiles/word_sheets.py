"""Two columns of words, as spreadsheets save them and as people type them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.decoding import decode_text
from game.engine import InputError
from game.extras.own_tiles.word_lists import LONGEST_WORD, MOST_PAIRS, Pair, WordList
from game.extras.own_tiles.workbooks import MOST_COLUMNS, workbook_rows
from game.i18n import Phrase
from game.plain_text import plain_text, quoted
from game.storage.files_in import naming, read_limited

SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".et"
LARGEST_FILE = 2 * 2**20

_Rows = list[list[str]]
_MOST_ROWS = 10 * MOST_PAIRS
_LONGEST_LINE = 1_000
_DELIMITERS = "\t;,|"
_HAN = "\u3040-\u30ff\u3400-\u9fff"
# In typed lists. The later ones are more likely to be part of a word.
_GAPS = (
    "=|＝",
    r"\s[-–—]+\s|——|→|->",
    "\u3000|  +",
    rf"^([^{_HAN}]*[^{_HAN} (（，：:])[ ，：:]+(?=[(（]?[{_HAN}])",
    "，",
    "：|:",
    "；",
    " ",
    rf"(?<=[A-Za-z])(?=[{_HAN}])",
)
_NUMBERING = re.compile(r"^\d{1,4}(?:[.)] +|[、）] *|\.(?=[A-Za-z]))")
_HEADING = re.compile(
    r"(words?|terms?|english|chinese|pinyin|hanzi|characters?|meanings?|definitions?|translations?"
    r"|french|german|spanish|italian|portuguese|russian|japanese|korean|latin|[日韩法德俄][文语]"
    r"|questions?|answers?|problems?|results?|front|back|column ?\w|列 ?\w"
    r"|(英[文语]|中文|汉语)?(单词|词语|词汇|生词|生字|释义|意思|词义|含义|解释|翻译)?"
    r"|汉字|拼音|题目|问题|算式|答案|结果|得数|正面|背面)",
    re.IGNORECASE,
)
# A textbook's list has these between a word and its meaning: how it sounds, and its part of speech.
_ANNOTATION = re.compile(
    r"[英美]? ?[/\[].*[/\]]|((n|v[it]?|a|adj|adv|prep|conj|pron|num|art|int|phr)\.?[ /&,]*){1,3}"
    r"|[名动形副介连代数量](容?词)?"
)


class Sheet(NamedTuple):
    """The rows as they were found, and guesses about the first row and the partners' column."""

    title: str
    rows: _Rows
    has_heading: bool
    answers: int = 1


class WordReading(NamedTuple):
    words: WordList
    notes: list[Phrase]


def read_sheet(path: Path) -> Sheet:
    data = read_limited(path, LARGEST_FILE)
    with naming(Path(path.name)):
        sheet = sheet_from_bytes(data, path.stem)
        words_of(sheet)
    return sheet


def sheet_from_bytes(data: bytes, title: str) -> Sheet:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("this workbook is an old or a locked one: save it as .xlsx or CSV")
    if data.startswith(b"PK\x03\x04"):
        return _sheet(title, workbook_rows(data))
    return sheet_from_text(decode_text(data), title)


def sheet_from_text(text: str, title: str) -> Sheet:
    """The separator is the first of those that give the most rows two columns."""
    if len(text) > LARGEST_FILE:
        raise _too_long()
    text = re.sub(r'\A"?sep=.*\n', "", text.replace("\r\n", "\n").replace("\r", "\n"))
    rows = max(_splittings(text), key=lambda rows: sum(map(_is_full, rows)))
    sheet = _sheet(title, rows)
    return sheet._replace(has_heading=True) if _has_a_title(text, rows) else sheet


def words_of(sheet: Sheet) -> WordReading:
    """With a note for all that was left out, or that the player might not expect."""
    pairs: dict[Pair, None] = {}
    notes, faults = list[Phrase](), list[Phrase]()
    skips_heading = sheet.has_heading
    for number, row in enumerate(sheet.rows, 1):
        question, answer = (row[0], row[sheet.answers]) if sheet.answers < len(row) else ("", "")
        if question and answer and skips_heading:
            skips_heading = False
            notes.append(Phrase("Row {row} is taken as a heading.", row=number))
        elif any(row) and (fault := _fault(question, answer, number)):
            faults.append(fault)
        elif any(row):
            pairs[question, answer] = None
    if len(pairs) > MOST_PAIRS:
        raise _too_long()
    if len(pairs) < 2:
        raise InputError("a word list needs two columns and two rows, such as: apple, 苹果")
    if any(any(row[2:]) for row in sheet.rows):
        notes.append(Phrase("Only two columns of words are used."))
    words = WordList(sheet.title, tuple(pairs))
    return WordReading(words, [*faults, *notes, *_shared_words(words)])


def _fault(question: str, answer: str, row: int) -> Phrase | None:
    if not (question and answer):
        return Phrase("Row {row} is left out: it has no partner.", row=row)
    if question == answer:
        return Phrase("Row {row} is left out: both sides are the same.", row=row)
    if max(len(question), len(answer)) > LONGEST_WORD:
        return Phrase(
            "Row {row} is left out: a tile holds {most} characters.", row=row, most=LONGEST_WORD
        )
    return None


def _shared_words(words: WordList) -> Iterator[Phrase]:
    shared = [kind for kind, group in enumerate(words.groups, 1) if len(group) > 1]
    if set(shared) - words.tangled:
        yield Phrase("Where rows share a word, either match counts.")
    for kind in sorted(words.tangled):
        yield Phrase(
            "Rows linked to {word} share only some partners, so each round has just one of them.",
            word=quoted(words.groups[kind - 1][0][0]),
        )


def _splittings(text: str) -> Iterator[_Rows]:
    for delimiter in _DELIMITERS:
        for quoting in csv.QUOTE_MINIMAL, csv.QUOTE_NONE:  # The second survives a stray quote.
            with suppress(csv.Error):
                rows = csv.reader(
                    io.StringIO(text),
                    delimiter=delimiter,
                    quoting=quoting,
                    skipinitialspace=True,
                    strict=True,
                )
                yield list(islice(rows, _MOST_ROWS + 1))
                break
    lines = text.split("\n")[: _MOST_ROWS + 1]
    lines = [_NUMBERING.sub("", line[:_LONGEST_LINE].strip()) for line in lines]
    for gap in _GAPS:
        yield [[part for part in re.split(gap, line, maxsplit=1) if part] for line in lines]


def _has_a_title(text: str, rows: _Rows) -> bool:
    """Above numbered lines, and with a gap in it, so that it would pass for a pair."""
    lines = filter(None, map(str.strip, text.split("\n", _MOST_ROWS)))
    numbered = [bool(_NUMBERING.match(line)) for line in lines]
    first_row = next(filter(any, rows), [])
    return numbered[:3] == [False, True, True] and all(numbered[1:]) and _is_full(first_row)


def _is_full(row: list[str]) -> bool:
    return sum(bool(cell.strip()) for cell in row) >= 2


def _sheet(title: str, rows: _Rows) -> Sheet:
    if any(map(any, rows[_MOST_ROWS:])):
        raise _too_long()
    rows = [[_tidy(cell) for cell in [*row, *[""] * MOST_COLUMNS][:MOST_COLUMNS]] for row in rows]
    full = list(filter(_is_full, rows))
    columns = [column for column in range(MOST_COLUMNS) if any(row[column] for row in full[1:])]
    is_numbered = len(columns) > 2 and _counts_up([row[columns[0]] for row in full[1:]])
    has_heading = is_numbered and not full[0][columns[0]].rstrip(".").isdigit()
    columns = columns[is_numbered:]
    meanings = [column for column in columns[1:] if not _annotates([r[column] for r in full[1:]])]
    used = [*columns[:1], *(meanings or columns[1:])][:2]
    first = {full[0][column].lower() for column in used}
    has_heading |= bool(first) and all(map(_HEADING.fullmatch, first))
    rows = [[row[column] for column in columns] for row in rows]
    answers = columns.index(used[1]) if used[1:] else 1
    return Sheet(_tidy(title)[:LONGEST_WORD], rows, has_heading, answers)


def _annotates(cells: list[str]) -> bool:
    notes = [bool(_ANNOTATION.fullmatch(cell[:LONGEST_WORD])) for cell in cells if cell]
    return sum(notes) > 0.75 * len(notes)


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(cell.rstrip(".")) for cell in cells if re.fullmatch(r"[0-9]{1,6}\.?", cell)]
    return len(numbers) == len(cells) and numbers == sorted(set(numbers))


def _tidy(cell: str) -> str:
    words = " ".join(cell[:_LONGEST_LINE].split())
    return unicodedata.normalize("NFC", plain_text(words)).strip()


def _too_long() -> InputError:
    return InputError("a word list has at most {most} pairs", most=MOST_PAIRS)
