"""The finish, in rows of 32x32 frames: a fish on a pole, the bare pole, the caught fish, and a cat flap."""

import math

from art.canvas import Canvas, sheet, sprite
from art.palette import CREAM, GINGER, GOLD, MIST, ROSE, WINE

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


ARROW = sprite("""
    yyyyyyy
    .yyyyy.
    ..yyy..
    ...y...
""")

PAW_PRINT = sprite("""
    .r.r.
    r...r
    .rrr.
    .rrr.
""")


def _wave_fish(frame: Canvas, left: int, top: int, step: int) -> Canvas:
    for x, y, colour in FISH.pixels():
        sway = math.sin(x / 3.5 - step * math.tau / 4) * min(1.4, x / 9)
        frame.put(left + x, top + y + round(sway), colour)
    return frame.outlined()


def _pole() -> Canvas:
    frame = Canvas(32, 32)
    frame.rect(8, 4, 1, 24, CREAM)
    frame.rect(9, 4, 1, 24, MIST)
    frame.stamp(KNOB, 7, 1)
    frame.stamp(PLINTH, 3, 27)
    frame.put(10, 10, GOLD)
    return frame


def _cat_flap(flap_height: int, arrow_y: int | None) -> Canvas:
    """An arched door, with lamplight behind its flap."""
    frame = Canvas(32, 32)
    for radius, colour in ((11, CREAM), (9, ROSE)):
        frame.disc(16, 19, radius, colour)
        frame.rect(16 - radius, 19, 2 * radius, 13, colour)
    frame.rect(9, 16, 14, 16, WINE)
    frame.rect(10, 17, 12, 15, CREAM)
    frame.rect(10, 17, 12, flap_height, GOLD)
    frame.rect(10, 16 + flap_height, 12, 1, GINGER)
    if flap_height > 10:
        frame.stamp(PAW_PRINT, 14, 21)
    if arrow_y is not None:
        frame.stamp(ARROW, 13, arrow_y)
    return frame.outlined()


def draw() -> Canvas:
    return sheet([[_wave_fish(_pole(), 11, 6, step) for step in range(4)],
                  [_pole().outlined()],
                  [_wave_fish(Canvas(32, 32), 6, 12, step) for step in range(4)],
                  [_cat_flap(13, 1), _cat_flap(13, 2), _cat_flap(3, None), _cat_flap(7, None)]], 4, 32, 32)
