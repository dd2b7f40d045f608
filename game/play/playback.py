"""Playing recorded actions again: for loading a save, watching a replay, and a race's rival."""

from collections.abc import Sequence

from game.documents import in_action, wrong_value
from game.engine import InputError
from game.play.actions import Timed
from game.play.events import Event
from game.play.game import Game
from game.play.setup import Setup


def replayed(setup: Setup, actions: Sequence[Timed]) -> Game:
    """The game after these actions, each of them checked."""
    playback = Playback(setup, actions)
    playback.seek(len(actions))
    return playback.game


class Playback:
    def __init__(self, setup: Setup, actions: Sequence[Timed]) -> None:
        self.actions = actions
        self.game = Game(setup)

    @property
    def done(self) -> int:
        """How many of the actions have been played."""
        return len(self.game.actions)

    @property
    def at_end(self) -> bool:
        return self.done == len(self.actions)

    def step(self) -> Event:
        at_ms, action = self.actions[self.done]
        self.game.run_clock_to(at_ms)
        try:
            if self.game.clock_ms != at_ms:
                raise wrong_value("at")
            return self.game.act(action)
        except InputError as error:
            raise in_action(self.done + 1, error) from None

    def run_to(self, ms: float) -> list[Event]:
        """Play all that had happened by this time."""
        events = []
        while not self.at_end and self.actions[self.done].at_ms <= ms:
            events.append(self.step())
        self.game.run_clock_to(ms)
        return events

    def seek(self, count: int) -> None:
        """Stand just after the first `count` actions."""
        if count < self.done:
            self.game = Game(self.game.setup)
        while self.done < min(count, len(self.actions)):
            self.step()
