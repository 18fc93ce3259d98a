"""The instruments, shared by the effects and the music."""

from sound.synth import Partial, Voice

BASS = Voice((Partial(1, 1, 1.2), Partial(2, 0.45, 2), Partial(3, 0.2, 3), Partial(4, 0.06, 5)), 0.012, 0.12)
BELL = Voice((Partial(1, 1, 2.2), Partial(2, 0.22, 4), Partial(4.01, 0.08, 8)), 0.005, 0.7)
BLIP = Voice((Partial(1, 1, 12), Partial(2, 0.2, 18), Partial(3, 0.1, 24)), 0.006, 0.05)
CHIME = Voice((Partial(1, 1, 11), Partial(2, 0.2, 18), Partial(4, 0.05, 35)), 0.004, 0.2)
FLUTE = Voice(
    (Partial(1, 1, 0.7), Partial(2, 0.14, 1), Partial(3, 0.14, 1.5), Partial(5, 0.025, 3)), 0.025, 0.12, 0.003
)
KEYS = Voice(
    (Partial(1, 1, 1.6), Partial(2, 0.35, 2.8), Partial(3, 0.1, 4), Partial(7, 0.025, 14)), 0.007, 0.25
)
PAD = Voice((Partial(1, 1, 0.2), Partial(1.003, 0.35, 0.2), Partial(2, 0.18, 0.4)), 0.5, 0.8)
PLUCK = Voice((Partial(1, 1, 6), Partial(2, 0.45, 9), Partial(3, 0.2, 13), Partial(4, 0.08, 18)), 0.005, 0.2)
WOOD = Voice((Partial(1, 1, 70), Partial(2.4, 0.35, 110)), 0.002, 0.05)
