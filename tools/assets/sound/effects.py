"""The sound effects. `catalogue` sets how loud each one is."""

import math

from sound import notation
from sound.samples import RATE, Samples, layered
from sound.synth import Voice, glide, noise, note, tone, wobbled
from sound.voices import BASS, BELL, BLIP, CHIME, FLUTE, PLUCK, WOOD


def _phrase(voice: Voice, step_seconds: float, steps: int, text: str) -> Samples:
    return layered(*(
        (start * step_seconds, note(voice, frequency, length * step_seconds), 1)
        for start, length, frequency in notation.read(text, steps)
    ))


def jump() -> Samples:
    return tone(BLIP, glide(290, 520, 0.07), 0.07)


def land() -> Samples:
    thud = tone(BLIP, glide(190, 95, 0.05), 0.025)
    return layered((0, thud, 1), (0, noise(glide(800, 350, 0.06), 0.004, 0.07), 0.6))


def climb() -> Samples:
    """Two paws on a wooden rung."""
    return layered((0, note(WOOD, notation.hertz("G4"), 0.02), 1),
                   (0.06, note(WOOD, notation.hertz("B4"), 0.02), 0.7),
                   (0, noise(glide(1500, 900, 0.04), 0.003, 0.04), 0.25))


def coin() -> Samples:
    return _phrase(CHIME, 0.04, 4, "G5 D6 G6:2")


def spring() -> Samples:
    return tone(PLUCK, wobbled(glide(170, 620, 0.22), 0.11, 24), 0.2)


def stomp() -> Samples:
    squash = tone(BLIP, glide(400, 130, 0.07), 0.05)
    pop = tone(BLIP, glide(390, 590, 0.04), 0.03)
    return layered((0, squash, 1), (0, noise(glide(1300, 500, 0.07), 0.004, 0.08), 0.5), (0.075, pop, 0.5))


def death() -> Samples:
    """A small, put-out mew and a puff of air."""
    rise, fall = glide(560, 800, 0.09), glide(1, 0.45, 0.42)
    mew = tone(FLUTE, wobbled(lambda time: rise(time) * fall(max(time - 0.09, 0)), 0.015, 11), 0.38)
    return layered((0, mew, 1), (0, noise(glide(1200, 300, 0.3), 0.01, 0.35), 0.5))


def goal() -> Samples:
    return layered(
        (0, _phrase(FLUTE, 0.1, 14, "D5 G5 E5 A5:2 F#5 A5:2 B5:6"), 1),
        (0, _phrase(PLUCK, 0.1, 14, "G4+B4:3 F#4+C5:5 G4+B4+D5:6"), 0.4),
        (0, _phrase(BASS, 0.1, 14, "G3:3 D3:5 G2:6"), 0.55),
        (0.9, _phrase(BELL, 0.08, 3, "D6 G6:2"), 0.22),
    )


def checkpoint() -> Samples:
    return _phrase(BELL, 0.09, 4, "D5 A5 G5+D6:2")


def gravity() -> Samples:
    return layered(
        (0, noise(glide(300, 1700, 0.4), 0.14, 0.32), 1),
        (0.03, tone(FLUTE, glide(196, 392, 0.35), 0.24), 0.05),
    )


def bend() -> Samples:
    return layered((0, tone(FLUTE, glide(294, 587, 0.1), 0.12), 1),
                   (0.05, note(CHIME, notation.hertz("D6"), 0.06), 0.3))


def unbend() -> Samples:
    return tone(FLUTE, glide(523, 247, 0.1), 0.09)


def hum() -> Samples:
    """Loops while a law is bent. Each tone fits the second a whole number of times, so it has no seam."""
    tones = ((147, 1.0), (220, 0.7), (294, 0.5), (297, 0.4), (587, 0.15), (592, 0.15))
    return [sum(level * math.sin(math.tau * hertz * index / RATE) for hertz, level in tones)
            for index in range(RATE)]


def bounce() -> Samples:
    dip, lift = glide(260, 170, 0.025), glide(1, 1.7, 0.11)
    return tone(BLIP, lambda time: dip(time) * lift(time), 0.09)


def menu_move() -> Samples:
    return note(WOOD, notation.hertz("D5"), 0.02)


def menu_select() -> Samples:
    return _phrase(BLIP, 0.06, 3, "D5 B5:2")
