"""The ways into the window. Arcade is imported only once a request is known to be good."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.engine.work import finish
from game.errors import CommandError
from game.garbage import collector_paused
from game.i18n import Phrase
from game.modes.demo import DemoPlan
from game.modes.starting import Request, check_showable
from game.play.game import Game
from game.storage.home import data_folder
from game.storage.profile import Profile
from game.ui.desktop.memory import free_large_blocks_at_once

if TYPE_CHECKING:
    from game.ui.app import App

_WITHOUT_A_WINDOW = Phrase(
    "The commands solve, hint, moves, deal, shuffle and simulate need no window."
)


class DisplayError(CommandError):
    """No window can be opened here. The message says what to do."""


def menu() -> None:
    with _running(Profile(data_folder())):
        pass


def play(request: Request, player: str | None = None) -> None:
    profile = Profile(data_folder())
    if player is not None:
        profile.switch_to_name(player)
    with _running(profile) as app:
        app.play(finish(app.profile.starting(request, app.seed(), app.today())), with_intro=False)


def demo(plan: DemoPlan) -> None:
    with _running(Profile(data_folder())) as app:
        app.demo(plan)


def replay(game: Game) -> None:
    check_showable(game.setup.board, bool(game.setup.faces))
    with _running(Profile(data_folder())) as app:
        app.replay(game)


def review(game: Game) -> None:
    check_showable(game.setup.board, bool(game.setup.faces))
    with _running(Profile(data_folder())) as app:
        app.review(game)


@contextmanager
def _running(profile: Profile) -> Iterator["App"]:
    """Open the window, let the caller choose its first screen, and run until it closes."""
    profile.saves.defers_locks = True
    app = open_app(profile)
    try:
        yield app
        app.run()
    finally:
        app.close()


def open_app(profile: Profile) -> "App":
    free_large_blocks_at_once()
    # What start-up makes lives for ever. Searching it for garbage would slow the start, and later
    # make each full collection cost two frames.
    with collector_paused():
        try:
            return _import_and_open(profile)
        finally:
            gc.freeze()


def _import_and_open(profile: Profile) -> "App":
    try:
        import arcade
        import pyglet

        from game.ui.app import App
        from game.ui.window import GameWindow
    except (ImportError, AttributeError, OSError) as error:
        raise _missing_library(error) from error
    except Exception as error:
        raise _diagnosed(error) from error
    try:
        window = GameWindow(profile)
    except (arcade.NoOpenGLException, pyglet.gl.ContextException, pyglet.gl.GLException) as error:
        raise _old_graphics() from error
    except Exception as error:
        raise _diagnosed(error) from error
    return App(window)


def _diagnosed(error: Exception) -> Exception:
    # Matched by name: pyglet defines these in modules that cannot be imported on every system.
    match type(error).__name__:
        case "NoSuchDisplayException":
            return DisplayError(
                "There is no display to open the window on. Run the game from a desktop, or "
                "set DISPLAY (on a server: xvfb-run lianliankan demo). {others}",
                others=_WITHOUT_A_WINDOW,
            )
        case "MissingFunctionException" | "NoSuchConfigException" | "ConfigException":
            return _old_graphics()
        case "ImportError":
            return _missing_library(error)
    return RuntimeError("the window could not be opened")


def _old_graphics() -> DisplayError:
    return DisplayError(
        "The game needs OpenGL 3.3, which this graphics driver does not offer. Update the driver; "
        "in a virtual machine or a remote desktop, turn on 3D acceleration. {others}",
        others=_WITHOUT_A_WINDOW,
    )


def _missing_library(error: Exception) -> DisplayError:
    return DisplayError(
        "A library that the window needs is missing ({error}). On Debian or Ubuntu: sudo apt "
        "install libgl1 libgl1-mesa-dri libx11-6 libxrender1 libfreetype6 libfontconfig1",
        error=error,
    )
