"""The two sources of sound: tones summed from sine waves, and filtered noise."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from sound.samples import RATE, Samples, count, faded, peak, scaled

Curve = Callable[[float], float]
"""A frequency in hertz for each time in seconds."""

HIGHEST_PARTIAL = 9000
VIBRATO_RATE = 5


class Partial(NamedTuple):
    ratio: float
    volume: float
    decay: float
    """Falls by a factor of e this many times a second."""


@dataclass(frozen=True)
class Voice:
    partials: tuple[Partial, ...]
    attack: float
    release: float
    vibrato: float = 0
    """As a fraction of the frequency."""


def glide(start: float, end: float, seconds: float) -> Curve:
    """Moves evenly in pitch from one frequency to another, and stays there."""
    return lambda time: start * math.pow(end / start, min(time / seconds, 1))


def wobbled(pitch: Curve, depth: float, rate: float) -> Curve:
    return lambda time: pitch(time) * (1 + depth * math.sin(math.tau * rate * time))


def tone(voice: Voice, pitch: Curve, seconds: float) -> Samples:
    """Holds for `seconds`, then releases. High partials are left out, so nothing aliases or pierces."""
    times = [index / RATE for index in range(count(seconds + voice.release))]
    frequencies = list(map(wobbled(pitch, voice.vibrato, VIBRATO_RATE), times))
    phases = list(accumulate(math.tau * frequency / RATE for frequency in frequencies))
    result = [0.0] * len(times)
    for ratio, volume, decay in voice.partials:
        if max(frequencies) * ratio <= HIGHEST_PARTIAL:
            result = [
                sample + volume * math.exp(-decay * time) * math.sin(ratio * phase)
                for sample, time, phase in zip(result, times, phases)
            ]
    return faded(result, voice.attack, voice.release)


def note(voice: Voice, frequency: float, seconds: float) -> Samples:
    return tone(voice, lambda _: frequency, seconds)


def noise(centre: Curve, attack: float, release: float) -> Samples:
    """A swell of noise in a band around `centre`, peaking at 1. It is the same on every run."""
    source = random.Random(1)
    result = [source.random() * 2 - 1 for _ in range(count(attack + release))]
    result = faded(_band_passed(_band_passed(result, centre), centre), attack, release)
    return scaled(result, 1 / peak(result))


def _band_passed(sound: Samples, centre: Curve) -> Samples:
    """A state-variable filter, stable for centres up to about 7 kHz."""
    damping = 0.7
    low = band = 0.0
    result = []
    for index, sample in enumerate(sound):
        step = 2 * math.sin(math.pi * centre(index / RATE) / RATE)
        low += step * band
        band += step * (sample - low - damping * band)
        result.append(band)
    return result
