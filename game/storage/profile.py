"""All that the game remembers of a player, and the one way in which a game is started."""

import datetime
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.engine import InputError
from game.engine.cells import Line
from game.engine.work import Work
from game.extra_table import load, parts_of_mode
from game.modes import Campaign, Mode, Progress
from game.modes.starting import Request, preparing
from game.play.actions import TurnClockOff
from game.play.game import Game
from game.play.mode import Restart
from game.play.mode_rules import Pace
from game.play.playback import replayed
from game.play.records import Record
from game.play.setup import Setup
from game.progress.results import category_of
from game.storage.data_folder import DataFolder
from game.storage.players import PlayerId, Players, folder_of
from game.storage.records import RecordBook
from game.storage.saves import CURRENT, InUseError, Saves, file_of
from game.storage.settings import SettingsFile

# A new player starts with these as they are: they suit the computer and the home.
_INHERITED_SETTINGS = (
    *("language", "music_volume", "effects_volume", "muted"),
    *("full_screen", "window_width", "window_height"),
)


class Started(NamedTuple):
    game: Game
    line: Line = ()
    """The dealer's, if the board has just been dealt."""
    is_resumed: bool = False
    is_restart: bool = False
    pace: Pace | None = None
    """The one that was asked for, in place of the player's own."""
    offers_restart: bool = False
    """A new game was asked for, but this one was under way on the same board."""


