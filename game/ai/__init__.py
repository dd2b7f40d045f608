"""Solvers, and the interface that your own bot implements."""

from game.ai.greedy import Greedy
from game.ai.lookahead import Lookahead
from game.ai.referee import solve
from game.ai.solver import Answer, Solver, Verdict

__all__ = ["Answer", "Greedy", "Lookahead", "Solver", "Verdict", "solve"]
