"""A sunny stroll in G major: a flute over plucked strings."""

from sound.notation import accompany
from sound.score import Part, Score
from sound.voices import BASS, FLUTE, PAD, PLUCK

TUNE_A = """
    B4 D5 - G5:2 A5 B5:2 | A5:3 F#5 D5:3 -    | E5 G5 - E5:2 D5 C5 E5  | D5:3 B4 A4:3 - |
    B4 E5 - G5:2 A5 B5:2 | C6:2 B5 G5 E5:3 G5 | F#5 A5:2 E5 F#5:2 D5:2 | G5:5 -:3
"""
TUNE_B = """
    E5:3 G5 B5:2 A5 G5 | A5:4 F#5:2 E5 F#5  | D5:3 F#5 A5:2 G5 F#5  | G5:4 E5:2 -:2 |
    C5:3 E5 G5:2 A5:2  | F#5:3 D5 B4:2 D5:2 | E5:2 G5 E5:2 C5 B4 C5 | A4:5 -:3
"""

# Each chord is two notes for the bass and three for the harmony.
CHORDS_A = """
    G2 D3 B3 D4 G4 | B2 F#2 B3 D4 F#4 | C3 G2 C4 E4 G4  | D3 A2 A3 D4 F#4 |
    E2 B2 B3 E4 G4 | C3 G2 C4 E4 G4   | D3 A2 A3 C4 F#4 | G2 D3 B3 D4 G4
"""
CHORDS_B = """
    C3 G2 C4 E4 G4 | D3 A2 A3 D4 F#4  | B2 F#2 B3 D4 F#4 | E2 B2 B3 E4 G4  |
    A2 E3 A3 C4 E4 | B2 F#2 B3 D4 F#4 | C3 G2 C4 E4 G4   | D3 A2 A3 C4 F#4
"""

SCORE = Score(beats_per_minute=108, steps_per_bar=8, bars=16, swing=0.12, parts=(
    Part(FLUTE, 0.8, f"{TUNE_A} | {TUNE_B}", echoes=((2, 0.14),)),
    Part(BASS, 0.7, accompany(f"{CHORDS_A} | {CHORDS_B}", "a:2 - a b:2 -:2")),
    Part(PLUCK, 0.3, accompany(CHORDS_A, "-:2 c+d+e:2 - d c+e:2") + " | "
         + accompany(CHORDS_B, "c d e d c d e d")),
    Part(PAD, 0.1, accompany(CHORDS_A, "c:8") + " | " + accompany(CHORDS_B, "c+e:8")),
))
