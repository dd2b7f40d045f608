"""A board that a solver plays while people watch."""

import time

from game.ai import Solver
from game.engine.dealing.stable_random import StableRandom
from game.play.auto_player import AutoPlayer
from game.play.events import Event
from game.play.game import Game
from game.play.jobs import step_first
from game.play.session import Session
from game.play.setup import Setup
from game.ui.board.scene import Scene

_DEALING_SECONDS = 0.5


class Autoplay:
    def __init__(
        self,
        setup: Setup,
        solver: Solver,
        seed: int,
        seconds: float = 1.0,
        scores: bool = False,
    ) -> None:
        self.game = Game(setup)
        self.scene = Scene(setup.board, scores, caged_kinds=setup.terms.caged_kinds)
        self.session = Session(self.game, StableRandom(seed), advised=False)
        self.player = AutoPlayer(self.session, solver, seconds, time.perf_counter)
        self.over_for = 0.0
        self._seconds = seconds
        self._age = 0.0

    def hand_to(self, solver: Solver) -> None:
        self.player.stop()
        self.player = AutoPlayer(self.session, solver, self._seconds, time.perf_counter)

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass at the viewer's chosen speed, and say what has happened since last time."""
        self._age += seconds
        if self.game.is_over:
            self.over_for += seconds
        elif seconds and self._age >= _DEALING_SECONDS and self.player.tick(seconds):
            # A first thought about the new position, so that there is always one to show.
            step_first(self.player.jobs)
        happened = self.session.take_events()
        for event in happened:
            self.scene.depict(event)
        return happened
