"""A player's text stays text."""

import unicodedata

LONGEST_NAME = 12
_LONGEST_QUOTE = 30
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


def plain_text(text: str) -> str:
    """Without line breaks, escapes and other characters that do something rather than show."""
    if text.isprintable():
        return text
    return "".join(c for c in text if unicodedata.category(c) not in _UNSEEN)


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", plain_text(name))[:LONGEST_NAME]


def plain(text: object) -> str:
    """Text on one line, with whatever could steer a terminal or hide itself spelled out."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in str(text))


def quoted(text: str) -> str:
    """A piece of somebody's input, short and plain enough for a message."""
    return f"'{plain(text[:_LONGEST_QUOTE])}{'...' if len(text) > _LONGEST_QUOTE else ''}'"
