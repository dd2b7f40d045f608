"""Sending levels to a friend."""

from collections.abc import Sequence
from functools import partial

from game.engine import InputError
from game.extras.editor.design import Design
from game.extras.editor.level_packs import pack_to_text, write_pack_file
from game.i18n import tr, tr_count
from game.plain_text import plain_text
from game.ui.kit.keys import Callback
from game.ui.screen import Screen
from game.ui.screens.parts import dialogs


def offer_to_share(screen: Screen, designs: Sequence[Design]) -> None:
    question = tr_count(
        "Send {count} level as a text or a file. Your friend pastes or opens it under My levels.",
        "Send {count} levels as one text or one file. Your friend pastes or opens it under My "
        "levels.",
        len(designs),
    )
    choices: list[tuple[str, Callback]] = [
        (tr("Copy as text"), partial(copy_as_text, screen, designs)),
        (tr("Save as a file"), partial(_write, screen, designs)),
        (tr("Cancel"), lambda: None),
    ]
    dialogs.ask(screen, tr("Share"), question, choices)


def copy_as_text(screen: Screen, designs: Sequence[Design]) -> None:
    try:
        dialogs.copy_result(screen.window, pack_to_text(designs))
    except InputError as error:
        screen.window.complain(error)


def _write(screen: Screen, designs: Sequence[Design]) -> None:
    try:
        path = plain_text(str(write_pack_file(designs, screen.app.profile.data.folder)))
    except InputError as error:
        screen.window.complain(error)
    else:
        choices: list[tuple[str, Callback]] = [
            (tr("Copy the path"), partial(screen.window.copy, path)),
            (tr("Close"), lambda: None),
        ]
        dialogs.ask(screen, tr("Share"), tr("Saved as {file}", file=path), choices)
