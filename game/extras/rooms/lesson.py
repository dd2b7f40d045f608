"""What a class got wrong in its rounds of words."""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.engine import Board, Cell
from game.engine.specials.side import ANSWER, QUESTION
from game.i18n import tr
from game.storage.files_out import export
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
    """How many pupils have ever given it a wrong partner."""
    unfinished_by: int
    """How many have been dealt it, and never matched it."""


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
    """The most missed first."""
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


class LessonLog:
    def __init__(self) -> None:
        self._totals: dict[tuple[int, str], PupilWord] = {}
        self._names: dict[int, str] = {}

    def add(self, seat: int, name: str, results: Iterable[WordResult]) -> None:
        self._names[seat] = name
        for tile, word, partner, misses, unfinished in results:
            row = self._totals.get((seat, tile)) or PupilWord(name, word, partner, 0, 0, 0)
            self._totals[seat, tile] = row._replace(
                rounds=row.rounds + 1,
                misses=row.misses + misses,
                unfinished=row.unfinished + unfinished,
            )

    def hardest(self) -> tuple[HardWord, ...]:
        rows_of: defaultdict[str, list[PupilWord]] = defaultdict(list)
        for (_, tile), row in self._totals.items():
            rows_of[tile].append(row)
        hard = []
        for tile, rows in rows_of.items():
            missed_by = sum(row.misses > 0 for row in rows)
            unfinished_by = sum(row.unfinished == row.rounds for row in rows)
            if missed_by or unfinished_by:
                hard.append(HardWord(tile, rows[0].word, rows[0].partner, missed_by, unfinished_by))
        return tuple(sorted(hard, key=lambda word: (-word.missed_by, -word.unfinished_by)))

    def summary(self) -> ClassLesson:
        """A pupil who has changed names stands under the latest."""
        in_order = sorted(self._totals.items(), key=lambda item: (item[0][0], -item[1].misses))
        rows = (row._replace(pupil=self._names[seat]) for (seat, _), row in in_order)
        return ClassLesson(self.hardest(), tuple(rows))


def new_lesson_file(data_folder: Path) -> Path:
    return data_folder / "lessons" / f"lesson-{time.strftime('%Y-%m-%d-%H%M%S')}.csv"


def write_lesson(lesson: ClassLesson, path: Path) -> None:
    """A table by pupil and word, as CSV."""
    heading = (
        *(tr("Pupil"), tr("Word"), tr("Right partner")),
        *(tr("Rounds dealt"), tr("Wrong partners"), tr("Rounds unfinished")),
    )
    export(path, csv_bytes([heading, *lesson.rows]))
