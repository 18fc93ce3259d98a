"""Reads music written as text, such as `C4 E4:2 - | F#4+Bb4:4`.

A note lasts one step, or as many as follow its colon. `+` joins notes into a chord, `-` is a rest and `|`
divides the bars.
"""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"b": -1, "": 0, "#": 1}


class Note(NamedTuple):
    start: int
    steps: int
    frequency: float


def hertz(name: str) -> float:
    match = re.fullmatch(r"([A-G])([b#]?)(\d)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note such as C4, F#5 or Bb3")
    letter, accidental, octave = match.groups()
    return 440 * math.pow(2, int(octave) - 4 + (SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental]) / 12)


def read(text: str, steps_per_bar: int) -> Iterator[Note]:
    position = 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            names, _, length = word.partition(":")
            steps = int(length or 1)
            if names != "-":
                yield from (Note(position, steps, hertz(name)) for name in names.split("+"))
            position += steps
        if position != number * steps_per_bar:
            raise ValueError(f"bar {number}, '{bar.strip()}', is not {steps_per_bar} steps long")


def accompany(chords: str, pattern: str) -> str:
    """Writes out a bar of `pattern` for each bar of `chords`. In the pattern, a is a chord's first note,
    b its second and so on."""
    bars = (dict(zip("abcdef", chord.split())) for chord in chords.split("|"))
    return " | ".join("".join(notes.get(letter, letter) for letter in pattern) for notes in bars)
