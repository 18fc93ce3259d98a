"""A room's hidden fish: four 16x16 frames of it swimming, and then the gap that a missing one leaves."""

import math

from art.canvas import Canvas, sheet, sprite
from art.palette import HAZE

FISH = sprite("""
    ....RRR.......
    ..yyyyyyy...RR
    .yyyyoyoyy.RRR
    yy#kyyoyoyRRb.
    yykkyoyoyyRRb.
    .cccccccco.RRR
    ..ccRRccc...RR
""")


def _frame(step: int) -> Canvas:
    frame = Canvas(16, 16)
    for x, y, colour in FISH.pixels():
        frame.put(1 + x, 4 + y + round(math.sin(x / 4 - step * math.tau / 4) * x / 11), colour)
    return frame.outlined()


def draw() -> Canvas:
    missing = Canvas(16, 16)
    for x, y, _ in FISH.pixels():
        missing.put(1 + x, 4 + y, HAZE)
    return sheet([[_frame(step) for step in range(4)] + [missing]], 5, 16, 16)
