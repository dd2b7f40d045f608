"""The sound effects, all pitched in the music's pentatonic scale."""

import numpy as np

from tools.sound.audio import RATE, Samples, band, fade, mix, noise, reverb, timeline, with_peak
from tools.sound.instruments import (
    Instrument,
    bass,
    bell,
    bubble,
    harp,
    marimba,
    rustle,
    woodblock,
    zither,
)
from tools.sound.notation import pitch


def _run(instrument: Instrument, names: str, gap: float, ring: float) -> Samples:
    """Notes one after another, `gap` seconds apart."""
    notes = enumerate(names.split())
    return mix(*((index * gap, instrument(pitch(name), ring)) for index, name in notes))


def _clatter(count: int, seconds: float, seed: int) -> Samples:
    """Tiles knocking against each other."""
    random = np.random.default_rng(seed)
    starts = (np.arange(count) + random.uniform(0, 0.7, count)) * seconds / count
    knocks = (woodblock(random.uniform(1000, 2100), 0.04) * random.uniform(0.4, 1) for _ in starts)
    return mix(*zip(starts, knocks, strict=True))


def _match() -> Samples:
    """One note, the keynote, so that the game can climb the scale by playing it faster."""
    keynote = pitch("D5")
    return mix(
        (0, 0.8 * bubble(keynote / 2, keynote * 2, 0.05)),
        (0.018, bell(keynote, 0.6) + 0.45 * marimba(keynote, 0.6) + 0.25 * bell(keynote * 2, 0.6)),
    )


def _shuffle() -> Samples:
    return mix(
        (0, _clatter(18, 0.5, seed=1)),
        (0, 0.09 * rustle(500, 2500, 0.55)),
        (0.3, 0.4 * _run(marimba, "A4 D5 E5 A5", 0.06, 0.2)),
    )


def _firework() -> Samples:
    """A soft, far-off burst and its falling sparks."""
    burst = fade(noise(0.5, 150, 1400) * np.exp(-timeline(0.5) / 0.07), 0.003, 0.1)
    sparks = _clatter(22, 0.55, seed=3)
    return mix(
        (0, 0.7 * bubble(300, 110, 0.3)),
        (0, 0.3 * burst),
        (0.14, 0.4 * fade(sparks, 0.05, 0.45)),
        (0.12, 0.2 * _run(bell, "B6 F#6 A6 D6", 0.09, 0.3)),
    )


def _win() -> Samples:
    """A sweep up the strings, a little fanfare, and the home chord."""
    return mix(
        (0, 0.55 * _run(harp, "D4 E4 F#4 A4 B4 D5 E5", 0.04, 0.05)),
        (0.3, _run(zither, "F#5 A5 B5 A5", 0.14, 0.05)),
        (0.3, 0.3 * _run(bell, "F#5 A5 B5 A5", 0.14, 0.4)),
        (0.92, 0.6 * _run(zither, "D4 A4 F#5 D6", 0.016, 0.9)),
        (0.92, 0.35 * bass(pitch("D3"), 1.1)),
        (0.95, 0.3 * _run(bell, "D6 F#6 A6 D7", 0.1, 0.9)),
    )


def _lose() -> Samples:
    """A gentle sigh, not a scolding."""
    return mix(
        (0, _run(harp, "F#5 E5 D5", 0.22, 0.05)),
        (0.7, zither(pitch("B4"), 0.5, bend=pitch("D5") / pitch("B4"))),
        (0.7, 0.45 * _run(harp, "B2 F#3 D4", 0.03, 0.2)),
    )


def _finish(sound: Samples, seconds: float, wet: float, peak: float) -> Samples:
    """Put the sound in the music's room, and fade it out by `seconds`."""
    heard = band(reverb(sound, wet), 50, 7500)[: round(seconds * RATE)]
    return with_peak(fade(heard, 0.001, seconds / 4), peak)


def effects() -> dict[str, Samples]:
    """Every effect, by its file's name."""
    select = mix((0, bubble(pitch("D5"), pitch("A5"), 0.1)), (0, 0.3 * woodblock(1760, 0.03)))
    refuse = mix((0, marimba(pitch("E4"), 0.18)), (0.11, marimba(pitch("B3"), 0.26)))
    prop = mix((0, _run(marimba, "D5 F#5 A5 B5", 0.045, 0.2)), (0.19, bell(pitch("D6"), 0.5)))
    rising = _run(marimba, "D4 F#4 A4 B4 D5 E5 F#5 A5", 0.07, 0.2)
    deal = mix((0, rising), (0, 0.6 * _clatter(14, 0.52, seed=2)))
    return {
        "select": _finish(select, 0.12, wet=0.05, peak=0.22),
        "deselect": _finish(bubble(pitch("A5"), pitch("D5"), 0.1), 0.12, wet=0.05, peak=0.17),
        "match": _finish(_match(), 0.65, wet=0.15, peak=0.3),
        "refuse": _finish(refuse, 0.38, wet=0.05, peak=0.3),
        "shuffle": _finish(_shuffle(), 0.72, wet=0.15, peak=0.27),
        "hint": _finish(_run(bell, "A5 D6 E6 A6", 0.075, 0.5), 0.8, wet=0.3, peak=0.24),
        "undo": _finish(_run(marimba, "A5 E5 D5", 0.055, 0.18), 0.32, wet=0.1, peak=0.24),
        "prop": _finish(prop, 0.7, wet=0.25, peak=0.28),
        "deal": _finish(deal, 0.75, wet=0.15, peak=0.26),
        "click": _finish(woodblock(pitch("D6"), 0.06), 0.07, wet=0.05, peak=0.27),
        "tick": _finish(woodblock(pitch("A5"), 0.16), 0.17, wet=0.1, peak=0.3),
        "star": _finish(_run(bell, "A5 D6", 0.05, 0.6), 0.7, wet=0.25, peak=0.28),
        "firework": _finish(_firework(), 0.85, wet=0.35, peak=0.28),
        "win": _finish(_win(), 2.3, wet=0.3, peak=0.3),
        "lose": _finish(_lose(), 1.8, wet=0.3, peak=0.26),
    }
