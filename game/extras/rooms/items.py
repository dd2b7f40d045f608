"""The items of a race: which tiles earn them, and what the attacks do to a board."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice, product
from typing import NamedTuple

from game.ai.coach.advisor import Advisor
from game.engine import EMPTY, Board, Cell, Deal
from game.engine.dealing.shuffler import shuffling
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials.side import ANSWER, QUESTION
from game.engine.work import Work
from game.i18n import N_

PAIRS_ADDED = 2
_KINDS_FOR_AN_ITEM = 4
_NODES_FOR_A_PROOF = 300


class Item(StrEnum):
    MIRROR = "mirror"
    PAIRS = "pairs"
    FREEZE = "freeze"
    BLINDFOLD = "blindfold"
    HINT = "hint"
    SHUFFLE = "shuffle"
    FREE_PAIR = "free-pair"


class ItemInfo(NamedTuple):
    label: str
    icon: str
    effect: str
    told_to_victim: str = ""


ITEMS = {
    Item.MIRROR: ItemInfo(
        N_("Mirror"),
        "mirror",
        N_("Turns a rival's board round."),
        N_("{name} mirrored your board!"),
    ),
    Item.PAIRS: ItemInfo(
        N_("More tiles"),
        "gift",
        N_("Adds two pairs to a rival's board."),
        N_("{name} sent you more tiles!"),
    ),
    Item.FREEZE: ItemInfo(
        N_("Freeze"), "snowflake", N_("Stops a rival for 3 seconds."), N_("{name} froze you!")
    ),
    Item.BLINDFOLD: ItemInfo(
        N_("Blindfold"),
        "blindfold",
        N_("Hides a rival's tiles for 4 seconds."),
        N_("{name} blindfolded you!"),
    ),
    Item.HINT: ItemInfo(N_("Hint"), "hint", N_("Shows you a good pair.")),
    Item.SHUFFLE: ItemInfo(N_("Shuffle"), "shuffle", N_("Shuffles your own board.")),
    Item.FREE_PAIR: ItemInfo(N_("Free pair"), "prop", N_("Takes a pair off for you.")),
}
ATTACKS = tuple(item for item in Item if ITEMS[item].told_to_victim)
AIDS = tuple(item for item in Item if item not in ATTACKS)


class Altered(NamedTuple):
    board: Board
    came_from: dict[Cell, Cell]


def gifts_for(board: Board, rng: StableRandom) -> dict[int, Item]:
    """The item that a pair of each marked kind earns. Attacks and aids take turns."""
    attacks, aids = list(rng.draw(ATTACKS)), list(rng.draw(AIDS))
    items = [(aids if turn % 2 else attacks).pop() for turn in range(len(Item))]
    kinds = sorted(board.kind_counts)
    marked = islice(rng.draw(kinds), max(len(kinds) // _KINDS_FOR_AN_ITEM, 1))
    return dict(zip(marked, items, strict=False))


def mirrored(board: Board) -> Altered:
    """Left for right, unless tiles slide that way and would be left hanging."""
    upside_down = board.position().slides_sideways

    def opposite(row: int, column: int) -> Cell:
        return (board.rows + 1 - row, column) if upside_down else (row, board.columns + 1 - column)

    cells = board.cells[::-1] if upside_down else [row[::-1] for row in board.cells]
    return Altered(Board.from_cells(cells, board.rules), {opposite(*c): c for c in board.tiles})


def free_cells(board: Board) -> list[Cell]:
    everywhere = product(range(1, board.rows + 1), range(1, board.columns + 1))
    return [cell for cell in everywhere if board[cell] == EMPTY]


def with_more_pairs(
    board: Board, kinds: Sequence[int], rng: StableRandom, dealt: Board | None = None
) -> Altered:
    """As many of `PAIRS_ADDED` as there is room for. Words are copies of those first `dealt`."""
    dealt = dealt or board
    words = {(dealt[cell], side.letter): dealt.word_at(cell) for cell, side in dealt.sides.items()}
    cells, passes = [list(row) for row in board.cells], board.position().passes
    free = free_cells(board)

    def would_rest(cell: Cell) -> bool:
        tracks = (one.track_of[cell] for one in passes)
        return not any(ahead in free for t in tracks for ahead in t[: t.index(cell)])

    for _ in range(min(PAIRS_ADDED, len(free) // 2)):
        kind = rng.choice(kinds)
        for letter in QUESTION, ANSWER:
            row, column = rng.choice(list(filter(would_rest, free)) or free)
            free.remove((row, column))
            cells[row - 1][column - 1] = words.get((kind, letter), str(kind))
    return Altered(Board.from_cells(cells, board.rules), {})


def made_winnable(board: Board, rng: StableRandom) -> Work[Deal]:
    """The board with a line that clears it, or, where none is soon found, a shuffle of it."""
    advisor = Advisor()
    yield from advisor.decide(board, _NODES_FOR_A_PROOF)
    if line := advisor.winning_line(board):
        return Deal(board, line)
    return (yield from shuffling(board, rng))
