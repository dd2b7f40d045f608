"""The keys that a player has changed, as the settings hold them: "H=J J=H"."""

from collections.abc import Mapping
from string import ascii_uppercase, digits

CHANGEABLE_KEYS = (
    *("LEFT", "RIGHT", "UP", "DOWN", "SPACE"),
    *ascii_uppercase,
    *digits,
    *(f"NUM_{digit}" for digit in digits),
    *(f"F{number}" for number in range(1, 10)),
    *("COMMA", "PERIOD", "SLASH", "SEMICOLON", "APOSTROPHE", "BRACKETLEFT", "BRACKETRIGHT"),
)


def key_changes(text: str) -> dict[str, str]:
    """The chosen key for each default key. Raises ValueError unless keys only trade places."""
    changes = dict(change.split("=") for change in text.upper().split())
    if set(changes) != set(changes.values()) or not set(changes) <= set(CHANGEABLE_KEYS):
        raise ValueError(text)
    return changes


def key_changes_text(chosen: Mapping[str, str]) -> str:
    return " ".join(f"{default}={key}" for default, key in chosen.items() if default != key)
