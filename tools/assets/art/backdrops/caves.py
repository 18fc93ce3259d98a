"""A misty cavern: shafts of light, rock pillars, giant crystals and an old mine railway."""

import math
from random import Random

from art.backdrops.shapes import HEIGHT, WIDTH, fill_below, glow, gradient, layer, skyline
from art.canvas import Canvas
from art.palette import AZURE, COBALT, ICE, LILAC, MINT, NAVY, PLUM, SKY, TEAL, Colour, mix
from art.scenery.solids import cluster

MIST_BLUE = mix(mix(COBALT, TEAL, 0.55), NAVY, 0.46)  # dark enough for orange fur to stand out at 3:1


def _tint(picture: Canvas, x: int, y: int, colour: Colour, amount: float) -> None:
    picture.put(x, y, mix(picture.get(x, y), colour, amount))


def _roof(level: int, seed: int, longest: int) -> list[int]:
    """How far rock reaches from an edge of the screen in each column, dripstones included."""
    random = Random(seed)
    depths = skyline(level, ((2, 9, seed), (5, 6, 2 * seed), (13, 2, 0.0)))
    for centre in range(0, WIDTH, 32):
        half, length = random.randint(9, 20), random.uniform(0.15, 1) ** 2 * longest
        centre += random.randint(-8, 8)
        for dx in range(-half, half + 1):
            depths[(centre + dx) % WIDTH] += round(length * (1 - math.hypot(dx, 1.5) / (half + 1)) ** 2)
    return depths


def sky() -> Canvas:
    picture = gradient([mix(NAVY, COBALT, 0.7), COBALT, MIST_BLUE, mix(MIST_BLUE, TEAL, 0.05), MIST_BLUE], 15)
    pillars = ((50, 13, 0.1), (205, 7, 0.06), (330, 18, 0.1), (455, 6, 0.06), (560, 10, 0.08))
    for centre, waist, shade in pillars:
        for y in range(HEIGHT):
            half = waist + ((y - 150) / 27) ** 2 + 2 * math.sin(y / 11 + centre) + math.sin(y / 4.3)
            for x in range(round(centre - half), round(centre + half)):
                _tint(picture, x, y, NAVY, shade * (1.6 if x > centre + half * 0.4 else 1))
    for left, width in ((150, 26), (212, 6), (470, 34)):
        for y in range(290):
            for x in range(left - y // 3, left - y // 3 + width + y // 10):
                _tint(picture, x, y, ICE, 0.008 * ((300 - y) // 40))
    for level, seed, longest, amount in ((48, 1, 70, 0.3), (16, 2, 56, 0.05)):
        for x, depth in enumerate(_roof(level, seed, longest)):
            picture.rect(x, 0, 1, depth, mix(NAVY, COBALT, amount * 0.7 + 0.55))
    random = Random(3)
    for _ in range(46):
        x, y = random.randrange(WIDTH), random.randint(20, 220)
        picture.put(x, y, mix(picture.get(x, y), MINT, random.choice((0.25, 0.5))))
    return picture


def _crystals(width: int, height: int, rock: Colour, hue: Colour, strength: float) -> Canvas:
    return cluster(width, height, (mix(rock, hue, strength), mix(rock, hue, strength * 0.6),
                                   mix(rock, hue, strength * 0.25)))


def far() -> Canvas:
    picture = layer(200)
    rock = mix(MIST_BLUE, mix(COBALT, NAVY, 0.3), 0.6)
    timber = mix(MIST_BLUE, NAVY, 0.14)  # faint, because its deck is level and cannot be stood on
    picture.rect(0, 84, WIDTH, 3, timber)
    for x in range(0, WIDTH, 40):
        picture.rect(x, 84, 3, 90, timber)
        for top in (87, 115):
            picture.line((x + 2, top), (x + 40, top + 28), timber)
            picture.line((x + 40, top), (x + 2, top + 28), timber)
    for x in (222, 246, 270):
        picture.disc(x + 10, 73, 6, mix(timber, SKY, 0.12))
        picture.polygon(((x, 71), (x + 20, 71), (x + 17, 81), (x + 3, 81)), timber)
        picture.disc(x + 6, 82, 2.4, timber)
        picture.disc(x + 14, 82, 2.4, timber)
    for x in (121, 361, 561):
        picture.rect(x, 66, 1, 18, timber)
        picture.rect(x - 1, 64, 3, 4, mix(timber, MINT, 0.4))
    for x, width, height, hue in ((0, 116, 128, SKY), (390, 132, 146, LILAC), (296, 60, 70, SKY)):
        picture.stamp(_crystals(width, height, rock, hue, 0.17), x, 150 - height)
    fill_below(picture, [200 - depth for depth in _roof(66, 4, 50)], rock)
    return picture


def near() -> Canvas:
    picture = layer(130)
    rock = mix(mix(COBALT, NAVY, 0.3), PLUM, 0.15)
    tops = skyline(70, ((2, 10, 1.0), (5, 7, 0.3), (11, 3, 1.0), (23, 1, 0.0)))
    growths = ((70, 36, 38, LILAC), (190, 54, 56, SKY), (330, 30, 30, MINT), (520, 50, 52, LILAC),
               (600, 28, 28, SKY))
    for x, width, height, hue in growths:
        picture.stamp(_crystals(width, height, rock, hue, 0.26), x - width // 2, tops[x] + 8 - height)
    fill_below(picture, tops, mix(rock, AZURE, 0.2))
    fill_below(picture, tops, rock, drop=2)
    for x, width, _, hue in growths:
        glow(picture, x, tops[x], (width, width * 2 // 3), hue, 0.04)
    fill_below(picture, skyline(106, ((3, 6, 2.0), (8, 4, 0.0), (19, 1.5, 0.0))), mix(rock, NAVY, 0.3))
    return picture