class Profile:
    """`settings`, `saves` and `records` are those of the one who is playing."""

    def __init__(self, folder: Path) -> None:
        self.data = DataFolder(folder)
        self.players = Players(self.data)
        self._record_books: dict[PlayerId, RecordBook] = {}
        self._load(self.players.last())

    def _load(self, player: PlayerId) -> None:
        self.player = player
        self.settings = SettingsFile(self.data, folder_of(player))
        self.saves = Saves(self.data, player)
        self.records = self.records_of(player)
        self._playing: Game | None = None
        self._others: dict[PlayerId, Profile] = {}

    # Players

    def switch_to(self, player: PlayerId) -> None:
        self.leave()
        self._load(player)
        self.players.remember(player)

    def switch_to_name(self, name: str) -> None:
        """One who is new is added, and one who was removed comes back."""
        player = self.players.named(name)
        if player and player.is_removed:
            self.players.bring_back(player.id)
        self.switch_to(player.id if player else self.add_player(name))

    def add_player(self, name: str) -> PlayerId:
        inherited = {one: getattr(self.settings.current, one) for one in _INHERITED_SETTINGS}
        return self.players.add(name, **inherited)

    def rename_player(self, player: PlayerId, name: str) -> None:
        name = self.players.checked_name(name, of=player)
        is_playing = player == self.player
        settings = self.settings if is_playing else SettingsFile(self.data, folder_of(player))
        settings.change(player_name=name)

    def records_of(self, player: PlayerId) -> RecordBook:
        if player not in self._record_books:
            self._record_books[player] = RecordBook(self.data, folder_of(player))
        return self._record_books[player]

    # How far the player has come

    def progress(self, today: datetime.date) -> Progress:
        self.recover()
        return Progress(self.records.standings(), today)

    def aids_spent(self, mode: Mode, but_for: Game | None = None) -> tuple[int, int]:
        """The hints and shuffles that have gone into a mode's unfinished games."""
        skipped = but_for and file_of(but_for.setup)
        games = [
            game
            for game in self.saves.games(mode.name)
            if not game.is_finished and file_of(game.setup) != skipped
        ]
        return sum(game.hints_used for game in games), sum(game.shuffles_used for game in games)

    def unfinished(
        self, mode: Mode, progress: Progress, faces: str = "", pace: Pace | None = None
    ) -> Game | None:
        """The game that asking for this mode, perhaps with these faces and pace, goes on with."""
        for game in self.saves.games(mode.name):
            fits = faces in ("", game.setup.faces) and _has_pace(game, pace)
            if fits and _is_worth_keeping(game) and mode.resumes(game.setup.mode, progress):
                return game
        return None

    def last_unfinished(self) -> Game | None:
        return next((game for game in self.saves.games() if not game.is_finished), None)

    # Starting

    def starting(
        self, request: Request, seed: int, today: datetime.date, can_ask: bool = False
    ) -> Work[Started]:
        """Go on with the game asked for, or deal it. The menu and `play` both come here.

        Where the player can be asked, a new game never replaces one on the same board.
        """
        started = yield from self._resuming_or_dealing(request, seed, today, can_ask)
        if request.without_clock and started.game.can_turn_clock_off:
            self.turn_clock_off(started.game)
        return started._replace(pace=request.pace)

    def _resuming_or_dealing(
        self, request: Request, seed: int, today: datetime.date, can_ask: bool
    ) -> Work[Started]:
        progress, mode = self.progress(today), request.mode
        asked = request.faces, request.pace
        if request.may_resume and (unfinished := self.unfinished(mode, progress, *asked)):
            try:
                return self.resume(unfinished)
            except InUseError:
                if mode.policy.has_one_board:
                    raise
        # Starting the only board afresh would throw the game on it away.
        at_stake = request.pace and mode.policy.has_one_board and self.unfinished(mode, progress)
        if at_stake and at_stake.actions:
            raise InputError("that game is under way at another pace; finish it first")
        request = replace(self._completed(request), pace=request.pace or self.settings.current.pace)
        progress = progress._replace(aids_spent=self.aids_spent(mode, but_for=request.replaces))
        prepared = yield from preparing(request, progress, seed)
        same = self._hold(prepared.setup) if can_ask and not request.replaces else None
        if same and (same.can_undo or same.can_redo) and not same.is_over:
            return self.resume(same)._replace(offers_restart=True)
        game = self._new_game(prepared.setup)
        self.keep(game)
        if request.replaces:
            self._retire(request.replaces)
        for other in list(self.saves.games(game.setup.mode.name)):
            if not _is_worth_keeping(other):
                self._retire(other)
        return Started(game, prepared.line)

    def resume(self, game: Game) -> Started:
        """Go on with a game as it stands on the disk, which may be further than `game`."""
        saved = self._hold(game.setup)
        if saved is None or saved.is_finished:
            self.leave()
            raise InputError("That game has been finished in another window.")
        return Started(self._within_stock(saved), is_resumed=True)

    def _within_stock(self, game: Game) -> Game:
        """A level loses the aids that have been spent on other levels since it was put down."""
        mode, terms = game.setup.mode, game.setup.terms
        if not (isinstance(mode, Campaign) and mode.draws_on_stock(game.setup)):
            return game
        hints, shuffles = mode.stock(self.records.standings(), self.aids_spent(mode, but_for=game))
        lowered = terms.changed(
            hints=min(terms.hints or 0, max(hints, game.hints_used)),
            shuffles=min(terms.shuffles or 0, max(shuffles, game.shuffles_used)),
        )
        if lowered == terms:
            return game
        # A save is named after its terms, so the game moves to another file.
        changed = replayed(replace(game.setup, terms=lowered), game.actions)
        changed.run_clock_to(game.clock_ms)
        changed.misses = game.misses
        self.saves.save(changed)
        self.saves.remove(game)
        return self._hold(changed.setup) or changed

    # Keeping

    def keep(self, game: Game) -> Record | None:
        """Save a game, and record it if it is over. One restarted for it is recorded as not won."""
        if self.data.is_unread(CURRENT):
            self.recover()
        old = self._playing if self._playing is game else self._hold(game.setup)
        self._playing = game
        self.saves.save(game)
        if old and not game.continues(old):
            self._record_if_played(old)
        return self._finish(game) if game.is_finished else None

    def turn_clock_off(self, game: Game) -> None:
        """If its time had run out, the game is no longer a loss."""
        if game.is_finished:
            self.records.remove(game)
        game.act(TurnClockOff())
        self.keep(game)

    def leave(self) -> None:
        """The game in play is put down, and any running copy may take it up."""
        self._playing = None
        self.saves.release()

    def recover(self) -> None:
        """Finish storing the latest game, as a kill or an earlier release may have left it."""
        owner = self.saves.latest_player
        if owner == self.player:
            self._recover_own()
        else:
            self._recover_for(owner)

    def _recover_own(self) -> None:
        latest = self.saves.latest
        if latest and latest.is_finished:
            if self.saves.has_own_file(latest) or not self.records.has(latest):
                self._retire(latest)
        elif latest and not self.saves.own_file_is_current(latest):
            for game in self.saves.borrowing(latest.setup):
                self.saves.save_own_file(game)

    def _recover_for(self, player: PlayerId) -> None:
        """Another player's game has to be safe before ours takes its place as the latest."""
        if all(one.id != player for one in self.players.everyone()):
            return
        if player not in self._others:
            self._others[player] = copy(self)
            self._others[player]._load(player)
        other = self._others[player]
        other.saves.defers_locks = self.saves.defers_locks
        other._recover_own()

    def close(self) -> None:
        self.data.close()
        self.leave()

    def _completed(self, request: Request) -> Request:
        target = parts_of_mode(request.mode.name).complete_request
        return load(target)(request, self.data.folder) if target else request

    def _hold(self, setup: Setup) -> Game | None:
        self.recover()
        self._playing = None
        return self.saves.hold(setup)

    def _new_game(self, setup: Setup) -> Game:
        """A game on a board that was played before is a restart of it, however it was reached."""
        earlier = self._hold(setup)
        if earlier is None and (record := self.records.standings().latest(category_of(setup))):
            earlier = None if record.won else self.records.replay(record)
        if earlier and file_of(earlier.setup) == file_of(setup):
            return Game(replace(setup, earlier_aids=earlier.aids_remembered))
        return Game(setup)

    def _retire(self, game: Game) -> None:
        """Turn a save that nobody is playing into a record."""
        for saved in self.saves.borrowing(game.setup):
            self._finish(saved)

    def _finish(self, game: Game) -> Record | None:
        record = self._record_if_played(game)
        self.saves.remove(game)
        return record

    def _record_if_played(self, game: Game) -> Record | None:
        mode = game.setup.mode
        is_carried_on = game.is_over and not game.is_finished
        # A look at the board is an attempt, where only the first one ranks.
        has_looked = mode.policy.restart is Restart.UNRANKED and game.clock_ms > 0
        is_played = game.is_over or game.pairs_removed or game.score or has_looked
        if game.ai_moved or is_carried_on or not is_played:
            return None
        return self.records.keep(game, self.settings.current.player_name)


def _is_worth_keeping(game: Game) -> bool:
    """A board that was only looked at is not, unless there is no other to be had."""
    return not game.is_finished and bool(
        game.actions or game.score or game.setup.mode.policy.has_one_board
    )


def _has_pace(game: Game, pace: Pace | None) -> bool:
    return pace in (None, game.terms.pace) or not game.terms.rewards_speed
