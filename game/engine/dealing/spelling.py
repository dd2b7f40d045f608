"""Numbers spelled for people to pass on, with a checksum against slips.

They are in Crockford's base 32, which has no I, L, O or U to misread.
"""

import unicodedata

from game.engine.errors import CodeError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK_DIGITS = 4
# A prime modulus catches every single wrong character and every swap of two neighbours.
_CHECK_PRIME = 1_048_573
_LONGEST_TEXT = 4_000


def with_checksum(body: str) -> str:
    """In groups of four."""
    text = body + _checksum(body)
    return "-".join(text[start : start + 4] for start in range(0, len(text), 4))


def body_of(text: str) -> str:
    """A tidy text without its checksum, or nothing if the two disagree."""
    body, check = text[:-_CHECK_DIGITS], text[-_CHECK_DIGITS:]
    return body if check == _checksum(body) else ""


def mistyped() -> CodeError:
    return CodeError("this game code is mistyped or incomplete: check each character")


def too_new() -> CodeError:
    return CodeError("this game code comes from a newer release of the game")


def tidy(code: str) -> str:
    if len(code) > _LONGEST_TEXT:
        raise CodeError("this text is too long to be a game code")
    text = unicodedata.normalize("NFKC", code).upper().translate(_LOOKALIKES)
    # Drop punctuation, spaces and invisible characters: chat programs add all three.
    text = "".join(c for c in text if unicodedata.category(c)[0] not in "PZC" and c not in "−ー`")
    for character in text:
        if character not in ALPHABET:
            raise CodeError("a game code never holds {character}", character=repr(character))
    return text


def _checksum(body: str) -> str:
    check = to_number(body) * 32**_CHECK_DIGITS % _CHECK_PRIME
    # Adding the check to the shifted body makes the whole code a multiple of the prime.
    return to_digits(-check % _CHECK_PRIME).rjust(_CHECK_DIGITS, "0")


def to_number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * 32 + ALPHABET.index(digit)
    return number


def to_digits(number: int) -> str:
    digits = ""
    while number or not digits:
        number, digit = divmod(number, 32)
        digits = ALPHABET[digit] + digits
    return digits
