"""A night prowl in C minor: soft keys and a tiptoeing bass, with a clock ticking throughout."""

from sound.notation import accompany
from sound.score import Part, Score
from sound.voices import BASS, FLUTE, KEYS, WOOD

TUNE_A = """
    - G4 Bb4 D5:2 Eb5 G5:2 | F5 D5 - Eb5:3 -:2     | - Ab4 C5 Eb5:2 F5 Ab5:2 | G5 Eb5 - F5:3 -:2 |
    - C5 Eb5 G5:2 Bb5 G5:2 | F5:2 Ab5 F5 D5:2 C5:2 | B4 D5 - F5:2 Eb5 D5:2   | C5:5 -:3
"""
TUNE_B = """
    Ab5:3 G5 Eb5:2 C5:2  | D5:3 F5:4 -     | G5:3 F5 D5:2 Bb4:2 | C5:3 Eb5:4 - |
    C6:3 Bb5 Ab5:2 Eb5:2 | F5:3 Ab5:3 F5:2 | G5:3 D5 F5:2 D5:2  | B4:4 -:4
"""
SILENCE = " | ".join(["-:8"] * 8)
CLOCK = " | ".join(["G6 - C6 - G6 - C6 -", "G6 - C6 - G6 - C6 C6"] * 8)

# Each chord is two notes for the bass and three for the harmony.
CHORDS_A = """
    C3 G2 Bb3 Eb4 G4  | C3 G2 G3 Bb3 Eb4 | F2 C3 Ab3 C4 Eb4 | F2 C3 Ab3 C4 Eb4 |
    Ab2 Eb3 C4 Eb4 G4 | D3 Ab2 Ab3 C4 F4 | G2 D3 B3 D4 F4   | C3 G2 G3 C4 Eb4
"""
CHORDS_B = """
    F2 C3 Ab3 C4 Eb4 | Bb2 F2 Ab3 D4 F4 | Eb2 Bb2 G3 Bb3 D4 | Ab2 Eb3 G3 C4 Eb4 |
    F2 C3 Ab3 C4 Eb4 | D3 Ab2 Ab3 C4 F4 | G2 D3 G3 C4 F4    | G2 D3 B3 D4 F4
"""

SCORE = Score(beats_per_minute=96, steps_per_bar=8, bars=16, swing=0.28, parts=(
    Part(KEYS, 0.9, f"{TUNE_A} | {SILENCE}", echoes=((2, 0.18), (4, 0.06))),
    Part(FLUTE, 0.62, f"{SILENCE} | {TUNE_B}", echoes=((2, 0.18), (4, 0.06))),
    Part(BASS, 0.7, accompany(CHORDS_A, "a -:2 a b -:3") + " | " + accompany(CHORDS_B, "a:3 a b:2 a -")),
    Part(KEYS, 0.2, accompany(f"{CHORDS_A} | {CHORDS_B}", "c+d+e:3 c+d+e:2 -:3")),
    Part(WOOD, 0.4, CLOCK),
))
