"""The way from screen to screen. A screen's module is imported when it is first shown."""

import datetime
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import arcade

from game.ai.coach.advisor import Advisor
from game.errors import InputError
from game.extra_table import load, parts_of_mode
from game.file_types import FILE_TYPES, type_of
from game.modes import Basic, Campaign, Custom, Daily, Puzzle, Race, Relaxed
from game.modes.demo import DemoPlan
from game.modes.starting import SEEDS, Request
from game.play.game import Game
from game.play.mode import Mode
from game.storage.players import PlayerId
from game.storage.profile import Started
from game.storage.tile_set_removal import remove_unwanted_tile_sets
from game.ui.desktop import event_loop
from game.ui.kit.keys import Callback
from game.ui.screen import Page, Screen
from game.ui.window import GameWindow

_PAGES = {
    Page.MORE: "game.ui.screens.choosing.menu:MoreGames",
    Page.FILES: "game.ui.screens.choosing.files:FilePicker",
    Page.DUEL: "game.ui.screens.watching.duel:Duel",
    Page.TOGETHER: "game.ui.screens.choosing.multiplayer:MultiplayerMenu",
    Page.PROGRESS: "game.ui.screens.pages.progress:ProgressPage",
    Page.SETTINGS: "game.ui.screens.pages.settings:SettingsForm",
    Page.PLAYERS: "game.ui.screens.choosing.players:PlayersPage",
    Page.HELP: "game.ui.screens.pages.help:Help",
}
# A mode with no page of its own starts at once.
_MODE_PAGES = {
    Basic.name: "game.ui.screens.choosing.board_sizes:BasicSizes",
    Relaxed.name: "game.ui.screens.choosing.board_sizes:RelaxedSizes",
    Campaign.name: "game.ui.screens.choosing.level_map:LevelMap",
    Daily.name: "game.ui.screens.choosing.calendar:Calendar",
    Puzzle.name: "game.ui.screens.choosing.puzzles:PuzzleList",
    Race.name: "game.ui.screens.choosing.rivals:RivalList",
    Custom.name: "game.ui.screens.choosing.custom:CustomForm",
}


