"""Solvers, and the interface that your own bot implements."""

from game.ai.backtracking import Backtracking
from game.ai.greedy.solver import Greedy
from game.ai.lookahead.solver import Lookahead
from game.ai.solve import solve
from game.ai.solver import Answer, Solver, Verdict

__all__ = ["Answer", "Backtracking", "Greedy", "Lookahead", "Solver", "Verdict", "solve"]
