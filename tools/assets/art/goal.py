"""The finish: a fish banner waving on a pole above a chequered plinth, in four 32x32 frames."""

import math

from art.canvas import Canvas, sheet, sprite
from art.palette import CREAM, GOLD, MIST

FISH = sprite("""
    ......RRRRR.........
    ...SSSSSSSSSS.....RR
    .SSSSSzSSzSSSSS..RRR
    SS##SSSzSSzSSzSSRRb.
    SS#kSSSzSSzSSzSSRR..
    iSSSSSzSSzSSzSiiRRb.
    .iiiiiiiiiiiiii..RRR
    ...iiiiRRiiii.....RR
    ........RR..........
""")

KNOB = sprite("""
    .cy.
    cyyo
    yyoo
    .oo.
""")

PLINTH = sprite("""
    cc22cc22cc22
    cc22cc22cc22
    22cc22cc22cc
    22cc22cc22cc
""")


def _frame(step: int) -> Canvas:
    frame = Canvas(32, 32)
    frame.rect(8, 4, 1, 24, CREAM)
    frame.rect(9, 4, 1, 24, MIST)
    frame.stamp(KNOB, 7, 1)
    frame.stamp(PLINTH, 3, 27)
    frame.put(10, 10, GOLD)
    for x, y, colour in FISH.pixels():
        sway = math.sin(x / 3.5 - step * math.tau / 4) * min(1.4, x / 9)
        frame.put(11 + x, 6 + y + round(sway), colour)
    return frame.outlined()


def draw() -> Canvas:
    return sheet([[_frame(step) for step in range(4)]], 4, 32, 32)
