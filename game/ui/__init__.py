"""The window. Nothing outside this package imports Arcade."""

import os

# pyglet otherwise asks OpenGL for errors after every call. It reads this as it is imported.
os.environ.setdefault("PYGLET_DEBUG_GL", "0")
