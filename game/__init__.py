"""Lianliankan (欢乐连连看).

The library for bot writers is the names in `game.engine.__all__` and `game.ai.__all__`.
Everything else is the game's inner working.
"""

__version__ = "1.0.0"
