"""A list of word pairs, as kinds and sides, and the deal of one round of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.engine import Deal, InputError, Recipe
from game.engine.dealing.dealer import dealing
from game.engine.dealing.sides import with_sides
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials.side import ANSWER, QUESTION, Side
from game.engine.specials.words import word_for
from game.engine.work import Work
from game.extras.own_tiles.labels import labels_for

MOST_PAIRS = 30_000
LONGEST_WORD = 300
LONGEST_TITLE = 60
JOINERS = "\u200c\u200d"
"""Invisible, but part of an emoji such as the cook, and of Persian words."""

Pair = tuple[str, str]


class PairAsTiles(NamedTuple):
    """The kind and the two sides that stand for a pair on a board."""

    kind: int
    question: Side
    answer: Side

    @property
    def spellings(self) -> Pair:
        return word_for(self.kind, self.question), word_for(self.kind, self.answer)


@dataclass(frozen=True)
class WordList:
    """Pairs that share a word are one kind, so that 12 answers both 3×4 and 2×6."""

    title: str
    pairs: tuple[Pair, ...]
    units: tuple[str, ...] = ()
    """The unit of each pair, if the list has several."""

    def __reduce__(self) -> tuple[type["WordList"], tuple[object, ...]]:
        """Pickle it without its cached tables, which are ten times as large."""
        return WordList, (self.title, self.pairs, self.units)

    @cached_property
    def groups(self) -> list[list[Pair]]:
        """The pairs of each kind. Saves count on this order."""
        if len({word for pair in self.pairs for word in pair}) == 2 * len(self.pairs):
            return [[pair] for pair in self.pairs]
        pairs_with: defaultdict[str, list[Pair]] = defaultdict(list)
        for pair in self.pairs:
            for word in pair:
                pairs_with[word].append(pair)
        groups, seen = [], set()
        for first in self.pairs:
            if first not in seen:
                seen.add(first)
                groups.append(group := [first])
                for question, answer in group:
                    for linked in pairs_with.pop(question, []) + pairs_with.pop(answer, []):
                        if linked not in seen:
                            seen.add(linked)
                            group.append(linked)
        return groups

    @cached_property
    def rows(self) -> dict[PairAsTiles, Pair]:
        rows = {}
        for kind, group in enumerate(self.groups, 1):
            questions, answers = dict[str, int](), dict[str, int]()
            for question, answer in group:
                question_side = Side(QUESTION, questions.setdefault(question, len(questions) + 1))
                answer_side = Side(ANSWER, answers.setdefault(answer, len(answers) + 1))
                rows[PairAsTiles(kind, question_side, answer_side)] = question, answer
        return rows

    @cached_property
    def labels(self) -> dict[str, str]:
        short = labels_for(self.texts.values())
        return {spelling: short[word] for spelling, word in self.texts.items()}

    @cached_property
    def texts(self) -> dict[str, str]:
        """The whole word of each tile, by its spelling in `cells`."""
        return {
            spelling: word
            for row, pair in self.rows.items()
            for spelling, word in zip(row.spellings, pair, strict=True)
        }

    @cached_property
    def partly_linked(self) -> frozenset[int]:
        """The kinds in which some question does not go with some answer.

        A board shows just one pair of such a kind, so that nothing right is refused and nothing
        wrong accepted.
        """
        return frozenset(
            kind
            for kind, group in enumerate(self.groups, 1)
            if group[1:] and len({q for q, _ in group}) * len({a for _, a in group}) != len(group)
        )

    def dealing(self, recipe: Recipe, first: Sequence[str] = ()) -> Work[Deal]:
        """A pair of the list for each kind dealt, beginning with those of the tiles in `first`."""
        if recipe.specials:
            raise no_special_tiles()
        rng = StableRandom(recipe.seed)
        in_turn: Iterable[PairAsTiles] = rng.draw(self.rows)
        if places := {tile: place for place, tile in enumerate(dict.fromkeys(first))}:
            in_turn = sorted(
                in_turn, key=lambda row: sorted(places.get(t, len(places)) for t in row.spellings)
            )
        chosen: list[PairAsTiles] = []
        for row in in_turn:
            if len(chosen) == recipe.kinds:
                break
            if row.kind not in self.partly_linked or all(row.kind != one.kind for one in chosen):
                chosen.append(row)
        bare = yield from dealing(replace(recipe, kinds=len(chosen)))
        return (yield from with_sides(bare, lambda kind: chosen[kind - 1], rng))


def no_special_tiles() -> InputError:
    return InputError("a word list is played without special tiles")
