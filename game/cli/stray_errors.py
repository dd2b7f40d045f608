"""Errors that Python would print and pass over, where a windowed program has nowhere to print."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

# One that comes with every move of the mouse must not fill the disk.
MOST_LOGGED = 5


@contextmanager
def stray_errors_caught() -> Iterator[None]:
    """Log them as they come. One from an event handler also fails the command, at its end.

    On Windows the window's handlers are called from C, which no exception can pass through.
    """
    print_unraisable, print_thread_error = sys.unraisablehook, threading.excepthook
    logged = 0
    from_handler: BaseException | None = None

    def log(error: BaseException | None) -> None:
        from game.storage.crash import log_crash

        nonlocal logged
        if error is not None and logged < MOST_LOGGED:
            logged += 1
            log_crash(error)

    def on_unraisable(stray: "sys.UnraisableHookArgs") -> None:
        nonlocal from_handler
        log(stray.exc_value)
        print_unraisable(stray)
        is_callback = "ctypes callback" in (stray.err_msg or "")
        if from_handler is None and is_callback and not _is_about_audio(stray.exc_traceback):
            from_handler = stray.exc_value

    def on_thread_error(stray: threading.ExceptHookArgs) -> None:
        log(stray.exc_value)
        print_thread_error(stray)

    sys.unraisablehook, threading.excepthook = on_unraisable, on_thread_error
    try:
        yield
    finally:
        sys.unraisablehook, threading.excepthook = print_unraisable, print_thread_error
    if from_handler is not None:
        raise from_handler


def _is_about_audio(trace: TracebackType | None) -> bool:
    """pyglet raises on purpose when a device goes. The game plays on, so that is only logged."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(trace))
    return any(module.startswith("pyglet.media.") for module in modules)
