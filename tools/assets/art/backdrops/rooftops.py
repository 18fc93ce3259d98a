"""A clockwork town at night: a big moon, towers and gears far off, and lit attics nearby."""

from random import Random

from art.backdrops.shapes import WIDTH, cloud, glow, gradient, layer
from art.canvas import Canvas
from art.palette import COBALT, CREAM, GOLD, LILAC, MIST, NAVY, PALE, PLUM, ROSE, VIOLET, Colour, mix
from art.scenery.solids import gear

DUSK = mix(PLUM, COBALT, 0.45)
HORIZON = mix(mix(VIOLET, ROSE, 0.25), PLUM, 0.68)  # dark enough for orange fur to stand out at 3:1


def _moon(radius: int) -> Canvas:
    face = mix(PALE, CREAM, 0.35)
    moon = Canvas(2 * radius, 2 * radius)
    moon.disc(radius, radius, radius, mix(face, MIST, 0.4))
    marks = Canvas(2 * radius, 2 * radius)
    marks.disc(radius - 5, radius - 4, radius, face)
    for x, y, size in ((30, 32, 10), (64, 24, 6), (68, 60, 12), (36, 70, 6), (18, 55, 4), (50, 46, 3),
                       (52, 84, 4), (48, 13, 3)):
        marks.disc(x, y, size, mix(face, MIST, 0.4))
        marks.disc(x + 1, y + 1, size - 1, mix(face, MIST, 0.22))
    moon.paint(marks)
    return moon


def sky(with_moon: bool = True) -> Canvas:
    picture = gradient([NAVY, mix(NAVY, COBALT, 0.55), DUSK, mix(DUSK, HORIZON, 0.8), HORIZON, HORIZON], 15)
    random = Random(4)
    for star in range(130):
        x, y = random.randrange(WIDTH), round(random.random() ** 1.4 * 200)
        behind = picture.get(x, y)
        if star % 14 == 0:
            picture.rect(x - 1, y, 3, 1, mix(behind, CREAM, 0.35))
            picture.rect(x, y - 1, 1, 3, mix(behind, CREAM, 0.35))
        picture.put(x, y, mix(behind, CREAM, 0.85 if star % 14 == 0 else random.choice((0.2, 0.35, 0.55))))
    if with_moon:
        glow(picture, 450, 92, (100, 80, 63), LILAC, 0.07)
        picture.stamp(_moon(50), 400, 42)
    for x, y, width in ((462, 106, 110), (60, 70, 90), (240, 120, 70), (352, 62, 56)):
        picture.stamp(cloud(width, mix(DUSK, MIST, 0.17), mix(DUSK, MIST, 0.08)), x, y)
    return picture


def _house(picture: Canvas, random: Random, left: int, top: int, width: int, wall: Colour,
           lit: float) -> None:
    """A gabled or mansard house with a chimney. `lit` is how brightly its windows show."""
    roof, rise = mix(wall, NAVY, 0.18), random.randint(width // 4, width // 2)
    inset = random.choice((width / 2 + 2, width / 4))
    chimney = left + random.choice((5, width - 11))
    picture.rect(chimney, top - rise - 1, 5, rise + 1, roof)
    picture.rect(chimney - 1, top - rise - 2, 7, 2, roof)
    outline = [(left - 2.0, top), (left - 2 + inset, top - rise), (left + width + 2 - inset, top - rise),
               (left + width + 2, top)]
    picture.polygon(outline, roof)
    picture.line((outline[2][0] - 1, top - rise), (left + width + 1, top - 1), mix(wall, LILAC, 0.2))
    picture.rect(left, top, width, picture.height, wall)
    picture.rect(left, top, 2, picture.height, roof)
    pane = 2 if width < 40 else 4
    for y in range(top + 7, picture.height - 8, pane * 4 + 2):
        for x in range(left + 6, left + width - pane - 3, pane * 3):
            colour = mix(wall, GOLD, lit) if random.random() < 0.22 else roof
            picture.rect(x, y, pane, pane + 2, colour)


def _clock_tower(picture: Canvas, x: int, top: int, wall: Colour) -> None:
    picture.rect(x, top - 8, 1, 10, wall)
    picture.polygon(((x + 0.5, top), (x + 8, top + 24), (x + 22, top + 38), (x - 21, top + 38),
                     (x - 7, top + 24)), mix(wall, NAVY, 0.18))
    picture.rect(x - 18, top + 38, 37, 38, wall)
    picture.rect(x - 21, top + 74, 43, 3, mix(wall, NAVY, 0.18))
    picture.rect(x - 14, top + 77, 29, picture.height, wall)
    picture.disc(x + 0.5, top + 56.5, 14.5, mix(wall, PALE, 0.1))
    picture.disc(x + 0.5, top + 56.5, 12.5, mix(wall, PALE, 0.22))
    for end in ((x, top + 46), (x - 6, top + 52)):
        picture.line((x, top + 56), end, wall)
    for dx in (-7, 5):
        picture.rect(x + dx, top + 84, 3, 16, mix(wall, NAVY, 0.25))


def far() -> Canvas:
    picture = layer(216)
    random = Random(5)
    wall = mix(DUSK, NAVY, 0.12)
    for x, y, radius, teeth in ((250, 66, 44, 14), (326, 100, 26, 9), (540, 84, 34, 11), (20, 98, 24, 8)):
        picture.stamp(gear(radius, teeth, mix(DUSK, HORIZON, 0.2), 0.3), x, y)
    for left in range(0, WIDTH, 32):
        _house(picture, random, left, random.randint(118, 150), 32, wall, 0.3)
    _clock_tower(picture, 150, 10, wall)
    _clock_tower(picture, 500, 62, wall)
    return picture


def near() -> Canvas:
    picture = layer(120)
    random = Random(8)
    left = 0
    for width in (64, 48, 72, 56, 80, 48, 64, 72, 56, 80):
        wall = mix(DUSK, NAVY, random.choice((0.4, 0.5)))
        _house(picture, random, left, random.randint(46, 76), width, wall, 0.4)
        left += width
    return picture
