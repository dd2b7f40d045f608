"""A position with special tiles. It keeps the order of events, and asks each tile for the rest.

Plain boards use `Position` itself, and so pay nothing for any of this.
"""

import marshal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from game.engine.cells import Cell, Move, neighbours
from game.engine.errors import IllegalMoveError
from game.engine.matching.bit_masks import Matcher
from game.engine.position import MARSHAL_VERSION, Position
from game.engine.shifts import Pass
from game.engine.specials import Special
from game.engine.specials.side import QUESTION
from game.engine.specials.words import special_for
from game.engine.work import Work

Slides = Callable[[frozenset[Cell]], tuple[Pass, ...]]
"""The passes of the board's shift, given the cells that block it besides the walls."""


class SpecialPosition(Position):
    __slots__ = ("_slides", "specials")
    specials: dict[Cell, Special]

    def __init__(
        self,
        tiles: dict[Cell, int],
        matcher: Matcher,
        specials: dict[Cell, Special],
        slides: Slides,
    ) -> None:
        super().__init__(tiles, matcher, slides(frozenset(specials.keys() - tiles.keys())))
        self.specials, self._slides = specials, slides

    def copy(self) -> "SpecialPosition":
        return type(self)(
            self.tiles.copy(), self.matcher.copy(), self.specials.copy(), self._slides
        )

    def key(self) -> bytes:
        marks = sorted([(cell, special.suffix) for cell, special in self.specials.items()])
        return marshal.dumps((super().key(), marks), MARSHAL_VERSION)

    def restored(self, key: bytes) -> "SpecialPosition":
        plain_key, marks = marshal.loads(key)
        plain = super().restored(plain_key)
        specials = {cell: special for cell, suffix in marks if (special := special_for(suffix))}
        for cell in (specials.keys() - plain.tiles.keys()) ^ self._crates():
            plain.matcher.toggle(cell)
        return type(self)(plain.tiles, plain.matcher, specials, self._slides)

    def _crates(self) -> frozenset[Cell]:
        return frozenset(self.specials.keys() - self.tiles.keys())

    # What is on the board

    @property
    def pairs_left(self) -> int:
        buried = sum([len(special.buried) for special in self.specials.values()])
        return (len(self.tiles) + buried + 1) // 2

    def kind_counts(self) -> Counter[int]:
        counts = super().kind_counts()
        counts.update([kind for special in self.specials.values() for kind in special.buried])
        return counts

    @property
    def is_lost(self) -> bool:
        return 0 in [special.moves_left for special in self.specials.values()]

    # What a search may assume

    @property
    def order_matters(self) -> bool:
        return self.tiles_slide or not all(s.keeps_order_free for s in self.specials.values())

    @property
    def paths_decide(self) -> bool:
        return not any(special.changes_play for special in self.specials.values())

    # Which moves are legal

    def can_pick(self, cell: Cell) -> bool:
        special = self.specials.get(cell)
        return cell in self.tiles and not (special and special.refusal)

    def are_twins(self, a: Cell, b: Cell) -> bool:
        if not super().are_twins(a, b):
            return False
        return self.can_pick(a) and self.can_pick(b) and not self.is_lost

    def each_move(self) -> Iterator[Move]:
        return self.matcher.joined_pairs(self._pickable(self.cells_by_kind().values()))

    def listing_moves(self, groups: Iterable[list[Cell]] | None = None) -> Work[list[Move]]:
        twins = self.cells_by_kind().values() if groups is None else groups
        return super().listing_moves(self._pickable(twins))

    def _twins_in_reach(self) -> Iterator[list[Cell]]:
        return self._pickable(super()._twins_in_reach())

    def _pickable(self, groups: Iterable[list[Cell]]) -> Iterator[list[Cell]]:
        if not self.is_lost:
            refused = {cell for cell, special in self.specials.items() if special.refusal}
            for cells in groups:
                is_free = refused.isdisjoint(cells)
                yield cells if is_free else [cell for cell in cells if cell not in refused]

    # Making one

    def play(self, move: Move, by_wand: bool = False) -> dict[Cell, Cell]:
        if self.is_lost:
            raise IllegalMoveError("a bomb has gone off, so no move is legal")
        for cell in move:
            if (special := self.specials.get(cell)) and special.refusal:
                raise IllegalMoveError(
                    "{cell} cannot be picked. {reason}", cell=[*cell], reason=special.refusal
                )
        return super().play(move, by_wand)

    def remove(self, a: Cell, b: Cell) -> dict[Cell, Cell]:
        self._take_top(a)
        self._take_top(b)
        specials = self.specials
        for cell in specials.keys() & (neighbours(a) + neighbours(b)):
            self._change(cell, specials[cell].after_removal_beside())
        for cell, special in list(specials.items()):
            later = special.among(specials)
            if (later := later and later.after_move()) is not special:
                self._change(cell, later)
        if not self.passes:
            return {}
        came_from = self._shift(a, b)
        specials.update([(to, specials.pop(at)) for to, at in came_from.items() if at in specials])
        return came_from

    def _take_top(self, cell: Cell) -> None:
        special = self.specials.pop(cell, None)
        if special and special.buried:
            self.tiles[cell] = special.buried[0]
            if rest := special.holding(special.buried[1:]):
                self.specials[cell] = rest
        else:
            del self.tiles[cell]
            self.matcher.toggle(cell)

    def _change(self, cell: Cell, special: Special | None) -> None:
        if special:
            self.specials[cell] = special
            return
        del self.specials[cell]
        if cell not in self.tiles:  # The cell is open now, and joins the tracks on both sides.
            self.matcher.toggle(cell)
            self.passes, self._gaps = self._slides(self._crates()), None


class SidedPosition(SpecialPosition):
    """Every tile is a question or an answer, and matches only the other side."""

    __slots__ = ()

    def unbalanced_kinds(self) -> list[int]:
        """Those with more questions than answers, or fewer."""
        excess: Counter[int] = Counter()
        for cell, kind in self.tiles.items():
            excess[kind] += 1 if self._is_question(cell) else -1
        return sorted(kind for kind in excess if excess[kind])

    def has_odd_kind(self) -> bool:
        return bool(self.unbalanced_kinds())

    def are_twins(self, a: Cell, b: Cell) -> bool:
        return super().are_twins(a, b) and self._are_opposite((a, b))

    def each_move(self) -> Iterator[Move]:
        return filter(self._are_opposite, super().each_move())

    def listing_moves(self, groups: Iterable[list[Cell]] | None = None) -> Work[list[Move]]:
        moves = yield from super().listing_moves(groups)
        return list(filter(self._are_opposite, moves))

    def has_move(self) -> bool:
        return any(map(self._are_opposite, self.matcher.joined_pairs(self._twins_in_reach())))

    def play(self, move: Move, by_wand: bool = False) -> dict[Cell, Cell]:
        a, b = move
        if super().are_twins(a, b) and not self._are_opposite(move):
            raise IllegalMoveError(
                "{a} and {b} are on the same side: a word matches its partner", a=[*a], b=[*b]
            )
        return super().play(move, by_wand)

    def _is_question(self, cell: Cell) -> bool:
        return self.specials[cell].suffix[0] == QUESTION

    def _are_opposite(self, move: Move) -> bool:
        return self._is_question(move[0]) != self._is_question(move[1])


def settled(specials: Mapping[Cell, Special]) -> dict[Cell, Special]:
    """As a game begins with them: a lock without a key is open already."""
    return {cell: now for cell, special in specials.items() if (now := special.among(specials))}
