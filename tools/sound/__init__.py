"""Synthesises the game's sound effects and music."""
