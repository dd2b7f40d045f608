"""All that the game remembers of a player."""

from pathlib import Path

from game.play.game import Game
from game.play.records import Record
from game.storage.records import RecordBook
from game.storage.saves import SaveSlot
from game.storage.settings import SettingsFile
from game.storage.vault import Vault


class Profile:
    def __init__(self, folder: Path) -> None:
        self.vault = Vault(folder)
        self.settings = SettingsFile(self.vault)
        self.slot = SaveSlot(self.vault)
        self.records = RecordBook(self.vault)

    def keep(self, game: Game) -> Record | None:
        """Save a game, and record it if it is over."""
        self.slot.save(game)
        return self._record(game)

    def recover(self) -> None:
        """Record a game that ended just as the program was killed."""
        if self.slot.game:
            self._record(self.slot.game)

    def _record(self, game: Game) -> Record | None:
        if not game.is_over or game.ai_moved:
            return None
        return self.records.keep(game, self.settings.current.player_name)
