"""A word list while the teacher checks it: the file, the choices so far, and the edits."""

from dataclasses import dataclass, replace

from game.extras.own_tiles.reading.cells import tidy
from game.extras.own_tiles.reading.files import WordFile
from game.extras.own_tiles.reading.grid import ReadingChoices
from game.extras.own_tiles.reading.table import WordTable, table_of, table_of_list
from game.extras.own_tiles.word_lists import Pair, WordList


@dataclass(frozen=True)
class ListDraft:
    table: WordTable
    choices: ReadingChoices
    file: WordFile | None
    """None for a stored list, which has only its unit and rows left to choose."""

    @classmethod
    def of_file(cls, file: WordFile) -> "ListDraft":
        return cls(file.table(ReadingChoices()), ReadingChoices(), file)

    @classmethod
    def of_list(cls, words: WordList) -> "ListDraft":
        return cls(table_of_list(words), ReadingChoices(), None)

    def with_choices(self, new: ReadingChoices) -> "ListDraft":
        """Only the steps that depend on what has changed are done again.

        An edit belongs to a row as it was read, and applies whenever that row is there.
        """
        old, table, grid = self.choices, self.table, self.table.grid
        if self.file and (new.sheet, new.encoding, new.separator) != (
            old.sheet,
            old.encoding,
            old.separator,
        ):
            if (new.sheet or grid.sheet) != grid.sheet:
                new = ReadingChoices(sheet=new.sheet)
            elif (new.encoding or grid.encoding, new.separator or grid.separator) != (
                grid.encoding,
                grid.separator,
            ):
                new = replace(new, columns=None, unit=None)
            table = self.file.table(new)
        elif self.file and (new.columns, new.heading) != (old.columns, old.heading):
            table = table_of(grid, table.title, replace(new, unit=None))
            new = replace(new, unit=new.unit if new.unit in table.units else None)
        return ListDraft(replace(table.narrowed(new), edits=self.table.edits), new, self.file)

    def with_edit(self, index: int, pair: Pair | None) -> "ListDraft":
        """`index` is the row's place in `table.rows`. None drops the row."""
        row = self.table.rows_as_read[index]
        edits = {**self.table.edits, row: pair and (tidy(pair[0]), tidy(pair[1]))}
        if edits[row] == (row.word, row.partner) and not row.left_out:
            del edits[row]
        return replace(self, table=replace(self.table, edits=edits))
