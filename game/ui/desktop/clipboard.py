"""A picture from the clipboard, which pyglet cannot fetch. It never looks at the screen."""

from pathlib import Path

from PIL import Image

from game.storage.files_in import load_picture
from game.storage.pictures import PictureError, as_seen


def pasted_picture() -> Image.Image:
    """For a thread: on Linux it waits for the clipboard's owner, which may be this very window."""
    from PIL.ImageGrab import grabclipboard

    try:
        pasted = grabclipboard()
        if isinstance(pasted, Image.Image):
            return as_seen(pasted)
    except NotImplementedError:
        raise PictureError(
            "pasting a picture needs xclip or wl-clipboard; you can drop or open one instead"
        ) from None
    except (OSError, SyntaxError, Image.DecompressionBombError):
        pasted = None
    if pasted:  # Files that were copied in a file manager.
        return load_picture(Path(pasted[0]))
    raise PictureError("there is no picture on the clipboard")
