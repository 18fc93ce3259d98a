"""A piece of music, and how it becomes a loop. Tails and echoes wrap round, so the loop has no seam."""

from dataclasses import dataclass
from functools import cache

from sound import notation, synth
from sound.samples import Samples, add, count

Echoes = tuple[tuple[float, float], ...]
"""Repeats, as (delay in steps, volume)."""

OFFBEAT_VOLUME = 0.82
# Seconds before the first beat. Vorbis smears an attack at the very start of a file into a click at the seam.
LEAD_IN = 0.05


@dataclass(frozen=True)
class Part:
    voice: synth.Voice
    volume: float
    text: str
    echoes: Echoes = ()


@dataclass(frozen=True)
class Score:
    """A step is half a beat. Every second step comes late by `swing`, a fraction of a step."""

    beats_per_minute: float
    steps_per_bar: int
    bars: int
    parts: tuple[Part, ...]
    swing: float = 0

    @property
    def step_seconds(self) -> float:
        return 30 / self.beats_per_minute

    @property
    def seconds(self) -> float:
        return self.bars * self.steps_per_bar * self.step_seconds


def render(score: Score) -> Samples:
    loop = [0.0] * count(score.seconds)
    for part in score.parts:
        played = _play(score, part)
        for delay, volume in ((0, 1), *part.echoes):
            add(loop, played, count(LEAD_IN + delay * score.step_seconds), part.volume * volume)
    return loop


def _play(score: Score, part: Part) -> Samples:
    if part.text.count("|") + 1 != score.bars:
        raise ValueError(f"the part starting '{part.text.strip()[:30]}' is not {score.bars} bars long")
    sounded = cache(synth.note)
    loop = [0.0] * count(score.seconds)
    for start, steps, frequency in notation.read(part.text, score.steps_per_bar):
        offbeat = start % 2
        sound = sounded(part.voice, frequency, steps * score.step_seconds)
        time = (start + offbeat * score.swing) * score.step_seconds
        add(loop, sound, count(time), OFFBEAT_VOLUME if offbeat else 1)
    return loop
