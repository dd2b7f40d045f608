"""A picture from the clipboard, which pyglet cannot fetch. It never looks at the screen."""

from contextlib import suppress

from PIL import Image

from game.storage.pictures import PictureError, as_seen


def pasted_picture() -> Image.Image:
    """For a thread: on Linux it waits for the clipboard's owner, which may be this very window."""
    from PIL.ImageGrab import grabclipboard

    try:
        with suppress(OSError, SyntaxError, Image.DecompressionBombError):
            if isinstance(pasted := grabclipboard(), Image.Image):
                return as_seen(pasted)
    except NotImplementedError:
        raise PictureError(
            "pasting a picture needs xclip or wl-clipboard; you can drop or open one instead"
        ) from None
    raise PictureError("there is no picture on the clipboard")
