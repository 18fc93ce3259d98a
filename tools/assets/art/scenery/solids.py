"""Crystals and gears, which both the scenery and the backdrops draw at many sizes."""

import math

from art.canvas import Canvas, Point
from art.palette import CLEAR, Colour, mix

Shades = tuple[Colour, Colour, Colour]  # light, middle, dark


def crystal(picture: Canvas, foot: Point, length: float, girth: float, lean: float, shades: Shades) -> None:
    """A prism, `lean` radians clockwise of upright. Its tip is blunt, to tell it from a spike."""
    def face(colour: Colour, *corners: Point) -> None:
        picture.polygon([(foot[0] + across * math.cos(lean) + up * math.sin(lean),
                          foot[1] + across * math.sin(lean) - up * math.cos(lean))
                         for across, up in corners], colour)

    light, middle, dark = shades
    half, shoulder = girth / 2, length - girth * 0.6
    tip, ridge = (half * 0.1, length), shoulder - girth * 0.15
    face(middle, (-half, -girth), (-half, shoulder), tip, (half, shoulder), (half, -girth))
    face(dark, (half * 0.4, -girth), (half * 0.4, ridge), (half, shoulder), (half, -girth))
    face(light, (-half, shoulder), tip, (half * 0.4, ridge), (-half * 0.5, ridge))
    face(light, (-half, -girth), (-half, shoulder), (-half * 0.5, ridge), (-half * 0.8, -girth))


def cluster(width: int, height: int, shades: Shades) -> Canvas:
    """A lopsided fan of crystals, the far ones in shadow."""
    picture = Canvas(width, height)
    light, middle, dark = shades
    behind = (mix(light, dark, 0.45), mix(middle, dark, 0.6), dark)
    prisms = ((0.40, 0.80, 0.24, -0.24, behind), (0.68, 0.58, 0.20, 0.30, behind),
              (0.50, 1.00, 0.32, 0.12, shades), (0.30, 0.48, 0.22, -0.42, shades),
              (0.66, 0.34, 0.20, 0.62, shades), (0.46, 0.30, 0.20, -0.10, shades))
    for x, length, girth, lean, tones in prisms:
        crystal(picture, (x * width, height), length * height, girth * width, lean, tones)
    return picture


def gear(radius: int, teeth: int, colour: Colour, turn: float = 0.0) -> Canvas:
    """A spoked wheel, turned by `turn` of the angle between two teeth."""
    picture = Canvas(2 * radius, 2 * radius)
    for y in range(2 * radius):
        for x in range(2 * radius):
            dx, dy = x + 0.5 - radius, y + 0.5 - radius
            reach = math.hypot(dx, dy) / radius
            angle = math.atan2(dy, dx) - turn * math.tau / teeth
            on_tooth = math.cos(angle * teeth) > 0
            on_spoke = abs(math.sin(angle * 2)) * reach < 0.2
            if reach < (1.0 if on_tooth else 0.8) and (on_spoke or not 0.26 < reach < 0.58):
                picture.put(x, y, colour)
    picture.disc(radius, radius, radius * 0.1, CLEAR)
    return picture
