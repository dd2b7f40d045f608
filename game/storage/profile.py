"""All that the game remembers of a player, and the one way in which a game is started."""

import datetime
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.engine import InputError
from game.engine.cells import Line
from game.engine.work import Work
from game.extra_table import load, parts_of_mode
from game.modes import Mode, Progress
from game.modes.starting import Request, preparing
from game.play.actions import TurnClockOff
from game.play.game import Game
from game.play.mode import Restart
from game.play.mode_rules import Pace
from game.play.records import Record
from game.play.setup import Setup
from game.progress.results import category_of
from game.storage.data_folder import DataFolder
from game.storage.records import RecordBook
from game.storage.saves import InUseError, Saves, file_of
from game.storage.settings import SettingsFile


class Started(NamedTuple):
    game: Game
    line: Line = ()
    """The dealer's, if the board has just been dealt."""
    is_resumed: bool = False
    is_restart: bool = False
    pace: Pace | None = None
    """The one that was asked for, in place of the player's own."""


class Profile:
    def __init__(self, folder: Path) -> None:
        self.data = DataFolder(folder)
        self.settings = SettingsFile(self.data)
        self.saves = Saves(self.data)
        self.records = RecordBook(self.data)
        self._playing: Game | None = None

    def progress(self, today: datetime.date) -> Progress:
        self.recover()
        return Progress(self.records.standings(), today)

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

    def starting(self, request: Request, seed: int, today: datetime.date) -> Work[Started]:
        """Go on with the game asked for, or deal it. The menu and `play` both come here."""
        started = yield from self._resuming_or_dealing(request, seed, today)
        if request.without_clock and started.game.can_turn_clock_off:
            self.turn_clock_off(started.game)
        return started._replace(pace=request.pace)

    def _resuming_or_dealing(
        self, request: Request, seed: int, today: datetime.date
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
        prepared = yield from preparing(request, progress, seed)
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
        return Started(saved, is_resumed=True)

    # Keeping

    def keep(self, game: Game) -> Record | None:
        """Save a game, and record it if it is over. One restarted for it is recorded as not won."""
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
        """See to the latest game, as a kill or an earlier release may have left it."""
        latest = self.saves.latest
        if latest and latest.is_finished:
            if self.saves.has_file(latest) or not self.records.has(latest):
                self._retire(latest)
        elif latest and not self.saves.is_shelved(latest):
            for game in self.saves.borrowing(latest.setup):
                self.saves.shelve(game)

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
