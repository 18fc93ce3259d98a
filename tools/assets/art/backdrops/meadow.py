"""A sunny morning: clouds, blue mountains, and rolling hills with woods and a windmill."""

import math
from random import Random

from art.backdrops.shapes import WIDTH, cloud, fill_below, glow, gradient, layer, skyline
from art.canvas import Canvas
from art.palette import AZURE, CREAM, GOLD, GRASS, ICE, LEAF, LIME, MINT, ROSE, SKY, TEAL, WHITE, Colour, mix


def sky(with_sun: bool = True) -> Canvas:
    picture = gradient([mix(SKY, AZURE, 0.3), SKY, ICE, CREAM, CREAM], band_height=15)
    if with_sun:
        glow(picture, 130, 78, (58, 42, 30), CREAM, 0.16)
        picture.disc(130, 78, 21, mix(CREAM, GOLD, 0.3))
        picture.disc(130, 78, 19, CREAM)
    for x, y, width in ((30, 140, 50), (300, 128, 64), (420, 30, 40), (560, 150, 56), (210, 26, 34)):
        picture.stamp(cloud(width, mix(ICE, WHITE, 0.45), ICE).mirrored(), x, y)
    for x, y, width in ((150, 78, 84), (350, 56, 60), (480, 64, 120), (610, 24, 70)):
        picture.stamp(cloud(width, mix(CREAM, WHITE, 0.6), mix(ICE, WHITE, 0.3)), x, y)
    return picture


def _mountain(picture: Canvas, peak_x: int, peak_y: int, rock: Colour) -> None:
    """A ragged cone with a snow cap, shaded to the right of a ridge that zigzags down from the peak."""
    for depth in range(picture.height - peak_y):
        left = -depth * 1.25 - 2.5 * math.sin(depth / 6 + peak_x) * min(1, depth / 12) - 2
        right = depth * 1.35 + 3 * math.sin(depth / 8 + peak_y) * min(1, depth / 12) + 2
        ridge = depth * 0.2 + (abs(depth % 26 - 13) - 6) * min(1, depth / 24)
        for x in range(round(left), round(right)):
            snowy = peak_y + depth < 44 + abs(x % 14 - 7) + 3 * math.sin(x / 5)
            colour = mix(rock, WHITE, 0.7) if snowy else rock
            colour = mix(colour, AZURE, 0.17) if x > ridge else colour
            haze = max(0, (peak_y + depth - 60) // 10) * 0.1
            picture.put(peak_x + x, peak_y + depth, mix(colour, mix(ICE, CREAM, 0.3), min(haze, 0.7)))


def far() -> Canvas:
    picture = layer(210)
    for x, y in ((10, 52), (205, 50), (370, 58), (560, 46)):
        _mountain(picture, x, y, mix(ICE, AZURE, 0.16))
    for x, y in ((95, 22), (290, 30), (470, 8)):
        _mountain(picture, x, y, mix(ICE, AZURE, 0.27))
    random = Random(1)
    tops = skyline(104, ((2, 8, 0.5), (5, 4, 2.0)))
    woods = mix(ICE, TEAL, 0.38)
    for x in range(0, WIDTH, 4):
        if math.sin(x * 3 * math.tau / WIDTH) > -0.2:
            tip = tops[x] - random.randint(5, 12)
            picture.polygon(((x, tip), (x + 5, tip + 15), (x - 5, tip + 15)), woods)
    fill_below(picture, tops, woods)
    fill_below(picture, skyline(122, ((3, 7, 2.5), (4, 3, 0.0))), mix(woods, MINT, 0.35))
    return picture


def _tree(picture: Canvas, x: int, y: int, size: float, leaves: Colour) -> None:
    picture.rect(x - 1, y - round(size), 2, round(size) + 3, mix(leaves, TEAL, 0.6))
    for colour, shift in ((leaves, 0.0), (mix(leaves, LIME, 0.25), 1.5)):
        for dx, dy, radius in ((-0.55, 1.0, 0.65), (0.55, 1.0, 0.65), (0.0, 1.55, 0.75)):
            picture.disc(x + dx * size - shift / 2, y - dy * size - shift, radius * size - shift, colour)


def _windmill(picture: Canvas, x: int, y: int) -> None:
    wall, timber = mix(CREAM, ICE, 0.3), mix(TEAL, ICE, 0.25)
    picture.polygon(((x - 5, y - 24), (x + 5, y - 24), (x + 8, y + 4), (x - 8, y + 4)), wall)
    picture.polygon(((x + 2, y - 24), (x + 5, y - 24), (x + 8, y + 4), (x + 4, y + 4)), mix(wall, TEAL, 0.25))
    picture.polygon(((x, y - 33), (x + 7, y - 23), (x - 7, y - 23)), mix(ROSE, ICE, 0.45))
    picture.rect(x - 2, y - 6, 3, 6, timber)
    for dx, dy in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        sail = ((4, 4), (15, 15), (11, 19), (1, 8)) if dx == dy else ((4, 4), (15, 15), (19, 11), (8, 1))
        picture.polygon([(x + dx * u, y - 24 + dy * v) for u, v in sail], CREAM)
        picture.line((x, y - 24), (x + dx * 15, y - 24 + dy * 15), timber)


def near() -> Canvas:
    picture = layer(146)
    random = Random(2)
    hills = ((54, ((2, 9, 3.6), (3, 6, 1.0)), 0.52, 6), (82, ((2, 10, 0.6), (5, 3, 2.0)), 0.36, 9))
    for level, waves, haze, tree_size in hills:
        tops = skyline(level, waves)
        turf = mix(mix(GRASS, MINT, 0.4), ICE, haze)
        if tree_size == 6:
            _windmill(picture, 420, tops[420])
        for grove in (40, 190, 290, 520):
            for step in range(random.randint(2, 4)):
                x = (grove + level * 3 + step * tree_size * 2 + random.randint(-3, 3)) % WIDTH
                if abs(x - 420) > 24:
                    _tree(picture, x, tops[x], tree_size + random.uniform(-1, 3), mix(turf, TEAL, 0.4))
        fill_below(picture, tops, mix(turf, CREAM, 0.25))
        fill_below(picture, tops, turf, drop=2)
        for _ in range(46):
            x = random.randrange(WIDTH)
            y = tops[x] + random.randint(6, 30)
            picture.rect(x, y, random.randint(3, 7), 1, mix(turf, random.choice((CREAM, TEAL)), 0.2))
    hedge = mix(mix(LEAF, TEAL, 0.6), mix(MINT, ICE, 0.5), 0.55)
    for level, colour in ((120, hedge), (140, mix(hedge, TEAL, 0.3))):
        tops = skyline(level, ((3, 4, level), (7, 2, 0.0)))
        for x in range(0, WIDTH, 16):
            radius = random.uniform(9, 14)
            picture.disc(x, tops[x], radius, mix(colour, LIME, 0.16))
            picture.disc(x + 1, tops[x] + 2, radius, colour)
        fill_below(picture, tops, colour)
    return picture
