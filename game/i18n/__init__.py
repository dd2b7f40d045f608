"""One catalogue of texts for the window and the commands.

The English wording is its own key. Each other language is one gettext file in `assets/locales`,
which `python -m tools.translations` keeps in step with the source.
"""

from game.i18n.catalogue import (
    N_,
    choose,
    current,
    languages,
    letters,
    speaking,
    tr,
    tr_count,
    tr_literal,
)
from game.i18n.phrases import Counted, Phrase

__all__ = [
    "N_",
    "Counted",
    "Phrase",
    "choose",
    "current",
    "languages",
    "letters",
    "speaking",
    "tr",
    "tr_count",
    "tr_literal",
]
