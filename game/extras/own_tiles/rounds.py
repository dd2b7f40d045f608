"""Starting a round of a word list."""

from dataclasses import replace
from pathlib import Path

from game.engine import EMPTY, WALL, Board, Deal, Recipe
from game.engine.dealing.recipe import EMPTY_MARK, TILE_MARK, WALL_MARK
from game.engine.work import Work
from game.extras.own_tiles.missed_words import pairs_to_practise
from game.extras.own_tiles.stored_lists import bundled_list, keep_word_list, read_word_list
from game.extras.own_tiles.word_lists import WordList
from game.modes import Words
from game.modes.starting import FACE_COUNT, BoardSource, Request
from game.storage.tile_sets import file_of_word_list

_MAP_MARKS = {EMPTY: EMPTY_MARK, WALL: WALL_MARK}


def source_of(words: WordList, faces: str = "") -> BoardSource:
    """`faces` is the name of the list's stored copy, if it has one."""
    return BoardSource(words.title, words, words.dealing, words, faces)


def stored_source(words: WordList, data_folder: Path, is_part: bool = False) -> BoardSource:
    """A save keeps only the list's name, so the list is stored first."""
    return source_of(words, keep_word_list(data_folder, words, is_part))


def first_round(source: BoardSource) -> Request:
    return Request(Words(), faces=source.faces, source=source)


def with_words(request: Request, data_folder: Path) -> Request:
    """With a list to deal: the last round's, or else the one that comes with the game."""
    if request.source or request.board:
        return request
    if not request.faces:
        source = stored_source(bundled_list("english"), data_folder)
        return replace(request, faces=source.faces, source=source)
    words = read_word_list(file_of_word_list(data_folder, request.faces))
    if (last := request.replaces) is None:
        return replace(request, source=source_of(words, request.faces))
    source = source_of(words, request.faces).dealing_first(
        tile for tile, _ in pairs_to_practise(last)
    )

    def dealing(recipe: Recipe) -> Work[Deal]:
        return source.dealing(_shaped_like(last.setup.board, recipe))

    return replace(request, source=replace(source, dealing=dealing))


def _shaped_like(board: Board, recipe: Recipe) -> Recipe:
    return replace(
        recipe,
        rows=board.rows,
        columns=board.columns,
        kinds=min(board.pairs_left, FACE_COUNT),
        rules=board.rules,
        map=tuple("".join(_MAP_MARKS.get(kind, TILE_MARK) for kind in row) for row in board.grid),
    )
