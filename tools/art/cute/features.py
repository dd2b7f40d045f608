"""The colours, eyes and mouths that make the cute faces one family."""

from tools.art.svg import COCOA, WHITE, clip, fill, line, oval

INK = "#38221A"
SNOW = "#FFFDF8"
BLUSH = "#FF7F8E"
RED = "#F0443E"
ORANGE = "#FF8A2B"
YELLOW = "#FFD63D"
LIME = "#8FD246"
LEAF = "#4FB853"
TEAL = "#35C2B8"
BLUE = "#3F8FEA"
VIOLET = "#A873DE"
PINK = "#FF9DBB"
BROWN = "#A8683C"
BISCUIT = "#FFE2B0"


def eye(x: float, y: float, radius: float = 11) -> str:
    """A dark eye with two catchlights."""
    return fill(INK, oval(x, y, radius, 1.15 * radius)) + fill(
        WHITE,
        oval(x - 0.28 * radius, y - 0.42 * radius, 0.4 * radius),
        oval(x + 0.36 * radius, y + 0.45 * radius, 0.18 * radius),
    )


def eyes(x: float, y: float, spread: float, radius: float = 11) -> str:
    """Two eyes, each `spread` from x."""
    return eye(x - spread, y, radius) + eye(x + spread, y, radius)


def shut_eye(x: float, y: float, radius: float = 11) -> str:
    """An eye closed in delight."""
    return line(f"M{x - radius} {y + 4}q{radius} {-1.6 * radius} {2 * radius} 0", colour=INK)


def cheek(x: float, y: float, radius: float = 13) -> str:
    """A dab of pink."""
    return fill(BLUSH, oval(x, y, radius, 0.66 * radius), opacity=0.7)


def cheeks(x: float, y: float, spread: float, radius: float = 13) -> str:
    """Two cheeks, each `spread` from x."""
    return cheek(x - spread, y, radius) + cheek(x + spread, y, radius)


def smile(x: float, y: float, half: float = 10) -> str:
    """A closed mouth."""
    return line(f"M{x - half} {y}q{half} {1.2 * half} {2 * half} 0", colour=INK, width=5)


def laugh(x: float, y: float, half: float = 12) -> str:
    """An open mouth with a tongue."""
    mouth = (
        f"M{x - half} {y}q{half} 3 {2 * half} 0"
        f"c0 {1.6 * half} {-2 * half} {1.6 * half} {-2 * half} 0Z"
    )
    tongue = fill(BLUSH, oval(x, y + 1.2 * half, 0.75 * half, 0.6 * half))
    return fill("#8A2A2A", mouth) + clip(tongue, mouth) + line(mouth, colour=INK, width=4)


def muzzle(x: float, y: float, nose: str = COCOA) -> str:
    """A little nose over a cat's double smile."""
    mouth = line(f"M{x - 17} {y + 13}q9 11 17 -3q8 14 17 3M{x} {y}v10", colour=INK, width=4.5)
    return mouth + fill(nose, f"M{x - 10} {y - 3}q10 -7 20 0q0 8 -10 11q-10 -3 -10 -11Z")


def happy(x: float, y: float, spread: float = 27, radius: float = 10) -> str:
    """A whole laughing face, for the things that have none of their own."""
    return (
        cheeks(x, y + 1.6 * radius, spread + 1.3 * radius, 1.15 * radius)
        + eyes(x, y, spread, radius)
        + laugh(x, y + 0.8 * radius, radius)
    )
