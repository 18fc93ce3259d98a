"""A slow waltz in D minor: a few bells and drips of water in a large space."""

from sound.notation import accompany
from sound.score import Part, Score
from sound.voices import BASS, BELL, CHIME, PAD

TUNE_A = """
    A4:2 E5 F5:3 | D5:4 -:2 | A4:2 F5 A5:3 | F5:4 -:2 | Bb5:3 A5 D5:2 | F5:4 -:2 | E5:2 G5 C5:3 | -:6
"""
TUNE_B = """
    C6:3 G5 A5:2 | E5:4 -:2 | Bb5:3 F5 G5:2 | D5:4 -:2 | F5:2 A5:2 D6:2 | Bb5:4 G5:2 | E5:3 D5 C5:2 | A4:2 -:4
"""
DRIPS = """
    -:6 | -:3 A6 -:2 | -:6 | -:4 D6 -    | -:6 | -:3 G6 -:2 | -:6 | -:2 E6 -:2 A5 |
    -:6 | -:4 G6 -   | -:6 | -:3 F6 A6 - | -:6 | -:6        | -:6 | -:3 E6 -:2
"""

# Each chord is one note for the bass and three for the harmony.
CHORDS = """
    D2 A3 D4 F4   | D2 A3 C4 F4  | Bb2 A3 D4 F4 | Bb2 Bb3 D4 F4 |
    G2 Bb3 D4 G4  | G2 Bb3 D4 F4 | A2 A3 C4 E4  | A2 G3 C4 E4   |
    F2 A3 C4 F4   | C3 G3 C4 E4  | G2 Bb3 D4 G4 | D2 A3 D4 F4   |
    Bb2 Bb3 D4 F4 | G2 Bb3 D4 G4 | A2 A3 C4 E4  | A2 G3 C4 E4
"""
CAVERN = ((0.23, 0.16), (1.5, 0.4), (3, 0.2), (4.5, 0.09), (6, 0.04))

SCORE = Score(beats_per_minute=72, steps_per_bar=6, bars=16, parts=(
    Part(BELL, 1, f"{TUNE_A} | {TUNE_B}", CAVERN),
    Part(CHIME, 0.22, DRIPS, CAVERN),
    Part(BASS, 0.5, accompany(CHORDS, "a:6")),
    Part(PAD, 0.1, accompany(CHORDS, "b+c+d:5 -")),
))
