"""argparse's own words, from the game's catalogue."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from game.i18n import N_, tr

# Any other stays in English.
_TRANSLATED = {
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("not allowed with argument %s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
}


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse passes each text through gettext's `_`, but Python ships no translation of it."""
    names = vars(argparse)
    before = names["_"]
    names["_"] = lambda text: tr(text) if text in _TRANSLATED else text
    try:
        yield
    finally:
        names["_"] = before
