"""Mono sound as a list of floats with full scale at 1, and ways to mix it and set its level."""

import math
from itertools import accumulate

RATE = 44100
Samples = list[float]


def count(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def peak(sound: Samples) -> float:
    return max(max(sound), -min(sound))


def scaled(sound: Samples, factor: float) -> Samples:
    return [sample * factor for sample in sound]


def add(target: Samples, sound: Samples, start: int, volume: float = 1) -> None:
    """Mixes `sound` into `target`. Whatever runs past the end carries on from the beginning."""
    while sound:
        start %= len(target)
        end = min(start + len(sound), len(target))
        target[start:end] = [old + new * volume for old, new in zip(target[start:end], sound)]
        sound, start = sound[end - start:], 0


def layered(*layers: tuple[float, Samples, float]) -> Samples:
    """Mixes layers given as (start in seconds, sound, volume)."""
    result = [0.0] * max(count(start) + len(sound) for start, sound, _ in layers)
    for start, sound, volume in layers:
        add(result, sound, count(start), volume)
    return result


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """Eases in from silence and out to it, over times in seconds, so that neither end clicks."""
    result = list(sound)
    for seconds, end, direction in ((attack, 0, 1), (release, -1, -1)):
        length = min(count(seconds), len(sound))
        for index in range(length):
            result[end + direction * index] *= 0.5 - 0.5 * math.cos(math.pi * index / length)
    return result


def centred(sound: Samples) -> Samples:
    """Takes out any DC offset, leaving both ends where they were."""
    arch = [math.sin(math.pi * index / (len(sound) - 1)) ** 2 for index in range(len(sound))]
    offset = math.fsum(sound) / math.fsum(arch)
    return [sample - offset * weight for sample, weight in zip(sound, arch)]


def levelled(sound: Samples, decibels: float, window: float) -> Samples:
    """Scales a sound so that its loudest `window` seconds have an RMS level of `decibels` dBFS."""
    width = count(window)
    energy = [0.0] * width + list(accumulate(sample * sample for sample in sound))
    loudest = max(after - before for before, after in zip(energy, energy[width:]))
    return scaled(sound, gain(decibels) / math.sqrt(loudest / width))