class App:
    def __init__(self, window: GameWindow) -> None:
        self.window = window
        self.profile = window.profile
        self.random = random.Random()
        self.stack: list[Screen] = []
        self._failure: InputError | None = None
        window.open_files = self.open_files
        window.after_first_frame = self._lock_game
        window.set_handler("on_close", self._on_close)

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    def today(self) -> datetime.date:
        return datetime.date.today()

    def seed(self) -> int:
        return self.random.randrange(SEEDS)

    def run(self) -> None:
        if not self.stack:
            self.menu()
        event_loop.run(before_sudden_exit=self.save_all)
        if self._failure:
            raise self._failure

    def _lock_game(self) -> None:
        try:
            self.profile.saves.lock_now()
        except InputError as error:  # Another copy was started at the same moment.
            self.menu()
            self.window.complain(error)

    def quit(self, failure: InputError | None = None) -> None:
        self._failure = failure
        arcade.exit()

    def _on_close(self) -> bool:
        if self._may_close_all_but([], self._on_close):
            arcade.exit()
        return True  # The event has been handled.

    def save_all(self) -> None:
        try:
            if self.stack:
                self.screen.player_left()
            self.window.remember_size()
        finally:
            self.profile.close()
            remove_unwanted_tile_sets(self.profile.data.folder)

    def close(self) -> None:
        try:
            self.save_all()
            for screen in self.stack:
                screen.close()
        finally:
            self.window.timer.stop()
            self.window.sound.close()
            self.window.close()

    # Going places

    def menu(self) -> None:
        from game.ui.screens.choosing.menu import Menu

        self.go([Menu(self)])

    def switch_player(self, player: PlayerId) -> None:
        self.profile.switch_to(player)
        self.window.apply_settings()
        self.menu()

    def back(self) -> None:
        self._return_to(self.stack[:-1])

    def open(self, page: Page) -> None:
        self.screen.push_screen(load(_PAGES[page]))

    def has_page(self, mode: type[Mode]) -> bool:
        return bool(_page_of(mode))

    def choose(self, mode: type[Mode]) -> None:
        """Show a mode's page, from wherever its game was started."""
        if not self.has_page(mode):
            self.start(Request(mode()))
            return
        page, played = load(_page_of(mode)), self.screen.mode_in_play
        if self.without_boards() != self.stack:
            self._return_to(self.without_boards())
        if type(self.screen) is not page:
            self.screen.push_screen(page)
        if played:
            self.screen.turn_to(played)

    def start(self, request: Request) -> None:
        from game.ui.screens.playing.dealing import Dealing

        starting = self.profile.starting(request, self.seed(), self.today(), can_ask=True)
        self.push(Dealing(self, starting, self.screen.look))

    def resume(self, game: Game) -> None:
        try:
            self.play(self.profile.resume(game))
        except InputError as error:
            self.screen.appear()
            self.window.complain(error)

    def play(self, started: Started, kept: bool = True, with_intro: bool = True) -> None:
        """A game that is not `kept` leaves the player's saves and records alone.

        The intro is the lessons and the countdown. Without it, the game is ready for input.
        """
        from game.ui.screens.playing.play import Play

        beneath = self.without_boards()
        for screen in beneath:
            screen.turn_to(started.game.setup.mode)
        self.go([*beneath, Play(self, started, kept, with_intro)])

    def demo(self, plan: DemoPlan | None = None) -> None:
        from game.ui.screens.watching.demo import Demo

        self.push(Demo(self, plan or DemoPlan()))

    def replay(self, game: Game) -> None:
        from game.ui.screens.watching.replay import Replay

        self.push(Replay(self, game))

    def review(self, game: Game, advisor: Advisor | None = None) -> None:
        from game.ui.screens.watching.review import Review

        self.push(Review(self, game, advisor))

    def open_files(self, paths: Sequence[Path]) -> None:
        """Whatever was dropped on the window, or chosen in the file picker."""
        try:
            if not self.screen.takes_files(paths):
                load(type_of(paths).open)(self, paths)
        except InputError as error:
            self.window.complain(error)

    def paste(self) -> None:
        """Whatever a friend may have sent, such as a challenge, or files from a file manager."""
        if files := self.window.copied_files():
            self.open_files(files)
            return
        try:
            for file_type in FILE_TYPES:
                if file_type.paste and load(file_type.paste)(self):
                    return
        except InputError as error:
            self.window.complain(error)

    # The stack of screens

    def push(self, screen: Screen) -> None:
        self.go([*self.stack, screen])

    def without_boards(self) -> list[Screen]:
        return [screen for screen in self.stack if not screen.has_board]

    def go(self, stack: Sequence[Screen]) -> None:
        """Show the last of these screens, and close any other that is not among them."""
        if not self._may_close_all_but(stack, partial(self.go, stack)):
            return
        if self.stack:
            self.screen.player_left()
        for screen in self.stack:
            if screen not in stack:
                screen.close()
        self.stack = list(stack)
        if not any(screen.kept for screen in stack):
            self.profile.leave()
        self.window.show(self.screen)

    def _may_close_all_but(self, staying: Sequence[Screen], later: Callback) -> bool:
        """A screen that has a question first is brought to the top."""
        for index, screen in enumerate(self.stack):
            if screen not in staying and screen.asks_before_closing(later):
                self.go(self.stack[: index + 1])
                return False
        return True

    def _return_to(self, stack: Sequence[Screen]) -> None:
        if stack:
            self.go(stack)
        else:
            self.menu()


def _page_of(mode: type[Mode]) -> str:
    return _MODE_PAGES.get(mode.name) or parts_of_mode(mode.name).page
