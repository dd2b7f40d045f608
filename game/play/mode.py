"""The interface of a mode: how its games start, what it allows, and how they rank.

The modes themselves are in `game.modes`.
"""

import datetime
from dataclasses import dataclass, replace
from enum import Enum, auto
from hashlib import sha256
from typing import ClassVar, NamedTuple, Self

from msgspec.structs import asdict

from game.documents import StoredRules, as_json
from game.engine import Board, InputError, Recipe, decode
from game.engine.board import special_types_on
from game.engine.work import Work
from game.i18n import N_, tr
from game.play.actions import Timed
from game.play.mode_rules import ModeRules, Pace, Totals
from game.play.presentation import Appearance, Introduction, Summary
from game.play.records import Category, ModeFields, Record, Standings

_FINGERPRINT_DIGITS = 6


class Progress(NamedTuple):
    """How far the player has come."""

    standings: Standings
    today: datetime.date
    aids_spent: tuple[int, int] = (0, 0)
    """The hints and shuffles that have gone into unfinished games of the mode being started."""


@dataclass(frozen=True, kw_only=True)
class BoardAndRules:
    """A board and the terms it is played on. `rival` is the other side's whole game in a race."""

    board: Board
    terms: ModeRules
    code: str = ""
    rival: tuple[Timed, ...] = ()


class RemainingAids(NamedTuple):
    """What a won game ends with."""

    ms: int
    """At the normal pace."""
    hints: int
    shuffles: int
    wands: int
    lives: int
    totals: Totals


class NextStep(NamedTuple):
    caption: str
    mode: "Mode"
    icon: str = "play"
    terms: ModeRules | None = None


class Restart(Enum):
    FREE = auto()
    UNRANKED = auto()
    """Only the first attempt at a board ranks."""
    NEVER = auto()


class Stars(Enum):
    NONE = auto()
    SHOWN = auto()
    COLLECTED = auto()
    """They add up, so the player is shown what would cost one."""


class Policy(NamedTuple):
    """The rules of a mode that a save does not keep."""

    has_one_board: bool = False
    is_leisurely: bool = False
    """It shows no clock, and leaving it breaks no run of wins."""
    helps_when_stuck: bool = True
    restart: Restart = Restart.FREE
    stars: Stars = Stars.SHOWN
    win_ends_game: bool = True
    """If not, a win leads on to the next board, and only the end is recorded."""


class Captions(NamedTuple):
    """The words on the buttons that lead away from a game."""

    another: str = N_("New board")
    another_question: str = N_("Give this board up for a new one?")
    page: str = ""
    """For the way back to the page that lists the mode's boards, if it has one."""


@dataclass(frozen=True)
class Mode:
    """A way to play. A subclass's fields say which level, day or rival it is.

    The defaults describe a mode with one set of terms and a fresh deal each time.
    """

    name: ClassVar[str]
    """In files and on the command line."""
    label: ClassVar[str]
    motto: ClassVar[str] = ""
    """Under its name in a menu. A mode without one is reached in some other way."""
    description: ClassVar[str]
    icon: ClassVar[str]
    captions: ClassVar[Captions] = Captions()

    policy: ClassVar[Policy] = Policy()
    usual_terms: ClassVar[ModeRules]
    usual_recipe: ClassVar[Recipe | None] = Recipe()
    """What flags such as `--size` change. None where the mode brings its own boards."""

    # How it starts

    @classmethod
    def numbered(cls, number: int) -> Self:
        """What `--level` asks for."""
        raise InputError("{mode} mode has no level {number}", mode=cls.name, number=number)

    def settled(self, progress: Progress) -> Self:
        """With what was left open, such as "my next level" or "today", filled in."""
        return self

    def resumes(self, unfinished: "Mode", progress: Progress) -> bool:
        """Whether asking for this mode should go on with an unfinished game."""
        return unfinished == self.settled(progress)

    def source(self, seed: int) -> Recipe | Board:
        """What to deal, or the board itself."""
        return replace(self.usual_recipe or Recipe(), seed=seed)

    def terms(self, progress: Progress) -> ModeRules:
        return self.usual_terms

    def completing(self, opening: BoardAndRules, seed: int) -> Work[BoardAndRules]:
        """Add whatever depends on the board."""
        yield
        return opening

    # How it ranks

    def has_usual_terms(self, opening: BoardAndRules) -> bool:
        """False for a save that was edited, or a board that came with terms of its own."""
        return opening.terms == self.usual_terms

    def is_played_as_usual(self, opening: BoardAndRules) -> bool:
        """`has_usual_terms`, whatever the pace and the scoring that the game began under."""
        terms = opening.terms.rescored().at_normal_pace()
        return self.has_usual_terms(replace(opening, terms=terms))

    def category(self, opening: BoardAndRules) -> Category:
        """The ranking that a game belongs in."""
        terms = opening.terms
        pace = terms.pace if terms.rewards_speed else Pace.NORMAL
        category = Category(**asdict(self.fields()), scoring=terms.scoring, pace=pace)
        if self.usual_recipe:
            category = described(category, opening)
        if not self.is_played_as_usual(opening):
            category = category.changed(terms=fingerprint(as_json(terms.at_normal_pace())[0]))
        return category

    def recorded(self, record: Record, terms: ModeRules) -> Record:
        """With whatever else the mode keeps of a game."""
        return record

    # What comes next

    def after_win(self, left: RemainingAids) -> list[NextStep]:
        """Among several, the player chooses. With none, the next step is to play again."""
        return []

    def again(self) -> Self:
        """For another game like this one."""
        return self

    @property
    def deals_afresh(self) -> bool:
        """Whether playing again can bring another board."""
        return not self.policy.has_one_board

    # What it says

    @property
    def title(self) -> str:
        return tr(self.label)

    @property
    def long_title(self) -> str:
        return self.title

    def note(self, progress: Progress) -> str:
        """Under its name on the menu."""
        return tr(self.motto)

    @property
    def appearance(self) -> Appearance:
        return Appearance()

    def introduction(self, progress: Progress, news: str) -> Introduction:
        """`news` is what is unusual about the board's rules, if anything."""
        return Introduction(news)

    def summary(self, progress: Progress, won: bool) -> Summary:
        return Summary()

    # How it is stored

    def report(self) -> dict[str, object]:
        """For `replay --json`."""
        return {"mode": self.name}

    def fields(self) -> ModeFields:
        return ModeFields(mode=self.name)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls()


def described(category: Category, opening: BoardAndRules) -> Category:
    """With all that tells one type of board from another."""
    board, recipe = opening.board, decode(opening.code) if opening.code else None
    shape = recipe.map if recipe else board_shape(board)
    return category.changed(
        rows=board.rows,
        columns=board.columns,
        kinds=len(board.kind_counts),
        rules=StoredRules.of(board.rules),
        difficulty=recipe.difficulty if recipe else "",
        shape=fingerprint(shape) if shape else "",
        seconds=(opening.terms.limit_ms or 0) // 1000,
        reshuffles=opening.terms.reshuffles,
        specials=recipe.specials if recipe else special_types_on(board),
        special_amount=recipe.special_amount if recipe and recipe.specials else 0,
    )


def board_shape(board: Board) -> object:
    """What a board's fingerprint is taken of. A plain one's has to stay what it always was."""
    return board.cells if board.specials else board.grid


def fingerprint(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:_FINGERPRINT_DIGITS]
