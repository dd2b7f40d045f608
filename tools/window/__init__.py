"""Driving the real window from a script: for the tests, the pictures and the measurements."""

import os

# The audio driver is picked as Arcade is imported, and a script should make no noise.
os.environ.setdefault("PYGLET_AUDIO", "silent")
