"""A small written notation for tunes.

A note is `PITCH:BEATS`, such as `F#5:1.5`; `-` is a rest and `|` ends a bar. `E5>F#5:2` slides
into F#5 from E5.
"""

from dataclasses import dataclass

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    hertz: float
    bend: float = 1.0  # the frequency it starts from, as a multiple of its own


def pitch(name: str) -> float:
    """The equal-tempered frequency of a note such as `F#5`."""
    semitones = SEMITONES_FROM_A[name[0]] + name.count("#") + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def read(tune: str, beats_in_bar: int, first_bar: int = 0) -> list[Note]:
    """The notes of a tune, timed from the start of the piece."""
    notes = []
    for number, bar in enumerate(tune.split("|"), start=first_bar):
        beat = float(number * beats_in_bar)
        for word in bar.split():
            names, length = word.split(":")
            if names != "-":
                slide = [pitch(name) for name in names.split(">")]
                notes.append(Note(beat, float(length), slide[-1], slide[0] / slide[-1]))
            beat += float(length)
        if beat != (number + 1) * beats_in_bar:
            raise ValueError(f"the bar {bar.strip()!r} does not have {beats_in_bar} beats")
    return notes
