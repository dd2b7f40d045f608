"""What all screens share. They ask a navigator for one another, and never build each other."""

import datetime
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from game.ai.coach.advisor import Advisor
from game.engine import InputError
from game.extra_table import Card, load
from game.modes import Mode, Progress
from game.modes.demo import DemoPlan
from game.modes.starting import Request
from game.play.game import Game
from game.play.setup import Setup
from game.storage.players import PlayerId
from game.storage.profile import Profile, Started
from game.storage.settings import Settings
from game.storage.tile_sets import file_of_tile_set, file_of_word_list
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.kit.theme import Look
from game.ui.view import View
from game.ui.window import GameWindow


class Page(Enum):
    MORE = auto()
    FILES = auto()
    DUEL = auto()
    TOGETHER = auto()
    PROGRESS = auto()
    SETTINGS = auto()
    PLAYERS = auto()
    HELP = auto()


class Navigator(Protocol):
    """`App`, as the screens know it."""

    window: GameWindow
    profile: Profile
    stack: list["Screen"]
    """The present screen is the last."""

    def today(self) -> datetime.date: ...
    def seed(self) -> int: ...
    def menu(self) -> None: ...
    def switch_player(self, player: PlayerId) -> None: ...
    def back(self) -> None: ...
    def open(self, page: Page) -> None: ...
    def push(self, screen: "Screen") -> None: ...
    def go(self, stack: Sequence["Screen"]) -> None: ...
    def without_boards(self) -> list["Screen"]: ...
    def has_page(self, mode: type[Mode]) -> bool: ...
    def choose(self, mode: type[Mode]) -> None: ...
    def start(self, request: Request) -> None: ...
    def resume(self, game: Game) -> None: ...
    def play(self, started: Started, kept: bool = True, with_intro: bool = True) -> None: ...
    def demo(self, plan: DemoPlan | None = None) -> None: ...
    def replay(self, game: Game) -> None: ...
    def review(self, game: Game, advisor: Advisor | None = None) -> None: ...
    def open_files(self, paths: Sequence[Path]) -> None: ...
    def paste(self) -> None: ...
    def quit(self, failure: InputError | None = None) -> None: ...


class Screen(View):
    kept = False
    """Whether a game is being played and saved here."""
    has_board = False
    """Such a screen is closed when another game begins."""

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.window = app.window

    @property
    def settings(self) -> Settings:
        return self.window.settings

    @property
    def look(self) -> Look:
        return self.look_with(None)

    def look_of(self, setup: Setup) -> Look:
        appearance = setup.mode.appearance
        look = self.look_with(appearance.theme)._replace(
            has_families=not setup.terms.caged_kinds, exact_faces=appearance.has_exact_faces
        )
        if setup.terms.caged_kinds:  # Do not use photos in cage levels.
            look = look._replace(own_faces=None)
        if setup.faces and setup.board.sides:
            return look._replace(words=file_of_word_list(self.app.profile.data.folder, setup.faces))
        if setup.faces:
            return look._replace(
                own_faces=file_of_tile_set(self.app.profile.data.folder, setup.faces)
            )
        return look

    def look_with(self, theme: str | None) -> Look:
        """A theme brings its own tiles, unless the player keeps theirs or needs high contrast."""
        now = self.settings
        keeps_tiles = not theme or now.keeps_tiles_in_levels
        tile_set = (
            theme if theme and not keeps_tiles and now.tile_set != "contrast" else now.tile_set
        )
        scenery = theme or now.background
        look = Look(tile_set, scenery, now.animation_speed, now.reduced_motion, now.link_style)
        if now.photos and now.shows_photos and keeps_tiles:
            return look._replace(
                own_faces=file_of_tile_set(self.app.profile.data.folder, now.photos)
            )
        return look

    def progress(self) -> Progress:
        """From the disk, so not for every frame."""
        return self.app.profile.progress(self.app.today())

    def turn_to(self, mode: Mode) -> None:
        """A game has begun above this screen. Coming back should lead to where that game is."""

    def takes_files(self, paths: Sequence[Path]) -> bool:
        """True if it has a use of its own for files that were dropped on it."""
        return False

    @property
    def mode_in_play(self) -> Mode | None:
        return None

    def asks_before_closing(self, close: Callback) -> bool:
        """True if closing would lose work, so that it asks the player and calls `close` later."""
        return False

    def close(self) -> None:
        """It has been left for good."""

    def escape(self) -> None:
        self.app.back()

    def close_dialog(self) -> None:
        self.dialog = None

    def page(self, ui: Canvas, title: str, width: float, height: float) -> Box:
        """A titled sheet with a way back."""
        self.back_button(ui)
        return widgets.panel(ui, ui.box.middle(width, height).moved(0, 4), title)

    def push_screen(self, make: Callable[[Navigator], "Screen"]) -> None:
        """Make a screen and go to it, or say why it cannot be made."""
        try:
            self.app.push(make(self.app))
        except InputError as error:
            self.window.complain(error)

    def open_card(self, card: Card) -> None:
        self.push_screen(load(card.screen))

    def back_button(self, ui: Canvas) -> None:
        widgets.button(ui, Box(12, 10, 58, 54), "", self.app.back, "back", theme.CORAL)
