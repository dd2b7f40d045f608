"""The two pieces. Both melodies keep to D E F# A B, so that every effect is in tune with them."""

from tools.sound.audio import Samples
from tools.sound.ensemble import Ensemble
from tools.sound.instruments import bass, flute, harp, reeds, zither


def garden() -> Samples:
    """A morning stroll in D: the zither asks and answers, the flute sings, then both join."""
    opening = "F#5:.75 A5:.25 F#5:.5 E5:.5 D5:1 A4:.5 B4:.5 | D5:.5 E5:.5 F#5:.5 A5:.5"
    question = f"""{opening} E5>F#5:2 |
        B5:1 A5:.5 B5:.5 D6:.5 B5:.5 A5:.5 F#5:.5 | E5:.75 F#5:.25 E5:.5 D5:.5 D5>E5:2"""
    answer = f"""{opening} A5>B5:2 |
        D6:.5 B5:.5 A5:.5 F#5:.5 E5:.75 F#5:.25 E5:.5 B4:.5 | D5:3 -:1"""
    song = """A5>B5:1.5 A5:.5 B5:1 D6:1 | B5>A5:1.5 F#5:.5 A5:1.75 -:.25 |
        E5:1 F#5:.5 A5:.5 B5:1 A5:.5 F#5:.5 | F#5>E5:3 -:.5 A5:.5 |
        B5:1.5 A5:.5 B5:.5 D6:.5 E6:1 | E6>D6:1.5 B5:.5 A5:1 F#5:.75 -:.25 |
        E5:.5 F#5:.5 A5:.5 B5:.5 A5:.5 F#5:.5 D5:1 | F#5>E5:3 -:1"""
    chords = "D Bm G A  D Bm G,A D  G D/F# Em A  G Bm Em A  D Bm G,A D"

    band = Ensemble(tempo=92, beats_in_bar=4, chords=chords)
    band.melody(zither, f"{question} | {answer}", bar=0, level=0.74)
    band.melody(flute, song, bar=8, level=0.41)
    band.melody(flute, answer, bar=16, level=0.38)
    band.melody(zither, answer, bar=16, level=0.5, octave=-1)
    band.bells("-:2.5 A6:.5 F#6:.5 E6:.5", bar=3, level=0.13)
    band.bells("-:1 A5:.5 D6:.5 F#6:1 -:1", bar=7, level=0.15)
    band.bells("-:1 B5:.5 E6:.5 A6:1 E6:1", bar=11, level=0.13)
    band.bells("-:1 A6:.5 F#6:.5 E6:.5 D6:.5 A5:1", bar=19, level=0.15)
    band.accompany(harp, "1.32.42.", range(4), level=0.4)
    band.accompany(harp, "12352432", range(4, 16), level=0.36)
    band.accompany(harp, "1.32.42.", range(16, 20), level=0.34)
    band.accompany(bass, "0...0...", range(20), level=0.2)
    for voice in ("2...2...", "4...4..."):
        band.accompany(reeds, voice, range(8, 20), level=0.055)
    for bars in (range(4, 8), range(12, 19)):
        band.tap("-:1 A5:1 -:1 A5:.5 D5:.5", bars, level=0.09)
    for bar in (8, 16):
        band.sweep_into(bar, level=0.3)
    return band.loop(wet=0.3)


def lantern() -> Samples:
    """A slow waltz in B minor: a flute verse, a brighter zither one, and the flute's return."""
    opening = """F#5:1.5 E5:.5 F#5:.5 A5:.5 | A5>B5:2 A5:.5 F#5:.5 |
        E5:1.5 D5:.5 B4:.5 D5:.5 | E5>F#5:2.5 -:.5 | E5:1.5 D5:.5 E5:.5 F#5:.5"""
    verse = f"{opening} | B5>A5:1.5 F#5:.5 E5:.5 D5:.5 | B4:1 D5:1 E5:.5 F#5:.5 | F#5>E5:2.5 -:.5"
    middle = """A5>B5:1 D6:1 B5:.5 A5:.5 | A5:1.5 B5:.5 E5>F#5:1 |
        E5:.5 F#5:.5 B5:1 A5:.5 F#5:.5 | E5>F#5:2 F#5:.5 A5:.5 |
        B5:1 D6:1 E6:.5 D6:.5 | A5:1.5 B5:.5 A5:.5 F#5:.5 |
        E5:.5 F#5:.5 E5:.5 D5:.5 B4:.5 D5:.5 | D5>E5:3"""
    beneath = "D5:3 | D5:2.5 -:.5 | B4:3 | B4:2.5 -:.5 | D5:3 | D5:2.5 -:.5 | B4:3 | A4:2.5 -:.5"
    close = f"{opening} | A5:1 B5:1 A5:.5 F#5:.5 | F#5>E5:1.5 D5:.5 A4:1 | D5>B4:2.5 -:.5"
    chords = "Bm Bm G D Em D/F# G A  G D/F# Em Bm G D/F# Em A  Bm Bm G D Em D/F# A Bm"

    band = Ensemble(tempo=86, beats_in_bar=3, chords=chords)
    band.melody(flute, verse, bar=0, level=0.38)
    band.melody(zither, middle, bar=8, level=0.74)
    band.melody(flute, beneath, bar=8, level=0.14)
    band.melody(flute, close, bar=16, level=0.38)
    band.bells("-:1 A5:.5 D6:.5 F#6:1", bar=3, level=0.14)
    band.bells("-:1 A6:.5 E6:.5 -:1", bar=7, level=0.12)
    band.bells("F#6:3 | D6:3 | B5:3 | A5:1 D6:1 F#6:1 | E6:3 | D6:3 | E6:3", bar=16, level=0.11)
    band.bells("-:1 F#6:.5 D6:.5 B5:1", bar=23, level=0.14)
    band.accompany(harp, "1.3.4.", range(4), level=0.42)
    band.accompany(harp, "123532", range(4, 24), level=0.37)
    band.accompany(bass, "0.....", range(24), level=0.21)
    for voice in ("2.....", "4....."):
        band.accompany(reeds, voice, range(24), level=0.06)
    band.tap("-:1 D5:1 A5:1", range(8, 15), level=0.06)
    for bar in (8, 16):
        band.sweep_into(bar, level=0.28)
    return band.loop(wet=0.4)


def pieces() -> dict[str, Samples]:
    """Every piece, by its file's name."""
    return {"music-garden": garden(), "music-lantern": lantern()}
