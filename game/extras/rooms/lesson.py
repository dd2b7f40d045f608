"""What a class got wrong in its rounds of words."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.engine import Board, Cell, InputError
from game.engine.specials.side import ANSWER, QUESTION
from game.i18n import tr
from game.storage.files_out import write_atomically
from game.storage.spreadsheet import csv_bytes


class WordResult(NamedTuple):
    """How one pupil did with one word in one round."""

    tile: str
    """The word's spelling in `cells`."""
    word: str
    partner: str
    misses: int
    """How often it was given a wrong partner. A blocked pair is no miss."""
    unfinished: bool

    @property
    def needs_practice(self) -> bool:
        return bool(self.misses or self.unfinished)


class HardWord(NamedTuple):
    tile: str
    word: str
    partner: str
    missed_by: int
    unfinished_by: int


class PupilWord(NamedTuple):
    """One pupil and one word, over all the rounds."""

    pupil: str
    word: str
    partner: str
    rounds: int
    misses: int
    unfinished: int


@dataclass(frozen=True)
class ClassLesson:
    hardest: tuple[HardWord, ...] = ()
    """The most missed first. Each word is judged by the last round that it was in."""
    rows: tuple[PupilWord, ...] = ()


def question_of(board: Board, cell: Cell) -> str:
    """The spelling of the question on a cell, or of one that the answer on it goes with."""
    if board.sides[cell].letter == QUESTION:
        return board.word_at(cell)
    return _spelling_of(board, board[cell], QUESTION)


def word_results(
    dealt: Board, start: Board, end: Board, misses: Mapping[str, int], texts: Mapping[str, str]
) -> list[WordResult]:
    """For each question that a pupil met between `start` and `end`, the most missed first."""
    left = _questions(end)
    met = {*_questions(start), *left, *misses}
    results = []
    for tile, kind in _questions(dealt).items():
        if tile in met:
            word, partner = texts[tile], texts[_spelling_of(dealt, kind, ANSWER)]
            results.append(WordResult(tile, word, partner, misses.get(tile, 0), tile in left))
    return sorted(results, key=lambda result: -result.misses)


def _questions(board: Board) -> dict[str, int]:
    """The kind of each, by its spelling."""
    cells = (cell for cell, side in board.sides.items() if side.letter == QUESTION)
    return {board.word_at(cell): board[cell] for cell in cells}


def _spelling_of(board: Board, kind: int, letter: str) -> str:
    cells = (c for c, side in board.sides.items() if side.letter == letter and board[c] == kind)
    return board.word_at(next(cells))


@dataclass
class LessonLog:
    _latest: dict[str, HardWord] = field(default_factory=dict)
    _totals: dict[tuple[int, str], PupilWord] = field(default_factory=dict)
    _names: dict[int, str] = field(default_factory=dict)

    def add_round(self, pupils: Iterable[tuple[int, str, Iterable[WordResult]]]) -> None:
        """Each pupil is a seat's number, its name and its results."""
        missed, unfinished, words = Counter[str](), Counter[str](), dict[str, WordResult]()
        for number, name, results in pupils:
            self._names[number] = name
            for result in results:
                words[result.tile] = result
                missed[result.tile] += bool(result.misses)
                unfinished[result.tile] += result.unfinished
                self._add_to_totals(number, result)
        for tile, word, partner, _, _ in words.values():
            self._latest[tile] = HardWord(tile, word, partner, missed[tile], unfinished[tile])

    def _add_to_totals(self, number: int, result: WordResult) -> None:
        key = number, result.tile
        row = self._totals.get(key) or PupilWord("", result.word, result.partner, 0, 0, 0)
        self._totals[key] = row._replace(
            rounds=row.rounds + 1,
            misses=row.misses + result.misses,
            unfinished=row.unfinished + result.unfinished,
        )

    def hardest(self) -> tuple[HardWord, ...]:
        hard = (word for word in self._latest.values() if word.missed_by or word.unfinished_by)
        return tuple(sorted(hard, key=lambda word: (-word.missed_by, -word.unfinished_by)))

    def summary(self) -> ClassLesson:
        in_order = sorted(self._totals.items(), key=lambda item: (item[0][0], -item[1].misses))
        rows = (row._replace(pupil=self._names[number]) for (number, _), row in in_order)
        return ClassLesson(self.hardest(), tuple(rows))


def new_lesson_file(data_folder: Path) -> Path:
    return data_folder / "lessons" / f"lesson-{time.strftime('%Y-%m-%d-%H%M%S')}.csv"


def write_lesson(lesson: ClassLesson, path: Path) -> None:
    """A table by pupil and word, as CSV."""
    heading = (
        *(tr("Pupil"), tr("Word"), tr("Right partner")),
        *(tr("Rounds dealt"), tr("Wrong partners"), tr("Rounds unfinished")),
    )
    try:
        write_atomically(path, csv_bytes([heading, *lesson.rows]))
    except OSError as error:
        raise InputError("the file cannot be written ({reason})", reason=error.strerror) from None
