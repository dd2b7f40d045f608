"""Driving the real window from a script: for the tests, the pictures and the measurements."""

import os

import game.ui  # noqa: F401 - sets its options before a script imports Arcade

# The audio driver is picked as Arcade is imported, and a script should make no noise.
os.environ.setdefault("PYGLET_AUDIO", "silent")
