"""The window: its frame loop, its kit of controls, the board, and the core's screens."""

from game.ui import desktop  # noqa: F401 - its options have to be set before pyglet is imported
