"""A board that a solver plays while people watch."""

import time

from game.ai import Solver
from game.engine.dice import Dice
from game.play.events import Event
from game.play.game import Game
from game.play.pilot import Pilot
from game.play.session import Session
from game.play.setup import Setup
from game.ui.board.scene import Scene

_DEALING_SECONDS = 0.5


class Autoplay:
    def __init__(
        self, setup: Setup, solver: Solver, dice: Dice, seconds: float = 1.0, scores: bool = False
    ) -> None:
        self.game = Game(setup)
        self.scene = Scene(setup.board, scores)
        self.session = Session(self.game, dice, advised=False)
        self.pilot = Pilot(self.session, solver, seconds, time.perf_counter)
        self.over_for = 0.0
        self._age = 0.0

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass at the viewer's chosen speed, and show what came of it."""
        self._age += seconds
        if self.game.is_over:
            self.over_for += seconds
        elif self._age >= _DEALING_SECONDS:
            self.pilot.tick(seconds)
        happened = self.session.take_events()
        for event in happened:
            self.scene.depict(event)
        return happened
