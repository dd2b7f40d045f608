"""From what a player asks for to a game that is ready to play."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from game.engine import Board, Deal, InputError, Recipe, decode, encode
from game.engine.board import check_even
from game.engine.cells import Line
from game.engine.dealing.dealer import dealing
from game.engine.work import Work
from game.modes import BoardAndRules, Custom, Mode, Progress, Race, rivals
from game.play.actions import Timed
from game.play.game import Game, Status
from game.play.mode import NextStep, RemainingAids
from game.play.mode_rules import ModeRules, Pace
from game.play.setup import Setup

FACE_COUNT = 42
SEEDS = 2**30


class TileWords(Protocol):
    """The words of a list. Each tile is named by its spelling in `cells`, such as `3q`."""

    @property
    def labels(self) -> Mapping[str, str]:
        """What stands on each tile: of a long meaning, only the first sense."""

    @property
    def texts(self) -> Mapping[str, str]:
        """The whole text of each tile."""

    def dealing(self, recipe: Recipe, first: Sequence[str] = ()) -> Work[Deal]:
        """Deal the pairs of the tiles in `first`, in that order, and then any others."""


@dataclass(frozen=True)
class BoardSource:
    """A way to deal that an extra brings: a word list, or one of the player's levels.

    A room runs in a process of its own, so one that is handed to a room has to be picklable.
    """

    title: str
    key: Hashable
    """Tells it from another with the same title."""
    dealing: Callable[[Recipe], Work[Deal]] = field(compare=False)
    words: TileWords | None = field(default=None, compare=False)
    """None where the tiles show pictures."""
    faces: str = ""
    """The name under which the words are stored."""

    @property
    def labels(self) -> Mapping[str, str]:
        return self.words.labels if self.words else {}

    @property
    def texts(self) -> Mapping[str, str]:
        return self.words.texts if self.words else {}

    def dealing_first(self, tiles: Iterable[str]) -> "BoardSource":
        """The same words, with the pairs of these tiles dealt before any other."""
        if not self.words:
            return self
        return replace(self, dealing=partial(self.words.dealing, first=tuple(tiles)))


@dataclass(frozen=True)
class Request:
    """What was asked for. Whatever is None is left to the mode. One that is bad is refused here."""

    mode: Mode = field(default_factory=Custom)
    recipe: Recipe | None = None
    board: Board | None = None
    terms: ModeRules | None = None
    replaces: Game | None = None
    """A game that the player is done with, and wants another like."""
    faces: str = ""
    source: BoardSource | None = None
    """What deals the recipe, in place of the usual dealer."""
    pace: Pace | None = None
    """In place of the player's own."""
    without_clock: bool = False

    def __post_init__(self) -> None:
        if self.mode.usual_recipe is None and (self.recipe or self.board):
            raise InputError(
                "{mode} mode brings its own board, size and rules", mode=self.mode.name
            )
        if self.recipe:
            check_faces(self.recipe.kinds)
        if self.board:
            check_playable(self.board, bool(self.faces))

    @property
    def may_resume(self) -> bool:
        """Whether it leaves the board and the terms to the mode."""
        return not (self.recipe or self.board or self.terms or self.replaces)


@dataclass(frozen=True)
class Prepared:
    """A set-up, and the dealer's line if it was dealt."""

    setup: Setup
    line: Line = ()


def check_playable(board: Board, has_own_faces: bool = False) -> None:
    check_even(board)
    check_showable(board, has_own_faces)


def check_showable(board: Board, has_own_faces: bool) -> None:
    """For a saved game, whose counts were checked when it was read."""
    if not has_own_faces:
        check_faces(len(board.kind_counts))
    if board.is_cleared:
        raise InputError("this board has no tiles")
    if board.is_lost:
        raise InputError("a bomb on this board has already gone off")


def check_faces(kinds: int) -> None:
    if kinds > FACE_COUNT:
        raise InputError(
            "{kinds} kinds are more than the {faces} faces that the window can draw",
            kinds=kinds,
            faces=FACE_COUNT,
        )


def preparing(request: Request, progress: Progress, seed: int) -> Work[Prepared]:
    """Deal what was asked for. `seed` serves wherever the request names none."""
    mode = request.mode.settled(progress)
    source = request.board or request.recipe or mode.source(seed)
    terms, line = request.terms or mode.terms(progress), Line()
    if isinstance(source, Recipe) and request.source:
        dealt = yield from request.source.dealing(source)
        opening, line = BoardAndRules(board=dealt.board, terms=terms), dealt.line
    elif isinstance(source, Recipe):
        dealt = yield from dealing(source)
        opening, line = (
            BoardAndRules(board=dealt.board, terms=terms, code=encode(source)),
            dealt.line,
        )
    else:
        opening = BoardAndRules(board=source, terms=terms)
    opening = yield from mode.completing(opening, seed)
    setup = Setup(mode=mode, faces=request.faces, **vars(opening))
    return Prepared(at_pace(setup, request.pace or Pace.NORMAL), line)


def at_pace(setup: Setup, pace: Pace) -> Setup:
    """A player's own ghost is never slowed: it already goes at that player's speed."""
    if setup.mode == Race(rivals.GHOST):
        return setup
    return replace(setup, terms=setup.terms.changed(pace=pace))


def restarted_at(game: Game, pace: Pace) -> Game:
    return Game(at_pace(game.restarted().setup, pace))


def another_like(game: Game, seed: int) -> Request | None:
    """A new deal of the same type. None where the board was not dealt by chance."""
    setup, mode = game.setup, game.setup.mode.again()
    if not mode.deals_afresh:
        return None
    if mode.usual_recipe is None or (setup.board.sides and setup.faces):
        return Request(mode, replaces=game, faces=setup.faces)
    if not setup.code:
        return None
    recipe = replace(decode(setup.code), seed=seed)
    return Request(mode, recipe, terms=setup.terms.rescored(), replaces=game, faces=setup.faces)


def next_steps(game: Game) -> list[tuple[NextStep, Request]]:
    """What the mode offers after a win."""
    if game.status is not Status.WON:
        return []
    stock = game.ms_left, game.hints_left, game.shuffles_left, game.wands_left, game.lives_left
    ms, hints, shuffles, wands, lives = (count or 0 for count in stock)
    pace = game.terms.pace
    left = RemainingAids(ms // pace.stretch, hints, shuffles, wands, lives, game.run_so_far)
    steps = game.setup.mode.after_win(left)
    if game.is_finished:
        return [(step, Request(step.mode, terms=step.terms)) for step in steps]
    # The board of a run is kept until the next is dealt, so that the choice outlasts a quit.
    return [
        (step, Request(step.mode, terms=step.terms, replaces=game, pace=pace)) for step in steps
    ]


def ghost_moves(game: Game) -> tuple[Timed, ...]:
    """Its removals and shuffles at their times, without what was undone."""
    if game.status is not Status.WON:
        raise InputError("only a game that was won can be raced")
    if game.pairs_left:
        raise InputError("only a game in which the whole board was cleared can be raced")
    return tuple(snapshot.cause for snapshot in game.history if snapshot.cause)


def race_against(game: Game, whose: int = rivals.GHOST) -> Request:
    return Request(
        Race(whose, replace(game.setup, rival=ghost_moves(game))), faces=game.setup.faces
    )
