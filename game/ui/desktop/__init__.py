"""Where pyglet 2.1 and real desktops disagree, and what the game does about it.

Nothing outside this package touches a private name of pyglet or Arcade. Each one that is used
here is listed in `tests/ui/test_desktop.py`, which fails if it goes away.
"""

import os
import sys

# pyglet reads these as it is imported.
# It would otherwise ask OpenGL for errors after every call.
os.environ.setdefault("PYGLET_DEBUG_GL", "0")
# On Windows it would start a thread that polls for gamepads 60 times a second.
os.environ.setdefault("PYGLET_WIN32_DISABLE_XINPUT", "1")

# The game decodes its own sounds and pictures. Without this, pyglet would search the system for
# decoders at every start, which on Linux runs the C compiler and the linker.
for decoder in "media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2":
    sys.modules.setdefault(f"pyglet.{decoder}", None)  # type: ignore[arg-type]
